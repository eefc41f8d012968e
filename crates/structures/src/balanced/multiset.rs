use crate::{BalancedSequence, NoUpdate, Semiring};
use ac_library::Monoid;
use std::marker::PhantomData;
use std::ops::{Bound, Range, RangeBounds};

/// The sum of some items, and the last of them.
struct SumAndLast<T>(PhantomData<T>);

impl<T: Semiring> Monoid for SumAndLast<T> {
    type S = (T, Option<T>);
    fn identity() -> Self::S {
        (0.into(), None)
    }
    fn binary_operation(a: &Self::S, b: &Self::S) -> Self::S {
        (a.0 + b.0, b.1.or(a.1))
    }
}

/// A sorted multiset of numbers with sums: of the k smallest or largest, or of those in a range.
///
/// Sums are taken in `T`. Without sums, [`OrderedMultiset`](crate::OrderedMultiset) is faster.
///
/// Complexity: O(log n) an operation.
///
/// ```
/// let mut prices = structures::SumMultiset::from_iter([5_i64, 1, 5]);
/// prices.insert(3);
/// assert_eq!((prices.sum_smallest(2), prices.sum_largest(3), prices.sum_in(2..5)), (4, 13, 3));
/// assert_eq!(prices.max_prefix(|&sum| sum <= 10), 3);
/// ```
#[doc(alias(
    "multiset with sums",
    "sum of k smallest",
    "top k sum",
    "priority sum",
    "sum of distances to the median"
))]
pub struct SumMultiset<T: Semiring> {
    /// Marked commutative as it is never reversed.
    sorted: BalancedSequence<NoUpdate<SumAndLast<T>>, true>,
}

impl<T: Semiring + Ord> SumMultiset<T> {
    /// An empty multiset.
    ///
    /// Complexity: O(1).
    pub fn new() -> Self {
        Self {
            sorted: BalancedSequence::default(),
        }
    }

    /// The number of items, copies included.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.sorted.len()
    }

    /// Whether there are no items.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.sorted.is_empty()
    }

    /// Adds one copy of `item`.
    ///
    /// Complexity: O(log n).
    pub fn insert(&mut self, item: T) {
        let rank = self.rank(&item);
        self.sorted.insert(rank, (item, Some(item)));
    }

    /// Removes one copy of `item`, and tells whether there was one.
    ///
    /// Complexity: O(log n).
    pub fn remove(&mut self, item: &T) -> bool {
        let rank = self.rank(item);
        (self.nth(rank) == Some(*item))
            .then(|| self.sorted.remove(rank))
            .is_some()
    }

    /// The `k`-th smallest item, counting from 0 and with copies.
    ///
    /// Complexity: O(log n).
    pub fn nth(&self, k: usize) -> Option<T> {
        (k < self.len()).then(|| self.sorted.get(k).0)
    }

    /// The number of items less than `item`.
    ///
    /// Complexity: O(log n).
    pub fn rank(&mut self, item: &T) -> usize {
        self.count_while(|other| other < item)
    }

    fn count_while(&mut self, holds: impl Fn(&T) -> bool) -> usize {
        self.sorted
            .max_prefix(|(_, last)| last.as_ref().is_some_and(&holds))
    }

    fn ranks(&mut self, range: impl RangeBounds<T>) -> Range<usize> {
        let (from, to) = (
            (range.start_bound(), Bound::Unbounded),
            (Bound::Unbounded, range.end_bound()),
        );
        let start = self.count_while(|item| !RangeBounds::<T>::contains(&from, item));
        start..start.max(self.count_while(|item| RangeBounds::<T>::contains(&to, item)))
    }

    /// The number of items in `range`; 0 if it is reversed.
    ///
    /// Complexity: O(log n).
    pub fn count_in(&mut self, range: impl RangeBounds<T>) -> usize {
        self.ranks(range).len()
    }

    /// The sum of the items in `range`; 0 if it is reversed.
    ///
    /// Complexity: O(log n).
    pub fn sum_in(&mut self, range: impl RangeBounds<T>) -> T {
        let ranks = self.ranks(range);
        self.sorted.prod(ranks).0
    }

    /// The sum of the `count` smallest items, or of all if there are fewer.
    ///
    /// Complexity: O(log n).
    pub fn sum_smallest(&self, count: usize) -> T {
        self.sorted.prod(..count.min(self.len())).0
    }

    /// The sum of the `count` largest items, or of all if there are fewer.
    ///
    /// Complexity: O(log n).
    pub fn sum_largest(&self, count: usize) -> T {
        self.sorted.prod(self.len().saturating_sub(count)..).0
    }

    /// The greatest `count` for which `holds(&sum_smallest(count))`, if it fails for all greater
    /// ones, or 0: how many items a budget buys.
    ///
    /// Complexity: O(log n).
    pub fn max_prefix(&mut self, mut holds: impl FnMut(&T) -> bool) -> usize {
        self.sorted.max_prefix(|(sum, _)| holds(sum))
    }
}

impl<T: Semiring + Ord> Default for SumMultiset<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Semiring + Ord> FromIterator<T> for SumMultiset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = Vec::from_iter(items);
        items.sort_unstable();
        Self {
            sorted: BalancedSequence::new(items.into_iter().map(|item| (item, Some(item)))),
        }
    }
}
