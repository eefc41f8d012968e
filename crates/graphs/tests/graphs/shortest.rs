use crate::{Edges, build, small_graphs};
use graphs::{Distance, Graph};
use simd::Backend;

/// Relaxes all edges many times over; what still falls after n rounds has no bottom.
fn naive(n: usize, edges: &Edges, sources: &[usize]) -> Vec<Distance<i64>> {
    let mut distances = vec![Distance::Unreachable; n];
    for &source in sources {
        distances[source] = Distance::Finite(0);
    }
    for round in 0..3 * n {
        for &(from, to, weight) in edges {
            let offer = match distances[from] {
                Distance::Finite(length) => Distance::Finite(length + weight),
                other => other,
            };
            if offer < distances[to] {
                let is_late = round >= n;
                distances[to] = if is_late {
                    Distance::NegativeInfinity
                } else {
                    offer
                };
            }
        }
    }
    distances
}

fn finite(distance: Distance<i64>) -> Option<i64> {
    match distance {
        Distance::Finite(length) => Some(length),
        _ => None,
    }
}

fn length(edges: &Edges, sources: &[usize], path: Vec<usize>, end: usize) -> i64 {
    assert!(sources.contains(&path[0]) && path.last() == Some(&end));
    let joining = |pair: &[usize]| {
        let parallel = edges.iter().filter(|edge| [edge.0, edge.1] == pair);
        parallel.map(|edge| edge.2).min().unwrap()
    };
    path.windows(2).map(joining).sum()
}

/// No source, one, or several with a repeat.
fn sources(n: usize, edges: &Edges) -> Vec<usize> {
    let chosen = [0, 2, 0].into_iter().take(edges.len() % 4);
    chosen.filter(|&v| v < n).collect()
}

#[test]
fn dijkstra_finds_shortest_paths_and_their_tree() {
    for (n, edges) in small_graphs(0..=4) {
        let (graph, sources) = (Graph::directed(n, &edges), sources(n, &edges));
        let paths = graph.dijkstra(sources.clone());
        let reals: Vec<_> = edges.iter().map(|e| (e.0, e.1, e.2 as f64)).collect();
        let real_paths = Graph::directed(n, &reals).dijkstra(sources.clone());
        let tree = paths.tree_edges(&graph);
        for (v, expected) in naive(n, &edges, &sources)
            .into_iter()
            .map(finite)
            .enumerate()
        {
            assert_eq!(paths.distance(v), expected);
            assert_eq!(real_paths.distance(v), expected.map(|d| d as f64));
            assert_eq!(
                paths.path(v).map(|p| length(&edges, &sources, p, v)),
                expected
            );
            let by_tree = tree[v].map(|e| paths.distance(e.from).unwrap() + edges[e.id].2);
            assert_eq!(by_tree, expected.filter(|_| !sources.contains(&v)));
        }
    }
}

#[test]
fn both_breadth_first_searches_find_shortest_paths() {
    for (n, edges) in small_graphs(0..=1).chain(small_graphs(1..=1)) {
        let sources = sources(n, &edges);
        let costs: Vec<_> = edges.iter().map(|e| (e.0, e.1, e.2 as usize)).collect();
        let graph = Graph::directed(n, &costs);
        let mut results = vec![graph.zero_one_bfs(sources.clone())];
        if edges.iter().all(|edge| edge.2 == 1) {
            results.push(graph.bfs(sources.clone()));
        }
        for (v, expected) in naive(n, &edges, &sources)
            .into_iter()
            .map(finite)
            .enumerate()
        {
            for paths in &results {
                assert_eq!(paths.distance(v).map(|d| d as i64), expected);
                assert_eq!(
                    paths.path(v).map(|p| length(&edges, &sources, p, v)),
                    expected
                );
            }
        }
    }
}

