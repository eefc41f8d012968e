use crate::first_true;
use std::ops::{Bound, RangeBounds};

/// The least and the greatest `f64` of `range`; the wrong way round if it is empty.
#[track_caller]
fn real_ends(range: impl RangeBounds<f64>) -> (f64, f64) {
    let end = |bound: Bound<&f64>, inwards: fn(f64) -> f64| match bound {
        Bound::Included(&x) => x,
        Bound::Excluded(&x) if x.is_finite() => inwards(x),
        _ => f64::NAN,
    };
    let (low, high) = (range.start_bound(), range.end_bound());
    let ends = (end(low, f64::next_up), end(high, f64::next_down));
    assert!(
        (ends.1 - ends.0).is_finite(),
        "the range from {low:?} to {high:?} is not finite"
    );
    ends
}

/// Binary search on real numbers: the least `f64` of `range` that satisfies `holds`.
///
/// `holds` must be false and then true. The search needs no epsilon. It halves the range, so it
/// tries tiny values, where formulas such as `1 + x` break down, only if the answer is tiny.
///
/// Complexity: about 55 + log₂(width / |answer|) calls of `holds`, and at most 132 + log₂(1 + width).
///
/// # Panics
///
/// If an end or the width of the range is not finite.
///
/// ```
/// assert_eq!(sequences::first_true_real(0.0..=1e18, |x| x * x >= 6.25), Some(2.5));
/// ```
#[doc(alias(
    "real binary search",
    "float binary search",
    "bisection method",
    "root finding"
))]
#[track_caller]
pub fn first_true_real(
    range: impl RangeBounds<f64>,
    mut holds: impl FnMut(f64) -> bool,
) -> Option<f64> {
    let (mut low, mut high) = Some(real_ends(range)).filter(|(low, high)| low <= high)?;
    let negligible = (high - low).min(1.0) * 1e-19;
    while high - low > negligible && low.next_up() < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    if holds(low) {
        return Some(low);
    }
    // Around zero a thousand halvings may be left, but only 64 bits.
    let rank = |x: f64| x.abs().to_bits() as i64 * x.signum() as i64;
    let value = |rank: i64| f64::from_bits(rank.unsigned_abs()).copysign(rank as f64);
    first_true(rank(low) + 1..=rank(high), |rank| holds(value(rank))).map(value)
}

/// Ternary (golden-section) search on real numbers: a point of `range` where `cost` is least.
///
/// The cost must fall strictly and then rise strictly, but for a flat bottom. The search goes on
/// until rounding hides the slope: about 10^-8 from a smooth minimum. NaN counts as infinity.
///
/// Far from its minimum the cost may overflow or level off, as `exp` does. The dip is then found
/// if it is at least as wide as its distance from zero or from an end of the range.
///
/// Complexity: about 1.5 (55 + log₂(width / |answer|)) calls of `cost`, and up to 4 log₂(10^9 width)
/// more for each level stretch.
///
/// # Panics
///
/// If the range is empty, or an end or its width is not finite.
///
/// ```
/// let x = sequences::minimize_real(0.0..=1e9, |x| x.exp() - 5.0 * x);
/// assert!((x - 5_f64.ln()).abs() < 1e-7);
/// ```
#[doc(alias("real ternary search", "float ternary search", "golden section search"))]
#[track_caller]
pub fn minimize_real(range: impl RangeBounds<f64>, mut cost: impl FnMut(f64) -> f64) -> f64 {
    const SHORT_SECTION: f64 = 0.381_966_011_250_105_1;
    let (mut low, mut high) = real_ends(range);
    assert!(low <= high, "the range {low}..={high} is empty");
    let mut cost = |x| cost(x).min(f64::INFINITY);
    let unit = (high - low).min(1.0);
    let negligible = ((high - low) * 1e-26).min(1e-15);
    let mut best = low + (high - low) * SHORT_SECTION;
    let (mut best_cost, mut is_at_bottom) = (cost(best), false);
    while high - low > negligible {
        // Probing the longer side keeps the ratio golden in spite of rounding.
        let far = if high - best > best - low { high } else { low };
        let mut other = best + (far - best) * SHORT_SECTION;
        if other == best {
            break;
        }
        let other_cost = cost(other);
        if other_cost < best_cost {
            best_cost = other_cost;
            (best, other) = (other, best);
        } else if other_cost == best_cost && !is_at_bottom {
            // A tie may be a stretch that rounding has levelled, which does not tell the way.
            let mut probes = ladders(low, high, unit).map(|x| (x, cost(x)));
            if let Some(lower) = probes.find(|probe| probe.1 < best_cost) {
                (best, best_cost) = lower;
                continue;
            }
            is_at_bottom = true;
        }
        if other < best {
            low = other;
        } else {
            high = other;
        }
    }
    best
}

/// Points strictly between `low` and `high` that close in on each of them, and on zero, by halves.
#[inline]
fn ladders(low: f64, high: f64, unit: f64) -> impl Iterator<Item = f64> {
    let zero = (low < 0.0 && 0.0 < high).then_some([(0.0, 1.0), (0.0, -1.0)]);
    let ladders = [(low, 1.0), (high, -1.0)].into_iter();
    let ladders = ladders.chain(zero.into_iter().flatten());
    let rungs = move |(end, direction): (f64, f64)| {
        let gaps = std::iter::successors(Some((high - low) / 2.0), |gap| Some(gap / 2.0));
        let gaps = gaps.take_while(move |&gap| gap > (1e-9 * unit).max(1e-15 * end.abs()));
        gaps.map(move |gap| end + direction * gap)
    };
    ladders
        .flat_map(rungs)
        .filter(move |&x| low < x && x < high)
}
