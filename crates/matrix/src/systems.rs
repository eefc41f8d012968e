//! What elimination gives: determinant, rank, inverse and solutions.

use crate::elimination::Echelon;
use crate::{Matrix, side};
use modint::Number;

/// All solutions of a linear system: `particular` plus any combination of `basis`.
#[derive(Clone, Debug, PartialEq)]
pub struct Solutions<T> {
    /// The solution whose free unknowns are zero.
    pub particular: Vec<T>,
    /// A basis of the solutions of `A x = 0`: one vector for each free unknown.
    pub basis: Vec<Vec<T>>,
}

impl<T: Number> Matrix<T> {
    /// The determinant of a square matrix; 1 if it is empty.
    ///
    /// Over `f64` it is 0 if a pivot is no more than what rounding can have left.
    ///
    /// Complexity: O(n³).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    ///
    /// ```
    /// let a = matrix::Matrix::<f64>::from_rows([[2, 0], [1, 4]]);
    /// assert_eq!(a.determinant(), 8.0);
    /// ```
    #[doc(alias("det"))]
    pub fn determinant(&self) -> T {
        let n = side(self.rows, self.cols);
        let echelon = Echelon::new(self, &[], 0.0, self.default_tolerance());
        if echelon.pivots.len() < n {
            return T::zero();
        }
        let product: T = (0..n).map(|i| echelon.matrix[i][i]).product();
        if echelon.flipped { -product } else { product }
    }

    /// The rank, with the default tolerance: see [`rank_with_tolerance`](Self::rank_with_tolerance).
    ///
    /// Complexity: O(rows cols min(rows, cols)).
    ///
    /// ```
    /// assert_eq!(matrix::Matrix::<f64>::from_rows([[1, 2], [2, 4]]).rank(), 1);
    /// ```
    #[doc(alias("matrix rank"))]
    pub fn rank(&self) -> usize {
        self.rank_with_tolerance(self.default_tolerance())
    }

    /// The rank. Over `f64`, each row is scaled to a largest entry of 1, and a pivot counts as zero
    /// if it is at most `tolerance` times the largest entry of its column, or `tolerance / 16` times the
    /// largest term that has cancelled in it. The other functions use
    /// max(rows, cols) × 3e-14. Modints ignore the tolerance.
    ///
    /// Complexity: O(rows cols min(rows, cols)).
    pub fn rank_with_tolerance(&self, tolerance: f64) -> usize {
        Echelon::new(self, &[], tolerance, tolerance).pivots.len()
    }

    /// The inverse of a square matrix, or `None` if it is singular.
    ///
    /// Complexity: O(n³).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    ///
    /// ```
    /// let a = matrix::Matrix::<f64>::from_rows([[2, 0], [1, 4]]);
    /// assert_eq!(a.inverse().unwrap()[1], [-0.125, 0.25]);
    /// ```
    #[doc(alias("matrix inverse", "gauss-jordan"))]
    pub fn inverse(&self) -> Option<Self> {
        let n = side(self.rows, self.cols);
        self.solve_for(&Self::identity(n), self.default_tolerance())
    }

    /// The adjugate of a square matrix, singular or not: the transposed matrix of cofactors.
    ///
    /// Complexity: O(n³).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    ///
    /// ```
    /// let a = matrix::Matrix::<f64>::from_rows([[1, 2], [2, 4]]);
    /// assert_eq!(a.adjugate()[0], [4.0, -2.0]);
    /// ```
    #[doc(alias("adjoint matrix", "cofactor matrix", "all minors"))]
    pub fn adjugate(&self) -> Self {
        let n = side(self.rows, self.cols);
        let determinant = self.determinant();
        if !determinant.is_zero()
            && let Some(inverse) = self.inverse()
        {
            return Self::from_fn(n, n, |i, j| inverse[i][j] * determinant);
        }
        // Its columns are in the kernel and its rows in the transpose's, so one entry fixes it.
        let kernel = |a: &Self| {
            let vector = a.solve_all(&vec![T::zero(); n])?.basis.pop()?;
            Some((vector.iter().position(|&x| x == T::one())?, vector))
        };
        let Some(((col, right), (row, left))) = kernel(self).zip(kernel(&self.transpose())) else {
            return Self::zeros(n, n);
        };
        let mut replaced = self.clone();
        replaced[row].fill(T::zero());
        replaced[row][col] = T::one();
        let cofactor = replaced.determinant();
        Self::from_fn(n, n, |i, j| cofactor * right[i] * left[j])
    }

