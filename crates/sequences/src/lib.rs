//! Searches, sums, orders and DP speed-ups on arrays.
//!
//! Positions are 0-based and ranges half-open. Sums are taken in the caller's type, so choose one
//! that holds the total; unsigned types and modints work.

mod compression;
mod difference_array;
mod digit_dp;
mod inversions;
mod lagrangian;
mod lis;
mod min_plus;
mod mo;
mod monge;
mod nearest;
mod occurrences;
mod permutation_tree;
mod prefetch;
mod prefix_sums;
mod range;
mod range_mode;
mod real_search;
mod search;
mod sliding_fold;
mod subsets;

pub use compression::{Compression, compress};
pub use difference_array::{DifferenceArray, DifferenceArray2d};
pub use digit_dp::{digit_counts, digit_fold};
pub use integers::Integer;
pub use inversions::{inversions, range_inversions};
pub use lagrangian::{lagrangian_max, lagrangian_min};
pub use lis::{lis_lengths, longest_increasing_subsequence, longest_non_decreasing_subsequence};
pub use min_plus::{max_plus_convolution, min_plus_convolution};
pub use mo::{MoStep, Side, mo_order, mo_sweep};
pub use monge::{monge_shortest_paths, monotone_minima};
pub use nearest::{CartesianTree, nearest_left, nearest_right};
pub use occurrences::{Occurrences, distinct_subsequences};
pub use permutation_tree::{PermutationNode, permutation_tree};
pub use prefetch::{prefetch, read_ahead};
pub use prefix_sums::{Group, PrefixSums, PrefixSums2d};
pub use range::half_open;
pub use range_mode::RangeMode;
pub use real_search::{first_true_real, minimize_real};
pub use search::{first_true, last_true, minimize};
pub use sliding_fold::{SlidingFold, window_folds};
pub use subsets::{set_bits, subset_sums, subsets, subsets_of_size, supersets};
