use crate::buckets::gather;
use crate::graph::EdgeTuple;
use crate::strong::strong_labels_of;

/// The strongly connected components of a graph that is given edge by edge.
///
/// It has the methods of ac-library-rs's `SccGraph`, whose search recurses as deep as its input.
/// [`Graph::strongly_connected_components`](crate::Graph::strongly_connected_components) also tells
/// the component of a vertex, and makes no vector for each.
///
/// Complexity: O(n + m).
///
/// ```
/// let mut graph = graphs::SccGraph::new(3);
/// [(2, 0), (0, 1), (1, 0)].into_iter().for_each(|(from, to)| graph.add_edge(from, to));
/// assert_eq!(graph.scc(), [vec![2], vec![0, 1]]);
/// ```
#[doc(alias("scc_graph", "ac_library::SccGraph"))]
#[derive(Clone, Debug)]
pub struct SccGraph {
    n: usize,
    edges: Vec<(u32, u32)>,
}

impl SccGraph {
    /// The vertices `0..n`, without edges.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `n` is 2^31 or more.
    #[inline]
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n < 1 << 31, "{n} vertices are too many");
        let edges = Vec::with_capacity(4 * n.min(256));
        Self { n, edges }
    }

    /// Adds a directed edge.
    ///
    /// Complexity: O(1) amortized.
    ///
    /// # Panics
    ///
    /// If it leaves `0..n`.
    #[inline]
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize) {
        (from, to).ends_below(self.n);
        self.edges.push((from as u32, to as u32));
    }

    /// The vertices of each component, ascending. No edge leads to an earlier component.
    ///
    /// Complexity: O(n + m).
    #[inline]
    pub fn scc(&self) -> Vec<Vec<usize>> {
        let edges = self
            .edges
            .iter()
            .map(|edge| (edge.0 as usize, edge.1 as usize));
        let (count, labels) = strong_labels_of(self.n, edges);
        gather(count, labels.iter().copied().zip(0..))
    }
}
