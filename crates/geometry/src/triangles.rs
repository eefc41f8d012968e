use crate::point::Point;

/// Counts the points strictly inside triangles whose corners come from a fixed list.
///
/// For n corners it takes 8n² bytes. Corners and points may repeat or coincide.
///
/// Complexity: O(n² m) to build for m points, and O(1) a triangle.
///
/// ```
/// use geometry::{Point, TriangleCounter};
/// let corners = [(0, 0), (4, 0), (0, 4)].map(Point::from);
/// let counter = TriangleCounter::new(&corners, &[(1, 1), (2, 2), (5, 5)].map(Point::from));
/// assert_eq!(counter.count_inside(0, 1, 2), 1);
/// ```
#[doc(alias("count points in triangle", "empty triangles"))]
#[derive(Clone, Debug)]
pub struct TriangleCounter {
    corners: Vec<Point>,
    /// For corners `a < b`, the points between them in the order of points that lie below the
    /// segment, and those below or on it. The entry of `a` and `a` has the points equal to `a`.
    under: Vec<(u32, u32)>,
}

impl TriangleCounter {
    /// The counter of `points` for triangles of `corners`.
    #[inline]
    pub fn new(corners: &[Point], points: &[Point]) -> Self {
        let mut points = points.to_vec();
        points.sort_unstable();
        let before = Vec::from_iter(corners.iter().map(|a| points.partition_point(|p| p < a)));
        let mut under = Vec::with_capacity(corners.len().pow(2));
        for (&a, &before_a) in corners.iter().zip(&before) {
            let start = points.partition_point(|&point| point <= a);
            let offsets = Vec::from_iter(points[start..].iter().map(|&point| point - a));
            under.extend(corners.iter().zip(&before).map(|(&b, end)| {
                let (side, mut counts) = (b - a, (0, 0));
                if a == b {
                    counts.1 = (start - before_a) as u32;
                }
                for &offset in &offsets[..end.saturating_sub(start)] {
                    let height = side.cross(offset);
                    counts.0 += u32::from(height < 0);
                    counts.1 += u32::from(height <= 0);
                }
                counts
            }));
        }
        Self {
            corners: corners.to_vec(),
            under,
        }
    }

    /// The number of points strictly inside the triangle of three corners, given by index in any order.
    ///
    /// # Panics
    ///
    /// If an index is not below the number of corners.
    #[inline]
    pub fn count_inside(&self, a: usize, b: usize, c: usize) -> usize {
        let mut indices = [a, b, c];
        indices.sort_unstable_by_key(|&i| self.corners[i]);
        let ([a, b, c], [left, middle, right]) = (indices, indices.map(|i| self.corners[i]));
        let under = |i: usize, j: usize| self.under[i * self.corners.len() + j];
        let count = match (right - left).cross(middle - left) {
            0 => 0,
            1.. => under(a, b).0 + under(b, c).0 - under(a, c).1,
            _ => under(a, c).0 - under(a, b).1 - under(b, c).1 - under(b, b).1,
        };
        count as usize
    }
}
