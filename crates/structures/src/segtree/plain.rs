use super::{InitialValues, is_small, prefetch_path, store, store_to_root, with_products};
use crate::operation::{Operation, run_batch};
use crate::position::check_position;
use ac_library::Monoid;
use sequences::{half_open, set_bits};
use std::fmt;
use std::hint::select_unpredictable;
use std::ops::{Range, RangeBounds};

/// A segment tree: point `set`, and `prod` of a range for the minimum, maximum, sum or any monoid.
///
/// It has the methods of ac-library-rs's `Segtree` and takes its monoids, but `new` takes the values.
///
/// Complexity: O(n), and O(log n) an update or a query.
///
/// # Panics
///
/// If a position or a range is out of bounds, or a range is reversed.
///
/// ```
/// let mut tree = structures::Segtree::<ac_library::Max<i32>>::new([3, 1, 4, 1]);
/// tree.set(1, 5);
/// assert_eq!((tree.prod(2..), tree.max_right(0, |&max| max < 5)), (4, 1));
/// ```
#[doc(alias(
    "segment tree",
    "seg tree",
    "point update range query",
    "max_right",
    "min_left",
    "ac_library::Segtree"
))]
pub struct Segtree<M: Monoid> {
    len: usize,
    nodes: Vec<M::S>,
}

