//! The steps of a transform in vector registers.

use super::MIN_LANES;
use super::butterflies::{forward, inverse};
use super::leaves::multiply_leaves;
use super::radix4::forward_from;
use super::roots::Roots;
use simd::{Kernel, Vector, dispatch};

/// What [`run_step`] does to its words.
pub(crate) enum Step<'a> {
    /// Overwrite them with the transform of this polynomial, whose values are below `4p`.
    Forward(&'a [u32]),
    /// Multiply them by this transform.
    Multiply(&'a [u32]),
    /// Turn a product back into coefficients below `2p`, to be multiplied by [`correction`].
    Inverse,
}

/// Applies `step` to `words` at `node`, which is 0 or 1. Their number is a power of two from 16
/// up, and they are aligned as a vector is.
pub(crate) fn run_step(prime: u32, words: &mut [u32], node: usize, step: Step) {
    Roots::with(prime, (node + 1) * words.len() / leaf_len(), |roots| {
        dispatch(Job(roots, words, node, step))
    })
}

/// Replaces `words` by the product at `node` of `f` and the transform `other`, not yet corrected.
pub(crate) fn multiply_into(prime: u32, words: &mut [u32], node: usize, f: &[u32], other: &[u32]) {
    for step in [Step::Forward(f), Step::Multiply(other), Step::Inverse] {
        run_step(prime, words, node, step);
    }
}

/// What a product of `len` words lacks after [`Step::Inverse`]: 2^32 over the number of leaves.
pub(crate) fn correction(prime: u32, len: usize) -> u32 {
    (((1 << 32) >> (len / leaf_len()).ilog2()) % prime as u64) as u32
}

/// The words in a leaf.
pub(crate) fn leaf_len() -> usize {
    #[cfg(not(lean_avx512))]
    if simd::Backend::active() == simd::Backend::Avx512 {
        return simd::MAX_LANES;
    }
    MIN_LANES
}

/// The arguments of [`run_step`].
struct Job<'a>(&'a Roots, &'a mut [u32], usize, Step<'a>);

impl Kernel for Job<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(roots, words, node, step) = self;
        // SAFETY: a vector is nothing but words, and any words make one.
        let (unaligned, data, _) = unsafe { words.align_to_mut::<V>() };
        assert!(unaligned.is_empty());
        match step {
            Step::Forward(source) => {
                if data.len() >= 4 && source.len() <= data.len() * V::LANES {
                    return forward_from(roots, source, data, node);
                }
                fold(source, data, node, V::splat(2 * roots.modulus));
                forward(roots, data, node);
            }
            Step::Multiply(other) => multiply_leaves(roots, data, other, node * data.len()),
            Step::Inverse => inverse(roots, data, node),
        }
    }
}

/// Writes the remainder of `source` at `node`, which is 0 or 1.
#[inline(always)]
fn fold<V: Vector>(source: &[u32], data: &mut [V], node: usize, twice: V) {
    data.fill(V::splat(0));
    for (index, lap) in source.chunks(data.len() * V::LANES).enumerate() {
        for (x, chunk) in data.iter_mut().zip(lap.chunks(V::LANES)) {
            let y = V::load_padded(chunk).shrink(twice);
            let y = if index & node == 0 { y } else { twice.sub(y) };
            *x = x.shrink(twice).add(y);
        }
    }
}
