use crate::point::Point;

/// Argument sort: orders `points` by polar angle as [`Point::cmp_argument`] does, then by length.
///
/// Complexity: O(n log n).
#[doc(alias("polar sort", "angle sort", "argument sort", "arg sort", "atan2 sort"))]
#[inline]
pub fn sort_by_argument(points: &mut [Point]) {
    if points.len() < 16 {
        return sort_exactly(points);
    }
    // Words of a rounded angle and an index sort fast. Only neighbouring angles can be out of order.
    let shift = (points.len().ilog2() + 1).max(16);
    let scale = (1u64 << (61 - shift)) as f64;
    let mut keys =
        Vec::from_iter((0..).zip(&*points).map(|(index, &point)| {
            ((diamond_angle(point) * scale) as i64 as u64) << shift | index
        }));
    keys.sort_unstable();
    let mut rest = points;
    let unsorted = rest.to_vec();
    for close in keys.chunk_by(|a, b| (b >> shift) - (a >> shift) < 2) {
        let part;
        (part, rest) = rest.split_at_mut(close.len());
        for (point, key) in part.iter_mut().zip(close) {
            *point = unsorted[(key & ((1 << shift) - 1)) as usize];
        }
        sort_exactly(part);
    }
}

/// A number in `0..=4` that grows with the argument.
#[inline]
fn diamond_angle(point: Point) -> f64 {
    let (x, y) = (point.x as f64, point.y as f64);
    let size = x.abs() + y.abs();
    let turned = (size - x) / size.max(1.0);
    std::hint::select_unpredictable(point.y < 0, 4.0 - turned, turned)
}

#[inline]
fn sort_exactly(points: &mut [Point]) {
    // Along one direction, the length grows with this.
    let size = |point: Point| point.x.unsigned_abs().max(point.y.unsigned_abs());
    points.sort_unstable_by(|&a, &b| a.cmp_argument(b).then_with(|| size(a).cmp(&size(b))));
}
