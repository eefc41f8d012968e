use crate::graph::{EdgeTuple, Graph};

/// The strongly connected components of a graph that is given edge by edge.
///
/// It has the methods of ac-library-rs's `SccGraph`, whose search recurses as deep as its input.
/// [`Graph::strongly_connected_components`] also tells the component of a vertex, and makes no
/// vector for each.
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
    edges: Vec<(usize, usize)>,
}

impl SccGraph {
    /// The vertices `0..n`, without edges.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn new(n: usize) -> Self {
        let edges = Vec::new();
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
        self.edges.push((from, to).ends_below(self.n));
    }

    /// The vertices of each component, ascending. No edge leads to an earlier component.
    ///
    /// Complexity: O(n + m).
    #[inline]
    pub fn scc(&self) -> Vec<Vec<usize>> {
        let components = Graph::directed(self.n, &self.edges).strongly_connected_components();
        components.groups().map(Vec::from).collect()
    }
}
