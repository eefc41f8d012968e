use crate::point::{Orientation, Point, orientation};
use crate::segment::Segment;
use std::cmp::Ordering;

/// Where a point lies relative to a polygon or a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Strictly inside.
    Inside,
    /// On a side or a vertex.
    Boundary,
    /// Strictly outside.
    Outside,
}

impl Location {
    /// The location of a point whose distance from a centre compares so with the radius.
    #[inline]
    pub(crate) fn from_excess(excess: Ordering) -> Self {
        match excess {
            Ordering::Less => Self::Inside,
            Ordering::Equal => Self::Boundary,
            Ordering::Greater => Self::Outside,
        }
    }
}

#[inline]
fn sides(polygon: &[Point]) -> impl Iterator<Item = Segment> {
    let following = polygon.iter().cycle().skip(1);
    polygon.iter().zip(following).map(|(&a, &b)| Segment(a, b))
}

/// Twice the signed area of a simple polygon (shoelace formula): positive if it runs counterclockwise.
///
/// Complexity: O(n).
///
/// ```
/// use geometry::{Point, doubled_area};
/// assert_eq!(doubled_area(&[(0, 0), (3, 0), (0, 1)].map(Point::from)), 3);
/// ```
#[doc(alias("polygon area", "shoelace", "triangle area"))]
#[inline]
pub fn doubled_area(polygon: &[Point]) -> i128 {
    // The partial sums of a long spiral may wrap, but the total fits.
    sides(polygon).fold(0, |sum, Segment(a, b)| sum.wrapping_add(a.cross(b)))
}

/// Point in polygon: whether `polygon`, convex or not and in either direction, contains `point`.
///
/// Where sides cross, the even-odd rule decides.
///
/// Complexity: O(n).
#[doc(alias("point in polygon", "inside polygon", "ray casting"))]
#[inline]
pub fn locate(polygon: &[Point], point: Point) -> Location {
    let mut is_inside = false;
    for side in sides(polygon) {
        if side.contains(point) {
            return Location::Boundary;
        }
        let Segment(a, b) = side;
        let (low, high) = if a.y < b.y { (a, b) } else { (b, a) };
        is_inside ^= (low.y..high.y).contains(&point.y)
            && orientation(low, high, point) == Orientation::Counterclockwise;
    }
    if is_inside {
        Location::Inside
    } else {
        Location::Outside
    }
}

/// Point in convex polygon: like [`locate`], by binary search.
///
/// `hull` must be as [`convex_hull`](crate::convex_hull) returns it: counterclockwise, and with no
/// three vertices on a line.
///
/// Complexity: O(log n).
#[doc(alias("point in convex polygon", "inside hull"))]
#[inline]
pub fn locate_in_convex(hull: &[Point], point: Point) -> Location {
    if hull.len() < 3 {
        return locate(hull, point);
    }
    // The diagonals from the first vertex cut the hull into triangles, and only one can hold the point.
    let is_passed = |&vertex: &Point| orientation(hull[0], vertex, point) != Orientation::Clockwise;
    let near = 1 + hull[2..hull.len() - 1].partition_point(is_passed);
    let walls = [(0, 1), (near, near + 1), (hull.len() - 1, 0)];
    let turns = walls.map(|(a, b)| orientation(hull[a], hull[b], point));
    if turns.contains(&Orientation::Clockwise) {
        Location::Outside
    } else if turns.contains(&Orientation::Collinear) {
        Location::Boundary
    } else {
        Location::Inside
    }
}
