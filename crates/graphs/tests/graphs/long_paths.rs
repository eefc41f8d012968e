//! A path of a million vertices, on the 2 MiB stack of a test thread.

use graphs::{
    BipartiteMatching, Distance, FlowNetwork, Graph, LowLink, MfGraph, MinCostFlowGraph,
    MinCutModel,
};

const N: usize = 1_000_000;

fn path() -> Vec<(usize, usize, i64)> {
    (1..N).map(|v| (v - 1, v, 1_000_000_000_000)).collect()
}

#[test]
fn searches_reach_the_end() {
    let graph = Graph::directed(N, &path());
    let length = (N as i64 - 1) * 1_000_000_000_000;
    assert_eq!(graph.dijkstra([0]).distance(N - 1), Some(length));
    assert_eq!(
        graph.bellman_ford([0]).distance(N - 1),
        Distance::Finite(length)
    );
    assert_eq!(graph.find_cycle(), None);
    assert_eq!(graph.euler_trail().unwrap().vertices.len(), N);
}

#[test]
fn every_edge_is_a_bridge() {
    let links = LowLink::new(&Graph::undirected(N, &path()));
    assert_eq!(links.bridges().len(), N - 1);
}

#[test]
fn one_augmenting_path_runs_through_everything() {
    let half = N / 2;
    let edges = (0..half).flat_map(|v| [(v, v + 1), (v, v)]);
    let edges: Vec<_> = edges.filter(|edge| edge.1 < half).collect();
    assert_eq!(
        BipartiteMatching::new(half, half, &edges).pairs().len(),
        half
    );
}

/// Runs `job` on a stack that a thousand calls would overflow.
fn on_a_small_stack(job: fn()) {
    let thread = std::thread::Builder::new().stack_size(48 << 10);
    thread.spawn(job).unwrap().join().unwrap();
}

#[test]
fn flows_run_along_a_path() {
    on_a_small_stack(|| {
        let n = 30_000;
        let (mut network, mut model) = (FlowNetwork::new(n), MinCutModel::new(n));
        let mut priced = MinCostFlowGraph::new(n);
        for v in 1..n {
            network.add_edge(v - 1, v, 0..=7, 1);
            model.imply(v - 1, v);
            (0..3).for_each(|_| _ = priced.add_edge(v - 1, v, 1, 1));
        }
        assert_eq!(network.max_flow(0, n - 1).unwrap().value, 7);
        assert_eq!(priced.flow(0, n - 1, 9), (3, 3 * (n as i32 - 1)));
        model.add_cost(0, true, -9);
        model.add_cost(n - 1, true, 4);
        assert_eq!(model.minimize(), Some((-5, vec![true; n])));
    });
}

/// Sent path by path, this would take n² steps.
#[test]
fn many_paths_share_a_long_tail() {
    let n = 100_000;
    let mut graph = MfGraph::new(n + 1);
    for v in 1..n {
        graph.add_edge(0, 1, 1);
        graph.add_edge(v, v + 1, n);
    }
    assert_eq!(graph.flow(0, n), n - 1);
}

#[test]
fn blossoms_nest_as_deep_as_they_can() {
    on_a_small_stack(|| {
        // Each pair closes a triangle with the blossom so far, and a light edge then enters the core.
        let pairs: usize = 250;
        let mut edges = vec![(0, 2 * pairs + 1, 1)];
        for v in (1..2 * pairs).step_by(2) {
            edges.extend([
                (v, v + 1, 9),
                (v - 1, v, 9),
                (v.saturating_sub(2), v + 1, 9),
            ]);
        }
        let (weight, ids) = Graph::undirected(2 * pairs + 2, &edges).maximum_weight_matching();
        assert_eq!((weight, ids.len()), (9 * pairs as i64 + 1, pairs + 1));
    });
}
