//! Long sums of products, reduced only at the end.

use crate::{MAX_LANES, Vector, Wide};

/// How to keep a [`Wide`] sum of products of residues from overflowing, for any modulus up to 2^31.
#[derive(Clone, Copy)]
pub struct SumLimits {
    /// The multiple of the modulus to [shrink](Wide::shrink) by. It leaves the sums below 2^63.
    pub bound: u32,
    /// How many products may be added before each shrink: at least 2.
    pub terms: usize,
}

impl SumLimits {
    /// The limits for `modulus`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// Unless `modulus` is from 1 to 2^31.
    #[inline]
    pub fn new(modulus: u32) -> Self {
        assert!(modulus <= 1 << 31, "modulus {modulus} is above 2^31");
        let bound = (1 << 31) / modulus * modulus;
        let terms = ((bound as u64) << 32) / (modulus as u64).pow(2);
        Self {
            bound,
            terms: terms.min(1 << 20) as usize,
        }
    }
}

impl<V: Vector> Wide<V> {
    /// Overwrites the first `LANES` numbers, of which there must be that many.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn store_numbers(self, numbers: &mut [u64]) {
        let mut words = [[0; MAX_LANES]; 2];
        self.even.store(&mut words[0]);
        self.odd.store(&mut words[1]);
        for (i, number) in numbers[..V::LANES].iter_mut().enumerate() {
            *number = words[i % 2][i & !1] as u64 | (words[i % 2][i | 1] as u64) << 32;
        }
    }
}