impl<M: Monoid> Segtree<M> {
    /// The tree of `values`, such as `vec![0; n]`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl InitialValues<M::S>) -> Self {
        let (len, nodes) = with_products::<M>(values);
        Self { len, nodes }
    }

    /// Replaces the element at `position`.
    ///
    /// Complexity: O(log n).
    #[inline]
    #[track_caller]
    pub fn set(&mut self, position: usize, value: M::S) {
        self.prefetch(position);
        self.set_prefetched(position, value);
    }

    #[inline(always)]
    #[track_caller]
    fn set_prefetched(&mut self, position: usize, value: M::S) {
        check_position(position, self.len);
        let leaf = self.nodes.len() / 2 + position;
        store_to_root::<M>(&mut self.nodes, leaf, value);
    }

    /// `set` without the products above, which are wrong until [`renew`](Self::renew).
    pub(super) fn set_leaf(&mut self, position: usize, value: M::S) {
        let leaf = self.nodes.len() / 2 + position;
        prefetch_path(&self.nodes, leaf);
        self.nodes[leaf] = value;
    }

    /// Renews the products over the ascending `positions`, each product once.
    pub(super) fn renew(&mut self, positions: impl Iterator<Item = usize>) {
        let size = self.nodes.len() / 2;
        let mut leaves = positions.map(|position| size + position).peekable();
        while let Some(mut k) = leaves.next() {
            let mut value = self.nodes[k].clone();
            // The next leaf takes over where the paths meet.
            for _ in 0..leaves.peek().map_or(k, |next| k ^ next).ilog2() {
                (value, k) = (store::<M>(&mut self.nodes, k, value), k / 2);
            }
            self.nodes[k] = value;
        }
    }

    /// The element at `position`.
    ///
    /// Complexity: O(1).
    #[track_caller]
    pub fn get(&self, position: usize) -> M::S {
        check_position(position, self.len);
        self.nodes[self.nodes.len() / 2 + position].clone()
    }

    /// All the elements.
    ///
    /// Complexity: O(1).
    pub fn get_slice(&self) -> &[M::S] {
        &self.nodes[self.nodes.len() / 2..][..self.len]
    }

    /// The product of the elements in `range`, left to right; the identity if there are none.
    ///
    /// Complexity: O(log n).
    #[inline]
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> M::S {
        let range = half_open(range, self.len);
        self.prefetch(range.start);
        self.prefetch(range.end);
        self.prod_prefetched(range)
    }

    #[inline(always)]
    fn prod_prefetched(&self, range: Range<usize>) -> M::S {
        // The factors are the inner siblings of the paths up from just outside the range. Reading
        // them off the bits spares a branch at each level.
        let size = self.nodes.len() / 2;
        let (before, after) = (size + range.start - 1, size + range.end);
        let below_fork = (1 << (before ^ after).ilog2()) - 1;
        let (mut left_levels, mut right_levels) = (!before & below_fork, after & below_fork);
        // Past the last factor comes node 0, which holds the identity.
        let pop_factor = |leaf: usize, levels: &mut usize| {
            let sibling = leaf.wrapping_shr(levels.trailing_zeros()) ^ 1;
            let k = select_unpredictable(*levels == 0, 0, sibling);
            *levels &= levels.wrapping_sub(1);
            &self.nodes[k]
        };
        let (mut left, mut right) = (M::identity(), M::identity());
        // In step, the two chains of dependent products overlap.
        while left_levels | right_levels != 0 {
            if is_small::<M::S>() || left_levels != 0 {
                left = M::binary_operation(&left, pop_factor(before, &mut left_levels));
            }
            if is_small::<M::S>() || right_levels != 0 {
                right = M::binary_operation(pop_factor(after, &mut right_levels), &right);
            }
        }
        M::binary_operation(&left, &right)
    }

    /// Starts to load the nodes over `position`.
    #[inline(always)]
    pub(super) fn prefetch(&self, position: usize) {
        prefetch_path(&self.nodes, position.wrapping_add(self.nodes.len() / 2));
    }

    /// The answers of many [`Operation`]s, each a `set` or a `prod`: faster on a large tree.
    ///
    /// Complexity: O(log n) an operation.
    pub fn batch(
        &mut self,
        operations: impl IntoIterator<Item = Operation<usize, M::S>>,
    ) -> Vec<M::S> {
        let prefetch = |tree: &Self, operation: &Operation<usize, M::S>| {
            let (start, end) = operation.ends();
            tree.prefetch(start);
            tree.prefetch(end);
        };
        let prod = |tree: &Self, range| tree.prod_prefetched(half_open(range, tree.len));
        run_batch(self, operations, prefetch, Self::set_prefetched, prod)
    }

    /// The product of all the elements.
    ///
    /// Complexity: O(1).
    pub fn all_prod(&self) -> M::S {
        self.nodes[1].clone()
    }

    /// The greatest `end` for which `holds(&prod(start..end))`, if it fails for all greater ones.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `start` is past the end, or `holds` fails for the identity.
    #[track_caller]
    pub fn max_right(&self, start: usize, mut holds: impl FnMut(&M::S) -> bool) -> usize {
        half_open(start.., self.len);
        let (size, mut prod) = (self.nodes.len() / 2, M::identity());
        assert!(holds(&prod), "the condition fails for an empty range");
        let mut take = |k: usize| {
            let longer = M::binary_operation(&prod, &self.nodes[k]);
            holds(&longer).then(|| prod = longer).is_some()
        };
        let before = size + start - 1;
        let mut nodes = set_bits(size - start).map(|level| (before >> level) + 1);
        let Some(mut k) = nodes.find(|&k| !take(k)) else {
            return self.len;
        };
        while k < size {
            k = 2 * k + usize::from(take(2 * k));
        }
        self.len.min(k - size)
    }

    /// The least `start` for which `holds(&prod(start..end))`, if it fails for all lesser ones.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `end` is past the end, or `holds` fails for the identity.
    #[track_caller]
    pub fn min_left(&self, end: usize, mut holds: impl FnMut(&M::S) -> bool) -> usize {
        half_open(..end, self.len);
        let (size, mut prod) = (self.nodes.len() / 2, M::identity());
        assert!(holds(&prod), "the condition fails for an empty range");
        let mut take = |k: usize| {
            let longer = M::binary_operation(&self.nodes[k], &prod);
            holds(&longer).then(|| prod = longer).is_some()
        };
        let mut nodes = set_bits(end).map(|level| ((size + end) >> level) - 1);
        let Some(mut k) = nodes.find(|&k| !take(k)) else {
            return 0;
        };
        while k < size {
            k = 2 * k + usize::from(!take(2 * k + 1));
        }
        k + 1 - size
    }
}

impl<M: Monoid> From<Vec<M::S>> for Segtree<M> {
    fn from(values: Vec<M::S>) -> Self {
        Self::new(values)
    }
}

impl<M: Monoid> FromIterator<M::S> for Segtree<M> {
    fn from_iter<I: IntoIterator<Item = M::S>>(values: I) -> Self {
        Self::new(values)
    }
}

impl<M: Monoid> Default for Segtree<M> {
    fn default() -> Self {
        Self::new([])
    }
}

// Deriving would ask the monoid itself to be `Clone`, which ac-library-rs's are not.
impl<M: Monoid> Clone for Segtree<M> {
    fn clone(&self) -> Self {
        let nodes = self.nodes.clone();
        Self { nodes, ..*self }
    }
}

impl<M: Monoid<S: fmt::Debug>> fmt::Debug for Segtree<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get_slice().fmt(f)
    }
}
