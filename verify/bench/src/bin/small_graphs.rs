//! Times the graph and tree algorithms against plain solutions, on 10,000 tests of n ≤ 20.
//!
//! `cargo run --release -p bench --bin small_graphs`. Both sides start from a list of edges.

use bench::{Table, millis, race, speedup, time};
use generators::Rng;
use graphs::{BipartiteMatching, Graph, LowLink};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use trees::Tree;

struct Test {
    n: usize,
    /// The first n − 1 form a tree.
    edges: Vec<(usize, usize)>,
    weighted: Vec<(usize, usize, u64)>,
    queries: Vec<(usize, usize)>,
}

type Job = fn(&Test) -> usize;

impl Test {
    fn random(rng: &mut Rng) -> Self {
        let n = rng.range(2..=20);
        let mut edges = Vec::from_iter((1..n).map(|v| (rng.index(v), v)));
        rng.shuffle(&mut edges);
        let mut pair = |_| (rng.index(n), rng.index(n));
        edges.extend((0..n / 2).map(&mut pair));
        let queries = (0..n).map(pair).collect();
        let weigh = |&(u, v): &(usize, usize)| (u, v, rng.range(1..1000));
        let weighted = edges.iter().map(weigh).collect();
        Self {
            n,
            edges,
            weighted,
            queries,
        }
    }

    fn tree_edges(&self) -> &[(usize, usize)] {
        &self.edges[..self.n - 1]
    }

    fn tree(&self) -> Tree {
        Tree::new(self.n, self.tree_edges(), 0)
    }
}

fn lists(n: usize, edges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new(); n];
    for &(u, v) in edges {
        lists[u].push(v);
        lists[v].push(u);
    }
    lists
}

/// The depth and the parent of each vertex.
fn search(lists: &[Vec<usize>], root: usize) -> Vec<(usize, usize)> {
    let (mut found, mut queue) = (
        vec![(usize::MAX, root); lists.len()],
        VecDeque::from([root]),
    );
    found[root].0 = 0;
    while let Some(u) = queue.pop_front() {
        for &v in &lists[u] {
            if found[v].0 == usize::MAX {
                found[v] = (found[u].0 + 1, u);
                queue.push_back(v);
            }
        }
    }
    found
}

fn dijkstra(test: &Test) -> usize {
    let mut lists = vec![Vec::new(); test.n];
    for &(u, v, weight) in &test.weighted {
        lists[u].push((v, weight));
        lists[v].push((u, weight));
    }
    let (mut lengths, mut heap) = (vec![u64::MAX; test.n], BinaryHeap::from([(Reverse(0), 0)]));
    lengths[0] = 0;
    while let Some((Reverse(length), u)) = heap.pop() {
        if length > lengths[u] {
            continue;
        }
        for &(v, weight) in &lists[u] {
            if length + weight < lengths[v] {
                lengths[v] = length + weight;
                heap.push((Reverse(lengths[v]), v));
            }
        }
    }
    lengths.iter().sum::<u64>() as usize
}

fn climb(test: &Test) -> usize {
    let found = search(&lists(test.n, test.tree_edges()), 0);
    let lca = |&(mut u, mut v): &(usize, usize)| {
        while u != v {
            match found[u].0 < found[v].0 {
                true => v = found[v].1,
                false => u = found[u].1,
            }
        }
        u
    };
    test.queries.iter().map(lca).sum()
}

fn diameter(test: &Test) -> usize {
    let lists = lists(test.n, test.tree_edges());
    let farthest = |root| {
        let depths = search(&lists, root).into_iter().map(|found| found.0);
        depths.zip(0..).max().unwrap()
    };
    farthest(farthest(0).1).0
}

fn kruskal(test: &Test) -> usize {
    let (mut edges, mut sets) = (test.weighted.clone(), ac_library::Dsu::new(test.n));
    edges.sort_unstable_by_key(|edge| edge.2);
    let mut total = 0;
    for (u, v, weight) in edges {
        if !sets.same(u, v) {
            sets.merge(u, v);
            total += weight;
        }
    }
    total as usize
}

