use super::Arithmetic;
use crate::rarely;
use ac_library::modint::{DynamicModInt, Id, Modulus, StaticModInt};
#[cfg(not(lean_kernels))]
use modint::Inverses;
use modint::{ModIntBase, Number};

macro_rules! impl_arithmetic {
    ($modint:ident<$bound:ident>) => {
        impl<M: $bound> Arithmetic for $modint<M> {
            type Sum = u128;
            type Inverter = Inverter<Self>;
            #[inline]
            fn times(self, other: Self) -> u128 {
                (u64::from(self.val()) * u64::from(other.val())).into()
            }
            #[inline(always)]
            fn reduce(sum: u128) -> Self {
                scale(Self::one(), sum)
            }
            #[inline(always)]
            fn scale(self, sum: u128) -> Self {
                scale(self, sum)
            }
            #[inline(always)]
            fn invert(self, inverter: &mut Inverter<Self>) -> Option<Self> {
                inverter.invert(self)
            }
        }
    };
}
impl_arithmetic!(StaticModInt<Modulus>);
impl_arithmetic!(DynamicModInt<Id>);

/// One reduction between the sum and the result, since the next state waits for it.
#[inline(always)]
fn scale<M: ModIntBase>(factor: M, sum: u128) -> M {
    let (p, factor) = (u64::from(M::modulus()), u64::from(factor.val()));
    let product = match u64::try_from(sum) {
        Ok(sum) if sum >> 32 == 0 => sum * factor,
        Ok(sum) => (sum >> 32) * ((factor << 32) % p) + (sum & 0xffff_ffff) * factor,
        Err(_) => (sum % u128::from(p)) as u64 * factor,
    };
    M::raw((product % p) as u32)
}

/// Inverts one denominator after another. It remembers the last, and at full speed all small ones.
#[derive(Default)]
pub struct Inverter<T> {
    #[cfg(not(lean_kernels))]
    small: Inverses<T>,
    last: (T, Option<T>),
}

impl<T: Number> Inverter<T> {
    #[inline(always)]
    fn invert(&mut self, x: T) -> Option<T> {
        if self.last.0 != x {
            rarely();
            #[cfg(lean_kernels)]
            let inverse = x.checked_inv();
            #[cfg(not(lean_kernels))]
            let inverse = self.descend(x);
            self.last = (x, inverse);
        }
        self.last.1
    }

    /// p = qx + r gives 1 / x = -q / r. The nearer multiple of x at least halves the denominator,
    /// and a few steps bring it within the table.
    #[cfg(not(lean_kernels))]
    fn descend(&self, value: T) -> Option<T> {
        let p = T::characteristic();
        let (mut x, mut factor) = (value.to_u32(), T::one());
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
