use sequences::half_open;
use std::ops::{Range, RangeBounds};

/// All palindromic substrings, by Manacher's algorithm.
///
/// Complexity: O(n), and O(1) a query.
///
/// ```
/// let palindromes = strings::Palindromes::new(b"abaa");
/// assert_eq!(palindromes.lengths(), [1, 0, 3, 0, 1, 2, 1]);
/// assert!(palindromes.is_palindrome(2..));
/// assert_eq!((palindromes.longest(), palindromes.count()), (0..3, 6));
/// ```
#[doc(alias(
    "manacher",
    "longest palindromic substring",
    "palindromic substrings",
    "palindrome radius"
))]
#[derive(Clone, Debug)]
pub struct Palindromes {
    lengths: Vec<usize>,
}

/// The positions of the palindrome of `len` items around `center`.
#[inline]
fn span(center: usize, len: usize) -> Range<usize> {
    (center + 1 - len) / 2..(center + 1 + len) / 2
}

impl Palindromes {
    /// The palindromes of `s`.
    ///
    /// Complexity: O(n).
    pub fn new<T: Eq>(s: &[T]) -> Self {
        let centers = (2 * s.len()).saturating_sub(1);
        let mut lengths = huge_pages::with_huge_capacity(centers);
        lengths.resize(centers, 0);
        // `start..end` is a palindrome around `center`, which is `start + end - 1`.
        let (mut center, mut start, mut end) = (0, 0, 1);
        while center < centers {
            while start > 0 && end < s.len() && s[start - 1] == s[end] {
                (start, end) = (start - 1, end + 1);
            }
            lengths[center] = end - start;
            // The next centres mirror the last ones, until one may reach past `end`.
            let mut mirror = center;
            (center, start) = (center + 1, start + 1);
            while start < end && center < centers && lengths[mirror - 1] != end - start {
                lengths[center] = lengths[mirror - 1].min(end - start);
                (center, start, mirror) = (center + 1, start + 1, mirror - 1);
            }
            if start > end {
                (start, end) = (end, end + 1);
            }
        }
        Self { lengths }
    }

    /// The length of the longest palindrome around each of the 2n − 1 centres: `2i` is item `i`,
    /// and `2i + 1` the gap after it.
    ///
    /// Complexity: O(1).
    pub fn lengths(&self) -> &[usize] {
        &self.lengths
    }

    /// Whether `s[range]` is a palindrome. An empty one is.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[inline]
    #[track_caller]
    pub fn is_palindrome(&self, range: impl RangeBounds<usize>) -> bool {
        let range = half_open(range, self.lengths.len().div_ceil(2));
        range.is_empty() || self.lengths[range.start + range.end - 1] >= range.len()
    }

    /// The leftmost of the longest palindromic substrings.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn longest(&self) -> Range<usize> {
        let centers = self.lengths.iter().enumerate().rev();
        let longest = centers.max_by_key(|&(_, len)| len);
        longest.map_or(0..0, |(center, &len)| span(center, len))
    }

    /// The number of non-empty ranges that are palindromes.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn count(&self) -> u64 {
        self.lengths.iter().map(|len| len.div_ceil(2) as u64).sum()
    }
}
