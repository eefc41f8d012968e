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
    let mut points = without_interior(points);
    // One wide key compares without branches, unlike two fields.
    points.sort_unstable_by_key(|p| (i128::from(p.x) << 64) + i128::from(p.y));
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let mut hull = Vec::new();
    extend_by_chain(&mut hull, points.iter());
    extend_by_chain(&mut hull, points.iter().rev());
    hull
}

/// Drops what lies strictly inside the quadrilateral of the diagonally extreme points, so as to sort less.
fn without_interior(points: &[Point]) -> Vec<Point> {
    if points.len() < 32 {
        return points.to_vec();
    }
    // Any points of the set would be right, so an evenly spaced sample is enough.
    let sample = || points.iter().step_by(points.len() / 4096 + 1);
    let corners = [(1, 1), (-1, 1), (-1, -1), (1, -1)].map(|direction| {
        let farthest = sample().max_by_key(|p| p.dot(direction.into()));
        *farthest.unwrap_or(&points[0])
    });
    let is_left = |side: usize, point| {
        orientation(corners[side], corners[(side + 1) % 4], point) == Orientation::Counterclockwise
    };
    let is_outer = |&point: &Point| !(0..4).all(|side| is_left(side, point));
    points.iter().copied().filter(is_outer).collect()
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
