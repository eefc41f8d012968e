//! What ac-library-rs's modular integers lack.
//!
//! The number types are ac-library-rs's own, so one type works in both libraries.
//! As there, a modulus is at most 2^31.
//!
//! ```
//! use modint::{ModInt998244353 as Mint, Number, fraction};
//!
//! fn two_heads<T: Number>() -> T {
//!     T::ratio(1, 2) * T::ratio(1, 2)
//! }
//! assert_eq!(two_heads::<f64>(), 0.25);
//! assert_eq!(fraction(two_heads::<Mint>()).to_string(), "1/4");
//! ```

mod batch;
mod dot;
mod fraction;
mod inverse;
mod number;
mod sqrt;

pub use ac_library::modint::ModIntBase;
pub use batch::{batch_inverse, invert_in_place};
pub use dot::dot;
pub use fraction::fraction;
pub use integers::{Fraction, Integer};
pub use inverse::Inverses;
pub use number::Number;
pub use sqrt::sqrt;

// What ac-library-rs has in this field, under the names that contestants look for.

/// Arithmetic modulo 998244353.
///
/// Complexity: O(1), and O(log modulus) to divide.
#[doc(alias("mint", "modint", "modular arithmetic", "static_modint", "998244353"))]
pub use ac_library::modint::ModInt998244353;

/// Arithmetic modulo 10^9 + 7.
///
/// Complexity: O(1), and O(log modulus) to divide.
#[doc(alias("mint", "1e9+7", "1000000007"))]
pub use ac_library::modint::ModInt1000000007;

/// Arithmetic with a modulus read at run time, which `set_modulus` takes.
///
/// Complexity: O(1), and O(log modulus) to divide.
#[doc(alias(
    "dynamic modint",
    "dynamic_modint",
    "runtime modulus",
    "arbitrary modulus"
))]
pub use ac_library::modint::ModInt;
