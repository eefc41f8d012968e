//! Each algorithm against a naive twin, on small graphs with loops, parallel edges and several components.

mod components;
#[path = "../../../sequences/tests/sequences/concatenation.rs"]
mod concatenation;
mod connectivity;
mod drop_ins;
mod flows;
mod lists;
mod long_paths;
mod matching;
mod preconditions;
mod shortest;
mod stepping;
mod subsets;
mod walks;

use generators::Rng;
use graphs::Graph;
use std::ops::RangeInclusive;

type Edges = Vec<(usize, usize, i64)>;
/// `(id, from, to, weight)`.
type Arcs = Vec<(usize, usize, usize, i64)>;

/// Graphs of up to 7 vertices and 10 edges, the empty one among them.
fn small_graphs(weights: RangeInclusive<i64>) -> impl Iterator<Item = (usize, Edges)> {
    let mut rng = Rng::new(7);
    (0..2000).map(move |round| {
        let n = round % 8;
        let m = if n == 0 { 0 } else { rng.range(0..=10) };
        let edge = |_| (rng.range(0..n), rng.range(0..n), rng.range(weights.clone()));
        (n, (0..m).map(edge).collect())
    })
}

/// Graphs of up to 9 vertices with up to three times as many edges.
fn dense_graphs(weights: RangeInclusive<i64>) -> impl Iterator<Item = (usize, Edges)> {
    let mut rng = Rng::new(8);
    (0..10).cycle().take(1000).map(move |n| {
        let m = rng.range(n..=3 * n);
        let edge = |_| (rng.range(0..n), rng.range(0..n), rng.range(weights.clone()));
        (n, (0..m).map(edge).collect())
    })
}

/// The graph of `edges`, and the ways to follow them.
fn build(n: usize, edges: &Edges, directed: bool) -> (Graph<i64>, Arcs) {
    let numbered = edges.iter().enumerate();
    let mut arcs: Vec<_> = numbered.clone().map(|(i, e)| (i, e.0, e.1, e.2)).collect();
    if directed {
        return (Graph::directed(n, edges), arcs);
    }
    arcs.extend(numbered.map(|(i, e)| (i, e.1, e.0, e.2)));
    (Graph::undirected(n, edges), arcs)
}

#[test]
fn adjacency_lists_keep_the_order_of_the_edges() {
    for ((n, edges), directed) in small_graphs(0..=9).zip([true, true, false].repeat(700)) {
        let (graph, mut arcs) = build(n, &edges, directed);
        arcs.sort_by_key(|arc| (arc.1, arc.0));
        let listed = (0..n).flat_map(|v| graph.edges(v));
        assert!(listed.map(|e| (e.id, e.from, e.to, e.weight)).eq(arcs));
        assert_eq!((graph.vertex_count(), graph.edge_count()), (n, edges.len()));
    }
}

#[test]
#[should_panic(expected = "the edge (1, 3) leaves 0..3")]
fn a_one_based_edge_panics() {
    Graph::directed(3, &[(1, 3)]);
}
