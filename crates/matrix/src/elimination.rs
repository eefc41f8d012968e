//! Gaussian elimination. It halves its columns recursively, so nearly all its work is products.

use crate::Matrix;
use crate::product::product;
use modint::Number;
use std::cell::Cell;
use std::ops::Range;

/// A matrix `[A | B]` brought to row echelon form in the columns of `A`.
pub(crate) struct Echelon<T> {
    /// Left of its pivot, a row holds the multiples of the rows above that were taken from it.
    pub matrix: Matrix<T>,
    /// The column of each row's pivot, and the pivot's inverse.
    pub pivots: Vec<(usize, T)>,
    /// Whether rows were exchanged an odd number of times.
    pub flipped: bool,
    /// For floats, the largest entry that each row of `A` had. Sizes are relative to it.
    scales: Vec<f64>,
    /// For floats, the size up to which an entry of each column is rounding noise.
    noise: Vec<f64>,
    /// For floats, the part of the largest term that has cancelled in an entry that is noise too.
    rounding: f64,
}

/// Room for a copy that is soon dropped, so that it may well take a whole huge page for its speed.
fn scratch<T>(len: usize) -> Vec<T> {
    #[cfg(all(target_os = "linux", not(lean_kernels)))]
    if len * size_of::<T>() > huge_pages::HUGE_PAGE / 8 {
        let whole = (len * size_of::<T>() + 64).next_multiple_of(huge_pages::HUGE_PAGE) - 64;
        return huge_pages::with_huge_capacity(whole / size_of::<T>());
    }
    Vec::with_capacity(len)
}

impl<T: Number> Echelon<T> {
    /// Eliminates in the columns of `a`, and carries along those of `b`, which is given row by row.
    /// The tolerances are those of [`Matrix::rank_with_tolerance`], for columns and for terms.
    pub fn new(a: &Matrix<T>, b: &[T], tolerance: f64, rounding: f64) -> Self {
        let (rows, unknowns, carried) = (a.rows, a.cols, b.len() / a.rows.max(1));
        let (cols, mut scales, mut noise) = (unknowns + carried, Vec::new(), Vec::new());
        let mut entries = scratch(rows * cols);
        for i in 0..rows {
            entries.extend_from_slice(&a[i]);
            entries.extend_from_slice(&b[i * carried..][..carried]);
        }
        let matrix = Matrix {
            rows,
            cols,
            entries,
        };
        if !T::EXACT {
            (scales, noise) = (vec![1.0; matrix.rows], vec![0.0; cols]);
            for (row, scale) in matrix.iter_rows().zip(&mut scales) {
                let sizes = row.iter().map(|x| x.to_f64().abs());
                let largest = sizes.clone().take(unknowns).fold(0.0, f64::max);
                if largest > 0.0 {
                    *scale = largest;
                }
                for (noise, size) in noise.iter_mut().zip(sizes) {
                    *noise = f64::max(*noise, size / *scale * tolerance);
                }
            }
        }
        let mut echelon = Self {
            matrix,
            pivots: Vec::new(),
            flipped: false,
            scales,
            noise,
            rounding: rounding / 16.0,
        };
        echelon.eliminate(0..unknowns, cols);
        echelon
    }

    /// The size of an entry, or `None` if it is noise beside its column.
    fn size(&self, row: usize, col: usize) -> Option<f64> {
        let size = self.matrix[row][col].to_f64().abs() / self.scales[row];
        (size > self.noise[col] || size.is_nan()).then_some(size)
    }

    /// Whether an entry below the pivots so far, and right of them, counts as zero.
    pub fn is_zero(&self, row: usize, col: usize) -> bool {
        if T::EXACT {
            return self.matrix[row][col].is_zero();
        }
        let Some(size) = self.size(row, col) else {
            return true;
        };
        // The estimate takes quadratic time, so a large matrix makes it only for a small entry.
        let doubtful = self.pivots.len() < 32 || size < 1e-3;
        doubtful && size * self.scales[row] <= self.rounding * self.largest_term(row, col)
    }

