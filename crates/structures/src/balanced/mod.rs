mod multiset;
mod node;

pub use multiset::SumMultiset;

use crate::position::check_position;
use crate::{Element, InitialValues};
use ac_library::{MapMonoid, Monoid};
use node::{Node, Tree};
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
    root: Tree<F, COMMUTATIVE>,
}

impl<F: MapMonoid, const COMMUTATIVE: bool> BalancedSequence<F, COMMUTATIVE> {
    /// The sequence of `values`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl InitialValues<Element<F>>) -> Self {
        let values = Vec::from_iter(values);
        let count = values.len();
        Self {
            root: Node::build(&mut values.into_iter(), count),
        }
    }

    /// The number of elements.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        node::len(&self.root)
    }

    /// Whether there are no elements.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    #[track_caller]
    fn visit(
        &mut self,
        range: impl RangeBounds<usize>,
        change: bool,
        mut piece: impl FnMut(&mut Node<F, COMMUTATIVE>, bool),
    ) {
        let range = half_open(range, self.len());
        if let Some(root) = &mut self.root
            && !range.is_empty()
        {
            root.visit(range, change, &mut piece);
        }
    }

    /// The element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn get(&mut self, position: usize) -> Element<F> {
        check_position(position, self.len());
        self.prod(position..=position)
    }

    /// Replaces the element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn set(&mut self, position: usize, value: Element<F>) {
        check_position(position, self.len());
        self.visit(position..=position, true, |node, _| {
            node.value = value.clone()
        });
    }

    /// Puts `value` at `position`, which may be the end, and moves the later elements up.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn insert(&mut self, position: usize, value: Element<F>) {
        check_position(position, self.len() + 1);
        self.root = Some(Node::insert(self.root.take(), position, value));
    }

    /// Takes out the element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn remove(&mut self, position: usize) -> Element<F> {
        check_position(position, self.len());
        Node::remove(&mut self.root, position)
    }

    /// The product of the elements in `range`, left to right; the identity if there are none.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn prod(&mut self, range: impl RangeBounds<usize>) -> Element<F> {
        let mut prod = None;
        self.visit(range, false, |node, whole| {
            let next = if whole { node.prod() } else { &node.value };
            prod = Some(
                prod.as_ref()
                    .map_or_else(|| next.clone(), |prod| F::binary_operation(prod, next)),
            );
        });
        prod.unwrap_or_else(F::M::identity)
    }

    /// The product of all the elements.
    ///
    /// Complexity: O(1).
    pub fn all_prod(&self) -> Element<F> {
        self.root
            .as_ref()
            .map_or_else(F::M::identity, |root| root.prod().clone())
    }

    /// Applies `f` to each element in `range`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn apply_range(&mut self, range: impl RangeBounds<usize>, f: F::F) {
        self.visit(range, true, |node, whole| match whole {
            true => node.update(&f),
            false => node.value = F::mapping(&f, &node.value),
        });
    }

    /// Reverses the order of the elements in `range`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        let range = half_open(range, self.len());
        if range.len() > 1 {
            self.root = self.root.take().map(|root| root.reverse_range(range));
        }
    }

    /// Takes out the elements from `position` on, as a sequence of their own.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn split_off(&mut self, position: usize) -> Self {
        check_position(position, self.len() + 1);
        let root = self.root.take_if(|root| position < root.len()).map(|root| {
            let (first, [before, after]) = root.split(position);
            self.root = before;
            first.join([None, after])
        });
        Self { root }
    }

    /// Moves all of `other` to the end.
    ///
    /// Complexity: O(log n).
    pub fn append(&mut self, other: &mut Self) {
        self.root = Node::concat([self.root.take(), other.root.take()]);
    }

    /// How many elements at the start satisfy `holds`, if all later ones fail: a sorted lookup.
    ///
    /// Complexity: O(log n).
    pub fn partition_point(&mut self, mut holds: impl FnMut(&Element<F>) -> bool) -> usize {
        self.descend(|node| holds(&node.value))
    }

    /// The greatest `count` for which `holds(&prod(..count))`, if it fails for all greater ones, or 0.
    ///
    /// Complexity: O(log n).
    pub fn max_prefix(&mut self, mut holds: impl FnMut(&Element<F>) -> bool) -> usize {
        let mut prod = None;
        self.descend(|node| {
            let earlier = [
                node.children[0].as_ref().map(|left| left.prod()),
                prod.as_ref(),
            ];
            let longer = (earlier.into_iter().flatten())
                .fold(node.value.clone(), |later, earlier| {
                    F::binary_operation(earlier, &later)
                });
            holds(&longer).then(|| prod = Some(longer)).is_some()
        })
    }

    /// The number of elements left of a path that turns right where `passes` says so.
    fn descend(&mut self, mut passes: impl FnMut(&Node<F, COMMUTATIVE>) -> bool) -> usize {
        let (mut tree, mut count) = (&mut self.root, 0);
        while let Some(node) = tree {
            node.push();
            let side = usize::from(passes(node));
            count += side * (node.left_len() + 1);
            tree = &mut node.children[side];
        }
        count
    }

    /// All the elements.
    ///
    /// Complexity: O(n).
    pub fn to_vec(&mut self) -> Vec<Element<F>> {
        let mut values = Vec::with_capacity(self.len());
        self.root
            .iter_mut()
            .for_each(|root| root.append_to(&mut values));
        values
    }
}

impl<F: MapMonoid, const COMMUTATIVE: bool> Default for BalancedSequence<F, COMMUTATIVE> {
    fn default() -> Self {
        Self { root: None }
    }
}
