use crate::graph::Graph;
use crate::weight::Weight;

/// A set of vertices in [`Graph::extreme_sets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CutSet {
    /// The index of the next larger set, which is a later one; the set of all vertices has none.
    pub parent: Option<usize>,
    /// The weight of the edges that leave it.
    pub cut: u64,
}

impl Graph<u64> {
    /// A tree of 2n − 1 sets of vertices, among them every set with a lighter cut than all its parts.
    ///
    /// The first n are the vertices, and each later one joins two. Whatever weights are added
    /// between the vertices and a new one, one of these sets is a side of a global minimum cut.
    ///
    /// Complexity: O(n (n + m) log n), by Nagamochi's minimum degree orders.
    ///
    /// # Panics
    ///
    /// If the graph is directed, or a sum of weights overflows.
    #[doc(alias("extreme vertex sets", "nagamochi", "edge connectivity augmentation"))]
    #[inline]
    #[track_caller]
    pub fn extreme_sets(&self) -> Vec<CutSet> {
        self.expect_undirected("extreme_sets");
        let n = self.vertex_count();
        let mut edges = self.edge_list();
        let (mut sets, mut set_of) = (
            vec![
                CutSet {
                    parent: None,
                    cut: 0
                };
                n
            ],
            Vec::from_iter(0..n),
        );
        for count in (2..=n).rev() {
            edges.retain(|edge| edge.0 != edge.1);
            let graph = Graph::undirected(count, &edges);
            // A tournament of `(weight to the vertices left, vertex)`.
            let mut least = vec![(u64::MAX, 0); 2 * count];
            for v in 0..count {
                sets[set_of[v]].cut = graph.edges(v).fold(0, |sum, edge| edge.weight.plus(sum));
                least[count + v] = (sets[set_of[v]].cut, v);
            }
            let winner = |least: &[(u64, usize)], i: usize| {
                least[2 * i + usize::from(least[2 * i + 1].0 < least[2 * i].0)]
            };
            (1..count).rev().for_each(|i| least[i] = winner(&least, i));
            let mut last = [0; 2];
            for _ in 0..count {
                let v = least[1].1;
                last = [last[1], v];
                let mut i = count + v;
                least[i].0 = u64::MAX;
                while i > 1 {
                    i /= 2;
                    least[i] = winner(&least, i);
                }
                for edge in graph.edges(v) {
                    let mut i = count + edge.to;
                    let lowered = (least[i].0 - edge.weight, edge.to);
                    let is_left = least[i].0 != u64::MAX;
                    while is_left && i > 0 && lowered.0 < least[i].0 {
                        least[i] = lowered;
                        i /= 2;
                    }
                }
            }
            // No extreme set but these two themselves parts them. The last vertex fills the gap.
            let (kept, gone) = (last[0].min(last[1]), last[0].max(last[1]));
            last.into_iter()
                .for_each(|v| sets[set_of[v]].parent = Some(2 * n - count));
            set_of[kept] = sets.len();
            set_of.swap_remove(gone);
            sets.push(CutSet {
                parent: None,
                cut: 0,
            });
            let rename = |v| {
                if v == gone {
                    kept
                } else if v == count - 1 {
                    gone
                } else {
                    v
                }
            };
            edges
                .iter_mut()
                .for_each(|edge| (edge.0, edge.1) = (rename(edge.0), rename(edge.1)));
        }
        sets
    }

    /// A global minimum cut: the least weight that splits the graph, and the side of each vertex.
    ///
    /// It is `None` for fewer than two vertices.
    ///
    /// Complexity: O(n (n + m) log n).
    ///
    /// # Panics
    ///
    /// If the graph is directed, or a sum of weights overflows.
    ///
    /// ```
    /// let graph = graphs::Graph::undirected(3, &[(0, 1, 5_u64), (1, 2, 1), (2, 0, 2)]);
    /// assert_eq!(graph.global_min_cut().unwrap().0, 3);
    /// ```
    #[doc(alias("stoer wagner", "global minimum cut", "edge connectivity", "karger"))]
    #[inline]
    #[track_caller]
    pub fn global_min_cut(&self) -> Option<(u64, Vec<bool>)> {
        let sets = self.extreme_sets();
        let best = (0..sets.len().saturating_sub(1)).min_by_key(|&i| sets[i].cut)?;
        let mut is_inside = vec![false; sets.len()];
        for (i, set) in sets.iter().enumerate().rev() {
            is_inside[i] = i == best || set.parent.is_some_and(|parent| is_inside[parent]);
        }
        is_inside.truncate(self.vertex_count());
        Some((sets[best].cut, is_inside))
    }
}
