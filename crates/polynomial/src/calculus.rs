//! Derivatives and integrals.

use crate::Residue;
use crate::terms::{add_multiple, divide_terms, multiply_terms};

/// The derivative of a polynomial or series, one term shorter.
///
/// Complexity: O(n).
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// assert_eq!(polynomial::derivative(&[7, 1, 3].map(Mint::new)), [1, 6].map(Mint::new));
/// ```
#[doc(alias("differentiate", "diff", "FPS"))]
pub fn derivative<M: Residue>(f: &[M]) -> Vec<M> {
    let mut result = f.get(1..).unwrap_or_default().to_vec();
    times_index(&mut result, 1);
    result
}

/// The integral of a polynomial or series, with constant 0, one term longer.
///
/// Complexity: O(n).
///
/// # Panics
///
/// If one of `1..=f.len()` has no inverse, as when a prime modulus is too small.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// assert_eq!(polynomial::integral(&[1, 6].map(Mint::new)), [0, 1, 3].map(Mint::new));
/// ```
#[doc(alias("integrate", "antiderivative", "FPS"))]
pub fn integral<M: Residue>(f: &[M]) -> Vec<M> {
    require_inverses_below(f.len() + 1, M::modulus());
    let mut result = [&[M::raw(0)], f].concat();
    over_index(&mut result[1..], 1);
    result
}

/// Fewer terms than this do not pay for setting up vectors.
#[cfg(not(lean_kernels))]
const FEW: usize = 33;

/// Multiplies the terms by `first`, `first + 1`, ….
pub(crate) fn times_index<M: Residue>(f: &mut [M], first: usize) {
    #[cfg(not(lean_kernels))]
    if f.len() < FEW {
        return (first..).zip(f).for_each(|(i, x)| *x *= M::new(i));
    }
    with_indices(f, first, |_, f, indices| multiply_terms(f, indices));
}

/// Divides the terms by `first`, `first + 1`, …, which have inverses.
pub(crate) fn over_index<M: Residue>(f: &mut [M], first: usize) {
    #[cfg(not(lean_kernels))]
    if first == 1 && f.len() < FEW && M::modulus() > 1 {
        // modulus = q i + r gives 1 / i = -q / r.
        let (modulus, mut inverses) = (M::modulus(), [M::raw(1); FEW]);
        for (i, x) in (1..).zip(f).skip(1) {
            inverses[i as usize] = -M::raw(modulus / i) * inverses[(modulus % i) as usize];
            *x *= inverses[i as usize];
        }
        return;
    }
    with_indices(f, first, |_, f, indices| divide_terms(f, indices));
}

/// Subtracts `x g'` from `f`, which is no longer than `g`.
pub(crate) fn subtract_slope<M: Residue>(f: &mut [M], g: &[M]) {
    with_indices(f, 0, |start, f, indices| {
        multiply_terms(indices, &g[start..]);
        add_multiple(f, indices, -M::new(1));
    });
}

#[inline]
pub(crate) fn require_inverses_below(end: usize, modulus: u32) {
    assert!(
        invertible_below(end, modulus),
        "some of 1..{end} has no inverse modulo {modulus}"
    );
}

/// Whether all of `1..end` have inverses.
#[inline]
pub(crate) fn invertible_below(end: usize, modulus: u32) -> bool {
    (end <= modulus as usize || modulus == 1)
        && (2..end as u32)
            .take_while(|d| d * d <= modulus)
            .all(|d| !modulus.is_multiple_of(d))
}

/// Works in pieces that stay in the cache, because fresh memory costs more than the arithmetic.
fn with_indices<M: Residue>(f: &mut [M], first: usize, apply: impl Fn(usize, &mut [M], &mut [M])) {
    const PIECE: usize = 4096;
    for (piece, start) in f.chunks_mut(PIECE).zip((first..).step_by(PIECE)) {
        let indices = start..start + piece.len();
        let mut indices: Vec<_> = if indices.end <= M::modulus() as usize {
            indices.map(|i| M::raw(i as u32)).collect()
        } else {
            indices.map(M::new).collect()
        };
        apply(start, piece, &mut indices);
    }
}
