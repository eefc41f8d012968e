use crate::induced::sort_suffixes;
use huge_pages::{with_huge_capacity, zeroed_words};

/// The suffix array: the starts of the suffixes of a string in sorted order.
///
/// The string is a `&str` or bytes, fewer than 2^30; a longer one panics.
///
/// Complexity: O(n).
///
/// ```
/// assert_eq!(strings::suffix_array("banana"), [5, 3, 1, 0, 4, 2]);
/// ```
#[doc(alias("sa", "sa-is", "sort suffixes", "ac_library::suffix_array"))]
pub fn suffix_array(s: impl AsRef<[u8]>) -> Vec<usize> {
    sorted_suffixes(s.as_ref(), 256)
}

/// The suffix array of a slice of any ordered letters, fewer than 2^30; a longer one panics.
///
/// Complexity: O(n log n).
#[doc(alias("suffix array of integers", "ac_library::suffix_array_arbitrary"))]
pub fn suffix_array_arbitrary<T: Ord>(s: &[T]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..s.len());
    order.sort_unstable_by_key(|&i| &s[i]);
    let (mut ranks, mut rank) = (vec![0u32; s.len()], 0);
    for pair in order.windows(2) {
        rank += u32::from(s[pair[0]] != s[pair[1]]);
        ranks[pair[1]] = rank;
    }
    sorted_suffixes(&ranks, rank as usize + 1)
}

/// The suffix array of a slice of fewer than 2^30 numbers in `0..=upper`.
///
/// Complexity: O(n + upper).
///
/// # Panics
///
/// If a number is out of range, or there are too many.
#[doc(alias("ac_library::suffix_array_manual"))]
#[inline]
#[track_caller]
pub fn suffix_array_manual(s: &[i32], upper: i32) -> Vec<usize> {
    let letters = Vec::from_iter(s.iter().map(|&letter| {
        assert!(
            (0..=upper).contains(&letter),
            "{letter} is not in 0..={upper}"
        );
        letter as u32
    }));
    sorted_suffixes(&letters, upper.max(0) as usize + 1)
}

/// The longest common prefixes of neighbours in a suffix array: entry `i` is for `sa[i]` and `sa[i + 1]`.
///
/// `sa` must be the suffix array of `s`. An empty string has no entries.
///
/// Complexity: O(n).
///
/// # Panics
///
/// If the lengths differ.
///
/// ```
/// assert_eq!(strings::lcp_array("banana", &[5, 3, 1, 0, 4, 2]), [1, 3, 0, 0, 2]);
/// ```
#[doc(alias(
    "lcp",
    "kasai",
    "height array",
    "longest common prefixes",
    "ac_library::lcp_array"
))]
pub fn lcp_array(s: impl AsRef<[u8]>, sa: &[usize]) -> Vec<usize> {
    let s = s.as_ref();
    neighbours_share(s.len(), sa, |a, b, known| common_bytes(s, a, b, known))
}

/// Like [`lcp_array`], for a slice of any letters.
///
/// Complexity: O(n).
#[doc(alias("ac_library::lcp_array_arbitrary"))]
pub fn lcp_array_arbitrary<T: Eq>(s: &[T], sa: &[usize]) -> Vec<usize> {
    neighbours_share(s.len(), sa, |a, b, known| common_letters(s, a, b, known))
}

/// Sets `entries` to each suffix's common prefix with the one before it in `sorted`, by position.
/// `extend(a, b, known)` is the common prefix of two suffixes that share at least `known` letters.
pub(crate) fn share_with_previous(
    entries: &mut [u32],
    sorted: impl Iterator<Item = usize>,
    extend: impl Fn(usize, usize, usize) -> usize,
) {
    // First the suffixes before; the empty one comes first of all.
    let mut last = entries.len();
    for suffix in sorted {
        entries[suffix] = std::mem::replace(&mut last, suffix) as u32;
    }
    // Going by position, the shared length drops by at most one a step.
    let mut shared = 0usize;
    for (suffix, entry) in entries.iter_mut().enumerate() {
        shared = extend(suffix, *entry as usize, shared.saturating_sub(1));
        *entry = shared as u32;
    }
}

pub(crate) fn common_letters<T: Eq>(s: &[T], a: usize, b: usize, known: usize) -> usize {
    let rest = |start: usize| s.get(start + known..).unwrap_or_default();
    known
        + rest(a)
            .iter()
            .zip(rest(b))
            .take_while(|(a, b)| a == b)
            .count()
}

/// Like `common_letters`, eight at a time.
#[inline]
pub(crate) fn common_bytes(s: &[u8], a: usize, b: usize, known: usize) -> usize {
    let difference = |offset: usize| {
        let word =
            |start: usize| Some(u64::from_le_bytes(*s.get(start + offset..)?.first_chunk()?));
        Some(word(a)? ^ word(b)?)
    };
    // Short matches ignore what is known, so that they need not wait for each other.
    if let Some(bits @ 1..) = difference(0) {
        return bits.trailing_zeros() as usize / 8;
    }
    let mut shared = known;
    while let Some(bits) = difference(shared) {
        if bits != 0 {
            return shared + bits.trailing_zeros() as usize / 8;
        }
        shared += 8;
    }
    common_letters(s, a, b, shared)
}

fn neighbours_share(
    len: usize,
    sa: &[usize],
    extend: impl Fn(usize, usize, usize) -> usize,
) -> Vec<usize> {
    assert_eq!(
        len,
        sa.len(),
        "the string and its suffix array differ in length"
    );
    let (mut shared, mut lcp) = (zeroed_words(len), with_huge_capacity(len));
    share_with_previous(&mut shared, sa.iter().copied(), extend);
    lcp.extend(sa.iter().skip(1).map(|&suffix| shared[suffix] as usize));
    lcp
}

/// The suffix array. Its own memory is all the room that the sorting needs.
fn sorted_suffixes<T: Copy + Ord + Into<u32>>(s: &[T], alphabet: usize) -> Vec<usize> {
    let len = s.len() * 8 / size_of::<usize>();
    let mut sorted: Vec<usize> = with_huge_capacity(len);
    sorted.resize(len, 0);
    let start = sorted.as_mut_ptr();
    // SAFETY: `sorted` is aligned and holds two words a letter. The slice is done with before they
    // are widened, from the back, so that none is overwritten unread.
    unsafe {
        sort_suffixes(
            s,
            alphabet,
            std::slice::from_raw_parts_mut(start.cast(), 2 * s.len()),
        );
        for i in (0..s.len()).rev() {
            *start.add(i) = *start.cast::<u32>().add(i) as usize;
        }
    }
    sorted.truncate(s.len());
    sorted
}
