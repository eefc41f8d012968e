use std::fmt::Display;

/// Any primitive integer, so that an argument needs no cast.
pub trait Integer: Copy + Display + TryInto<i64> {
    /// The same value as an `i64`. Panics if it does not fit, as when a `usize` wrapped below zero.
    ///
    /// Complexity: O(1).
    #[inline]
    fn to_i64(self) -> i64 {
        self.try_into()
            .unwrap_or_else(move |_| panic!("{self} does not fit i64"))
    }
}

impl<T: Copy + Display + TryInto<i64>> Integer for T {}
