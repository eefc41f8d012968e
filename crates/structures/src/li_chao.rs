use crate::{Affine, arena};
use integers::below_max;
use sequences::Compression;
use std::hint::select_unpredictable;
use std::ops::{Range, RangeBounds};

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// The best of the lines that came here, at the middle of this node's range.
    line: Option<Affine<i64>>,
    /// 0, the root, stands for no child. Among listed points, 1 stands for any other.
    children: [u32; 2],
}

/// A node, and its points.
#[derive(Clone)]
struct Place {
    at: usize,
    xs: Range<i64>,
}

impl Place {
    #[inline(always)]
    fn halve(&mut self, is_high: bool) {
        let middle = middle(&self.xs);
        self.xs.start = select_unpredictable(is_high, middle, self.xs.start);
        self.xs.end = select_unpredictable(is_high, self.xs.end, middle);
    }

    /// Among listed points the nodes below the root lie in order, so a query loads its whole path at once.
    #[inline(always)]
    fn listed_node(&self) -> usize {
        2 * middle(&self.xs) as usize + usize::from(self.xs.end - self.xs.start == 1)
    }
}

/// The minimum (or maximum) of lines `a·x + b` at integer points: the convex hull trick.
///
/// Lines and segments come in any order. Nodes are made on demand, so the points need not be known;
/// if they are, `for_min_at` is faster for segments, and [`line_minima`](crate::line_minima) for lines.
/// Lines are compared in 128 bits; only answers have to fit in `i64`.
///
/// Complexity: O(log X) a line or a query, and O(log² X) a segment, for X points.
///
/// ```
/// let mut lowest = structures::LiChaoTree::for_min(-1_000_000_000..=1_000_000_000);
/// lowest.add_line(2, 0);
/// lowest.add_segment(0..5, -1, 4);
/// assert_eq!((lowest.get(4), lowest.get(5)), (Some(0), Some(10)));
/// ```
#[doc(alias(
    "cht",
    "convex hull trick",
    "li chao",
    "lichao",
    "line container",
    "LineContainer",
    "lower envelope"
))]
#[derive(Clone, Debug)]
pub struct LiChaoTree {
    /// The points or, if they were listed, their indices.
    xs: Range<i64>,
    listed: Option<Compression<i64>>,
    maximize: bool,
    nodes: Vec<Node>,
}

#[inline]
fn value(line: Affine<i64>, x: i64) -> i128 {
    i128::from(line.a) * i128::from(x) + i128::from(line.b)
}

/// Whether `f` is strictly below `g` at `x`.
#[inline(always)]
fn beats(f: Affine<i64>, g: Affine<i64>, x: i64) -> bool {
    value(f, x) < value(g, x)
}

#[inline(always)]
fn middle(xs: &Range<i64>) -> i64 {
    xs.start + (xs.end.wrapping_sub(xs.start) as u64 / 2) as i64
}

impl LiChaoTree {
    /// A tree without lines, for minima at the points of `xs` below `i64::MAX`. In the complexities,
    /// X is the number of those points.
    ///
    /// Complexity: O(1).
    pub fn for_min(xs: impl RangeBounds<i64>) -> Self {
        Self {
            xs: below_max(xs),
            listed: None,
            maximize: false,
            nodes: vec![Node::default()],
        }
    }

    /// Like [`for_min`](Self::for_min), but for maxima.
    ///
    /// Complexity: O(1).
    pub fn for_max(xs: impl RangeBounds<i64>) -> Self {
        Self {
            maximize: true,
            ..Self::for_min(xs)
        }
    }

    /// A tree without lines, for minima at the listed `points` only. That keeps it shallow, and
    /// its memory O(X) however many segments come.
    ///
    /// Complexity: O(X log X).
    pub fn for_min_at(points: impl IntoIterator<Item = i64>) -> Self {
        let points = Compression::new(points);
        let mut nodes = huge_pages::with_huge_capacity(2 * points.len() + 1);
        nodes.resize(2 * points.len() + 1, Node::default());
        Self {
            xs: 0..points.len() as i64,
            listed: Some(points),
            maximize: false,
            nodes,
        }
    }

    /// Like [`for_min_at`](Self::for_min_at), but for maxima.
    ///
    /// Complexity: O(X log X).
    pub fn for_max_at(points: impl IntoIterator<Item = i64>) -> Self {
        Self {
            maximize: true,
            ..Self::for_min_at(points)
        }
    }

    /// The point that one of `xs` stands for.
    #[inline(always)]
    fn point(&self, key: i64) -> i64 {
        self.listed
            .as_ref()
            .map_or(key, |points| points.values()[key as usize])
    }

    /// Those of `xs` that stand for the points of `range`.
    fn keys(&self, range: impl RangeBounds<i64>) -> Range<i64> {
        if let Some(points) = &self.listed {
            let indices = points.indices(range);
            return indices.start as i64..indices.end as i64;
        }
        let range = below_max(range);
        range.start.max(self.xs.start)..range.end.min(self.xs.end)
    }

    /// Adds the line `a·x + b`.
    ///
    /// Complexity: O(log X).
    #[inline]
    pub fn add_line(&mut self, a: i64, b: i64) {
        self.add_segment(.., a, b);
    }

