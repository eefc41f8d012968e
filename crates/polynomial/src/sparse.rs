//! Series with few terms, given as `(exponent, coefficient)` in any order. Equal exponents add up.

use crate::Residue;
use crate::calculus::{over_index, require_inverses_below};
use crate::square_root::root_of_term;
use crate::terms::{resized, scale, sum_of_products, zeros};

/// Division by a sparse series: the first `len` terms of `f / g`.
///
/// `g` lists `(exponent, coefficient)`. For the inverse, let `f` be `[1]`.
///
/// Complexity: O(len k), for k terms in `g`.
///
/// # Panics
///
/// If the constant term of `g` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let one = Mint::new(1);
/// let ways = polynomial::sparse_div(&[one], &[(0, one), (2, -one), (3, -one)], 6);
/// assert_eq!(ways, [1, 0, 1, 1, 1, 2].map(Mint::new));
/// ```
#[doc(alias("sparse FPS inverse", "sparse_inv"))]
pub fn sparse_div<M: Residue>(f: &[M], g: &[(usize, M)], len: usize) -> Vec<M> {
    let g = tidied(g);
    let Some(&(0, constant)) = g.first() else {
        panic!("the divisor's constant term is 0");
    };
    let (g, mut quotient) = (over_lowest(&g), resized(f, len));
    scale(&mut quotient, constant.inv());
    for n in 0..len {
        let earlier = earlier_sum(&g, &quotient[..n]);
        quotient[n] -= earlier;
    }
    quotient
}

/// The logarithm of a sparse series: the first `len` terms of `log f`.
///
/// `f` lists `(exponent, coefficient)`.
///
/// Complexity: O(len k), for k terms in `f`.
///
/// # Panics
///
/// If the constant term of `f` is not 1, or one of `1..len` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let log = polynomial::sparse_log(&[(0, Mint::new(1)), (1, Mint::new(1))], 6);
/// assert_eq!(log[5], Mint::new(5).inv());
/// ```
#[doc(alias("sparse FPS log"))]
pub fn sparse_log<M: Residue>(f: &[(usize, M)], len: usize) -> Vec<M> {
    assert!(
        tidied(f).first() == Some(&(0, M::new(1))),
        "log needs the constant term 1"
    );
    require_inverses_below(len, M::modulus());
    let mut slope = zeros::<M>(len);
    for &(i, x) in f.iter().filter(|term| term.0 < len) {
        slope[i] += x * M::new(i);
    }
    let mut result = sparse_div(&slope, f, len);
    over_index(result.get_mut(1..).unwrap_or_default(), 1);
    result
}

/// The exponential of a sparse series: the first `len` terms of `exp f`.
///
/// `f` lists `(exponent, coefficient)`.
///
/// Complexity: O(len k), for k terms in `f`.
///
/// # Panics
///
/// If the constant term of `f` is not 0, or one of `1..len` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// // There are 10 involutions of 4 items.
/// let series = polynomial::sparse_exp(&[(1, Mint::new(1)), (2, Mint::new(2).inv())], 5);
/// assert_eq!(series[4] * 24, Mint::new(10));
/// ```
#[doc(alias("sparse FPS exp"))]
pub fn sparse_exp<M: Residue>(f: &[(usize, M)], len: usize) -> Vec<M> {
    let f = tidied(f);
    assert!(
        f.first().is_none_or(|term| term.0 > 0),
        "exp needs the constant term 0"
    );
    let mut result = zeros(len);
    solve(&mut result, M::new(1), &slope(&f, M::new(1)), &[]);
    result
}

