use crate::lca::LcaIndex;
use crate::weighted::TreeEdge;
use graphs::EdgeTuple;
use huge_pages::{with_huge_capacity, zeroed_words};
use std::hint::select_unpredictable;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::OnceLock;

/// Stands for the root's parent, and for the edge to it.
pub(crate) const NONE: u32 = u32::MAX;

/// The heavy path that a position lies on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chain {
    /// The position of its top vertex.
    pub(crate) top: u32,
    /// The position of that vertex's parent, or `NONE`.
    pub(crate) above: u32,
}

/// A rooted tree: parents, depths, sizes, preorder, and subtrees as ranges.
///
/// It has 1 to 2^31 − 1 vertices, and holds its heavy-light decomposition (HLD).
///
/// Each vertex has a *position*: its index in a preorder (Euler tour) that visits the largest
/// subtree first. So a subtree is one range of positions, and a path is O(log n) ranges.
/// Index a range structure by position, and put the value of an edge on its lower vertex.
///
/// Complexity: O(n).
///
/// ```
/// let tree = trees::Tree::new(5, &[(0, 1), (1, 2), (1, 3), (0, 4)], 0);
/// assert_eq!(tree.parent(3), Some(1));
/// assert_eq!(tree.lca(2, 3), 1);
/// assert_eq!(tree.distance(2, 4), 3);
/// assert_eq!(tree.subtree(1), 1..4);
/// ```
#[doc(alias(
    "rooted tree",
    "euler tour",
    "tin tout",
    "subtree size",
    "flatten tree",
    "dfs order"
))]
#[derive(Clone, Debug)]
pub struct Tree {
    parents: Vec<u32>,
    pub(crate) parent_edges: Vec<u32>,
    sizes: Vec<u32>,
    depths: Vec<u32>,
    positions: Vec<u32>,
    /// The vertex and the chain of each position.
    order: Vec<u32>,
    pub(crate) chains: Vec<Chain>,
    pub(crate) lca_index: OnceLock<LcaIndex>,
}

impl Tree {
    /// Roots at `root` the tree on `0..n` with the undirected `edges`.
    ///
    /// Edges `(u, v)` give a `Tree`. Edges `(u, v, weight)` give a [`WeightedTree`](crate::WeightedTree),
    /// which is a `Tree` that keeps the weights.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// Unless the edges form a tree on `0..n`, `root` is below `n`, and `n` is below 2^31.
    #[expect(clippy::new_ret_no_self, reason = "either result is used as a `Tree`")]
    #[track_caller]
    pub fn new<E: TreeEdge>(n: usize, edges: &[E], root: usize) -> E::Tree {
        E::attach_weights(Self::from_edges(n, edges, root), edges)
    }

    #[track_caller]
    fn from_edges(n: usize, edges: &[impl EdgeTuple], root: usize) -> Self {
        let m = edges.len();
        assert!(n < 1 << 31, "{n} vertices are too many");
        assert!(root < n, "the root {root} is outside 0..{n}");
        assert!(m + 1 == n, "{m} edges cannot form a tree on {n} vertices");
        // Peel leaves off. A vertex keeps the XOR of its neighbours and of its edges' ids, which
        // name its parent once it is a leaf, so no adjacency lists are needed.
        let mut ends = table(repeat_n([0_u32; 2], n));
        let mut parent_edges = zeroed_words(n);
        for (id, edge) in edges.iter().enumerate() {
            let (u, v) = edge.ends_below(n);
            for (end, other) in [(u, v), (v, u)] {
                let [degree, neighbors] = ends[end];
                ends[end] = [degree + 1, neighbors ^ other as u32];
                parent_edges[end] ^= id as u32;
            }
        }
        ends[root][0] = NONE;
        // No branch hangs on what is read at random, so those reads overlap.
        let (mut peeled, mut len) = (zeroed_words(n), 0);
        for (v, end) in ends.iter().enumerate() {
            peeled[len] = v as u32;
            len += usize::from(end[0] == 1);
        }
        for index in 0..m {
            let leaf = peeled[index] as usize;
            let [degree, parent] = ends[leaf];
            assert!(
                index < len && degree == 1,
                "the edges are no tree: they hold a cycle, and leave 0..{n} disconnected"
            );
            let [degree, neighbors] = ends[parent as usize];
            ends[parent as usize] = [degree - 1, neighbors ^ leaf as u32];
            parent_edges[parent as usize] ^= parent_edges[leaf];
            peeled[len] = parent;
            len += usize::from(degree == 2);
        }
        let mut parents = table(ends.into_iter().map(|end| end[1]));
        (parents[root], parent_edges[root]) = (NONE, NONE);
        Self::decompose(root, parents, parent_edges, peeled[..m].iter().copied())
    }

