use std::fmt::Debug;
use std::ops::Add;

/// A type of edge weights and of their sums: `i64`, `u64`, `usize`, `i128` or `f64` (never NaN).
///
/// Narrower types are left out on purpose, as sums of weights outgrow them at the usual limits.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type for sums of weights",
    note = "use `i64`, `u64`, `usize`, `i128` or `f64`, as 32-bit sums overflow; write a literal as `1_i64`. Without weights, use `bfs`"
)]
pub trait Weight: Copy + Debug + PartialOrd + Add<Output = Self> {
    /// The length of an empty path.
    const ZERO: Self;
    /// The greatest value, which is kept to mean "no path".
    const INFINITY: Self;

    /// The sum.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If it overflows or reaches [`Weight::INFINITY`], in every build.
    fn plus(self, other: Self) -> Self;

    /// An estimate that is never greater for a lesser weight. A good one makes sorting faster.
    ///
    /// Complexity: O(1).
    fn roughly(self) -> f64 {
        0.0
    }
}

macro_rules! impl_weight {
    ($($integer:ty)*) => {$(
        impl Weight for $integer {
            const ZERO: Self = 0;
            const INFINITY: Self = Self::MAX;

            #[inline]
            fn plus(self, other: Self) -> Self {
                match self.checked_add(other) {
                    Some(sum) if sum < Self::MAX => sum,
                    _ => overflow(self, other),
                }
            }

            #[inline]
            fn roughly(self) -> f64 {
                self as f64
            }
        }
    )*};
}
impl_weight!(i64 u64 usize i128);

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const INFINITY: Self = f64::INFINITY;

    #[inline]
    fn plus(self, other: Self) -> Self {
        match self + other {
            sum if sum.is_finite() => sum,
            _ => overflow(self, other),
        }
    }

    #[inline]
    fn roughly(self) -> f64 {
        self
    }
}

#[cold]
fn overflow<W: Debug>(a: W, b: W) -> ! {
    panic!("the sum of weights {a:?} + {b:?} overflows")
}
