//! Primes, divisors, multiplicative functions and fractions.
//!
//! The free functions take one number of up to 64 bits. For many small numbers, build a [`Sieve`].
//! For sums over more numbers than a sieve holds, use [`QuotientSums`].

// Many solutions wait for this crate's first build and use little of it. So its functions are generic
// or `#[inline]`, which leaves them uncompiled until they are called.

mod discrete_log;
mod divisors;
#[cfg(not(lean_kernels))]
mod elliptic;
mod factorize;
mod factors;
mod gaussian;
mod gcd;
mod lines;
mod log_table;
mod modular;
mod modular_root;
mod montgomery;
mod primality;
mod prime_count;
mod primes;
mod quotient_sums;
mod roots;
#[cfg(not(lean_kernels))]
mod rough_sieve;
mod sieve;
mod squarefree;
mod stern_brocot;
mod tower;
mod wheel;

pub use discrete_log::discrete_log;
pub use divisors::{divisors, mobius, quotient_ranges, totient};
pub use factorize::factorize;
pub use factors::Factors;
pub use gaussian::{Gaussian, two_squares};
pub use gcd::{extended_gcd, gcd, lcm};
pub use integers::Fraction;
pub use integers::Integer;
pub use lines::{floor_prod, min_of_mod};
pub use log_table::LogTable;
pub use modular::{mul_mod, pow_mod, primitive_root};
pub use modular_root::kth_root_mod;
pub use primality::is_prime;
pub use prime_count::prime_count;
pub use primes::primes;
pub use quotient_sums::{QuotientSums, Summand};
pub use roots::kth_root;
pub use sieve::Sieve;
pub use squarefree::squarefree_count;
pub use stern_brocot::{SternBrocot, Turn, fraction_search};
pub use tower::{power_tower, tetration};

// What ac-library-rs has in this field, under the names that contestants look for.

/// The modular inverse of a plain integer, which must be coprime to the modulus.
///
/// Complexity: O(log modulus).
#[doc(alias("modinv", "modular inverse", "mod inverse"))]
pub use ac_library::inv_mod;

/// The Chinese remainder theorem: `(remainder, modulus)`, or `(0, 0)` if there is no solution.
///
/// Complexity: O(n log lcm).
#[doc(alias("chinese remainder theorem", "congruences", "garner"))]
pub use ac_library::crt;

/// The sum of floors of a linear function: ⌊(a i + b) / m⌋ over `i` in `0..n`.
///
/// Complexity: O(log m).
#[doc(alias(
    "sum of floors",
    "euclid-like algorithm",
    "lattice points under a line"
))]
pub use ac_library::floor_sum;
