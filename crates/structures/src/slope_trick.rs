use std::collections::BinaryHeap;

/// The points at which the slope grows by one on one side of the minimum, the nearest on top.
/// The right side holds them negated.
#[derive(Clone, Debug, Default)]
struct Side {
    points: BinaryHeap<i64>,
    shift: i64,
}

impl Side {
    fn nearest(&self) -> Option<i64> {
        self.points.peek().map(|point| point + self.shift)
    }

    #[inline]
    fn push(&mut self, point: i64) {
        self.points.push(point - self.shift);
    }

    fn iter(&self) -> impl Iterator<Item = i64> {
        self.points.iter().map(|point| point + self.shift)
    }
}

/// Slope trick: a convex piecewise linear function `f`, built from `|x − a|`, shifts and prefix minima.
///
/// It starts as 0 everywhere. Its values and the sums of its shifts must fit in `i64`.
///
/// Complexity: O(log n) for each term added, and O(1) for the rest.
///
/// ```
/// // The least total change that makes an array non-decreasing.
/// let mut cost = structures::SlopeTrick::new();
/// for value in [3, 1, 4, 1] {
///     cost.prefix_min();
///     cost.add_abs(value);
/// }
/// assert_eq!(cost.min(), 5);
/// ```
#[doc(alias(
    "slope trick",
    "convex piecewise linear function",
    "sum of absolute values",
    "make array non-decreasing"
))]
#[derive(Clone, Debug, Default)]
pub struct SlopeTrick {
    min: i64,
    sides: [Side; 2],
}

impl SlopeTrick {
    /// The function that is 0 everywhere.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// The least value.
    ///
    /// Complexity: O(1).
    pub fn min(&self) -> i64 {
        self.min
    }

    /// The least and the greatest `x` with the least value; `None` on a side where they never end.
    ///
    /// Complexity: O(1).
    pub fn argmin(&self) -> (Option<i64>, Option<i64>) {
        (self.sides[0].nearest(), self.sides[1].nearest().map(|x| -x))
    }

    /// The value at `x`.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn eval(&self, x: i64) -> i64 {
        let rise = |side: &Side, x: i64| side.iter().map(|point| (point - x).max(0)).sum::<i64>();
        self.min + rise(&self.sides[0], x) + rise(&self.sides[1], -x)
    }

    /// Adds `constant`.
    ///
    /// Complexity: O(1).
    pub fn add_constant(&mut self, constant: i64) {
        self.min += constant;
    }

    /// Adds a term that rises away from `side` from `point` on, which is negated for the right side.
    #[inline]
    fn add_ramp(&mut self, side: usize, mut point: i64) {
        let Side { points, shift } = &mut self.sides[side];
        if let Some(mut nearest) = points.peek_mut()
            && *nearest + *shift > point
        {
            self.min += *nearest + *shift - point;
            point = std::mem::replace(&mut *nearest, point - *shift) + *shift;
        }
        self.sides[1 - side].push(-point);
    }

    /// Adds `max(0, x − a)`.
    ///
    /// Complexity: O(log n).
    #[inline]
    pub fn add_excess(&mut self, a: i64) {
        self.add_ramp(0, a);
    }

    /// Adds `max(0, a − x)`.
    ///
    /// Complexity: O(log n).
    #[inline]
    pub fn add_shortfall(&mut self, a: i64) {
        self.add_ramp(1, -a);
    }

    /// Adds `|x − a|`.
    ///
    /// Complexity: O(log n).
    #[inline]
    pub fn add_abs(&mut self, a: i64) {
        self.add_excess(a);
        self.add_shortfall(a);
    }

    /// Replaces `f(x)` by the least `f(y)` with `y <= x`.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn prefix_min(&mut self) {
        self.sides[1].points.clear();
    }

    /// Replaces `f(x)` by the least `f(y)` with `y >= x`.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn suffix_min(&mut self) {
        self.sides[0].points.clear();
    }

    /// Lets `x` move by `least..=most`: `f(x)` becomes the least `f(x − step)`. Equal ends shift `f`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `least` exceeds `most`.
    #[inline]
    #[track_caller]
    pub fn slide(&mut self, least: i64, most: i64) {
        assert!(least <= most, "no step is within {least}..={most}");
        self.sides[0].shift += least;
        self.sides[1].shift -= most;
    }

    /// Adds the function `other`, as when the children of a tree's vertex are joined.
    ///
    /// Complexity: O(m log n), where m is the number of terms of the smaller one.
    #[inline]
    pub fn merge(&mut self, mut other: Self) {
        let terms = |f: &Self| f.sides[0].points.len() + f.sides[1].points.len();
        if terms(self) < terms(&other) {
            std::mem::swap(self, &mut other);
        }
        self.min += other.min;
        for (side, points) in other.sides.iter().enumerate() {
            points
                .iter()
                .for_each(|point| self.add_ramp(1 - side, -point));
        }
    }
}
