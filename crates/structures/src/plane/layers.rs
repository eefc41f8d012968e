use crate::wavelet_matrix::Level;
use sequences::Compression;
use std::ops::{Range, RangeBounds};

/// A set of points in the orders of a wavelet matrix over their ranks by y, in which any rectangle
/// is O(log n) ranges. Layer 0 is sorted by x, and layer k + 1 is what level k makes of layer k.
#[derive(Clone, Debug)]
pub struct Layers {
    points: Vec<(i64, i64)>,
    ys: Compression<i64>,
    pub levels: Vec<Level>,
}

impl Layers {
    pub fn new(points: impl IntoIterator<Item = (i64, i64)>) -> Self {
        let mut points = Vec::from_iter(points);
        points.sort_unstable();
        points.dedup();
        let ys = Vec::from_iter(points.iter().map(|point| point.1));
        let (ys, levels) = Level::all(&ys);
        Self { points, ys, levels }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    /// The position of a point in layer 0.
    #[inline]
    #[track_caller]
    pub fn position(&self, x: i64, y: i64) -> usize {
        match self.points.binary_search(&(x, y)) {
            Ok(position) => position,
            Err(_) => panic!("({x}, {y}) is not among the points given to `new`"),
        }
    }

    /// The position of a point in each layer after the first.
    #[inline]
    #[track_caller]
    pub fn path(&self, x: i64, y: i64) -> impl Iterator<Item = usize> {
        let mut position = self.position(x, y);
        self.levels.iter().map(move |level| {
            position = level.follow(position);
            position
        })
    }

    /// A rectangle as positions of layer 0, and ranks.
    pub fn locate(
        &self,
        xs: impl RangeBounds<i64>,
        ys: impl RangeBounds<i64>,
    ) -> (Range<usize>, Range<usize>) {
        let before = |x: i64| self.points.partition_point(|point| point.0 < x);
        let positions = integers::first_and_last(xs).map_or(0..0, |(first, last)| {
            before(first)..last.checked_add(1).map_or(self.len(), before)
        });
        (positions, self.ys.indices(ys))
    }

    /// Visits the points at `positions` with ranks below `rank`, as levels and ranges of their zeros.
    #[inline]
    pub fn below(
        &self,
        mut positions: Range<usize>,
        rank: usize,
        mut visit: impl FnMut(usize, Range<usize>),
    ) {
        for (index, level) in self.levels.iter().enumerate() {
            if positions.is_empty() {
                return;
            }
            let (zeros, ones) = level.split(positions);
            positions = if rank >> (self.levels.len() - 1 - index) & 1 == 1 {
                visit(index, zeros);
                ones
            } else {
                zeros
            };
        }
    }
}
