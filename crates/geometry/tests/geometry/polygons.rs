use crate::{SCALE, lattice, random_points, scaled};
use generators::Rng;
use geometry::*;

/// Histograms are concave, with collinear and repeated vertices, and easy to measure by their cells.
#[test]
fn area_and_containment_agree_with_the_cells_of_a_histogram() {
    let mut rng = Rng::new(13);
    for round in 0..300 {
        let heights = rng.array(4, 1..=4i64);
        let tops = (0..4)
            .rev()
            .flat_map(|x| [x + 1, x].map(|at| (at, heights[x as usize])));
        let mut polygon: Vec<_> = [(0, 0), (4, 0)]
            .into_iter()
            .chain(tops)
            .map(Point::from)
            .collect();
        let mut area = 2 * i128::from(heights.iter().sum::<i64>());
        if round % 2 == 1 {
            polygon.reverse();
            area = -area;
        }
        assert_eq!(doubled_area(&polygon), area);
        assert_eq!(
            doubled_area(&scaled(&polygon)),
            area * i128::from(SCALE).pow(2)
        );
        let is_filled =
            |x: i64, y: i64| (0..4).contains(&x) && (0..heights[x as usize]).contains(&y);
        for point in lattice(5) {
            let around = (0..4).filter(|k| is_filled(point.x - k / 2, point.y - k % 2));
            let expected = match around.count() {
                0 => Location::Outside,
                4 => Location::Inside,
                _ => Location::Boundary,
            };
            assert_eq!(locate(&polygon, point), expected);
        }
    }
}

#[test]
fn the_convex_test_agrees_with_the_general_one() {
    let mut rng = Rng::new(14);
    for round in 0..600 {
        let mut hull = convex_hull(&random_points(&mut rng, round % 15, 3));
        let shift = rng.range(0..=hull.len());
        hull.rotate_left(shift);
        let huge = scaled(&hull);
        for point in lattice(4) {
            assert_eq!(locate_in_convex(&hull, point), locate(&hull, point));
            assert_eq!(locate_in_convex(&huge, point * SCALE), locate(&hull, point));
        }
    }
    assert_eq!(doubled_area(&[]), 0);
}
