/// The Z function: the longest common prefix of a string and each of its suffixes.
///
/// The string is a `&str` or bytes, and positions count bytes.
///
/// Complexity: O(n).
///
/// ```
/// assert_eq!(strings::z_algorithm("abaab"), [5, 0, 1, 2, 0]);
/// ```
#[doc(alias(
    "z function",
    "z array",
    "z algorithm",
    "extended kmp",
    "ac_library::z_algorithm"
))]
pub fn z_algorithm(s: impl AsRef<[u8]>) -> Vec<usize> {
    z_algorithm_arbitrary(s.as_ref())
}

/// Like [`z_algorithm`], for a slice of any letters.
///
/// Complexity: O(n).
#[doc(alias("ac_library::z_algorithm_arbitrary"))]
pub fn z_algorithm_arbitrary<T: Eq>(s: &[T]) -> Vec<usize> {
    let mut z = huge_pages::with_huge_capacity(s.len() + 1);
    match_lengths(s, None, s, s.len(), &mut z);
    z[0] = s.len();
    z.pop();
    z
}

/// Sets `lengths[i]` to the common prefix of `pattern` and `text[i..]` for `i < count`, and a last 0.
/// `z` is this for the pattern in itself; without it, that is computed, apart from `lengths[0]`.
#[inline]
pub(crate) fn match_lengths<T: Eq>(
    pattern: &[T],
    z: Option<&[usize]>,
    text: &[T],
    count: usize,
    lengths: &mut Vec<usize>,
) {
    lengths.clear();
    lengths.resize(count + 1, 0);
    let (lengths, mut start, mut end) = (&mut lengths[..count], 0, 0);
    for i in usize::from(z.is_none())..count {
        let mut len = 0;
        // To compare a few letters again costs less than a mispredicted branch.
        if i + 3 < end {
            len = z.unwrap_or(lengths)[i - start];
            if i + len < end {
                lengths[i] = len;
                continue;
            }
            len = end - i;
        }
        let limit = pattern.len().min(text.len() - i);
        while len < limit && text[i + len] == pattern[len] {
            len += 1;
        }
        (start, end, lengths[i]) = (i, i + len, len);
    }
}
