//! Seeded random inputs for stress tests.

mod rng;

pub use rng::{Rng, Uniform};
