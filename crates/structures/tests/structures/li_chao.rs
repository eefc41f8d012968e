use crate::random_bounds;
use generators::Rng;
use std::ops::RangeBounds;
use structures::LiChaoTree;

#[test]
fn agrees_with_trying_every_line() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let xs = rng.range(-12..=0)..rng.range(0..=12);
        let mut lowest = LiChaoTree::for_min(xs.clone());
        let mut highest = LiChaoTree::for_max(xs.clone());
        let count = rng.index(9);
        let points: Vec<i64> = rng.array(count, -12..=12);
        let mut listed =
            [LiChaoTree::for_min_at, LiChaoTree::for_max_at].map(|new| new(points.clone()));
        let mut lines = Vec::new();
        for _ in 0..20 {
            let (bounds, a, b) = (
                random_bounds(&mut rng, 12),
                rng.range(-6..=6),
                rng.range(-30..=30),
            );
            lowest.add_segment(bounds, a, b);
            highest.add_segment(bounds, a, b);
            lines.push((bounds, a, b));
            listed
                .iter_mut()
                .for_each(|tree| tree.add_segment(bounds, a, b));
            for &x in &points {
                let present = lines.iter().filter(|line| line.0.contains(&x));
                let values = present.map(|&(_, a, b)| a * x + b);
                assert_eq!(
                    [listed[0].get(x), listed[1].get(x)],
                    [values.clone().min(), values.max()]
                );
            }
            for x in xs.clone() {
                let present = lines.iter().filter(|line| line.0.contains(&x));
                let values = present.map(|&(_, a, b)| a * x + b);
                assert_eq!(lowest.get(x), values.clone().min());
                assert_eq!(highest.get(x), values.max());
            }
        }
    }
}

#[test]
fn lines_may_overflow_where_nobody_asks() {
    let mut tree = LiChaoTree::for_max(..);
    for (a, b) in [(i64::MAX, 0), (i64::MIN, -5), (0, 7)] {
        tree.add_line(a, b);
    }
    let values = [-1, 0, 1].map(|x| tree.get(x).unwrap());
    assert_eq!(values, [i64::MAX - 4, 7, i64::MAX]);
}

#[test]
#[should_panic(expected = "the value 18446744073709551614 at 2 does not fit in i64")]
fn an_answer_that_overflows_panics() {
    let mut tree = LiChaoTree::for_min(0..3);
    tree.add_line(i64::MAX, 0);
    tree.get(2);
}

#[test]
#[should_panic(expected = "3 is not within 0..3")]
fn a_point_outside_panics() {
    LiChaoTree::for_min(0..3).get(3);
}

#[test]
#[should_panic(expected = "3 is not among")]
fn a_point_that_was_not_listed_panics() {
    LiChaoTree::for_min_at([2, 4]).get(3);
}
