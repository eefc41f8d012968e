//! Series in several variables, as flat arrays in which the first variable changes fastest.

use crate::calculus::require_inverses_below;
use crate::terms::{add_multiple, multiply_terms, scale, zeros};
use crate::{Residue, evaluate_geometric};
use convolution::Spectrum;
use std::ops::Range;

/// The product of series in several variables, with the exponents of variable `d` below `shape[d]`.
///
/// The term with exponents `(i, j, …)` has the index `i + shape[0] * (j + …)`.
///
/// Complexity: O(k n log n), for k variables and n terms.
///
/// # Panics
///
/// If a length is not the product of `shape`, or one of `1..=k` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let f = [1, 1, 1, 0].map(Mint::new); // 1 + x + y
/// assert_eq!(polynomial::multivariate_convolution(&f, &f, &[2, 2]), [1, 2, 2, 2].map(Mint::new));
/// ```
#[doc(alias(
    "multidimensional convolution",
    "2D convolution",
    "truncated multivariate product"
))]
pub fn multivariate_convolution<M: Residue>(f: &[M], g: &[M], shape: &[usize]) -> Vec<M> {
    check_shape(f, shape);
    check_shape(g, shape);
    product(f, g, shape, 0..f.len())
}

/// The inverse of a series in several variables, laid out as for [`multivariate_convolution`].
///
/// Complexity: O(k n log n), for k variables and n terms.
///
/// # Panics
///
/// If the length is not the product of `shape`, or the constant term or one of `1..=k` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let paths = polynomial::multivariate_inv(&[1, -1, -1, 0].map(Mint::new), &[2, 2]);
/// assert_eq!(paths, [1, 1, 1, 2].map(Mint::new));
/// ```
#[doc(alias("2D FPS inverse", "bivariate inverse"))]
pub fn multivariate_inv<M: Residue>(f: &[M], shape: &[usize]) -> Vec<M> {
    check_shape(f, shape);
    let mut g = Vec::from_iter(f.first().map(|constant| constant.inv()));
    while g.len() < f.len() {
        let next = g.len()..f.len().min(2 * g.len());
        let mut error = zeros(next.end);
        add_multiple(
            &mut error[next.start..],
            &product(&f[..next.end], &g, shape, next.clone()),
            -M::new(1),
        );
        g.extend(product(&error, &g, shape, next));
    }
    g
}

/// The cyclic product in several variables: the exponents of variable `d` add modulo `shape[d]`.
///
/// The layout is that of [`multivariate_convolution`].
///
/// Complexity: O(n log n), for n terms.
///
/// # Panics
///
/// If a length is not the product of `shape`. Unless the modulus is a prime `p` and each side
/// divides `p - 1`.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let f = [1, 1, 1, 0].map(Mint::new); // 1 + x + y
/// let square = polynomial::multivariate_cyclic_convolution(&f, &f, &[2, 2]);
/// assert_eq!(square, [3, 2, 2, 2].map(Mint::new));
/// ```
#[doc(alias(
    "multidimensional DFT",
    "base k xor convolution",
    "abelian group convolution"
))]
pub fn multivariate_cyclic_convolution<M: Residue>(f: &[M], g: &[M], shape: &[usize]) -> Vec<M> {
    check_shape(f, shape);
    check_shape(g, shape);
    let order = M::modulus() as usize - 1;
    assert!(
        shape.iter().all(|&side| order.is_multiple_of(side)),
        "not all of {shape:?} divide {order}"
    );
    let generator = M::new(number_theory::primitive_root(M::modulus().into()));
    let transform = |f: &[M], generator: M| {
        shape.iter().rev().fold(f.to_vec(), |f, &side| {
            transform_slowest(&f, side, generator.pow((order / side) as u64))
        })
    };
    let mut values = transform(f, generator);
    multiply_terms(&mut values, &transform(g, generator));
    scale(&mut values, M::new(f.len()).inv());
    transform(&values, generator.inv())
}

fn check_shape<M>(f: &[M], shape: &[usize]) {
    let len = shape
        .iter()
        .try_fold(1_usize, |len, &side| len.checked_mul(side));
    assert!(
        len == Some(f.len()),
        "{} terms do not have the shape {shape:?}",
        f.len()
    );
}

/// Evaluates the slowest variable at the powers of `root`, and makes it the fastest.
fn transform_slowest<M: Residue>(f: &[M], side: usize, root: M) -> Vec<M> {
    let (lines, mut result) = (f.len() / side, zeros(f.len()));
    if side <= 128 {
        for k in 0..side {
            let (mut sum, x, mut power) = (zeros(lines), root.pow(k as u64), M::new(1));
            for layer in f.chunks(lines) {
                add_multiple(&mut sum, layer, power);
                power *= x;
            }
            result[k..]
                .iter_mut()
                .step_by(side)
                .zip(sum)
                .for_each(|(x, y)| *x = y);
        }
    } else {
        for (i, values) in result.chunks_mut(side).enumerate() {
            let line = Vec::from_iter(f[i..].iter().step_by(lines).copied());
            values.copy_from_slice(&evaluate_geometric(&line, M::new(1), root, side));
        }
    }
    result
}

/// Some terms of the product, whose factors end with them or before. With these weights a plain
/// product counts each pair of terms `u^carries` times, and the pairs without a carry are wanted.
fn product<M: Residue>(f: &[M], g: &[M], shape: &[usize], wanted: Range<usize>) -> Vec<M> {
    let weigh = |weights: &mut [M], u: M| {
        let (mut known, mut step) = (weights.len().min(1), M::new(1));
        weights.fill(M::raw(0));
        weights[..known].fill(step);
        for &side in shape {
            let end = weights.len().min(known * side);
            let (mut filled, mut factor) = (known, step);
            while filled < end {
                let (low, high) = weights[..end].split_at_mut(filled);
                add_multiple(high, low, factor);
                (filled, factor) = (2 * filled, factor * factor);
            }
            (known, step) = (end, step.pow(side as u64) * u);
        }
    };
    // What wraps around may spoil the terms below the wanted ones.
    let size = (f.len() + g.len() - wanted.start)
        .max(16)
        .next_power_of_two();
    let [mut result, mut weights, mut terms] = [wanted.len(), wanted.end, wanted.end].map(zeros);
    let mut spectra = [size; 2].map(Spectrum::new);
    for (u, factor) in points_for_zero::<M>(shape.len().max(1)) {
        weigh(&mut weights, u.inv());
        for (spectrum, f) in spectra.iter_mut().zip([f, g]) {
            let terms = &mut terms[..f.len()];
            terms.copy_from_slice(f);
            multiply_terms(terms, &weights);
            spectrum.load(terms, size);
        }
        let ([a, b], terms) = (&mut spectra, &mut terms[wanted.clone()]);
        a.multiply(b).unload(wanted.start, terms);
        weigh(&mut weights, u);
        multiply_terms(terms, &weights[wanted.start..]);
        add_multiple(&mut result, terms, factor);
    }
    result
}

/// The points `1..=count`, with the factors by which the values there of a polynomial of a lower
/// degree sum to its value at 0.
fn points_for_zero<M: Residue>(count: usize) -> impl Iterator<Item = (M, M)> {
    require_inverses_below(count + 1, M::modulus());
    let mut factor = -M::new(1);
    (1..=count).map(move |u| {
        factor *= -M::new(count + 1 - u) / M::new(u);
        (M::new(u), factor)
    })
}
