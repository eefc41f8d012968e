//! Each algorithm against a naive twin.

mod concatenation;
mod digit_dp;
mod occurrences;
mod optimization;
mod orders;
mod permutation_tree;
mod preconditions;
mod real_search;
mod search;
mod subsets;
mod sums;
mod windows;

use generators::Rng;
use std::ops::Range;

/// Arrays of every small length, with many ties and with few.
fn arrays() -> impl Iterator<Item = Vec<i64>> {
    let mut rng = Rng::new(1);
    let shapes = (0..40).flat_map(|len| [0, 1, 3, 1000].map(|limit| (len, limit)));
    shapes.map(move |(len, limit)| rng.array(len, -limit..=limit))
}

/// Every range within `0..len`, the empty ones too.
fn ranges(len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..=len).flat_map(move |start| (start..=len).map(move |end| start..end))
}
