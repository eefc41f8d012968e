//! Matching, hashing, tries, suffix structures, palindromes and periods.
//!
//! Strings are slices: of bytes for the tries and automata, of any comparable items elsewhere. Positions are
//! 0-based and ranges half-open.

mod aho_corasick;
mod edges;
mod eertree;
mod induced;
mod kmp;
mod lyndon;
mod palindrome_deque;
mod palindrome_nodes;
mod palindromes;
mod rolling_hash;
mod runs;
mod subsequences;
mod substrings;
mod suffix_array;
mod suffix_automaton;
mod trie;
mod z_function;

pub use aho_corasick::AhoCorasick;
pub use eertree::Eertree;
pub use kmp::{find_all, min_period, prefix_function};
pub use lyndon::{lyndon_factorization, min_rotation};
pub use palindrome_deque::PalindromeDeque;
pub use palindromes::Palindromes;
pub use rolling_hash::{HashConcat, RollingHash, StringHash};
pub use runs::runs;
pub use subsequences::SubstringLcs;
pub use substrings::{count_distinct_substrings, longest_common_substring};
pub use suffix_array::{
    lcp_array, lcp_array_arbitrary, suffix_array, suffix_array_arbitrary, suffix_array_manual,
};
pub use suffix_automaton::SuffixAutomaton;
pub use trie::Trie;
pub use z_function::{z_algorithm, z_algorithm_arbitrary};
