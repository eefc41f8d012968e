use crate::factorize::factorize;
use crate::factors::Factors;
use integers::Integer;
use std::ops::Range;

/// All divisors of `n ≥ 1` in ascending order.
///
/// Complexity: O(n^(1/4) + d log d) expected, for d divisors.
///
/// # Panics
///
/// If `n` is 0.
///
/// ```
/// assert_eq!(number_theory::divisors(12), [1, 2, 3, 4, 6, 12]);
/// ```
#[doc(alias("all divisors", "enumerate divisors", "factors of a number"))]
#[track_caller]
#[inline]
pub fn divisors(n: u64) -> Vec<u64> {
    // Trying every candidate, without a branch, is cheaper here than factoring and sorting.
    if (1..64).contains(&n) {
        let (mut found, mut count) = ([0; 16], 0);
        for candidate in 1..n as u8 / 2 + 1 {
            found[count] = candidate.into();
            count += usize::from((n as u8).is_multiple_of(candidate));
        }
        found[count] = n;
        return found[..=count].to_vec();
    }
    divisors_from(factorize(n))
}

pub(crate) fn divisors_from<T: Integer>(factors: Factors<T>) -> Vec<T> {
    let count: u32 = factors.iter().map(|pair| pair.1 + 1).product();
    let mut divisors = Vec::with_capacity(count as usize);
    divisors.push(T::wrapping_from(1));
    for (prime, exponent) in factors {
        for index in 0..divisors.len() * exponent as usize {
            divisors.push(divisors[index] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// Euler's totient function φ (phi): how many of `1..=n` are coprime to `n ≥ 1`.
///
/// Complexity: O(n^(1/4)) expected.
///
/// # Panics
///
/// If `n` is 0.
#[doc(alias("phi", "euler phi", "euler function"))]
#[track_caller]
#[inline]
pub fn totient(n: u64) -> u64 {
    factorize(n).fold(n, |count, (prime, _)| count - count / prime)
}

/// The Möbius function μ (mu) of `n ≥ 1`: 0 if a square divides `n`, else (−1)^(number of primes).
///
/// Complexity: O(n^(1/4)) expected.
///
/// # Panics
///
/// If `n` is 0.
#[doc(alias("mu", "moebius", "möbius function"))]
#[track_caller]
#[inline]
pub fn mobius(n: u64) -> i64 {
    let factors = factorize(n);
    factors.map(|(_, power)| -i64::from(power == 1)).product()
}

/// Splits `1..=n` into the blocks of `i` on which the floor quotient `n / i` is constant.
///
/// It yields `(n / i, block)` in ascending order of `i`.
///
/// Complexity: O(1) for each of the O(√n) blocks.
///
/// # Panics
///
/// If `n` is `u64::MAX`.
///
/// ```
/// let blocks: Vec<_> = number_theory::quotient_ranges(5).collect();
/// assert_eq!(blocks, [(5, 1..2), (2, 2..3), (1, 3..6)]);
/// ```
#[doc(alias(
    "floor division blocks",
    "harmonic lemma",
    "enumerate quotients",
    "divisor blocks"
))]
#[track_caller]
#[inline]
pub fn quotient_ranges(
    n: u64,
) -> impl DoubleEndedIterator<Item = (u64, Range<u64>)> + ExactSizeIterator {
    assert!(n < u64::MAX, "the last range of {n} would overflow");
    // Each quotient above the root has one `i`, and all the others occur.
    let root = n.isqrt();
    let count = root + n / (root + 1);
    (0..count as usize).map(
        move |index| match (index as u64 + 1, count - index as u64) {
            (i, quotient) if quotient > root => (n / i, i..i + 1),
            (_, quotient) => (quotient, n / (quotient + 1) + 1..n / quotient + 1),
        },
    )
}

/// `a / b` for numbers up to 10^15, and much faster than 64-bit division on older processors.
#[inline]
pub(crate) fn quotient(a: usize, b: usize) -> usize {
    // Adding this rounds to the nearest integer and leaves it in the low bits, which beats a cast.
    const SHIFT: f64 = (3u64 << 51) as f64;
    let centered = (a as i64 as f64 + 0.5) / b as i64 as f64 - 0.5;
    ((centered + SHIFT).to_bits() - SHIFT.to_bits()) as usize
}
