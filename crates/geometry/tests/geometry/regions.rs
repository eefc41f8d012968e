use crate::{lattice, random_points, scaled};
use generators::Rng;
use geometry::*;

#[test]
fn triangles_count_their_points() {
    let mut rng = Rng::new(6);
    for round in 0..40 {
        let [corners, points] = [6, round].map(|len| scaled(&random_points(&mut rng, len, 3)));
        let counter = TriangleCounter::new(&corners, &points);
        for [a, b, c] in (0..216).map(|code| [code / 36, code / 6 % 6, code % 6]) {
            let triangle = [a, b, c].map(|i| corners[i]);
            let inside = points
                .iter()
                .filter(|&&point| locate(&triangle, point) == Location::Inside);
            assert_eq!(counter.count_inside(a, b, c), inside.count());
        }
    }
}

#[test]
fn half_planes_meet_in_the_corners_that_all_contain() {
    let mut rng = Rng::new(7);
    let mut shapes = [0; 4];
    for round in 0..6000 {
        let (radius, scale) = (
            1 + round as i64 % 3,
            if round % 5 == 0 { 250_000_000 } else { 1 },
        );
        let ends = random_points(&mut rng, 2 * (round % 8), radius);
        let mut lines = Vec::from_iter(
            ends.chunks(2)
                .map(|ends| Segment(ends[0] * scale, ends[1] * scale)),
        );
        lines.retain(|line| line.0 != line.1);
        let planes = Vec::from_iter(lines.iter().map(|line| HalfPlane::left_of(line.0, line.1)));
        let region = ConvexRegion::new(&planes, 4 * scale);

        let square = [(4, 4), (-4, 4), (-4, -4), (4, -4)].map(|corner| Point::from(corner) * scale);
        lines.extend((0..4).map(|i| Segment(square[i], square[(i + 1) % 4])));
        let is_in_all = |p: &RationalPoint| {
            lines.iter().all(|&Segment(a, b)| {
                let (x, y) = (
                    p.x - i128::from(a.x) * p.denominator,
                    p.y - i128::from(a.y) * p.denominator,
                );
                i128::from(b.x - a.x) * y >= i128::from(b.y - a.y) * x
            })
        };
        let corners = lines
            .iter()
            .flat_map(|a| lines.iter().filter_map(|&b| a.line_intersection(b)));
        let mut expected = Vec::from_iter(corners.filter(is_in_all));
        let mut found = region.vertices();
        for list in [&mut expected, &mut found] {
            list.sort_by_key(|p| (p.x, p.y, p.denominator));
        }
        expected.dedup();
        assert_eq!(found, expected, "{lines:?}");
        assert_eq!(region.area() > 0.0, found.len() > 2);
        for point in lattice(2).map(|point| point * scale) {
            assert_eq!(region.contains(point), is_in_all(&point.into()));
        }
        shapes[found.len().min(3)] += 1;
    }
    assert!(shapes.iter().all(|&count| count > 20), "{shapes:?}");
}

#[test]
fn a_small_region_far_away_keeps_its_area() {
    let far = 1_000_000_000_000_000_000;
    let planes = [(-1, 0, -far), (0, -1, -far), (1, 1, 2 * far + 3)]
        .map(|(a, b, c)| HalfPlane::new(a, b, c));
    assert_eq!(ConvexRegion::new(&planes, 4 * far).area(), 4.5);
}

#[test]
fn layers_are_the_hulls_peeled_one_by_one() {
    let mut rng = Rng::new(10);
    for round in 0..300 {
        let points = random_points(
            &mut rng,
            if round < 290 { round % 61 } else { 700 },
            [0, 1, 3, 20, 1_000_000_000_000][round % 5],
        );
        let (mut expected, mut left) = (vec![0; points.len()], Vec::from_iter(0..points.len()));
        while !left.is_empty() {
            let hull = convex_hull(&Vec::from_iter(left.iter().map(|&i| points[i])));
            left.retain(|&i| locate(&hull, points[i]) == Location::Inside);
            left.iter().for_each(|&i| expected[i] += 1);
        }
        assert_eq!(convex_layers(&points), expected);
    }
}
