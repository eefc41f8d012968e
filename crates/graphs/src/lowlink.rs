//! Tarjan and Vishkin's method, which works on any spanning forest. A breadth-first one is found
//! without waiting for memory at each step, and the rest is plain passes over arrays.

use crate::buckets::gather;
use crate::graph::{Graph, NONE};
use crate::sets::Sets;
use huge_pages::{with_huge_capacity, zeroed_words};

/// Bridges, cut vertices and the components that they separate, in an undirected graph.
///
/// Complexity: O(n + m).
///
/// ```
/// use graphs::{Graph, LowLink};
/// let links = LowLink::new(&Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]));
/// assert_eq!(links.bridges(), [3]);
/// assert_eq!(links.cut_vertices(), [2]);
/// ```
#[doc(alias(
    "bridges",
    "cut vertices",
    "articulation points",
    "biconnected components",
    "two-edge-connected components",
    "bcc",
    "2ecc",
    "tarjan lowlink"
))]
#[derive(Clone, Debug)]
pub struct LowLink {
    /// The forest in the order of the search, under node 0, which is no vertex.
    nodes: Vec<Node>,
    spans: Vec<Span>,
    /// The nodes of each edge outside the forest, the earlier first.
    others: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    vertex: u32,
    /// The index of the parent, and the id of the edge from it.
    parent: u32,
    edge: u32,
}

/// The preorder numbers of a subtree, and the extremes that it holds or reaches by an edge outside
/// the forest.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    first: u32,
    last: u32,
    low: u32,
    high: u32,
}

impl Span {
    #[inline]
    fn stays_in(self, other: Self) -> bool {
        (other.first <= self.low) & (self.high <= other.last)
    }

    #[inline]
    fn reach(&mut self, low: u32, high: u32) {
        (self.low, self.high) = (self.low.min(low), self.high.max(high));
    }
}

fn blanks<T: Clone + Default>(len: usize) -> Vec<T> {
    let mut items = with_huge_capacity(len);
    items.resize(len, T::default());
    items
}

impl LowLink {
    /// Searches `graph`.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If the graph is directed.
    #[track_caller]
    pub fn new<W: Copy>(graph: &Graph<W>) -> Self {
        graph.expect_undirected("LowLink");
        let n = graph.vertex_count();
        let mut indices = zeroed_words(n);
        let mut nodes: Vec<Node> = blanks(n + 17);
        let mut others = blanks(graph.edge_count() + 1);
        let (mut done, mut len, mut count) = (1, 1, 0);
        for root in 0..n {
            if indices[root] != 0 {
                continue;
            }
            (indices[root], nodes[len]) = (
                len as u32,
                Node {
                    vertex: root as u32,
                    parent: 0,
                    edge: NONE,
                },
            );
            len += 1;
            while done < len {
                #[cfg(not(lean_kernels))]
                graph.prefetch_vertex(nodes[done + 16].vertex as usize);
                #[cfg(not(lean_kernels))]
                graph.prefetch_edges(nodes[done + 8].vertex as usize);
                let (node, parent) = (nodes[done], done as u32);
                for edge in graph.edges(node.vertex as usize) {
                    let (vertex, id, index) = (edge.to as u32, edge.id as u32, indices[edge.to]);
                    // Along a path the queue is too short to look ahead in.
                    #[cfg(not(lean_kernels))]
                    if len < done + 8 {
                        graph.prefetch_edges(edge.to);
                    }
                    nodes[len] = Node {
                        vertex,
                        parent,
                        edge: id,
                    };
                    indices[edge.to] =
                        std::hint::select_unpredictable(index == 0, len as u32, index);
                    len += usize::from(index == 0);
                    others[count] = (index, parent);
                    count += usize::from((1..parent).contains(&index) & (id != node.edge));
                }
                done += 1;
            }
        }
        nodes.truncate(len);
        others.truncate(count);
        // A span first counts from its parent's.
        let mut spans: Vec<Span> = blanks(len);
        for (i, node) in nodes.iter().enumerate().skip(1).rev() {
            let parent = node.parent as usize;
            spans[i].first = spans[parent].last + 1;
            spans[parent].last += spans[i].last + 1;
        }
        for (i, node) in nodes.iter().enumerate().skip(1) {
            let first = spans[i].first + spans[node.parent as usize].first;
            spans[i] = Span {
                first,
                last: first + spans[i].last,
                low: first,
                high: first,
            };
        }
        for &(a, b) in &others {
            for (end, other) in [(a, b), (b, a)] {
                let number = spans[other as usize].first;
                spans[end as usize].reach(number, number);
            }
        }
        for (i, node) in nodes.iter().enumerate().skip(1).rev() {
            let Span { low, high, .. } = spans[i];
            spans[node.parent as usize].reach(low, high);
        }
        Self {
            nodes,
            spans,
            others,
        }
    }

