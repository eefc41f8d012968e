//! Division of series, and of polynomials with a remainder.

use crate::Residue;
use crate::terms::{add_multiple, head, next_term, resized, reversed, scale, term, trimmed, zeros};
use convolution::Spectrum;

/// Series start from this many terms, found by the schoolbook method.
pub(crate) const BASE: usize = 16;

/// The inverse of a power series: the first `len` terms of `1 / f`.
///
/// Complexity: O(len log len).
///
/// # Panics
///
/// If the constant term of `f` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// // The ways to climb 99 stairs by ones and twos.
/// let ways = polynomial::inv(&[1, -1, -1].map(Mint::new), 100);
/// assert_eq!(ways[99], Mint::new(354_224_848_179_261_915_075_u128));
/// ```
#[doc(alias(
    "FPS inverse",
    "formal power series",
    "reciprocal",
    "Newton iteration",
    "generating function"
))]
pub fn inv<M: Residue>(f: &[M], len: usize) -> Vec<M> {
    if len <= 2 * BASE {
        return schoolbook(&[M::new(1)], f, len);
    }
    let [mut known, mut work] = [len.next_power_of_two(); 2].map(Spectrum::new);
    newton_inverse(f, len, &mut known, &mut work)
}

/// The quotient of power series: the first `len` terms of `f / g`.
///
/// Complexity: O(len log len).
///
/// # Panics
///
/// If the constant term of `g` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let odd = polynomial::div(&[1, 1].map(Mint::new), &[1, -2, 1].map(Mint::new), 100);
/// assert_eq!(odd[99].val(), 199);
/// ```
#[doc(alias("FPS division", "formal power series"))]
pub fn div<M: Residue>(f: &[M], g: &[M], len: usize) -> Vec<M> {
    if len <= 2 * BASE {
        return schoolbook(f, g, len);
    }
    let mut quotient = resized(f, len);
    divide(&mut quotient, g);
    quotient
}

/// Divides the series `f` by `g` in place.
pub(crate) fn divide<M: Residue>(f: &mut [M], g: &[M]) {
    if f.len() <= 2 * BASE {
        return f.copy_from_slice(&schoolbook(f, g, f.len()));
    }
    let size = f.len().next_power_of_two();
    let [mut inverse, mut divisor, mut work] = [size; 3].map(Spectrum::new);
    let mut half = newton_inverse(g, size / 2, &mut inverse, &mut work);
    inverse.load(&half, size);
    divisor.load(head(g, f.len()), size);
    divide_by_halves(f, &divisor, &inverse, &mut work, &mut half);
}

/// Half of the divisor's inverse is enough: it gives the lower half of the quotient, and then the
/// upper half from what is left of `f`. The transforms are twice as long as `scratch`.
pub(crate) fn divide_by_halves<M: Residue>(
    f: &mut [M],
    divisor: &Spectrum<M>,
    half_inverse: &Spectrum<M>,
    work: &mut Spectrum<M>,
    scratch: &mut [M],
) {
    let size = 2 * scratch.len();
    let (low, high) = f.split_at_mut(f.len().min(size / 2));
    work.load(low, size).multiply(half_inverse).unload(0, low);
    if !high.is_empty() {
        work.load(low, size)
            .multiply(divisor)
            .unload(size / 2, scratch);
        add_multiple(high, scratch, -M::new(1));
        work.load(high, size).multiply(half_inverse).unload(0, high);
    }
}

/// Polynomial division with remainder.
///
/// It gives the quotient and the remainder of `f` by `g`, both without zeros above their degrees.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// If `g` is zero. If `f` has at least the degree of `g`, also when the highest non-zero term of `g`
/// has no inverse.
///
/// ```
/// use ac_library::ModInt998244353 as Mint;
///
/// let (q, r) = polynomial::div_rem(&[1, 0, 1].map(Mint::new), &[-1, 1].map(Mint::new));
/// assert_eq!((q, r), (vec![Mint::new(1), Mint::new(1)], vec![Mint::new(2)]));
/// ```
#[doc(alias("divmod", "polynomial modulo", "long division"))]
pub fn div_rem<M: Residue>(f: &[M], g: &[M]) -> (Vec<M>, Vec<M>) {
    let (f, g) = (trimmed(f), trimmed(g));
    assert!(!g.is_empty(), "division by the zero polynomial");
    let degree = g.len() - 1;
    if f.len() <= degree {
        return (Vec::new(), f.to_vec());
    }
    let mut quotient = reversed(&f[degree..]);
    let top = reversed(&g[g.len().saturating_sub(quotient.len())..]);
    divide(&mut quotient, &top);
    quotient.reverse();
    let remainder = remainder(f, g, &quotient);
    (quotient, remainder)
}

/// `f - quotient g`, which is known to have a lower degree than `g`. It is trimmed.
pub(crate) fn remainder<M: Residue>(f: &[M], g: &[M], quotient: &[M]) -> Vec<M> {
    let degree = g.len() - 1;
    let mut rest = resized(f, degree);
    if quotient.len().min(degree) <= BASE {
        for (i, &factor) in head(quotient, degree).iter().enumerate() {
            add_multiple(&mut rest[i..], g, -factor);
        }
    } else {
        // So short a difference survives wrapping around.
        let size = degree.next_power_of_two();
        let [mut a, mut b] = [size; 2].map(Spectrum::new);
        let fold = |sum: &mut [M], f: &[M], sign: i32| {
            f.chunks(size)
                .for_each(|lap| add_multiple(sum, lap, M::new(sign)))
        };
        let mut negated = zeros(size.min(quotient.len()));
        fold(&mut negated, quotient, -1);
        a.load(&negated, size)
            .multiply(b.load(g, size))
            .unload(0, &mut rest);
        fold(&mut rest, f, 1);
    }
    rest.truncate(trimmed(&rest).len());
    rest
}

pub(crate) fn schoolbook<M: Residue>(f: &[M], g: &[M], len: usize) -> Vec<M> {
    let constant = term(g, 0);
    assert!(
        constant.val() != 0 || M::modulus() == 1,
        "the divisor's constant term is 0"
    );
    let inverse = if constant.val() == 1 {
        constant
    } else {
        constant.inv()
    };
    let mut quotient = resized(f, len);
    for i in 0..len {
        quotient[i] = (quotient[i] - next_term(&quotient[..i], g)) * inverse;
    }
    quotient
}

/// `len` is at least [`BASE`].
fn newton_inverse<M: Residue>(
    f: &[M],
    len: usize,
    known: &mut Spectrum<M>,
    work: &mut Spectrum<M>,
) -> Vec<M> {
    let mut inverse = zeros(len);
    inverse[..BASE].copy_from_slice(&schoolbook(&[M::new(1)], f, BASE));
    let mut half = BASE;
    while half < len {
        let (low, high) = inverse[..len.min(2 * half)].split_at_mut(half);
        work.load(head(f, half + high.len()), 2 * half);
        extend_inverse(work, known.load(low, 2 * half), half, high);
        half *= 2;
    }
    inverse
}

/// One step of Newton's method. From the transforms of a series and of `half` terms of its inverse,
/// both of length `2 half`, it writes the next terms. The first transform is used up.
pub(crate) fn extend_inverse<M: Residue>(
    series: &mut Spectrum<M>,
    known: &Spectrum<M>,
    half: usize,
    next: &mut [M],
) {
    // The product is 1 + x^half error, and what wraps around only spoils the 1.
    series.multiply(known).unload(half, next);
    scale(next, -M::new(1));
    series.load(next, 2 * half).multiply(known).unload(0, next);
}
