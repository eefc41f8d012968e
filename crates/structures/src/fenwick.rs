use crate::operation::{Operation, run_batch};
use crate::position::check_position;
use sequences::{half_open, prefetch};
use std::array;
use std::ops::{AddAssign, RangeBounds, Sub};

const WIDTH: usize = 8;

/// A Fenwick tree (binary indexed tree): point `add` and range `sum`.
///
/// It has the methods of ac-library-rs's `FenwickTree`, and also starts from values, with `from` or
/// `collect`. Sums are taken in `T`.
///
/// Complexity: O(n), and O(log n) an update or a query.
///
/// # Panics
///
/// If a position or a range is out of bounds, or a range is reversed.
///
/// ```
/// let mut tree = structures::FenwickTree::from(vec![3_i64, 1, 4]);
/// tree.add(1, 10);
/// assert_eq!((tree.sum(1..), tree.max_prefix(|&sum| sum <= 14)), (15, 2));
/// ```
#[doc(alias(
    "bit",
    "binary indexed tree",
    "fenwick",
    "point add range sum",
    "ac_library::FenwickTree"
))]
#[derive(Clone, Debug)]
pub struct FenwickTree<T> {
    len: usize,
    zero: T,
    /// A tree of degree eight, by levels from the lowest. A node holds the sum before each child,
    /// so a prefix takes one entry a level, and no branch depends on the position.
    entries: Vec<T>,
    /// The unused entries in front, which make the nodes of a large tree start with a cache line.
    skipped: usize,
}

impl<T: Clone> FenwickTree<T> {
    /// A tree with no nodes yet, and room for those of `len` elements.
    fn with_room(len: usize, zero: T) -> Self {
        let spare = if len < 1 << 12 { 0 } else { 64 };
        let mut entries = huge_pages::with_huge_capacity(Self::entry_count(len) + spare);
        let skipped =
            (entries.as_ptr() as usize).wrapping_neg() % spare.max(1) / size_of::<T>().max(1);
        entries.resize(skipped, zero.clone());
        Self {
            len,
            zero,
            entries,
            skipped,
        }
    }

    fn entry_count(len: usize) -> usize {
        let mut count = 0;
        Self::climb(len, len, |node, _| count = node + 1);
        count * WIDTH
    }

    /// Visits each node over `position` with the child that it lies in.
    #[inline(always)]
    fn climb(mut len: usize, mut position: usize, mut visit: impl FnMut(usize, usize)) {
        let mut level_start = 0;
        while len > 0 {
            visit(level_start + position / WIDTH, position % WIDTH);
            (len, position) = (len / WIDTH, position / WIDTH);
            level_start += len + 1;
        }
    }

    #[inline(always)]
    fn nodes(&self) -> &[[T; WIDTH]] {
        self.entries[self.skipped..].as_chunks().0
    }

    #[inline(always)]
    fn nodes_mut(&mut self) -> &mut [[T; WIDTH]] {
        self.entries[self.skipped..].as_chunks_mut().0
    }
}

impl<T: Clone + AddAssign> FenwickTree<T> {
    /// A tree of `len` elements that are all `zero`, the number that adds nothing.
    ///
    /// Complexity: O(n).
    pub fn new(len: usize, zero: T) -> Self {
        let mut tree = Self::with_room(len, zero);
        tree.entries
            .resize(tree.skipped + Self::entry_count(len), tree.zero.clone());
        tree
    }

    /// Adds `amount` to the element at `position`.
    ///
    /// Complexity: O(log n).
    #[inline(always)]
    #[track_caller]
    pub fn add<U: Clone>(&mut self, position: usize, amount: U)
    where
        T: AddAssign<U>,
    {
        check_position(position, self.len);
        let mut step = self.zero.clone();
        step += amount;
        let (len, zero) = (self.len, self.zero.clone());
        let nodes = self.nodes_mut();
        if size_of::<T>() > 16 {
            return Self::climb(len, position, |node, child| {
                for sum in &mut nodes[node][child + 1..] {
                    <T as AddAssign>::add_assign(sum, step.clone());
                }
            });
        }
        // Adding a window of this to a whole node takes a few vector instructions.
        let steps: [T; 2 * WIDTH] =
            array::from_fn(|i| if i < WIDTH { &zero } else { &step }.clone());
        Self::climb(len, position, |node, child| {
            for (sum, step) in nodes[node]
                .iter_mut()
                .zip(&steps[WIDTH - 1 - child..][..WIDTH])
            {
                <T as AddAssign>::add_assign(sum, step.clone());
            }
        });
    }

    /// The sum of the first `count` elements.
    ///
    /// Complexity: O(log n).
    #[inline]
    #[track_caller]
    pub fn accum(&self, count: usize) -> T {
        half_open(..count, self.len);
        let (mut sum, nodes) = (self.zero.clone(), self.nodes());
        Self::climb(self.len, count, |node, child| {
            sum += nodes[node][child].clone()
        });
        sum
    }

