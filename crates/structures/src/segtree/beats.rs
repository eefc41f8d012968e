use sequences::half_open;
use std::ops::{Range, RangeBounds};

/// The greatest value of a range, how often it occurs, and the next greatest or `i64::MIN`.
#[derive(Clone, Copy, Default)]
struct Top {
    first: i64,
    second: i64,
    count: i64,
}

impl Top {
    #[inline(always)]
    fn merge(a: Self, b: Self) -> Self {
        let first = a.first.max(b.first);
        let below = |top: Self| {
            if top.first == first {
                top.second
            } else {
                top.first
            }
        };
        let count = a.count * i64::from(a.first == first) + b.count * i64::from(b.first == first);
        Self {
            first,
            second: below(a).max(below(b)),
            count,
        }
    }
}

/// The side of the values, and that of their negations, whose greatest is the least value.
const HIGH: usize = 0;
const LOW: usize = 1;

#[derive(Clone, Copy, Default)]
struct Node {
    tops: [Top; 2],
    /// It wraps, so that only the sums asked for need to fit.
    sum: i64,
    /// What the children still lack, before they are clamped to this node's extremes.
    added: i64,
}

impl Node {
    #[inline(always)]
    fn add(&mut self, amount: i64, len: usize) {
        for (top, amount) in self.tops.iter_mut().zip([amount, -amount]) {
            top.first += amount;
            top.second += if top.second == i64::MIN { 0 } else { amount };
        }
        self.sum = self.sum.wrapping_add(amount.wrapping_mul(len as i64));
        self.added += amount;
    }

    /// Lowers the greatest values of `SIDE` to `limit`, which is above the next greatest.
    #[inline(always)]
    fn lower<const SIDE: usize>(&mut self, limit: i64) {
        let Top { first, count, .. } = self.tops[SIDE];
        if limit < first {
            let change = if SIDE == HIGH {
                limit - first
            } else {
                first - limit
            };
            self.sum = self.sum.wrapping_add(change.wrapping_mul(count));
            self.tops[SIDE].first = limit;
            let other = &mut self.tops[1 - SIDE];
            if other.first == -first {
                other.first = -limit;
            } else if other.second == -first {
                other.second = -limit;
            }
        }
    }
}

/// Segment tree beats: range chmin, chmax, add and assign, with range sum, minimum and maximum.
///
/// Values, and the total of what is added, stay below 2^61 in magnitude, and a sum that is asked
/// for fits in `i64`.
///
/// Complexity: O(n), and O(log² n) amortized an update; O(log n) a query.
///
/// # Panics
///
/// If a range is reversed or goes past the end.
///
/// ```
/// let mut tree = structures::SegtreeBeats::new([5, 1, 9]);
/// tree.chmin(.., 4);
/// tree.add(1.., 2);
/// assert_eq!((tree.sum(..), tree.max(..2)), (13, Some(4)));
/// ```
#[doc(alias(
    "segment tree beats",
    "range chmin range sum",
    "range chmax",
    "ji driver tree",
    "range clamp"
))]
#[derive(Clone)]
pub struct SegtreeBeats {
    len: usize,
    nodes: Vec<Node>,
}

