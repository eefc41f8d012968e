use crate::tree::{Tree, table};
use graphs::{EdgeTuple, Weight};
use std::ops::{Deref, Sub};
use std::sync::OnceLock;

/// An edge that [`Tree::new`] takes: `(u, v)` or `(u, v, weight)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an edge",
    note = "an edge is `(usize, usize)` or `(usize, usize, weight)`; read vertices as `Usize1` or `usize`"
)]
pub trait TreeEdge: EdgeTuple {
    /// [`Tree`] for a pair, and [`WeightedTree`] for a triple.
    type Tree;

    /// `tree`, with the weights of the `edges` that it was built from.
    ///
    /// Complexity: O(n).
    fn attach_weights(tree: Tree, edges: &[Self]) -> Self::Tree;
}

impl TreeEdge for (usize, usize) {
    type Tree = Tree;

    #[inline]
    fn attach_weights(tree: Tree, _: &[Self]) -> Tree {
        tree
    }
}

impl<W: Copy> TreeEdge for (usize, usize, W) {
    type Tree = WeightedTree<W>;

    fn attach_weights(tree: Tree, edges: &[Self]) -> WeightedTree<W> {
        WeightedTree {
            tree,
            weights: table(edges.iter().map(|edge| edge.2)),
            depths: OnceLock::new(),
        }
    }
}

/// A tree with weights on its edges, which [`Tree::new`] makes of edges `(u, v, weight)`.
///
/// It has every method of [`Tree`] and passes as a `&Tree`; `into()` gives the bare one.
///
/// Complexity: O(n).
///
/// ```
/// let tree = trees::Tree::new(3, &[(0, 1, 5u64), (0, 2, 7)], 0);
/// assert_eq!((tree.distance(1, 2), tree.weighted_distance(1, 2)), (2, 12));
/// assert_eq!(tree.diameter(|id| tree.weight(id)).length, 12);
/// ```
#[doc(alias("weighted tree", "edge weights"))]
#[derive(Clone, Debug)]
pub struct WeightedTree<W> {
    tree: Tree,
    weights: Vec<W>,
    depths: OnceLock<Vec<W>>,
}

impl<W: Copy> WeightedTree<W> {
    /// The weight of edge `id`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `id` is not below n − 1.
    #[track_caller]
    pub fn weight(&self, id: usize) -> W {
        self.weights[id]
    }

    /// The sum of the weights on the path between `u` and `v`.
    ///
    /// It subtracts distances from the root, so an `f64` has their absolute error, and with negative
    /// weights the length of every path must fit `W`.
    ///
    /// Complexity: O(1), after O(n) in the first call.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n, or a sum of weights overflows.
    #[doc(alias("weighted tree distance", "weighted path length"))]
    #[track_caller]
    pub fn weighted_distance(&self, u: usize, v: usize) -> W
    where
        W: Weight + Sub<Output = W>,
    {
        let depths = (self.depths).get_or_init(|| self.weighted_depths(|id| self.weights[id]));
        let turn = depths[self.lca(u, v)];
        (depths[u] - turn).plus(depths[v] - turn)
    }
}

impl<W> Deref for WeightedTree<W> {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}

impl<W> From<WeightedTree<W>> for Tree {
    fn from(weighted: WeightedTree<W>) -> Self {
        weighted.tree
    }
}
