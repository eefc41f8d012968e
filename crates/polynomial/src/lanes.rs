//! Term-wise work in vector lanes, for an odd modulus.

use simd::{Factor, Kernel, Montgomery, Vector};

/// Multiplying by this cancels the division in one Montgomery product.
#[inline]
fn radix(modulus: u32) -> Factor {
    Factor::new(modulus.wrapping_neg() % modulus, modulus)
}

/// Replaces each word of `f` by its product with the same word of `g`.
#[inline]
pub(crate) fn multiply(f: &mut [u32], g: &[u32], modulus: u32) {
    struct Multiply<'a>(&'a mut [u32], &'a [u32], u32);

    impl Kernel for Multiply<'_> {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(self) {
            let Self(f, g, modulus) = self;
            let (field, radix) = (Montgomery::<V>::new(modulus), radix(modulus));
            for (f, g) in f.chunks_mut(V::LANES).zip(g.chunks(V::LANES)) {
                let x = field.mul_factor(V::load_padded(f), radix);
                field.mul(x, V::load_padded(g)).store_truncated(f);
            }
        }
    }

    simd::dispatch(Multiply(f, g, modulus))
}

/// Replaces each of `points` by the value of `f` there, by Horner's rule.
#[inline]
pub(crate) fn evaluate(f: &[u32], points: &mut [u32], modulus: u32) {
    struct Horner<'a>(&'a [u32], &'a mut [u32], u32);

    impl Kernel for Horner<'_> {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(self) {
            // Each step waits for the one before, so several vectors go side by side.
            const CHAINS: usize = 4;
            let Self(f, points, modulus) = self;
            let (field, radix) = (Montgomery::<V>::new(modulus), radix(modulus));
            for points in points.chunks_mut(CHAINS * V::LANES) {
                let mut chains = [(V::splat(0), V::splat(0)); CHAINS];
                for ((x, _), points) in chains.iter_mut().zip(points.chunks(V::LANES)) {
                    *x = field
                        .mul_factor(V::load_padded(points), radix)
                        .shrink(field.modulus);
                }
                for &term in f.iter().rev() {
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
