//! The square root of a series.

use crate::Residue;
use crate::division::{BASE, divide_by_halves, extend_inverse, schoolbook};
use crate::terms::{add_multiple, head, next_term, scale, term, zeros};
use convolution::Spectrum;

/// A square root of a power series: `len` terms whose square is `f` up to `x^len`, if there are any.
///
/// `f` may start with zeros. The other root is the negative.
///
/// Complexity: O(len log len).
///
/// # Panics
///
/// If the modulus is 2, or turns out not to be prime.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let root = polynomial::sqrt(&[1, -4].map(Mint::new), 4);
/// assert_eq!(root.unwrap(), [1, -2, -2, -4].map(Mint::new));
/// assert_eq!(polynomial::sqrt(&[0, 1].map(Mint::new), 4), None);
/// ```
#[doc(alias("FPS sqrt", "formal power series square root"))]
pub fn sqrt<M: Residue>(f: &[M], len: usize) -> Option<Vec<M>> {
    let mut result = zeros(len);
    let Some(lowest) = head(f, len).iter().position(|x| x.val() != 0) else {
        return Some(result);
    };
    let (f, root) = (&f[lowest..], &mut result[lowest / 2..]);
    root[0] = root_of_term(lowest, f[0])?;
    let (len, half) = (root.len(), M::new(2).inv());
    let factor = half / root[0];
    for i in 1..len.min(2 * BASE) {
        root[i] = factor * (term(f, i) - next_term(&root[1..i], root));
    }
    if len <= 2 * BASE {
        return Some(result);
    }
    let size = len.next_power_of_two() / 2;
    let [mut series, mut inverse, mut work] = [size; 3].map(Spectrum::new);
    let (mut h, mut known) = (zeros(size), 2 * BASE);
    h[..BASE].copy_from_slice(&schoolbook(&[M::new(1)], root, BASE));
    while known < len {
        // The square of low + x^known high is low² + 2 x^known low high, as far as it matters.
        let (low, high) = root[..len.min(2 * known)].split_at_mut(known);
        // The lower half of low² is that of `f`, so the upper half may wrap onto it.
        work.copy_from(series.load(low, known))
            .multiply(&series)
            .unload(0, high);
        scale(high, -half);
        add_multiple(high, f, half);
        add_multiple(high, f.get(known..).unwrap_or_default(), half);
        // `h` has `known / 2` terms of 1 / low. Its next terms are needed only for another round.
        let (found, next) = h[..known].split_at_mut(known / 2);
        divide_by_halves(high, &series, inverse.load(found, known), &mut work, next);
        if 2 * known < len {
            extend_inverse(&mut series, &inverse, known / 2, next);
        }
        known *= 2;
    }
    Some(result)
}

/// The coefficient of a square root of `coefficient x^exponent`.
pub(crate) fn root_of_term<M: Residue>(exponent: usize, coefficient: M) -> Option<M> {
    assert!(M::modulus() != 2, "the modulus 2 is not odd");
    modint::sqrt(coefficient).filter(|_| exponent.is_multiple_of(2))
}
