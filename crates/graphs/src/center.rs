use crate::graph::{Edge, Graph};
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
        // With the center on an edge, the diameter is at least the radii of its ends less its weight.
        // Each search bounds all radii from below, so most vertices are never searched from.
        let mut rows: Vec<Option<Vec<u64>>> = vec![None; n];
        let mut floors = vec![0; n];
        let search = |v: usize, rows: &mut [Option<Vec<u64>>], floors: &mut [u64]| {
            if rows[v].is_some() {
                return rows[v].clone();
            }
            let row = self.dijkstra([v]).distances().collect::<Option<Vec<_>>>()?;
            let radius = *row.iter().max()?;
            for (floor, &distance) in floors.iter_mut().zip(&row) {
                *floor = distance.max(radius - distance).max(*floor);
            }
            rows[v] = Some(row);
            rows[v].clone()
        };
        // The diameter, and the center: on which edge, and twice how far from its start.
        let mut best = (u64::MAX, None, 0, 0);
        let mut order: Vec<_> = (0..n).collect();
        for u in 0..n {
            let may_win = |edge: &Edge<u64>, floors: &[u64], best: u64| {
                floors[u].plus(floors[edge.to]).saturating_sub(edge.weight) < best
            };
            let is_open = floors[u].plus(floors[u]) < best.0
                || self
                    .edges(u)
                    .any(|edge| edge.to > u && may_win(&edge, &floors, best.0));
            if !is_open {
                continue;
            }
            let near = search(u, &mut rows, &mut floors)?;
            order.sort_unstable_by_key(|&v| std::cmp::Reverse(near[v]));
            let radius = near[order[0]];
            if radius.plus(radius) < best.0 {
                best = (2 * radius, None, u, 0);
            }
            for edge in self.edges(u).filter(|edge| edge.to > u) {
                if !may_win(&edge, &floors, best.0) {
                    continue;
                }
                // The vertices before `v` are reached through the far end, the others through `u`.
                let far = search(edge.to, &mut rows, &mut floors)?;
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