    /// The entry is yᵀ L U x, where x takes the pivots' columns from `col` and y their rows from
    /// `row`. Small pivots make those large, and each term of the sum has been rounded.
    fn largest_term(&self, row: usize, col: usize) -> f64 {
        let (rank, entry) = (self.pivots.len(), |i: usize, j: usize| {
            self.matrix[i][j].to_f64()
        });
        let (mut x, mut y, mut largest) = (vec![0.0; rank], vec![0.0; rank], 0.0_f64);
        let add = |(sum, most): (f64, f64), term: f64| (sum + term, most.max(term.abs()));
        for k in (0..rank).rev() {
            let right = (k + 1..rank).map(|j| entry(k, self.pivots[j].0) * x[j]);
            let (right, widest) = right.chain([entry(k, col)]).fold((0.0, 0.0), add);
            let below = (k + 1..rank).map(|i| entry(i, k) * y[i]);
            let (below, tallest) = below.chain([entry(row, k)]).fold((0.0, 0.0), add);
            (x[k], y[k]) = (-right / entry(k, self.pivots[k].0), -below);
            largest = largest.max(widest * tallest);
        }
        largest
    }

    /// Finds the pivots in `cols`, and brings the columns from there to `end` up to date.
    fn eliminate(&mut self, cols: Range<usize>, end: usize) {
        let (top, rows) = (self.pivots.len(), self.matrix.rows);
        if top == rows || cols.is_empty() {
            return;
        } else if cols.len() == 1 {
            self.pivot_in(cols.start);
        } else {
            let middle = cols.start + cols.len().next_power_of_two() / 2;
            self.eliminate(cols.start..middle, cols.end);
            self.eliminate(middle..cols.end, cols.end);
        }
        let rank = self.pivots.len();
        if cols.end < end {
            self.substitute(top..rank, cols.end..end, false);
            self.subtract(rank..rows, top..rank, cols.end..end);
        }
    }

    fn pivot_in(&mut self, col: usize) {
        let (top, Matrix { rows, cols, .. }) = (self.pivots.len(), &self.matrix);
        let (rows, cols) = (*rows, *cols);
        let row = if T::EXACT {
            (top..rows).find(|&i| !self.is_zero(i, col))
        } else {
            let sizes = (top..rows).filter_map(|i| Some((i, self.size(i, col)?)));
            let best = sizes.reduce(|best, next| if next.1 > best.1 { next } else { best });
            best.map(|best| best.0).filter(|&i| !self.is_zero(i, col))
        };
        let Some(row) = row else { return };
        let pivot = self.matrix[row][col];
        let Some(inverse) = pivot.checked_inv() else {
            panic!(
                "the pivot {pivot} has no inverse: {} is not prime",
                T::characteristic()
            )
        };
        if row > top {
            let (above, below) = self.matrix.entries.split_at_mut(row * cols);
            above[top * cols..][..cols].swap_with_slice(&mut below[..cols]);
            if !T::EXACT {
                self.scales.swap(top, row);
            }
            self.flipped ^= true;
        }
        for row in self.matrix.entries.chunks_mut(cols).skip(top + 1) {
            row[top] = if T::EXACT {
                row[col] * inverse
            } else {
                row[col] / pivot
            };
        }
        self.pivots.push((col, inverse));
    }

    /// Solves, in place in `cols`, the triangular system on `rows`: the lower one, whose diagonal
    /// is ones, or the `upper` one, whose pivots must be on the diagonal.
    pub fn substitute(&mut self, rows: Range<usize>, cols: Range<usize>, upper: bool) {
        if rows.len() > 1 {
            let middle = rows.start + rows.len().next_power_of_two() / 2;
            let (mut first, mut second) = (rows.start..middle, middle..rows.end);
            if upper {
                (first, second) = (second, first);
            }
            self.substitute(first.clone(), cols.clone(), upper);
            self.subtract(second.clone(), first, cols.clone());
            self.substitute(second, cols, upper);
        } else if upper && !rows.is_empty() {
            let row = &mut self.matrix[rows.start];
            let (pivot, inverse) = (row[rows.start], self.pivots[rows.start].1);
            for x in &mut row[cols] {
                *x = if T::EXACT { *x * inverse } else { *x / pivot };
            }
        }
    }

    /// `matrix[rows][cols] -= matrix[rows][by] * matrix[by][cols]`.
    fn subtract(&mut self, rows: Range<usize>, by: Range<usize>, cols: Range<usize>) {
        let stride = self.matrix.cols;
        let cells = Cell::from_mut(&mut self.matrix.entries[..]).as_slice_of_cells();
        let from = move |i: usize, j: usize| &cells[i * stride + j..];
        if !by.is_empty() {
            product(
                [rows.len(), by.len(), cols.len()],
                |i| from(rows.start + i, by.start),
                |k| from(by.start + k, cols.start),
                Cell::get,
                |i| from(rows.start + i, cols.start),
                |old, x| old - x,
            );
        }
    }
}
