use crate::induced::sort_suffixes;
use crate::suffix_array::{common_bytes, common_letters, share_with_previous};
use std::ops::Range;

/// The number of distinct non-empty substrings of `s`, which has fewer than 2^30 bytes.
///
/// Complexity: O(n).
///
/// ```
/// assert_eq!(strings::count_distinct_substrings(b"aba"), 5);
/// ```
#[doc(alias(
    "number of distinct substrings",
    "different substrings",
    "unique substrings"
))]
#[inline]
pub fn count_distinct_substrings(s: &[u8]) -> u64 {
    // A suffix adds the prefixes that it does not share with the one before it in sorted order.
    let room = sorted_and_shared(s, 256, |a, b, known| common_bytes(s, a, b, known));
    let shared: u64 = room[s.len()..].iter().copied().map(u64::from).sum();
    s.len() as u64 * (s.len() as u64 + 1) / 2 - shared
}

/// A longest common substring of two strings, as its range in each: `(0..0, 0..0)` if it is empty.
///
/// Together they have fewer than 2^30 - 1 bytes.
///
/// Complexity: O(n + m).
///
/// ```
/// assert_eq!(strings::longest_common_substring(b"xabcy", b"bcabc"), (1..4, 2..5));
/// ```
#[doc(alias("longest shared substring", "longest common factor"))]
#[inline]
pub fn longest_common_substring(a: &[u8], b: &[u8]) -> (Range<usize>, Range<usize>) {
    let wide = |&byte: &u8| u16::from(byte);
    let joined = Vec::from_iter(a.iter().map(wide).chain([256]).chain(b.iter().map(wide)));
    let room = sorted_and_shared(&joined, 257, |a, b, known| {
        common_letters(&joined, a, b, known)
    });
    let (sorted, shared) = room.split_at(joined.len());
    // The best pair of suffixes, one of each string, can be taken as neighbours in sorted order.
    let mut best = (0..0, 0..0);
    for pair in sorted.windows(2) {
        let (i, j) = (pair[0].min(pair[1]) as usize, pair[0].max(pair[1]) as usize);
        let len = shared[pair[1] as usize] as usize;
        if len > best.0.len() && i < a.len() && a.len() < j {
            let j = j - a.len() - 1;
            best = (i..i + len, j..j + len);
        }
    }
    best
}

/// The suffix array, followed by what each suffix shares with the one before it there, by position.
fn sorted_and_shared<T: Copy + Ord + Into<u32>>(
    s: &[T],
    alphabet: usize,
    extend: impl Fn(usize, usize, usize) -> usize,
) -> Vec<u32> {
    let mut room = huge_pages::zeroed_words(2 * s.len());
    sort_suffixes(s, alphabet, &mut room);
    let (sorted, shared) = room.split_at_mut(s.len());
    share_with_previous(shared, sorted.iter().map(|&suffix| suffix as usize), extend);
    room
}