    /// The nodes of the vertices, each with its index.
    #[inline]
    fn numbered(&self) -> impl Iterator<Item = (usize, Node)> + Clone {
        self.nodes.iter().copied().enumerate().skip(1)
    }

    /// Whether node `i` is a root or lies below a bridge.
    #[inline]
    fn is_cut_off(&self, i: usize) -> bool {
        self.spans[i].stays_in(self.spans[i])
    }

    /// The ids of the bridges in ascending order: the edges whose removal splits a component.
    ///
    /// Complexity: O(n log n).
    #[inline]
    pub fn bridges(&self) -> Vec<usize> {
        let below = self
            .numbered()
            .filter(|&(i, node)| node.parent != 0 && self.is_cut_off(i));
        let mut bridges = Vec::from_iter(below.map(|(_, node)| node.edge as usize));
        bridges.sort_unstable();
        bridges
    }

    /// The cut vertices (articulation points) in ascending order: those whose removal splits a component.
    ///
    /// Complexity: O(n + m α(n)).
    #[inline]
    pub fn cut_vertices(&self) -> Vec<usize> {
        let mut blocks = vec![0_u32; self.nodes.len()];
        (self.block_members().1.iter()).for_each(|&(_, v)| blocks[v as usize] += 1);
        (0..blocks.len()).filter(|&v| blocks[v] > 1).collect()
    }

    /// The vertices of each two-edge-connected component: what stays connected without the bridges.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn two_edge_connected_components(&self) -> Vec<Vec<usize>> {
        let (mut members, mut count): (Vec<(u32, u32)>, _) = (blanks(self.nodes.len()), 0);
        for (i, node) in self.numbered() {
            let (is_new, above) = (self.is_cut_off(i), members[node.parent as usize].0);
            members[i] = (
                std::hint::select_unpredictable(is_new, count, above),
                node.vertex,
            );
            count += u32::from(is_new);
        }
        gather(count as usize, members[1..].iter().copied())
    }

    /// The vertices of each biconnected component (block). A cut vertex lies in several, a bridge is
    /// a block of two, and a vertex without neighbors is a block of its own.
    ///
    /// Complexity: O(n + m α(n)).
    #[inline]
    pub fn biconnected_components(&self) -> Vec<Vec<usize>> {
        let (count, members) = self.block_members();
        gather(count, members.iter().copied())
    }

    /// The number of blocks, and each `(block, vertex)`. Blocks come in the order of the search,
    /// each with its highest vertex first.
    #[inline]
    fn block_members(&self) -> (usize, Vec<(u32, u32)>) {
        // A node stands for the edge above it. No edge of the search skips a level.
        let mut blocks = Sets::new(self.nodes.len());
        for &(a, b) in &self.others {
            if self.nodes[b as usize].parent != a {
                blocks.merge(a as usize, b as usize);
            }
        }
        for (i, node) in self.numbered() {
            if !self.spans[i].stays_in(self.spans[node.parent as usize]) {
                blocks.merge(node.parent as usize, i);
            }
        }
        let (mut numbers, mut count) = (vec![NONE; self.nodes.len()], 0);
        let mut members = with_huge_capacity(2 * self.nodes.len());
        for (i, node) in self.numbered() {
            if node.parent == 0 && self.spans[i].first < self.spans[i].last {
                continue;
            }
            let number = &mut numbers[blocks.leader(i)];
            if *number == NONE {
                *number = count;
                count += 1;
                if node.parent != 0 {
                    members.push((*number, self.nodes[node.parent as usize].vertex));
                }
            }
            members.push((*number, node.vertex));
        }
        (count as usize, members)
    }
}
