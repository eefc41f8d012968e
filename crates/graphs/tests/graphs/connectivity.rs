use crate::{Edges, small_graphs};
use ac_library::Dsu;
use generators::Rng;
use graphs::{Graph, LowLink, minimum_spanning_forest};

/// The components under the edges that `keep(id, u, v)` accepts.
fn groups(n: usize, edges: &Edges, keep: impl Fn(usize, usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut components = Dsu::new(n);
    for (id, &(u, v, _)) in edges.iter().enumerate() {
        if keep(id, u, v) {
            components.merge(u, v);
        }
    }
    sorted(components.groups())
}

fn sorted(mut groups: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort();
    groups
}

#[test]
fn bridges_and_cut_vertices_are_what_disconnects() {
    let mut rng = Rng::new(5);
    let larger = (10..60).map(|n| {
        let edge = |_| (rng.index(n), rng.index(n), 0);
        (n, Edges::from_iter((0..n + n / 4).map(edge)))
    });
    for (n, edges) in small_graphs(0..=0).chain(larger) {
        let links = LowLink::new(&Graph::undirected(n, &edges));
        let whole = groups(n, &edges, |_, _, _| true).len();
        let is_bridge = |&cut: &usize| groups(n, &edges, |id, _, _| id != cut).len() > whole;
        let bridges: Vec<_> = (0..edges.len()).filter(is_bridge).collect();
        assert_eq!(links.bridges(), bridges);
        let pieces = |cut| groups(n, &edges, |_, u, v| u != cut && v != cut).len() - 1;
        let cuts: Vec<_> = (0..n).filter(|&cut| pieces(cut) > whole).collect();
        assert_eq!(links.cut_vertices(), cuts);
        let expected = groups(n, &edges, |id, _, _| !bridges.contains(&id));
        assert_eq!(sorted(links.two_edge_connected_components()), expected);
        let listed = graphs::two_edge_connected_components(n, &edges);
        assert_eq!(sorted(listed.groups().map(Vec::from).collect()), expected);
    }
}

#[test]
fn blocks_are_the_maximal_sets_that_no_vertex_splits() {
    for (n, edges) in small_graphs(0..=0).take(400) {
        let members = |set: usize| (0..n).filter(move |v| set >> v & 1 == 1);
        let is_connected = |set: usize| {
            let inside = groups(n, &edges, |_, u, v| set >> u & set >> v & 1 == 1);
            inside.len() <= n - members(set).count() + 1
        };
        let is_solid = |&s: &usize| is_connected(s) && members(s).all(|v| is_connected(s ^ 1 << v));
        let solid: Vec<_> = (1..1 << n).filter(is_solid).collect();
        let maximal = solid
            .iter()
            .filter(|&&s| solid.iter().all(|&t| t == s || t & s != s));
        let blocks = LowLink::new(&Graph::undirected(n, &edges)).biconnected_components();
        let expected = maximal.map(|&set| members(set).collect()).collect();
        assert_eq!(sorted(blocks), sorted(expected));
    }
}

#[test]
fn two_colors_are_found_if_they_suffice() {
    for (n, edges) in small_graphs(0..=0) {
        let exists =
            (0..1 << n).any(|set| edges.iter().all(|e| (set >> e.0 ^ set >> e.1) & 1 == 1));
        let colors = Graph::undirected(n, &edges).two_coloring();
        assert_eq!(colors.is_some(), exists);
        assert!(colors.is_none_or(|colors| edges.iter().all(|e| colors[e.0] != colors[e.1])));
    }
}

#[test]
fn the_forest_is_the_lightest_that_spans() {
    for (n, edges) in small_graphs(-3..=3).take(500) {
        let whole = groups(n, &edges, |_, _, _| true);
        let weight = |ids: &[usize]| ids.iter().map(|&id| edges[id].2).sum::<i64>();
        let is_forest = |ids: &Vec<usize>| {
            ids.len() == n - whole.len() && groups(n, &edges, |id, _, _| ids.contains(&id)) == whole
        };
        let ids = |set: usize| (0..edges.len()).filter(|id| set >> id & 1 == 1).collect();
        let forests = (0..1 << edges.len()).map(ids).filter(is_forest);
        let forest = minimum_spanning_forest(n, &edges);
        assert_eq!(
            Graph::undirected(n, &edges).minimum_spanning_forest(),
            forest
        );
        assert_eq!(Some(forest.weight), forests.map(|ids| weight(&ids)).min());
        assert!(is_forest(&forest.edges) && weight(&forest.edges) == forest.weight);
    }
}

#[test]
#[should_panic(expected = "overflows")]
fn a_forest_too_heavy_panics() {
    minimum_spanning_forest(3, &[(0, 1, i64::MAX - 1), (1, 2, 5)]);
}

#[test]
#[should_panic(expected = "needs an undirected graph")]
fn a_directed_graph_has_no_bridges() {
    LowLink::new(&Graph::directed(2, &[(0, 1)]));
}

/// Sizes on both sides of the radix sort's threshold, and weights that its scale cannot tell apart.
#[test]
fn large_forests_take_the_weights_that_kruskal_does() {
    fn check<W: graphs::Weight>(mut weight: impl FnMut(&mut Rng) -> W) {
        let mut rng = Rng::new(3);
        for (n, m) in [(40, 511), (600, 512), (3000, 5000)] {
            let mut edges =
                Vec::from_iter((0..m).map(|_| (rng.index(n), rng.index(n), weight(&mut rng))));
            let ids = minimum_spanning_forest(n, &edges).edges;
            let weights = Vec::from_iter(ids.iter().map(|&id| edges[id].2));
            edges.sort_by(|a, b| a.2.partial_cmp(&b.2).unwrap());
            let mut components = Dsu::new(n);
            edges.retain(|&(u, v, _)| !components.same(u, v) && components.merge(u, v) < n);
            assert!(edges.iter().map(|edge| edge.2).eq(weights));
        }
    }
    check(|_| 7_u64);
    check(|rng| rng.range(-1_000_000_000..1_000_000_000_i64));
    check(|rng| 1_u64 << rng.index(50));
    check(|rng| (1_i128 << 100) + i128::from(rng.range(0..1000_i64)));
    check(|rng| f64::from(rng.range(-99..99)) * 1e-310);
    check(|rng| f64::from(rng.range(-99..99)) * [1.0, 1e300][rng.index(2)]);
}
