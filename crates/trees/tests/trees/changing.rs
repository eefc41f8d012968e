//! Trees whose values or edges change.

use crate::concatenation::Concatenation;
use crate::samples;
use ac_library::{Additive, ModInt998244353 as Mint};
use generators::Rng;
use graphs::Graph;
use structures::{Affine, RangeAffine, Span, Sum};
use trees::{EulerTourTree, LinkCutTree, StaticTopTree, SubtreeSums, Tree, TreeChange, TreeDp};

/// Lists what the way to each vertex passes; a path also has the way to its far end.
struct Ways;

fn behind(start: &[u32], ways: &[Vec<u32>]) -> Vec<Vec<u32>> {
    ways.iter().map(|way| [start, way].concat()).collect()
}

impl TreeDp for Ways {
    type Vertex = u32;
    type Edge = u32;
    type Branches = Vec<Vec<u32>>;
    type Path = (Vec<u32>, Vec<Vec<u32>>);

    fn identity() -> Self::Branches {
        Vec::new()
    }
    fn merge(a: &Self::Branches, b: &Self::Branches) -> Self::Branches {
        [&a[..], b].concat()
    }
    fn add_vertex(branches: &Self::Branches, vertex: &u32) -> Self::Path {
        let own = vec![*vertex];
        (own.clone(), [behind(&own, branches), vec![own]].concat())
    }
    fn add_edge(path: &Self::Path, edge: &u32) -> Self::Branches {
        behind(&[*edge], &path.1)
    }
    fn compress(near: &Self::Path, edge: &u32, far: &Self::Path) -> Self::Path {
        let gap = [&near.0[..], &[*edge]].concat();
        (
            [&gap[..], &far.0].concat(),
            Self::merge(&near.1, &behind(&gap, &far.1)),
        )
    }
}

#[test]
fn top_trees_see_the_way_to_every_vertex() {
    let mut rng = Rng::new(6);
    for s in samples() {
        let (mut vertices, mut edges): (Vec<u32>, Vec<u32>) =
            (rng.array(s.n, ..), rng.array(s.n - 1, ..));
        let mut fixed = StaticTopTree::<Ways>::new(&s.tree, &vertices, &edges);
        let mut top = StaticTopTree::<Ways>::rerootable(&s.tree, &vertices, &edges);
        for value in 0..6 {
            let k = rng.index(2 * s.n - 1);
            if k < s.n {
                assert_eq!(
                    *top.get_vertex(k),
                    std::mem::replace(&mut vertices[k], value)
                );
                top.set_vertex(k, value);
                fixed.set_vertex(k, value);
            } else {
                edges[k - s.n] = value;
                top.set_edge(k - s.n, value);
                fixed.set_edge(k - s.n, value);
            }
            let other = rng.index(s.n);
            let results = [
                (s.root, fixed.all_prod().1.clone()),
                (s.root, top.all_prod().1.clone()),
                (other, top.prod_from(other).1),
            ];
            for (root, mut found) in results {
                let step =
                    |pair: &[usize]| [edges[s.edge_between(pair[0], pair[1])], vertices[pair[1]]];
                let way = |path: &Vec<usize>| {
                    [vertices[root]]
                        .into_iter()
                        .chain(path.windows(2).flat_map(step))
                        .collect()
                };
                let mut expected: Vec<Vec<_>> = s.paths[root].iter().map(way).collect();
                expected.sort();
                found.sort();
                assert_eq!(found, expected);
            }
        }
    }
}

#[test]
fn a_top_tree_takes_changes_in_a_batch() {
    let mut rng = Rng::new(7);
    for s in samples().step_by(4) {
        let build = || StaticTopTree::<Ways>::new(&s.tree, &vec![0; s.n], &vec![0; s.n - 1]);
        let (mut single, mut changes, mut expected) = (build(), Vec::new(), Vec::new());
        for value in 0..rng.range(0..70) {
            let k = rng.index(2 * s.n - 1);
            if k < s.n {
                single.set_vertex(k, value);
                changes.push(TreeChange::Vertex(k, value));
            } else {
                single.set_edge(k - s.n, value);
                changes.push(TreeChange::Edge(k - s.n, value));
            }
            expected.push(single.all_prod().clone());
        }
        assert_eq!(build().batch(changes), expected);
    }
}

