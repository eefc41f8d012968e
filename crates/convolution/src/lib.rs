//! Products of sequences: modular, exact, bitwise, GCD and LCM.
//!
//! | `c[k]` sums `a[i] * b[j]` over | Function |
//! |---|---|
//! | `i + j = k` | [`convolution`], [`convolution_mod`], [`convolution_i64`], [`convolution_i128`] |
//! | `i & j = k`, and likewise OR and XOR | [`and_convolution`], [`or_convolution`], [`xor_convolution`] |
//! | `gcd(i, j) = k`, `lcm(i, j) = k` | [`gcd_convolution`], [`lcm_convolution`] |

mod basis;
mod bitwise;
mod buffer;
mod cyclic;
mod direct;
mod divisor;
mod exact;
mod modular;
mod ntt;
mod ring;
mod scalar;
mod spectrum;
mod words;

pub use bitwise::{
    and_convolution, hadamard, or_convolution, subset_mobius, subset_zeta, superset_mobius,
    superset_zeta, xor_convolution, xor_convolution_i64,
};
pub use divisor::{
    divisor_mobius, divisor_zeta, gcd_convolution, lcm_convolution, multiple_mobius, multiple_zeta,
};
pub use exact::{convolution_i64, convolution_i128};
pub use modular::{convolution, convolution_mod};
pub use ring::Ring;
pub use simd::Residue;
pub use spectrum::Spectrum;