    /// Adds the line `a·x + b` at the points of `xs` only, which may reach outside the tree's.
    ///
    /// Complexity: O(log² X).
    pub fn add_segment(&mut self, xs: impl RangeBounds<i64>, a: i64, b: i64) {
        let xs = self.keys(xs);
        if !xs.is_empty() {
            self.cover(self.root(), &xs, self.stored(a, b));
        }
    }

    /// The best value of the lines at `x`, or `None` if no line is there.
    ///
    /// Complexity: O(log X).
    ///
    /// # Panics
    ///
    /// If `x` is not one of the tree's points, or the value does not fit in `i64`.
    #[track_caller]
    #[inline]
    pub fn get(&self, x: i64) -> Option<i64> {
        let key = match &self.listed {
            Some(points) => points.index(&x) as i64,
            None => x,
        };
        assert!(self.xs.contains(&key), "{x} is not within {:?}", self.xs);
        let (mut place, mut least) = (self.root(), i128::MAX);
        loop {
            let node = &self.nodes[place.at];
            if let Some(line) = node.line {
                least = value(line, x).min(least);
            }
            let is_high = key >= middle(&place.xs);
            place.halve(is_high);
            place.at = match (node.children[usize::from(is_high)], &self.listed) {
                (0, _) => return self.answer(x, least),
                (child, None) => child as usize,
                _ => place.listed_node(),
            };
        }
    }

    /// The tree keeps minima. Complementing `a` and `b` cannot overflow as negating would, and turns
    /// each value `y` at `x` into `-y - x - 1`.
    #[inline]
    fn stored(&self, a: i64, b: i64) -> Affine<i64> {
        let flip = -i64::from(self.maximize);
        Affine::new(a ^ flip, b ^ flip)
    }

    #[inline]
    fn root(&self) -> Place {
        let xs = self.xs.clone();
        Place { at: 0, xs }
    }

    #[inline]
    #[track_caller]
    fn answer(&self, x: i64, least: i128) -> Option<i64> {
        // No line's value comes near `i128::MAX`.
        let least = (least < i128::MAX).then_some(least)?;
        let best = if self.maximize {
            !least - i128::from(x)
        } else {
            least
        };
        let fits = i64::try_from(best).is_ok();
        assert!(fits, "the value {best} at {x} does not fit in i64");
        Some(best as i64)
    }

    /// One half of `place`, whose node may be new.
    #[inline(always)]
    fn child(&mut self, place: &Place, is_high: bool) -> Place {
        let (mut half, side) = (place.clone(), usize::from(is_high));
        half.halve(is_high);
        let child = &mut self.nodes[place.at].children[side];
        if self.listed.is_some() {
            (*child, half.at) = (1, half.listed_node());
        } else if *child != 0 {
            half.at = *child as usize;
        } else {
            half.at = arena::push(&mut self.nodes, Node::default()) as usize;
            self.nodes[place.at].children[side] = half.at as u32;
        }
        half
    }

    /// Adds `line` where `segment` meets `place`. It recurses once, where the ends of `segment` part.
    #[inline]
    fn cover(&mut self, mut place: Place, segment: &Range<i64>, line: Affine<i64>) {
        loop {
            let Range { start, end } = place.xs;
            let (open_low, open_high) = (segment.start <= start, end <= segment.end);
            if open_low & open_high {
                return self.fill(place, line);
            }
            // Most segments soon meet a line that hides them, and then need no nodes.
            let ends = [segment.start.max(start), segment.end.min(end) - 1];
            let hides = |kept| ends.iter().all(|&x| !beats(line, kept, self.point(x)));
            if self.nodes[place.at].line.is_some_and(hides) {
                return;
            }
            let middle = middle(&place.xs);
            let mut is_high = middle <= segment.start;
            if !is_high & (middle < segment.end) {
                is_high = open_low;
                let other = self.child(&place, !is_high);
                if open_low | open_high {
                    self.fill(other, line);
                } else {
                    self.cover(other, segment, line);
                }
            }
            place = self.child(&place, is_high);
        }
    }

    /// Adds `line` at all points of `place`.
    #[inline(always)]
    fn fill(&mut self, mut place: Place, mut line: Affine<i64>) {
        while self.sink(&mut place, &mut line) {}
    }

    /// Leaves the line that is better at the middle of `place` there, and moves on with the other if
    /// that wins anywhere.
    #[inline(always)]
    fn sink(&mut self, place: &mut Place, line: &mut Affine<i64>) -> bool {
        let center = self.point(middle(&place.xs));
        let Some(kept) = &mut self.nodes[place.at].line else {
            self.nodes[place.at].line = Some(*line);
            return false;
        };
        let (old, new) = (*kept, *line);
        let wins = beats(new, old, center);
        let pick = |first: Affine<i64>, second: Affine<i64>| Affine {
            a: select_unpredictable(wins, first.a, second.a),
            b: select_unpredictable(wins, first.b, second.b),
        };
        (*kept, *line) = (pick(new, old), pick(old, new));
        let (kept, is_high) = (*kept, line.a < kept.a);
        let end = select_unpredictable(is_high, place.xs.end - 1, place.xs.start);
        if !beats(*line, kept, self.point(end)) {
            return false;
        }
        *place = self.child(place, is_high);
        true
    }
}
