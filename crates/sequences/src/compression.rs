use std::fmt::Debug;
use std::ops::{Bound, Range, RangeBounds};

/// Coordinate compression of an array: each value's rank among the distinct values.
///
/// Complexity: O(n log n).
///
/// ```
/// assert_eq!(sequences::compress(&[50, -7, 50, 8]), [2, 0, 2, 1]);
/// ```
#[doc(alias(
    "coordinate compression",
    "discretization",
    "discretize",
    "ranks",
    "zaatsu",
    "sort unique"
))]
pub fn compress<T: Ord + Clone>(values: &[T]) -> Vec<usize> {
    let (mut ranks, mut rank) = (huge_pages::with_huge_capacity(values.len()), 0);
    ranks.resize(values.len(), 0);
    for pair in sorted_with_positions(values).windows(2) {
        rank += usize::from(pair[0].0 != pair[1].0);
        ranks[pair[1].1 as usize] = rank;
    }
    ranks
}

#[track_caller]
fn sorted_with_positions<T: Ord + Clone>(values: &[T]) -> Vec<(T, u32)> {
    let len = values.len();
    assert!(len <= u32::MAX as usize, "{len} values are too many");
    let mut sorted = huge_pages::with_huge_capacity(len);
    sorted.extend(values.iter().cloned().zip(0..));
    sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    sorted
}

/// Coordinate compression both ways: numbers the distinct values in ascending order.
///
/// Complexity: O(n log n), and O(log n) a lookup.
///
/// ```
/// let xs = sequences::Compression::new([50, -7, 50, 8]);
/// assert_eq!((xs.index(&50), xs.values()[1]), (2, 8));
/// assert_eq!(xs.indices(0..50), 1..2);
/// ```
#[doc(alias("coordinate compression", "discretization", "sort unique lower_bound"))]
#[derive(Clone, Debug)]
pub struct Compression<T> {
    values: Vec<T>,
}

impl<T: Ord> Compression<T> {
    /// Numbers the distinct `values`.
    ///
    /// Complexity: O(n log n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_unstable();
        values.dedup();
        Self { values }
    }

    /// Like `new`, with the `index` of each of `values`, for the price of one sort.
    ///
    /// Complexity: O(n log n).
    ///
    /// # Panics
    ///
    /// If there are 2^32 values or more.
    #[track_caller]
    pub fn with_ranks(values: &[T]) -> (Self, Vec<u32>)
    where
        T: Clone,
    {
        let (len, sorted) = (values.len(), sorted_with_positions(values));
        let (mut values, mut ranks) = (Vec::with_capacity(len), huge_pages::zeroed_words(len));
        for (value, position) in sorted {
            if values.last() != Some(&value) {
                values.push(value);
            }
            ranks[position as usize] = values.len() as u32 - 1;
        }
        values.shrink_to(64);
        (Self { values }, ranks)
    }

    /// The distinct values in ascending order.
    ///
    /// Complexity: O(1).
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The number of distinct values.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are no values.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The index of `value`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If it is not one of the values.
    #[track_caller]
    pub fn index(&self, value: &T) -> usize
    where
        T: Debug,
    {
        match self.values.binary_search(value) {
            Ok(index) => index,
            Err(_) => panic!("{value:?} is not among the compressed values"),
        }
    }

    /// The indices of the values that lie in `range`, whose ends may be any values.
    ///
    /// Complexity: O(log n).
    pub fn indices(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let start = match range.start_bound() {
            Bound::Included(start) => self.values.partition_point(|x| x < start),
            Bound::Excluded(start) => self.values.partition_point(|x| x <= start),
            Bound::Unbounded => 0,
        };
        // The two searches do not wait for each other.
        let end = match range.end_bound() {
            Bound::Included(end) => self.values.partition_point(|x| x <= end),
            Bound::Excluded(end) => self.values.partition_point(|x| x < end),
            Bound::Unbounded => self.len(),
        };
        start..end.max(start)
    }
}
