//! Convolution modulo any number: the choice of a method by the lengths.

use crate::scalar::{by_scalars, suits_scalars};
#[cfg(not(lean_kernels))]
use crate::{
    blocks::by_blocks,
    direct::{MAX_TAPS, by_taps},
    halves::by_halves,
    ntt::has_roots,
};
use simd::{Residue, as_words, combine, from_words};

/// A longer product is split. Unit tests do so early.
#[cfg(test)]
const LONGEST: usize = 256;
#[cfg(all(not(test), lean_kernels))]
use crate::basis::MAX_STAND_IN_LEN as LONGEST;
#[cfg(not(any(test, lean_kernels)))]
use crate::ntt::MAX_LEN as LONGEST;

/// The product of two polynomials, modulo any number. `ac_library::convolution` gives garbage for a
/// modulus that lacks roots of unity, such as 10^9 + 7.
///
/// `c[k]` is the sum of `a[i] * b[j]` over `i + j = k`. The result has `a.len() + b.len() - 1`
/// terms, or none if a factor is empty. Any length works, and any static or dynamic modulus. One that
/// lacks roots of unity, such as 1,000,000,007, takes about three times as long as 998,244,353.
///
/// Complexity: O((n + m) log(min(n, m))).
///
/// # Panics
///
/// If the modulus is above 2^31.
///
/// ```
/// use ac_library::ModInt1000000007 as Mint;
///
/// let c = convolution::convolution(&[1, 2].map(Mint::new), &[3, -4].map(Mint::new));
/// assert_eq!(c, [3, 2, -8].map(Mint::new));
/// ```
#[doc(alias(
    "FFT",
    "NTT",
    "fast Fourier transform",
    "number theoretic transform",
    "polynomial multiplication",
    "convolve",
    "arbitrary modulus convolution",
    "convolution mod 1e9+7",
    "ac_library::convolution"
))]
#[inline]
pub fn convolution<M: Residue>(a: &[M], b: &[M]) -> Vec<M> {
    check_modulus(M::modulus());
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    if suits_scalars(long, short) {
        return by_scalars(long, short);
    }
    from_words(product(as_words(a), as_words(b), M::modulus()))
}

/// The product of two polynomials of plain numbers, modulo `modulus`.
///
/// It is [`convolution`] without modints.
///
/// Complexity: O((n + m) log(min(n, m))).
///
/// # Panics
///
/// If `modulus` is not from 1 to 2^31, or a term is not below it.
///
/// ```
/// assert_eq!(convolution::convolution_mod(&[1, 2], &[3, 4], 10), [3, 0, 8]);
/// ```
#[doc(alias(
    "FFT",
    "NTT",
    "convolution_raw",
    "polynomial multiplication",
    "ac_library::convolution::convolution_raw"
))]
pub fn convolution_mod(a: &[u32], b: &[u32], modulus: u32) -> Vec<u32> {
    check_modulus(modulus);
    if let Some(largest) = a.iter().chain(b).max() {
        assert!(
            *largest < modulus,
            "{largest} is not below the modulus {modulus}"
        );
    }
    product(a, b, modulus)
}

#[inline]
fn check_modulus(modulus: u32) {
    assert!(
        (1..=1 << 31).contains(&modulus),
        "modulus {} is not from 1 to 2^31",
        { modulus }
    );
}

pub(crate) fn product(a: &[u32], b: &[u32], modulus: u32) -> Vec<u32> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    if short.is_empty() {
        return Vec::new();
    }
    let total = long.len() + short.len() - 1;
    let len = total.next_power_of_two();
    #[cfg(not(lean_kernels))]
    let block = (4 * short.len()).next_power_of_two().max(1024).min(len);
    #[cfg(not(lean_kernels))]
    if short.len() <= 16 || short.len() <= MAX_TAPS && (total <= 48 || !has_roots(modulus, block)) {
        return by_taps(long, short, modulus);
    }
    #[cfg(lean_kernels)]
    if short.len() <= 40 {
        let mut result = vec![0; total];
        for (i, &term) in short.iter().enumerate() {
            combine(&mut result[i..][..long.len()], 1, long, term, modulus);
        }
        return result;
    }
    if len > LONGEST {
        let (low, high) = long.split_at(long.len() / 2);
        let [mut result, high] = [low, high].map(|half| product(half, short, modulus));
        result.resize(total, 0);
        combine(&mut result[low.len()..], 1, &high, 1, modulus);
        return result;
    }
    #[cfg(lean_kernels)]
    {
        let mut result = crate::deferred::cyclic(long, short, len, modulus);
        result.truncate(total);
        result
    }
    #[cfg(not(lean_kernels))]
    if block < len / 2 {
        by_blocks(long, short, block, modulus)
    } else if total > len / 2 + len / 8 || len < 256 {
        by_halves(long, short, len, modulus)
    } else {
        // The few terms past a power of two wrap around, and a small product tells what they are.
        let excess = total - len / 2;
        let last = |words: &[u32]| words.len().saturating_sub(excess)..;
        let tail = product(&long[last(long)], &short[last(short)], modulus);
        let tail = &tail[last(&tail)];
        let mut result = by_halves(long, short, len / 2, modulus);
        combine(&mut result[..excess], 1, tail, modulus - 1, modulus);
        result[len / 2..].copy_from_slice(tail);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use generators::Rng;

    #[test]
    fn lengths_past_the_longest_transform_are_split() {
        let mut rng = Rng::new(1);
        for modulus in [998_244_353, 1_000_000_007] {
            for (n, m) in [(129, 129), (700, 555), (2000, 60)] {
                let (a, b) = (rng.array(n, 0..modulus), rng.array(m, 0..modulus));
                let mut expected = vec![0; n + m - 1];
                for (i, &term) in b.iter().enumerate() {
                    combine(&mut expected[i..][..n], 1, &a, term, modulus);
                }
                assert_eq!(product(&a, &b, modulus), expected);
            }
        }
    }
}
