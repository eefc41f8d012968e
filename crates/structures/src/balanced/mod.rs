mod multiset;
mod node;

pub use multiset::SumMultiset;

use crate::position::check_position;
use crate::{Element, InitialValues};
use ac_library::{MapMonoid, Monoid};
use node::Node;
use sequences::half_open;
use std::ops::RangeBounds;

/// A sequence with insert, remove, split, concatenate, reverse, and range folds and updates.
///
/// It does the job of an implicit treap or a splay tree. `F` is as for a
/// [`LazySegtree`](crate::LazySegtree), or [`NoUpdate`](crate::NoUpdate). Products are right after
/// a reversal for any monoid; for a commutative one, `BalancedSequence<F, true>` spares keeping
/// them backwards too. It holds fewer than 2^32 elements.
///
/// Complexity: O(n), and O(log n) an operation at worst.
///
/// # Panics
///
/// If a position or a range is out of bounds, or a range is reversed.
///
/// ```
/// use structures::{BalancedSequence, RangeAdd};
/// let mut row = BalancedSequence::<RangeAdd<ac_library::Min<i64>>>::new([1, 2, 3]);
/// row.insert(1, 9);
/// row.reverse(..3);
/// row.apply_range(2.., 10);
/// assert_eq!((row.prod(1..), row.to_vec()), (9, vec![2, 9, 11, 13]));
/// ```
#[doc(alias(
    "treap",
    "implicit treap",
    "splay tree",
    "rope",
    "balanced binary search tree",
    "bbst",
    "range reverse",
    "split and merge"
))]
pub struct BalancedSequence<F: MapMonoid, const COMMUTATIVE: bool = false> {
    root: Node<F, COMMUTATIVE>,
}

impl<F: MapMonoid, const COMMUTATIVE: bool> BalancedSequence<F, COMMUTATIVE> {
    /// The sequence of `values`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl InitialValues<Element<F>>) -> Self {
        Self {
            root: Node::build(values),
        }
    }

    /// The number of elements.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.root.len()
    }

    /// Whether there are no elements.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn get(&self, position: usize) -> Element<F> {
        check_position(position, self.len());
        self.prod(position..=position)
    }

    /// Replaces the element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn set(&mut self, position: usize, value: Element<F>) {
        check_position(position, self.len());
        self.root.edit(position, |values, at| values[at] = value);
    }

    /// Puts `value` at `position`, which may be the end, and moves the later elements up.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn insert(&mut self, position: usize, value: Element<F>) {
        check_position(position, self.len() + 1);
        self.root
            .edit(position, |values, at| values.insert(at, value));
        self.root.mend_root();
    }

    /// Takes out the element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn remove(&mut self, position: usize) -> Element<F> {
        check_position(position, self.len());
        let value = self.root.edit(position, Vec::remove);
        self.root.mend_root();
        value
    }

    /// The product of the elements in `range`, left to right; the identity if there are none.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> Element<F> {
        let range = half_open(range, self.len());
        if range.is_empty() {
            return F::M::identity();
        }
        self.root.fold(range, false)
    }

    /// The product of all the elements.
    ///
    /// Complexity: O(1).
    pub fn all_prod(&self) -> Element<F> {
        self.root.prod().clone()
    }

    /// Applies `f` to each element in `range`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn apply_range(&mut self, range: impl RangeBounds<usize>, f: F::F) {
        let range = half_open(range, self.len());
        if !range.is_empty() {
            self.root.apply(range, &f);
        }
    }

    /// Reverses the order of the elements in `range`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        let range = half_open(range, self.len());
        if !range.is_empty() {
            self.root.reverse(range);
            self.root.mend_root();
        }
    }

    /// Takes out the elements from `position` on, as a sequence of their own.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn split_off(&mut self, position: usize) -> Self {
        check_position(position, self.len() + 1);
        let mut root = self.root.split_off(position);
        self.root.mend_root();
        root.mend_root();
        Self { root }
    }

    /// Moves all of `other` to the end.
    ///
    /// Complexity: O(log n).
    pub fn append(&mut self, other: &mut Self) {
        self.root.append(std::mem::take(&mut other.root));
        self.root.mend_root();
    }

    /// How many elements at the start satisfy `holds`, if all later ones fail: a sorted lookup.
    ///
    /// Complexity: O(log² n), with O(log n) calls of `holds`.
    pub fn partition_point(&mut self, holds: impl FnMut(&Element<F>) -> bool) -> usize {
        self.root.partition_point(holds)
    }

    /// The greatest `count` for which `holds(&prod(..count))`, if it fails for all greater ones, or 0.
    ///
    /// Complexity: O(log n).
    pub fn max_prefix(&mut self, mut holds: impl FnMut(&Element<F>) -> bool) -> usize {
        let mut prod = F::M::identity();
        self.root.count_taken(|next| {
            let longer = F::binary_operation(&prod, next);
            holds(&longer).then(|| prod = longer).is_some()
        })
    }

    /// All the elements.
    ///
    /// Complexity: O(n).
    pub fn to_vec(&mut self) -> Vec<Element<F>> {
        let mut values = Vec::with_capacity(self.len());
        self.root.append_to(&mut values);
        values
    }
}

impl<F: MapMonoid, const COMMUTATIVE: bool> Default for BalancedSequence<F, COMMUTATIVE> {
    fn default() -> Self {
        Self {
            root: Node::default(),
        }
    }
}
