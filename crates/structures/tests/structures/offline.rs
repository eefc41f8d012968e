use crate::random_range;
use generators::Rng;
use std::collections::BTreeSet;
use structures::{line_minima, range_distinct_counts, range_lis_lengths};

#[test]
fn distinct_counts_and_increasing_subsequences() {
    let mut rng = Rng::new(1);
    for (len, limit) in (0..36)
        .chain([70, 200])
        .flat_map(|len| [(len, 3), (len, 1000)])
    {
        let values: Vec<i32> = rng.array(len, 0..limit);
        let ranges = Vec::from_iter((0..60).map(|_| random_range(&mut rng, len)));
        let naive = |count: fn(&[i32]) -> usize| {
            Vec::from_iter(ranges.iter().map(|range| count(&values[range.clone()])))
        };
        assert_eq!(
            range_distinct_counts(&values, &ranges),
            naive(|part| BTreeSet::from_iter(part).len())
        );
        assert_eq!(
            range_lis_lengths(&values, &ranges),
            naive(|part| sequences::longest_increasing_subsequence(part).len())
        );
    }
}

#[test]
fn minima_of_the_first_lines() {
    let mut rng = Rng::new(2);
    let sizes = [0, 1, 2, 3, 4, 15, 16, 17, 64, 300];
    for (len, count) in sizes.into_iter().flat_map(|n| sizes.map(|q| (n, q))) {
        for limit in [2, 99, 2_000_000_000] {
            // Later tangents of a parabola lie lower, so that most lines count.
            let tangent = |(i, a): (i64, i64)| (a, a * a / 2 - i / 8);
            let lines = Vec::from_iter((0..).zip(rng.array(len, -limit..=limit)).map(tangent));
            let query = |_| (rng.index(len + 1), rng.range(-limit..=limit));
            let queries = Vec::from_iter((0..count).map(query));
            let naive = |&(count, x)| lines.iter().take(count).map(|(a, b)| a * x + b).min();
            let expected = Vec::from_iter(queries.iter().map(naive));
            assert_eq!(line_minima(&lines, &queries), expected);
        }
    }
}

#[test]
fn only_the_least_line_must_fit() {
    let mut lines = vec![(i64::MAX, i64::MAX); 40];
    lines[20] = (1, 0);
    let minima = line_minima(&lines, &[(40, i64::MAX), (20, -2), (21, 5)]);
    assert_eq!(minima, [Some(i64::MAX), Some(-i64::MAX), Some(5)]);
}

#[test]
#[should_panic(expected = "at 2 does not fit in i64")]
fn a_least_line_that_overflows_panics() {
    line_minima(&[(i64::MAX, 0)], &[(1, 2)]);
}

#[test]
#[should_panic(expected = "a query asks for 2 of 1 lines")]
fn asking_for_too_many_lines_panics() {
    line_minima(&[(1, 0)], &[(2, 0)]);
}
