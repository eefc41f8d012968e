use super::residual::Residual;
use crate::graph::NONE;
use integers::Integer;

/// An edge of an [`MfGraph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlowEdge<Cap> {
    /// The vertex that it leaves.
    pub from: usize,
    /// The vertex that it enters.
    pub to: usize,
    /// Its capacity.
    pub cap: Cap,
    /// What it carries.
    pub flow: Cap,
}

/// Maximum flow and minimum cut, by Dinic's algorithm.
///
/// It has the methods of ac-library-rs's `MfGraph`, whose search recurses along a path. Capacities
/// are of any integer type. Edges may be added or changed between flows.
///
/// Complexity: O(n² m) a flow, O(F (n + m)) for a flow of F, and O((n + m) √m) if all capacities
/// are 1.
///
/// ```
/// let mut graph = graphs::MfGraph::new(3);
/// let first = graph.add_edge(0, 1, 5);
/// graph.add_edge(1, 2, 3);
/// assert_eq!((graph.flow(0, 2), graph.get_edge(first).flow), (3, 3));
/// assert_eq!(graph.min_cut(0), [true, true, false]);
/// ```
#[doc(alias(
    "max flow",
    "maxflow",
    "min cut",
    "dinic",
    "network flow",
    "edmonds karp",
    "ford fulkerson",
    "ac_library::MfGraph"
))]
#[derive(Clone, Debug, Default)]
pub struct MfGraph<Cap> {
    residual: Residual<Cap>,
}

impl<Cap: Integer> MfGraph<Cap> {
    /// The vertices `0..n`, without edges.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If `n` is 2^30 or more.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        Self {
            residual: Residual::new(n),
        }
    }

    /// Adds an edge that carries up to `cap`, and gives its id.
    ///
    /// Complexity: O(1) amortized.
    ///
    /// # Panics
    ///
    /// If the edge leaves `0..n`, `cap` is negative, or there are 2^28 edges already.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, cap: Cap) -> usize {
        self.residual.add_edge(from, to, cap)
    }

    /// Edge `id`, with what it now carries.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn get_edge(&self, id: usize) -> FlowEdge<Cap> {
        let (from, to, room, flow) = self.residual.edge(id);
        FlowEdge {
            from: from as usize,
            to: to as usize,
            cap: room + flow,
            flow,
        }
    }

    /// All edges, by id.
    ///
    /// Complexity: O(m).
    pub fn edges(&self) -> Vec<FlowEdge<Cap>> {
        let ids = 0..self.residual.edge_count();
        ids.map(|id| self.get_edge(id)).collect()
    }

    /// Sets the capacity and the flow of edge `id`, and of no other.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If there is no such edge, or `flow` is outside `0..=cap`.
    #[track_caller]
    pub fn change_edge(&mut self, id: usize, cap: Cap, flow: Cap) {
        assert!(
            Cap::default() <= flow && flow <= cap,
            "the flow {flow} is outside 0..={cap}"
        );
        self.residual.change_edge(id, cap - flow, flow);
    }

    /// Sends as much more as it can from `source` to `sink`, up to `Cap::MAX`, and gives that amount.
    ///
    /// Complexity: O(n² m).
    ///
    /// # Panics
    ///
    /// Unless the two are different vertices.
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize) -> Cap {
        self.flow_with_capacity(source, sink, Cap::MAX)
    }

    /// Like [`flow`](Self::flow), but it sends no more than `limit`.
    ///
    /// Complexity: O(n² m).
    ///
    /// # Panics
    ///
    /// Unless the two are different vertices, or if `limit` is negative.
    #[track_caller]
    pub fn flow_with_capacity(&mut self, source: usize, sink: usize, limit: Cap) -> Cap {
        self.residual.check_request(source, sink, limit);
        self.residual.lay_out();
        self.residual.saturate(source, sink, limit, |_, _, _| true)
    }

    /// Whether `source` could send more to each vertex. After a maximum flow, that is the smallest
    /// side of the source in a minimum cut.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If `source` is not below n.
    #[track_caller]
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        let n = self.residual.vertex_count();
        assert!(source < n, "source {source} is outside 0..{n}");
        let mut residual = std::borrow::Cow::Borrowed(&self.residual);
        if !residual.is_laid_out() {
            residual.to_mut().lay_out();
        }
        let mut levels = vec![0; n];
        residual.assign_levels((source, n), &mut levels, &mut vec![0; n + 1], |_, _, _| {
            true
        });
        levels.iter().map(|&level| level != NONE).collect()
    }
}
