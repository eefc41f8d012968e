use crate::{SCALE, lattice, random_points};
use generators::Rng;
use geometry::{Intersection, Point, RationalPoint, Segment};

/// Crossings within the grid −1..=1 have denominators that divide 840, so these samples hit them all.
const STEPS: i64 = 840;

fn samples(Segment(a, b): Segment) -> Vec<Point> {
    let mut points: Vec<_> = (0..=STEPS).map(|t| a * (STEPS - t) + b * t).collect();
    points.sort_unstable();
    points.dedup();
    points
}

fn enlarged(point: RationalPoint) -> Point {
    let factor = STEPS / point.denominator as i64;
    Point::new(point.x as i64, point.y as i64) * factor
}

#[test]
fn segments_meet_where_their_samples_do() {
    let segments = lattice(1).flat_map(|a| lattice(1).map(move |b| Segment(a, b)));
    let sampled: Vec<_> = segments
        .map(|segment| (segment, samples(segment)))
        .collect();
    for (first, on_first) in &sampled {
        for (second, on_second) in &sampled {
            let mut common = on_first
                .iter()
                .filter(|p| on_second.binary_search(p).is_ok());
            let expected = common
                .next()
                .map(|&least| (least, common.next_back().copied()));
            let found = first.intersection(*second);
            let ends = found.map(|found| match found {
                Intersection::Point(point) => (enlarged(point), None),
                Intersection::Overlap(Segment(a, b)) => (a * STEPS, Some(b * STEPS)),
            });
            assert_eq!(ends, expected, "{first:?} {second:?}");
            assert_eq!(second.intersection(*first), found);
            let huge = |s: &Segment| Segment(s.0 * (4 * SCALE), s.1 * (4 * SCALE));
            assert_eq!(huge(first).intersects(huge(second)), found.is_some());
        }
    }
}

#[test]
fn the_distance_is_that_of_the_nearest_sample() {
    let mut rng = Rng::new(12);
    for _ in 0..400 {
        let points = random_points(&mut rng, 3, 2);
        let (segment, point) = (Segment(points[0], points[1]), points[2]);
        let gaps = samples(segment)
            .into_iter()
            .map(|p| (p - point * STEPS).length());
        let nearest = gaps.fold(f64::MAX, f64::min) / STEPS as f64;
        assert!((segment.distance_to(point) - nearest).abs() < 1e-4);
        assert_eq!(segment.contains(point), nearest == 0.0);
    }
}

fn diagonals(reach: i64) -> Option<RationalPoint> {
    let rising = Segment(Point::new(-reach, -reach), Point::new(reach, reach));
    rising.line_intersection(Segment(
        Point::new(-reach, reach),
        Point::new(reach, -reach),
    ))
}

#[test]
fn intersections_are_exact_at_their_limit() {
    assert_eq!(diagonals(1_000_000_000_000), Some(Point::new(0, 0).into()));
}

#[test]
#[should_panic(expected = "the intersection of")]
fn an_intersection_past_the_limit_panics() {
    diagonals(SCALE);
}
