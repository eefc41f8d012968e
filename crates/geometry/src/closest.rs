use crate::columns::sorted;
use crate::point::Point;

/// The closest pair of points: indices `i < j` with the least Euclidean distance.
///
/// It is `None` for fewer than two points.
///
/// Complexity: O(n log n).
///
/// ```
/// use geometry::{Point, closest_pair};
/// assert_eq!(closest_pair(&[(0, 0), (9, 9), (1, 2)].map(Point::from)), Some((0, 2)));
/// ```
#[doc(alias("nearest pair of points", "minimum distance between points"))]
#[inline]
pub fn closest_pair(points: &[Point]) -> Option<(usize, usize)> {
    let &[a, b] = points.first_chunk()?;
    let mut search = Search {
        pair: (a, b),
        squared_distance: (a - b).squared_length(),
        strip: Vec::new(),
    };
    let mut sorted = sorted(points);
    // Points that are spread along x are settled by one sweep. Give up on it before it turns quadratic.
    if !search.sweep(&sorted, |point| point.x, 4 * points.len()) {
        search.cross_slabs(&mut sorted);
    }
    let first = points.iter().position(|&point| point == search.pair.0)?;
    let second = (0..points.len()).find(|&i| i != first && points[i] == search.pair.1)?;
    Some((first.min(second), first.max(second)))
}

/// Divide and conquer, with the best pair so far. It recurses log n deep.
struct Search {
    pair: (Point, Point),
    squared_distance: i128,
    strip: Vec<Point>,
}

impl Search {
    /// Tries the pairs of `points`, which come sorted by x, in slabs as wide as the best distance so
    /// far. Only neighbouring slabs can hold a closer pair, and most slabs need one sort by y.
    #[inline]
    fn cross_slabs(&mut self, mut points: &mut [Point]) {
        let (mut previous, mut previous_end): (&[Point], _) = (&[], 0);
        while let Some(start) = points.first().map(|point| point.x)
            && self.squared_distance > 0
        {
            let is_inside = |point: &&Point| self.is_near(point.x, start);
            let len = points.iter().take_while(is_inside).count();
            let slab;
            (slab, points) = points.split_at_mut(len);
            let end = slab[len - 1].x;
            slab.sort_unstable_by_key(|point| point.y);
            if !self.sweep(slab, |point| point.y, 8 * len) {
                slab.sort_unstable_by_key(|point| point.x);
                self.divide(slab);
            }
            if self.is_near(previous_end, start) {
                self.join([(previous, start), (slab, previous_end)]);
            }
            (previous, previous_end) = (slab, end);
        }
    }

    /// Tries the pairs across two settled sides, each sorted by y and given with the nearest x of the other.
    #[inline]
    fn join(&mut self, sides: [(&[Point], i64); 2]) {
        let mut strip = std::mem::take(&mut self.strip);
        strip.clear();
        for (side, border) in sides {
            strip.extend(side.iter().filter(|point| self.is_near(point.x, border)));
        }
        strip.sort_by_key(|point| point.y);
        self.sweep(&strip, |point| point.y, usize::MAX);
        self.strip = strip;
    }

    /// Tries the pairs of `points`, which come sorted by x, and leaves them sorted by y.
    #[inline]
    fn divide(&mut self, points: &mut [Point]) {
        if self.squared_distance == 0 {
            return;
        }
        if points.len() <= 32 {
            points.sort_unstable_by_key(|point| point.y);
            self.sweep(points, |point| point.y, usize::MAX);
            return;
        }
        let (left, right) = points.split_at_mut(points.len() / 2);
        let (left_end, right_start) = (left[left.len() - 1].x, right[0].x);
        self.divide(left);
        self.divide(right);
        self.join([(left, right_start), (right, left_end)]);
        // The stable sort finds the two runs and merges them in linear time.
        points.sort_by_key(|point| point.y);
    }

    /// Tries the pairs of `points`, sorted by `axis`, that are near along it. Tells whether `budget` tries sufficed.
    fn sweep(&mut self, points: &[Point], axis: impl Fn(Point) -> i64, mut budget: usize) -> bool {
        for (index, &a) in points.iter().enumerate() {
            for &b in &points[index + 1..] {
                if !self.is_near(axis(a), axis(b)) {
                    break;
                }
                if budget == 0 {
                    return false;
                }
                budget -= 1;
                let squared_distance = (a - b).squared_length();
                if squared_distance < self.squared_distance {
                    (self.pair, self.squared_distance) = ((a, b), squared_distance);
                }
            }
        }
        true
    }

    #[inline]
    fn is_near(&self, a: i64, b: i64) -> bool {
        let gap = u128::from(a.abs_diff(b));
        gap * gap < self.squared_distance as u128
    }
}
