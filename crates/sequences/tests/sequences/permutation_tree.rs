use crate::ranges;
use generators::Rng;
use sequences::permutation_tree;
use std::ops::Range;

#[test]
fn the_nodes_are_the_common_intervals_that_overlap_none() {
    let mut rng = Rng::new(12);
    for round in 0..600 {
        let n = round % 23;
        let mut values = Vec::from_iter(0..n);
        // Reversing and rotating a few ranges leaves many intervals, nested deeply.
        for _ in 0..n.min(round % 9) {
            let start = rng.range(0..n);
            let part = &mut values[start..=rng.range(start..n)];
            part.reverse();
            part.rotate_left(rng.range(0..2));
        }
        let is_common = |range: &Range<usize>| {
            let part = &values[range.clone()];
            let extremes = part.iter().min().zip(part.iter().max());
            extremes.is_some_and(|(min, max)| max - min + 1 == part.len())
        };
        let common = Vec::from_iter(ranges(n).filter(is_common));
        let crosses = |a: &Range<usize>, b: &Range<usize>| {
            a.start < b.start && b.start < a.end && a.end < b.end
        };
        let mut strong = common.clone();
        strong.retain(|a| !common.iter().any(|b| crosses(a, b) || crosses(b, a)));
        strong.sort_by_key(|range| (range.start, n - range.end));
        let tree = permutation_tree(&values);
        assert!(
            tree.iter().map(|node| &node.range).eq(&strong),
            "{values:?}"
        );
        for (index, node) in tree.iter().enumerate() {
            let parent = strong[..index]
                .iter()
                .rposition(|range| range.end >= node.range.end);
            assert_eq!(node.parent, parent, "{values:?}");
            let second = tree
                .iter()
                .filter(|child| child.parent == Some(index))
                .nth(1);
            let is_linear =
                second.is_none_or(|child| is_common(&(node.range.start..child.range.end)));
            assert_eq!(node.is_linear, is_linear, "{values:?}");
        }
    }
}

#[test]
#[should_panic(expected = "1 is repeated or out of range in a permutation of 0..3")]
fn a_repeated_value_panics() {
    permutation_tree(&[1, 0, 1]);
}
