//! Convolution modulo 2^64.

use crate::modular::product;
use simd::{Factor, combine};

/// Each has roots of unity of order 2^23. The first five multiply to more than 2^148.
const PRIMES: [u32; 6] = [
    998_244_353,
    897_581_057,
    880_803_841,
    754_974_721,
    645_922_817,
    595_591_169,
];

/// The product of two polynomials modulo 2^64, as with `wrapping_mul` and `wrapping_add`.
///
/// It has `a.len() + b.len() - 1` terms, or none if a factor is empty.
///
/// Complexity: O((n + m) log(min(n, m))).
///
/// ```
/// assert_eq!(convolution::wrapping_convolution(&[1, 1 << 63], &[3, 2]), [3, 2 + (1 << 63), 0]);
/// ```
#[doc(alias("convolution mod 2^64", "convolution_u64"))]
#[inline]
pub fn wrapping_convolution(a: &[u64], b: &[u64]) -> Vec<u64> {
    if (1..=32).contains(&a.len().min(b.len())) {
        let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
        let mut result = vec![0_u64; a.len() + b.len() - 1];
        for (i, &y) in short.iter().enumerate() {
            for (sum, &x) in result[i..].iter_mut().zip(long) {
                *sum = sum.wrapping_add(x.wrapping_mul(y));
            }
        }
        return result;
    }
    let primes = &PRIMES[..5 + usize::from(a.len().min(b.len()) > 1 << 20)];
    let mut words = huge_pages::zeroed_words(a.len() + b.len());
    let (left, right) = words.split_at_mut(a.len());
    // Garner's method: the digits of each exact term, in the mixed radix of the primes.
    let mut digits: Vec<Vec<u32>> = Vec::new();
    for &prime in primes {
        reduce(left, a, prime);
        reduce(right, b, prime);
        let mut row = product(left, right, prime);
        for (digit, &radix) in digits.iter().zip(primes) {
            let inverse = ac_library::inv_mod(radix.into(), prime.into()) as u32;
            combine(&mut row, inverse, digit, prime - inverse, prime);
        }
        digits.push(row);
    }
    let mut result = huge_pages::with_huge_capacity(digits[0].len());
    result.resize(digits[0].len(), 0_u64);
    simd::accelerated(
        #[inline(always)]
        || {
            let mut weight = 1_u64;
            for (row, &radix) in digits.iter().zip(primes) {
                for (term, &digit) in result.iter_mut().zip(row) {
                    *term = term.wrapping_add(weight.wrapping_mul(digit.into()));
                }
                weight = weight.wrapping_mul(radix.into());
            }
        },
    );
    result
}

#[inline]
fn reduce(residues: &mut [u32], f: &[u64], prime: u32) {
    let [one, radix] = [1, prime.wrapping_neg() % prime].map(|factor| Factor::new(factor, prime));
    simd::accelerated(
        #[inline(always)]
        move || {
            for (residue, &x) in residues.iter_mut().zip(f) {
                let sum =
                    one.times_word(x as u32, prime) + radix.times_word((x >> 32) as u32, prime);
                *residue = simd::shrink(sum, prime);
            }
        },
    )
}
