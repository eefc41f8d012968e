use huge_pages::{prefetch, with_huge_capacity, zeroed_words};
use std::ops::Range;
use std::sync::OnceLock;

/// Stands for no vertex or no edge in compact tables.
pub(crate) const NONE: u32 = u32::MAX;

/// An edge as it is read: `(from, to)` or `(from, to, weight)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an edge",
    note = "an edge is `(usize, usize)` or `(usize, usize, weight)`; read vertices as `Usize1` or `usize`"
)]
pub trait EdgeTuple: Copy {
    /// The type of the weight, which is `()` for a pair.
    type Weight: Copy;

    /// `(from, to, weight)`.
    ///
    /// Complexity: O(1).
    fn parts(self) -> (usize, usize, Self::Weight);

    /// `(from, to)`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// Unless both are below `n`.
    #[inline]
    #[track_caller]
    fn ends_below(self, n: usize) -> (usize, usize) {
        let (from, to, _) = self.parts();
        assert!(from < n && to < n, "the edge ({from}, {to}) leaves 0..{n}");
        (from, to)
    }
}

impl EdgeTuple for (usize, usize) {
    type Weight = ();

    #[inline]
    fn parts(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl<W: Copy> EdgeTuple for (usize, usize, W) {
    type Weight = W;

    fn parts(self) -> (usize, usize, W) {
        self
    }
}

/// An edge of a [`Graph`], in the direction in which it is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<W = ()> {
    /// The vertex that it leaves.
    pub from: usize,
    /// The vertex that it enters.
    pub to: usize,
    /// Its index in the list that the graph was built from.
    pub id: usize,
    /// Its weight.
    pub weight: W,
}

/// A walk: edge `edges[i]` leads from `vertices[i]` to `vertices[i + 1]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walk {
    /// The vertices in order. A closed walk ends with its first vertex again.
    pub vertices: Vec<usize>,
    /// The ids of the edges in order.
    pub edges: Vec<usize>,
}

impl Walk {
    /// The walk that leaves each `(vertex, edge)` of `steps` in turn, and ends at `last`.
    #[inline]
    pub(crate) fn new(steps: &[(u32, u32)], last: usize) -> Self {
        let [mut vertices, mut edges] = [(); 2].map(|()| with_huge_capacity(steps.len() + 1));
        vertices.extend(steps.iter().map(|step| step.0 as usize));
        vertices.push(last);
        edges.extend(steps.iter().map(|step| step.1 as usize));
        Self { vertices, edges }
    }
}

#[derive(Clone, Copy, Debug)]
struct Slot<W> {
    to: u32,
    id: u32,
    weight: W,
}

/// Where the edge in `slot` leads, or 0 past the last one.
#[inline]
fn end_in<W>(slots: &[Slot<W>], slot: u32) -> u32 {
    slots.get(slot as usize).map_or(0, |slot| slot.to)
}

/// A graph as compact adjacency lists (CSR), directed or undirected, with edge ids.
///
/// `graph[v]` is the slice of the neighbours of `v`, or of `(neighbour, weight)` for a weight that is
/// a [`Weight`](crate::Weight), `i32`, `u32`, `u8`, `char` or `bool`. Its first use copies the lists,
/// which [`neighbors`](Self::neighbors) and [`edges`](Self::edges) do not.
///
/// Complexity: O(n + m).
///
/// ```
/// let graph = graphs::Graph::undirected(3, &[(0, 1, 5u64), (1, 2, 7)]);
/// assert_eq!(graph[1], [(0, 5), (2, 7)]);
/// assert!(graph.neighbors(1).eq([0, 2]));
/// assert_eq!(graph.dijkstra([2]).distance(0), Some(12));
/// ```
#[doc(alias(
    "adjacency list",
    "adj",
    "csr",
    "directed graph",
    "undirected graph",
    "weighted graph"
))]
#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    /// The edges that leave `v` are in slots `starts[v]..starts[v + 1]`.
    pub(crate) starts: Vec<u32>,
    slots: Vec<Slot<W>>,
    /// Where the first edge of each vertex leads. Along a path a search so waits for one small table,
    /// and the reads of the two larger ones overlap.
    pub(crate) firsts: Vec<u32>,
    pub(crate) is_directed: bool,
    /// The slots as `graph[v]` shows them, without and with weights; made on first use.
    pub(crate) plain_lists: OnceLock<Vec<usize>>,
    pub(crate) weighted_lists: OnceLock<Vec<(usize, W)>>,
}

impl<W: Copy> Graph<W> {
    /// The directed graph on `0..n` with `edges`, each `(from, to)` or `(from, to, weight)`.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If an edge leaves `0..n`, or there are 2^31 vertices or edges or more.
    #[track_caller]
    pub fn directed(n: usize, edges: &[impl EdgeTuple<Weight = W>]) -> Self {
        Self::build(n, edges, true)
    }

    /// The undirected graph on `0..n` with `edges`, each `(u, v)` or `(u, v, weight)`.
    /// An edge is listed at both its ends, so a loop is listed twice.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If an edge leaves `0..n`, or there are 2^31 vertices or edges or more.
    #[track_caller]
    pub fn undirected(n: usize, edges: &[impl EdgeTuple<Weight = W>]) -> Self {
        Self::build(n, edges, false)
    }

