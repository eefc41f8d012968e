//! The primes that a product is computed modulo, and the way back from them (Garner's method).

use crate::ntt;
use crate::words::{mul_mod, power};
use simd::{combine, scale};

/// Each has a root of unity of order 2^23. Their product is above 2^89.
pub(crate) const PRIMES: [u32; 3] = [998_244_353, 897_581_057, 880_803_841];

/// The longest transform that [`PRIMES`] allow.
pub(crate) const MAX_LEN: usize = 1 << 26;

/// `INVERSES[i][j]` is the inverse of `PRIMES[j]` modulo `PRIMES[i]`.
const INVERSES: [&[u32]; 3] = [&[], &[inverse(1, 0)], &[inverse(2, 0), inverse(2, 1)]];

const fn inverse(i: usize, j: usize) -> u32 {
    power(PRIMES[j], PRIMES[i] - 2, PRIMES[i])
}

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

/// The first [`PRIMES`] that hold a sum of `terms` products modulo `modulus` exactly, or `None` if
/// `modulus` has its own roots for a transform of `len` words.
pub(crate) fn stand_ins(modulus: u32, len: usize, terms: usize) -> Option<&'static [u32]> {
    let largest = (modulus as u128 - 1).pow(2) * terms as u128;
    (!ntt::supports(modulus, len)).then(|| &PRIMES[..primes_for(largest)])
}

/// Replaces the first of `rows`, which are reduced residues modulo the first [`PRIMES`], by the
/// residues modulo `modulus` of the numbers that they stand for.
pub(crate) fn recombine(rows: &mut [impl AsMut<[u32]>], modulus: u32) {
    to_digits(rows);
    let (sum, rest) = rows.split_first_mut().unwrap();
    if rest.is_empty() {
        scale(sum.as_mut(), 1, modulus);
    }
    let mut weight = 1;
    for (digit, prime) in rest.iter_mut().zip(PRIMES) {
        weight = mul_mod(weight, prime, modulus);
        combine(sum.as_mut(), 1, digit.as_mut(), weight, modulus);
    }
}
