use crate::tree::Tree;
use graphs::{EdgeTuple, Graph, LowLink};

/// The block-cut tree of an undirected graph: which vertices lie on every path, or on some.
///
/// Nodes `0..n` are the vertices, and each biconnected component follows as a node that is joined
/// to its vertices. One last node is the root, above a vertex of each connected component.
///
/// Complexity: O(n + m) to build, and O(log n) a query.
///
/// ```
/// let graph = graphs::Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]);
/// let blocks = trees::BlockCutTree::new(&graph);
/// assert!(blocks.is_on_every_path(2, 0, 3) && !blocks.is_on_every_path(1, 0, 3));
/// assert!(blocks.is_on_some_path(1, 0, 3) && !blocks.is_on_some_path(3, 0, 1));
/// ```
#[doc(alias(
    "block cut tree",
    "round square tree",
    "block forest",
    "bc tree",
    "simple path through a vertex"
))]
#[derive(Clone, Debug)]
pub struct BlockCutTree {
    tree: Tree,
    n: usize,
}

impl BlockCutTree {
    /// The tree of `graph`. Block `i` of [`LowLink::biconnected_components`] is node `n + i`.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If the graph is directed.
    #[track_caller]
    pub fn new<W: Copy>(graph: &Graph<W>) -> Self {
        let (n, blocks) = (
            graph.vertex_count(),
            LowLink::new(graph).biconnected_components(),
        );
        let root = n + blocks.len();
        let (mut links, mut is_linked) = (Vec::with_capacity(root), vec![false; n]);
        for (block, node) in blocks.iter().zip(n..) {
            // Blocks come in the order of a search, each with the vertex that it was entered by
            // first.
            links.extend((!is_linked[block[0]]).then_some((root, block[0])));
            for &v in block {
                is_linked[v] = true;
                links.push((node, v));
            }
        }
        Self {
            tree: Tree::new(root + 1, &links, root),
            n,
        }
    }

    /// The tree of the nodes.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The node of the tree's path from `from` to `to` that is nearest to `v`, if the two are
    /// connected.
    #[inline]
    #[track_caller]
    fn nearest(&self, v: usize, from: usize, to: usize) -> Option<usize> {
        assert!(v < self.n, "vertex {v} is outside 0..{}", self.n);
        (from, to).ends_below(self.n);
        let top = self.tree.lca(from, to);
        (top != self.tree.root()).then(|| top ^ self.tree.lca(v, from) ^ self.tree.lca(v, to))
    }

    /// Whether there is a path from `from` to `to`, and each one holds `v`.
    ///
    /// Complexity: that of [`Tree::lca`].
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn is_on_every_path(&self, v: usize, from: usize, to: usize) -> bool {
        self.nearest(v, from, to) == Some(v)
    }

    /// Whether some path from `from` to `to` that repeats no vertex holds `v`.
    ///
    /// Complexity: that of [`Tree::lca`].
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn is_on_some_path(&self, v: usize, from: usize, to: usize) -> bool {
        self.nearest(v, from, to)
            .is_some_and(|node| self.tree.distance(node, v) <= 1)
    }
}
