//! A path of a million vertices, on the 2 MiB stack of a test thread.

use graphs::{BipartiteMatching, Distance, Graph, LowLink};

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