    /// The one `x` with `self * x = b`, or `None` if there is none or there are many
    /// (see [`solve_all`](Self::solve_all)).
    ///
    /// Complexity: O(rows cols min(rows, cols)).
    ///
    /// # Panics
    ///
    /// Unless `b` has an entry for each row.
    ///
    /// ```
    /// let a = matrix::Matrix::<f64>::from_rows([[2, 0], [1, 4]]);
    /// assert_eq!(a.solve(&[2.0, 3.0]), Some(vec![1.0, 0.5]));
    /// ```
    #[doc(alias("gaussian elimination", "linear system", "linear equations", "gauss"))]
    pub fn solve(&self, b: &[T]) -> Option<Vec<T>> {
        self.solve_with_tolerance(b, self.default_tolerance())
    }

    /// [`solve`](Self::solve) with a [tolerance](Self::rank_with_tolerance) of your own.
    /// Pass 0 for a square system that is known to be regular.
    ///
    /// Complexity: O(rows cols min(rows, cols)).
    ///
    /// # Panics
    ///
    /// Unless `b` has an entry for each row.
    pub fn solve_with_tolerance(&self, b: &[T], tolerance: f64) -> Option<Vec<T>> {
        Some(self.solve_for(&Self::column(b), tolerance)?.entries)
    }

    /// Every `x` with `self * x = b`, or `None` if there is none.
    ///
    /// Complexity: O(rows cols min(rows, cols) + cols²).
    ///
    /// # Panics
    ///
    /// Unless `b` has an entry for each row.
    ///
    /// ```
    /// let all = matrix::Matrix::<f64>::from_rows([[1, 2]]).solve_all(&[3.0]).unwrap();
    /// assert_eq!((all.particular, all.basis), (vec![3.0, 0.0], vec![vec![-2.0, 1.0]]));
    /// ```
    #[doc(alias("null space", "kernel", "solution space"))]
    pub fn solve_all(&self, b: &[T]) -> Option<Solutions<T>> {
        let mut echelon = self.consistent_echelon(&Self::column(b), self.default_tolerance())?;
        let (cols, rank) = (self.cols, echelon.pivots.len());
        // With the pivots' columns first, the free ones are further right-hand sides.
        let mut order: Vec<usize> = echelon.pivots.iter().map(|pivot| pivot.0).collect();
        let free: Vec<usize> = (0..=cols)
            .filter(|j| order.binary_search(j).is_err())
            .collect();
        order.extend(free);
        echelon.matrix = Self::from_fn(rank, cols + 1, |i, j| {
            if order[j] < order[i] {
                T::zero()
            } else {
                echelon.matrix[i][order[j]]
            }
        });
        echelon.substitute(0..rank, rank..cols + 1, true);
        let vector = |j: usize| {
            let mut x = vec![T::zero(); cols];
            (0..rank).for_each(|i| x[order[i]] = echelon.matrix[i][j]);
            if j < cols {
                x.iter_mut().for_each(|x| *x = T::zero() - *x);
                x[order[j]] = T::one();
            }
            x
        };
        Some(Solutions {
            particular: vector(cols),
            basis: (rank..cols).map(vector).collect(),
        })
    }

    fn column(entries: &[T]) -> Self {
        Self::from_fn(entries.len(), 1, |i, _| entries[i])
    }

    fn default_tolerance(&self) -> f64 {
        self.rows.max(self.cols) as f64 * 3e-14
    }

    /// The echelon form of `[self | b]`, unless one of its rows says that 0 is not 0.
    fn consistent_echelon(&self, b: &Self, tolerance: f64) -> Option<Echelon<T>> {
        let (rows, cols, width) = (self.rows, self.cols, self.cols + b.cols);
        assert!(
            b.rows == rows,
            "{rows} equations have {} right-hand sides",
            b.rows
        );
        let echelon = Echelon::new(self, &b.entries, tolerance, tolerance);
        let holds = |i| (cols..width).all(|j| echelon.is_zero(i, j));
        (echelon.pivots.len()..rows).all(holds).then_some(echelon)
    }

    /// The one `X` with `self * X = b`.
    pub(crate) fn solve_for(&self, b: &Self, tolerance: f64) -> Option<Self> {
        let (n, mut echelon) = (self.cols, self.consistent_echelon(b, tolerance)?);
        (echelon.pivots.len() == n).then(|| {
            echelon.substitute(0..n, n..n + b.cols, true);
            let mut x = Self::zeros(n, b.cols);
            (0..n).for_each(|i| x[i].copy_from_slice(&echelon.matrix[i][n..]));
            x
        })
    }
}
