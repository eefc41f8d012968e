//! Evaluation and interpolation at the points of a geometric sequence.

use crate::terms::{
    accumulate, divide_terms, fill_with_powers, invert_terms, middle_product, multiply,
    multiply_terms, negate_odd, powers, term, zeros,
};
use crate::{Residue, evaluate};

/// The values of a polynomial on a geometric sequence: at `a r^i`, for `i` in `0..count`.
///
/// Complexity: O((n + count) log(n + count)).
///
/// # Panics
///
/// If `r` is not 0 and has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let values = polynomial::evaluate_geometric(&[1, 0, 1].map(Mint::new), Mint::new(1), Mint::new(2), 3);
/// assert_eq!(values, [2, 5, 17].map(Mint::new));
/// ```
#[doc(alias("chirp z-transform", "Bluestein", "CZT", "DFT of any length"))]
pub fn evaluate_geometric<M: Residue>(f: &[M], a: M, r: M, count: usize) -> Vec<M> {
    if f.is_empty() || count == 0 || r.val() == 0 {
        return (0..count)
            .map(|i| if i == 0 { evaluate(f, a) } else { term(f, 0) })
            .collect();
    }
    // i k = C(i + k, 2) - C(i, 2) - C(k, 2), which makes the sums a correlation.
    let (one, inverse) = (M::new(1), r.inv());
    let mut weights = chirp(a, inverse, f.len());
    multiply_terms(&mut weights, f);
    weights.reverse();
    let mut values = middle_product(&chirp(one, r, f.len() + count - 1), &weights);
    multiply_terms(&mut values, &chirp(one, inverse, count));
    values
}

/// The polynomial with given values on a geometric sequence: `ys[i]` at `a r^i`.
///
/// It has `ys.len()` terms.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// If a point repeats. Modulo a composite number, also if it meets a value with no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let f = polynomial::interpolate_geometric(&[2, 5, 17].map(Mint::new), Mint::new(1), Mint::new(2));
/// assert_eq!(f, [1, 0, 1].map(Mint::new));
/// ```
#[doc(alias("inverse chirp z-transform", "ICZT"))]
pub fn interpolate_geometric<M: Residue>(ys: &[M], a: M, r: M) -> Vec<M> {
    let (n, one) = (ys.len(), M::new(1));
    if n <= 1 {
        return ys.to_vec();
    }
    if n == 2 && r.val() == 0 && a.val() != 0 {
        return vec![ys[1], (ys[0] - ys[1]) / a];
    }
    // Entry i is (1 - r) (1 - r²) … (1 - r^i).
    let mut products = powers(r, n + 1);
    products[1..].iter_mut().for_each(|x| *x = one - *x);
    accumulate(&mut products);
    assert!(
        [a, r, products[n - 1]].iter().all(|x| x.val() != 0),
        "the {n} points {a} * {r}^i are not distinct"
    );
    // Lagrange's formula: each value over the product of r^i - r^j for the other points.
    let mut gaps = chirp(-r.pow(n as u64 - 2), r.inv(), n);
    for (i, gap) in gaps.iter_mut().enumerate() {
        *gap *= products[i] * products[n - 1 - i];
    }
    let mut weights = ys.to_vec();
    divide_terms(&mut weights, &mut gaps);
    // The product of all 1 - r^i x, by the q-binomial theorem.
    let (mut denominator, all) = (chirp(one, r, n), products[n]);
    negate_odd(&mut denominator);
    invert_terms(&mut products[..n]);
    for k in 1..n {
        denominator[k] *= all * products[k] * products[n - k];
    }
    let mut f = multiply(&evaluate_geometric(&weights, one, r, n), &denominator, n);
    f.reverse();
    multiply_terms(&mut f, &powers(a.inv(), n));
    f
}

/// `a^i r^C(i, 2)` for `i` in `0..len`.
fn chirp<M: Residue>(a: M, r: M, len: usize) -> Vec<M> {
    let mut result = zeros(len);
    if let [first, steps @ ..] = &mut result[..] {
        *first = M::new(1);
        fill_with_powers(steps, a, r);
    }
    accumulate(&mut result);
    result
}
