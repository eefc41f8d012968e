use crate::point::Point;
use crate::segment::RationalPoint;
use std::collections::VecDeque;

/// The closed half-plane `ax + by <= c`, a constraint of a [`ConvexRegion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HalfPlane {
    /// `(a, b)`, which points out of the half-plane.
    normal: Point,
    limit: i128,
}

impl HalfPlane {
    /// The points with `ax + by <= c`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `a` and `b` are both 0, if either is past 2·10^9 in absolute value, or if `c` is past 4·10^18.
    #[inline]
    #[track_caller]
    pub fn new(a: i64, b: i64, c: i64) -> Self {
        Self::checked(Point::new(a, b), c.into())
    }

    /// The points on or to the left of the line from `from` to `to`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If the points are equal or break the limits of `new`, which coordinates up to 10^9 do not.
    #[inline]
    #[track_caller]
    pub fn left_of(from: Point, to: Point) -> Self {
        let normal = (from - to).perpendicular();
        Self::checked(normal, normal.dot(from))
    }

    #[inline]
    #[track_caller]
    fn checked(normal: Point, limit: i128) -> Self {
        let size = normal.x.unsigned_abs().max(normal.y.unsigned_abs());
        assert!(
            (1..=2_000_000_000).contains(&size) && limit.abs() <= 4 * 10i128.pow(18),
            "{}x + {}y <= {limit} is no half-plane within the limits",
            normal.x,
            normal.y
        );
        Self { normal, limit }
    }

    /// Whether `point` is inside or on the border.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.normal.dot(point) <= self.limit
    }

    /// Whether this cuts off the corner of `a` and `b`, which turns left. Every limit counts as
    /// infinitesimally greater, so that a region of one point or segment survives.
    #[inline]
    fn cuts(self, a: Self, b: Self) -> bool {
        let weights = [
            b.normal.cross(self.normal),
            self.normal.cross(a.normal),
            a.normal.cross(b.normal),
        ];
        let room = weights[0] * a.limit + weights[1] * b.limit + weights[2] * self.limit;
        (room, weights.iter().sum::<i128>()) <= (0, 0)
    }

    #[inline]
    fn corner(self, other: Self) -> RationalPoint {
        let (a, b) = (self.normal, other.normal);
        let mix =
            |of_a: i64, of_b: i64| self.limit * i128::from(of_b) - other.limit * i128::from(of_a);
        RationalPoint::reduced(mix(a.y, b.y), -mix(a.x, b.x), a.cross(b))
    }
}

/// The exact intersection of half-planes within a square: a convex polygon, a segment, a point or nothing.
///
/// Complexity: O(n log n).
///
/// ```
/// use geometry::{ConvexRegion, HalfPlane, Point};
/// let planes = [HalfPlane::new(-1, 0, 0), HalfPlane::new(0, -1, 0), HalfPlane::new(2, 2, 3)];
/// let region = ConvexRegion::new(&planes, 100);
/// assert_eq!((region.vertices().len(), region.area()), (3, 1.125));
/// assert!(region.contains(Point::new(1, 0)));
/// ```
#[doc(alias(
    "half-plane intersection",
    "halfplane intersection",
    "hpi",
    "polygon kernel"
))]
#[derive(Clone, Debug)]
pub struct ConvexRegion {
    /// Counterclockwise; none if the region is empty.
    sides: Vec<HalfPlane>,
}

impl ConvexRegion {
    /// The points in all of `planes` whose coordinates are at most `bound` in absolute value.
    ///
    /// # Panics
    ///
    /// If `bound` is past 4·10^18.
    #[inline]
    #[track_caller]
    pub fn new(planes: &[HalfPlane], bound: i64) -> Self {
        let square = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(a, b)| HalfPlane::new(a, b, bound));
        let mut planes = [planes, &square].concat();
        let size = |plane: &HalfPlane| i128::from(plane.normal.x.abs() + plane.normal.y.abs());
        planes.sort_unstable_by(|a, b| {
            (a.normal.cmp_argument(b.normal))
                .then_with(|| (a.limit * size(b)).cmp(&(b.limit * size(a))))
        });
        planes.dedup_by(|a, b| a.normal.cmp_argument(b.normal).is_eq());
        Self {
            sides: sides_among(planes).unwrap_or_default(),
        }
    }

    /// Whether no point lies in all the half-planes.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.sides.is_empty()
    }

    /// Whether `point` is inside or on the border.
    ///
    /// Complexity: O(sides of the region).
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        !self.is_empty() && self.sides.iter().all(|side| side.contains(point))
    }

    /// The distinct vertices, counterclockwise: two for a segment and one for a point.
    ///
    /// Complexity: O(log of the coordinates) a side.
    #[inline]
    pub fn vertices(&self) -> Vec<RationalPoint> {
        let following = self.sides.iter().cycle().skip(1);
        let mut vertices =
            Vec::from_iter(self.sides.iter().zip(following).map(|(a, &b)| a.corner(b)));
        vertices.dedup();
        if vertices.len() > 1 && vertices.first() == vertices.last() {
            vertices.pop();
        }
        vertices
    }

    /// The area, computed from rounded offsets of the vertices from a lattice point beside the first.
    ///
    /// Complexity: O(log of the coordinates) a side.
    #[inline]
    pub fn area(&self) -> f64 {
        let vertices = self.vertices();
        let [first, _, _, ..] = vertices[..] else {
            return 0.0;
        };
        let (x, y) = (first.x / first.denominator, first.y / first.denominator);
        let near = Vec::from_iter(vertices.into_iter().map(|mut vertex| {
            vertex.x -= x * vertex.denominator;
            vertex.y -= y * vertex.denominator;
            vertex.to_f64()
        }));
        let following = near.iter().cycle().skip(1);
        near.iter()
            .zip(following)
            .map(|(a, b)| a.0 * b.1 - a.1 * b.0)
            .sum::<f64>()
            / 2.0
    }
}

/// The planes that bound the intersection, if it has a point. They come by angle, none twice.
#[inline]
fn sides_among(planes: Vec<HalfPlane>) -> Option<Vec<HalfPlane>> {
    let mut sides = VecDeque::<HalfPlane>::new();
    let cuts_last = |plane: HalfPlane, sides: &VecDeque<HalfPlane>| {
        plane.cuts(sides[sides.len() - 2], sides[sides.len() - 1])
    };
    for plane in planes {
        while sides.len() > 1 && cuts_last(plane, &sides) {
            sides.pop_back();
        }
        while sides.len() > 1 && plane.cuts(sides[0], sides[1]) {
            sides.pop_front();
        }
        if sides
            .back()
            .is_some_and(|last| last.normal.cross(plane.normal) <= 0)
        {
            return None;
        }
        sides.push_back(plane);
    }
    while sides.len() > 2 && cuts_last(sides[0], &sides) {
        sides.pop_back();
    }
    (sides.len() > 2).then(|| sides.into())
}
