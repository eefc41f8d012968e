//! Binomials modulo each prime power of the modulus, joined by the Chinese remainder theorem.

use ac_library::inv_mod;
use modint::{Integer, ModIntBase};
use std::cell::RefCell;

/// The most entries that one prime power's table may have: 1 GiB.
const TABLE_LIMIT: usize = 1 << 27;

/// Binomial coefficients for a composite modulus and huge `n`.
///
/// The modulus is any up to 2^31, and `n` is below 2^63. For each prime power q of the modulus it
/// keeps a table of at most min(q, n) entries, which grows on demand and starts afresh when a
/// run-time modulus changes.
///
/// Complexity: O(√m) to factorize the modulus, O(m) for the tables, O(log n) a query and prime.
///
/// ```
/// use ac_library::ModInt;
///
/// ModInt::set_modulus(1000);
/// let binomial = binomial::AnyModBinomial::<ModInt>::new();
/// assert_eq!(binomial.choose(20, 10).val(), 756);
/// ```
#[doc(alias(
    "exLucas",
    "extended Lucas",
    "Granville",
    "nCr arbitrary modulus",
    "non-prime modulus"
))]
#[derive(Default)]
pub struct AnyModBinomial<M> {
    /// The modulus, and its prime powers q, each with the number that is 1 mod q and 0 mod the rest.
    state: RefCell<(u32, Vec<(PrimePower, M)>)>,
}

impl<M: ModIntBase> AnyModBinomial<M> {
    /// An empty table.
    ///
    /// Complexity: O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// C(n, k); 0 unless 0 ≤ k ≤ n.
    ///
    /// Complexity: O(log n) for each prime of the modulus, besides the tables' growth.
    ///
    /// # Panics
    ///
    /// If the modulus is above 2^31, or a table would pass 2^27 entries, which takes q, k and n - k
    /// all above 10^8.
    pub fn choose(&self, n: impl Integer, k: impl Integer) -> M {
        let (n, k) = (n.to_i64(), k.to_i64());
        if k < 0 || k > n {
            return M::raw(0);
        }
        let (modulus, parts) = &mut *self.state.borrow_mut();
        if *modulus != M::modulus() {
            let m = u64::from(M::modulus());
            assert!(m <= 1 << 31, "modulus {m} is above 2^31");
            *modulus = M::modulus();
            let part = |(prime, exponent): (u64, u32)| {
                let power = prime.pow(exponent);
                let rest = (m / power) as i64;
                (
                    PrimePower::new(prime, exponent),
                    M::new(rest * inv_mod(rest, power as i64)),
                )
            };
            *parts = prime_powers(M::modulus()).into_iter().map(part).collect();
        }
        parts.iter_mut().fold(M::raw(0), |sum, (part, weight)| {
            sum + *weight * M::raw(part.choose(n as u64, k.min(n - k) as u64) as u32)
        })
    }
}

/// The primes of `m` and their exponents.
#[inline]
fn prime_powers(mut m: u32) -> Vec<(u64, u32)> {
    let (mut powers, mut prime) = (Vec::new(), 2);
    while m > 1 {
        if prime * prime > m {
            prime = m;
        }
        let mut exponent = 0;
        while m.is_multiple_of(prime) {
            (m, exponent) = (m / prime, exponent + 1);
        }
        if exponent > 0 {
            powers.push((prime.into(), exponent));
        }
        prime += 1 + prime % 2;
    }
    powers
}

struct PrimePower {
    prime: Divisor,
    power: Divisor,
    exponent: u32,
    /// Entry `i` is the product of the first `i` units: the numbers that the prime does not divide.
    products: Vec<u32>,
    inverses: Vec<u32>,
    /// Terms multiplied one by one, for lack of a table.
    spent: u64,
}

impl PrimePower {
    #[inline]
    fn new(prime: u64, exponent: u32) -> Self {
        let (prime, power) = (Divisor::new(prime), Divisor::new(prime.pow(exponent)));
        Self {
            prime,
            power,
            exponent,
            products: vec![1],
            inverses: vec![1],
            spent: 0,
        }
    }

    /// C(n, k) for 2k ≤ n.
    #[inline]
    fn choose(&mut self, n: u64, k: u64) -> u64 {
        let (prime, power) = (self.prime, self.power);
        // The prime divides C(n, k) once for each carry in k + (n - k), by Kummer's theorem.
        // With huge arguments that often settles it, before any table is touched.
        let (mut parts, mut carries) = ([n, k, n - k], 0);
        if prime.value == 2 {
            (parts[0], carries) = (0, (n ^ k ^ (n - k)).count_ones().into());
        }
        while parts[0] > 0 && carries < self.exponent.into() {
            parts = parts.map(|x| prime.quotient(x));
            carries += parts[0] - parts[1] - parts[2];
        }
        if carries >= self.exponent.into() {
            return 0;
        }
        power.times(self.unit_part(n, k), prime.value.pow(carries as u32))
    }