    /// The tree rooted at 0 in which `parents[i]` is the parent of vertex `i + 1`, by edge `i`.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// Unless that is a tree of fewer than 2^31 vertices.
    #[inline]
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        let n = parents.len() + 1;
        let edges = parents.iter().copied().zip(1..n);
        if n >= 1 << 31 || edges.clone().any(|(parent, child)| parent >= child) {
            return Self::from_edges(n, &edges.collect::<Vec<_>>(), 0);
        }
        let parents = [NONE].into_iter().chain(parents.iter().map(|&p| p as u32));
        let parent_edges = [NONE].into_iter().chain(0..n as u32 - 1);
        let bottom_up = (1..n as u32).rev();
        Self::decompose(0, table(parents), table(parent_edges), bottom_up)
    }

    /// `bottom_up` lists every vertex but the root, each before its parent.
    fn decompose(
        root: usize,
        parents: Vec<u32>,
        parent_edges: Vec<u32>,
        bottom_up: impl DoubleEndedIterator<Item = u32> + Clone,
    ) -> Self {
        let n = parents.len();
        // Each vertex has `[size, offset, heavy size, heavy offset]`, where an offset counts from
        // the parent's position, in the order in which the children come.
        let mut nodes = table(repeat_n([1, 0, 0, 0], n));
        for v in bottom_up.clone().map(|v| v as usize) {
            let (size, parent) = (nodes[v][0], parents[v] as usize);
            let [offset, _, heavy_size, heavy_offset] = nodes[parent];
            let heavy_offset = select_unpredictable(size > heavy_size, offset, heavy_offset);
            nodes[parent] = [offset + size, 0, heavy_size.max(size), heavy_offset];
            nodes[v][1] = offset;
        }
        let sizes = table(nodes.iter().map(|node| node[0]));
        // Once it is placed, its first two are its depth and position.
        nodes[root][0] = 0;
        let mut order = table(repeat_n(root as u32, n));
        let mut chains = table(repeat_n(
            Chain {
                top: 0,
                above: NONE,
            },
            n,
        ));
        for v in bottom_up.rev() {
            let [depth, above, heavy_size, heavy_offset] = nodes[parents[v as usize] as usize];
            let node = &mut nodes[v as usize];
            // The heavy child moves to the front, past the children that came before it.
            let light = node[1] + u32::from(node[1] < heavy_offset) * heavy_size;
            let top = above + select_unpredictable(node[1] == heavy_offset, 1, light);
            (node[0], node[1]) = (depth + 1, top);
            (order[top as usize], chains[top as usize]) = (v, Chain { top, above });
        }
        let mut last = chains[0];
        for chain in &mut chains[1..] {
            last = select_unpredictable(chain.above + 1 == chain.top, last, *chain);
            *chain = last;
        }
        let [depths, positions] = [0, 1].map(|i| table(nodes.iter().map(|node| node[i])));
        Self {
            parents,
            parent_edges,
            sizes,
            depths,
            positions,
            order,
            chains,
            lca_index: OnceLock::new(),
        }
    }

    /// The number of vertices.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.order.len()
    }

    /// The root.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn root(&self) -> usize {
        self.vertex_at(0)
    }

    /// The parent of `v`, or `None` for the root.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn parent(&self, v: usize) -> Option<usize> {
        (self.parents[v] != NONE).then(|| self.parents[v] as usize)
    }

    /// The id of the edge from `v` to its parent, or `None` for the root.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn parent_edge(&self, v: usize) -> Option<usize> {
        (self.parent_edges[v] != NONE).then(|| self.parent_edges[v] as usize)
    }

    /// The children of `v` in the order of their positions, so one with the largest subtree first.
    ///
    /// Complexity: O(1) a child.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn children(&self, v: usize) -> impl Iterator<Item = usize> {
        let mut rest = self.subtree(v);
        rest.start += 1;
        std::iter::from_fn(move || {
            let child = (!rest.is_empty()).then(|| self.vertex_at(rest.start))?;
            rest.start += self.size(child);
            Some(child)
        })
    }

    /// The parent of `v`, if any, and then its children.
    ///
    /// Complexity: O(1) a neighbour.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn neighbors(&self, v: usize) -> impl Iterator<Item = usize> {
        self.parent(v).into_iter().chain(self.children(v))
    }

    /// The number of neighbours of `v`.
    ///
    /// Complexity: O(that number).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn degree(&self, v: usize) -> usize {
        self.neighbors(v).count()
    }

    /// The number of edges between the root and `v`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn depth(&self, v: usize) -> usize {
        self.depths[v] as usize
    }

    /// The number of vertices in the subtree of `v`, itself included.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn size(&self, v: usize) -> usize {
        self.sizes[v] as usize
    }

    /// The position of `v`: its index in [`preorder`](Self::preorder).
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn position(&self, v: usize) -> usize {
        self.positions[v] as usize
    }

    /// The vertex at `position`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `position` is not below n.
    #[inline]
    #[track_caller]
    pub fn vertex_at(&self, position: usize) -> usize {
        self.order[position] as usize
    }

    /// The positions of the subtree of `v`, which start with its own (an Euler tour range).
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn subtree(&self, v: usize) -> Range<usize> {
        self.position(v)..self.position(v) + self.size(v)
    }

    /// The vertices by position, each before its children. Reverse it for a bottom-up tree DP.
    ///
    /// Complexity: O(1) a vertex.
    #[inline]
    pub fn preorder(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.order.iter().map(|&v| v as usize)
    }

    /// `(parent, child, edge id)` for every edge, in the preorder of the children.
    ///
    /// Complexity: O(1) an edge.
    #[inline]
    pub fn edges(&self) -> impl DoubleEndedIterator<Item = (usize, usize, usize)> {
        let children = self.order[1..].iter().map(|&v| v as usize);
        children.map(|v| (self.parents[v] as usize, v, self.parent_edges[v] as usize))
    }
}

/// Collects onto huge pages, which spare a table that is read at random most of its TLB misses.
pub(crate) fn table<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut table = with_huge_capacity(items.size_hint().0);
    table.extend(items);
    table
}
