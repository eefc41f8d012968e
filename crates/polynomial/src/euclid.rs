//! Euclid's algorithm on polynomials, and arithmetic modulo a polynomial.

use crate::division::remainder;
use crate::terms::{add_multiple, multiply, reversed, scale, trimmed};
use crate::{Residue, div_rem, inv};
use convolution::convolution;

/// The greatest common divisor of two polynomials: monic, or empty if both are zero.
///
/// The modulus must be prime.
///
/// Complexity: O(n log² n).
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let common = polynomial::poly_gcd(&[-1, 0, 1].map(Mint::new), &[2, 4, 2].map(Mint::new));
/// assert_eq!(common, [1, 1].map(Mint::new));
/// ```
#[doc(alias("half GCD", "polynomial Euclid"))]
pub fn poly_gcd<M: Residue>(f: &[M], g: &[M]) -> Vec<M> {
    let mut common = euclid(f, g, &mut []);
    if let Some(&lead) = common.last() {
        scale(&mut common, lead.inv());
    }
    common
}

/// The inverse of a polynomial modulo another, or `None` if they share a factor.
///
/// It has a lower degree than `g`, and no zeros above it. The modulus must be prime.
///
/// Complexity: O(n log² n).
///
/// # Panics
///
/// If `g` is zero.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let inverse = polynomial::inv_mod_poly(&[0, 1].map(Mint::new), &[1, 0, 1].map(Mint::new));
/// assert_eq!(inverse.unwrap(), [0, -1].map(Mint::new));
/// ```
#[doc(alias("inv of polynomials", "polynomial Bezout"))]
pub fn inv_mod_poly<M: Residue>(f: &[M], g: &[M]) -> Option<Vec<M>> {
    let mut factors = [[Vec::new(), vec![M::new(1)]]];
    let [constant] = euclid(g, &div_rem(f, g).1, &mut factors)[..] else {
        return None;
    };
    let [[mut inverse, _]] = factors;
    scale(&mut inverse, constant.inv());
    Some(inverse)
}

/// A power of a polynomial modulo another, without zeros above its degree.
///
/// Complexity: O(n log n log exponent).
///
/// # Panics
///
/// If `g` is zero, or its highest term has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let fibonacci = polynomial::pow_mod_poly(&[0, 1].map(Mint::new), 10, &[-1, -1, 1].map(Mint::new));
/// assert_eq!(fibonacci, [34, 55].map(Mint::new));
/// ```
#[doc(alias("x^n mod f", "polynomial modpow"))]
pub fn pow_mod_poly<M: Residue>(f: &[M], exponent: u64, g: &[M]) -> Vec<M> {
    let (f, mut power, g) = (div_rem(f, g).1, div_rem(&[M::new(1)], g).1, trimmed(g));
    let (degree, inverse) = (g.len() - 1, inv(&reversed(g), g.len()));
    let reduced = |product: Vec<M>| {
        let top = reversed(product.get(degree..).unwrap_or_default());
        remainder(&product, g, &reversed(&multiply(&top, &inverse, top.len())))
    };
    for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
        power = reduced(convolution(&power, &power));
        if exponent >> bit & 1 == 1 {
            power = reduced(convolution(&power, &f));
        }
    }
    power
}

/// Two polynomials without zeros above their degrees.
type Pair<M> = [Vec<M>; 2];

/// The last remainder that is not zero. The `followers` go through the same linear steps.
fn euclid<M: Residue>(f: &[M], g: &[M], followers: &mut [Pair<M>]) -> Vec<M> {
    let mut pair = [f, g].map(|f| trimmed(f).to_vec());
    while !pair[1].is_empty() {
        step(&mut pair, followers);
        if pair[0].len() > SHORT {
            let columns = halving(pair.clone());
            apply(&columns, &mut pair);
            followers
                .iter_mut()
                .for_each(|follower| apply(&columns, follower));
        }
    }
    std::mem::take(&mut pair[0])
}

/// Polynomials up to this length take single steps.
const SHORT: usize = 64;

fn step<M: Residue>(pair: &mut Pair<M>, followers: &mut [Pair<M>]) {
    let (quotient, remainder) = div_rem(&pair[0], &pair[1]);
    *pair = [std::mem::take(&mut pair[1]), remainder];
    for [a, b] in followers {
        add_product(a, &quotient, b, -M::new(1));
        std::mem::swap(a, b);
    }
}

/// The columns of the matrix of the steps that halve the degree. The first polynomial is the longer.
fn halving<M: Residue>(mut pair: Pair<M>) -> [Pair<M>; 2] {
    let half = pair[0].len() / 2;
    let mut columns = [[vec![M::new(1)], Vec::new()], [Vec::new(), vec![M::new(1)]]];
    if pair[0].len() <= SHORT || pair[1].len() <= half {
        while pair[1].len() > half {
            step(&mut pair, &mut columns);
        }
        return columns;
    }
    // The first quotients depend on the highest terms alone.
    let from = |pair: &Pair<M>, start: usize| halving(pair.each_ref().map(|f| f[start..].to_vec()));
    columns = from(&pair, half);
    apply(&columns, &mut pair);
    if pair[1].len() > half {
        step(&mut pair, &mut columns);
    }
    if pair[1].len() > half {
        let rest = from(&pair, 2 * half + 1 - pair[0].len());
        columns.iter_mut().for_each(|column| apply(&rest, column));
    }
    columns
}

fn apply<M: Residue>(columns: &[Pair<M>; 2], pair: &mut Pair<M>) {
    *pair = [0, 1].map(|row| {
        let mut sum = convolution(&columns[0][row], &pair[0]);
        add_product(&mut sum, &columns[1][row], &pair[1], M::new(1));
        sum
    });
}

fn add_product<M: Residue>(sum: &mut Vec<M>, f: &[M], g: &[M], sign: M) {
    let product = convolution(f, g);
    sum.resize(sum.len().max(product.len()), M::raw(0));
    add_multiple(sum, &product, sign);
    sum.truncate(trimmed(sum).len());
}
