//! Evaluation by Horner's rule.

use crate::Residue;
use crate::terms::{fits_lanes, radix};
use simd::{Kernel, Montgomery, Vector, as_words, as_words_mut};

/// The value of `f` at `x`.
///
/// Complexity: O(n).
pub fn evaluate<M: Residue>(f: &[M], x: M) -> M {
    f.iter().rfold(M::raw(0), |sum, &term| sum * x + term)
}

/// Replaces each of `points` by the value of `f` there.
pub(crate) fn evaluate_each<M: Residue>(f: &[M], points: &mut [M]) {
    if fits_lanes::<M>() {
        evaluate_words(as_words(f), as_words_mut(points), M::modulus());
    } else {
        points.iter_mut().for_each(|x| *x = evaluate(f, *x));
    }
}

fn evaluate_words(f: &[u32], points: &mut [u32], modulus: u32) {
    struct Horner<'a>(&'a [u32], &'a mut [u32], u32);

    impl Kernel for Horner<'_> {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(self) {
            // Each step waits for the one before, so several vectors go side by side.
            const CHAINS: usize = 4;
            let (field, radix) = (Montgomery::<V>::new(self.2), radix(self.2));
            for points in self.1.chunks_mut(CHAINS * V::LANES) {
                let mut chains = [(V::splat(0), V::splat(0)); CHAINS];
                for ((x, _), points) in chains.iter_mut().zip(points.chunks(V::LANES)) {
                    *x = field
                        .mul_factor(V::load_padded(points), radix)
                        .shrink(field.modulus);
                }
                for &term in self.0.iter().rev() {
                    for (x, sum) in &mut chains {
                        *sum = field.mul(*sum, *x).add(V::splat(term));
                    }
                }
                for ((_, sum), values) in chains.iter().zip(points.chunks_mut(V::LANES)) {
                    sum.shrink(field.modulus).store_truncated(values);
                }
            }
        }
    }

    simd::dispatch(Horner(f, points, modulus))
}
