use super::{InitialValues, Segtree, step_if};
use crate::DenseSet;
use crate::position::check_position;
use ac_library::Monoid;
use sequences::half_open;
use std::ops::{Range, RangeBounds};

/// The product of `count` copies of `value`, for a positive `count`.
fn power<M: Monoid>(value: &M::S, count: usize) -> M::S {
    // Neither chain of products waits for the other's latest.
    let (mut square, mut prod) = (value.clone(), M::identity());
    for bit in 0..count.ilog2() {
        let with_square = |prod: &M::S| M::binary_operation(prod, &square);
        prod = step_if(count >> bit & 1 == 1, prod, with_square);
        square = M::binary_operation(&square, &square);
    }
    M::binary_operation(&prod, &square)
}

/// Range assign and range `prod` for any monoid, such as matrices, hashes or composed functions.
///
/// Complexity: O(n), and O(log n) amortized an update; O(log n) a query.
///
/// # Panics
///
/// If a position or a range is out of bounds, or a range is reversed.
///
/// ```
/// let mut tree = structures::AssignSegtree::<structures::Product<u64>>::new([5, 6, 7, 8]);
/// tree.assign(1.., 2);
/// assert_eq!(tree.prod(..3), 20);
/// ```
#[doc(alias(
    "range set range composite",
    "range assign range product",
    "range fill with any monoid"
))]
pub struct AssignSegtree<M: Monoid> {
    /// Where each run of one value starts, and the end.
    starts: DenseSet,
    /// At the start of each run, its value and its product. Other products are the identity.
    values: Vec<M::S>,
    prods: Segtree<M>,
    /// Room for the positions whose products an update changes.
    changed: Vec<usize>,
}

impl<M: Monoid> AssignSegtree<M> {
    /// The tree of `values`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl InitialValues<M::S>) -> Self {
        let values = Vec::from_iter(values);
        let (starts, prods) = (
            DenseSet::from_fn(values.len() + 1, |_| true),
            Segtree::new(values.iter().cloned()),
        );
        Self {
            starts,
            values,
            prods,
            changed: Vec::new(),
        }
    }

    /// The element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn get(&self, position: usize) -> M::S {
        check_position(position, self.values.len());
        self.values[self.starts.run_at(position).start].clone()
    }

    fn put(&mut self, run: Range<usize>, value: M::S) {
        if !run.is_empty() {
            self.starts.insert(run.start);
            self.prods
                .set_leaf(run.start, power::<M>(&value, run.len()));
            self.changed.push(run.start);
            self.values[run.start] = value;
        }
    }

    /// Replaces each element in `range` by `value`.
    ///
    /// Complexity: O(log n) amortized.
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: M::S) {
        let Range { start, end } = half_open(range, self.values.len());
        if start == end {
            return;
        }
        let (first, last) = (self.starts.run_at(start), self.starts.run_at(end - 1));
        let after = self.values[last.start].clone();
        self.put(first.start..start, self.values[first.start].clone());
        self.put(start..end, value);
        let mut covered = first.end;
        while covered < end {
            self.starts.remove(covered);
            self.prods.set_leaf(covered, M::identity());
            self.changed.push(covered);
            covered = self.starts.min_in(covered..end).unwrap_or(end);
        }
        self.put(end..last.end, after);
        self.prods.renew(self.changed.drain(..));
    }

    /// The product of the elements in `range`, left to right; the identity if there are none.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> M::S {
        let Range { start, end } = half_open(range, self.values.len());
        if start == end {
            return M::identity();
        }
        let (first, last) = (self.starts.run_at(start), self.starts.run_at(end - 1));
        let head = power::<M>(&self.values[first.start], end.min(first.end) - start);
        if first == last {
            return head;
        }
        let most = M::binary_operation(&head, &self.prods.prod(first.end..last.start));
        M::binary_operation(
            &most,
            &power::<M>(&self.values[last.start], end - last.start),
        )
    }
}
