use crate::point::Point;
use crate::polygon::Location;
use std::hash::{BuildHasher, RandomState};

/// The exact circle through three points (circumcircle), or on a diameter, with the in-circle test.
///
/// Coordinates are at most 10^9 in absolute value; every function panics on larger ones.
///
/// Complexity: O(1).
///
/// ```
/// use geometry::{Circumcircle, Location, Point};
/// let [a, b, c, d] = [(0, 0), (6, 0), (0, 8), (6, 8)].map(Point::from);
/// let circle = Circumcircle::new(a, b, c).unwrap();
/// assert_eq!((circle.center(), circle.radius()), ((3.0, 4.0), 5.0));
/// assert_eq!(circle.locate(d), Location::Boundary);
/// ```
#[doc(alias("circumcenter", "circle through three points", "incircle test"))]
#[derive(Clone, Copy, Debug)]
pub struct Circumcircle {
    /// A point of the circle. The opposite one is `diameter / scale` away, and `scale` is positive.
    anchor: Point,
    diameter: (i128, i128),
    scale: i128,
}

#[inline]
#[track_caller]
fn checked(point: Point) -> Point {
    let size = point.x.unsigned_abs().max(point.y.unsigned_abs());
    assert!(
        size <= 1_000_000_000,
        "a coordinate of ({point}) is past 10^9"
    );
    point
}

impl Circumcircle {
    /// The circle through three points, unless they lie on one line.
    #[inline]
    #[track_caller]
    pub fn new(a: Point, b: Point, c: Point) -> Option<Self> {
        let (b, c) = (checked(b) - checked(a), checked(c) - a);
        let (area, b2, c2) = (b.cross(c), b.squared_length(), c.squared_length());
        let mix =
            |of_b: i64, of_c: i64| (b2 * i128::from(of_c) - c2 * i128::from(of_b)) * area.signum();
        (area != 0).then(|| Self {
            anchor: a,
            diameter: (mix(b.y, c.y), -mix(b.x, c.x)),
            scale: area.abs(),
        })
    }

    /// The circle with the diameter from `a` to `b`, which may coincide.
    #[inline]
    #[track_caller]
    pub fn from_diameter(a: Point, b: Point) -> Self {
        let Point { x, y } = checked(b) - checked(a);
        Self {
            anchor: a,
            diameter: (x.into(), y.into()),
            scale: 1,
        }
    }

    /// Whether `point` is inside, on or outside the circle.
    #[inline]
    #[track_caller]
    pub fn locate(&self, point: Point) -> Location {
        let offset = checked(point) - self.anchor;
        let reach = self.diameter.0 * i128::from(offset.x) + self.diameter.1 * i128::from(offset.y);
        Location::from_excess((self.scale * offset.squared_length()).cmp(&reach))
    }

    /// The centre, rounded.
    pub fn center(&self) -> (f64, f64) {
        let scale = 2 * self.scale;
        let middle =
            |start: i64, span: i128| (i128::from(start) * scale + span) as f64 / scale as f64;
        (
            middle(self.anchor.x, self.diameter.0),
            middle(self.anchor.y, self.diameter.1),
        )
    }

    /// The radius, rounded.
    #[inline]
    pub fn radius(&self) -> f64 {
        (self.diameter.0 as f64).hypot(self.diameter.1 as f64) / (2 * self.scale) as f64
    }
}

/// The minimum enclosing circle: the exact smallest circle that covers all points, if there are any.
///
/// Complexity: O(n) expected, on every input.
///
/// # Panics
///
/// If a coordinate is past 10^9 in absolute value.
///
/// ```
/// use geometry::{Point, min_enclosing_circle};
/// let circle = min_enclosing_circle(&[(0, 0), (2, 1), (6, 0)].map(Point::from)).unwrap();
/// assert_eq!((circle.center(), circle.radius()), ((3.0, 0.0), 3.0));
/// ```
#[doc(alias("smallest enclosing circle", "welzl", "minimum covering circle", "mec"))]
#[inline]
pub fn min_enclosing_circle(points: &[Point]) -> Option<Circumcircle> {
    let (mut points, random) = (points.to_vec(), RandomState::new());
    for i in 1..points.len() {
        points.swap(i, random.hash_one(i) as usize % (i + 1));
    }
    // A point outside the circle of those before it lies on the circle of them all.
    let misses = |circle: &Circumcircle, point| circle.locate(point) == Location::Outside;
    let mut circle = Circumcircle::from_diameter(*points.first()?, points[0]);
    for (i, &a) in points.iter().enumerate() {
        if !misses(&circle, a) {
            continue;
        }
        circle = Circumcircle::from_diameter(a, a);
        for (j, &b) in points[..i].iter().enumerate() {
            if !misses(&circle, b) {
                continue;
            }
            circle = Circumcircle::from_diameter(a, b);
            for &c in &points[..j] {
                if misses(&circle, c) {
                    circle = Circumcircle::new(a, b, c).expect("all three lie on one circle");
                }
            }
        }
    }
    Some(circle)
}
