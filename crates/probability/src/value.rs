use crate::Arithmetic;
use ac_library::modint::{DynamicModInt, Id, Modulus, StaticModInt};
use modint::Number;
use std::fmt::Display;

/// What answers are computed in: `f64`, or one of ac-library-rs's integers mod a prime.
#[diagnostic::on_unimplemented(
    message = "a chance or an expectation cannot be computed in `{Self}`",
    note = "name `f64` or a modint as the answer's type, as in `dense::<f64, _>(…)`"
)]
pub trait Value: Number + Arithmetic + Scalar<Self> {
    /// `self`, as a term of a sum.
    ///
    /// Complexity: O(1).
    #[inline]
    fn term(self) -> Self::Sum {
        self.times(Self::one())
    }
    /// The inverse of [`Number::to_f64`].
    ///
    /// Complexity: O(1).
    fn from_f64(x: f64) -> Self {
        Self::from_int(x as i64)
    }
}

impl Value for f64 {
    fn from_f64(x: f64) -> f64 {
        x
    }
}

impl<M: Modulus> Value for StaticModInt<M> {}

impl<I: Id> Value for DynamicModInt<I> {}

/// A weight or an amount: a `T`, an integer of up to 64 bits, a `bool`, or a reference to one.
/// An integer counts as zero only if it is, whatever the modulus.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a weight or an amount where the answer is `{T}`",
    note = "use `{T}`, `bool` or an integer of up to 64 bits",
    note = "mod p, a chance of a / b is a weight of `a` beside one of `b - a`"
)]
pub trait Scalar<T>: Copy + Display {
    /// The same value as a `T`.
    ///
    /// Complexity: O(1).
    fn value(self) -> T;
    /// A real number with the same sign; a residue's is never negative.
    ///
    /// Complexity: O(1).
    fn sign(self) -> f64;
}

impl Scalar<f64> for f64 {
    fn value(self) -> f64 {
        self
    }
    fn sign(self) -> f64 {
        self
    }
}

impl<M: Modulus> Scalar<Self> for StaticModInt<M> {
    fn value(self) -> Self {
        self
    }
    fn sign(self) -> f64 {
        self.val().min(1).into()
    }
}

impl<I: Id> Scalar<Self> for DynamicModInt<I> {
    fn value(self) -> Self {
        self
    }
    fn sign(self) -> f64 {
        self.val().min(1).into()
    }
}

impl<T, X: Scalar<T>> Scalar<T> for &X {
    fn value(self) -> T {
        X::value(*self)
    }
    fn sign(self) -> f64 {
        X::sign(*self)
    }
}

impl<T: Value> Scalar<T> for bool {
    #[inline(always)]
    fn value(self) -> T {
        T::from_int(self as i64)
    }
    fn sign(self) -> f64 {
        self.into()
    }
}

macro_rules! impl_scalar {
    ($($integer:ty)*) => {$(
        impl<T: Value> Scalar<T> for $integer {
            #[inline(always)]
            fn value(self) -> T {
                T::from_int(self)
            }
            fn sign(self) -> f64 {
                self as f64
            }
        }
    )*};
}
impl_scalar!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// Whether an outcome of this weight can happen. Panics if it is negative or NaN.
#[inline(always)]
#[track_caller]
pub(crate) fn possible<T>(weight: impl Scalar<T>) -> bool {
    // Rounding can leave `1.0 - p - q` just below zero.
    assert!(weight.sign() > -1e-9, "{} is not a weight", { weight });
    weight.sign() > 0.0
}
