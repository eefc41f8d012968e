//! Integers of any size.
//!
//! ```
//! use bigint::BigInt;
//!
//! let factorial = (1..=25).fold(BigInt::from(1), |product, i| product * i);
//! assert_eq!(factorial.to_string(), "15511210043330985984000000");
//! assert_eq!(&factorial % 1_000_000_007, BigInt::from(440_732_388));
//! ```
//!
//! A number is kept in the base that it is written in, 18 decimal digits to a word, so reading and
//! printing take linear time. Long products go through the crate `convolution`, and long quotients
//! use Newton's method. Under the cfg `lean_kernels` products use Karatsuba's method, in O(n^1.59).

mod division;
mod limbs;
mod operators;
mod signed;
mod text;

pub use operators::Operand;
pub use signed::Big;
pub use text::ParseBigError;

/// A big integer, read and printed in decimal: `+ - * / %`, powers and comparisons at any size.
///
/// Either side of an operator may be a reference, and the right one a primitive integer. `/` and
/// `%` round towards zero, as Rust's do. `input!` and `Io` read it. [`Big`] has the methods.
///
/// Complexity: O(n) to read, print, add or subtract, or with a right side below 10^18.
/// O(n log n) for any other product or quotient.
///
/// # Panics
///
/// On a division by zero, or if both factors of a product have more than 4 × 10^9 digits.
///
/// ```
/// let x: bigint::BigInt = "-100000000000000000000".parse().unwrap();
/// assert_eq!((&x * &x / 7 + 1).to_string(), "1428571428571428571428571428571428571429");
/// ```
#[doc(alias(
    "bignum",
    "BigInteger",
    "big integer",
    "arbitrary precision",
    "long arithmetic",
    "cpp_int"
))]
pub type BigInt = Big<10>;

/// A [`BigInt`] that is read and printed in hexadecimal, with capital letters and no prefix.
///
/// Complexity: that of [`BigInt`].
///
/// ```
/// assert_eq!(("ff".parse::<bigint::HexInt>().unwrap() * 16).to_string(), "FF0");
/// ```
#[doc(alias("hex big integer", "hexadecimal bignum"))]
pub type HexInt = Big<16>;
