use std::collections::VecDeque;

/// A slope and a value at zero, both negated for maxima.
type Line = (i128, i128);

/// Whether `middle` is nowhere below both of its neighbours, whose slopes fall.
fn is_hidden(left: Line, middle: Line, right: Line) -> bool {
    (middle.1 - left.1) * (middle.0 - right.0) >= (right.1 - middle.1) * (left.0 - middle.0)
}

/// The convex hull trick for lines `a·x + b` that come in order of slope.
///
/// Each slope must be the least or the greatest so far, and below 2^62 in magnitude. For lines in
/// any order, see [`LiChaoTree`](crate::LiChaoTree).
///
/// Complexity: O(1) amortized a line. A query takes O(log d), where d lines lie between its best
/// line and the last query's, so O(1) amortized for points that come in order.
///
/// ```
/// let mut lowest = structures::MonotoneHull::for_min();
/// lowest.add_line(2, 0);
/// lowest.add_line(-1, 9);
/// assert_eq!((lowest.get(1), lowest.get(5)), (Some(2), Some(4)));
/// ```
#[doc(alias(
    "monotone cht",
    "monotone convex hull trick",
    "deque cht",
    "slope optimization"
))]
#[derive(Clone, Debug)]
pub struct MonotoneHull {
    sign: i128,
    /// By falling slope.
    lines: VecDeque<Line>,
    last_best: usize,
}

impl MonotoneHull {
    /// A hull without lines, for minima.
    ///
    /// Complexity: O(1).
    pub fn for_min() -> Self {
        Self {
            sign: 1,
            lines: VecDeque::new(),
            last_best: 0,
        }
    }

    /// A hull without lines, for maxima.
    ///
    /// Complexity: O(1).
    pub fn for_max() -> Self {
        Self {
            sign: -1,
            ..Self::for_min()
        }
    }

    /// Adds the line `a·x + b`.
    ///
    /// Complexity: O(1) amortized.
    ///
    /// # Panics
    ///
    /// If `a` is between earlier slopes, or 2^62 or more in magnitude.
    #[inline]
    #[track_caller]
    pub fn add_line(&mut self, a: i64, b: i64) {
        assert!(a.unsigned_abs() < 1 << 62, "the slope {a} is too steep");
        let (lines, line) = (
            &mut self.lines,
            (self.sign * i128::from(a), self.sign * i128::from(b)),
        );
        let outdoes =
            |end: Option<&Line>| end.is_some_and(|end| end.0 == line.0 && end.1 <= line.1);
        if outdoes(lines.front()) || outdoes(lines.back()) {
            return;
        }
        if lines.back().is_none_or(|last| line.0 <= last.0) {
            while let Some(&last) = lines.back()
                && (last.0 == line.0
                    || lines.len() > 1 && is_hidden(lines[lines.len() - 2], last, line))
            {
                lines.pop_back();
            }
            lines.push_back(line);
        } else {
            assert!(
                line.0 >= lines[0].0,
                "the slope {a} is between earlier ones: use a `LiChaoTree`"
            );
            while lines[0].0 == line.0 || lines.len() > 1 && is_hidden(line, lines[0], lines[1]) {
                lines.pop_front();
                self.last_best = self.last_best.saturating_sub(1);
            }
            lines.push_front(line);
            self.last_best += 1;
        }
    }

    /// The best value of the lines at `x`, or `None` if there is no line.
    ///
    /// Complexity: O(log n), and O(1) amortized for points that come in order.
    ///
    /// # Panics
    ///
    /// If the value does not fit in `i64`.
    #[inline]
    #[track_caller]
    pub fn get(&mut self, x: i64) -> Option<i64> {
        let last = self.lines.len().checked_sub(1)?;
        let value = |i: usize| self.lines[i].0 * i128::from(x) + self.lines[i].1;
        let rises_after = |i: usize| i == last || value(i) <= value(i + 1);
        let (mut low, mut high, mut step) = (self.last_best.min(last), self.last_best.min(last), 1);
        while !rises_after(high) {
            (low, high, step) = (high + 1, last.min(high + step), step * 2);
        }
        while low > 0 && rises_after(low - 1) {
            (low, high, step) = (low.saturating_sub(step), low - 1, step * 2);
        }
        let best = sequences::first_true(low..high, rises_after).unwrap_or(high);
        let answer = self.sign * value(best);
        self.last_best = best;
        assert!(
            i64::try_from(answer).is_ok(),
            "the value {answer} at {x} does not fit in i64"
        );
        Some(answer as i64)
    }
}