/// Links `u` and `v` if they are apart, or else sometimes cuts an edge; `change` is told which.
fn shuffle_edges(
    rng: &mut Rng,
    n: usize,
    edges: &mut Vec<(usize, usize)>,
    change: impl FnOnce(bool, usize, usize),
) {
    let (u, v) = (rng.index(n), rng.index(n));
    if Graph::undirected(n, edges).bfs([u]).distance(v).is_none() {
        edges.push((u, v));
        change(true, u, v);
    } else if !edges.is_empty() && rng.index(3) == 0 {
        let (a, b) = edges.swap_remove(rng.index(edges.len()));
        if u < v {
            change(false, a, b)
        } else {
            change(false, b, a)
        }
    }
}

#[test]
fn link_cut_trees_match_searches() {
    let mut rng = Rng::new(7);
    for n in 1..20 {
        let (mut values, mut edges) = (Vec::from_iter(0..n), Vec::new());
        let mut forest = LinkCutTree::<Concatenation<usize>>::new((0..n).map(|v| vec![v]));
        if n % 3 == 0 {
            edges = rng.tree(n);
            forest = LinkCutTree::from_tree(&Tree::new(n, &edges, 1), (0..n).map(|v| vec![v]));
        }
        for value in n..400 {
            shuffle_edges(&mut rng, n, &mut edges, |adds, u, v| {
                if adds {
                    forest.link(u, v)
                } else {
                    forest.cut(u, v)
                }
            });
            let [u, v, root] = [(); 3].map(|()| rng.index(n));
            let paths = Graph::undirected(n, &edges).bfs([root]);
            let common = |(a, b): (Vec<usize>, Vec<usize>)| a.into_iter().rfind(|v| b.contains(v));
            match rng.index(5) {
                0 => {
                    assert_eq!(forest.get(v), [std::mem::replace(&mut values[v], value)]);
                    forest.set(v, vec![value]);
                }
                1 => assert_eq!(forest.same(root, v), paths.distance(v).is_some()),
                2 => assert_eq!(forest.parent(v, root), paths.previous(v)),
                3 => assert_eq!(
                    forest.lca(u, v, root),
                    paths.path(u).zip(paths.path(v)).and_then(common)
                ),
                _ => assert_eq!(
                    forest.prod(root, v),
                    paths
                        .path(v)
                        .map(|path| path.iter().map(|&v| values[v]).collect())
                ),
            }
        }
    }
}

#[test]
fn euler_tour_trees_match_searches() {
    let mut rng = Rng::new(8);
    for n in 1..20 {
        let (mut values, mut edges) = (Vec::from_iter((0..n).map(Mint::new)), Vec::new());
        let spans = values.iter().map(|&x| Span::from(x));
        let mut forest: EulerTourTree<RangeAffine<Sum<Mint>>> = if n % 3 == 0 {
            EulerTourTree::new(spans)
        } else {
            edges = rng.tree(n);
            EulerTourTree::from_tree(&Tree::new(n, &edges, n / 2), spans)
        };
        for _ in 0..400 {
            shuffle_edges(&mut rng, n, &mut edges, |adds, u, v| {
                if adds {
                    forest.link(u, v)
                } else {
                    forest.cut(u, v)
                }
            });
            let (v, f) = (
                rng.index(n),
                Affine::new(Mint::new(rng.bits()), Mint::new(rng.bits())),
            );
            let graph = Graph::undirected(n, &edges);
            let parent = graph.neighbors(v).nth(rng.index(3));
            let paths = graphs::bfs(n, [v], |u| {
                graph.neighbors(u).filter(|&to| Some(to) != parent)
            });
            let side = (0..n).filter(|&u| paths.distance(u).is_some());
            match rng.index(3) {
                0 => {
                    assert_eq!(forest.get(v).sum, std::mem::replace(&mut values[v], f.a));
                    forest.set(v, Span::from(f.a));
                    assert_eq!(forest.same(0, v), graph.bfs([0]).distance(v).is_some());
                }
                1 => {
                    side.for_each(|u| values[u] = f.eval(values[u]));
                    match parent {
                        Some(parent) => forest.apply_subtree(v, parent, f),
                        None => forest.apply_component(v, f),
                    }
                }
                _ => {
                    let found = match parent {
                        Some(parent) => forest.subtree_prod(v, parent),
                        None => forest.component_prod(v),
                    };
                    assert_eq!(found.sum, side.map(|u| values[u]).sum());
                }
            }
        }
    }
}