impl SegtreeBeats {
    /// The tree of `values`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl IntoIterator<Item = i64>) -> Self {
        let values = Vec::from_iter(values);
        let (len, count) = (values.len(), 2 * values.len().next_power_of_two());
        let mut nodes = huge_pages::with_huge_capacity(count);
        nodes.resize(count, Node::default());
        let (mut tree, mut values) = (Self { len, nodes }, values.into_iter());
        tree.visit::<true>(.., |node, len| {
            if len == 1
                && let Some(sum) = values.next()
            {
                let tops = [sum, -sum].map(|first| Top {
                    first,
                    second: i64::MIN,
                    count: 1,
                });
                *node = Node {
                    tops,
                    sum,
                    added: 0,
                };
            }
            len == 1
        });
        tree
    }

    /// Offers `take` the nodes within `range` with their lengths, and the children of those it refuses.
    #[track_caller]
    fn visit<const CHANGES: bool>(
        &mut self,
        range: impl RangeBounds<usize>,
        mut take: impl FnMut(&mut Node, usize) -> bool,
    ) {
        let range = half_open(range, self.len);
        if !range.is_empty() {
            self.prefetch(range.start);
            self.prefetch(range.end);
            self.descend::<CHANGES>(1, 0..self.len, &range, &mut take);
        }
    }

    /// Starts to load the children of the nodes that `cut` divides.
    #[inline]
    fn prefetch(&self, cut: usize) {
        let (mut k, mut start, mut end) = (1, 0, self.len);
        while 2 * k < self.nodes.len() && self.len > 1 << 12 {
            for child in 0..3 {
                sequences::prefetch(self.nodes.as_ptr().wrapping_add(2 * k + child));
            }
            let middle = usize::midpoint(start, end);
            k = 2 * k + usize::from(cut >= middle);
            (start, end) =
                std::hint::select_unpredictable(cut >= middle, (middle, end), (start, middle));
        }
    }

    fn descend<const CHANGES: bool>(
        &mut self,
        k: usize,
        span: Range<usize>,
        range: &Range<usize>,
        take: &mut impl FnMut(&mut Node, usize) -> bool,
    ) {
        if range.start <= span.start
            && span.end <= range.end
            && take(&mut self.nodes[k], span.len())
        {
            return;
        }
        let middle = span.start.midpoint(span.end);
        let (added, [high, low]) = (std::mem::take(&mut self.nodes[k].added), self.nodes[k].tops);
        for (child, len) in self.nodes[2 * k..][..2]
            .iter_mut()
            .zip([middle - span.start, span.end - middle])
        {
            if added != 0 {
                child.add(added, len);
            }
            child.lower::<HIGH>(high.first);
            child.lower::<LOW>(low.first);
        }
        if range.start < middle {
            self.descend::<CHANGES>(2 * k, span.start..middle, range, take);
        }
        if middle < range.end {
            self.descend::<CHANGES>(2 * k + 1, middle..span.end, range, take);
        }
        if CHANGES {
            let (a, b) = (&self.nodes[2 * k], &self.nodes[2 * k + 1]);
            let tops = [
                Top::merge(a.tops[HIGH], b.tops[HIGH]),
                Top::merge(a.tops[LOW], b.tops[LOW]),
            ];
            self.nodes[k] = Node {
                tops,
                sum: a.sum.wrapping_add(b.sum),
                added: 0,
            };
        }
    }

    #[track_caller]
    fn lower<const SIDE: usize>(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.visit::<true>(range, |node, len| {
            (len == 1 || node.tops[SIDE].second < limit)
                .then(|| node.lower::<SIDE>(limit))
                .is_some()
        });
    }

    /// Replaces each value in `range` by the lesser of it and `limit`.
    ///
    /// Complexity: O(log² n) amortized.
    #[track_caller]
    pub fn chmin(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.lower::<HIGH>(range, limit);
    }

    /// Replaces each value in `range` by the greater of it and `limit`.
    ///
    /// Complexity: O(log² n) amortized.
    #[track_caller]
    pub fn chmax(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.lower::<LOW>(range, limit.saturating_neg());
    }

    /// Adds `amount` to each value in `range`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: i64) {
        self.visit::<true>(range, |node, len| {
            node.add(amount, len);
            true
        });
    }

    /// Replaces each value in `range` by `value`.
    ///
    /// Complexity: O(log² n) amortized.
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: i64) {
        let range = half_open(range, self.len);
        self.chmin(range.clone(), value);
        self.chmax(range, value);
    }

    #[track_caller]
    fn fold<T: Copy>(
        &mut self,
        range: impl RangeBounds<usize>,
        mut total: T,
        step: impl Fn(T, &Node) -> T,
    ) -> T {
        self.visit::<false>(range, |node, _| {
            total = step(total, node);
            true
        });
        total
    }

    /// The sum of the values in `range`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn sum(&mut self, range: impl RangeBounds<usize>) -> i64 {
        self.fold(range, 0, |sum: i64, node| sum.wrapping_add(node.sum))
    }

    /// The greatest value in `range`, or `None` if it is empty.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn max(&mut self, range: impl RangeBounds<usize>) -> Option<i64> {
        self.fold(range, None, |max, node| {
            max.max(Some(node.tops[HIGH].first))
        })
    }

    /// The least value in `range`, or `None` if it is empty.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn min(&mut self, range: impl RangeBounds<usize>) -> Option<i64> {
        let negated = self.fold(range, None, |max, node| max.max(Some(node.tops[LOW].first)));
        negated.map(|max| -max)
    }
}
