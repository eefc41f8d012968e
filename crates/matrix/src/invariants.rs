//! The determinant's relatives for modints.

use crate::product::dot;
use crate::{Matrix, side};
use modint::Number;
use simd::{Residue, as_words, as_words_mut};

impl<M: Number + Residue> Matrix<M> {
    /// The characteristic polynomial det(x I − A) modulo a prime, from the constant term up.
    ///
    /// Complexity: O(n³).
    ///
    /// # Panics
    ///
    /// If the matrix is not square, or a pivot has no inverse.
    ///
    /// ```
    /// use ac_library::ModInt998244353 as Mint;
    ///
    /// let a = matrix::Matrix::<Mint>::from_rows([[1, 2], [3, 4]]);
    /// assert_eq!(a.characteristic_polynomial(), [-2, -5, 1].map(Mint::new));
    /// ```
    #[doc(alias("charpoly", "hessenberg", "cayley-hamilton"))]
    pub fn characteristic_polynomial(&self) -> Vec<M> {
        let (n, mut a) = (side(self.rows, self.cols), self.clone());
        // A L = L H gives a column at a time of the unit lower triangle L, and of the similar matrix
        // H, which is zero below its subdiagonal. `chains[i]` is the subdiagonal's product from i on.
        let (mut lower, mut chains) = (vec![Vec::new(); n], Vec::new());
        let mut column = vec![M::zero(); n];
        // Those of H's leading blocks: the last, and for each degree the coefficients in them all.
        let (mut polynomial, mut by_degree) = (vec![M::one()], Vec::new());
        for k in 0..n {
            column[k] = M::one();
            (k + 1..n).for_each(|i| lower[i].push(column[i]));
            let mut h = Vec::with_capacity(n);
            for (row, lower) in a.iter_rows().zip(&lower) {
                h.push(dot(&row[k..], &column[k..]) - dot(lower, &h));
            }
            chains.push(M::one());
            by_degree.push(Vec::new());
            let weights = Vec::from_iter(chains.iter().zip(&h).map(|(&chain, &x)| chain * x));
            polynomial.insert(0, M::zero());
            for (degree, earlier) in by_degree.iter_mut().enumerate() {
                earlier.push(polynomial[degree + 1]);
                polynomial[degree] -= dot(earlier, &weights[degree..]);
            }
            let mut pivot = M::zero();
            if let Some(row) = (k + 1..n).find(|&i| !h[i].is_zero()) {
                a.swap_rows(k + 1, row);
                a.entries.chunks_mut(n).for_each(|x| x.swap(k + 1, row));
                lower.swap(k + 1, row);
                h.swap(k + 1, row);
                pivot = h[k + 1];
                let inverse = pivot.inv();
                h.iter_mut().for_each(|x| *x *= inverse);
            }
            chains.iter_mut().for_each(|chain| *chain *= pivot);
            column = h;
        }
        polynomial
    }

    /// The determinant for any modulus, prime or not, by Euclid's algorithm on rows.
    ///
    /// Complexity: O(n³ + n² log modulus).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    ///
    /// ```
    /// use ac_library::ModInt;
    ///
    /// ModInt::set_modulus(12);
    /// let a = matrix::Matrix::<ModInt>::from_rows([[4, 3], [6, 2]]);
    /// assert_eq!(a.determinant_any_modulus().val(), 2);
    /// ```
    #[doc(alias("determinant arbitrary mod", "det mod composite"))]
    pub fn determinant_any_modulus(&self) -> M {
        let (n, mut a, mut result) = (side(self.rows, self.cols), self.clone(), M::one());
        for k in 0..n {
            for i in k + 1..n {
                let (mut pivot, mut other) = (k, i);
                while a[other][k].val() != 0 {
                    if let Some(times) = a[other][k].val().checked_div(a[pivot][k].val()) {
                        a.add_row(other, pivot, -M::raw(times), k);
                    }
                    if a[other][k].val() != 0 {
                        (pivot, other) = (other, pivot);
                    }
                }
                if pivot != k {
                    a.swap_rows(k, i);
                    result = -result;
                }
            }
            result *= a[k][k];
        }
        result
    }

    /// The Pfaffian of a skew-symmetric matrix modulo a prime: a square root of its determinant.
    ///
    /// It is the signed sum over perfect matchings, and 0 for an odd size.
    ///
    /// Complexity: O(n³).
    ///
    /// # Panics
    ///
    /// Unless the matrix is skew-symmetric with a zero diagonal, or if a pivot has no inverse.
    ///
    /// ```
    /// use ac_library::ModInt998244353 as Mint;
    ///
    /// assert_eq!(matrix::Matrix::<Mint>::from_rows([[0, 7], [-7, 0]]).pfaffian().val(), 7);
    /// ```
    #[doc(alias("skew-symmetric", "fkt algorithm"))]
    pub fn pfaffian(&self) -> M {
        let (n, a) = (side(self.rows, self.cols), self);
        for (i, j) in (0..n).flat_map(|i| (0..=i).map(move |j| (i, j))) {
            let mirrored = if i == j { M::zero() } else { -a[j][i] };
            assert!(
                a[i][j] == mirrored,
                "the matrix is not skew-symmetric at ({i}, {j})"
            );
        }
        // The indices left, each with its entries in the rows eliminated, a pair of rows at a time.
        let mut left = Vec::from_iter((0..n).map(|i| (i, Vec::new())));
        let take_row = |left: &mut Vec<(usize, Vec<M>)>, at| {
            let (i, entries) = left.remove(at);
            let turned = Vec::from_iter(entries.chunks(2).flat_map(|pair| [pair[1], -pair[0]]));
            Vec::from_iter(left.iter().map(|(j, other)| a[i][*j] + dot(&turned, other)))
        };
        let mut result = M::one();
        while !left.is_empty() {
            let mut first = take_row(&mut left, 0);
            let Some(partner) = first.iter().position(|x| !x.is_zero()) else {
                return M::zero();
            };
            let (pivot, second) = (first.remove(partner), take_row(&mut left, partner));
            result *= if partner % 2 == 0 { pivot } else { -pivot };
            let inverse = pivot.inv();
            for ((_, entries), (x, y)) in left.iter_mut().zip(first.into_iter().zip(second)) {
                entries.extend([x * inverse, y]);
            }
        }
        result
    }

    /// Adds a multiple of row `source` to the other row `target`, from column `start` on.
    fn add_row(&mut self, target: usize, source: usize, factor: M, start: usize) {
        let spans = [target, source].map(|row| row * self.cols + start..(row + 1) * self.cols);
        let [target, source] = self
            .entries
            .get_disjoint_mut(spans)
            .expect("the rows differ");
        if factor.val() != 0 {
            simd::combine(
                as_words_mut(target),
                1,
                as_words(source),
                factor.val(),
                M::modulus(),
            );
        }
    }

    fn swap_rows(&mut self, i: usize, j: usize) {
        (0..self.cols).for_each(|k| self.entries.swap(i * self.cols + k, j * self.cols + k));
    }
}
