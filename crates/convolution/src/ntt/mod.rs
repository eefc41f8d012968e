//! The number-theoretic transform modulo one prime below 2^30, on aligned words.
//!
//! The transform is a tree of remainders (see [`Roots`]) that stops at blocks of one vector. Node 0
//! is the remainder modulo `x^len - 1`, and node 1 the one modulo `x^len + 1`.

#[cfg(not(lean_kernels))]
mod butterflies;
#[cfg(not(lean_kernels))]
mod leaves;
#[cfg(lean_kernels)]
mod plain;
#[cfg(not(lean_kernels))]
mod radix4;
mod roots;
#[cfg(not(lean_kernels))]
mod vectors;

#[cfg(lean_kernels)]
pub(crate) use plain::cyclic_product;
use roots::Roots;
#[cfg(not(lean_kernels))]
pub(crate) use vectors::{Step, correction, leaf_len, multiply_into, run_step};

/// The longest transform, which the roots of 998,244,353 and of the other stand-in primes allow.
pub(crate) const MAX_LEN: usize = 1 << 26;

/// The fewest lanes of any backend, which make the most leaves.
const MIN_LANES: usize = 8;

/// Whether `modulus` has the roots for a transform of `len` words.
pub(crate) fn has_roots(modulus: u32, len: usize) -> bool {
    (3..1 << 30).contains(&modulus)
        && 1 << (modulus - 1).trailing_zeros() >= len / MIN_LANES
        && Roots::with(modulus, 0, |roots| roots.generator != 0)
}
