use crate::point::Point;
use crate::shrinking_hull::UpperHull;

/// The convex layers (onion peeling): for each point, how many hulls are removed before it is on one.
///
/// A layer has all points on the border of the hull, those inside a side and repeats too.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// If a coordinate is past 10^12 in absolute value.
///
/// ```
/// use geometry::{Point, convex_layers};
/// let points = [(0, 0), (4, 0), (1, 1), (2, 2), (0, 4)].map(Point::from);
/// assert_eq!(convex_layers(&points), [0, 0, 1, 0, 0]);
/// ```
#[doc(alias("onion decomposition", "onion peeling", "hull peeling"))]
#[inline]
pub fn convex_layers(points: &[Point]) -> Vec<usize> {
    let mut sorted = Vec::from_iter(points.iter().copied().zip(0..));
    sorted.sort_unstable();
    let (mut distinct, mut ranks) = (Vec::new(), vec![0; points.len()]);
    for (point, index) in sorted {
        let size = point.x.unsigned_abs().max(point.y.unsigned_abs());
        assert!(
            size <= 10u64.pow(12),
            "a coordinate of ({point}) is past 10^12"
        );
        if distinct.last() != Some(&point) {
            distinct.push(point);
        }
        ranks[index] = distinct.len() - 1;
    }
    let n = distinct.len();
    let mut lower = UpperHull::new(distinct.iter().rev().map(|&point| -point));
    let mut upper = UpperHull::new(distinct.into_iter());
    let (mut layers, mut depth, mut layer) = (vec![0; n], 0, Vec::new());
    while upper.chain().next().is_some() {
        layer.clear();
        layer.extend(lower.chain().map(|rank| n - 1 - rank));
        layer.extend(upper.chain());
        layer.sort();
        layer.dedup();
        layer.iter().for_each(|&rank| layers[rank] = depth);
        upper.remove(&layer);
        layer.reverse();
        layer.iter_mut().for_each(|rank| *rank = n - 1 - *rank);
        lower.remove(&layer);
        depth += 1;
    }
    ranks.into_iter().map(|rank| layers[rank]).collect()
}
