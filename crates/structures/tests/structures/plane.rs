use crate::random_bounds;
use generators::Rng;
use std::ops::RangeBounds;
use structures::{
    Affine, DualFenwickTree2d, FenwickTree2d, KdTree, RangeAffine, Rectangle, Segtree2d, Span, Sum,
    rectangle_add_sums, rectangle_sums, rectangle_union_area,
};

const LIMIT: i64 = 5;

fn points(rng: &mut Rng, count: usize) -> Vec<(i64, i64, i64)> {
    Vec::from_iter((0..count).map(|_| {
        (
            rng.range(-LIMIT..=LIMIT),
            rng.range(-LIMIT..=LIMIT),
            rng.range(-9..=9),
        )
    }))
}

fn inside(point: &(i64, i64, i64), xs: &impl RangeBounds<i64>, ys: &impl RangeBounds<i64>) -> bool {
    xs.contains(&point.0) && ys.contains(&point.1)
}

fn sum(points: &[(i64, i64, i64)], xs: &impl RangeBounds<i64>, ys: &impl RangeBounds<i64>) -> i64 {
    points
        .iter()
        .filter(|point| inside(point, xs, ys))
        .map(|point| point.2)
        .sum()
}

#[test]
fn point_updates() {
    let mut rng = Rng::new(1);
    for count in 0..40 {
        let mut points = points(&mut rng, count);
        let mut fenwick = FenwickTree2d::new(points.iter().map(|point| (point.0, point.1)));
        points
            .iter()
            .for_each(|&(x, y, weight)| fenwick.add(x, y, weight));
        let mut tree = Segtree2d::<Sum<i64>>::new(points.clone());
        for _ in 0..40 {
            let (xs, ys) = (
                random_bounds(&mut rng, LIMIT),
                random_bounds(&mut rng, LIMIT),
            );
            assert_eq!(
                [fenwick.sum(xs, ys), tree.prod(xs, ys)],
                [sum(&points, &xs, &ys); 2]
            );
            if let Some((x, y, weight)) = points.get_mut(rng.range(0..=count)) {
                *weight += 5;
                fenwick.add(*x, *y, 5);
                tree.set(*x, *y, tree.get(*x, *y) + 5);
            }
        }
    }
}

#[test]
fn rectangle_updates() {
    let mut rng = Rng::new(2);
    for count in (0..40).chain([64, 65, 200]) {
        let (mut points, mut added) = (points(&mut rng, count), vec![0; count]);
        let mut dual = DualFenwickTree2d::new(points.iter().map(|point| (point.0, point.1)));
        let mut tree = KdTree::<RangeAffine<Sum<i64>>>::new(
            points
                .iter()
                .map(|&(x, y, weight)| (x, y, Span::from(weight))),
        );
        for _ in 0..40 {
            let (xs, ys) = (
                random_bounds(&mut rng, LIMIT),
                random_bounds(&mut rng, LIMIT),
            );
            let f = Affine::new(rng.range(-1..=2), rng.range(-9..=9));
            dual.add(xs, ys, f.b);
            tree.apply_range(xs, ys, f);
            for (index, point) in points.iter_mut().enumerate() {
                if inside(point, &xs, &ys) {
                    (point.2, added[index]) = (f.eval(point.2), added[index] + f.b);
                }
                assert_eq!(
                    (tree.get(index).sum, dual.get(point.0, point.1)),
                    (point.2, added[index])
                );
            }
            let (xs, ys) = (
                random_bounds(&mut rng, LIMIT),
                random_bounds(&mut rng, LIMIT),
            );
            assert_eq!(tree.prod(xs, ys).sum, sum(&points, &xs, &ys));
            let index = rng.range(0..=count);
            if index < count {
                points[index].2 = 1;
                tree.set(index, 1.into());
            }
        }
    }
}

