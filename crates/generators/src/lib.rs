//! Seeded random inputs for stress tests: ranges, arrays, permutations, strings, trees and graphs.

mod graphs;
mod rng;
mod sequences;

pub use rng::{Rng, Uniform};

/// The source of randomness and the size that `contest stress` passes to a generator as its two
/// arguments. The size is at least 1, and a larger one should give a larger input.
/// A generator that is run by hand with no arguments gets seed 1 and size 10.
///
/// ```no_run
/// let (mut rng, size) = generators::from_args();
/// println!("{}", rng.range(1..=size));
/// ```
///
/// Complexity: O(1).
pub fn from_args() -> (Rng, usize) {
    let argument = |index, default: u64| match std::env::args().nth(index) {
        Some(text) => {
            (text.parse()).unwrap_or_else(|_| panic!("expected a seed and a size, found {text:?}"))
        }
        None => default,
    };
    (Rng::new(argument(1, 1)), argument(2, 10).max(1) as usize)
}

#[cfg(test)]
mod tests;
