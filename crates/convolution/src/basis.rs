//! The primes that a product is computed modulo, and the way back from them (Garner's method).

use crate::ntt::has_roots;
use simd::{combine, scale};

/// Each has a root of unity of order 2^23. Their product is above 2^89.
pub(crate) const PRIMES: [u32; 3] = [998_244_353, 897_581_057, 880_803_841];

/// Up to this length, `8 len` products below 2^62 stay below the product of the [`PRIMES`].
pub(crate) const MAX_STAND_IN_LEN: usize = 1 << 24;

/// `INVERSES[i][j]` is the inverse of `PRIMES[j]` modulo `PRIMES[i]`.
const INVERSES: [&[u32]; 3] = [&[], &[523588941], &[440401913, 440401868]];

/// How many of [`PRIMES`] it takes to tell apart the numbers `0..=largest`; at most all.
pub(crate) fn primes_for(largest: u128) -> usize {
    let [p, q, _] = PRIMES.map(u128::from);
    1 + usize::from(largest >= p) + usize::from(largest >= p * q)
}

/// Turns reduced residues modulo the first [`PRIMES`] into the digits of `d0 + p0 (d1 + p1 d2)`.
pub(crate) fn to_digits(rows: &mut [impl AsMut<[u32]>]) {
    for i in 1..rows.len() {
        let (digits, rest) = rows.split_at_mut(i);
        for (digit, &inverse) in digits.iter_mut().zip(INVERSES[i]) {
            combine(
                rest[0].as_mut(),
                inverse,
                digit.as_mut(),
                PRIMES[i] - inverse,
                PRIMES[i],
            );
        }
    }
}

/// The primes to take a transform of `len` words modulo: `modulus` if it has the roots, else the
/// first [`PRIMES`] that hold a sum of `terms` products exactly.
pub(crate) fn transform_primes(modulus: &u32, len: usize, terms: usize) -> &[u32] {
    if has_roots(*modulus, len) {
        return std::slice::from_ref(modulus);
    }
    &PRIMES[..primes_for((*modulus as u128 - 1).pow(2) * terms as u128)]
}

/// Calls `product` with each of the [`transform_primes`], and joins the results.
pub(crate) fn by_primes(
    modulus: u32,
    len: usize,
    terms: usize,
    product: impl FnMut(&u32) -> Vec<u32>,
) -> Vec<u32> {
    let primes = transform_primes(&modulus, len, terms);
    let mut rows = Vec::from_iter(primes.iter().map(product));
    if primes != [modulus] {
        recombine(&mut rows, modulus);
    }
    rows.pop().unwrap()
}

/// Replaces the last of `rows`, which are reduced residues modulo the [`transform_primes`] of
/// `modulus`, by the residues modulo `modulus` of the numbers that they stand for.
pub(crate) fn recombine(rows: &mut [impl AsMut<[u32]>], modulus: u32) {
    to_digits(rows);
    let (sum, rest) = rows.split_last_mut().unwrap();
    if rest.is_empty() {
        scale(sum.as_mut(), 1, modulus);
    }
    for (digit, prime) in rest.iter_mut().zip(PRIMES).rev() {
        combine(sum.as_mut(), prime, digit.as_mut(), 1, modulus);
    }
}
