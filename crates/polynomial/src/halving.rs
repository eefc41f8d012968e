//! The step of Bostan and Mori's method: times `q(-x)`, a denominator is a polynomial in x².

use crate::Residue;
use crate::terms::{alternate, scale, zeros};
use convolution::Spectrum;

/// The terms of `p(x) q(-x)` of one parity, and the even terms of `q(x) q(-x)`, for at least two
/// terms in `q`. Splitting the factors by parity first halves the length of the transforms.
pub(crate) fn halve<M: Residue>(
    p: &[M],
    q: &[M],
    parity: usize,
    [even, odd, a, b]: &mut [Spectrum<M>; 4],
) -> (Vec<M>, Vec<M>) {
    let (mut top, mut bottom) = (zeros((p.len() + q.len() - parity) / 2), zeros(q.len()));
    let size = q.len().max(top.len() + parity).next_power_of_two().max(16);
    let mut shifted = alternate(q, 1, 1);
    b.load(&shifted[1..], size);
    scale(&mut shifted, -M::new(1));
    odd.load(&shifted, size);
    a.copy_from(even.load(&alternate(q, 0, 0), size));
    a.multiply(even).add(b.multiply(odd)).unload(0, &mut bottom);
    if !p.is_empty() {
        a.load(&alternate(p, parity, parity), size).multiply(even);
        b.load(&alternate(p, 1 - parity, 0), size).multiply(odd);
        a.add(b).unload(parity, &mut top);
    }
    (top, bottom)
}
