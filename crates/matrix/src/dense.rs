//! The matrix type and its arithmetic.

use crate::product::{dot, product};
use crate::{power, side};
use modint::Number;
use std::cell::Cell;
use std::fmt;
use std::ops::{Add, Index, IndexMut, Mul, Sub};

/// A matrix of `f64`s or modints: products, powers, determinant, rank, inverse and linear systems.
///
/// `a[i]` is row `i` as a slice, so an entry is `a[i][j]`.
///
/// Products and powers work for any modulus. Elimination needs a prime one. Integers and other
/// entries have [`mul_over`](Self::mul_over) and [`pow_over`](Self::pow_over).
///
/// Complexity: O(n³) a product; O(n^2.81) for large ones of modints, except under the cfg `lean_kernels`.
///
/// # Panics
///
/// In `&a * &b`, `&a + &b` and `&a - &b`, if the shapes do not fit; in elimination, if a pivot has
/// no inverse.
///
/// ```
/// let a = matrix::Matrix::<f64>::from_rows([[2, 0], [1, 4]]);
/// assert_eq!((&a * &a)[1], [6.0, 16.0]);
/// ```
#[doc(alias("matrix product", "matrix multiplication", "matmul", "linear algebra"))]
#[derive(Clone, PartialEq)]
pub struct Matrix<T> {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Row by row.
    pub(crate) entries: Vec<T>,
}

impl<T: Copy> Matrix<T> {
    /// The matrix of `entry(i, j)`, called row by row, so that it may read the input.
    ///
    /// Complexity: O(rows cols).
    pub fn from_fn(rows: usize, cols: usize, mut entry: impl FnMut(usize, usize) -> T) -> Self {
        let mut entries = huge_pages::with_huge_capacity(rows * cols);
        for i in 0..rows {
            entries.extend((0..cols).map(|j| entry(i, j)));
        }
        Self {
            rows,
            cols,
            entries,
        }
    }

    /// The matrix with these rows. Integers are converted.
    ///
    /// Complexity: O(rows cols).
    ///
    /// # Panics
    ///
    /// If the rows differ in length.
    pub fn from_rows(rows: impl IntoIterator<Item: IntoIterator<Item: Into<T>>>) -> Self {
        let mut matrix = Self {
            rows: 0,
            cols: 0,
            entries: Vec::new(),
        };
        for (i, row) in rows.into_iter().enumerate() {
            matrix.entries.extend(row.into_iter().map(Into::into));
            let (len, cols) = (matrix.entries.len() - i * matrix.cols, matrix.cols);
            assert!(
                i == 0 || len == cols,
                "row {i} has {len} entries, not {cols}"
            );
            (matrix.rows, matrix.cols) = (i + 1, len);
        }
        matrix
    }

    /// The number of rows.
    ///
    /// Complexity: O(1).
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    ///
    /// Complexity: O(1).
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The rows, in order.
    ///
    /// Complexity: O(1) a row.
    pub fn iter_rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.rows).map(|i| &self[i])
    }

    /// The matrix with rows and columns exchanged.
    ///
    /// Complexity: O(rows cols).
    pub fn transpose(&self) -> Self {
        Self::from_fn(self.cols, self.rows, |i, j| self[j][i])
    }
}

impl<T: Number> Matrix<T> {
    /// A matrix of zeros.
    ///
    /// Complexity: O(rows cols).
    pub fn zeros(rows: usize, cols: usize) -> Self {
        let mut entries = huge_pages::with_huge_capacity(rows * cols);
        entries.resize(rows * cols, T::zero());
        Self {
            rows,
            cols,
            entries,
        }
    }

    /// The `n` × `n` identity.
    ///
    /// Complexity: O(n²).
    pub fn identity(n: usize) -> Self {
        Self::from_fn(n, n, |i, j| T::from_int(u8::from(i == j)))
    }

    /// The product with a column vector.
    ///
    /// Complexity: O(rows cols).
    ///
    /// # Panics
    ///
    /// Unless the vector has `cols` entries.
    pub fn mul_vec(&self, vector: &[T]) -> Vec<T> {
        let (rows, cols, len) = (self.rows, self.cols, vector.len());
        assert!(len == cols, "{rows}x{cols} times a vector of {len}");
        self.iter_rows().map(|row| dot(row, vector)).collect()
    }

    /// A square matrix to a power.
    ///
    /// Complexity: O(n³ log exponent). Mod a large prime, O(n³ + n² log exponent) expected,
    /// except under the cfg `lean_kernels`.
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    ///
    /// ```
    /// use ac_library::ModInt998244353 as Mint;
    ///
    /// let fibonacci = matrix::Matrix::<Mint>::from_rows([[1, 1], [1, 0]]);
    /// assert_eq!(fibonacci.pow(10)[0][1].val(), 55);
    /// ```
    #[doc(alias("matrix exponentiation", "matrix power", "matpow", "frobenius"))]
    pub fn pow(&self, exponent: u64) -> Self {
        let n = side(self.rows, self.cols);
        // The change of basis costs about a dozen products, and more on a small matrix.
        #[cfg(not(lean_kernels))]
        let products = (u64::BITS - exponent.leading_zeros() + exponent.count_ones()) as usize;
        #[cfg(not(lean_kernels))]
        if T::EXACT
            && n * products.saturating_sub(14) > 2500
            && let Some(power) = crate::frobenius::power(self, exponent)
        {
            return power;
        }
        power(self, exponent, |a, b| a * b).unwrap_or_else(|| Self::identity(n))
    }
}

fn entrywise<T: Number>(a: &Matrix<T>, b: &Matrix<T>, combine: impl Fn(T, T) -> T) -> Matrix<T> {
    assert_eq!((a.rows, a.cols), (b.rows, b.cols), "the shapes differ");
    Matrix::from_fn(a.rows, a.cols, |i, j| combine(a[i][j], b[i][j]))
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];

    #[inline]
    fn index(&self, row: usize) -> &[T] {
        assert!(row < self.rows, "row {} of {}", { row }, { self.rows });
        &self.entries[row * self.cols..][..self.cols]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        assert!(row < self.rows, "row {} of {}", { row }, { self.rows });
        &mut self.entries[row * self.cols..][..self.cols]
    }
}

impl<T: Number> Mul for &Matrix<T> {
    type Output = Matrix<T>;

    fn mul(self, other: Self) -> Matrix<T> {
        let (rows, depth, cols) = (self.rows, self.cols, other.cols);
        assert!(
            depth == other.rows,
            "{rows}x{depth} times {}x{cols}",
            other.rows
        );
        let mut result = Matrix::zeros(rows, cols);
        let (a, b, c) = (
            &self.entries[..],
            &other.entries[..],
            Cell::from_mut(&mut result.entries[..]).as_slice_of_cells(),
        );
        product(
            [rows, depth, cols],
            move |i| &a[i * depth..],
            move |k| &b[k * cols..],
            |&x| x,
            move |i| &c[i * cols..],
            |_, x| x,
        );
        result
    }
}

impl<T: Number> Add for &Matrix<T> {
    type Output = Matrix<T>;

    fn add(self, other: Self) -> Matrix<T> {
        entrywise(self, other, T::add)
    }
}

impl<T: Number> Sub for &Matrix<T> {
    type Output = Matrix<T>;

    fn sub(self, other: Self) -> Matrix<T> {
        entrywise(self, other, T::sub)
    }
}

impl<T: Copy + fmt::Debug> fmt::Debug for Matrix<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter_rows()).finish()
    }
}
