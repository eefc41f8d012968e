use crate::Integer;
use crate::inverse::inverse_mod;
use ac_library::modint::{DynamicModInt, Id, Modulus, StaticModInt};
use std::fmt::{Debug, Display};
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// `f64` or a modular integer: code written on it gives real answers and answers mod p.
///
/// Complexity: O(1) an operation, and O(log modulus) to divide.
#[doc(alias("one solution for f64 and mod p", "generic number", "field"))]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not `f64` or a modint",
    note = "this needs division: use `f64` or a modint such as `ModInt998244353`, and convert integers with `T::from_int(n)`"
)]
pub trait Number:
    'static
    + Copy
    + Default
    + PartialEq
    + Debug
    + Display
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
    + DivAssign
    + Sum
    + Product
{
    /// Whether arithmetic is free of rounding: false for `f64` only.
    const EXACT: bool;

    /// The modulus, or 0 for `f64`.
    ///
    /// Complexity: O(1).
    fn characteristic() -> u32;

    /// The integer `n` as a number.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `n` does not fit `i64`.
    fn from_int(n: impl Integer) -> Self;

    /// The value of an `f64`, or the residue in `0..modulus`.
    ///
    /// Complexity: O(1).
    #[inline]
    fn to_f64(self) -> f64 {
        self.to_u32().into()
    }

    /// The residue in `0..modulus`; an `f64` is converted as by `as`.
    ///
    /// Complexity: O(1).
    fn to_u32(self) -> u32;

    /// `1 / self`, or `None` if `self` is zero or shares a factor with the modulus.
    ///
    /// Complexity: O(log modulus).
    fn checked_inv(self) -> Option<Self> {
        if Self::EXACT {
            inverse_mod(self.to_u32(), Self::characteristic()).map(Self::from_int)
        } else {
            (!self.is_zero()).then(|| Self::one() / self)
        }
    }

    /// Inverts all values at once, if the type has a way to and each has an inverse. `f64` has
    /// none, as a product of floats would overflow.
    ///
    /// Complexity: O(n + log modulus).
    #[doc(hidden)]
    fn invert_together(_values: &mut [Self]) -> bool {
        false
    }

    /// The dot product of slices of one length.
    ///
    /// Complexity: O(n).
    #[doc(hidden)]
    fn dot_product(a: &[Self], b: &[Self]) -> Self {
        (a.iter().zip(b)).fold(Self::zero(), |sum, (&x, &y)| sum + x * y)
    }

    /// The number 0.
    ///
    /// Complexity: O(1).
    #[inline]
    fn zero() -> Self {
        Self::default()
    }

    /// The number 1.
    ///
    /// Complexity: O(1).
    #[inline]
    fn one() -> Self {
        Self::from_int(1)
    }

    /// Whether this is exactly 0.
    ///
    /// Complexity: O(1).
    #[inline]
    fn is_zero(self) -> bool {
        self == Self::zero()
    }

    /// `numerator / denominator`. In a loop, take the inverse from [`Inverses`](crate::Inverses)
    /// instead.
    ///
    /// Complexity: O(log modulus).
    ///
    /// # Panics
    ///
    /// If the denominator has no inverse, or an argument does not fit `i64`.
    fn ratio(numerator: impl Integer, denominator: impl Integer) -> Self {
        let (top, bottom) = (Self::from_int(numerator), Self::from_int(denominator));
        match bottom.checked_inv() {
            Some(inverse) if Self::EXACT => top * inverse,
            Some(_) => top / bottom,
            None => panic!("cannot divide {numerator} by {denominator}"),
        }
    }
}

impl Number for f64 {
    const EXACT: bool = false;

    #[inline]
    fn characteristic() -> u32 {
        0
    }

    #[inline]
    fn from_int(n: impl Integer) -> Self {
        n.to_i64() as f64
    }

    #[inline]
    fn to_f64(self) -> f64 {
        self
    }

    #[inline]
    fn to_u32(self) -> u32 {
        self as u32
    }
}

impl<M: Modulus> Number for StaticModInt<M> {
    const EXACT: bool = true;

    #[inline]
    fn characteristic() -> u32 {
        M::VALUE
    }

    #[inline]
    fn from_int(n: impl Integer) -> Self {
        Self::raw(residue(n, M::VALUE))
    }

    #[inline]
    fn to_u32(self) -> u32 {
        self.val()
    }

    fn invert_together(values: &mut [Self]) -> bool {
        crate::invert_in_place(values)
    }

    #[inline]
    fn dot_product(a: &[Self], b: &[Self]) -> Self {
        crate::dot(a, b)
    }
}

impl<I: Id> Number for DynamicModInt<I> {
    const EXACT: bool = true;

    #[inline]
    fn characteristic() -> u32 {
        Self::modulus()
    }

    #[inline]
    fn from_int(n: impl Integer) -> Self {
        Self::raw(residue(n, Self::modulus()))
    }

    #[inline]
    fn to_u32(self) -> u32 {
        self.val()
    }

    fn invert_together(values: &mut [Self]) -> bool {
        crate::invert_in_place(values)
    }

    #[inline]
    fn dot_product(a: &[Self], b: &[Self]) -> Self {
        crate::dot(a, b)
    }
}

/// Most integers are already reduced, and the test costs less than the division.
#[inline]
fn residue(n: impl Integer, modulus: u32) -> u32 {
    let n = n.to_i64();
    if (n as u64) < modulus.into() {
        n as u32
    } else {
        n.rem_euclid(modulus.into()) as u32
    }
}
