use crate::components::Components;
use crate::dfs::Step;
use crate::graph::{Edge, Graph, NONE};
use crate::sets::Sets;

/// The components that may still grow, chained downwards along the way to the lowest back edge.
struct Paths {
    merged: Sets,
    below: Vec<u32>,
    /// The edges that leave a component, less two.
    surplus: Vec<i32>,
}

impl Paths {
    /// Merges into `v` the chain from `next` as far as `takes` holds, and gives the rest.
    fn absorb(&mut self, v: usize, mut next: u32, takes: impl Fn(usize) -> bool) -> u32 {
        while next != NONE && takes(next as usize) {
            self.merged.merge(v, next as usize);
            self.surplus[v] += self.surplus[next as usize];
            next = self.below[next as usize];
        }
        next
    }
}

impl<W: Copy> Graph<W> {
    /// Three-edge-connected components: the vertices that no two edges separate.
    ///
    /// Complexity: O((n + m) α(n)), by Tsin's absorbing of paths.
    ///
    /// # Panics
    ///
    /// If the graph is directed.
    ///
    /// ```
    /// let graph = graphs::Graph::undirected(3, &[(0, 1), (0, 1), (1, 2), (2, 0)]);
    /// assert!(graph.three_edge_connected_components().groups().eq([&[0, 1][..], &[2]]));
    /// ```
    #[doc(alias("3-edge-connected components", "3ecc", "cut pairs"))]
    #[track_caller]
    pub fn three_edge_connected_components(&self) -> Components {
        self.expect_undirected("three_edge_connected_components");
        let n = self.vertex_count();
        let (mut entered, mut left, mut low) = (vec![0; n], vec![0; n], vec![0; n]);
        let mut paths = Paths {
            merged: Sets::new(n),
            below: vec![NONE; n],
            surplus: vec![-2; n],
        };
        let mut time = 0u32;
        for step in self.dfs(0..n) {
            let (v, reach, mut chain) = match step {
                Step::Root(v) | Step::Descend(Edge { to: v, .. }) => {
                    (entered[v], low[v]) = (time, time);
                    time += 1;
                    continue;
                }
                Step::Skip(Edge { from, to, .. }) if entered[to] < entered[from] => {
                    paths.surplus[from] += 1;
                    (from, entered[to], NONE)
                }
                Step::Skip(Edge { from, to, .. }) => {
                    // A back edge from below: it becomes a loop, once its way down is absorbed.
                    paths.surplus[from] -= i32::from(from != to);
                    let holds = |u: usize| (entered[u]..left[u]).contains(&entered[to]);
                    paths.below[from] = paths.absorb(from, paths.below[from], holds);
                    continue;
                }
                Step::Ascend(Edge { from, to, .. }) => {
                    left[to] = time;
                    paths.surplus[to] += 1;
                    // A bridge counts for nothing, and a component with two edges is complete.
                    paths.surplus[from] += i32::from(paths.surplus[to] >= 0);
                    let is_open = paths.surplus[to] > 0;
                    (
                        from,
                        low[to],
                        if is_open { to as u32 } else { paths.below[to] },
                    )
                }
            };
            if reach < low[v] {
                low[v] = reach;
                std::mem::swap(&mut chain, &mut paths.below[v]);
            }
            paths.absorb(v, chain, |_| true);
        }
        let mut labels = vec![NONE; n];
        let mut count = 0;
        for v in 0..n {
            let leader = paths.merged.leader(v);
            if labels[leader] == NONE {
                labels[leader] = count;
                count += 1;
            }
            labels[v] = labels[leader];
        }
        Components::new(count as usize, labels)
    }
}
