use std::ops::Range;

/// Mo's order for offline range queries.
///
/// It is the indices of `ranges`, ordered so that the ends move O(n √q + q) positions in all.
///
/// Complexity: O(q log q).
///
/// # Panics
///
/// If a range is reversed.
#[doc(alias("mo order", "sort queries by block", "offline queries"))]
#[inline]
#[track_caller]
pub fn mo_order(ranges: &[Range<usize>]) -> Vec<usize> {
    let mut len = 0;
    for range in ranges {
        assert!(range.start <= range.end, "the range {range:?} is reversed");
        len = len.max(range.end);
    }
    let block = len / (ranges.len() * 2 / 3).isqrt().max(1) + 1;
    let mut order = Vec::from_iter(0..ranges.len());
    order.sort_by_cached_key(|&query| {
        let Range { start, end } = ranges[query];
        // Sweeping every other block backwards saves the way back.
        let backwards = start / block % 2 == 1;
        (start / block, if backwards { len - end } else { end })
    });
    order
}

/// An end of the window of [`mo_sweep`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The end with the least position.
    Left,
    /// The end with the greatest position.
    Right,
}

/// What [`mo_sweep`] asks of its caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoStep {
    /// This position enters the window.
    Add(usize, Side),
    /// This position leaves the window.
    Remove(usize, Side),
    /// The window is now the range with this index.
    Answer(usize),
}

/// Mo's algorithm: moves a window, at first empty, over all `ranges` in [`mo_order`].
///
/// Complexity: O(n √q + q log q).
///
/// # Panics
///
/// If a range is reversed.
///
/// ```
/// use sequences::{MoStep, mo_sweep};
/// let (colors, ranges) = ([0, 1, 0, 2], [0..3, 1..4]);
/// let (mut counts, mut distinct, mut answers) = ([0; 3], 0, [0; 2]);
/// mo_sweep(&ranges, |step| match step {
///     MoStep::Add(i, _) => {
///         distinct += usize::from(counts[colors[i]] == 0);
///         counts[colors[i]] += 1;
///     }
///     MoStep::Remove(i, _) => {
///         counts[colors[i]] -= 1;
///         distinct -= usize::from(counts[colors[i]] == 0);
///     }
///     MoStep::Answer(query) => answers[query] = distinct,
/// });
/// assert_eq!(answers, [2, 3]);
/// ```
#[doc(alias(
    "mo",
    "mos algorithm",
    "mo algorithm",
    "query sqrt decomposition",
    "offline range queries"
))]
#[track_caller]
pub fn mo_sweep(ranges: &[Range<usize>], mut step: impl FnMut(MoStep)) {
    let (mut left, mut right) = (0, 0);
    for query in mo_order(ranges) {
        let Range { start, end } = ranges[query];
        for i in (start..left).rev() {
            step(MoStep::Add(i, Side::Left));
        }
        for i in right..end {
            step(MoStep::Add(i, Side::Right));
        }
        for i in left..start {
            step(MoStep::Remove(i, Side::Left));
        }
        for i in (end..right).rev() {
            step(MoStep::Remove(i, Side::Right));
        }
        (left, right) = (start, end);
        step(MoStep::Answer(query));
    }
}
