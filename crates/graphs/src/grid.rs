/// The neighbours of cells in a grid. A cell is `(row, column)`.
///
/// Complexity: O(1).
///
/// ```
/// let maze = [b"..#", b"#..", b"#.#"];
/// let grid = graphs::Grid::new(3, 3);
/// assert!(grid.neighbors4((0, 0)).eq([(0, 1), (1, 0)]));
/// let distances = grid.distances([(0, 0)], |_, (row, column)| maze[row][column] == b'.');
/// assert_eq!(distances.get((2, 1)), Some(3));
/// ```
#[doc(alias(
    "grid neighbours",
    "grid neighbors",
    "dx dy",
    "four directions",
    "eight directions",
    "in bounds"
))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) height: usize,
    pub(crate) width: usize,
}

impl Grid {
    /// The grid with `height` rows and `width` columns.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn new(height: usize, width: usize) -> Self {
        Self { height, width }
    }

    /// Every cell, row by row.
    ///
    /// Complexity: O(1) a cell.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| (row, column)))
    }

    /// The number of `cell` as a vertex, `row * width + column`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    #[inline]
    #[track_caller]
    pub fn index(self, cell: (usize, usize)) -> usize {
        assert!(self.contains(cell), "{cell:?} is outside {self:?}");
        cell.0 * self.width + cell.1
    }

    /// The cell with this [`index`](Self::index).
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    #[track_caller]
    pub fn cell(self, index: usize) -> (usize, usize) {
        let cells = self.height * self.width;
        assert!(index < cells, "cell {index} is outside {self:?}");
        (index / self.width, index % self.width)
    }

    /// The cell `offset` away from `cell`, or `None` if that is outside the grid.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn step(self, cell: (usize, usize), offset: (isize, isize)) -> Option<(usize, usize)> {
        let row = cell.0.wrapping_add_signed(offset.0);
        Some((row, cell.1.wrapping_add_signed(offset.1))).filter(|&cell| self.contains(cell))
    }

    /// The up to four neighbours of `cell` that share a side with it, in reading order.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn neighbors4(self, cell: (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        let offsets = [(-1, 0), (0, -1), (0, 1), (1, 0)].iter();
        offsets.filter_map(move |&offset| self.step(cell, offset))
    }

    /// The up to eight neighbours of `cell` that share a side or a corner with it, in reading order.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn neighbors8(self, cell: (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        let around = (0..9).filter(|&k| k != 4);
        around.filter_map(move |k| self.step(cell, (k / 3 - 1, k % 3 - 1)))
    }

    #[inline]
    fn contains(self, (row, column): (usize, usize)) -> bool {
        row < self.height && column < self.width
    }
}
