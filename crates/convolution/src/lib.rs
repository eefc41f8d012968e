//! Products of sequences: modular, exact, bitwise, GCD and LCM.
//!
//! | `c[k]` sums `a[i] * b[j]` over | Function |
//! |---|---|
//! | `i + j = k` | [`convolution`], [`convolution_mod`], [`convolution_i64`], [`convolution_i128`], [`convolution_u32`], [`wrapping_convolution`] |
//! | the same, with terms that arrive one by one | [`OnlineConvolution`] |
//! | `i j = k` modulo a power of a prime | [`multiplicative_convolution`] |
//! | `i & j = k`, and likewise OR and XOR | [`and_convolution`], [`or_convolution`], [`xor_convolution`] |
//! | `gcd(i, j) = k`, `lcm(i, j) = k` | [`gcd_convolution`], [`lcm_convolution`] |
//!
//! The bitwise and divisor products take [borrowed or owned](Terms) factors.
//! Subset convolution and products in several variables are in the crate `polynomial`.
//!
//! # Methods
//!
//! | Case | Method |
//! |---|---|
//! | a few hundred products in all | scalar sums |
//! | a factor of up to 16 terms, or 48 if the modulus lacks roots | schoolbook, a vector of results at a time |
//! | one factor much shorter | it is transformed once, and the other passes by in blocks |
//! | a result up to a quarter past a power of two | the shorter transform; a small product undoes what wrapped around |
//! | otherwise | products modulo `x^h - 1` and `x^h + 1` in turn, mostly in the result's own memory |
//! | a modulus without the roots, or above 2^30; exact integers | one to three primes, as many as the values need |
//! | a result above 2^26 terms | the longer factor is split |
//!
//! The transform stops at blocks of one vector, which are multiplied directly. So it needs no
//! shuffles and no bit reversal, and the roots of 998,244,353 reach eight times as far.
//!
//! Up to 32 MiB of the memory of dropped spectra is kept for later ones.
//!
//! Under the cfg `lean_kernels` (see [`simd`]) every product past the schoolbook's is one cyclic
//! product in plain loops, and a [`Spectrum`] saves no transforms.

mod basis;
mod bitwise;
#[cfg(not(lean_kernels))]
mod blocks;
#[cfg(not(lean_kernels))]
mod buffer;
#[cfg(lean_kernels)]
mod deferred;
#[cfg(not(lean_kernels))]
mod direct;
mod divisor;
mod exact;
#[cfg(not(lean_kernels))]
mod halves;
mod modular;
mod multiplicative;
mod ntt;
mod online;
mod ring;
mod scalar;
mod spectrum;
#[cfg(not(lean_kernels))]
mod transform;
mod wildcard;
mod wrapping;

#[cfg(lean_kernels)]
use deferred::Transform;
#[cfg(not(lean_kernels))]
use transform::Transform;

pub use bitwise::{
    and_convolution, hadamard, or_convolution, subset_mobius, subset_zeta, superset_mobius,
    superset_zeta, xor_convolution, xor_convolution_i64,
};
pub use divisor::{
    divisor_mobius, divisor_zeta, gcd_convolution, lcm_convolution, multiple_mobius, multiple_zeta,
};
pub use exact::{convolution_i64, convolution_i128, convolution_u32};
pub use modular::{convolution, convolution_mod};
pub use multiplicative::multiplicative_convolution;
pub use online::OnlineConvolution;
pub use ring::{Ring, Terms};
pub use simd::Residue;
pub use spectrum::Spectrum;
pub use wildcard::wildcard_matches;
pub use wrapping::wrapping_convolution;
