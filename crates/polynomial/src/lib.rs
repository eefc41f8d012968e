//! Polynomials and formal power series over ac-library-rs's modints.
//!
//! A polynomial is a slice of coefficients, the constant first; missing terms are zero. A series
//! function takes the number of terms that you want and returns exactly that many. To multiply two
//! polynomials, use `convolution::convolution`.
//!
//! A sparse series is a list of `(exponent, coefficient)`. A set power series has a value for each
//! bit mask.
//!
//! Any modulus from 1 to 2^31 works where the inverses that a function names exist. One that lacks
//! roots of unity, such as 1,000,000,007, takes about three times as long as 998,244,353, and
//! allows 2^24 terms where that allows 2^26; [`pow`], composition and series in several variables
//! allow half as many. Newton's method works at powers of two, so a series just
//! longer than one can take up to twice as long.
//!
//! ```
//! use ac_library::ModInt998244353 as Mint;
//!
//! let fibonacci = polynomial::inv(&[1, -1, -1].map(Mint::new), 6);
//! assert_eq!(fibonacci, [1, 1, 2, 3, 5, 8].map(Mint::new));
//! ```

mod calculus;
mod composition;
mod counting;
mod division;
mod euclid;
mod exponential;
mod factorials;
mod factors;
mod geometric;
mod halving;
mod horner;
#[cfg(not(lean_kernels))]
mod lanes;
mod multivariate;
mod newton;
mod points;
mod product;
mod ranks;
mod recurrence;
mod samples;
mod sets;
mod shift;
mod sparse;
mod sparse_determinant;
mod square_root;
mod terms;

pub use calculus::{derivative, integral};
pub use composition::{compose, compositional_inverse, power_projection};
pub use counting::{
    bell_numbers, bernoulli_numbers, partition_numbers, stirling_first_column, stirling_first_row,
    stirling_second_column, stirling_second_row, subset_sum_counts,
};
pub use division::{div, div_rem, inv};
pub use euclid::{inv_mod_poly, poly_gcd, pow_mod_poly};
pub use exponential::{exp, log, pow};
pub use factorials::LargeFactorials;
pub use factors::{irreducible_factors, roots};
pub use geometric::{evaluate_geometric, interpolate_geometric};
pub use horner::evaluate;
pub use multivariate::{
    multivariate_convolution, multivariate_cyclic_convolution, multivariate_inv,
};
pub use newton::to_newton_basis;
pub use points::{interpolate, multipoint_evaluate};
pub use product::product;
pub use recurrence::{berlekamp_massey, consecutive_terms, kth_coefficient, kth_term};
pub use samples::{exponential_sum, exponential_sum_limit, extrapolate, shift_samples};
pub use sets::{set_compose, set_exp, set_log, set_power_projection, subset_convolution};
pub use shift::taylor_shift;
pub use simd::Residue;
pub use sparse::{sparse_div, sparse_exp, sparse_log, sparse_pow, sparse_sqrt};
pub use sparse_determinant::sparse_determinant;
pub use square_root::sqrt;
