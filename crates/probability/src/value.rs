use ac_library::modint::{DynamicModInt, Id, Modulus, StaticModInt};
use modint::{ModIntBase, Number};
use std::fmt::Display;
use std::ops::{Add, AddAssign};

/// What answers are computed in: `f64`, or one of ac-library-rs's integers mod a prime.
pub trait Value: Number {
    /// A sum of products. Mod p it is reduced once, at the end.
    type Sum: Copy + Default + Add<Output = Self::Sum> + AddAssign;
    /// `self * other`, as a term of a sum.
    ///
    /// Complexity: O(1).
    fn times(self, other: Self) -> Self::Sum;
    /// `sum * self`.
    ///
    /// Complexity: O(1).
    fn scale(self, sum: Self::Sum) -> Self;
    /// The value of a sum.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    fn reduce(sum: Self::Sum) -> Self {
        Self::one().scale(sum)
    }
    /// `self`, as a term of a sum.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    fn term(self) -> Self::Sum {
        self.times(Self::one())
    }
}

impl Value for f64 {
    type Sum = f64;
    #[inline(always)]
    fn times(self, other: f64) -> f64 {
        self * other
    }
    #[inline(always)]
    fn scale(self, sum: f64) -> f64 {
        self * sum
    }
}

impl<M: Modulus> Value for StaticModInt<M> {
    type Sum = u128;
    #[inline(always)]
    fn times(self, other: Self) -> u128 {
        (u64::from(self.val()) * u64::from(other.val())).into()
    }
    #[inline(always)]
    fn scale(self, sum: u128) -> Self {
        scale(self, sum)
    }
}

impl<I: Id> Value for DynamicModInt<I> {
    type Sum = u128;
    #[inline(always)]
    fn times(self, other: Self) -> u128 {
        (u64::from(self.val()) * u64::from(other.val())).into()
    }
    #[inline(always)]
    fn scale(self, sum: u128) -> Self {
        scale(self, sum)
    }
}

/// One reduction between the sum and the result, since the next state waits for it.
#[inline(always)]
fn scale<M: ModIntBase>(factor: M, sum: u128) -> M {
    let (p, factor) = (u64::from(M::modulus()), u64::from(factor.val()));
    let product = match u64::try_from(sum) {
        Ok(sum) if sum >> 32 == 0 => sum * factor,
        Ok(sum) => (sum >> 32) * ((factor << 32) % p) + (sum & 0xffff_ffff) * factor,
        Err(_) => (sum % u128::from(p)) as u64 * factor,
    };
    M::raw((product % p) as u32)
}

/// A weight or an amount: a `T`, or an integer of any type. An integer counts as zero only if it
/// is, whatever the modulus.
pub trait Scalar<T>: Copy + Display {
    /// The same value as a `T`.
    ///
    /// Complexity: O(1).
    fn value(self) -> T;
    /// A real number with the same sign; a residue's is never negative.
    ///
    /// Complexity: O(1).
    fn sign(self) -> f64;
    /// Whether it is above zero.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    fn positive(self) -> bool {
        self.sign() > 0.0
    }
}

impl<T: Value> Scalar<T> for T {
    #[inline(always)]
    fn value(self) -> T {
        self
    }
    #[inline(always)]
    fn sign(self) -> f64 {
        self.to_f64()
    }
}

macro_rules! impl_scalar {
    ($($integer:ty)*) => {$(
        impl<T: Value> Scalar<T> for $integer {
            #[inline(always)]
            fn value(self) -> T {
                T::from_int(self)
            }
            #[inline(always)]
            fn sign(self) -> f64 {
                self as f64
            }
            #[inline(always)]
            fn positive(self) -> bool {
                self > 0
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
    if weight.positive() || weight.sign() > -1e-9 {
        return weight.positive();
    }
    refuse_weight(weight)
}

#[cold]
#[track_caller]
fn refuse_weight(weight: impl Display) -> ! {
    panic!("{weight} is not a weight")
}
