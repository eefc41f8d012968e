use generators::Rng;
use graphs::BipartiteMatching;
use std::collections::BTreeSet;

/// A matching and a vertex cover of one size prove each other optimal.
#[test]
fn the_matching_is_as_large_as_the_cover() {
    let mut rng = Rng::new(8);
    for round in 0..3000 {
        let most = if round < 2800 { 7 } else { 200 };
        let (left, right) = (rng.range(0..most), rng.range(0..most));
        let m = rng.range(0..=4 * usize::min(left, right));
        let edges: Vec<_> = (0..m)
            .map(|_| (rng.range(0..left), rng.range(0..right)))
            .collect();
        let matching = BipartiteMatching::new(left, right, &edges);
        let pairs = matching.pairs();
        assert!(pairs.iter().all(|pair| edges.contains(pair)));
        let (lefts, rights): (BTreeSet<_>, BTreeSet<_>) = pairs.iter().copied().unzip();
        assert_eq!((lefts.len(), rights.len()), (pairs.len(), pairs.len()));
        let (lefts, rights) = matching.vertex_cover();
        assert!(
            edges
                .iter()
                .all(|(l, r)| lefts.contains(l) || rights.contains(r))
        );
        assert_eq!(lefts.len() + rights.len(), pairs.len());
    }
}

#[test]
#[should_panic(expected = "the edge (0, 2) leaves (0..3, 0..2)")]
fn an_edge_past_the_smaller_side_panics() {
    BipartiteMatching::new(3, 2, &[(0, 2)]);
}
