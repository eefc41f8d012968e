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

use roots::Roots;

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

/// What [`run_step`] does to its words.
pub(crate) enum Step<'a> {
    /// Overwrite them with the transform of this polynomial, whose values are below `4p`.
    Forward(&'a [u32]),
    /// Multiply them by this transform.
    Multiply(&'a [u32]),
    /// Turn a product back into coefficients below `2p`, to be multiplied by [`correction`].
    Inverse,
}

/// Applies `step` to `words` at `node`, which is 0, or 1 unless the build is lean. Their number is a power of two from 16
/// up, and they are aligned as a vector is.
pub(crate) fn run_step(prime: u32, words: &mut [u32], node: usize, step: Step) {
    Roots::with(prime, (node + 1) * words.len() / leaf_len(), |roots| {
        #[cfg(not(lean_kernels))]
        simd::dispatch(vectors::Job(roots, words, node, step));
        #[cfg(lean_kernels)]
        plain::run_step(roots, words, step);
    })
}

/// What a product of `len` words lacks after [`Step::Inverse`]: 2^32 over the number of leaves.
pub(crate) fn correction(prime: u32, len: usize) -> u32 {
    (((1 << 32) >> (len / leaf_len()).ilog2()) % prime as u64) as u32
}

/// The words in a leaf.
pub(crate) fn leaf_len() -> usize {
    #[cfg(not(any(lean_avx512, lean_kernels)))]
    if simd::Backend::active() == simd::Backend::Avx512 {
        return simd::MAX_LANES;
    }
    MIN_LANES
}