#[test]
fn long_paths_need_no_stack() {
    let n = 100_000;
    let mut forest = LinkCutTree::<Additive<usize>>::new(vec![1; n]);
    (1..n).for_each(|v| forest.link(v - 1, v));
    assert_eq!(forest.prod(0, n - 1), Some(n));
    let tree = Tree::from_parents(&Vec::from_iter(0..n - 1));
    assert_eq!(trees::TreeShapes::new().rooted(&tree)[0], n - 1);
}

#[test]
#[should_panic(expected = "there is no edge (0, 2)")]
fn cutting_a_path_panics() {
    let mut forest = LinkCutTree::<Additive<u8>>::new([0; 3]);
    forest.link(0, 1);
    forest.link(1, 2);
    forest.cut(0, 2);
}

#[test]
#[should_panic(expected = "1 and 0 are in one tree already")]
fn closing_a_cycle_panics() {
    let mut forest = LinkCutTree::<Additive<u8>>::new([0; 2]);
    forest.link(0, 1);
    forest.link(1, 0);
}

#[test]
fn subtree_sums_match_searches() {
    let mut rng = Rng::new(9);
    for n in 1..25 {
        let (mut values, mut edges) = (Vec::from_iter(0..n as i64), Vec::new());
        let mut forest = SubtreeSums::new(values.clone());
        if n % 3 == 0 {
            edges = rng.tree(n);
            forest = SubtreeSums::from_tree(&Tree::new(n, &edges, 1), values.clone());
        }
        for _ in 0..500 {
            shuffle_edges(&mut rng, n, &mut edges, |adds, u, v| match adds {
                true => forest.link(u, v),
                false => forest.cut(u, v),
            });
            let (v, amount) = (rng.index(n), rng.range(-99..99_i64));
            let graph = Graph::undirected(n, &edges);
            let parent = graph.neighbors(v).nth(rng.index(3));
            let paths = graphs::bfs(n, [v], |u| {
                graph.neighbors(u).filter(|&to| Some(to) != parent)
            });
            let side = (0..n).filter(|&u| paths.distance(u).is_some());
            match (rng.index(5), parent) {
                (0, _) => {
                    assert_eq!(forest.get(v), values[v]);
                    values[v] += amount;
                    forest.add(v, amount);
                }
                (1, _) => {
                    side.for_each(|u| values[u] += amount);
                    match parent {
                        Some(parent) => forest.add_subtree(v, parent, amount),
                        None => forest.add_component(v, amount),
                    }
                }
                (2, Some(parent)) => assert_eq!(forest.subtree_size(v, parent), side.count()),
                (2, None) => assert_eq!(forest.component_size(v), side.count()),
                (_, Some(parent)) => {
                    assert_eq!(forest.subtree_sum(v, parent), side.map(|u| values[u]).sum())
                }
                (_, None) => assert_eq!(forest.component_sum(v), side.map(|u| values[u]).sum()),
            }
            assert_eq!(forest.same(0, v), graph.bfs([0]).distance(v).is_some());
        }
    }
}

#[test]
fn only_edges_can_be_cut() {
    for s in samples().take(60).filter(|s| s.n < 9) {
        for (u, v) in s.pairs() {
            let mut forest = SubtreeSums::from_tree(&s.tree, vec![0_i64; s.n]);
            forest.same((u + v) % s.n, u * v % s.n);
            let cut = std::panic::AssertUnwindSafe(|| forest.cut(u, v));
            assert_eq!(
                std::panic::catch_unwind(cut).is_ok(),
                s.paths[u][v].len() == 2
            );
        }
    }
}
