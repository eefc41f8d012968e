use crate::columns::{Columns, sorted};
use crate::point::{Orientation, Point, orientation};

/// The vertices of the convex hull, counterclockwise from the least point, without repeats or points
/// inside a side. Collinear points give their two ends, equal points one, and no points none.
///
/// Complexity: O(n log n).
///
/// ```
/// use geometry::{Point, convex_hull};
/// let points = [(0, 4), (1, 1), (4, 0), (2, 2), (0, 0)].map(Point::from);
/// assert_eq!(convex_hull(&points), [(0, 0), (4, 0), (0, 4)].map(Point::from));
/// ```
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut points = match Columns::new(points) {
        Some(columns) => sorted(&exposed(points, &columns)),
        None => sorted(points),
    };
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let mut hull = Vec::with_capacity(points.len() + 1);
    extend_by_chain(&mut hull, points.iter());
    extend_by_chain(&mut hull, points.iter().rev());
    hull
}

/// Drops the points that have another in each of their four open quadrants, judging by whole columns.
fn exposed(points: &[Point], columns: &Columns) -> Vec<Point> {
    const EMPTY: (i64, i64) = (i64::MAX, i64::MIN);
    let union = |a: (i64, i64), b: (i64, i64)| (a.0.min(b.0), a.1.max(b.1));
    let mut spans = vec![EMPTY; columns.count];
    for &point in points {
        let span = &mut spans[columns.of(point)];
        *span = union(*span, (point.y, point.y));
    }
    // For each column, the span of y that is covered both to its left and to its right.
    let mut covered = Vec::with_capacity(spans.len());
    let (mut left, mut right) = (EMPTY, EMPTY);
    for &span in &spans {
        covered.push(left);
        left = union(left, span);
    }
    for (cover, &span) in covered.iter_mut().zip(&spans).rev() {
        *cover = (cover.0.max(right.0), cover.1.min(right.1));
        right = union(right, span);
    }
    let is_exposed = |&point: &Point| {
        let (bottom, top) = covered[columns.of(point)];
        point.y <= bottom || top <= point.y
    };
    points.iter().copied().filter(is_exposed).collect()
}

/// Andrew's monotone chain: appends the left-turning chain through `sorted`, without its last point.
fn extend_by_chain<'a>(hull: &mut Vec<Point>, sorted: impl Iterator<Item = &'a Point>) {
    let start = hull.len();
    for &point in sorted {
        while let [.., a, b] = hull[start..]
            && orientation(a, b, point) != Orientation::Counterclockwise
        {
            hull.pop();
        }
        hull.push(point);
    }
    hull.pop();
}