    /// The sum of the elements in `range`.
    ///
    /// Complexity: O(log n).
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T
    where
        T: Sub<Output = T>,
    {
        let range = half_open(range, self.len);
        let (mut before, mut through) = (self.zero.clone(), self.zero.clone());
        let (nodes, mut start, mut end) = (self.nodes(), range.start, range.end);
        Self::climb(self.len, end, |node, child| {
            before += nodes[node - (end / WIDTH - start / WIDTH)][start % WIDTH].clone();
            through += nodes[node][child].clone();
            (start, end) = (start / WIDTH, end / WIDTH);
        });
        through - before
    }

    /// Starts to load the nodes over `position` that are too many to stay in the cache.
    #[inline(always)]
    pub(crate) fn prefetch(&self, position: usize) {
        for node in [
            position / WIDTH,
            self.len / WIDTH + 1 + position / WIDTH / WIDTH,
        ] {
            let node = self
                .entries
                .as_ptr()
                .wrapping_add(self.skipped)
                .cast::<[T; WIDTH]>()
                .wrapping_add(node);
            prefetch(node);
            if size_of::<T>() > 8 {
                prefetch(node.wrapping_add(1).wrapping_byte_sub(1));
            }
        }
    }

    /// Zeroes the nodes over `position`. Doing so for each position added to empties the tree.
    #[inline(always)]
    pub(crate) fn clear_over(&mut self, position: usize) {
        Self::climb(self.len, position, |node, _| {
            self.nodes_mut()[node] = array::from_fn(|_| self.zero.clone())
        });
    }

    /// The answers of many [`Operation`]s, each an `add` or a `sum`: faster on a large tree.
    ///
    /// Complexity: O(log n) an operation.
    pub fn batch(&mut self, operations: impl IntoIterator<Item = Operation<usize, T>>) -> Vec<T>
    where
        T: Sub<Output = T>,
    {
        let prefetch = |tree: &Self, operation: &Operation<usize, T>| {
            let (start, end) = operation.ends();
            tree.prefetch(start);
            tree.prefetch(end);
        };
        run_batch(self, operations, prefetch, Self::add, Self::sum)
    }

    /// The greatest `count` for which `holds(&accum(count))`, if it fails for all greater ones, or 0.
    ///
    /// In a tree of frequencies, `max_prefix(|&sum| sum <= k)` is the `k`-th smallest value.
    ///
    /// Complexity: O(log n).
    #[doc(alias(
        "fenwick lower bound",
        "bit descent",
        "binary search on fenwick",
        "kth empty position"
    ))]
    pub fn max_prefix(&self, mut holds: impl FnMut(&T) -> bool) -> usize {
        let (mut count, mut sum, mut level_start) = (0, self.zero.clone(), self.nodes().len());
        for level in (0..self.len.checked_ilog(WIDTH).map_or(0, |top| top + 1)).rev() {
            let last = self.len / WIDTH.pow(level);
            level_start -= last / WIDTH + 1;
            let node = &self.nodes()[level_start + count];
            let child = node[1..WIDTH.min(last - count * WIDTH + 1)].partition_point(|before| {
                let mut longer = sum.clone();
                longer += before.clone();
                holds(&longer)
            });
            sum += node[child].clone();
            count = count * WIDTH + child;
        }
        count
    }
}

/// Appends the nodes over `values`. Returns their number, and the totals of the full nodes.
fn add_level<T: Clone + AddAssign + Default>(
    entries: &mut Vec<T>,
    values: impl Iterator<Item = T>,
) -> (usize, Vec<T>) {
    let mut totals = Vec::with_capacity(values.size_hint().0 / WIDTH);
    let (mut node, mut child): ([T; WIDTH], _) = (array::from_fn(|_| T::default()), 0);
    let mut sum = T::default();
    for value in values {
        sum += value;
        child = (child + 1) % WIDTH;
        if child == 0 {
            entries.extend_from_slice(&node);
            totals.push(std::mem::take(&mut sum));
        }
        node[child] = sum.clone();
    }
    node[child..].fill(sum);
    entries.extend(node);
    (totals.len() * WIDTH + child, totals)
}

impl<T: Clone + AddAssign + Default> FromIterator<T> for FenwickTree<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let values = values.into_iter();
        let mut tree = Self::with_room(values.size_hint().0, T::default());
        let (len, mut totals) = add_level(&mut tree.entries, values);
        while !totals.is_empty() {
            totals = add_level(&mut tree.entries, totals.into_iter()).1;
        }
        Self { len, ..tree }
    }
}

impl<T: Clone + AddAssign + Default> From<Vec<T>> for FenwickTree<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_iter(values)
    }
}
