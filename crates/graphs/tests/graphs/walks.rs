use crate::{Arcs, build, small_graphs};
use graphs::{Graph, Step, Walk};
use std::collections::BTreeSet;

/// Whether some trail from `at` that avoids the edges in `used` ends in a state that `goal` accepts.
fn has_trail(arcs: &Arcs, at: usize, used: u32, goal: &impl Fn(usize, u32) -> bool) -> bool {
    let mut onward = arcs.iter().filter(|a| a.1 == at && used >> a.0 & 1 == 0);
    goal(at, used) || onward.any(|a| has_trail(arcs, a.2, used | 1 << a.0, goal))
}

fn assert_trail(arcs: &Arcs, walk: &Walk) {
    assert_eq!(walk.vertices.len(), walk.edges.len() + 1);
    assert_eq!(BTreeSet::from_iter(&walk.edges).len(), walk.edges.len());
    for (&id, pair) in walk.edges.iter().zip(walk.vertices.windows(2)) {
        assert!(arcs.iter().any(|a| a.0 == id && [a.1, a.2] == pair));
    }
}

#[test]
fn a_simple_cycle_is_found_if_there_is_one() {
    for (n, edges) in small_graphs(0..=0) {
        for directed in [true, false] {
            let (graph, arcs) = build(n, &edges, directed);
            let exists = (0..n).any(|v| has_trail(&arcs, v, 0, &|at, used| at == v && used != 0));
            assert_eq!(graph.find_cycle().is_some(), exists);
            if let Some(cycle) = graph.find_cycle() {
                assert_trail(&arcs, &cycle);
                assert_eq!(cycle.vertices.first(), cycle.vertices.last());
                assert_eq!(BTreeSet::from_iter(cycle.vertices).len(), cycle.edges.len());
            }
        }
    }
}

#[test]
fn an_euler_trail_is_found_if_there_is_one() {
    for (n, edges) in small_graphs(0..=0).filter(|(n, edges)| *n > 0 && edges.len() < 7) {
        for directed in [true, false] {
            let (graph, arcs) = build(n, &edges, directed);
            let uses_all = |_, used: u32| used.count_ones() as usize == edges.len();
            let exists = (0..n).any(|v| has_trail(&arcs, v, 0, &uses_all));
            assert_eq!(graph.euler_trail().is_some(), exists);
            if let Some(trail) = graph.euler_trail() {
                assert_trail(&arcs, &trail);
                assert_eq!(trail.edges.len(), edges.len());
            }
        }
    }
    assert_eq!(
        build(0, &vec![], true).0.euler_trail(),
        Some(Walk::default())
    );
}

#[test]
fn the_topological_order_is_the_least() {
    for (n, edges) in small_graphs(0..=0) {
        let mut order = Vec::new();
        while let Some(free) = (0..n)
            .find(|v| !order.contains(v) && edges.iter().all(|e| e.1 != *v || order.contains(&e.0)))
        {
            order.push(free);
        }
        let expected = (order.len() == n).then_some(order);
        assert_eq!(Graph::directed(n, &edges).topological_order(), expected);
    }
}

#[test]
#[should_panic(expected = "needs a directed graph")]
fn an_undirected_graph_has_no_topological_order() {
    Graph::undirected(2, &[(0, 1)]).topological_order();
}

fn recursive_dfs(
    graph: &Graph<i64>,
    v: usize,
    entry: Option<usize>,
    seen: &mut [bool],
    steps: &mut Vec<Step<i64>>,
) {
    seen[v] = true;
    for edge in graph.edges(v).filter(|edge| Some(edge.id) != entry) {
        if seen[edge.to] {
            steps.push(Step::Skip(edge));
        } else {
            steps.push(Step::Descend(edge));
            recursive_dfs(graph, edge.to, Some(edge.id), seen, steps);
            steps.push(Step::Ascend(edge));
        }
    }
}

#[test]
fn the_search_takes_the_steps_of_the_recursive_one() {
    for (n, edges) in small_graphs(0..=9) {
        for directed in [true, false] {
            let graph = build(n, &edges, directed).0;
            let roots = (0..n).rev().step_by(2);
            let (mut seen, mut steps) = (vec![false; n], Vec::new());
            for root in roots.clone() {
                if !seen[root] {
                    steps.push(Step::Root(root));
                    recursive_dfs(&graph, root, None, &mut seen, &mut steps);
                }
            }
            assert!(graph.dfs(roots).eq(steps));
        }
    }
}
