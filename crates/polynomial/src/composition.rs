//! Composition of series, by Kinoshita and Li's halving of `1 / (1 - y g(x))`.
//!
//! A polynomial in x and y is kept in rows by the power of y. A row has `width` terms and as many
//! zeros, so that rows multiply without mixing. Each round halves the width and doubles the rows.

use crate::calculus::{over_index, require_inverses_below};
use crate::halving::halve;
use crate::terms::{add_multiple, alternate, head, resized, reversed, scale, term, zeros};
use crate::{Residue, div, exp, log};
use convolution::Spectrum;

/// Composition of power series: the first `len` terms of `f(g(x))`.
///
/// `f` is a polynomial, so `g` may have a constant term. Any modulus works.
///
/// Complexity: O(len log² len + n log n), for n terms in `f`.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let h = polynomial::compose(&[1, 0, 1].map(Mint::new), &[0, 1, 1].map(Mint::new), 5);
/// assert_eq!(h, [1, 0, 1, 2, 1].map(Mint::new));
/// ```
#[doc(alias("FPS composition", "substitute", "Kinoshita-Li"))]
pub fn compose<M: Residue>(f: &[M], g: &[M], len: usize) -> Vec<M> {
    #[cfg(not(lean_kernels))]
    if (1..=24).contains(&len) && f.len() <= 24 {
        let mut sum = zeros(len);
        for &term in f.iter().rev() {
            crate::terms::multiply_short(&mut sum, g);
            sum[0] += term;
        }
        return sum;
    }
    // These are the steps of `power_projection`, transposed and in reverse.
    let size = len.next_power_of_two();
    let widths = (1..=size.ilog2()).map(|bits| 1 << bits);
    let (mut q, mut work) = (first_denominator(g, size), [0; 4].map(Spectrum::new));
    // Each round's rows are kept with their odd terms in the padding of their even ones.
    let mut rounds = zeros(size * widths.clone().count());
    for (packed, width) in rounds.chunks_mut(size).zip(widths.clone().rev()) {
        for parity in 0..2 {
            add_multiple(
                &mut packed[parity * width / 2..],
                &alternate(&q, parity, 0),
                M::new(1),
            );
        }
        halve_rows(&mut [], &mut q, width, &mut work);
    }
    let last = reversed(&div(&reversed(f), &last_denominator(&q), f.len()));
    let (mut p, [whole, part, ..]) = (zeros(2 * size), &mut work);
    p.iter_mut().step_by(2).zip(last).for_each(|(x, y)| *x = y);
    for (packed, width) in rounds.rchunks(size).zip(widths) {
        let transform = (2 * size).max(16);
        whole.load(&p[width..], transform);
        let [mut even, odd] = [0, width / 2].map(|start| {
            let mut terms = resized(&packed[start..], size);
            clear_padding(&mut terms, width / 2);
            terms.reverse();
            part.load(&terms, transform)
                .multiply(whole)
                .unload(size - 1, &mut terms);
            terms
        });
        add_multiple(&mut even, &p, M::new(1));
        for ((pair, x), y) in p.as_chunks_mut().0.iter_mut().zip(odd).zip(even) {
            *pair = [-x, y];
        }
        clear_padding(&mut p, width);
    }
    reversed(&p[size - len..size])
}

/// Power projection: for each `k` in `0..count`, the sum of `weights[i]` times term `i` of `g^k`.
///
/// With a single weight of 1, that is one coefficient of every power. Any modulus works.
///
/// Complexity: O(n log² n + count log count), for n weights.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// // The coefficient of x² in (1 + x)^k.
/// let pairs = polynomial::power_projection(&[1, 1].map(Mint::new), &[0, 0, 1].map(Mint::new), 5);
/// assert_eq!(pairs, [0, 0, 1, 3, 6].map(Mint::new));
/// ```
#[doc(alias("coefficient of all powers", "pow enumerate"))]
pub fn power_projection<M: Residue>(g: &[M], weights: &[M], count: usize) -> Vec<M> {
    let size = weights.len().next_power_of_two();
    let mut q = first_denominator(g, size);
    let mut p = resized(&reversed(&resized(weights, size)), 2 * size);
    let mut work = [0; 4].map(Spectrum::new);
    for bits in (1..=size.ilog2()).rev() {
        halve_rows(&mut p, &mut q, 1 << bits, &mut work);
    }
    div(&alternate(&p, 0, 0), &last_denominator(&q), count)
}

/// The compositional inverse of a power series: the first `len` terms of `g` with `f(g(x)) = x`.
///
/// Complexity: O(len log² len).
///
/// # Panics
///
/// If the constant term of `f` is not 0, or its next term or one of `1..len` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let catalan = polynomial::compositional_inverse(&[0, 1, -1].map(Mint::new), 6);
/// assert_eq!(catalan, [0, 1, 1, 2, 5, 14].map(Mint::new));
/// ```
#[doc(alias(
    "series reversion",
    "Lagrange inversion",
    "inverse function of a series"
))]
pub fn compositional_inverse<M: Residue>(f: &[M], len: usize) -> Vec<M> {
    let (constant, slope) = (term(f, 0), term(f, 1));
    assert!(
        constant.val() == 0 && slope.val() != 0,
        "a series that starts {constant} + {slope} x has no compositional inverse"
    );
    require_inverses_below(len, M::modulus());
    if len <= 1 {
        return zeros(len);
    }
    // By Lagrange's formula, term n of f^k is k / n times term n - k of (x / g)^n.
    let (n, mut weights) = (len - 1, zeros(len));
    weights[n] = M::new(n) / slope.pow(n as u64);
    let mut power = power_projection(f, &weights, len);
    over_index(&mut power[1..], 1);
    let mut logarithm = log(&reversed(&power[1..]), n);
    scale(&mut logarithm, -M::new(n).inv());
    let mut g = zeros(len);
    add_multiple(&mut g[1..], &exp(&logarithm, n), slope.inv());
    g
}

/// A denominator `1 + y q` is kept as `q`.
fn first_denominator<M: Residue>(g: &[M], size: usize) -> Vec<M> {
    let mut q = zeros(2 * size);
    add_multiple(&mut q, head(g, size), -M::new(1));
    q
}

/// Multiplies `p`, unless it is empty, and the denominator by `1 + y q(-x)`. It keeps the odd terms
/// of the one and the even terms of the other.
fn halve_rows<M: Residue>(p: &mut [M], q: &mut [M], width: usize, work: &mut [Spectrum<M>; 4]) {
    let unpadded = q.len() - width;
    let (top, bottom) = halve(head(p, unpadded), &q[..unpadded], 1, work);
    for (f, product, parity) in [(p, top, 1), (q, bottom, 0)] {
        if !f.is_empty() {
            let own = alternate(f, parity, 0);
            f.fill(M::raw(0));
            f[width..][..product.len()].copy_from_slice(&product);
            add_multiple(f, &own, M::new(2 - parity));
            clear_padding(f, width / 2);
        }
    }
}

/// The denominator as a polynomial in y, once the width is 1.
fn last_denominator<M: Residue>(q: &[M]) -> Vec<M> {
    let mut denominator = alternate(q, 0, 1);
    denominator[0] = M::new(1);
    denominator
}

fn clear_padding<M: Residue>(f: &mut [M], width: usize) {
    f.chunks_mut(2 * width)
        .for_each(|row| row[width..].fill(M::raw(0)));
}
