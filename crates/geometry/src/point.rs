use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

/// An exact integer point or vector, with dot and cross products.
///
/// Coordinates are at most 10^18 in absolute value, here and in every function that takes points.
/// Points are ordered by `x`, then `y`. `input!` and `fastio` read one as `x y`, and it prints so.
///
/// Complexity: O(1).
///
/// # Panics
///
/// `+`, `-` and `*` by a number panic on overflow in every build.
///
/// ```
/// use geometry::Point;
/// let (a, b) = (Point::new(1, 2), Point::from((4, 6)));
/// assert_eq!((b - a).squared_length(), 25);
/// assert_eq!(a.cross(b), -2);
/// ```
#[doc(alias("2d vector", "vec2", "cross product", "dot product", "pt"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The first coordinate.
    pub x: i64,
    /// The second coordinate.
    pub y: i64,
}

impl Point {
    /// The point `(x, y)`.
    ///
    /// Complexity: O(1).
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The dot (inner) product.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn dot(self, other: Self) -> i128 {
        product(self.x, other.x) + product(self.y, other.y)
    }

    /// The cross product: positive if `other` points to the left of `self`.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn cross(self, other: Self) -> i128 {
        product(self.x, other.y) - product(self.y, other.x)
    }

    /// The square of the Euclidean length (norm).
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn squared_length(self) -> i128 {
        self.dot(self)
    }

    /// The Euclidean length, rounded.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn length(self) -> f64 {
        (self.squared_length() as f64).sqrt()
    }

    /// The vector rotated counterclockwise by 90 degrees.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a coordinate is `i64::MIN`.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new((-self).y, self.x)
    }

    /// Compares arguments (polar angles) exactly, in [0, 2π) counterclockwise from the positive x axis.
    /// The zero vector comes before all others; vectors of one direction are equal.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn cmp_argument(self, other: Self) -> Ordering {
        // 0 for the zero vector, 1 for angles in [0, π), and 255 for the rest.
        let half = |p: Self| (p.y, p.x).cmp(&(0, 0)) as u8;
        (half(self).cmp(&half(other))).then_with(|| other.cross(self).cmp(&0))
    }

    #[inline]
    #[track_caller]
    fn combine(self, other: Self, operation: impl Fn(i64, i64) -> Option<i64>) -> Self {
        match (operation(self.x, other.x), operation(self.y, other.y)) {
            (Some(x), Some(y)) => Self { x, y },
            _ => overflow(self, other),
        }
    }
}

#[inline]
fn product(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

#[cold]
#[track_caller]
fn overflow(a: Point, b: Point) -> ! {
    panic!("arithmetic on ({a}) and ({b}) overflows")
}

impl From<(i64, i64)> for Point {
    #[inline]
    fn from((x, y): (i64, i64)) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.combine(other, i64::checked_add)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, i64::checked_sub)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i64) -> Self {
        self.combine(Self::new(factor, factor), i64::checked_mul)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::default() - self
    }
}

/// Which way a path through three points turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// To the right.
    Clockwise,
    /// Not at all: the points lie on one line.
    Collinear,
    /// To the left.
    Counterclockwise,
}

/// The turn (ccw test) from `a` through `b` to `c`: on which side of the line from `a` to `b` `c` lies.
///
/// Complexity: O(1).
#[doc(alias("ccw", "turn", "left turn", "collinear", "side of line"))]
#[inline]
pub fn orientation(a: Point, b: Point, c: Point) -> Orientation {
    match (b - a).cross(c - a) {
        ..0 => Orientation::Clockwise,
        0 => Orientation::Collinear,
        _ => Orientation::Counterclockwise,
    }
}
