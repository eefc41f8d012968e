//! Searches, sums and orders on arrays.

mod range;

pub use range::half_open;
