use crate::point::Point;
use crate::polygon::Location;
use crate::segment::Segment;
use std::f64::consts::PI;

/// A circle with an integer centre and radius: intersections, tangents and the area shared with another.
///
/// The radius is from 0 to 10^18. Which case holds, and so how many points are returned, is decided
/// exactly; only coordinates and areas are rounded.
///
/// Complexity: O(1).
///
/// ```
/// use geometry::{Circle, Point};
/// let (a, b) = (Circle::new(Point::new(0, 0), 5), Circle::new(Point::new(8, 0), 5));
/// assert_eq!(a.intersections(b), [(4.0, -3.0), (4.0, 3.0)]);
/// ```
#[doc(alias(
    "circle intersection",
    "circle line intersection",
    "tangents to a circle",
    "disk"
))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle {
    /// The centre.
    pub center: Point,
    /// The radius.
    pub radius: i64,
}

/// How two circles lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CircleRelation {
    /// Each is strictly outside the other.
    Apart,
    /// They share one point, and are otherwise outside each other.
    TouchOutside,
    /// They share two points.
    Cross,
    /// They share one point, and one is otherwise inside the other.
    TouchInside,
    /// One is strictly inside the other.
    Nested,
    /// They are the same.
    Equal,
}

fn square(value: i64) -> i128 {
    i128::from(value) * i128::from(value)
}

impl Circle {
    /// The circle around `center`.
    ///
    /// # Panics
    ///
    /// If `radius` is negative.
    #[inline]
    #[track_caller]
    pub fn new(center: Point, radius: i64) -> Self {
        assert!(radius >= 0, "the radius {radius} is negative");
        Self { center, radius }
    }

    /// Whether `point` is inside, on or outside the circle.
    #[inline]
    pub fn locate(self, point: Point) -> Location {
        Location::from_excess(
            (point - self.center)
                .squared_length()
                .cmp(&square(self.radius)),
        )
    }

    /// How the two circles lie.
    #[inline]
    pub fn relation(self, other: Self) -> CircleRelation {
        match self.slack(other) {
            _ if self == other => CircleRelation::Equal,
            (..0, _) => CircleRelation::Apart,
            (_, ..0) => CircleRelation::Nested,
            (0, _) => CircleRelation::TouchOutside,
            (_, 0) => CircleRelation::TouchInside,
            _ => CircleRelation::Cross,
        }
    }

    /// How far the squared distance of the centres is from touching outside, and from touching inside.
    #[inline]
    fn slack(self, other: Self) -> (i128, i128) {
        let squared = (other.center - self.center).squared_length();
        (
            square(self.radius + other.radius) - squared,
            squared - square(self.radius - other.radius),
        )
    }

    /// A common point's offset along and across the line of the centres, times twice their distance.
    /// Heron's formula in exact factors keeps it accurate where the circles nearly touch.
    #[inline]
    fn chord(self, other: Self) -> (f64, f64) {
        let (outer, inner) = self.slack(other);
        let along = (other.center - self.center).squared_length() + square(self.radius)
            - square(other.radius);
        (along as f64, (outer as f64 * inner as f64).sqrt())
    }

    /// The centre plus `along` times `axis`, plus `across` times its left normal, both over `scale`.
    fn offset(self, axis: Point, along: f64, across: f64, scale: f64) -> (f64, f64) {
        let (x, y) = (axis.x as f64, axis.y as f64);
        (
            self.center.x as f64 + (x * along - y * across) / scale,
            self.center.y as f64 + (y * along + x * across) / scale,
        )
    }

    /// The points on both circles, first the one to the right of the way to `other`'s centre.
    ///
    /// Equal circles give none.
    #[inline]
    pub fn intersections(self, other: Self) -> Vec<(f64, f64)> {
        let (outer, inner) = self.slack(other);
        if self == other || outer < 0 || inner < 0 {
            return Vec::new();
        }
        let (axis, (along, across)) = (other.center - self.center, self.chord(other));
        let scale = 2.0 * axis.squared_length() as f64;
        Vec::from_iter(both_signs(across).map(|across| self.offset(axis, along, across, scale)))
    }

    /// The points where the line through `line` meets the circle, in the direction of `line`.
    ///
    /// # Panics
    ///
    /// If `line` is a point, or on an overflow, which coordinates and radii up to 10^9 cannot cause.
    #[inline]
    #[track_caller]
    pub fn line_intersections(self, line: Segment) -> Vec<(f64, f64)> {
        assert!(line.0 != line.1, "{line:?} lies on no single line");
        let axis = line.1 - line.0;
        let (scale, across) = (axis.squared_length(), axis.cross(line.0 - self.center));
        let (Some(reach), Some(gap)) = (
            square(self.radius).checked_mul(scale),
            across.checked_mul(across),
        ) else {
            panic!("the intersection of {self:?} and {line:?} overflows");
        };
        if reach < gap {
            return Vec::new();
        }
        let alongs = both_signs(((reach - gap) as f64).sqrt());
        Vec::from_iter(alongs.map(|along| self.offset(axis, along, across as f64, scale as f64)))
    }

    /// The common tangents, each as the points where it touches `self` and `other`, outer ones first.
    ///
    /// A circle of radius 0 gives the tangents through a point. Concentric circles give none.
    #[inline]
    pub fn common_tangents(self, other: Self) -> Vec<[(f64, f64); 2]> {
        let axis = other.center - self.center;
        let scale = axis.squared_length();
        // A point has no sides, so its inner tangents are its outer ones.
        let kinds = if self.radius == 0 || other.radius == 0 {
            1
        } else {
            2
        };
        let mut tangents = Vec::new();
        for &signed in &[other.radius, -other.radius][..kinds] {
            let along = self.radius - signed;
            if scale == 0 || scale < square(along) {
                continue;
            }
            for across in both_signs(((scale - square(along)) as f64).sqrt()) {
                tangents.push([(self, self.radius as f64), (other, signed as f64)].map(
                    |(circle, radius)| {
                        circle.offset(axis, along as f64 * radius, across * radius, scale as f64)
                    },
                ));
            }
        }
        tangents.truncate(if self.radius == 0 && other.radius == 0 {
            1
        } else {
            4
        });
        tangents
    }

    /// The area of the intersection of two circles, to a relative error of 10^-12.
    #[inline]
    pub fn intersection_area(self, other: Self) -> f64 {
        let cap = |a: Self, b: Self| {
            let (along, across) = a.chord(b);
            square(a.radius) as f64 * excess_over_sine(2.0 * across.atan2(along)) / 2.0
        };
        match self.slack(other) {
            (..=0, _) => 0.0,
            (_, ..=0) => PI * square(self.radius.min(other.radius)) as f64,
            _ => cap(self, other) + cap(other, self),
        }
    }
}

/// `-root` and `root`, or one zero.
fn both_signs(root: f64) -> impl Iterator<Item = f64> {
    [-root, root].into_iter().skip(usize::from(root == 0.0))
}

/// `x - sin x`, by its series where the subtraction would cancel.
fn excess_over_sine(x: f64) -> f64 {
    if x > 0.1 {
        return x - x.sin();
    }
    let y = x * x;
    x * y / 6.0 * (1.0 - y / 20.0 * (1.0 - y / 42.0 * (1.0 - y / 72.0)))
}
