//! Term-by-term work on coefficient slices.

use crate::Coefficient;
use simd::{Factor, Kernel, Montgomery, Vector, as_words, as_words_mut};

/// The first `len` terms, or as many as there are.
pub(crate) fn head<M>(f: &[M], len: usize) -> &[M] {
    &f[..len.min(f.len())]
}

/// `f` without the zeros above its degree.
pub(crate) fn trimmed<M: Coefficient>(f: &[M]) -> &[M] {
    &f[..f
        .iter()
        .rposition(|x| !x.is_zero())
        .map_or(0, |degree| degree + 1)]
}

pub(crate) fn term<M: Coefficient>(f: &[M], index: usize) -> M {
    f.get(index).copied().unwrap_or_default()
}

pub(crate) fn zeros<M: Coefficient>(len: usize) -> Vec<M> {
    simd::from_words(simd::zeroed_words(len))
}

/// `f`, cut or padded to `len` terms.
pub(crate) fn resized<M: Coefficient>(f: &[M], len: usize) -> Vec<M> {
    let (mut result, f) = (zeros(len), head(f, len));
    result[..f.len()].copy_from_slice(f);
    result
}

pub(crate) fn reversed<M: Copy>(f: &[M]) -> Vec<M> {
    f.iter().rev().copied().collect()
}

/// Adds `factor` times `g` to `f`, as far as both go.
pub(crate) fn add_multiple<M: Coefficient>(f: &mut [M], g: &[M], factor: M) {
    let len = f.len().min(g.len());
    simd::combine(
        as_words_mut(&mut f[..len]),
        1,
        as_words(g),
        factor.val(),
        M::modulus(),
    );
}

pub(crate) fn scale<M: Coefficient>(f: &mut [M], factor: M) {
    simd::scale(as_words_mut(f), factor.val(), M::modulus());
}

/// Multiplies each term of `f` by the same term of `g`, which is at least as long.
pub(crate) fn multiply_terms<M: Coefficient>(f: &mut [M], g: &[M]) {
    if fits_lanes::<M>() {
        multiply_words(as_words_mut(f), as_words(g), M::modulus());
    } else {
        f.iter_mut().zip(g).for_each(|(x, &y)| *x *= y);
    }
}

/// Whether [`Montgomery`] takes the modulus.
pub(crate) fn fits_lanes<M: Coefficient>() -> bool {
    M::modulus() % 2 == 1
}

/// Multiplying by this cancels the division in one Montgomery product.
pub(crate) fn radix(modulus: u32) -> Factor {
    Factor::new(modulus.wrapping_neg() % modulus, modulus)
}

fn multiply_words(f: &mut [u32], g: &[u32], modulus: u32) {
    struct Multiply<'a>(&'a mut [u32], &'a [u32], u32);

    impl Kernel for Multiply<'_> {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(self) {
            let (field, radix) = (Montgomery::<V>::new(self.2), radix(self.2));
            for (f, g) in self.0.chunks_mut(V::LANES).zip(self.1.chunks(V::LANES)) {
                let x = field.mul_factor(V::load_padded(f), radix);
                field.mul(x, V::load_padded(g)).store_truncated(f);
            }
        }
    }

    simd::dispatch(Multiply(f, g, modulus))
}
