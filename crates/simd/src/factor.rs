//! Multiplication by a fixed residue (Shoup's method).

use crate::Vector;

/// A fixed multiplier, prepared so that vectors are multiplied by it without a division.
#[doc(alias("Shoup multiplication", "multiply by a constant mod p"))]
#[derive(Clone, Copy)]
pub struct Factor {
    value: u32,
    quotient: u32,
}

impl Factor {
    /// Prepares `value`, which must be below `modulus`.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn new(value: u32, modulus: u32) -> Self {
        let quotient = (((value as u64) << 32) / modulus as u64) as u32;
        Self { value, quotient }
    }

    /// The multiplier.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn value(self) -> u32 {
        self.value
    }

    /// `a` times the multiplier, below twice the modulus, for any `a`. `modulus` holds the modulus
    /// in every lane; it may be even, and at most 2^31.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn times<V: Vector>(self, a: V, modulus: V) -> V {
        a.mul_low(V::splat(self.value))
            .sub(a.mul_high(self.quotient).mul_low(modulus))
    }

    /// The same for a single word, and below the modulus. Loops of this vectorise.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn times_word(self, a: u32, modulus: u32) -> u32 {
        let quotient = (a as u64 * self.quotient as u64) >> 32;
        let multiple = (quotient as u32).wrapping_mul(modulus);
        shrink(a.wrapping_mul(self.value).wrapping_sub(multiple), modulus)
    }
}

/// `word - bound` if that is not negative, else `word`, in a form that vectorises well.
///
/// Complexity: O(1).
#[inline(always)]
pub fn shrink(word: u32, bound: u32) -> u32 {
    word.min(word.wrapping_sub(bound))
}
