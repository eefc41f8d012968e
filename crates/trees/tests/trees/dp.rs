use crate::samples;

#[test]
fn the_diameter_is_a_longest_path() {
    for sample in samples() {
        let diameter = sample.tree.diameter(|id| sample.edges[id].2);
        let lengths = sample
            .pairs()
            .map(|(u, v)| sample.length(&sample.paths[u][v]));
        assert_eq!(Some(diameter.length), lengths.max());
        assert_eq!(sample.length(&diameter.path), diameter.length);
    }
}

/// The DP lists every path to the root with its vertices and edges, so nothing can be mixed up unseen.
#[test]
fn rerooting_sees_every_path_once() {
    let extend = |paths: &[Vec<usize>], item: usize| -> Vec<Vec<usize>> {
        (paths.iter().map(|path| [path, &[item][..]].concat())).collect()
    };
    for sample in samples().step_by(2) {
        let results = sample.tree.reroot(
            Vec::new(),
            |a, b| [&a[..], b].concat(),
            |paths, v| [extend(paths, v), vec![vec![v]]].concat(),
            |paths, id| extend(paths, id),
        );
        for (root, mut found) in results.into_iter().enumerate() {
            found.sort();
            let spell = |v: usize| -> Vec<usize> {
                let steps = sample.paths[v][root].windows(2);
                let rest = steps.flat_map(|pair| [sample.edge_between(pair[0], pair[1]), pair[1]]);
                [v].into_iter().chain(rest).collect()
            };
            assert_eq!(found, (0..sample.n).map(spell).collect::<Vec<_>>());
        }
    }
}

#[test]
fn centroids_halve_their_components_and_meet_every_path_once() {
    for sample in samples() {
        let mut meetings = vec![vec![0; sample.n]; sample.n];
        let mut last_centroids = vec![None; sample.n];
        sample.tree.centroid_decomposition(|component| {
            let centroid = component.centroid();
            assert_eq!(component.parent(), last_centroids[centroid]);
            meetings[centroid][centroid] += 1;
            let mut earlier = vec![centroid];
            for branch in component.branches() {
                assert!(2 * branch.len() <= component.members().len() + 1);
                assert!(branch.is_sorted_by_key(|member| member.depth));
                for member in branch {
                    let path = &sample.paths[member.vertex][centroid];
                    assert_eq!((member.parent, member.depth), (path[1], path.len() - 1));
                    assert_eq!(member.edge, sample.edge_between(path[0], path[1]));
                    last_centroids[member.vertex] = Some(centroid);
                    for &other in &earlier {
                        meetings[member.vertex][other] += 1;
                        meetings[other][member.vertex] += 1;
                    }
                }
                earlier.extend(branch.iter().map(|member| member.vertex));
            }
        });
        assert!(meetings.concat().iter().all(|&count| count == 1));
    }
}
