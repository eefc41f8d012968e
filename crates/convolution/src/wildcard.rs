use crate::Transform;
use crate::basis::{PRIMES, primes_for};
use crate::ntt::MAX_LEN;
use std::array::from_fn;

/// String matching with wildcards: for each start in `text`, whether `pattern` matches there.
///
/// The byte `wildcard`, in either string, matches any one byte. The answer is exact, and has
/// `text.len() - pattern.len() + 1` entries, or none if the pattern is longer.
///
/// Complexity: O(n log m).
///
/// # Panics
///
/// If the pattern is longer than 2^25 bytes, and no longer than the text.
///
/// ```
/// assert_eq!(convolution::wildcard_matches(b"ab?b", b"a?", b'?'), [true, false, true]);
/// ```
#[doc(alias(
    "wildcard pattern matching",
    "matching with jokers",
    "fft string matching"
))]
#[inline]
pub fn wildcard_matches(text: &[u8], pattern: &[u8], wildcard: u8) -> Vec<bool> {
    let (n, m) = (text.len(), pattern.len());
    let mut matches = vec![true; (n + 1).saturating_sub(m)];
    if m.min(matches.len()) <= 16 {
        let fit = |(&x, &y): (&u8, &u8)| x == y || x == wildcard || y == wildcard;
        for (start, found) in matches.iter_mut().enumerate() {
            *found = text[start..].iter().zip(pattern).all(fit);
        }
        return matches;
    }
    assert!(m <= MAX_LEN / 2, "a pattern of {m} bytes is above 2^25");
    let letters = text.iter().chain(pattern).filter(|&&byte| byte != wildcard);
    let (low, high) = letters.fold((255, 0), |(low, high), &byte| {
        (byte.min(low), byte.max(high))
    });
    let len = (4 * m).max(1024).min(n).next_power_of_two().min(MAX_LEN);
    let ([mut sum, mut work], mut words) = (<[Transform; 2]>::default(), Vec::new());
    let mut filters = <[Transform; 3]>::default();
    // A match is where the sum of (a - b)² over the pairs without a wildcard is 0.
    for &prime in &PRIMES[..primes_for(u128::from(high.saturating_sub(low)).pow(2) * m as u128)] {
        let powers = |exponent: usize, factor: u64| -> [u32; 256] {
            let power = |byte: usize| (byte as u64).pow(exponent as u32) * factor % prime as u64;
            from_fn(|byte| power(byte) as u32 * u32::from(byte != wildcard.into()))
        };
        for (i, filter) in filters.iter_mut().enumerate() {
            let values = powers(2 - i, if i == 1 { prime as u64 - 2 } else { 1 });
            words.clear();
            words.extend(pattern.iter().rev().map(|&byte| values[usize::from(byte)]));
            filter.load(&words, len, prime);
        }
        let (values, step) = ([0, 1, 2].map(|exponent| powers(exponent, 1)), len + 1 - m);
        for (matches, start) in matches.chunks_mut(step).zip((0..).step_by(step)) {
            for (i, filter) in filters.iter().enumerate() {
                let block = &text[start..n.min(start + len)];
                words.clear();
                words.extend(block.iter().map(|&byte| values[i][usize::from(byte)]));
                let product = if i == 0 { &mut sum } else { &mut work };
                product.load(&words, len, prime);
                product.multiply(filter);
                if i > 0 {
                    sum.add(&work);
                }
            }
            sum.unload(m - 1, &mut words[..matches.len()]);
            matches
                .iter_mut()
                .zip(&words)
                .for_each(|(found, &distance)| *found &= distance == 0);
        }
    }
    matches
}
