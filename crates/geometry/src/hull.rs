use crate::columns::{Columns, sorted};
use crate::point::{Orientation, Point, orientation};
use huge_pages::with_huge_capacity;

/// The vertices of the convex hull, counterclockwise from the least point.
///
/// There are no repeats or points inside a side. Collinear points give their two ends, equal points
/// one, and no points none.
///
/// Complexity: O(n log n).
///
/// ```
/// use geometry::{Point, convex_hull};
/// let points = [(0, 4), (1, 1), (4, 0), (2, 2), (0, 0)].map(Point::from);
/// assert_eq!(convex_hull(&points), [(0, 0), (4, 0), (0, 4)].map(Point::from));
/// ```
#[doc(alias("graham scan", "andrew", "monotone chain", "hull"))]
#[inline]
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut points = match Columns::new(points) {
        Some(columns) => sorted(&exposed(points, &columns)),
        None => sorted(points),
    };
    points.dedup();
    let &[first, .., last] = &points[..] else {
        return points;
    };
    // Each chain gets only the points on its side of the diagonal, which are dealt without a branch.
    let mut upper = with_huge_capacity(points.len());
    let mut kept = 0;
    for index in 0..points.len() {
        let point = points[index];
        let is_above = orientation(first, last, point) == Orientation::Counterclockwise;
        points[kept] = point;
        kept += usize::from(!is_above);
        upper.push(point);
        upper.truncate(upper.len() - usize::from(!is_above));
    }
    points.truncate(kept - 1);
    keep_left_turns(&mut points, 0, last);
    let start = points.len();
    points.push(last);
    points.extend(upper.iter().rev());
    keep_left_turns(&mut points, start, first);
    points.shrink_to_fit();
    points
}

/// Drops the points that have another in each of their four open quadrants, judging by whole columns.
#[inline]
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
    let mut exposed = with_huge_capacity(points.len());
    exposed.extend(points.iter().copied().filter(is_exposed));
    exposed
}

/// Andrew's monotone chain: thins `points[start..]` to those at which the way to `end` turns left.
#[inline]
fn keep_left_turns(points: &mut Vec<Point>, start: usize, end: Point) {
    points.push(end);
    let mut kept = start;
    for index in start..points.len() {
        let point = points[index];
        while let [.., a, b] = points[start..kept]
            && orientation(a, b, point) != Orientation::Counterclockwise
        {
            kept -= 1;
        }
        points[kept] = point;
        kept += 1;
    }
    points.truncate(kept - 1);
}