/// A power of a sparse series: the first `len` terms of `f` to the `exponent`.
///
/// `f` lists `(exponent, coefficient)`. It may lack a constant term, and `0^0 = 1`.
///
/// Complexity: O(len k), for k terms in `f`.
///
/// # Panics
///
/// If the lowest coefficient of `f`, or one of `1..len`, is needed and has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let cube = polynomial::sparse_pow(&[(1, Mint::new(1)), (2, Mint::new(1))], 3, 6);
/// assert_eq!(cube, [0, 0, 0, 1, 3, 3].map(Mint::new));
/// ```
#[doc(alias("sparse FPS pow", "trinomial coefficients"))]
pub fn sparse_pow<M: Residue>(f: &[(usize, M)], exponent: u64, len: usize) -> Vec<M> {
    let f = tidied(f);
    let Some(&(lowest, lead)) = f.first() else {
        return resized(&[M::raw(0).pow(exponent)], len);
    };
    let start = (lowest as u64).saturating_mul(exponent).min(len as u64) as usize;
    let mut result = zeros(len);
    raise(
        &mut result[start..],
        lead.pow(exponent),
        &f,
        M::new(exponent),
    );
    result
}

/// A square root of a sparse series: `len` terms whose square is `f` up to `x^len`, if there are any.
///
/// `f` lists `(exponent, coefficient)`.
///
/// Complexity: O(len k), for k terms in `f`.
///
/// # Panics
///
/// Unless the modulus is an odd prime of at least `len`.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let root = polynomial::sparse_sqrt(&[(0, Mint::new(1)), (1, Mint::new(-4))], 4);
/// assert_eq!(root.unwrap(), [1, -2, -2, -4].map(Mint::new));
/// ```
#[doc(alias("sparse FPS sqrt"))]
pub fn sparse_sqrt<M: Residue>(f: &[(usize, M)], len: usize) -> Option<Vec<M>> {
    let (f, mut result) = (tidied(f), zeros(len));
    if let Some(&(lowest, lead)) = f.first().filter(|term| term.0 < len) {
        raise(
            &mut result[lowest / 2..],
            root_of_term(lowest, lead)?,
            &f,
            M::new(2).inv(),
        );
    }
    Some(result)
}

/// The terms by rising exponent, merged, without zeros.
fn tidied<M: Residue>(f: &[(usize, M)]) -> Vec<(usize, M)> {
    let mut f = f.to_vec();
    f.sort_unstable_by_key(|term| term.0);
    let runs = f.chunk_by(|a, b| a.0 == b.0);
    runs.map(|run| {
        (
            run[0].0,
            run.iter().fold(M::raw(0), |sum, term| sum + term.1),
        )
    })
    .filter(|term| term.1.val() != 0)
    .collect()
}

/// The other terms of a tidied series, divided by its lowest.
fn over_lowest<M: Residue>(f: &[(usize, M)]) -> Vec<(usize, M)> {
    let (lowest, inverse) = (f[0].0, f[0].1.inv());
    f[1..]
        .iter()
        .map(|&(i, x)| (i - lowest, x * inverse))
        .collect()
}

/// `factor x f'`.
fn slope<M: Residue>(f: &[(usize, M)], factor: M) -> Vec<(usize, M)> {
    f.iter()
        .map(|&(i, x)| (i, x * M::new(i) * factor))
        .collect()
}

/// The term of `f g` just past the end of `g`. `f` is tidied and has no constant term.
#[inline]
fn earlier_sum<M: Residue>(f: &[(usize, M)], g: &[M]) -> M {
    let reach = if f.last().is_some_and(|term| term.0 > g.len()) {
        f.partition_point(|term| term.0 <= g.len())
    } else {
        f.len()
    };
    sum_of_products(f[..reach].iter().rev().map(|&(i, x)| (x, g[g.len() - i])))
}

/// Fills `g` with `first` times a power of `f` over its lowest term, by `f g' = exponent f' g`.
fn raise<M: Residue>(g: &mut [M], first: M, f: &[(usize, M)], exponent: M) {
    let f = over_lowest(f);
    solve(g, first, &slope(&f, exponent + M::new(1)), &f);
}

/// Fills `g` from its `first` term so that term n of `a g` is n times that of `(1 + b) g`.
fn solve<M: Residue>(g: &mut [M], first: M, a: &[(usize, M)], b: &[(usize, M)]) {
    require_inverses_below(g.len(), M::modulus());
    if g.is_empty() {
        return;
    }
    g.fill(M::new(1));
    g[0] = first;
    over_index(&mut g[1..], 1);
    for n in 1..g.len() {
        g[n] = g[n] * earlier_sum(a, &g[..n]) - earlier_sum(b, &g[..n]);
    }
}
