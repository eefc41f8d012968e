use crate::{Integer, wide_gcd};
use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// An exact fraction in lowest terms, to compare, sort, hash and calculate with.
///
/// It prints as `-3/4`, or as `5` when whole. The right side of an operator may be an integer.
/// Comparisons never overflow.
///
/// Complexity: O(1) to compare, and O(log) for the gcd of any other operation.
///
/// # Panics
///
/// On a division by zero, or if a result in lowest terms does not fit `i64`.
///
/// ```
/// use integers::Fraction;
///
/// let x = Fraction::new(1, 6) + Fraction::new(1, 3);
/// assert!(x == Fraction::new(-2, -4) && x < Fraction::new(2, 3));
/// assert_eq!(((x - 2).to_string(), (x - 2).floor()), ("-3/2".to_string(), -2));
/// ```
#[doc(alias(
    "rational number",
    "ratio",
    "frac",
    "exact fractions",
    "compare slopes"
))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fraction {
    /// Carries the sign.
    pub numerator: i64,
    /// Positive, and coprime to the numerator, as [`Fraction::new`] makes it.
    pub denominator: i64,
}

impl Fraction {
    /// `numerator / denominator`, reduced.
    ///
    /// # Panics
    ///
    /// If the denominator is 0, or the result does not fit.
    #[track_caller]
    pub fn new<T: Integer>(numerator: T, denominator: T) -> Self {
        let zero = T::default();
        assert!(denominator != zero, "cannot divide {numerator} by 0");
        let (top, bottom) = (numerator.magnitude(), denominator.magnitude());
        let common = wide_gcd(top, bottom);
        let sign = if (numerator < zero) == (denominator < zero) {
            1
        } else {
            -1
        };
        let top = i128::try_from(top / common).ok();
        match (
            top.and_then(|top| (sign * top).try_into().ok()),
            (bottom / common).try_into(),
        ) {
            (Some(numerator), Ok(denominator)) => Self {
                numerator,
                denominator,
            },
            _ => panic!("{numerator}/{denominator} does not fit i64"),
        }
    }

    /// The greatest integer that is not above it.
    #[inline]
    pub fn floor(self) -> i64 {
        self.numerator.div_euclid(self.denominator)
    }

    /// The least integer that is not below it.
    #[inline]
    pub fn ceil(self) -> i64 {
        self.floor() + i64::from(self.denominator > 1)
    }

    /// The absolute value.
    #[inline]
    pub fn abs(self) -> Self {
        if self.numerator < 0 { -self } else { self }
    }

    /// The value, rounded.
    #[inline]
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    #[inline]
    fn wide(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }
}

impl<T: Integer> From<T> for Fraction {
    fn from(n: T) -> Self {
        Self {
            numerator: n.to_i64(),
            denominator: 1,
        }
    }
}

impl Default for Fraction {
    #[inline]
    fn default() -> Self {
        0.into()
    }
}

macro_rules! operators {
    ($($op:ident $method:ident $assign:ident $assign_method:ident
        |$left:pat_param, $right:pat_param| $top:expr, $bottom:expr;)*) => {$(
        impl<T: Into<Fraction>> $op<T> for Fraction {
            type Output = Self;

            #[track_caller]
            fn $method(self, other: T) -> Self {
                let ($left, $right) = (self.wide(), other.into().wide());
                Self::new($top, $bottom)
            }
        }

        impl<T: Into<Fraction>> $assign<T> for Fraction {
            #[track_caller]
            fn $assign_method(&mut self, other: T) {
                *self = $op::$method(*self, other);
            }
        }
    )*};
}
operators! {
    Add add AddAssign add_assign |(a, b), (c, d)| a * d + c * b, b * d;
    Sub sub SubAssign sub_assign |(a, b), (c, d)| a * d - c * b, b * d;
    Mul mul MulAssign mul_assign |(a, b), (c, d)| a * c, b * d;
    Div div DivAssign div_assign |(a, b), (c, d)| a * d, b * c;
}

impl Neg for Fraction {
    type Output = Self;

    #[track_caller]
    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(0.into(), |sum, term| sum + term)
    }
}

impl Ord for Fraction {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Fraction {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator {
            1 => f.pad(&self.numerator.to_string()),
            denominator => f.pad(&format!("{}/{denominator}", self.numerator)),
        }
    }
}

impl fmt::Debug for Fraction {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
