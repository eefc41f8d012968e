use std::hint::select_unpredictable;

/// Arithmetic without division modulo an odd 64-bit number. A residue `x` is held as `x · 2^64 mod modulus`.
#[derive(Clone, Copy)]
pub(crate) struct Montgomery {
    modulus: u64,
    /// `modulus · inverse ≡ 1 (mod 2^64)`.
    inverse: u64,
}

impl Montgomery {
    #[inline]
    pub(crate) fn new(modulus: u64) -> Self {
        // Each Newton step doubles the number of right bits, from five.
        let inverse = (0..4).fold(modulus.wrapping_mul(3) ^ 2, |x, _| {
            x.wrapping_mul(2u64.wrapping_sub(modulus.wrapping_mul(x)))
        });
        Self { modulus, inverse }
    }

    #[inline]
    pub(crate) fn encode(self, x: u64) -> u64 {
        ((u128::from(x) << 64) % u128::from(self.modulus)) as u64
    }

    #[inline]
    pub(crate) fn sub(self, a: u64, b: u64) -> u64 {
        let (difference, borrow) = a.overflowing_sub(b);
        let wrapped = difference.wrapping_add(self.modulus);
        select_unpredictable(borrow, wrapped, difference)
    }

    #[inline]
    pub(crate) fn add(self, a: u64, b: u64) -> u64 {
        self.sub(a, self.modulus - b)
    }

    #[inline]
    pub(crate) fn square(self, x: u64) -> u64 {
        self.mul(x, x)
    }

    /// The powers of `base`, times `scale`. They share the squarings, which leave time for the products.
    #[inline]
    pub(crate) fn powers<const K: usize>(
        self,
        scale: u64,
        mut base: u64,
        exponents: [u64; K],
    ) -> [u64; K] {
        let mut powers = [scale; K];
        let all = exponents.iter().fold(1, |all, exponent| all | exponent);
        for bit in 0..all.ilog2() + 1 {
            let square = self.square(base);
            for (power, exponent) in powers.iter_mut().zip(exponents) {
                *power =
                    select_unpredictable(exponent >> bit & 1 == 1, self.mul(*power, base), *power);
            }
            base = square;
        }
        powers
    }

    #[inline]
    pub(crate) fn mul(self, a: u64, b: u64) -> u64 {
        self.mul_sub(a, b, 0)
    }

    /// `a b − c`. The subtraction runs beside the reduction, so it adds no latency.
    #[inline]
    pub(crate) fn mul_sub(self, a: u64, b: u64, c: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        let quotient = (product as u64).wrapping_mul(self.inverse);
        let multiple = u128::from(quotient) * u128::from(self.modulus);
        let high = self.sub((product >> 64) as u64, c);
        self.sub(high, (multiple >> 64) as u64)
    }
}
