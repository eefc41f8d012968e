use crate::{Group, half_open};
use hashing::{FastMap, Numbering};
use std::hash::Hash;
use std::ops::RangeBounds;

/// The positions of each value in a fixed array, and how often a value occurs in a range.
///
/// Complexity: O(n) expected, and O(log n) a query.
///
/// ```
/// let letters = sequences::Occurrences::new(b"abaca");
/// assert_eq!(letters.count(1.., &b'a'), 2);
/// assert!(letters.positions(..4, &b'a').eq([0, 2]));
/// ```
#[doc(alias(
    "range frequency",
    "positions by value",
    "next occurrence",
    "count of a value in a range"
))]
#[derive(Clone)]
pub struct Occurrences<T> {
    numbers: Numbering<T>,
    /// The positions, grouped by value, and where each group starts.
    pub(crate) grouped: Vec<u32>,
    pub(crate) starts: Vec<u32>,
}

impl<T: Clone + Eq + Hash> Occurrences<T> {
    /// The index of `values`.
    ///
    /// Complexity: O(n) expected.
    ///
    /// # Panics
    ///
    /// If there are 2^32 values or more.
    #[track_caller]
    pub fn new(values: &[T]) -> Self {
        let len = values.len();
        assert!(len <= u32::MAX as usize, "{len} values are too many");
        let mut numbers = Numbering::default();
        let kinds = Vec::from_iter(
            values
                .iter()
                .map(|value| numbers.number_by_ref(value) as u32),
        );
        let mut starts = vec![0; numbers.key_count() + 1];
        kinds.iter().for_each(|&kind| starts[kind as usize] += 1);
        (1..starts.len()).for_each(|kind| starts[kind] += starts[kind - 1]);
        let mut grouped = vec![0; len];
        for (position, &kind) in kinds.iter().enumerate().rev() {
            starts[kind as usize] -= 1;
            grouped[starts[kind as usize] as usize] = position as u32;
        }
        Self {
            numbers,
            grouped,
            starts,
        }
    }

    /// The positions of `range` that hold `value`, in ascending order.
    ///
    /// Complexity: O(log n), and O(1) a position.
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[track_caller]
    pub fn positions<R: RangeBounds<usize>>(
        &self,
        range: R,
        value: &T,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + use<'_, T, R> {
        let range = half_open(range, self.grouped.len());
        let all = self.numbers.number_of(value).map_or(&[][..], |kind| {
            &self.grouped[self.starts[kind] as usize..self.starts[kind + 1] as usize]
        });
        let before = |end| all.partition_point(|&position| (position as usize) < end);
        all[before(range.start)..before(range.end)]
            .iter()
            .map(|&position| position as usize)
    }

    /// How many positions of `range` hold `value`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[track_caller]
    pub fn count(&self, range: impl RangeBounds<usize>, value: &T) -> usize {
        self.positions(range, value).len()
    }
}

/// The number of distinct subsequences, the empty one included.
///
/// It can reach 2^n, so count in a modint unless n is small.
///
/// Complexity: O(n) expected.
///
/// ```
/// assert_eq!(sequences::distinct_subsequences::<_, u64>(b"aba"), 7);
/// ```
#[doc(alias(
    "number of subsequences",
    "count distinct subsequences",
    "subsequence dp"
))]
pub fn distinct_subsequences<T: Clone + Eq + Hash, Count: Group + From<u8>>(values: &[T]) -> Count {
    let mut ending_in = FastMap::new();
    values.iter().fold(1.into(), |all, value| {
        all - ending_in.insert(value.clone(), all).unwrap_or_default() + all
    })
}