#[test]
fn sweeps() {
    let mut rng = Rng::new(3);
    for round in 0..200 {
        let points = points(&mut rng, round % 15);
        let mut rectangles = |count| -> Vec<Rectangle> {
            let mut range = || rng.range(-LIMIT..3)..rng.range(-2..=LIMIT);
            (0..count).map(|_| (range(), range())).collect()
        };
        let (asked, given) = (rectangles(round % 11), rectangles(round % 7));
        let naive = |points: &[_]| Vec::from_iter(asked.iter().map(|(xs, ys)| sum(points, xs, ys)));
        assert_eq!(rectangle_sums(&points, &asked), naive(&points));
        let added = Vec::from_iter(given.iter().cloned().zip(1..));
        let mut cells = Vec::new();
        for ((xs, ys), weight) in &added {
            cells.extend(
                xs.clone()
                    .flat_map(|x| ys.clone().map(move |y| (x, y, *weight))),
            );
        }
        assert_eq!(rectangle_add_sums(&added, &asked), naive(&cells));
        let covered =
            std::collections::BTreeSet::from_iter(cells.iter().map(|cell| (cell.0, cell.1)));
        assert_eq!(rectangle_union_area(&given), covered.len() as u128);
    }
    let all = i64::MIN..i64::MAX;
    assert_eq!(
        rectangle_union_area(&[(all.clone(), all)]),
        u128::from(u64::MAX).pow(2)
    );
}

#[test]
#[should_panic(expected = "(1, 3) is not among the points")]
fn a_point_that_was_not_announced() {
    FenwickTree2d::new([(1, 2)]).add(1, 3, 5);
}

#[test]
fn offline_queries_see_only_earlier_updates() {
    use structures::Operation::{Query, Update};
    let mut rng = Rng::new(7);
    for (count, limit) in [
        (0, 1),
        (1, 1),
        (2, 1),
        (40, 2),
        (300, 9),
        (300, 1 << 33),
        (90, i64::MAX),
    ] {
        for odds in [1, 5, 9] {
            let mut draw = || rng.range(-limit..=limit);
            let shapes = Vec::from_iter(
                (0..count).map(|_| ((draw(), draw()), (draw()..draw(), draw()..draw()))),
            );
            let weights = Vec::from_iter(
                (0..count).map(|_| (rng.index(10) < odds).then(|| rng.range(0..99_u32))),
            );
            let naive = |meets: &dyn Fn(usize, usize) -> bool| {
                let queries = (0..count).filter(|&i| weights[i].is_none());
                Vec::from_iter(queries.map(|i| {
                    (0..i)
                        .filter(|&j| meets(j, i))
                        .flat_map(|j| weights[j])
                        .sum::<u32>()
                }))
            };
            let inside = |point: usize, rectangle: usize| {
                let ((x, y), (xs, ys)) = (shapes[point].0, &shapes[rectangle].1);
                xs.contains(&x) && ys.contains(&y)
            };
            let steps = || shapes.iter().cloned().zip(&weights);
            let sums = structures::point_add_rectangle_sums(steps().map(
                |((point, rectangle), weight)| {
                    weight.map_or(Query(rectangle), |weight| Update(point, weight))
                },
            ));
            assert_eq!(sums, naive(&inside));
            let gets = structures::rectangle_add_point_gets(steps().map(
                |((point, rectangle), weight)| {
                    weight.map_or(Query(point), |weight| Update(rectangle, weight as i32))
                },
            ));
            assert_eq!(
                Vec::from_iter(gets.into_iter().map(|x| x as u32)),
                naive(&|j, i| inside(i, j))
            );
        }
    }
}

#[test]
fn a_union_of_several_slabs() {
    let mut rng = Rng::new(8);
    for count in [499, 500, 501, 1300] {
        let mut side = || {
            let start = rng.range(0..200);
            start..start + rng.range(-1..12)
        };
        let rectangles = Vec::from_iter((0..count).map(|_| (side(), side())));
        let cells = rectangles
            .iter()
            .cloned()
            .flat_map(|(xs, ys)| xs.flat_map(move |x| ys.clone().map(move |y| (x, y))));
        let covered = std::collections::BTreeSet::from_iter(cells).len();
        assert_eq!(
            structures::rectangle_union_area(&rectangles),
            covered as u128
        );
    }
}
