use crate::tree::{Tree, table};
use std::hint::select_unpredictable;
use std::ops::{AddAssign, Neg, Range, Sub};
use structures::{FenwickTree, Operation};

/// One step of [`PathSums::batch`] or [`PathFold::batch`](crate::PathFold::batch).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathOperation<T> {
    /// At this vertex, add this amount to a sum, or set this value in a fold.
    Update(usize, T),
    /// Ask for the path from the first to the second.
    Query(usize, usize),
}

/// Path sums with point updates on a tree, for signed numbers or modints.
///
/// The absolute values on all vertices must add up to what fits `T`. For values on edges, put each
/// on its lower vertex, and subtract that of the lowest common ancestor.
///
/// Complexity: O(n) to build, and O(log n) a call.
///
/// ```
/// use trees::{PathOperation::*, PathSums, Tree};
/// let tree = Tree::from_parents(&[0, 1, 0]);
/// let mut sums = PathSums::new(&tree, &[1, 10, 100, 1000]);
/// sums.add(0, 4);
/// assert_eq!(sums.sum(1, 3), 1015);
/// assert_eq!(sums.batch([Query(1, 2), Update(2, -99), Query(1, 2)]), [110, 11]);
/// ```
#[doc(alias("path sum", "vertex add path sum", "euler tour with fenwick"))]
#[derive(Clone, Debug)]
pub struct PathSums<'a, T> {
    tree: &'a Tree,
    /// A value is added where its subtree starts and taken back where it ends, so a prefix is the
    /// sum from the root.
    steps: FenwickTree<T>,
}

impl<'a, T> PathSums<'a, T>
where
    T: Copy + Default + AddAssign + Sub<Output = T> + Neg<Output = T>,
{
    /// Puts `values[v]` on each vertex `v`.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If there is not one value for each vertex.
    #[track_caller]
    pub fn new(tree: &'a Tree, values: &[T]) -> Self {
        let n = tree.vertex_count();
        assert_eq!(values.len(), n, "every vertex needs one value");
        let mut steps = table(std::iter::repeat_n(T::default(), n + 1));
        for (v, &value) in values.iter().enumerate() {
            steps[tree.subtree(v).start] += value;
            steps[tree.subtree(v).end] += -value;
        }
        let steps = FenwickTree::from(steps);
        Self { tree, steps }
    }

    /// Adds `amount` to the value of `v`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn add(&mut self, v: usize, amount: T) {
        self.steps.add(self.tree.subtree(v).start, amount);
        self.steps.add(self.tree.subtree(v).end, -amount);
    }

    /// The sum of the values on the path between `u` and `v`, both included.
    ///
    /// Complexity: O(log n), after O(n) in the first call.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn sum(&self, u: usize, v: usize) -> T {
        let [mut sum, rest] = halves(self.tree, u, v).map(|half| self.steps.sum(half));
        sum += rest;
        sum
    }

    /// Runs `operations` in order, and gives the answers to the queries. On a large tree it is
    /// faster than single calls, as their cache misses overlap.
    ///
    /// Complexity: O(log n) an operation.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    pub fn batch(&mut self, operations: impl IntoIterator<Item = PathOperation<T>>) -> Vec<T> {
        let (tree, mut operations, mut answers) = (self.tree, operations.into_iter(), Vec::new());
        loop {
            let some = Vec::from_iter(operations.by_ref().take(1024));
            if some.is_empty() {
                return answers;
            }
            let pairs = Vec::from_iter(some.into_iter().map(|operation| match operation {
                PathOperation::Update(v, amount) => [
                    Operation::Update(tree.subtree(v).start, amount),
                    Operation::Update(tree.subtree(v).end, -amount),
                ],
                PathOperation::Query(u, v) => halves(tree, u, v).map(Operation::Query),
            }));
            for pair in self.steps.batch(pairs.into_flattened()).chunks_mut(2) {
                let rest = pair[1];
                pair[0] += rest;
                answers.push(pair[0]);
            }
        }
    }
}

/// The steps from just below the lowest common ancestor down to `u`, and from itself down to `v`.
#[inline]
#[track_caller]
fn halves(tree: &Tree, u: usize, v: usize) -> [Range<usize>; 2] {
    let turn = tree.lca_position(u, v);
    let chain = tree.chains[turn];
    let after_parent = select_unpredictable(
        chain.top as usize == turn,
        chain.above.wrapping_add(1) as usize,
        turn,
    );
    [
        turn + 1..tree.position(u) + 1,
        after_parent..tree.position(v) + 1,
    ]
}
