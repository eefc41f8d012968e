//! The number type: a sign and a magnitude.

use crate::Operand;
use crate::limbs::{Limbs, compare};
use integers::Integer;
use std::cmp::Ordering;

/// An integer of any size that is written in `RADIX`, from 2 to 36. See [`BigInt`](crate::BigInt).
///
/// Complexity: O(n log n) a product or a quotient, and O(n) otherwise.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Big<const RADIX: u64> {
    /// False for zero.
    pub(crate) negative: bool,
    pub(crate) limbs: Vec<u64>,
}

impl<const RADIX: u64> Big<RADIX> {
    pub(crate) fn signed(negative: bool, limbs: Vec<u64>) -> Self {
        Self {
            negative: negative & !limbs.is_empty(),
            limbs,
        }
    }

    /// Whether it is 0.
    ///
    /// Complexity: O(1).
    pub fn is_zero(&self) -> bool {
        self.limbs.is_empty()
    }

    /// Whether it is below 0.
    ///
    /// Complexity: O(1).
    pub fn is_negative(&self) -> bool {
        self.negative
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        Self::signed(false, self.limbs.clone())
    }

    /// The number to a power, with `0^0 = 1`.
    ///
    /// Complexity: O(n log n), for a result of n digits.
    pub fn pow(&self, exponent: u32) -> Self {
        (0..u32::BITS - exponent.leading_zeros()).rfold(Self::from(1), |power, bit| {
            let square = &power * &power;
            if exponent >> bit & 1 == 1 {
                square * self
            } else {
                square
            }
        })
    }

    /// `(self / divisor, self % divisor)`, for the price of one.
    ///
    /// # Panics
    ///
    /// If the divisor is 0.
    #[track_caller]
    pub fn div_rem(mut self, divisor: impl Operand<RADIX>) -> (Self, Self) {
        let divisor = divisor.as_big();
        assert!(!divisor.is_zero(), "cannot divide a big integer by 0");
        let quotient = Limbs::<RADIX>::divide(&mut self.limbs, &divisor.limbs);
        (
            Self::signed(self.negative != divisor.negative, quotient),
            Self::signed(self.negative, self.limbs),
        )
    }

    /// The same value, or `None` if it does not fit.
    ///
    /// Complexity: O(1).
    pub fn to_i128(&self) -> Option<i128> {
        let sign = if self.negative { -1 } else { 1 };
        self.limbs.iter().try_rfold(0_i128, |value, &limb| {
            value
                .checked_mul(Limbs::<RADIX>::BASE.into())?
                .checked_add(sign * i128::from(limb))
        })
    }

    /// Adds `other`, or subtracts it if `negated`.
    pub(crate) fn add_signed(&mut self, other: &Self, negated: bool) {
        if self.negative == (other.negative != negated) {
            Limbs::<RADIX>::add(&mut self.limbs, &other.limbs);
        } else if compare(&self.limbs, &other.limbs).is_ge() {
            Limbs::<RADIX>::subtract(&mut self.limbs, &other.limbs);
            self.negative &= !self.limbs.is_empty();
        } else {
            let smaller = std::mem::replace(&mut self.limbs, other.limbs.clone());
            Limbs::<RADIX>::subtract(&mut self.limbs, &smaller);
            self.negative ^= true;
        }
    }
}

impl<const RADIX: u64, T: Integer> From<T> for Big<RADIX> {
    fn from(n: T) -> Self {
        let mut limbs = Vec::new();
        Limbs::<RADIX>::append(&mut limbs, n.magnitude());
        Self::signed(n < T::default(), limbs)
    }
}

impl<const RADIX: u64> Ord for Big<RADIX> {
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b) = if self.negative {
            (other, self)
        } else {
            (self, other)
        };
        other
            .negative
            .cmp(&self.negative)
            .then_with(|| compare(&a.limbs, &b.limbs))
    }
}

impl<const RADIX: u64> PartialOrd for Big<RADIX> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
