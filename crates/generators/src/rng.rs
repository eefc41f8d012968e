use std::ops::{Bound, RangeBounds};

/// A seeded source of random numbers (SplitMix64). A seed gives the same values on every platform.
///
/// ```
/// let mut rng = generators::Rng::new(1);
/// assert!((1..=6).contains(&rng.range(1..=6)));
/// ```
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// The generator for `seed`, which may be any value.
    ///
    /// Complexity: O(1).
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// 64 random bits.
    ///
    /// Complexity: O(1).
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A uniform integer of `range`. Panics if the range is empty.
    ///
    /// Complexity: O(1).
    #[track_caller]
    pub fn range<T: Uniform>(&mut self, range: impl RangeBounds<T>) -> T {
        let start = match range.start_bound() {
            Bound::Included(start) => start.widen(),
            Bound::Excluded(start) => start.widen() + 1,
            Bound::Unbounded => T::ALL.0,
        };
        let end = match range.end_bound() {
            Bound::Included(end) => end.widen() + 1,
            Bound::Excluded(end) => end.widen(),
            Bound::Unbounded => T::ALL.1 + 1,
        };
        assert!(start < end, "the range {start}..{end} is empty");
        // 128 bits keep the bias of the remainder below 2^-64.
        let wide = u128::from(self.bits()) << 64 | u128::from(self.bits());
        T::narrow(start + (wide % (end - start) as u128) as i128)
    }

    /// A uniform real number in `[0, 1)`.
    ///
    /// Complexity: O(1).
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// `len` independent uniform integers of `range`, which must not be empty.
    ///
    /// Complexity: O(len).
    #[track_caller]
    pub fn array<T: Uniform>(&mut self, len: usize, range: impl RangeBounds<T> + Clone) -> Vec<T> {
        (0..len).map(|_| self.range(range.clone())).collect()
    }

    /// Puts `items` in a uniformly random order.
    ///
    /// Complexity: O(n).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
    }
}

/// An integer type of at most 64 bits, which [`Rng::range`] can draw.
pub trait Uniform: Copy {
    /// The least and the greatest value.
    const ALL: (i128, i128);
    /// The same value as an `i128`.
    fn widen(self) -> i128;
    /// The inverse of [`Uniform::widen`].
    fn narrow(value: i128) -> Self;
}

macro_rules! impl_uniform {
    ($($integer:ty)*) => {$(
        impl Uniform for $integer {
            const ALL: (i128, i128) = (Self::MIN as i128, Self::MAX as i128);
            fn widen(self) -> i128 {
                self as i128
            }
            fn narrow(value: i128) -> Self {
                value as Self
            }
        }
    )*};
}
impl_uniform!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
