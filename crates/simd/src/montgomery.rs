//! Modular arithmetic in lanes.

use crate::{Factor, Vector};

/// `1 / odd` modulo 2^32.
///
/// Complexity: O(1).
#[inline]
pub fn wrapping_inverse(odd: u32) -> u32 {
    // Newton's iteration doubles the three bits that are right at the start.
    (0..4).fold(odd, |x, _| {
        x.wrapping_mul(2u32.wrapping_sub(odd.wrapping_mul(x)))
    })
}

/// A 64-bit number for each lane: a product, or a sum of products.
#[derive(Clone, Copy)]
pub struct Wide<V> {
    /// The numbers of the even lanes, as pairs.
    pub even: V,
    /// The numbers of the odd lanes, as pairs.
    pub odd: V,
}

impl<V: Vector> Wide<V> {
    /// Zero in every lane.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn zero() -> Self {
        let zero = V::splat(0);
        Self {
            even: zero,
            odd: zero,
        }
    }

    /// `self + a * b` in each lane, wrapping at 2^64.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn mul_add(self, a: V, b: V) -> Self {
        Self {
            even: self.even.add_pairs(a.mul_even(b)),
            odd: self.odd.add_pairs(a.odd_lanes().mul_even(b.odd_lanes())),
        }
    }

    /// Subtracts `bound * 2^32` from the numbers that are at least that. With a multiple of the
    /// modulus as `bound`, this makes room for more products.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn shrink(self, bound: u32) -> Self {
        let bound = V::splat(0).high_halves(V::splat(bound));
        Self {
            even: self.even.shrink(bound),
            odd: self.odd.shrink(bound),
        }
    }
}

/// Modular arithmetic in vector lanes.
///
/// The modulus `m` is odd and below 2^31, and `R` stands for 2^32.
#[doc(alias(
    "modular arithmetic in vector lanes",
    "Montgomery reduction",
    "vectorised modint"
))]
#[derive(Clone, Copy)]
pub struct Montgomery<V> {
    /// `m` in every lane.
    pub modulus: V,
    /// `1 / m` modulo `R` in every lane.
    inverse: V,
}

impl<V: Vector> Montgomery<V> {
    /// Arithmetic modulo `modulus`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `modulus` is even, or not below 2^31.
    #[inline(always)]
    pub fn new(modulus: u32) -> Self {
        assert!(
            modulus % 2 == 1 && modulus < 1 << 31,
            "modulus {modulus} is even or too large"
        );
        Self {
            modulus: V::splat(modulus),
            inverse: V::splat(wrapping_inverse(modulus)),
        }
    }

    /// `a + b` below `m`, for `a` and `b` below `m`.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn add(self, a: V, b: V) -> V {
        a.add(b).shrink(self.modulus)
    }

    /// `a - b` below `m`, for `a` and `b` below `m`.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn sub(self, a: V, b: V) -> V {
        a.sub_mod(b, self.modulus)
    }

    /// `x / R` below `m`, for `x` below `m R`. For `x` below `2 m R` and `m` below 2^30, the result
    /// is below `2 m`.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn reduce(self, x: Wide<V>) -> V {
        // Subtracting these multiples of m clears the low halves, so nothing is borrowed.
        let even = x
            .even
            .sub(x.even.mul_even(self.inverse).mul_even(self.modulus));
        let odd = x
            .odd
            .sub(x.odd.mul_even(self.inverse).mul_even(self.modulus));
        let signed = even.high_halves(odd);
        signed.min(signed.add(self.modulus))
    }

    /// `a b / R` below `m`, for any `a` and for `b` below `m`.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn mul(self, a: V, b: V) -> V {
        self.reduce(Wide::zero().mul_add(a, b))
    }

    /// Replaces each of `words` (below `m`) by its [`mul`](Self::mul) with the same word of `by`.
    /// `N` must be a multiple of [`MAX_LANES`](crate::MAX_LANES).
    ///
    /// Complexity: O(N).
    #[inline(always)]
    pub fn mul_words<const N: usize>(self, words: &mut [u32; N], by: &[u32; N]) {
        for i in (0..N / V::LANES).map(|i| i * V::LANES) {
            self.mul(V::load(&by[i..]), V::load(&words[i..]))
                .store(&mut words[i..]);
        }
    }

    /// `a * factor` below `2 m`, for any `a`. No `R` is involved, and it is faster than
    /// [`mul`](Self::mul).
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn mul_factor(self, a: V, factor: Factor) -> V {
        factor.times(a, self.modulus)
    }
}
