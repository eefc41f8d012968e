use super::{InitialValues, Segtree, is_small};
use crate::DenseSet;
use crate::position::check_position;
use ac_library::Monoid;
use sequences::half_open;
use std::hint::select_unpredictable;
use std::ops::{Range, RangeBounds};

/// For each value, the product of that many copies. The chains of products run side by side.
#[inline(always)]
fn powers<M: Monoid, const N: usize>(mut squares: [M::S; N], counts: [usize; N]) -> [M::S; N] {
    // A step in vain takes the identity, so it cannot overflow.
    let times_if = |wanted: bool, a: &M::S, b: &M::S| match is_small::<M::S>() {
        true => M::binary_operation(a, &select_unpredictable(wanted, b.clone(), M::identity())),
        false if wanted => M::binary_operation(a, b),
        false => a.clone(),
    };
    let mut prods = counts.map(|_| M::identity());
    for bit in 0..usize::BITS
        - counts
            .iter()
            .fold(0, |all, count| all | count)
            .leading_zeros()
    {
        for i in 0..N {
            prods[i] = times_if(counts[i] >> bit & 1 == 1, &prods[i], &squares[i]);
            squares[i] = times_if(counts[i] >> bit > 1, &squares[i], &squares[i]);
        }
    }
    prods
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

    fn put(&mut self, run: Range<usize>, value: M::S, prod: M::S) {
        if !run.is_empty() {
            self.starts.insert(run.start);
            self.prods.set_leaf(run.start, prod);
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
        [first.start, start, end]
            .into_iter()
            .for_each(|position| self.prods.prefetch(position));
        let (before, after) = (
            self.values[first.start].clone(),
            self.values[last.start].clone(),
        );
        let counts = [start - first.start, end - start, last.end - end];
        let [head, middle, tail] =
            powers::<M, 3>([before.clone(), value.clone(), after.clone()], counts);
        self.put(first.start..start, before, head);
        self.put(start..end, value, middle);
        let mut covered = first.end;
        while covered < end {
            self.starts.remove(covered);
            self.prods.set_leaf(covered, M::identity());
            self.changed.push(covered);
            covered = self.starts.min_in(covered..end).unwrap_or(end);
        }
        self.put(end..last.end, after, tail);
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
        let (head_end, tail_start) = (end.min(first.end), end.min(first.end).max(last.start));
        let ends = [first.start, last.start].map(|run| self.values[run].clone());
        let [head, tail] = powers::<M, 2>(ends, [head_end - start, end - tail_start]);
        let most = M::binary_operation(&head, &self.prods.prod(head_end..tail_start));
        M::binary_operation(&most, &tail)
    }
}
