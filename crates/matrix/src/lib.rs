//! Matrices over `f64` and modints ([`Matrix`]) and over GF(2) ([`BitMatrix`]).
//!
//! A `Matrix` of integers multiplies over a semiring: [`PlusTimes`], [`MinPlus`] or your own.
//!
//! ```
//! use ac_library::ModInt998244353 as Mint;
//! use matrix::Matrix;
//!
//! let step = Matrix::<Mint>::from_rows([[1, 1], [1, 0]]);
//! assert_eq!(step.pow(10)[0][1].val(), 55);
//!
//! let a = Matrix::<f64>::from_rows([[2, 0], [1, 4]]);
//! assert_eq!(a.solve(&[2.0, 3.0]), Some(vec![1.0, 0.5]));
//! ```

mod bit_elimination;
mod bit_matrix;
mod bit_sums;
mod dense;
mod elimination;
#[cfg(not(lean_kernels))]
mod frobenius;
mod hafnian;
mod invariants;
mod product;
mod semiring;
#[cfg(not(lean_kernels))]
mod strassen;
mod systems;
#[cfg(not(lean_kernels))]
mod tiles;

pub use bit_matrix::BitMatrix;
pub use dense::Matrix;
pub use semiring::{MaxPlus, MinMax, MinPlus, Operations, PlusTimes};
pub use systems::Solutions;

/// `base` to a power, or `None` for the power 0.
fn power<M: Clone>(base: &M, exponent: u64, multiply: impl Fn(&M, &M) -> M) -> Option<M> {
    let mut result = base.clone();
    for bit in (0..exponent.checked_ilog2()?).rev() {
        result = multiply(&result, &result);
        if exponent >> bit & 1 == 1 {
            result = multiply(&result, base);
        }
    }
    Some(result)
}

/// The side of a matrix that must be square.
fn side(rows: usize, cols: usize) -> usize {
    assert!(rows == cols, "a {rows}x{cols} matrix is not square");
    rows
}
