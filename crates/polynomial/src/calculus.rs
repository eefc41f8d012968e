//! Derivatives and integrals.

use crate::Coefficient;
use crate::terms::multiply_terms;

/// The derivative, one term shorter.
///
/// Complexity: O(n).
pub fn derivative<M: Coefficient>(f: &[M]) -> Vec<M> {
    let mut result = f.get(1..).unwrap_or_default().to_vec();
    times_index(&mut result, 1);
    result
}

/// The integral with constant 0, one term longer. `1..=f.len()` must have inverses.
///
/// Complexity: O(n).
pub fn integral<M: Coefficient>(f: &[M]) -> Vec<M> {
    let mut result = [&[M::zero()], f].concat();
    over_index(&mut result[1..], 1);
    result
}

/// Multiplies the terms by `first`, `first + 1`, ….
pub(crate) fn times_index<M: Coefficient>(f: &mut [M], first: usize) {
    with_indices(f, first, multiply_terms);
}

/// Divides the terms by `first`, `first + 1`, …, where `first` is positive.
pub(crate) fn over_index<M: Coefficient>(f: &mut [M], first: usize) {
    let (end, modulus) = (first + f.len(), M::modulus());
    assert!(
        invertible_below(end, modulus),
        "some of 1..{end} has no inverse modulo {modulus}"
    );
    with_indices(f, first, |f, indices| {
        multiply_terms(f, &modint::batch_inverse(indices))
    });
}

/// Whether all of `1..end` have inverses.
pub(crate) fn invertible_below(end: usize, modulus: u32) -> bool {
    end <= modulus.max(2) as usize
        && (2..(end as u32).min(modulus.isqrt() + 1)).all(|d| !modulus.is_multiple_of(d))
}

/// Works in pieces that stay in the cache, because fresh memory costs more than the arithmetic.
fn with_indices<M: Coefficient>(f: &mut [M], first: usize, apply: impl Fn(&mut [M], &[M])) {
    const PIECE: usize = 4096;
    for (piece, start) in f.chunks_mut(PIECE).zip((first..).step_by(PIECE)) {
        let indices = start..start + piece.len();
        let indices: Vec<_> = if indices.end <= M::modulus() as usize {
            indices.map(|i| M::raw(i as u32)).collect()
        } else {
            indices.map(M::new).collect()
        };
        apply(piece, &indices);
    }
}
