use super::{InitialValues, prefetch_path, step_if, with_leaves};
use crate::operation::{Operation, run_batch};
use crate::position::check_position;
use ac_library::Monoid;
use sequences::half_open;
use std::mem::replace;
use std::ops::{Range, RangeBounds};

/// A dual segment tree: range update and point `get`, such as range chmax or range affine.
///
/// An update multiplies each element of a range from the right, under any monoid. It is faster than
/// a lazy tree, and needs no rule for what an update does to a product.
///
/// Complexity: O(n), and O(log n) an update or a query.
///
/// # Panics
///
/// If a position or a range is out of bounds, or a range is reversed.
///
/// ```
/// let mut heights = structures::DualSegtree::<ac_library::Max<i32>>::new([3, 1, 4]);
/// heights.apply_range(1.., 2);
/// assert_eq!([0, 1, 2].map(|i| heights.get(i)), [3, 2, 4]);
/// ```
#[doc(alias(
    "dual segment tree",
    "range update point query",
    "range chmax point get",
    "range affine point get"
))]
pub struct DualSegtree<M: Monoid> {
    len: usize,
    /// An element is the product of the nodes from its leaf up.
    nodes: Vec<M::S>,
}

impl<M: Monoid> DualSegtree<M> {
    /// The tree of `values`, such as `vec![0; n]`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl InitialValues<M::S>) -> Self {
        let (len, nodes) = with_leaves::<M>(values);
        Self { len, nodes }
    }

    #[inline(always)]
    fn multiply(&mut self, k: usize, later: &M::S) {
        self.nodes[k] = M::binary_operation(&self.nodes[k], later);
    }

    #[inline(always)]
    fn take(&mut self, k: usize, later: &M::S) -> M::S {
        M::binary_operation(&replace(&mut self.nodes[k], M::identity()), later)
    }

    /// Moves what lies above `k` to the siblings of its path, and takes the product from `k` up.
    fn open(&mut self, k: usize) -> M::S {
        let mut above = self.take(1, &M::identity());
        for level in (0..k.ilog2()).rev() {
            self.multiply((k >> level) ^ 1, &above);
            above = self.take(k >> level, &above);
        }
        above
    }

    /// The element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn get(&self, position: usize) -> M::S {
        check_position(position, self.len);
        let leaf = self.nodes.len() / 2 + position;
        (1..=leaf.ilog2()).fold(self.nodes[leaf].clone(), |value, level| {
            M::binary_operation(&value, &self.nodes[leaf >> level])
        })
    }

    /// Replaces the element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn set(&mut self, position: usize, value: M::S) {
        check_position(position, self.len);
        let leaf = self.nodes.len() / 2 + position;
        self.open(leaf);
        self.nodes[leaf] = value;
    }

    /// Replaces each element `x` in `range` by the product of `x` and `factor`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn apply_range(&mut self, range: impl RangeBounds<usize>, factor: M::S) {
        let (range, size) = (half_open(range, self.len), self.nodes.len() / 2);
        let (l, r) = (size + range.start, size + range.end - 1);
        let updated = |earlier: &M::S| M::binary_operation(earlier, &factor);
        if l == r {
            self.nodes[l] = updated(&self.open(l));
        } else if l < r {
            prefetch_path(&self.nodes, l);
            prefetch_path(&self.nodes, r);
            let height = (l ^ r).ilog2();
            let fork = self.open(l >> height >> 1);
            let (mut left, mut right) =
                (self.take(l >> height, &fork), self.take(r >> height, &fork));
            for level in (0..height).rev() {
                let (l, r) = (l >> level, r >> level);
                self.multiply(l ^ 1, &step_if(l & 1 == 0, left.clone(), updated));
                self.multiply(r ^ 1, &step_if(r & 1 == 1, right.clone(), updated));
                (left, right) = (self.take(l, &left), self.take(r, &right));
            }
            (self.nodes[l], self.nodes[r]) = (updated(&left), updated(&right));
        }
    }

    /// The answers of many [`Operation`]s, each an `apply_range` or a `get`: faster on a large tree.
    ///
    /// Complexity: O(log n) an operation.
    pub fn batch(
        &mut self,
        operations: impl IntoIterator<Item = Operation<Range<usize>, M::S, usize>>,
    ) -> Vec<M::S> {
        let prefetch = |tree: &Self, operation: &Operation<Range<usize>, _, usize>| {
            let load =
                |at: usize| prefetch_path(&tree.nodes, at.wrapping_add(tree.nodes.len() / 2));
            match operation {
                Operation::Update(range, _) => [range.start, range.end].into_iter().for_each(load),
                Operation::Query(position) => load(*position),
            }
        };
        run_batch(self, operations, prefetch, Self::apply_range, Self::get)
    }
}
