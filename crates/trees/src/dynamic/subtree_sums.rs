use super::splay::{Forest, NIL, Node, Summary};
use crate::tree::Tree;
use std::ops::{Add, Mul, Neg, Sub};

/// What a [`SubtreeSums`] holds: `i64`, `i128` or a modint.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be summed over subtrees",
    note = "use `i64`, `i128` or a modint, as differences of values are kept"
)]
pub trait Summand:
    Copy
    + Default
    + From<u32>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
{
}

impl<T> Summand for T where
    T: Copy
        + Default
        + From<u32>
        + Add<Output = T>
        + Sub<Output = T>
        + Mul<Output = T>
        + Neg<Output = T>
{
}

/// It covers the paths that hang from a node's subtree too, so exposing changes none of it. The
/// number of vertices is in the node's spare bits.
#[derive(Clone, Copy, Default)]
struct Total<T> {
    /// What is added to all below. It is never handed down.
    added: T,
    /// The sum without that, and without what is added further up.
    rest: T,
}

/// A node of 64-bit numbers should not lie across two cache lines.
#[repr(align(32))]
struct HalfLine;

impl<T: Summand> Node<Total<T>> {
    #[inline]
    fn len(&self) -> T {
        T::from(self.bits >> 1)
    }

    #[inline]
    fn sum(&self) -> T {
        self.summary.rest + self.summary.added * self.len()
    }
}

impl<T: Summand> Summary for Total<T> {
    type Alignment = HalfLine;

    #[inline(always)]
    fn rotated(forest: &mut Forest<Self>, low: usize, high: usize, middle: usize) {
        let nodes = &mut forest.nodes;
        let (step, whole) = (nodes[low].summary.added, nodes[high].summary);
        nodes[middle].summary.added = nodes[middle].summary.added + step;
        nodes[NIL].summary.added = T::default();
        nodes[high].summary = Self {
            added: -step,
            rest: whole.rest - nodes[low].sum() + nodes[middle].sum(),
        };
        nodes[low].summary = Self {
            added: whole.added + step,
            rest: whole.rest - step * nodes[high].len(),
        };
        let [lower, all, inner] = [low, high, middle].map(|node| nodes[node].bits & !1);
        nodes[low].bits += all - lower;
        nodes[high].bits -= lower - inner;
    }
}

/// A forest whose edges come and go, with sums, sizes and additions on subtrees.
///
/// No root is kept: a subtree is named by its top and the neighbour above that. It is a link-cut
/// tree, and several times as fast as an [`EulerTourTree`](crate::EulerTourTree), which takes any
/// monoid. The sum of the absolute values, plus 2 n times that of all that is added to subtrees,
/// must fit `T`.
///
/// Complexity: O(log n) amortized for each call.
///
/// ```
/// let mut forest = trees::SubtreeSums::new([1_i64, 10, 100]);
/// forest.link(0, 1);
/// forest.link(1, 2);
/// forest.add_subtree(1, 0, 5);
/// assert_eq!((forest.subtree_sum(1, 2), forest.subtree_size(1, 2)), (16, 2));
/// forest.cut(0, 1);
/// assert_eq!(forest.component_sum(2), 120);
/// ```
#[doc(alias(
    "dynamic tree subtree sum",
    "dynamic subtree size",
    "link cut with subtree queries",
    "virtual subtrees"
))]
pub struct SubtreeSums<T: Summand> {
    forest: Forest<Total<T>>,
    /// Without what is added at its node or further up.
    values: Vec<T>,
}

