use crate::point::{Point, orientation};
use number_theory::gcd;

/// A line segment: intersection of segments or lines, and the distance to a point.
///
/// Both ends are included, and they may coincide.
///
/// Complexity: O(1), and O(log of the coordinates) for a point of intersection.
///
/// ```
/// use geometry::{Intersection, Point, Segment};
/// let rising = Segment(Point::new(0, 0), Point::new(1, 1));
/// let falling = Segment(Point::new(0, 1), Point::new(1, 0));
/// let Some(Intersection::Point(point)) = rising.intersection(falling) else { panic!() };
/// assert_eq!(point.to_f64(), (0.5, 0.5));
/// ```
#[doc(alias(
    "segment intersection",
    "line intersection",
    "distance to a segment",
    "point on segment"
))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment(pub Point, pub Point);

/// The point `(x / denominator, y / denominator)`, in lowest terms, so equal points compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RationalPoint {
    /// The numerator of the first coordinate.
    pub x: i128,
    /// The numerator of the second coordinate.
    pub y: i128,
    /// Always positive.
    pub denominator: i128,
}

impl RationalPoint {
    #[inline]
    pub(crate) fn reduced(x: i128, y: i128, denominator: i128) -> Self {
        let common = gcd(gcd(denominator, x), y) * denominator.signum();
        Self {
            x: x / common,
            y: y / common,
            denominator: denominator / common,
        }
    }

    /// The coordinates, rounded.
    ///
    /// Complexity: O(1).
    pub fn to_f64(self) -> (f64, f64) {
        let denominator = self.denominator as f64;
        (self.x as f64 / denominator, self.y as f64 / denominator)
    }
}

impl From<Point> for RationalPoint {
    fn from(point: Point) -> Self {
        Self {
            x: point.x.into(),
            y: point.y.into(),
            denominator: 1,
        }
    }
}

/// What two segments have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intersection {
    /// Exactly one point.
    Point(RationalPoint),
    /// A segment of positive length, with its lesser end first.
    Overlap(Segment),
}

impl Segment {
    /// Whether `point` lies on the segment.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        let (a, b) = (self.0 - point, self.1 - point);
        a.cross(b) == 0 && a.dot(b) <= 0
    }

    /// Whether the segments share a point. Touching counts.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        let separates = |Self(a, b), Self(c, d)| orientation(a, b, c) != orientation(a, b, d);
        let touches = |segment: Self, Self(a, b)| segment.contains(a) || segment.contains(b);
        separates(self, other) && separates(other, self)
            || touches(self, other)
            || touches(other, self)
    }

    /// The exact segment intersection, or `None` if they are disjoint.
    ///
    /// Complexity: O(log of the coordinates).
    ///
    /// # Panics
    ///
    /// If the result overflows, which it cannot for coordinates up to 10^12.
    #[inline]
    #[track_caller]
    pub fn intersection(self, other: Self) -> Option<Intersection> {
        if !self.intersects(other) {
            return None;
        }
        if let Some(point) = self.line_intersection(other) {
            return Some(Intersection::Point(point));
        }
        let start = self.0.min(self.1).max(other.0.min(other.1));
        let end = self.0.max(self.1).min(other.0.max(other.1));
        Some(if start == end {
            Intersection::Point(start.into())
        } else {
            Intersection::Overlap(Self(start, end))
        })
    }

    /// The exact point where the lines through the segments cross.
    ///
    /// It is `None` if they are parallel or a segment is a point.
    ///
    /// Complexity: O(log of the coordinates).
    ///
    /// # Panics
    ///
    /// If the result overflows, which it cannot for coordinates up to 10^12.
    #[inline]
    #[track_caller]
    pub fn line_intersection(self, other: Self) -> Option<RationalPoint> {
        let (along, across) = (self.1 - self.0, other.1 - other.0);
        let (part, whole) = ((other.0 - self.0).cross(across), along.cross(across));
        if whole == 0 {
            return None;
        }
        let numerator = |start: i64, step: i64| {
            (whole.checked_mul(start.into())?).checked_add(part.checked_mul(step.into())?)
        };
        let (Some(x), Some(y)) = (numerator(self.0.x, along.x), numerator(self.0.y, along.y))
        else {
            panic!("the intersection of {self:?} and {other:?} overflows");
        };
        Some(RationalPoint::reduced(x, y, whole))
    }

    /// The Euclidean distance from `point` to the nearest point of the segment, rounded.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn distance_to(self, point: Point) -> f64 {
        let along = self.1 - self.0;
        if along.dot(point - self.0) <= 0 {
            (point - self.0).length()
        } else if along.dot(point - self.1) >= 0 {
            (point - self.1).length()
        } else {
            along.cross(point - self.0).abs() as f64 / along.length()
        }
    }
}
