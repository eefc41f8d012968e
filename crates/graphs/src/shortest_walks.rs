use crate::frontier::{Frontier, Nearest};
use crate::graph::{Graph, NONE};
use crate::weight::Weight;
use huge_pages::{prefetch, with_huge_capacity};
use std::ops::Sub;

/// A node of a persistent leftist heap: a vertex, by the least loss of an edge that leaves the tree
/// there.
#[derive(Clone, Copy)]
struct Node<W> {
    loss: W,
    /// That edge among the sorted detours.
    detour: u32,
    children: [u32; 2],
    rank: u32,
}

/// Adds `new` to the heap at `top`, which stays as it is. It recurses O(log n) deep.
fn insert<W: Weight>(nodes: &mut Vec<Node<W>>, top: u32, mut new: Node<W>) -> u32 {
    match nodes.get(top as usize).copied() {
        Some(mut old) if old.loss < new.loss => {
            old.children[1] = insert(nodes, old.children[1], new);
            let ranks = old
                .children
                .map(|child| nodes.get(child as usize).map_or(0, |node| node.rank));
            if ranks[0] < ranks[1] {
                old.children.swap(0, 1);
            }
            old.rank = ranks[0].min(ranks[1]) + 1;
            new = old;
        }
        _ => new.children[0] = top,
    }
    nodes.push(new);
    nodes.len() as u32 - 1
}

impl<W: Copy> Graph<W> {
    /// The k shortest walks: the lengths of all walks from `source` to `target`, in ascending order.
    ///
    /// A walk may repeat vertices and edges, so there may be no end: `take(k)` of them.
    ///
    /// Complexity: O((n + m) log m), and O(log k) for the k-th, by Eppstein's algorithm.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n, on meeting a negative weight, or if a sum overflows.
    ///
    /// ```
    /// let graph = graphs::Graph::directed(2, &[(0, 1, 1_u64), (0, 1, 4), (1, 0, 1)]);
    /// assert!(graph.walk_lengths(0, 1).take(4).eq([1, 3, 4, 5]));
    /// ```
    #[doc(alias(
        "k shortest walks",
        "k shortest paths",
        "kth shortest path",
        "eppstein",
        "second shortest path"
    ))]
    #[track_caller]
    pub fn walk_lengths(&self, source: usize, target: usize) -> impl Iterator<Item = W> + use<W>
    where
        W: Weight + Sub<Output = W>,
    {
        let n = self.vertex_count();
        self.expect_vertex(source);
        let paths = self.reversed().dijkstra([target]);
        let tree: Vec<_> = (0..n)
            .filter_map(|v| Some((paths.previous(v)?, v)))
            .collect();
        let tree = Graph::directed(n, &tree);
        // The edges outside the tree as `(loss, end)`: those of each vertex ascend, and end with
        // `NONE`.
        let mut detours: Vec<(W, u32)> = with_huge_capacity(self.edge_count() + n);
        let (mut nodes, mut heaps) = (Vec::new(), vec![NONE; n]);
        let mut stack = vec![target];
        while let Some(v) = stack.pop() {
            stack.extend(tree.neighbors(v));
            let mut next = paths.previous(v);
            heaps[v] = next.map_or(NONE, |next| heaps[next]);
            let first = detours.len();
            for edge in self.edges(v) {
                let Some(rest) = paths.distance(edge.to) else {
                    continue;
                };
                let loss = rest.plus(edge.weight) - paths.lengths[v];
                if next
                    .take_if(|next| *next == edge.to && loss == W::ZERO)
                    .is_none()
                {
                    detours.push((loss, edge.to as u32));
                }
            }
            detours[first..]
                .sort_unstable_by(|a, b| a.0.partial_cmp(&b.0).expect("a weight is NaN"));
            if let Some(&(loss, _)) = detours.get(first) {
                detours.push((loss, NONE));
                let node = Node {
                    loss,
                    detour: first as u32,
                    children: [NONE; 2],
                    rank: 1,
                };
                heaps[v] = insert(&mut nodes, heaps[v], node);
            }
        }
        // A walk is named by its last detour: a node, or past the nodes an index into `detours`.
        let shortest = paths.distance(source);
        let mut queue = Frontier::new();
        if let Some((length, node)) = shortest.zip(nodes.get(heaps[source] as usize)) {
            queue.push(Nearest(length.plus(node.loss), heaps[source] as usize));
        }
        shortest.into_iter().chain(std::iter::from_fn(move || {
            let Nearest(length, name) = queue.pop(|name| match nodes.get(name) {
                Some(node) => prefetch(node),
                None => prefetch(&detours[name - nodes.len()]),
            })?;
            let (detour, children) = match nodes.get(name) {
                Some(node) => (node.detour as usize, node.children),
                None => (name - nodes.len(), [NONE; 2]),
            };
            let ((loss, end), following) = (detours[detour], detours[detour + 1]);
            let before = length - loss;
            if following.1 != NONE {
                queue.push(Nearest(before.plus(following.0), nodes.len() + detour + 1));
            }
            for (base, name) in [
                (before, children[0]),
                (before, children[1]),
                (length, heaps[end as usize]),
            ] {
                if let Some(node) = nodes.get(name as usize) {
                    queue.push(Nearest(base.plus(node.loss), name as usize));
                }
            }
            Some(length)
        }))
    }
}
