//! The backend for any processor: plain loops, which the compiler vectorises as far as it can.

use crate::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Portable([u32; 8]);

impl Portable {
    #[inline(always)]
    fn from_lanes(lane: impl Fn(usize) -> u32) -> Self {
        Self([
            lane(0),
            lane(1),
            lane(2),
            lane(3),
            lane(4),
            lane(5),
            lane(6),
            lane(7),
        ])
    }

    #[inline(always)]
    fn from_pairs(pair: impl Fn(usize) -> u64) -> Self {
        Self::from_lanes(|i| (pair(i & !1) >> (i % 2 * 32)) as u32)
    }

    #[inline(always)]
    fn pair(self, even: usize) -> u64 {
        self.0[even] as u64 | (self.0[even + 1] as u64) << 32
    }
}

// SAFETY: the type is an array of `LANES` words.
unsafe impl Vector for Portable {
    const LANES: usize = 8;

    fn outlined<R>(body: impl FnOnce() -> R) -> R {
        #[cfg(lean_kernels)]
        let body = || crate::accelerated(body);
        body()
    }

    #[inline]
    fn splat(value: u32) -> Self {
        Self([value; 8])
    }

    #[inline]
    fn load_padded(words: &[u32]) -> Self {
        words.first_chunk().map_or_else(
            || Self::from_lanes(|i| *words.get(i).unwrap_or(&0)),
            |&all| Self(all),
        )
    }

    #[inline]
    fn store_truncated(self, words: &mut [u32]) {
        match words.first_chunk_mut() {
            Some(all) => *all = self.0,
            None => words.copy_from_slice(&self.0[..words.len()]),
        }
    }

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_lanes(|i| self.0[i].wrapping_add(other.0[i]))
    }

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_lanes(|i| self.0[i].wrapping_sub(other.0[i]))
    }

    #[inline]
    fn min(self, other: Self) -> Self {
        Self::from_lanes(|i| self.0[i].min(other.0[i]))
    }

    #[inline]
    fn mul_low(self, other: Self) -> Self {
        Self::from_lanes(|i| self.0[i].wrapping_mul(other.0[i]))
    }

    #[inline]
    fn mul_high(self, factor: u32) -> Self {
        Self::from_lanes(|i| ((self.0[i] as u64 * factor as u64) >> 32) as u32)
    }

    #[inline]
    fn mul_even(self, other: Self) -> Self {
        Self::from_pairs(|i| self.0[i] as u64 * other.0[i] as u64)
    }

    #[inline]
    fn add_pairs(self, other: Self) -> Self {
        Self::from_pairs(|i| self.pair(i).wrapping_add(other.pair(i)))
    }

    #[inline]
    fn odd_lanes(self) -> Self {
        Self::from_lanes(|i| self.0[i | 1])
    }

    #[inline]
    fn interleave(self, other: Self) -> [Self; 2] {
        [0, 4].map(|half| Self::from_lanes(|i| [self, other][i % 2].0[half + i / 2]))
    }

    #[inline]
    fn high_halves(self, odd: Self) -> Self {
        Self::from_lanes(|i| [self, odd][i % 2].0[i | 1])
    }
}
