mod tree;

use std::fmt;
use std::ops::{Bound, RangeBounds};
use tree::{Cut, Tree};

/// A sorted multiset with rank, k-th smallest, predecessor and successor.
///
/// It is an online order-statistics tree, like C++'s `multiset` and pb_ds `ordered_set`. In the
/// complexities, n is the number of items ever inserted.
///
/// Complexity: O(log n) an operation.
///
/// ```
/// let mut set = structures::OrderedMultiset::from_iter([5, 1, 5]);
/// set.insert(3);
/// assert_eq!((set.nth(1), set.rank(&5), set.count(&5)), (Some(&3), 2, 2));
/// assert_eq!((set.max_in(..5), set.min_in(6..)), (Some(&3), None));
/// ```
#[doc(alias(
    "multiset",
    "ordered_set",
    "pbds",
    "policy based tree",
    "order statistics tree",
    "order_of_key",
    "find_by_order",
    "SortedList",
    "indexed set"
))]
#[derive(Clone)]
pub struct OrderedMultiset<T> {
    tree: Tree<T>,
}

impl<T: Ord + Clone> OrderedMultiset<T> {
    /// An empty multiset.
    ///
    /// Complexity: O(1).
    pub fn new() -> Self {
        Self {
            tree: Tree::of_sorted(&[]),
        }
    }

    /// The number of items, copies included.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.tree.len()
    }

    /// Whether there are no items.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds one copy of `item`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If there are 2^32 − 1 items already.
    pub fn insert(&mut self, item: T) {
        self.tree.insert(item, false);
    }

    /// Adds `item` unless it is there already, as a set does, and tells whether it was added.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If there are 2^32 − 1 items already.
    pub fn insert_unique(&mut self, item: T) -> bool {
        self.tree.insert(item, true)
    }

    /// Removes one copy of `item`, and tells whether there was one.
    ///
    /// Complexity: O(log n).
    pub fn remove(&mut self, item: &T) -> bool {
        self.tree.remove(item)
    }

    /// The `k`-th smallest item, counting from 0 and with copies.
    ///
    /// Complexity: O(log n).
    pub fn nth(&self, k: usize) -> Option<&T> {
        self.tree.leaf_from(k).first()
    }

    /// The cut before the items that `start` lets in.
    #[inline]
    fn cut_at_start(&self, start: Bound<&T>) -> Cut {
        match start {
            Bound::Included(start) => self.tree.cut(|item| item < start),
            Bound::Excluded(start) => self.tree.cut(|item| item <= start),
            Bound::Unbounded => Cut::at_rank(0),
        }
    }

    /// The cut after the items that `end` lets in.
    #[inline]
    fn cut_at_end(&self, end: Bound<&T>) -> Cut {
        match end {
            Bound::Included(end) => self.tree.cut(|item| item <= end),
            Bound::Excluded(end) => self.tree.cut(|item| item < end),
            Bound::Unbounded => Cut::at_rank(self.len()),
        }
    }

    /// The number of items less than `item` (order of key).
    ///
    /// Complexity: O(log n).
    pub fn rank(&self, item: &T) -> usize {
        self.tree.cut(|other| other < item).rank
    }

    /// The number of copies of `item`.
    ///
    /// Complexity: O(log n).
    pub fn count(&self, item: &T) -> usize {
        self.count_in(item..=item)
    }

    /// Whether there is a copy of `item`.
    ///
    /// Complexity: O(log n).
    pub fn contains(&self, item: &T) -> bool {
        self.min_in(item..=item).is_some()
    }

    /// The number of items in `range`; 0 if it is reversed.
    ///
    /// Complexity: O(log n).
    pub fn count_in(&self, range: impl RangeBounds<T>) -> usize {
        (self.cut_at_start(range.start_bound()).rank..self.cut_at_end(range.end_bound()).rank).len()
    }

    /// The least item in `range`: `min_in(x..)` is the lower bound or successor of `x`.
    ///
    /// Complexity: O(log n).
    pub fn min_in(&self, range: impl RangeBounds<T>) -> Option<&T> {
        let above = self.tree.after(&self.cut_at_start(range.start_bound()));
        above.filter(|&item| range.contains(item))
    }

    /// The greatest item in `range`: `max_in(..x)` is the predecessor of `x`.
    ///
    /// Complexity: O(log n).
    pub fn max_in(&self, range: impl RangeBounds<T>) -> Option<&T> {
        let below = self.tree.before(&self.cut_at_end(range.end_bound()));
        below.filter(|&item| range.contains(item))
    }

    /// The least item.
    ///
    /// Complexity: O(log n).
    pub fn first(&self) -> Option<&T> {
        self.nth(0)
    }

    /// The greatest item.
    ///
    /// Complexity: O(log n).
    pub fn last(&self) -> Option<&T> {
        self.nth(self.len().checked_sub(1)?)
    }

    /// Removes one copy of the least item and returns it.
    ///
    /// Complexity: O(log n).
    pub fn pop_first(&mut self) -> Option<T> {
        self.tree.remove_nth(0)
    }

    /// Removes one copy of the greatest item and returns it.
    ///
    /// Complexity: O(log n).
    pub fn pop_last(&mut self) -> Option<T> {
        self.tree.remove_nth(self.len().checked_sub(1)?)
    }

    /// Calls `run(self, step)` for each of `steps` in order: faster than a loop on a set that outgrows
    /// the cache, as it reads ahead and loads the items around each `near(&step)` early.
    ///
    /// Complexity: O(log n) a step, on top of `run`.
    ///
    /// ```
    /// let (mut set, mut ranks) = (structures::OrderedMultiset::new(), Vec::new());
    /// set.batch([5, 1, 3], |&x| x, |set, x| {
    ///     ranks.push(set.rank(&x));
    ///     set.insert(x);
    /// });
    /// assert_eq!(ranks, [0, 0, 1]);
    /// ```
    pub fn batch<Step>(
        &mut self,
        steps: impl IntoIterator<Item = Step>,
        near: impl Fn(&Step) -> T,
        run: impl FnMut(&mut Self, Step),
    ) {
        crate::operation::run_ahead(
            self,
            steps.into_iter(),
            #[inline(always)]
            |set, step| {
                let item = near(step);
                set.tree.load_leaf(|other| *other < item, |_, _| {});
            },
            run,
        );
    }

    /// The items in ascending order, copies included.
    ///
    /// Complexity: O(log n) an item at worst, and O(1) while the leaves are well filled.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        let mut rank = 0;
        let leaves = std::iter::from_fn(move || {
            let leaf = self.tree.leaf_from(rank);
            rank += leaf.len();
            (!leaf.is_empty()).then_some(leaf)
        });
        leaves.flatten()
    }
}

impl<T: Ord + Clone> Default for OrderedMultiset<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone> FromIterator<T> for OrderedMultiset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = Vec::from_iter(items);
        items.sort_unstable();
        Self {
            tree: Tree::of_sorted(&items),
        }
    }
}

impl<T: Ord + Clone + fmt::Debug> fmt::Debug for OrderedMultiset<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
