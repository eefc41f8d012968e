//! The steps of a transform in vector registers.

use super::Step;
use super::butterflies::{forward, inverse};
use super::leaves::multiply_leaves;
use super::radix4::forward_from;
use super::roots::Roots;
use simd::{Kernel, Vector};

/// The arguments of [`run_step`](super::run_step).
pub(super) struct Job<'a>(pub &'a Roots, pub &'a mut [u32], pub usize, pub Step<'a>);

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
