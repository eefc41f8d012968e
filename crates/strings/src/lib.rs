//! Matching, hashing and tries. The suffix array, LCP array and Z algorithm are ac-library-rs's.
//!
//! Strings are slices: of bytes for the tries, of any comparable items elsewhere. Positions are
//! 0-based and ranges half-open.

mod aho_corasick;
mod kmp;
mod palindromes;
mod rolling_hash;
mod substrings;
mod trie;

pub use aho_corasick::AhoCorasick;
pub use kmp::{find_all, min_period, prefix_function};
pub use palindromes::Palindromes;
pub use rolling_hash::{HashConcat, RollingHash, StringHash};
pub use substrings::count_distinct_substrings;
pub use trie::Trie;
