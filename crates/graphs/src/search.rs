//! Shortest paths where no edge is negative.

use crate::frontier::{Frontier, Nearest};
use crate::graph::Graph;
use crate::paths::ShortestPaths;
use crate::weight::Weight;
use std::collections::VecDeque;

/// Breadth-first search (BFS) on the states `0..n` of an implicit graph.
///
/// It finds the fewest moves from any of `sources`, where `moves(v)` lists the states one move from
/// `v`.
///
/// Complexity: O(n + m).
///
/// # Panics
///
/// If a state is not below `n`, or `n` is 2^32 or more.
///
/// ```
/// let paths = graphs::bfs(100, [1], |v| [(v + 1) % 100, v * 2 % 100]);
/// assert_eq!(paths.path(9), Some(vec![1, 2, 4, 8, 9]));
/// ```
#[doc(alias("bfs on states", "implicit graph bfs", "fewest moves"))]
#[track_caller]
pub fn bfs<I: IntoIterator<Item = usize>>(
    n: usize,
    sources: impl IntoIterator<Item = usize>,
    mut moves: impl FnMut(usize) -> I,
) -> ShortestPaths<usize> {
    let (mut paths, sources) = ShortestPaths::start(n, sources);
    let mut queue = VecDeque::from(sources);
    while let Some(from) = queue.pop_front() {
        let length = paths.lengths[from] + 1;
        for to in moves(from) {
            if paths.relax(from, to, length) {
                queue.push_back(to);
            }
        }
    }
    paths
}

/// 0-1 BFS on the states `0..n` of an implicit graph.
///
/// It finds the cheapest paths from any of `sources`, where `moves(v)` lists `(state, cost)`.
///
/// Complexity: O(n + m).
///
/// # Panics
///
/// If a state is not below `n`, or `n` is 2^32 or more, or on meeting a cost other than 0 or 1.
#[doc(alias("01 bfs on states", "implicit graph 0-1 bfs"))]
#[track_caller]
pub fn zero_one_bfs<I: IntoIterator<Item = (usize, usize)>>(
    n: usize,
    sources: impl IntoIterator<Item = usize>,
    mut moves: impl FnMut(usize) -> I,
) -> ShortestPaths<usize> {
    let (mut paths, sources) = ShortestPaths::start(n, sources);
    let mut layers = [sources, Vec::new()];
    let mut length = 0;
    while !layers[0].is_empty() {
        while let Some(from) = layers[0].pop() {
            if paths.lengths[from] < length {
                continue;
            }
            for (to, cost) in moves(from) {
                assert!(
                    cost <= 1,
                    "the edge ({from}, {to}) costs {cost}, not 0 or 1"
                );
                if paths.relax(from, to, length + cost) {
                    layers[cost].push(to);
                }
            }
        }
        layers.swap(0, 1);
        length += 1;
    }
    paths
}

/// Dijkstra's algorithm on the states `0..n` of an implicit graph.
///
/// It finds the shortest paths from any of `sources`, where `moves(v)` lists `(state, cost)`.
///
/// Complexity: O(n + m log m).
///
/// # Panics
///
/// If a state is not below `n`, or `n` is 2^32 or more, on meeting a negative cost, or if a sum
/// overflows.
#[doc(alias("dijkstra on states", "implicit graph shortest path"))]
#[track_caller]
pub fn dijkstra<W: Weight, I: IntoIterator<Item = (usize, W)>>(
    n: usize,
    sources: impl IntoIterator<Item = usize>,
    moves: impl FnMut(usize) -> I,
) -> ShortestPaths<W> {
    settle(n, sources, moves, |_| true, |v| v)
}

/// Dijkstra's algorithm, which queues a state only if it `has_moves`.
/// `expect(v)` starts to load the moves of `v`, and names a state that they are likely to reach.
#[track_caller]
fn settle<W: Weight, I: IntoIterator<Item = (usize, W)>>(
    n: usize,
    sources: impl IntoIterator<Item = usize>,
    mut moves: impl FnMut(usize) -> I,
    has_moves: impl Fn(usize) -> bool,
    expect: impl Fn(usize) -> usize,
) -> ShortestPaths<W> {
    let (mut paths, sources) = ShortestPaths::start(n, sources);
    let mut frontier = Frontier::new();
    sources
        .into_iter()
        .for_each(|v| frontier.push(Nearest(W::ZERO, v)));
    while let Some(Nearest(length, from)) = frontier.pop(|v| {
        paths.prefetch(v);
        paths.prefetch(expect(v));
    }) {
        // With nothing else near, the search is likely to run along a path.
        let mut likely = from;
        for _ in 0..if frontier.heap.is_empty() { 4 } else { 1 } {
            likely = expect(likely);
            paths.prefetch(likely);
        }
        if paths.lengths[from] < length {
            continue;
        }
        for (to, cost) in moves(from) {
            assert!(cost >= W::ZERO, "the edge ({from}, {to}) costs {cost:?}");
            let length = length.plus(cost);
            if paths.relax(from, to, length) && has_moves(to) {
                frontier.push(Nearest(length, to));
            }
        }
    }
    paths
}

impl<W: Copy> Graph<W> {
    /// Breadth-first search (BFS): the paths with the fewest edges from any of `sources`.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If a source is not below n.
    #[doc(alias("breadth-first search", "unweighted shortest path", "multi-source bfs"))]
    #[track_caller]
    pub fn bfs(&self, sources: impl IntoIterator<Item = usize>) -> ShortestPaths<usize> {
        bfs(self.vertex_count(), sources, |v| {
            self.steps(v).map(|edge| edge.to)
        })
    }

    #[inline]
    fn moves(&self, v: usize) -> impl Iterator<Item = (usize, W)> {
        self.steps(v).map(|edge| (edge.to, edge.weight))
    }
}

impl Graph<usize> {
    /// 0-1 BFS: the shortest paths from any of `sources`, where every weight is 0 or 1.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If a source is not below n, or on meeting a weight other than 0 or 1.
    #[doc(alias("01 bfs", "0-1 bfs", "deque bfs", "shortest paths with costs 0 and 1"))]
    #[track_caller]
    pub fn zero_one_bfs(&self, sources: impl IntoIterator<Item = usize>) -> ShortestPaths<usize> {
        zero_one_bfs(self.vertex_count(), sources, |v| self.moves(v))
    }
}

impl<W: Copy> Graph<W> {
    /// Dijkstra's algorithm: the shortest paths from any of `sources`.
    ///
    /// Complexity: O(n + m log m).
    ///
    /// # Panics
    ///
    /// If a source is not below n, on meeting a negative weight, or if a sum overflows.
    #[doc(alias(
        "shortest path",
        "sssp",
        "single source shortest paths",
        "shortest path tree"
    ))]
    #[track_caller]
    pub fn dijkstra(&self, sources: impl IntoIterator<Item = usize>) -> ShortestPaths<W>
    where
        W: Weight,
    {
        let expect = |v| {
            self.prefetch_edges(v);
            self.prefetch_vertex(self.firsts[v] as usize);
            self.firsts[v] as usize
        };
        let has_moves = |v: usize| self.starts[v] < self.starts[v + 1];
        settle(
            self.vertex_count(),
            sources,
            |v| self.moves(v),
            has_moves,
            expect,
        )
    }
}