#[test]
fn bellman_ford_tells_which_vertices_negative_cycles_reach() {
    for (n, edges) in small_graphs(-3..=5) {
        let sources = sources(n, &edges);
        let paths = Graph::directed(n, &edges).bellman_ford(sources.clone());
        let expected = naive(n, &edges, &sources);
        let has_cycle = expected.contains(&Distance::NegativeInfinity);
        assert_eq!(paths.has_negative_cycle(), has_cycle);
        for (v, distance) in expected.into_iter().enumerate() {
            assert_eq!(paths.distance(v), distance);
            let found = paths.path(v).map(|p| length(&edges, &sources, p, v));
            assert_eq!(found, finite(distance));
        }
    }
}

#[test]
fn floyd_warshall_agrees_on_every_backend() {
    for (n, edges) in small_graphs(-2..=6) {
        let rows: Vec<_> = (0..n).map(|v| naive(n, &edges, &[v])).collect();
        let has_cycle = rows.concat().contains(&Distance::NegativeInfinity);
        for backend in Backend::available() {
            let all = backend.force(|| build(n, &edges, true).0.floyd_warshall());
            assert_eq!(all.is_none(), has_cycle);
            let Some(all) = all else { continue };
            for (from, row) in rows.iter().enumerate() {
                assert!((0..n).all(|to| all.distance(from, to) == finite(row[to])));
            }
        }
    }
}

#[test]
fn negative_cycles_do_not_run_into_overflow() {
    let all = (0..3600).map(|k| (k / 60, k % 60, -100_000_000_000_000_000i64));
    let graph = Graph::directed(60, &all.filter(|e| e.0 != e.1).collect::<Vec<_>>());
    assert!(graph.bellman_ford([0]).has_negative_cycle());
    assert!(graph.floyd_warshall().is_none());
}

#[test]
#[should_panic(expected = "the edge (0, 1) costs -1")]
fn dijkstra_refuses_a_negative_edge() {
    Graph::directed(2, &[(0, 1, -1i64)]).dijkstra([0]);
}

#[test]
#[should_panic(expected = "costs 2, not 0 or 1")]
fn zero_one_bfs_refuses_other_costs() {
    graphs::zero_one_bfs(2, [0], |_| [(1, 2)]);
}

#[test]
#[should_panic(expected = "overflows")]
fn dijkstra_reports_overflow() {
    Graph::directed(3, &[(0, 1, 1u64 << 63), (1, 2, 1 << 63)]).dijkstra([0]);
}

#[test]
#[should_panic(expected = "the sum of weights")]
fn floyd_warshall_reports_overflow() {
    Graph::directed(3, &[(0, 1, 1i64 << 62), (1, 2, 1 << 62)]).floyd_warshall();
}

/// Enough vertices wait at once for the queue to split, among ties too.
#[test]
fn wide_searches_agree_with_bellman_ford() {
    let mut rng = generators::Rng::new(9);
    for most in [0, 1, 5, 1000, 1 << 40].repeat(3) {
        let n = 3000;
        let edge = |i| {
            (
                rng.index(n) * usize::from(i % 8 > 0),
                rng.index(n),
                rng.range(0..=most),
            )
        };
        let graph = graphs::Graph::<i64>::directed(n, &Vec::from_iter((0..5 * n).map(edge)));
        let turns = std::cell::Cell::new(0);
        let implicit = graphs::dijkstra(n, [0], |v| {
            turns.set(turns.get() + 1);
            graph[v].iter().copied()
        });
        // A queue out of order would still find the distances, but with second turns.
        assert_eq!(turns.get(), implicit.distances().flatten().count());
        let (paths, expected) = (graph.dijkstra([0]), graph.bellman_ford([0]));
        for v in 0..n {
            assert_eq!(paths.distance(v), implicit.distance(v));
            let distance = paths.distance(v).map(Distance::Finite);
            assert_eq!(
                distance.unwrap_or(Distance::Unreachable),
                expected.distance(v)
            );
        }
    }
}
