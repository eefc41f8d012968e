use crate::{half_open, prefetch, read_ahead};
use std::ops::{Add, Range, RangeBounds, Sub};

/// What can be added and subtracted, with `default()` as zero: integers, floats and modints.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number that can be added and subtracted: use an integer, a float or a modint, by value (`.iter().copied()`)",
    note = "a type of your own needs `Copy`, `Default` as zero, `+` and `-`"
)]
pub trait Group: Copy + Default + Add<Output = Self> + Sub<Output = Self> {}
#[diagnostic::do_not_recommend]
impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Group for T {}

/// Range sums of a fixed array, from its cumulative sums.
///
/// Complexity: O(n), and O(1) a query.
///
/// ```
/// let sums = sequences::PrefixSums::new([3_i64, 1, 4]);
/// assert_eq!(sums.sum(1..), 5);
/// ```
#[doc(alias(
    "prefix sum",
    "cumulative sum",
    "cumsum",
    "partial_sum",
    "static range sum"
))]
#[derive(Clone, Debug)]
pub struct PrefixSums<T> {
    sums: Vec<T>,
}

impl<T: Group> PrefixSums<T> {
    /// The sums of `values`. Every prefix sum must fit in `T`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut total = T::default();
        let values = values.into_iter();
        let mut sums = huge_pages::with_huge_capacity(values.size_hint().0 + 1);
        sums.push(total);
        sums.extend(values.map(|value| {
            total = total + value;
            total
        }));
        Self { sums }
    }

    /// The sum of the values in `range`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let range = half_open(range, self.sums.len() - 1);
        self.sums[range.end] - self.sums[range.start]
    }

    /// The `sum` of each of `ranges`: faster on a large array, as it reads ahead.
    ///
    /// Complexity: O(1) a range.
    ///
    /// # Panics
    ///
    /// If a range is reversed or goes past the end.
    pub fn sum_each(
        &self,
        ranges: impl IntoIterator<Item = Range<usize>>,
    ) -> impl Iterator<Item = T> {
        let ranges = ranges.into_iter().inspect(|range| {
            prefetch(self.sums.as_ptr().wrapping_add(range.start));
            prefetch(self.sums.as_ptr().wrapping_add(range.end));
        });
        read_ahead(ranges).map(|range| self.sum(range))
    }

    /// The n + 1 prefix sums, from the empty one to the total.
    ///
    /// Complexity: O(1).
    pub fn as_slice(&self) -> &[T] {
        &self.sums
    }
}

/// Rectangle sums of a fixed grid, from its 2D cumulative sums.
///
/// Complexity: O(hw), and O(1) a query.
///
/// ```
/// let sums = sequences::PrefixSums2d::new(&[[1_i64, 2], [3, 4]]);
/// assert_eq!(sums.sum(.., 1..), 6);
/// ```
#[doc(alias(
    "2d prefix sum",
    "2d cumulative sum",
    "summed-area table",
    "submatrix sum"
))]
#[derive(Clone, Debug)]
pub struct PrefixSums2d<T> {
    height: usize,
    width: usize,
    sums: Vec<T>,
}

impl<T: Group> PrefixSums2d<T> {
    /// The sums of `grid`, which must fit in `T`. A grid without rows has no columns.
    ///
    /// Complexity: O(hw).
    ///
    /// # Panics
    ///
    /// If the rows differ in length.
    #[track_caller]
    pub fn new(grid: &[impl AsRef<[T]>]) -> Self {
        let width = grid.first().map_or(0, |row| row.as_ref().len());
        for (index, row) in grid.iter().enumerate() {
            let len = row.as_ref().len();
            assert!(len == width, "row {index} has {len} cells, not {width}");
        }
        Self::from_fn(grid.len(), width, |row, column| grid[row].as_ref()[column])
    }

    /// The sums of the grid that holds `cell(row, column)`.
    ///
    /// Complexity: O(hw).
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let stride = width + 1;
        let mut sums = vec![T::default(); (height + 1) * stride];
        for row in 0..height {
            let mut row_sum = T::default();
            for column in 0..width {
                row_sum = row_sum + cell(row, column);
                let above = row * stride + column + 1;
                sums[above + stride] = sums[above] + row_sum;
            }
        }
        Self {
            height,
            width,
            sums,
        }
    }

    /// The sum of the cells in `rows` and `columns`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `rows` or `columns` is reversed or goes past the edge.
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> T {
        let (rows, columns) = (half_open(rows, self.height), half_open(columns, self.width));
        let above = |row: usize| {
            let sums = &self.sums[row * (self.width + 1)..];
            sums[columns.end] - sums[columns.start]
        };
        above(rows.end) - above(rows.start)
    }
}
