//! The Taylor shift.

use crate::Residue;
use crate::calculus::require_inverses_below;
use crate::terms::{accumulate, multiply, multiply_terms, powers, resized, zeros};

/// The coefficients of `f(x + c)`.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// If one of `1..f.len()` has no inverse, as when a prime modulus is too small.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let shifted = polynomial::taylor_shift(&[0, 0, 1].map(Mint::new), Mint::new(3));
/// assert_eq!(shifted, [9, 6, 1].map(Mint::new));
/// ```
#[doc(alias("Taylor shift", "polynomial shift", "translate a polynomial"))]
pub fn taylor_shift<M: Residue>(f: &[M], c: M) -> Vec<M> {
    #[cfg(not(lean_kernels))]
    if f.len() <= 20 {
        require_inverses_below(f.len(), M::modulus());
        // Horner's rule, with the sum so far in the upper terms.
        let mut shifted = f.to_vec();
        for start in (1..f.len()).rev() {
            for i in start..f.len() {
                shifted[i - 1] = shifted[i - 1] + c * shifted[i];
            }
        }
        return shifted;
    }
    Factorials::new(f.len()).shift(f, c)
}

/// `i!` and `1 / i!` for `i` below some length.
pub(crate) struct Factorials<M> {
    pub plain: Vec<M>,
    pub inverse: Vec<M>,
}

impl<M: Residue> Factorials<M> {
    pub fn new(len: usize) -> Self {
        require_inverses_below(len, M::modulus());
        let [mut plain, mut inverse] = [len; 2].map(zeros::<M>);
        if len > 0 && M::modulus() > 1 {
            for (i, (up, down)) in (0..).zip(plain.iter_mut().zip(inverse.iter_mut().rev())) {
                (*up, *down) = (M::raw(i), M::raw(i + 1));
            }
            plain[0] = M::new(1);
            accumulate(&mut plain);
            inverse[0] = plain[len - 1].inv();
            accumulate(&mut inverse);
            inverse.reverse();
        }
        Self { plain, inverse }
    }

    /// With each term times its factorial, the shift is a correlation with `exp(c x)`.
    pub fn shift(&self, f: &[M], c: M) -> Vec<M> {
        let len = f.len();
        let mut scaled = resized(f, len);
        multiply_terms(&mut scaled, &self.plain[..len]);
        scaled.reverse();
        let mut exponential = powers(c, len);
        multiply_terms(&mut exponential, &self.inverse[..len]);
        let mut scaled = multiply(&scaled, &exponential, len);
        scaled.reverse();
        multiply_terms(&mut scaled, &self.inverse[..len]);
        scaled
    }
}