fn bridges(test: &Test) -> usize {
    /// The least depth that the subtree reaches, and its number of bridges.
    fn visit(lists: &[Vec<usize>], depths: &mut [usize], u: usize, from: usize) -> (usize, usize) {
        let (mut low, mut count, mut entry) = (depths[u], 0, Some(from));
        for &v in &lists[u] {
            if depths[v] == 0 {
                depths[v] = depths[u] + 1;
                let below = visit(lists, depths, v, u);
                low = low.min(below.0);
                count += below.1 + usize::from(below.0 > depths[u]);
            } else if entry.take_if(|from| *from == v).is_none() {
                low = low.min(depths[v]);
            }
        }
        (low, count)
    }
    let mut depths = vec![0; test.n];
    depths[0] = 1;
    visit(&lists(test.n, &test.edges), &mut depths, 0, 0).1
}

fn kuhn(test: &Test) -> usize {
    fn augment(lists: &[Vec<usize>], seen: &mut [bool], mates: &mut [usize], u: usize) -> bool {
        seen[u] = true;
        let is_usable = |&&v: &&usize| {
            let mate = mates[v];
            mate == usize::MAX || !seen[mate] && augment(lists, seen, mates, mate)
        };
        let found = lists[u].iter().find(is_usable);
        found.map(|&v| mates[v] = u).is_some()
    }
    let mut lists = vec![Vec::new(); test.n];
    test.edges.iter().for_each(|&(u, v)| lists[u].push(v));
    let (mut seen, mut mates) = (vec![false; test.n], vec![usize::MAX; test.n]);
    let is_matched = |&u: &usize| {
        seen.fill(false);
        augment(&lists, &mut seen, &mut mates, u)
    };
    (0..test.n).filter(is_matched).count()
}

fn main() {
    let jobs: [(&str, Job, Job); 8] = [
        (
            "BFS",
            |test| {
                let paths = Graph::undirected(test.n, &test.edges).bfs([0]);
                paths.distances().flatten().sum()
            },
            |test| {
                let found = search(&lists(test.n, &test.edges), 0);
                found.iter().map(|found| found.0).sum()
            },
        ),
        (
            "Dijkstra",
            |test| {
                let paths = Graph::undirected(test.n, &test.weighted).dijkstra([0]);
                paths.distances().flatten().sum::<u64>() as usize
            },
            dijkstra,
        ),
        (
            "rooting a tree",
            |test| test.tree().depth(test.n - 1),
            |test| search(&lists(test.n, test.tree_edges()), 0)[test.n - 1].0,
        ),
        (
            "LCA",
            |test| {
                let tree = test.tree();
                test.queries.iter().map(|&(u, v)| tree.lca(u, v)).sum()
            },
            climb,
        ),
        (
            "diameter",
            |test| test.tree().diameter(|_| 1).length,
            diameter,
        ),
        (
            "minimum spanning tree",
            |test| graphs::minimum_spanning_forest(test.n, &test.weighted).weight as usize,
            kruskal,
        ),
        (
            "bridges",
            |test| {
                let graph = Graph::undirected(test.n, &test.edges);
                LowLink::new(&graph).bridges().len()
            },
            bridges,
        ),
        (
            "bipartite matching",
            |test| {
                let matching = BipartiteMatching::new(test.n, test.n, &test.edges);
                matching.pairs().len()
            },
            kuhn,
        ),
    ];
    let mut rng = Rng::new(1);
    let tests = Vec::from_iter((0..10_000).map(|_| Test::random(&mut rng)));
    let all = |job: Job| tests.iter().map(job).sum::<usize>();
    let mut table = Table::new(["Job", "Ours", "Plain", "Speed-up"]);
    for (name, ours, plain) in jobs {
        assert_eq!(all(ours), all(plain), "{name}: the answers differ");
        let [ours, plain] = race(9, [&mut || time(|| all(ours)), &mut || time(|| all(plain))]);
        let (gain, ours, plain) = (speedup(plain, ours), millis(ours), millis(plain));
        table.row([name.into(), ours, plain, gain]);
    }
    print!("{table}");
}
