use crate::frontier::Nearest;
use crate::graph::{Graph, NONE};
use crate::sets::Sets;
use crate::spanning::SpanningForest;
use crate::weight::Weight;
use std::collections::BinaryHeap;

impl<W: Copy> Graph<W> {
    /// A minimum Steiner tree: the lightest edges that connect `terminals`, or `None` if none do.
    ///
    /// Complexity: O(3ᵏ n + 2ᵏ m log m) time and O(2ᵏ n) memory for k terminals (Dreyfus–Wagner).
    ///
    /// # Panics
    ///
    /// If the graph is directed, a terminal is not below n or there are more than 24, on meeting a
    /// negative weight, or if a sum overflows.
    ///
    /// ```
    /// let edges = [(0, 1, 5_u64), (1, 2, 5), (0, 3, 3), (1, 3, 3), (2, 3, 3)];
    /// let tree = graphs::Graph::undirected(4, &edges).steiner_tree(&[0, 1, 2]).unwrap();
    /// assert_eq!((tree.weight, tree.edges), (9, vec![2, 3, 4]));
    /// ```
    #[doc(alias("minimum steiner tree", "dreyfus wagner", "connect terminals"))]
    #[track_caller]
    pub fn steiner_tree(&self, terminals: &[usize]) -> Option<SpanningForest<W>>
    where
        W: Weight,
    {
        self.expect_undirected("steiner_tree");
        assert!(
            terminals.len() <= 24,
            "{} terminals are too many",
            terminals.len()
        );
        let Some((&root, others)) = terminals.split_first() else {
            return Some(SpanningForest {
                weight: W::ZERO,
                edges: Vec::new(),
            });
        };
        let (n, reach) = (self.vertex_count(), self.bfs([root]));
        others
            .iter()
            .try_for_each(|&v| reach.distance(v).map(drop))?;
        let vertices = Vec::from_iter((0..n).filter(|&v| reach.distance(v).is_some()));
        // At `set * n + v`: the lightest tree on `v` and that set of the others, and its edge at
        // `v` with the far end, unless it splits there.
        let sets = 1 << others.len();
        let (mut weights, mut steps) = (vec![W::INFINITY; sets * n], vec![(NONE, NONE); sets * n]);
        weights[..n].fill(W::ZERO);
        let parts = |set: usize| {
            let rest = set & (set - 1);
            std::iter::successors(Some(rest), move |part| Some(part.checked_sub(1)? & rest))
                .filter(|&part| part > 0)
        };
        let mut heap = BinaryHeap::new();
        for set in 1..sets {
            let (smaller, own) = weights.split_at_mut(set * n);
            if set.is_power_of_two() {
                own[others[set.ilog2() as usize]] = W::ZERO;
            }
            for part in parts(set) {
                let (a, b) = (&smaller[part * n..], &smaller[(set ^ part) * n..]);
                for &v in &vertices {
                    let joined = a[v].plus(b[v]);
                    own[v] = if joined < own[v] { joined } else { own[v] };
                }
            }
            heap.extend(
                vertices
                    .iter()
                    .filter(|&&v| own[v] < W::INFINITY)
                    .map(|&v| Nearest(own[v], v)),
            );
            while let Some(Nearest(weight, v)) = heap.pop() {
                if own[v] < weight {
                    continue;
                }
                for edge in self.edges(v) {
                    assert!(
                        edge.weight >= W::ZERO,
                        "edge {} weighs {:?}",
                        edge.id,
                        edge.weight
                    );
                    let longer = weight.plus(edge.weight);
                    if longer < own[edge.to] {
                        (own[edge.to], steps[set * n + edge.to]) =
                            (longer, (edge.id as u32, v as u32));
                        heap.push(Nearest(longer, edge.to));
                    }
                }
            }
        }
        // Parts may overlap in edges of weight 0, so cycles are left out.
        let (mut edges, mut joined) = (Vec::new(), Sets::new(n));
        let mut stack = vec![(sets - 1, root)];
        while let Some((set, v)) = stack.pop() {
            let (id, from) = steps[set * n + v];
            if id != NONE {
                if joined.merge(v, from as usize).1 {
                    edges.push(id as usize);
                }
                stack.push((set, from as usize));
            } else if set.count_ones() > 1 {
                let at = |set: usize| weights[set * n + v];
                let part = parts(set).find(|&part| at(part).plus(at(set ^ part)) == at(set))?;
                stack.extend([(part, v), (set ^ part, v)]);
            }
        }
        edges.sort_unstable();
        Some(SpanningForest {
            weight: weights[(sets - 1) * n + root],
            edges,
        })
    }
}
