use crate::hull::convex_hull;
use crate::point::Point;

/// The furthest pair of points (the diameter): indices `i < j` with the greatest Euclidean distance.
///
/// It is `None` for fewer than two points.
///
/// Complexity: O(n log n).
///
/// ```
/// use geometry::{Point, furthest_pair};
/// assert_eq!(furthest_pair(&[(1, 2), (9, 9), (0, 0)].map(Point::from)), Some((1, 2)));
/// ```
#[doc(alias(
    "farthest pair of points",
    "rotating calipers",
    "convex polygon diameter"
))]
#[inline]
pub fn furthest_pair(points: &[Point]) -> Option<(usize, usize)> {
    let hull = convex_hull(points);
    if hull.len() < 2 {
        return (points.len() > 1).then_some((0, 1));
    }
    let next = |i: usize| if i + 1 == hull.len() { 0 } else { i + 1 };
    let (mut best, mut far) = ((0, [0, 0]), 1);
    for near in 0..hull.len() {
        let side = hull[next(near)] - hull[near];
        while side.cross(hull[next(far)] - hull[far]) > 0 {
            far = next(far);
        }
        for end in [near, next(near)] {
            best = best.max(((hull[end] - hull[far]).squared_length(), [end, far]));
        }
    }
    let [i, j] = best
        .1
        .map(|end| points.iter().position(|&point| point == hull[end]));
    Some((i.min(j)?, i.max(j)?))
}