impl<T: Summand> SubtreeSums<T> {
    /// A vertex for each of `values`, without edges.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let values = Vec::from_iter(values);
        let total = |&rest| Total {
            rest,
            ..Total::default()
        };
        let mut forest = Forest::new(
            [Total::default()]
                .into_iter()
                .chain(values.iter().map(total)),
        );
        forest.nodes[1..].iter_mut().for_each(|node| node.bits = 2);
        Self { forest, values }
    }

    /// The vertices and edges of `tree`, with `values`. It is faster than linking one by one.
    ///
    /// Complexity: O(n), and O(n log n) spread over later calls.
    ///
    /// # Panics
    ///
    /// If there is not one value for each vertex.
    #[track_caller]
    pub fn from_tree(tree: &Tree, values: impl IntoIterator<Item = T>) -> Self {
        let mut whole = Self::new(values);
        whole.forest.shape_like(tree);
        tree.edges()
            .rev()
            .for_each(|(parent, child, _)| whole.count_in(child + 1, parent + 1));
        whole
    }

    /// Counts the tree of the node `below` into that of `top`.
    fn count_in(&mut self, below: usize, top: usize) {
        let nodes = &mut self.forest.nodes;
        nodes[below].summary.added = nodes[below].summary.added - nodes[top].summary.added;
        nodes[top].summary.rest = nodes[top].summary.rest + nodes[below].sum();
        nodes[top].bits += nodes[below].bits & !1;
    }

    #[track_caller]
    fn raise(&mut self, v: usize) -> &mut Node<Total<T>> {
        self.forest.warm([self.forest.node(v), NIL]);
        self.forest.expose(v + 1);
        &mut self.forest.nodes[v + 1]
    }

    /// Whether `u` and `v` are in one tree.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn same(&mut self, u: usize, v: usize) -> bool {
        self.forest.expose_path(u, v)
    }

    /// Adds the edge between `u` and `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If they are in one tree already, or a vertex is not below n.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) {
        self.forest.link(u, v);
        self.count_in(u + 1, v + 1);
    }

    /// Removes the edge between `u` and `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) {
        self.forest.cut(u, v);
        let (nodes, top, below) = (&mut self.forest.nodes, u + 1, v + 1);
        nodes[top].summary.rest = nodes[top].summary.rest - nodes[below].sum();
        nodes[top].bits -= nodes[below].bits & !1;
        nodes[below].summary.added = nodes[below].summary.added + nodes[top].summary.added;
    }

    /// The value of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn get(&mut self, v: usize) -> T {
        self.raise(v).summary.added + self.values[v]
    }

    /// Adds `amount` to the value of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn add(&mut self, v: usize, amount: T) {
        let total = &mut self.raise(v).summary;
        total.rest = total.rest + amount;
        self.values[v] = self.values[v] + amount;
    }

    /// The sum of the values in the tree of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn component_sum(&mut self, v: usize) -> T {
        self.raise(v).sum()
    }

    /// The number of vertices in the tree of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn component_size(&mut self, v: usize) -> usize {
        self.raise(v).bits as usize >> 1
    }

    /// Adds `amount` to each value in the tree of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn add_component(&mut self, v: usize, amount: T) {
        let total = &mut self.raise(v).summary;
        total.added = total.added + amount;
    }

    /// The sum of the values on the side of `v` of its edge to `parent`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn subtree_sum(&mut self, v: usize, parent: usize) -> T {
        self.forest.expose_edge(parent, v);
        let (top, below) = (&self.forest.nodes[parent + 1], &self.forest.nodes[v + 1]);
        below.sum() + top.summary.added * below.len()
    }

    /// The number of vertices on the side of `v` of its edge to `parent`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn subtree_size(&mut self, v: usize, parent: usize) -> usize {
        self.forest.expose_edge(parent, v);
        self.forest.nodes[v + 1].bits as usize >> 1
    }

    /// Adds `amount` to each value on the side of `v` of its edge to `parent`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn add_subtree(&mut self, v: usize, parent: usize, amount: T) {
        self.forest.expose_edge(parent, v);
        let (nodes, top, below) = (&mut self.forest.nodes, parent + 1, v + 1);
        nodes[below].summary.added = nodes[below].summary.added + amount;
        nodes[top].summary.rest = nodes[top].summary.rest + amount * nodes[below].len();
    }
}
