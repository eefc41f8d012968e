use crate::{lattice, random_points, scaled};
use generators::Rng;
use geometry::*;
use std::f64::consts::TAU;

/// Gift wrapping: the next vertex is the farthest point with no point to its right.
fn naive_hull(points: &[Point]) -> Vec<Point> {
    let first = points.iter().min().copied();
    let next = |&from: &Point| {
        let supports = |&&to: &&Point| points.iter().all(|&p| (to - from).cross(p - from) >= 0);
        let farthest = points
            .iter()
            .filter(supports)
            .max_by_key(|&&to| (to - from).squared_length());
        farthest.copied().filter(|&to| Some(to) != first)
    };
    std::iter::successors(first, next).collect()
}

#[test]
fn the_hull_agrees_with_gift_wrapping() {
    let mut rng = Rng::new(15);
    for round in 0..2000 {
        let len = if round < 1500 { round % 9 } else { round % 200 };
        let mut points = random_points(&mut rng, len, round as i64 % 5);
        if round % 7 == 0 {
            points.iter_mut().for_each(|point| point.y = -point.x);
        }
        assert_eq!(convex_hull(&points), naive_hull(&points));
        assert_eq!(convex_hull(&scaled(&points)), scaled(&naive_hull(&points)));
    }
    let many = random_points(&mut rng, 10_000, 1_000_000_000);
    assert_eq!(convex_hull(&many), naive_hull(&many));
}

#[test]
fn the_closest_pair_is_the_closest_of_all_pairs() {
    let mut rng = Rng::new(16);
    for round in 0..900 {
        let len = if round < 300 { round % 7 } else { round % 200 };
        let radius = [3, 300, 1_000_000_000, 1_000_000_000_000_000_000][round % 4];
        let mut points = random_points(&mut rng, len, radius);
        if round % 3 == 0 {
            points.iter_mut().for_each(|point| point.x %= 3);
        }
        if round % 5 == 0 && radius > 3 {
            // A wide column spends the first sweep, and a row then crowds one slab.
            for (point, i) in points.iter_mut().zip(0..) {
                *point = match i % 2 {
                    0 => Point::new(0, 1000 * i),
                    _ => Point::new(5000 + 15 * i + point.x % 7, point.y % 2),
                };
            }
        }
        let gap = |(i, j): (usize, usize)| (points[i] - points[j]).squared_length();
        let pairs = (0..len).flat_map(|j| (0..j).map(move |i| (i, j)));
        let found = closest_pair(&points);
        assert!(found.is_none_or(|(i, j)| i < j));
        assert_eq!(found.map(gap), pairs.map(gap).min());
    }
}

#[test]
fn the_argument_order_is_that_of_the_angles() {
    let mut points: Vec<_> = lattice(4).collect();
    let mut expected = points.clone();
    expected.sort_by_key(|p| {
        let angle = (p.y as f64).atan2(p.x as f64).rem_euclid(TAU);
        ((angle * 1e6) as i64, p.squared_length())
    });
    let mut huge = scaled(&points);
    sort_by_argument(&mut points);
    sort_by_argument(&mut huge);
    assert_eq!((points, huge), (expected.clone(), scaled(&expected)));
    let far = 1_000_000_000_000_000_000;
    assert!(
        Point::new(far - 1, far - 2)
            .cmp_argument(Point::new(far, far - 1))
            .is_lt()
    );
}

#[test]
fn arguments_closer_than_floats_are_sorted_exactly() {
    let mut rng = Rng::new(21);
    for scale in [1, 1 << 30, 1 << 46, 1 << 50, 300_000_000_000_000_000] {
        let mut points = Vec::from_iter((0..1000).map(|_| {
            let [x, y] = [(); 2].map(|()| rng.range(-3..=3) * scale + rng.range(-9..=9));
            Point::new(x, y)
        }));
        let mut expected = points.clone();
        expected.sort_by_key(|point| point.squared_length());
        expected.sort_by(|a, b| a.cmp_argument(*b));
        sort_by_argument(&mut points);
        assert_eq!(points, expected);
    }
}
