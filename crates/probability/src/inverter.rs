use crate::rarely;
use modint::{Inverses, Number};

/// Inverts one denominator after another, with no exponentiation.
pub(crate) struct Inverter<T> {
    small: Inverses<T>,
    last: (T, Option<T>),
}

impl<T: Number> Inverter<T> {
    pub(crate) fn new() -> Self {
        Self {
            small: Inverses::new(),
            last: (T::one(), Some(T::one())),
        }
    }

    /// `None` only mod p: a float that has underflowed to 0 gives infinity.
    #[inline(always)]
    pub(crate) fn invert(&mut self, x: T) -> Option<T> {
        if !T::EXACT {
            return Some(T::one() / x);
        }
        self.invert_repeated(x)
    }

    /// The same, for an `x` that often repeats: then nothing waits for a float's division either.
    #[inline(always)]
    pub(crate) fn invert_repeated(&mut self, x: T) -> Option<T> {
        if self.last.0 != x {
            rarely();
            let inverse = if T::EXACT {
                self.descend(x)
            } else {
                Some(T::one() / x)
            };
            self.last = (x, inverse);
        }
        self.last.1
    }

    /// p = qx + r gives 1 / x = -q / r. The nearer multiple of x at least halves the denominator,
    /// and a few steps bring it within the table.
    fn descend(&self, value: T) -> Option<T> {
        let p = T::characteristic();
        let (mut x, mut factor) = (value.to_f64() as u32, T::one());
        while x >= 1 << 16 {
            let q = (p + x / 2) / x;
            let r = i64::from(p) - i64::from(q) * i64::from(x);
            factor *= T::from_int(if r < 0 { q } else { p - q });
            x = r.unsigned_abs() as u32;
        }
        // With a composite modulus the descent can miss an inverse that exists.
        let inverse = self.small.checked_get(x).map(|inverse| inverse * factor);
        inverse.or_else(|| value.checked_inv())
    }
}
