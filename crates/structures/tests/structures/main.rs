//! Each structure against a naive twin.

mod actions;
mod monoids;
mod sparse_table;

use generators::Rng;
use std::ops::Range;

/// A range within `0..len`, possibly empty.
fn random_range(rng: &mut Rng, len: usize) -> Range<usize> {
    let (a, b) = (rng.range(0..=len), rng.range(0..=len));
    a.min(b)..a.max(b)
}
