//! One trait over the primitive integers, ranges of them, and fractions.
//!
//! Crates whose functions take an [`Integer`] export the trait too.

mod fraction;
mod gcd;
mod integer;
mod range;

pub use fraction::Fraction;
pub use gcd::{binary_gcd, wide_gcd};
pub use integer::Integer;
pub use range::{below_max, first_and_last};
