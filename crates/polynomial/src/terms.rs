//! Small operations on coefficient slices.

use crate::Residue;
use convolution::{Spectrum, convolution};
use modint::invert_in_place;
use simd::{as_words, as_words_mut};

/// The first `len` terms, or as many as there are.
pub(crate) fn head<M>(f: &[M], len: usize) -> &[M] {
    &f[..len.min(f.len())]
}

/// `f` without the zeros above its degree.
pub(crate) fn trimmed<M: Residue>(f: &[M]) -> &[M] {
    &f[..f
        .iter()
        .rposition(|x| x.val() != 0)
        .map_or(0, |degree| degree + 1)]
}

pub(crate) fn term<M: Residue>(f: &[M], index: usize) -> M {
    f.get(index).copied().unwrap_or_default()
}

pub(crate) fn zeros<M: Residue>(len: usize) -> Vec<M> {
    resized(&[], len)
}

/// `f`, cut or padded to `len` terms.
pub(crate) fn resized<M: Residue>(f: &[M], len: usize) -> Vec<M> {
    let mut result = huge_pages::with_huge_capacity(len);
    result.extend_from_slice(head(f, len));
    result.resize(len, M::raw(0));
    result
}

/// The first `len` terms of `f g`.
pub(crate) fn multiply<M: Residue>(f: &[M], g: &[M], len: usize) -> Vec<M> {
    let mut product = convolution(head(f, len), head(g, len));
    product.resize(len, M::raw(0));
    product
}

/// The sum of the pairs' products, reduced once. It waits least for the last pair.
#[inline]
pub(crate) fn sum_of_products<M: Residue>(pairs: impl Iterator<Item = (M, M)>) -> M {
    let bound = u64::from(M::modulus()) << 32;
    M::new(pairs.fold(0_u64, |sum, (x, y)| {
        sum.min(sum.wrapping_sub(bound)) + u64::from(x.val()) * u64::from(y.val())
    }))
}

/// The term of `f g` just past the end of `f`, less the product with the constant term of `g`.
#[inline]
pub(crate) fn next_term<M: Residue>(f: &[M], g: &[M]) -> M {
    let g = head(g.get(1..).unwrap_or_default(), f.len());
    let f = &f[f.len() - g.len()..];
    sum_of_products(f.iter().zip(g.iter().rev()).map(|(&x, &y)| (x, y)))
}

/// Multiplies the series `f` by `g`, by the schoolbook method.
#[inline]
pub(crate) fn multiply_short<M: Residue>(f: &mut [M], g: &[M]) {
    for end in (1..=f.len()).rev() {
        f[end - 1] = sum_of_products(f[..end].iter().rev().zip(g).map(|(&x, &y)| (x, y)));
    }
}

pub(crate) fn reversed<M: Residue>(f: &[M]) -> Vec<M> {
    let mut result = huge_pages::with_huge_capacity(f.len());
    result.extend(f.iter().rev());
    result
}

/// Adds `factor` times `g` to `f`, as far as both go.
pub(crate) fn add_multiple<M: Residue>(f: &mut [M], g: &[M], factor: M) {
    let len = f.len().min(g.len());
    simd::combine(
        as_words_mut(&mut f[..len]),
        1,
        as_words(g),
        factor.val(),
        M::modulus(),
    );
}

pub(crate) fn scale<M: Residue>(f: &mut [M], factor: M) {
    simd::scale(as_words_mut(f), factor.val(), M::modulus());
}

/// Multiplies each term of `f` by the same term of `g`, which is at least as long.
pub(crate) fn multiply_terms<M: Residue>(f: &mut [M], g: &[M]) {
    #[cfg(not(lean_kernels))]
    if M::modulus() % 2 == 1 {
        return crate::lanes::multiply(as_words_mut(f), as_words(g), M::modulus());
    }
    f.iter_mut().zip(g).for_each(|(x, &y)| *x *= y);
}

/// Divides each term of `f` by the same one of `divisors`, which are used up.
pub(crate) fn divide_terms<M: Residue>(f: &mut [M], divisors: &mut [M]) {
    invert_terms(divisors);
    multiply_terms(f, divisors);
}

/// The first `len` powers.
pub(crate) fn powers<M: Residue>(base: M, len: usize) -> Vec<M> {
    let mut result = zeros(len);
    fill_with_powers(&mut result, M::new(1), base);
    result
}

/// Turns zeros into `first base^i`. By doubling, so that no product waits for the one before.
pub(crate) fn fill_with_powers<M: Residue>(f: &mut [M], first: M, base: M) {
    let (mut known, mut step) = (f.len().min(16), M::new(1));
    for x in &mut f[..known] {
        (*x, step) = (first * step, step * base);
    }
    while known < f.len() {
        let (low, high) = f.split_at_mut(known);
        add_multiple(high, low, step);
        (known, step) = (2 * known, step * step);
    }
}

/// The terms of `long * short` to which all of `short` contributes, which must not be empty.
pub(crate) fn middle_product<M: Residue>(long: &[M], short: &[M]) -> Vec<M> {
    let size = long.len().next_power_of_two().max(Spectrum::<M>::MIN_LEN);
    let [mut a, mut b] = [size; 2].map(Spectrum::new);
    let mut result = zeros(long.len() + 1 - short.len());
    a.load(long, size)
        .multiply(b.load(short, size))
        .unload(short.len() - 1, &mut result);
    result
}

/// Turns `f(x)` into `f(-x)`.
pub(crate) fn negate_odd<M: Residue>(f: &mut [M]) {
    for [_, odd] in f.as_chunks_mut().0 {
        *odd = -*odd;
    }
}

/// Every other term of `f` from `first` on, times `x^shift`.
pub(crate) fn alternate<M: Residue>(f: &[M], first: usize, shift: usize) -> Vec<M> {
    let (pairs, rest) = f[first..].as_chunks::<2>();
    let mut result = vec![M::raw(0); shift];
    result.reserve(pairs.len() + 1);
    result.extend(pairs.iter().map(|pair| pair[0]));
    result.extend(rest);
    result
}

/// Replaces each term by the product of those up to it. Runs of four do not wait for each other.
pub(crate) fn accumulate<M: Residue>(f: &mut [M]) {
    let mut base = M::new(1);
    for terms in f.chunks_mut(4) {
        let mut run = terms[0];
        terms[0] *= base;
        for term in &mut terms[1..] {
            run *= *term;
            *term = base * run;
        }
        base *= run;
    }
}

/// Replaces each term by its inverse.
pub(crate) fn invert_terms<M: Residue>(f: &mut [M]) {
    assert!(
        invert_in_place(f),
        "a divisor has no inverse modulo {}",
        M::modulus()
    );
}
