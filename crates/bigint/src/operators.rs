//! The operators, for values, references and primitive integers.

use crate::Big;
use crate::limbs::Limbs;
use integers::Integer;
use std::borrow::Cow;
use std::iter::Sum;
use std::mem::take;
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

/// What may stand right of a big integer: another, a reference to one, or a primitive integer.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be combined with a big integer",
    note = "use a big integer of the same radix, a reference to one, or a primitive integer"
)]
pub trait Operand<const RADIX: u64> {
    /// The value as a big integer.
    ///
    /// Complexity: O(1).
    fn as_big(&self) -> Cow<'_, Big<RADIX>>;
}

impl<const RADIX: u64> Operand<RADIX> for Big<RADIX> {
    fn as_big(&self) -> Cow<'_, Big<RADIX>> {
        Cow::Borrowed(self)
    }
}

impl<const RADIX: u64> Operand<RADIX> for &Big<RADIX> {
    fn as_big(&self) -> Cow<'_, Big<RADIX>> {
        Cow::Borrowed(self)
    }
}

impl<const RADIX: u64, T: Integer> Operand<RADIX> for T {
    fn as_big(&self) -> Cow<'_, Big<RADIX>> {
        Cow::Owned(Big::from(*self))
    }
}

macro_rules! operators {
    ($($op:ident $method:ident $assign:ident $assign_method:ident
        |$this:ident, $other:ident| $body:expr;)*) => {$(
        impl<const R: u64, T: Operand<R>> $assign<T> for Big<R> {
            #[track_caller]
            fn $assign_method(&mut self, $other: T) {
                let $this = self;
                $body
            }
        }

        impl<const R: u64, T: Operand<R>> $op<T> for Big<R> {
            type Output = Self;

            #[track_caller]
            fn $method(mut self, other: T) -> Self {
                self.$assign_method(other);
                self
            }
        }

        impl<const R: u64, T: Operand<R>> $op<T> for &Big<R> {
            type Output = Big<R>;

            #[track_caller]
            fn $method(self, other: T) -> Big<R> {
                self.clone().$method(other)
            }
        }
    )*};
}
operators! {
    Add add AddAssign add_assign |a, b| a.add_signed(&b.as_big(), false);
    Sub sub SubAssign sub_assign |a, b| a.add_signed(&b.as_big(), true);
    Mul mul MulAssign mul_assign |a, b| {
        let b = b.as_big();
        *a = Big::signed(a.negative != b.negative, Limbs::<R>::times(take(&mut a.limbs), &b.limbs))
    };
    Div div DivAssign div_assign |a, b| *a = take(a).div_rem(b).0;
    Rem rem RemAssign rem_assign |a, b| *a = take(a).div_rem(b).1;
}

impl<const RADIX: u64> Neg for Big<RADIX> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::signed(!self.negative, self.limbs)
    }
}

impl<const RADIX: u64, T: Operand<RADIX>> Sum<T> for Big<RADIX> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), |sum, term| sum + term)
    }
}
