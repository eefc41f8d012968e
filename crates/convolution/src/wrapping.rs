//! Convolution modulo 2^64.

use crate::modular::product;
use simd::combine;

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
    let primes = &PRIMES[..5 + usize::from(a.len().min(b.len()) > 1 << 20)];
    let halves =
        [a, b].map(|f| [0, 32].map(|shift| Vec::from_iter(f.iter().map(|x| (x >> shift) as u32))));
    // Garner's method: the digits of each exact term, in the mixed radix of the primes.
    let mut digits: Vec<Vec<u32>> = Vec::new();
    for &prime in primes {
        let [a, b] = halves.each_ref().map(|[low, high]| {
            let mut reduced = low.clone();
            combine(&mut reduced, 1, high, prime.wrapping_neg(), prime);
            reduced
        });
        let mut row = product(&a, &b, prime);
        for (digit, &radix) in digits.iter().zip(primes) {
            let inverse = ac_library::inv_mod(radix.into(), prime.into()) as u32;
            combine(&mut row, inverse, digit, prime - inverse, prime);
        }
        digits.push(row);
    }
    let mut result = vec![0_u64; digits[0].len()];
    for (row, &radix) in digits.iter().zip(primes).rev() {
        for (term, &digit) in result.iter_mut().zip(row) {
            *term = term.wrapping_mul(radix.into()).wrapping_add(digit.into());
        }
    }
    result
}
