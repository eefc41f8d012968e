use crate::Transform;
use crate::basis::{PRIMES, primes_for};
use crate::ntt::MAX_LEN;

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
    let len = (4 * m).max(1024).min(n).next_power_of_two().min(MAX_LEN);
    let (step, mut words) = (len + 1 - m, huge_pages::zeroed_words(len));
    #[cfg(not(lean_kernels))]
    if by_comparing(text, pattern, wildcard, &mut words, &mut matches) {
        return matches;
    }
    let [(text_low, text_high), (pattern_low, pattern_high)] = [text, pattern].map(|bytes| {
        let or = |neutral| move |&x: &u8| if x == wildcard { neutral } else { x };
        let least = bytes.iter().map(or(255)).fold(255, u8::min);
        (least, bytes.iter().map(or(0)).fold(0, u8::max))
    });
    let (may_be_above, may_be_below) = (text_high > pattern_low, text_low < pattern_high);
    if !may_be_above && !may_be_below {
        return matches;
    }
    let (low, high) = (text_low.min(pattern_low), text_high.max(pattern_high));
    let [mut sum, mut work] = <[Transform; 2]>::default();
    let mut filters = <[Transform; 3]>::default();
    // A match is where the sum of (a - b)² over the pairs without a wildcard is 0.
    for &prime in &PRIMES[..primes_for(u128::from(high - low).pow(2) * m as u128)] {
        let (low, high) = (u32::from(low), u32::from(high));
        let (above_low, below_high) = ([low.wrapping_neg(), 1, 0], [high, u32::MAX, 0]);
        let (one, square) = ([1, 0, 0], [0, 0, 1]);
        // With two letters, a pair differs if one is above the low one and the other below the high one.
        let products: &[_] = if high == low + 1 {
            &[[above_low, below_high], [below_high, above_low]]
                [usize::from(!may_be_above)..1 + usize::from(may_be_below)]
        } else {
            &[
                [one, square],
                [[0, 1, 0], [prime, u32::MAX - 1, 0]],
                [square, one],
            ]
        };
        for (matches, start) in matches.chunks_mut(step).zip((0..).step_by(step)) {
            for (i, &[of_text, of_pattern]) in products.iter().enumerate() {
                // Filters that are used once share their memory.
                let filter = &mut filters[if len >= n { 0 } else { i }];
                if start == 0 {
                    let terms = quadratic(pattern, wildcard, of_pattern, &mut words);
                    terms.reverse();
                    filter.load(terms, len, prime);
                }
                let product = if i == 0 { &mut sum } else { &mut work };
                let terms = quadratic(&text[start..], wildcard, of_text, &mut words);
                product.load(terms, len, prime);
                product.multiply(filter);
                if i > 0 {
                    sum.add(&work);
                }
            }
            sum.unload(m - 1, &mut words[..matches.len()]);
            for (found, &distance) in matches.iter_mut().zip(&words) {
                *found &= distance == 0;
            }
        }
    }
    matches
}

/// Compares many starts at once until all have failed, which is soon for most texts. It gives up,
/// leaving the other starts as they were, when transforms would be faster. `letters` is room for
/// a word for each byte of the pattern.
#[cfg(not(lean_kernels))]
#[inline]
fn by_comparing(
    text: &[u8],
    pattern: &[u8],
    wildcard: u8,
    letters: &mut [u32],
    matches: &mut [bool],
) -> bool {
    const STARTS: usize = 64;
    /// The rounds that a group of starts may take on average.
    const ALLOWANCE: usize = 128;
    let Some(last) = matches.len().checked_sub(STARTS) else {
        return false;
    };
    let mut count = 0;
    for (i, &byte) in pattern.iter().enumerate() {
        letters[count] = i as u32;
        count += usize::from(byte != wildcard);
    }
    // A round takes a letter from each eighth of the pattern, to get past runs of wildcards in the text.
    let rounds = count.div_ceil(8);
    let mut budget = rounds;
    simd::accelerated(
        #[inline(always)]
        || {
            for start in (0..matches.len()).step_by(STARTS).map(|i| i.min(last)) {
                let mut alive = [1_u8; STARTS];
                budget += ALLOWANCE;
                for round in 0..rounds {
                    for eighth in 0..8 {
                        let i = letters[(eighth * rounds + round).min(count - 1)] as usize;
                        let (letter, window) = (pattern[i], &text[start + i..]);
                        for (alive, &x) in alive.iter_mut().zip(&window[..STARTS]) {
                            *alive &= u8::from((x == letter) | (x == wildcard));
                        }
                    }
                    let Some(left) = budget.checked_sub(1) else {
                        return false;
                    };
                    budget = left;
                    if alive == [0; STARTS] {
                        break;
                    }
                }
                matches[start..][..STARTS].copy_from_slice(&alive.map(|alive| alive == 1));
            }
            true
        },
    )
}

/// `a + b x + c x²`, wrapping, for as many bytes `x` as fit `words`, or 0 for a wildcard.
#[inline]
fn quadratic<'a>(
    bytes: &[u8],
    wildcard: u8,
    [a, b, c]: [u32; 3],
    words: &'a mut [u32],
) -> &'a mut [u32] {
    simd::accelerated(
        #[inline(always)]
        || {
            for (word, &byte) in words.iter_mut().zip(bytes) {
                let x = u32::from(byte);
                let value = (b + c * x).wrapping_mul(x).wrapping_add(a);
                *word = if byte == wildcard { 0 } else { value };
            }
        },
    );
    let len = bytes.len().min(words.len());
    &mut words[..len]
}
