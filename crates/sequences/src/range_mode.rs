use crate::{Occurrences, half_open};
use std::hash::Hash;
use std::hint::select_unpredictable;
use std::ops::RangeBounds;

/// The most frequent value in a range of a fixed array.
///
/// Complexity: O(n √n) time and O(n) memory, and O(√n) a query.
///
/// ```
/// let modes = sequences::RangeMode::new(&[7, 1, 7, 1, 1]);
/// assert_eq!((modes.mode(..3), modes.mode(..)), (Some((&7, 2)), Some((&1, 3))));
/// ```
#[doc(alias("range mode query", "most frequent in a range", "most common value"))]
#[derive(Clone)]
pub struct RangeMode<T> {
    values: Vec<T>,
    /// The positions, grouped by value, and the place of each there.
    grouped: Vec<u32>,
    places: Vec<Place>,
    block: usize,
    /// For each first block and each number of blocks, a mode's count above its position.
    modes: Vec<Vec<u64>>,
}

/// Where a position is among the grouped ones, and how many of its group lie on either side.
#[derive(Clone, Copy, Default)]
struct Place {
    index: u32,
    earlier: u32,
    later: u32,
}

/// The table of modes. A run of blocks beats both runs that are one shorter only by a value that
/// occurs in its first block and in its last, and such pairs are few unless the value's count is
/// near the number of blocks.
#[inline]
fn block_modes(grouped: &[u32], starts: &[u32], block: usize) -> Vec<Vec<u64>> {
    let count = grouped.len().div_ceil(block);
    // For each value in each block: that block, and where its copies end in `grouped`.
    let mut runs = Vec::new();
    let mut openings = vec![Vec::new(); count];
    for group in starts.windows(2) {
        let (first, mut end) = (runs.len(), group[0]);
        let copies = &grouped[group[0] as usize..group[1] as usize];
        for run in copies.chunk_by(|a, b| a / block as u32 == b / block as u32) {
            end += run.len() as u32;
            runs.push((run[0] / block as u32, end));
        }
        let mut start = group[0];
        for (index, &(block, end)) in runs.iter().enumerate().skip(first) {
            openings[block as usize].push((index as u32..runs.len() as u32, start));
            start = end;
        }
    }
    let mut modes = vec![vec![0]; count + 1];
    for (first, openings) in openings.into_iter().enumerate().rev() {
        let mut row = vec![0; count - first + 1];
        for (later, start) in openings {
            let position = u64::from(grouped[start as usize]);
            for &(last, end) in &runs[later.start as usize..later.end as usize] {
                let mode = &mut row[last as usize - first + 1];
                *mode = (u64::from(end - start) << 32 | position).max(*mode);
            }
        }
        for len in 1..row.len() {
            row[len] = row[len].max(modes[first + 1][len - 1]).max(row[len - 1]);
        }
        modes[first] = row;
    }
    modes
}

impl<T: Clone + Eq + Hash> RangeMode<T> {
    /// The index of `values`.
    ///
    /// Complexity: O(n √n).
    ///
    /// # Panics
    ///
    /// If there are 2^32 values or more.
    #[track_caller]
    pub fn new(values: &[T]) -> Self {
        let Occurrences {
            grouped, starts, ..
        } = Occurrences::new(values);
        let mut places = vec![Place::default(); values.len()];
        for group in starts.windows(2) {
            for index in group[0]..group[1] {
                let (earlier, later) = (index - group[0], group[1] - 1 - index);
                places[grouped[index as usize] as usize] = Place {
                    index,
                    earlier,
                    later,
                };
            }
        }
        let block = values.len().isqrt() / 3 + 1;
        let modes = block_modes(&grouped, &starts, block);
        Self {
            values: values.to_vec(),
            grouped,
            places,
            block,
            modes,
        }
    }

    /// One of the most frequent values in `range` and its count, or `None` if the range is empty.
    ///
    /// Complexity: O(√n).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[track_caller]
    pub fn mode(&self, range: impl RangeBounds<usize>) -> Option<(&T, usize)> {
        let range = half_open(range, self.values.len());
        let (first, end) = (range.start.div_ceil(self.block), range.end / self.block);
        let mode = self.modes[first][end.saturating_sub(first)];
        let (mut count, mut position) = ((mode >> 32) as u32, mode as u32 as usize);
        // A value outside the whole blocks wins only if it has `count` more copies in the range.
        // Testing both conditions at once spares a branch that is hard to predict.
        let head_end = range.end.min(first * self.block);
        for (place, i) in self.places[range.start..head_end].iter().zip(range.start..) {
            let last = |count: u32| self.grouped[(place.index + count.min(place.later)) as usize];
            while select_unpredictable(count <= place.later, last(count), u32::MAX)
                < range.end as u32
            {
                (count, position) = (count + 1, i);
            }
        }
        for i in (head_end.max(end * self.block)..range.end).rev() {
            let place = self.places[i];
            let first =
                |count: u32| self.grouped[(place.index - count.min(place.earlier)) as usize];
            while select_unpredictable(count <= place.earlier, first(count) + 1, 0)
                > range.start as u32
            {
                (count, position) = (count + 1, i);
            }
        }
        (count > 0).then(|| (&self.values[position], count as usize))
    }
}
