use crate::{arrays, ranges};
use sequences::*;
use std::ops::Bound::{Excluded, Included};

type Relation = fn(&i64, &i64) -> bool;
const RELATIONS: [Relation; 4] = [i64::lt, i64::le, i64::gt, i64::ge];

#[test]
fn compression_keeps_the_order() {
    for values in arrays() {
        let xs = Compression::new(values.iter().copied());
        assert!(xs.values().is_sorted_by(|a, b| a < b));
        assert!(xs.values().iter().all(|x| values.contains(x)));
        for (value, rank) in values.iter().zip(compress(&values)) {
            assert_eq!((xs.index(value), xs.values()[rank]), (rank, *value));
        }
        for (low, high) in [(-1, 1), (0, 0), (2, -2), (-500, 3)] {
            let within = |keep: &dyn Fn(i64) -> bool| {
                Vec::from_iter(xs.values().iter().copied().filter(|&x| keep(x)))
            };
            let indices = xs.indices(low..high);
            assert_eq!(xs.values()[indices], within(&|x| low <= x && x < high));
            let indices = xs.indices((Excluded(low), Included(high)));
            assert_eq!(xs.values()[indices], within(&|x| low < x && x <= high));
        }
    }
}

#[test]
#[should_panic(expected = "2 is not among the compressed values")]
fn an_unknown_coordinate_panics() {
    Compression::new([1, 3]).index(&2);
}

fn naive_lis_lengths(values: &[i64], precedes: Relation) -> Vec<usize> {
    let mut lengths = Vec::new();
    for (i, value) in values.iter().enumerate() {
        let before = (0..i).filter(|&j| precedes(&values[j], value));
        lengths.push(before.map(|j| lengths[j]).max().unwrap_or(0) + 1);
    }
    lengths
}

#[test]
fn increasing_subsequences() {
    for values in arrays() {
        for precedes in RELATIONS {
            let lengths = naive_lis_lengths(&values, precedes);
            assert_eq!(lis_lengths(&values, precedes), lengths);
        }
        let strict = longest_increasing_subsequence(&values);
        let weak = longest_non_decreasing_subsequence(&values);
        for (positions, precedes) in [strict, weak].into_iter().zip(RELATIONS) {
            let longest = naive_lis_lengths(&values, precedes).into_iter().max();
            assert_eq!(positions.len(), longest.unwrap_or(0));
            assert!(positions.is_sorted_by(|&i, &j| i < j && precedes(&values[i], &values[j])));
        }
    }
}

#[test]
fn inversions_of_every_range() {
    let naive = |values: &[i64]| -> u64 {
        let greater = |j: usize| values[..j].iter().filter(|&&x| x > values[j]).count() as u64;
        (0..values.len()).map(greater).sum()
    };
    let mut rng = generators::Rng::new(2);
    for values in arrays() {
        assert_eq!(inversions(&values), naive(&values));
        let mut queries = Vec::from_iter(ranges(values.len()));
        rng.shuffle(&mut queries);
        queries.truncate(rng.range(0..200));
        let expected = Vec::from_iter(queries.iter().map(|r| naive(&values[r.clone()])));
        assert_eq!(range_inversions(&values, &queries), expected);
    }
}

#[test]
fn inversions_pass_32_bits() {
    let values = Vec::from_iter((0..100_000).rev());
    assert_eq!(inversions(&values), 4_999_950_000);
}

#[test]
fn nearest_values() {
    for values in arrays() {
        for beats in RELATIONS {
            let (left, right) = (nearest_left(&values, beats), nearest_right(&values, beats));
            for i in 0..values.len() {
                let wins = |&j: &usize| beats(&values[j], &values[i]);
                assert_eq!(left[i], (0..i).rfind(wins));
                assert_eq!(right[i], (i + 1..values.len()).find(wins));
            }
        }
    }
}

#[test]
fn cartesian_trees_split_at_the_leftmost_minimum() {
    for values in arrays() {
        let tree = CartesianTree::new(&values);
        let mut stack = vec![(0..values.len(), tree.root(), None)];
        while let Some((range, node, parent)) = stack.pop() {
            assert_eq!(node, range.clone().min_by_key(|&i| values[i]));
            if let Some(i) = node {
                assert_eq!(tree.parent(i), parent);
                stack.push((range.start..i, tree.left(i), node));
                stack.push((i + 1..range.end, tree.right(i), node));
            }
        }
    }
}

#[test]
fn a_cartesian_tree_may_be_a_long_path() {
    let tree = CartesianTree::new(&Vec::from_iter((0..1_000_000).rev()));
    assert_eq!((tree.root(), tree.parent(0)), (Some(999_999), Some(1)));
}

#[test]
fn increasing_subsequences_over_many_chunks() {
    let mut rng = generators::Rng::new(3);
    for (len, noise) in [(64, 0), (65, 3), (199, 9), (200, 999)] {
        let values = Vec::from_iter((0..len).map(|i| i + rng.range(0..=noise)));
        for precedes in RELATIONS {
            assert_eq!(
                lis_lengths(&values, precedes),
                naive_lis_lengths(&values, precedes)
            );
        }
    }
}
