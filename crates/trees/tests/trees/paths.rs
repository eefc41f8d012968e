use crate::concatenation::Concatenation;
use crate::samples;
use trees::{PathFold, PathOperation, PathSums, Tree};

#[test]
fn ancestors_and_jumps_lie_on_the_path() {
    for sample in samples() {
        let tree = &sample.tree;
        for (u, v) in sample.pairs() {
            let path = &sample.paths[u][v];
            assert_eq!(tree.path(u, v), *path);
            assert_eq!(tree.distance(u, v), path.len() - 1);
            let highest = path.iter().min_by_key(|&&w| tree.depth(w));
            assert_eq!(Some(&tree.lca(u, v)), highest);
            for k in (0..=path.len()).chain([usize::MAX]) {
                assert_eq!(tree.jump(u, v, k).as_ref(), path.get(k));
                assert_eq!(
                    tree.ancestor(u, k).as_ref(),
                    sample.paths[u][sample.root].get(k)
                );
            }
        }
    }
}

#[test]
fn folds_keep_the_order_of_travel() {
    for sample in samples().step_by(2) {
        let tree = &sample.tree;
        let mut labels: Vec<usize> = (0..sample.n).collect();
        let values: Vec<_> = labels.iter().map(|&label| vec![label]).collect();
        let mut folds = PathFold::<Concatenation<_>>::new(tree, &values);
        let (mut operations, mut expected) = (Vec::new(), Vec::new());
        for (u, v) in sample.pairs() {
            let changed = (u + v) % sample.n;
            labels[changed] += 100;
            folds.set(changed, vec![labels[changed]]);
            operations.push(PathOperation::Update(changed, vec![labels[changed]]));
            operations.push(PathOperation::Query(u, v));
            expected.push(folds.prod(u, v));
            assert_eq!(folds.get(u), [labels[u]]);
            let path = sample.paths[u][v].iter();
            assert!(path.clone().map(|&w| labels[w]).eq(folds.prod(u, v)));
            let lower_ends = path.filter(|&&w| w != tree.lca(u, v));
            assert!(lower_ends.map(|&w| labels[w]).eq(folds.edge_prod(u, v)));
            assert!(tree.edge_segments(u, v).all(|s| !s.range.is_empty()));
            let inside = tree.preorder().filter(|&w| tree.is_ancestor(v, w));
            assert!(inside.map(|w| labels[w]).eq(folds.subtree_prod(v)));
        }
        let mut batched = PathFold::<Concatenation<_>>::new(tree, &values);
        assert_eq!(batched.batch(operations), expected);
    }
}

#[test]
fn a_caterpillar_path_has_few_segments() {
    let tree = Tree::from_parents(&(0..2000).map(|i| i / 2 * 2).collect::<Vec<_>>());
    assert!((0..=2000).all(|v| tree.path_segments(v, 1).count() <= 3));
}

#[test]
fn a_tree_keeps_the_weights_of_its_edges() {
    for sample in samples() {
        for (u, v) in sample.pairs() {
            let length = sample.length(&sample.paths[u][v]);
            assert_eq!(sample.tree.weighted_distance(u, v), length);
        }
        for (id, edge) in sample.edges.iter().enumerate() {
            assert_eq!(sample.tree.weight(id), edge.2);
        }
        assert_eq!(trees::Tree::from(sample.tree).root(), sample.root);
    }
}

#[test]
fn sums_follow_updates_singly_and_in_a_batch() {
    for sample in samples().step_by(2) {
        let mut values = Vec::from_iter((0..sample.n as i64).map(|v| v * v - 30));
        let mut sums = PathSums::new(&sample.tree, &values);
        let (mut batched, mut operations, mut expected) = (sums.clone(), Vec::new(), Vec::new());
        for (u, v) in sample.pairs().chain(sample.pairs()) {
            let amount = u as i64 - 7;
            values[v] += amount;
            sums.add(v, amount);
            expected.push(sample.paths[u][v].iter().map(|&w| values[w]).sum());
            assert_eq!(expected.last(), Some(&sums.sum(u, v)));
            operations.extend([PathOperation::Update(v, amount), PathOperation::Query(u, v)]);
        }
        assert_eq!(batched.batch(operations), expected);
    }
}

#[test]
fn folds_cross_the_pieces_of_long_heavy_paths() {
    let mut rng = generators::Rng::new(4);
    for n in [16, 17, 32, 33, 64, 300] {
        let parent = |v: usize| {
            if rng.index(40) == 0 {
                rng.index(v)
            } else {
                v - 1
            }
        };
        let tree = Tree::from_parents(&Vec::from_iter((1..n).map(parent)));
        let mut labels = Vec::from_iter((0..n).map(|v| vec![v]));
        let mut folds = PathFold::<Concatenation<_>>::new(&tree, &labels);
        for label in n..n + 300 {
            let [changed, u, v] = [(); 3].map(|()| rng.index(n));
            labels[changed] = vec![label];
            folds.set(changed, vec![label]);
            assert!(
                tree.path(u, v)
                    .iter()
                    .map(|&w| labels[w][0])
                    .eq(folds.prod(u, v))
            );
            let inside = tree.subtree(v).map(|at| labels[tree.vertex_at(at)][0]);
            assert!(inside.eq(folds.subtree_prod(v)));
        }
    }
}
