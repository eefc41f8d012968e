//! Convolution of integers, without a modulus.

use crate::basis::{PRIMES, primes_for, to_digits};
use crate::modular::product;
use simd::combine;

/// The exact product of two integer polynomials.
///
/// It has `a.len() + b.len() - 1` terms, or none if a factor is empty. Every term must fit `i64`.
/// Small values take fewer transforms.
///
/// Complexity: O((n + m) log(min(n, m))).
///
/// # Panics
///
/// If a term does not fit, unless it is beyond 2^88 and wraps into range (one chance in 2^25).
///
/// ```
/// assert_eq!(convolution::convolution_i64(&[1, 1 << 40], &[-3, 4]), [-3, 4 - (3 << 40), 4 << 40]);
/// ```
#[doc(alias(
    "convolution_ll",
    "FFT",
    "integer convolution",
    "big integer multiplication"
))]
#[inline]
pub fn convolution_i64(a: &[i64], b: &[i64]) -> Vec<i64> {
    exact(a, b, |term| {
        i64::try_from(term).unwrap_or_else(|_| panic!("the term {term} overflows i64"))
    })
}

/// The exact product of two integer polynomials, for results that outgrow `i64`.
///
/// Complexity: O((n + m) log(min(n, m))).
///
/// # Panics
///
/// Unless the product of the largest magnitude in `a`, the largest in `b` and the shorter length is
/// below 2^88.
#[doc(alias("FFT", "integer convolution"))]
#[inline]
pub fn convolution_i128(a: &[i64], b: &[i64]) -> Vec<i128> {
    let bound = bound(a, b);
    assert!(
        bound < 1 << 88,
        "terms may reach {bound}, which is not below 2^88"
    );
    exact(a, b, |term| term)
}

/// The exact product of two polynomials of unsigned words, term by term from the lowest.
///
/// It takes half the memory of [`convolution_i128`].
///
/// Complexity: O((n + m) log(min(n, m))).
///
/// # Panics
///
/// Unless the product of the largest word in `a`, the largest in `b` and the shorter length is below
/// 2^89.
///
/// ```
/// assert!(convolution::convolution_u32(&[1, 1 << 31], &[3, 4]).eq([3, 4 + (3 << 31), 4 << 31]));
/// ```
#[inline]
pub fn convolution_u32(a: &[u32], b: &[u32]) -> impl Iterator<Item = u128> + use<> {
    let largest = |f: &[u32]| f.iter().fold(0, |most, &x| x.max(most)) as u128;
    let bound = largest(a) * largest(b) * a.len().min(b.len()) as u128;
    assert!(
        bound >> 89 == 0,
        "terms may reach {bound}, which is not below 2^89"
    );
    let (mut words, split) = (huge_pages::zeroed_words(a.len() + b.len()), a.len());
    let rows = PRIMES[..primes_for(bound)].iter().map(|&prime| {
        for (reduced, f) in [(0..split, a), (split..words.len(), b)] {
            combine(&mut words[reduced], 0, f, 1, prime);
        }
        product(&words[..split], &words[split..], prime)
    });
    from_residues(rows.collect())
}

/// The numbers that have these residues modulo the first [`PRIMES`].
#[inline]
fn from_residues(mut rows: Vec<Vec<u32>>) -> impl Iterator<Item = u128> {
    to_digits(&mut rows);
    (0..rows[0].len()).map(move |k| {
        let digit = |i: usize| rows.get(i).map_or(0, |row| row[k] as u64);
        let high = digit(1) + PRIMES[1] as u64 * digit(2);
        digit(0) as u128 + PRIMES[0] as u128 * high as u128
    })
}

/// No term's magnitude is above this, unless it is `u128::MAX`.
fn bound(a: &[i64], b: &[i64]) -> u128 {
    let largest = |f: &[i64]| f.iter().map(|x| x.unsigned_abs()).max().unwrap_or(0) as u128;
    (largest(a) * largest(b)).saturating_mul(a.len().min(b.len()) as u128)
}

fn exact<T>(a: &[i64], b: &[i64], narrow: impl Fn(i128) -> T) -> Vec<T> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    if short.is_empty() {
        return Vec::new();
    }
    let bound = bound(a, b);
    let terms = 0..long.len() + short.len() - 1;
    if short.len() <= 16 && bound < 1 << 127 {
        let term = |k: usize| {
            let end = long.len().min(k + 1);
            let pairs = long[..end].iter().rev().zip(&short[k + 1 - end..]);
            narrow(pairs.map(|(&x, &y)| x as i128 * y as i128).sum())
        };
        return terms.map(term).collect();
    }
    let primes = &PRIMES[..primes_for(bound.saturating_mul(2))];
    let by_prime = [
        modulo::<{ PRIMES[0] }>,
        modulo::<{ PRIMES[1] }>,
        modulo::<{ PRIMES[2] }>,
    ];
    let rows = by_prime[..primes.len()].iter().map(|modulo| modulo(a, b));
    let range: i128 = primes.iter().map(|&p| p as i128).product();
    let signed = |value: i128| narrow(value - (range & ((range / 2 - value) >> 127)));
    from_residues(rows.collect())
        .map(|value| signed(value as i128))
        .collect()
}

/// The prime is a constant so that reducing the factors needs no division.
fn modulo<const PRIME: u32>(a: &[i64], b: &[i64]) -> Vec<u32> {
    let reduce = |f: &[i64]| Vec::from_iter(f.iter().map(|x| x.rem_euclid(PRIME as i64) as u32));
    product(&reduce(a), &reduce(b), PRIME)
}