    /// C(n, k) without the prime's factors.
    #[inline]
    fn unit_part(&mut self, n: u64, k: u64) -> u64 {
        loop {
            let needed = match self.look_up(n, k) {
                Ok(unit) => return unit,
                Err(needed) => needed,
            };
            // Multiply k terms until that has cost as much as the table.
            self.spent = self.spent.saturating_add(k);
            if self.spent < needed as u64 || needed >= TABLE_LIMIT {
                return self.term_by_term(n, k);
            }
            self.grow(needed);
        }
    }

    /// The unit part, or the entry that the table lacks. Without the prime's factors, x! is the
    /// product of the units up to x, up to x / p, up to x / p², and so on; and the units repeat
    /// with period q.
    #[inline]
    fn look_up(&self, n: u64, k: u64) -> Result<u64, usize> {
        let (prime, power, mut parts) = (self.prime, self.power, [n, k, n - k]);
        // A power of two has the most digits, and needs no division.
        #[cfg(not(lean_kernels))]
        if power.value.is_multiple_of(8) && 2 * self.products.len() as u64 > power.value {
            let [mut top, mut bottom] = [1_u32; 2];
            while parts[0] > 0 {
                let [a, b, c] =
                    parts.map(|x| self.products[(((x + 1) & (power.value - 1)) / 2) as usize]);
                (top, bottom) = (top.wrapping_mul(a), bottom.wrapping_mul(b.wrapping_mul(c)));
                parts = parts.map(|x| x / 2);
            }
            return Ok(
                u64::from(top.wrapping_mul(simd::wrapping_inverse(bottom))) & (power.value - 1)
            );
        }
        let (period, mut unit, mut periods) = (power.value - prime.quotient(power.value), 1, 0);
        while parts[0] > 0 {
            let (next, turns) = (
                parts.map(|x| prime.quotient(x)),
                parts.map(|x| power.quotient(x)),
            );
            let [a, b, c] = [0, 1, 2].map(|i| (parts[i] - next[i] - turns[i] * period) as usize);
            let needed = a.max(b).max(c);
            if needed >= self.products.len() {
                return Err(needed);
            }
            let divisor = power.times(self.inverses[b].into(), self.inverses[c].into());
            unit = power.times(unit, power.times(self.products[a].into(), divisor));
            (parts, periods) = (next, periods ^ turns[0] ^ turns[1] ^ turns[2]);
        }
        // A whole period multiplies to -1, except mod 8, 16, 32, … (Gauss).
        let negative = periods % 2 == 1 && !power.value.is_multiple_of(8);
        Ok(std::hint::select_unpredictable(
            negative,
            power.value - unit,
            unit,
        ))
    }

    #[inline]
    fn term_by_term(&self, n: u64, k: u64) -> u64 {
        let power = self.power;
        assert!(
            k < TABLE_LIMIT as u64,
            "C({n}, {k}) mod {} needs too large a table",
            power.value
        );
        let product = |terms: std::ops::RangeInclusive<u64>| {
            terms.fold(1, |unit, mut term| {
                while self.prime.rem(term) == 0 {
                    term = self.prime.quotient(term);
                }
                power.times(unit, power.rem(term))
            })
        };
        power.times(product(n - k + 1..=n), power.inverse(product(1..=k)))
    }

    #[inline]
    fn grow(&mut self, index: usize) {
        let (old, prime, power) = (self.products.len(), self.prime.value, self.power);
        let period = (power.value - power.value / prime) as usize;
        let len = (index + 1).max(old + old / 4).min(period + 1);
        // A multiple of the prime is skipped after every `prime - 1` units.
        let unit = |i: usize| u64::from(i as u32 + (i as u32 - 1) / (prime as u32 - 1));
        let mut product = self.products[old - 1].into();
        self.products.extend((old..len).map(|i| {
            product = power.times(product, unit(i));
            product as u32
        }));
        self.inverses.resize(len, 0);
        let mut inverse = power.inverse(product);
        for i in (old..len).rev() {
            self.inverses[i] = inverse as u32;
            inverse = power.times(inverse, unit(i));
        }
    }
}

/// Divides numbers below 2^63 by a fixed one, at least 2, with a multiplication.
#[derive(Clone, Copy)]
struct Divisor {
    value: u64,
    reciprocal: u64,
    shift: u32,
}

impl Divisor {
    #[inline]
    fn new(value: u64) -> Self {
        let shift = (value - 1).ilog2();
        let reciprocal = (1_u128 << (64 + shift)).div_ceil(value.into()) as u64;
        Self {
            value,
            reciprocal,
            shift,
        }
    }

    #[inline]
    fn quotient(self, x: u64) -> u64 {
        ((u128::from(x) * u128::from(self.reciprocal)) >> 64) as u64 >> self.shift
    }

    #[inline]
    fn rem(self, x: u64) -> u64 {
        x - self.quotient(x) * self.value
    }

    #[inline]
    fn times(self, a: u64, b: u64) -> u64 {
        self.rem(a * b)
    }

    #[inline]
    fn inverse(self, unit: u64) -> u64 {
        inv_mod(unit as i64, self.value as i64) as u64
    }
}
