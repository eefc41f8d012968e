use crate::graph::Graph;
use crate::search::dijkstra;
use crate::weight::Weight;

impl Graph<u64> {
    /// A spanning tree of the least diameter: that diameter and its edges' ids, or `None`.
    ///
    /// The diameter is twice the distance from the absolute center, which may lie inside an edge,
    /// to the farthest vertex.
    ///
    /// Complexity: O(n m log m) time and O(n²) memory (Kariv–Hakimi).
    ///
    /// # Panics
    ///
    /// If the graph is directed, or twice a sum of weights overflows.
    ///
    /// ```
    /// let graph = graphs::Graph::undirected(3, &[(0, 1, 2_u64), (1, 2, 9), (0, 2, 3)]);
    /// assert_eq!(graph.minimum_diameter_spanning_tree(), Some((5, vec![0, 2])));
    /// ```
    #[doc(alias("mdst", "absolute center", "graph center", "kariv hakimi"))]
    #[inline]
    #[track_caller]
    pub fn minimum_diameter_spanning_tree(&self) -> Option<(u64, Vec<usize>)> {
        self.expect_undirected("minimum_diameter_spanning_tree");
        let n = self.vertex_count();
        let from = |v| self.dijkstra([v]).distances().collect::<Option<Vec<_>>>();
        let distances = (0..n).map(from).collect::<Option<Vec<_>>>()?;
        // The diameter, and the center: on which edge, and twice how far from its start.
        let mut best = (u64::MAX, None, 0, 0);
        let mut order: Vec<_> = (0..n).collect();
        for (u, near) in distances.iter().enumerate() {
            order.sort_unstable_by_key(|&v| std::cmp::Reverse(near[v]));
            let radius = near[order[0]];
            if radius.plus(radius) < best.0 {
                best = (2 * radius, None, u, 0);
            }
            for edge in self.edges(u).filter(|edge| edge.to > u) {
                // The vertices before `v` are reached through the far end, the others through `u`.
                let far = &distances[edge.to];
                let mut beyond = far[order[0]];
                for &v in &order[1..] {
                    let diameter = near[v].plus(edge.weight).plus(beyond);
                    if diameter < best.0 && near[v].abs_diff(beyond) < edge.weight {
                        best = (diameter, Some(edge), u, diameter - 2 * near[v]);
                    }
                    beyond = beyond.max(far[v]);
                }
            }
        }
        let (diameter, central, u, offset) = (n > 0).then_some(best)?;
        let mut starts = vec![(u, offset)];
        starts.extend(central.map(|edge| (edge.to, edge.weight.plus(edge.weight) - offset)));
        let paths = dijkstra(n + 1, [n], |v| match v == n {
            true => starts.clone(),
            false => self
                .edges(v)
                .map(|edge| (edge.to, edge.weight.plus(edge.weight)))
                .collect(),
        });
        let mut edges = Vec::from_iter(
            paths
                .tree_edges(self)
                .into_iter()
                .flatten()
                .map(|edge| edge.id),
        );
        edges.extend(central.filter(|_| edges.len() + 1 < n).map(|edge| edge.id));
        edges.sort_unstable();
        Some((diameter, edges))
    }
}
