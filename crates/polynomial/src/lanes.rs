//! Term-wise work in vector lanes, for an odd modulus.

use simd::{Factor, Kernel, Montgomery, Residue, Vector, Wide, as_words, as_words_mut};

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

/// Writes the sums of the pairs' term-wise products, over 2^32, to `out`, or adds them if `ADD`.
/// The length of `out` is a multiple of 64.
pub(crate) fn add_products<M: Residue, const ADD: bool>(out: &mut [M], pairs: &[[&[M]; 2]]) {
    struct Sums<'a, M, const ADD: bool>(&'a mut [u32], &'a [[&'a [M]; 2]]);

    impl<M: Residue, const ADD: bool> Kernel for Sums<'_, M, ADD> {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(self) {
            const GROUP: usize = 4;
            let (Self(out, pairs), modulus) = (self, M::modulus());
            let (field, step) = (Montgomery::<V>::new(modulus), GROUP * V::LANES);
            for (index, out) in out.chunks_exact_mut(step).enumerate() {
                let mut sums = [Wide::<V>::zero(); GROUP];
                for (count, [f, g]) in pairs.iter().enumerate() {
                    let (f, g) = (
                        &as_words(f)[index * step..][..step],
                        &as_words(g)[index * step..][..step],
                    );
                    for (i, sum) in sums.iter_mut().enumerate() {
                        *sum =
                            sum.mul_add(V::load(&f[i * V::LANES..]), V::load(&g[i * V::LANES..]));
                    }
                    // Two products stay below 2^32 times the modulus.
                    if count >= 2 && (count % 2 == 1 || count + 1 == pairs.len()) {
                        for sum in &mut sums {
                            *sum = sum.shrink(modulus);
                        }
                    }
                }
                for (out, sum) in out.chunks_exact_mut(V::LANES).zip(sums) {
                    let sum = field.reduce(sum);
                    if ADD {
                        field.add(sum, V::load(out))
                    } else {
                        sum
                    }
                    .store(out);
                }
            }
        }
    }

    simd::dispatch(Sums::<M, ADD>(as_words_mut(out), pairs))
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
