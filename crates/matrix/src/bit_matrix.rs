//! The matrix type over GF(2), and its arithmetic.

use crate::bit_sums::RowSums;
use crate::{power, side};
use std::fmt;
use std::ops::Mul;

/// A matrix over GF(2), for XOR equations: products, rank, inverse and linear systems.
///
/// It has 64 entries to a word, and `&a * &b` is the product.
///
/// Complexity: O(n³ / 64) a product or an elimination.
///
/// # Panics
///
/// In a product, if the shapes do not fit.
///
/// ```
/// use matrix::BitMatrix;
///
/// let mut a = BitMatrix::zeros(3, 3);
/// for (i, digits) in ["110", "011", "101"].iter().enumerate() {
///     a.set_row(i, digits.as_bytes());
/// }
/// assert_eq!(a.rank(), 2);
/// ```
#[doc(alias(
    "xor equations",
    "gaussian elimination mod 2",
    "f2 matrix",
    "bitset gauss"
))]
#[derive(Clone, PartialEq, Eq)]
pub struct BitMatrix {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Row by row; the bits past `cols` are zero.
    words: Vec<u64>,
}

impl BitMatrix {
    /// A matrix of zeros.
    ///
    /// Complexity: O(rows ⌈cols / 64⌉).
    pub fn zeros(rows: usize, cols: usize) -> Self {
        let words = vec![0; rows * cols.div_ceil(64)];
        huge_pages::advise_huge_pages(&words);
        Self { rows, cols, words }
    }

    /// The `n` × `n` identity.
    ///
    /// Complexity: O(n² / 64).
    pub fn identity(n: usize) -> Self {
        let mut matrix = Self::zeros(n, n);
        (0..n).for_each(|i| matrix.set(i, i, true));
        matrix
    }

    /// The matrix of `entry(i, j)`, called row by row.
    ///
    /// Complexity: O(rows cols).
    pub fn from_fn(rows: usize, cols: usize, mut entry: impl FnMut(usize, usize) -> bool) -> Self {
        let mut matrix = Self::zeros(rows, cols);
        for i in 0..rows {
            let row = matrix.row_mut(i);
            (0..cols).for_each(|j| row[j / 64] |= u64::from(entry(i, j)) << (j % 64));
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

    /// An entry.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If the entry is outside the matrix.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> bool {
        assert!(col < self.cols, "column {} of {}", { col }, { self.cols });
        self.row(row)[col / 64] >> (col % 64) & 1 == 1
    }

    /// Changes an entry.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If the entry is outside the matrix.
    #[inline]
    pub fn set(&mut self, row: usize, col: usize, value: bool) {
        let change = u64::from(self.get(row, col) != value);
        self.row_mut(row)[col / 64] ^= change << (col % 64);
    }

    /// Sets a row from text, which must be `cols` characters `0` or `1`.
    ///
    /// Complexity: O(cols).
    ///
    /// # Panics
    ///
    /// If there is no such row, or on any other text.
    pub fn set_row(&mut self, row: usize, digits: &[u8]) {
        let (len, cols) = (digits.len(), self.cols);
        assert!(len == cols, "row {row} has {len} digits, not {cols}");
        let strange = digits.iter().fold(0, |any, digit| any | digit ^ b'0');
        assert!(strange <= 1, "row {row} has a character other than 0 and 1");
        for (word, digits) in self.row_mut(row).iter_mut().zip(digits.chunks(64)) {
            let (eights, rest) = digits.as_chunks();
            let high = rest
                .iter()
                .rfold(0, |bits, digit| bits << 1 | u64::from(digit & 1));
            *word = eights.iter().rfold(high, |bits, &eight| {
                // The product gathers the low bit of each byte in the top byte.
                let ones = u64::from_le_bytes(eight) & 0x0101_0101_0101_0101;
                bits << 8 | ones.wrapping_mul(0x0102_0408_1020_4080) >> 56
            });
        }
    }

    /// A row as text, in the form that [`set_row`](Self::set_row) takes.
    ///
    /// Complexity: O(cols).
    ///
    /// # Panics
    ///
    /// If there is no such row.
    pub fn row_text(&self, row: usize) -> String {
        let mut digits = Vec::with_capacity(self.cols + 64);
        for byte in self.row(row).iter().flat_map(|word| word.to_le_bytes()) {
            // Byte i keeps bit i of its copy, and the sum carries that to its top.
            let bits = (u64::from(byte) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
            let ones = (bits + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101;
            digits.extend((ones | 0x3030_3030_3030_3030).to_le_bytes());
        }
        digits.truncate(self.cols);
        String::from_utf8(digits).expect("digits are ASCII")
    }

    /// A row as words: column `j` is bit `j % 64` of word `j / 64`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[self.span(row)]
    }

    /// The matrix with rows and columns exchanged.
    ///
    /// Complexity: O(rows cols).
    pub fn transpose(&self) -> Self {
        Self::from_fn(self.cols, self.rows, |i, j| self.get(j, i))
    }

    /// A square matrix to a power.
    ///
    /// Complexity: O(n³ log exponent / 64).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    #[inline]
    pub fn pow(&self, exponent: u64) -> Self {
        let n = side(self.rows, self.cols);
        power(self, exponent, |a, b| a * b).unwrap_or_else(|| Self::identity(n))
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let span = self.span(row);
        &mut self.words[span]
    }

    #[inline]
    fn span(&self, row: usize) -> std::ops::Range<usize> {
        assert!(row < self.rows, "row {} of {}", { row }, { self.rows });
        let stride = self.cols.div_ceil(64);
        row * stride..(row + 1) * stride
    }

    /// Two different rows.
    #[inline]
    pub(crate) fn two_rows(&mut self, rows: [usize; 2]) -> [&mut [u64]; 2] {
        let spans = rows.map(|row| self.span(row));
        self.words.get_disjoint_mut(spans).expect("the rows differ")
    }
}

impl Mul for &BitMatrix {
    type Output = BitMatrix;

    #[inline]
    fn mul(self, other: Self) -> BitMatrix {
        let (rows, depth, cols) = (self.rows, self.cols, other.cols);
        assert!(
            depth == other.rows,
            "{rows}x{depth} times {}x{cols}",
            other.rows
        );
        let (mut result, mut sums) = (BitMatrix::zeros(rows, cols), RowSums::for_rows(rows));
        simd::accelerated(
            #[inline(always)]
            || {
                for k in (0..depth).step_by(sums.width()).filter(|_| cols > 0) {
                    let row = |i| if k + i < depth { other.row(k + i) } else { &[] };
                    sums.tabulate(row);
                    for i in 0..rows {
                        sums.add_to(result.row_mut(i), sums.window(self.row(i), k));
                    }
                }
            },
        );
        result
    }
}

impl fmt::Debug for BitMatrix {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list()
            .entries((0..self.rows).map(|i| self.row_text(i)))
            .finish()
    }
}
