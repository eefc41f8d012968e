use crate::graph::{Edge, Graph, NONE};
use crate::weight::Weight;
use huge_pages::{prefetch, with_huge_capacity};

/// The shortest paths from the nearest of some sources to every vertex.
#[derive(Clone, Debug)]
pub struct ShortestPaths<W> {
    pub(crate) lengths: Vec<W>,
    predecessors: Vec<u32>,
}

impl<W: Weight> ShortestPaths<W> {
    /// Paths that have reached only the sources, and those without repeats.
    #[track_caller]
    pub(crate) fn start(n: usize, sources: impl IntoIterator<Item = usize>) -> (Self, Vec<usize>) {
        assert!(n <= NONE as usize, "{n} vertices are too many");
        let (mut lengths, mut predecessors) = (with_huge_capacity(n), with_huge_capacity(n));
        lengths.resize(n, W::INFINITY);
        predecessors.resize(n, NONE);
        let mut distinct = Vec::new();
        for source in sources {
            assert!(source < n, "source {source} is outside 0..{n}");
            if std::mem::replace(&mut lengths[source], W::ZERO) != W::ZERO {
                distinct.push(source);
            }
        }
        let paths = Self {
            lengths,
            predecessors,
        };
        (paths, distinct)
    }

    /// Starts to load what [`relax`](Self::relax) needs of `to`.
    #[inline]
    pub(crate) fn prefetch(&self, to: usize) {
        prefetch(&self.lengths[to]);
        prefetch(&self.predecessors[to]);
    }

    /// Records the path through `from` if it is shorter than the known one, and tells whether it is.
    #[inline]
    pub(crate) fn relax(&mut self, from: usize, to: usize, length: W) -> bool {
        let is_shorter = length < self.lengths[to];
        if is_shorter {
            self.lengths[to] = length;
            self.predecessors[to] = from as u32;
        }
        is_shorter
    }

    /// The length of a shortest path to `v`, or `None` if `v` is unreachable.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn distance(&self, v: usize) -> Option<W> {
        Some(self.lengths[v]).filter(|&length| length != W::INFINITY)
    }

    /// The [`distance`](Self::distance) of every vertex in order.
    ///
    /// Complexity: O(n).
    pub fn distances(&self) -> impl ExactSizeIterator<Item = Option<W>> {
        (0..self.lengths.len()).map(|v| self.distance(v))
    }

    /// The vertex before `v` on its path, or `None` for a source or an unreachable vertex.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn previous(&self, v: usize) -> Option<usize> {
        let previous = self.predecessors[v];
        (previous != NONE).then_some(previous as usize)
    }

    /// The vertices of a shortest path from a source to `v`, both included, or `None` if there is none.
    ///
    /// Complexity: O(length of the path).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn path(&self, v: usize) -> Option<Vec<usize>> {
        self.distance(v)?;
        let mut path: Vec<_> = std::iter::successors(Some(v), |&v| self.previous(v)).collect();
        path.reverse();
        Some(path)
    }

    /// The shortest-path tree: for every vertex the last edge of its path in `graph`, the graph searched.
    ///
    /// Complexity: O(n + m).
    pub fn tree_edges<E: Copy + PartialOrd>(&self, graph: &Graph<E>) -> Vec<Option<Edge<E>>> {
        let mut last = vec![None::<Edge<E>>; self.lengths.len()];
        for edge in graph.all_edges() {
            let is_lightest = last[edge.to].is_none_or(|other| edge.weight < other.weight);
            if is_lightest && self.previous(edge.to) == Some(edge.from) {
                last[edge.to] = Some(edge);
            }
        }
        last
    }
}
