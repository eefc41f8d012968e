//! The types that replace ac-library-rs's, against those.

use crate::dense_graphs;
use generators::Rng;
use graphs::{MfGraph, MinCostFlowGraph, SccGraph};

/// Asserts that the `(from, to, capacity, flow)` carry `value` from vertex 0 to vertex 1.
fn check_flow(n: usize, edges: impl Iterator<Item = (usize, usize, i64, i64)>, value: i64) {
    let mut gains = vec![0; n];
    (gains[0], gains[1]) = (value, -value);
    for (from, to, cap, flow) in edges {
        assert!((0..=cap).contains(&flow));
        gains[from] -= flow;
        gains[to] += flow;
    }
    assert_eq!(gains, vec![0; n]);
}

#[test]
fn max_flows_agree_as_edges_come_and_grow() {
    let mut rng = Rng::new(1);
    for round in 0..1500 {
        let (n, most) = (2 + round % [6, 60][round % 2], [1, 5, 1 << 40][round % 3]);
        let (mut ours, mut theirs) = (MfGraph::new(n), ac_library::MfGraph::new(n));
        let mut value = 0;
        for _ in 0..4 {
            for _ in 0..rng.index(3 * n) {
                let (from, to) = ([0, rng.index(n)][rng.index(6).min(1)], rng.index(n));
                let (to, cap) = ([1, to][rng.index(6).min(1)], rng.range(0..=most));
                assert_eq!(ours.add_edge(from, to, cap), theirs.add_edge(from, to, cap));
            }
            for (id, edge) in ours.edges().into_iter().enumerate() {
                let cap = edge.cap + i64::from(rng.index(9) == 0);
                ours.change_edge(id, cap, edge.flow);
                theirs.change_edge(id, cap, edge.flow);
            }
            let source = rng.index(n);
            assert_eq!(ours.min_cut(source), theirs.min_cut(source));
            let limit = rng.range(0..=3 * most);
            let first = ours.flow_with_capacity(0, 1, limit);
            assert_eq!(first, theirs.flow_with_capacity(0, 1, limit));
            let rest = ours.flow(0, 1);
            assert_eq!(
                (rest, ours.min_cut(0)),
                (theirs.flow(0, 1), theirs.min_cut(0))
            );
            value += first + rest;
            let edges = ours.edges().into_iter();
            check_flow(n, edges.map(|e| (e.from, e.to, e.cap, e.flow)), value);
        }
    }
}

#[test]
fn a_flow_stops_at_the_greatest_value_of_its_type() {
    let mut graph = MfGraph::new(3);
    for (from, to) in [(0, 1), (1, 2), (0, 2), (1, 0)] {
        graph.add_edge(from, to, u8::MAX);
    }
    assert_eq!([(); 3].map(|()| graph.flow(0, 2)), [255, 255, 0]);
}

#[test]
fn slopes_agree_and_can_be_continued() {
    let mut rng = Rng::new(2);
    for round in 0..1500 {
        let (n, most) = (2 + round % [6, 30][round % 2], [0, 3, 1 << 40][round % 3]);
        let mut ours = MinCostFlowGraph::new(n);
        let mut theirs = ac_library::MinCostFlowGraph::new(n);
        for _ in 0..rng.index(8 * n) {
            let (from, to) = (rng.index(n), rng.index(n));
            let (cap, cost): (i64, i64) = (rng.range(0..9), rng.range(0..=most));
            ours.add_edge(from, to, cap, cost);
            if from != to {
                theirs.add_edge(from, to, cap, cost);
            }
        }
        let (mut in_steps, limit) = (ours.clone(), rng.range(0..40));
        let slope = ours.slope(0, 1, limit);
        assert_eq!(slope, theirs.slope(0, 1, limit));
        let (value, cost) = slope[slope.len() - 1];
        let edges = ours.edges();
        check_flow(
            n,
            edges.iter().map(|e| (e.from, e.to, e.cap, e.flow)),
            value,
        );
        assert_eq!(cost, edges.iter().map(|e| e.cost * e.flow).sum());
        let [a, b] = [limit / 2, limit - limit / 2].map(|part| in_steps.flow(0, 1, part));
        assert_eq!((a.0 + b.0, a.1 + b.1), (value, cost));
    }
}

#[test]
#[should_panic(expected = "the cost 0 + 100000 * 100000 overflows")]
fn a_total_cost_that_overflows() {
    let mut graph = MinCostFlowGraph::<i32>::new(2);
    graph.add_edge(0, 1, 100_000, 100_000);
    graph.flow(0, 1, i32::MAX);
}

#[test]
#[should_panic(expected = "the cost of a path may overflow")]
fn a_path_cost_that_overflows() {
    let mut graph = MinCostFlowGraph::<i32>::new(4);
    (0..3).for_each(|v| _ = graph.add_edge(v, v + 1, 1, 1_000_000_000));
    graph.flow(0, 3, 1);
}

#[test]
#[should_panic(expected = "an edge comes after a flow")]
fn a_cheaper_edge_after_a_flow() {
    let mut graph = MinCostFlowGraph::new(2);
    graph.add_edge(0, 1, 1, 5);
    graph.flow(0, 1, 1);
    graph.add_edge(0, 1, 1, 1);
}

#[test]
fn strong_components_agree() {
    for (n, edges) in dense_graphs(0..=0) {
        let (mut ours, mut theirs) = (SccGraph::new(n), ac_library::SccGraph::new(n));
        for (from, to, _) in edges {
            ours.add_edge(from, to);
            theirs.add_edge(from, to);
        }
        assert_eq!(ours.scc(), theirs.scc());
    }
}
