use crate::point::Point;

/// A split of the x range of some points into vertical strips of one width, a few points to each.
pub(crate) struct Columns {
    left: i64,
    shift: u32,
    pub(crate) count: usize,
}

impl Columns {
    /// `None` for so few points that splitting does not pay.
    #[inline]
    pub(crate) fn new(points: &[Point]) -> Option<Self> {
        if points.len() < 64 {
            return None;
        }
        let (left, right) = (points.iter()).fold((i64::MAX, i64::MIN), |(left, right), point| {
            (left.min(point.x), right.max(point.x))
        });
        let width = left.abs_diff(right);
        let shift = (width | 1)
            .ilog2()
            .saturating_sub((points.len() / 16).ilog2().min(14));
        let count = (width >> shift) as usize + 1;
        Some(Self { left, shift, count })
    }

    #[inline]
    pub(crate) fn of(&self, point: Point) -> usize {
        (point.x.wrapping_sub(self.left) as u64 >> self.shift) as usize
    }
}

/// The points in ascending order. Dealing them into columns first saves most comparisons.
#[inline]
pub(crate) fn sorted(points: &[Point]) -> Vec<Point> {
    // One wide key compares without branches, unlike two fields.
    let key = |point: &Point| (i128::from(point.x) << 64) + i128::from(point.y);
    let mut sorted = huge_pages::with_huge_capacity(points.len());
    sorted.extend_from_slice(points);
    let Some(columns) = Columns::new(points) else {
        sorted.sort_unstable_by_key(key);
        return sorted;
    };
    let mut bounds = vec![0; columns.count + 1];
    for &point in points {
        bounds[columns.of(point)] += 1;
    }
    for column in 0..columns.count {
        bounds[column + 1] += bounds[column];
    }
    for &point in points {
        let bound = &mut bounds[columns.of(point)];
        *bound -= 1;
        sorted[*bound] = point;
    }
    for column in bounds.windows(2) {
        sorted[column[0]..column[1]].sort_unstable_by_key(key);
    }
    sorted
}
