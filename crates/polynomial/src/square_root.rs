//! The square root of a series.

use crate::Residue;
use crate::division::divide;
use crate::terms::{head, multiply, scale, term, zeros};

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
    let (mut known, half) = (1, M::new(2).inv());
    while known < root.len() {
        // The square of low + x^known high is low² + 2 x^known low high, as far as it matters.
        let end = root.len().min(2 * known);
        let (low, high) = root[..end].split_at_mut(known);
        let square = multiply(low, low, end);
        for (i, x) in (known..).zip(&mut *high) {
            *x = term(f, i) - square[i];
        }
        scale(high, half);
        divide(high, low);
        known = end;
    }
    Some(result)
}

/// The coefficient of a square root of `coefficient x^exponent`.
pub(crate) fn root_of_term<M: Residue>(exponent: usize, coefficient: M) -> Option<M> {
    assert!(M::modulus() != 2, "the modulus 2 is not odd");
    modint::sqrt(coefficient).filter(|_| exponent.is_multiple_of(2))
}
