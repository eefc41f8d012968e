use crate::Affine;
use sequences::half_open;
use std::ops::{Range, RangeBounds};

/// A position and its value.
type Point = (i64, i64);

const ZERO: Affine<i64> = Affine { a: 0, b: 0 };

#[derive(Clone, Copy)]
struct Node {
    /// The edge of the lower hull that joins the two children; for a leaf, its point twice.
    bridge: [Point; 2],
    /// What was added to the whole node. The bridge has it, and the children never get it.
    added: Affine<i64>,
}

/// A node, and the sum of what was added above it.
type Cursor = (usize, Affine<i64>);

fn plus(f: Affine<i64>, g: Affine<i64>) -> Affine<i64> {
    Affine::new(f.a + g.a, f.b + g.b)
}

/// How far `c` lies above the line through `a` and `b`, times their distance in position.
fn height(a: Point, b: Point, c: Point) -> i128 {
    i128::from(b.0 - a.0) * i128::from(c.1 - a.1) - i128::from(b.1 - a.1) * i128::from(c.0 - a.0)
}

/// Range add of a linear function (an arithmetic progression), with range minimum.
///
/// Values, and the totals of `a·i` and of `b` that are added, stay below 2^61 in magnitude. For
/// maxima, negate everything.
///
/// Complexity: O(n), and O(log² n) an update or a query.
///
/// # Panics
///
/// If a range is reversed or goes past the end.
///
/// ```
/// let mut tree = structures::LinearAddMin::new([5, 1, 9, 4]);
/// tree.add(1.., -3, 10);
/// assert_eq!((tree.min(..), tree.min(1..3)), (Some(5), Some(8)));
/// ```
#[doc(alias(
    "range linear add range min",
    "add arithmetic progression range min",
    "kinetic segment tree"
))]
#[derive(Clone)]
pub struct LinearAddMin {
    len: usize,
    nodes: Vec<Node>,
}

impl LinearAddMin {
    /// The tree of `values`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl IntoIterator<Item = i64>) -> Self {
        let values = Vec::from_iter(values);
        let blank = Node {
            bridge: [(0, 0); 2],
            added: ZERO,
        };
        let mut tree = Self {
            len: values.len(),
            nodes: vec![blank; 2 * values.len().next_power_of_two()],
        };
        if !values.is_empty() {
            tree.build(1, 0..values.len(), &values);
        }
        tree
    }

    #[inline]
    fn build(&mut self, k: usize, span: Range<usize>, values: &[i64]) {
        let middle = span.start.midpoint(span.end);
        if span.len() == 1 {
            self.nodes[k].bridge = [(middle as i64, values[middle]); 2];
        } else {
            self.build(2 * k, span.start..middle, values);
            self.build(2 * k + 1, middle..span.end, values);
            self.find_bridge(k, middle as i64);
        }
    }

    #[inline(always)]
    fn bridge(&self, (k, above): Cursor) -> [Point; 2] {
        let [(x0, y0), (x1, y1)] = self.nodes[k].bridge;
        [(x0, y0 + above.eval(x0)), (x1, y1 + above.eval(x1))]
    }

    #[inline(always)]
    fn child(&self, (k, above): Cursor, side: usize) -> Cursor {
        (2 * k + side, plus(above, self.nodes[k].added))
    }

    /// Walks down both children at once, as Overmars and van Leeuwen do.
    #[inline]
    fn find_bridge(&mut self, k: usize, middle: i64) {
        let (mut left, mut right) = (self.child((k, ZERO), 0), self.child((k, ZERO), 1));
        self.nodes[k].bridge = loop {
            let ([a, b], [c, d]) = (self.bridge(left), self.bridge(right));
            let (left_is_leaf, right_is_leaf) = (a.0 == b.0, c.0 == d.0);
            let lower_at_middle = || {
                let point = (middle, b.1);
                height(a, b, point) * i128::from(d.0 - c.0)
                    >= height(c, d, point) * i128::from(b.0 - a.0)
            };
            if left_is_leaf && right_is_leaf {
                break [a, c];
            } else if height(a, b, c) < 0 {
                left = self.child(left, 0);
            } else if height(c, d, b) < 0 {
                right = self.child(right, 1);
            } else if !left_is_leaf && (right_is_leaf || lower_at_middle()) {
                left = self.child(left, 1);
            } else {
                right = self.child(right, 0);
            }
        };
    }

    /// Adds `a·i + b` to the value at each position `i` in `range`.
    ///
    /// Complexity: O(log² n).
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, a: i64, b: i64) {
        let range = half_open(range, self.len);
        self.add_under(1, 0..self.len, &range, Affine::new(a, b));
    }

    #[inline]
    fn add_under(&mut self, k: usize, span: Range<usize>, range: &Range<usize>, f: Affine<i64>) {
        if range.start <= span.start && span.end <= range.end {
            self.nodes[k] = Node {
                bridge: self.bridge((k, f)),
                added: plus(self.nodes[k].added, f),
            };
        } else if range.start < span.end && span.start < range.end {
            let middle = span.start.midpoint(span.end);
            self.add_under(2 * k, span.start..middle, range, f);
            self.add_under(2 * k + 1, middle..span.end, range, f);
            self.find_bridge(k, middle as i64);
        }
    }

    /// The least value in `range`, or `None` if it is empty.
    ///
    /// Complexity: O(log² n).
    #[track_caller]
    pub fn min(&self, range: impl RangeBounds<usize>) -> Option<i64> {
        let range = half_open(range, self.len);
        (!range.is_empty()).then(|| self.min_under((1, ZERO), 0..self.len, &range))
    }

    #[inline]
    fn min_under(&self, mut at: Cursor, span: Range<usize>, range: &Range<usize>) -> i64 {
        if span.end <= range.start || range.end <= span.start {
            return i64::MAX;
        }
        if span.start < range.start || range.end < span.end {
            let middle = span.start.midpoint(span.end);
            let left = self.min_under(self.child(at, 0), span.start..middle, range);
            return left.min(self.min_under(self.child(at, 1), middle..span.end, range));
        }
        loop {
            let [a, b] = self.bridge(at);
            if a.1 == b.1 {
                return a.1;
            }
            at = self.child(at, usize::from(b.1 < a.1));
        }
    }
}
