use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

/// A double-ended priority queue: `push`, `pop_min` and `pop_max`.
///
/// To remove other items too, take an [`OrderedMultiset`](crate::OrderedMultiset).
///
/// Complexity: O(n) from n items, O(1) a look, and O(log n) amortized a change.
///
/// ```
/// let mut heap = structures::DoubleEndedHeap::from_iter([3, 1, 4]);
/// heap.push(9);
/// assert_eq!((heap.pop_min(), heap.pop_max(), heap.peek_max()), (Some(1), Some(9), Some(&4)));
/// ```
#[doc(alias("min-max heap", "interval heap", "depq", "double ended priority queue"))]
#[derive(Clone, Debug)]
pub struct DoubleEndedHeap<T> {
    /// No item of `low` is above `middle`, and none of `high` below. Only an empty heap lacks it.
    low: BinaryHeap<Reverse<T>>,
    middle: Option<T>,
    high: BinaryHeap<T>,
}

impl<T: Ord> DoubleEndedHeap<T> {
    /// An empty heap.
    ///
    /// Complexity: O(1).
    pub fn new() -> Self {
        Self::from_iter([])
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.low.len() + usize::from(self.middle.is_some()) + self.high.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.middle.is_none()
    }

    /// Adds `item`.
    pub fn push(&mut self, item: T) {
        match &self.middle {
            None => self.middle = Some(item),
            Some(middle) if item < *middle => self.low.push(Reverse(item)),
            Some(_) => self.high.push(item),
        }
    }

    /// The least item.
    pub fn peek_min(&self) -> Option<&T> {
        self.low
            .peek()
            .map(|least| &least.0)
            .or(self.middle.as_ref())
    }

    /// The greatest item.
    pub fn peek_max(&self) -> Option<&T> {
        self.high.peek().or(self.middle.as_ref())
    }

    /// Removes the least item and returns it.
    pub fn pop_min(&mut self) -> Option<T> {
        self.low
            .pop()
            .map(|least| least.0)
            .or_else(|| self.pop_middle())
    }

    /// Removes the greatest item and returns it.
    pub fn pop_max(&mut self) -> Option<T> {
        self.high.pop().or_else(|| self.pop_middle())
    }

    /// One side has run out, so the other is halved.
    #[cold]
    fn pop_middle(&mut self) -> Option<T> {
        let Self { low, middle, high } = take(self);
        let low = Vec::from_iter(low.into_vec().into_iter().map(|item| item.0));
        *self = if low.is_empty() {
            Self::halved(high.into_vec(), low)
        } else {
            Self::halved(low, high.into_vec())
        };
        middle
    }

    /// The heap of the items in `low`. `high` is empty, and lends its memory.
    fn halved(mut low: Vec<T>, mut high: Vec<T>) -> Self {
        let half = low.len() / 2;
        if half > 0 {
            low.select_nth_unstable(half);
            high.extend(low.drain(half + 1..));
        }
        Self {
            middle: low.pop(),
            low: low.into_iter().map(Reverse).collect(),
            high: high.into(),
        }
    }
}

impl<T: Ord> Default for DoubleEndedHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> FromIterator<T> for DoubleEndedHeap<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::halved(Vec::from_iter(items), Vec::new())
    }
}
