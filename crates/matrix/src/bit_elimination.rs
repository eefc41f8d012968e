//! Elimination over GF(2), and what it gives.

use crate::bit_sums::{RowSums, xor};
use crate::{BitMatrix, Solutions, side};

impl BitMatrix {
    /// The rank.
    ///
    /// Complexity: O(rows ⌈cols / 64⌉ min(rows, cols)).
    #[inline]
    pub fn rank(&self) -> usize {
        self.clone().reduce_rows(self.cols, false).len()
    }

    /// The determinant of a square matrix: whether it has an inverse.
    ///
    /// Complexity: O(n³ / 64).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    #[inline]
    pub fn determinant(&self) -> bool {
        side(self.rows, self.cols) == self.rank()
    }

    /// The inverse of a square matrix, or `None` if it is singular.
    ///
    /// Complexity: O(n³ / 64).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    #[inline]
    pub fn inverse(&self) -> Option<Self> {
        let n = side(self.rows, self.cols);
        let words = n.div_ceil(64);
        let mut both = self.widened(64 * words + n);
        (0..n).for_each(|i| both.set(i, 64 * words + i, true));
        let pivots = both.reduce_rows(n, true);
        (pivots.len() == n).then(|| {
            let mut inverse = Self::zeros(n, n);
            for (row, col) in pivots {
                inverse
                    .row_mut(col)
                    .copy_from_slice(&both.row(row)[words..]);
            }
            inverse
        })
    }

    /// The one `x` with `self * x = b`, or `None` if there is none or there are many.
    ///
    /// Complexity: O(rows ⌈cols / 64⌉ min(rows, cols)).
    ///
    /// # Panics
    ///
    /// Unless `b` has an entry for each row.
    #[inline]
    pub fn solve(&self, b: &[bool]) -> Option<Vec<bool>> {
        let (reduced, pivots) = self.reduced_system(b)?;
        (pivots.len() == self.cols).then(|| reduced.read_off(&pivots, self.cols))
    }

    /// Every `x` with `self * x = b`, or `None` if there is none.
    ///
    /// Complexity: O(rows ⌈cols / 64⌉ min(rows, cols) + cols²).
    ///
    /// # Panics
    ///
    /// Unless `b` has an entry for each row.
    #[inline]
    pub fn solve_all(&self, b: &[bool]) -> Option<Solutions<bool>> {
        let (reduced, pivots) = self.reduced_system(b)?;
        let mut free = vec![true; self.cols];
        pivots.iter().for_each(|&(_, col)| free[col] = false);
        let basis = (0..self.cols).filter(|&col| free[col]).map(|col| {
            let mut x = reduced.read_off(&pivots, col);
            x[col] = true;
            x
        });
        Some(Solutions {
            particular: reduced.read_off(&pivots, self.cols),
            basis: basis.collect(),
        })
    }

    /// A copy with zeros added on the right.
    fn widened(&self, cols: usize) -> Self {
        let mut wide = Self::zeros(self.rows, cols);
        (0..self.rows).for_each(|i| xor(wide.row_mut(i), self.row(i)));
        wide
    }

    /// `[self | b]` fully reduced, with its pivots, unless one of its rows says that 0 is 1.
    #[inline]
    fn reduced_system(&self, b: &[bool]) -> Option<(Self, Vec<(usize, usize)>)> {
        let (rows, cols) = (self.rows, self.cols);
        assert!(
            b.len() == rows,
            "{rows} equations have {} right-hand sides",
            b.len()
        );
        let mut both = self.widened(cols + 1);
        (0..rows).for_each(|i| both.set(i, cols, b[i]));
        let pivots = both.reduce_rows(cols + 1, true);
        pivots
            .iter()
            .all(|&(_, col)| col < cols)
            .then_some((both, pivots))
    }

    /// The unknowns of a reduced system, with column `rhs` as its right-hand side.
    fn read_off(&self, pivots: &[(usize, usize)], rhs: usize) -> Vec<bool> {
        let mut x = vec![false; self.cols - 1];
        pivots
            .iter()
            .for_each(|&(row, col)| x[col] = self.get(row, rhs));
        x
    }

    /// Brings the first `cols` columns to echelon form, and clears the pivots' columns in the `earlier`
    /// rows too if asked. The rest of their last word must be zeros.
    /// Returns the row and the column of each pivot.
    #[inline]
    fn reduce_rows(&mut self, cols: usize, earlier: bool) -> Vec<(usize, usize)> {
        let (mut sums, mut pivots) = (RowSums::for_rows(self.rows), Vec::new());
        simd::accelerated(
            #[inline(always)]
            || {
                for start in (0..cols).step_by(sums.width()) {
                    let (top, skip) = (pivots.len(), start / 512 * 8);
                    let leaders = self.find_pivots(&sums, start, &mut pivots);
                    let rank = pivots.len();
                    if rank > top && (earlier || rank < self.rows.min(cols)) {
                        let row =
                            |bit: usize| leaders[bit].map_or(&[][..], |i| &self.row(i)[skip..]);
                        sums.tabulate(row);
                        for i in (0..if earlier { top } else { 0 }).chain(rank..self.rows) {
                            let row = self.row_mut(i);
                            let selection = sums.window(row, start);
                            sums.add_to(&mut row[skip..], selection);
                        }
                    }
                    if rank == self.rows {
                        break;
                    }
                }
            },
        );
        pivots
    }

    /// Moves up the rows that have pivots in the window from column `start`, and reduces them by
    /// one another. Returns the row of each column of the window that has one.
    #[inline(always)]
    fn find_pivots(
        &mut self,
        sums: &RowSums,
        start: usize,
        pivots: &mut Vec<(usize, usize)>,
    ) -> [Option<usize>; 32] {
        let (top, mut leaders) = (pivots.len(), [None; 32]);
        for i in top..self.rows {
            let (next, window) = (pivots.len(), sums.window(self.row(i), start));
            if next - top == sums.width().min(self.cols - start) {
                break;
            }
            // The window alone tells whether the row is new, and the tables will clear it if not.
            let hit = |pivot: &&(usize, usize)| window >> (pivot.1 - start) & 1 == 1;
            let left = (pivots[top..].iter().filter(hit)).fold(window, |left, pivot| {
                left ^ sums.window(self.row(pivot.0), start)
            });
            if left == 0 {
                continue;
            }
            if i > next {
                let [old, new] = self.two_rows([i, next]);
                old.swap_with_slice(new);
            }
            let bit = left.trailing_zeros() as usize;
            for &(other, _) in pivots[top..].iter().filter(hit) {
                let [target, source] = self.two_rows([next, other]);
                xor(target, source);
            }
            for other in top..next {
                if self.get(other, start + bit) {
                    let [target, source] = self.two_rows([other, next]);
                    xor(target, source);
                }
            }
            leaders[bit] = Some(next);
            pivots.push((next, start + bit));
        }
        leaders
    }
}