    #[track_caller]
    fn build(n: usize, edges: &[impl EdgeTuple<Weight = W>], is_directed: bool) -> Self {
        let m = edges.len();
        assert!(
            n.max(m) < 1 << 31,
            "{n} vertices and {m} edges are too many"
        );
        let mut starts = zeroed_words(n + 1);
        for edge in edges {
            let (from, to) = edge.ends_below(n);
            starts[from] += 1;
            if !is_directed {
                starts[to] += 1;
            }
        }
        for v in 0..n {
            starts[v + 1] += starts[v];
        }
        let slot = |to: usize, id: usize| Slot {
            to: to as u32,
            id: id as u32,
            weight: edges[id].parts().2,
        };
        let mut slots = with_huge_capacity(starts[n] as usize);
        slots.extend((0..starts[n]).map(|_| slot(0, 0)));
        for (id, edge) in edges.iter().enumerate().rev() {
            let mut place = |from: usize, to: usize| {
                starts[from] -= 1;
                slots[starts[from] as usize] = slot(to, id);
            };
            let (from, to, _) = edge.parts();
            place(from, to);
            if !is_directed {
                place(to, from);
            }
        }
        let mut firsts = with_huge_capacity(n);
        firsts.extend(starts[..n].iter().map(|&slot| end_in(&slots, slot)));
        Self {
            starts,
            firsts,
            slots,
            is_directed,
            plain_lists: OnceLock::new(),
            weighted_lists: OnceLock::new(),
        }
    }

    /// The number of vertices.
    ///
    /// Complexity: O(1).
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of edges that the graph was built from.
    ///
    /// Complexity: O(1).
    pub fn edge_count(&self) -> usize {
        self.slots.len() >> u8::from(!self.is_directed)
    }

    /// The edges that leave `from`, in the order of their ids.
    ///
    /// Complexity: O(1) an edge.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn edges(&self, from: usize) -> impl ExactSizeIterator<Item = Edge<W>> {
        self.slots_of(from)
            .map(move |slot| self.edge_in(slot, from))
    }

    #[inline]
    #[track_caller]
    pub(crate) fn slots_of(&self, v: usize) -> Range<usize> {
        let n = self.vertex_count();
        assert!(v < n, "vertex {v} is outside 0..{n}");
        self.starts[v] as usize..self.starts[v + 1] as usize
    }

    /// The edges of every vertex in turn, so an undirected one comes twice.
    pub(crate) fn all_edges(&self) -> impl Iterator<Item = Edge<W>> {
        (0..self.vertex_count()).flat_map(|v| self.edges(v))
    }

    /// The vertices that the edges from `v` lead to, one for each edge.
    ///
    /// Complexity: O(1) an edge.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn neighbors(&self, v: usize) -> impl ExactSizeIterator<Item = usize> {
        self.edges(v).map(|edge| edge.to)
    }

    /// How many edges leave `v`. An undirected loop counts twice.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn degree(&self, v: usize) -> usize {
        self.edges(v).len()
    }

    #[inline]
    pub(crate) fn edge_in(&self, slot: usize, from: usize) -> Edge<W> {
        let Slot { to, id, weight } = self.slots[slot];
        Edge {
            from,
            to: to as usize,
            id: id as usize,
            weight,
        }
    }

    /// Where the edge in `slot` leads, or 0 past the last one.
    #[inline]
    pub(crate) fn end_in(&self, slot: u32) -> u32 {
        end_in(&self.slots, slot)
    }

    /// [`edges`](Self::edges) for a search, whose next step hangs on where the first one leads.
    #[inline]
    pub(crate) fn steps(&self, from: usize) -> impl Iterator<Item = Edge<W>> {
        let mut next = self.firsts[from];
        self.slots_of(from).map(move |slot| Edge {
            to: std::mem::replace(&mut next, self.end_in(slot as u32 + 1)) as usize,
            ..self.edge_in(slot, from)
        })
    }

    /// Starts to load where the edges of `v` are.
    #[inline]
    pub(crate) fn prefetch_vertex(&self, v: usize) {
        prefetch(self.starts.as_ptr().wrapping_add(v));
        prefetch(self.firsts.as_ptr().wrapping_add(v));
    }

    /// Starts to load the edges of `v`.
    #[inline]
    pub(crate) fn prefetch_edges(&self, v: usize) {
        prefetch(self.slots.as_ptr().wrapping_add(self.starts[v] as usize));
    }

    #[track_caller]
    pub(crate) fn expect_undirected(&self, job: &str) {
        assert!(!self.is_directed, "{job} needs an undirected graph");
    }

    #[track_caller]
    pub(crate) fn expect_vertex(&self, v: usize) {
        self.slots_of(v);
    }

    /// The list that the graph was built from, but for the direction of undirected edges.
    pub(crate) fn edge_list(&self) -> Vec<(usize, usize, W)> {
        let mut edges = with_huge_capacity(self.edge_count());
        edges.extend(
            self.slots[..self.edge_count()]
                .iter()
                .map(|slot| (0, 0, slot.weight)),
        );
        for edge in self.all_edges() {
            edges[edge.id] = (edge.from, edge.to, edge.weight);
        }
        edges
    }

    /// The graph with every edge turned round, under the same id.
    ///
    /// Complexity: O(n + m).
    #[doc(alias("transpose graph", "reverse edges"))]
    pub fn reversed(&self) -> Self {
        let mut edges = self.edge_list();
        edges
            .iter_mut()
            .for_each(|edge| (edge.0, edge.1) = (edge.1, edge.0));
        Self::build(self.vertex_count(), &edges, self.is_directed)
    }

    pub(crate) fn in_degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.vertex_count()];
        for slot in &self.slots {
            degrees[slot.to as usize] += 1;
        }
        degrees
    }
}
