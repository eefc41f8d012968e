use crate::divisors::divisors_from;
use crate::factors::Factors;
use integers::Integer;
use std::ops::Mul;

/// A sieve of smallest prime factors, for the factors and divisors of many small numbers.
///
/// It takes one byte a number, and also makes totient, Möbius and other multiplicative tables. Its
/// numbers index tables, so they are `usize`. `factorize` and `divisors` take any integer type, so that
/// they can stand in for the free functions.
///
/// Complexity: O(n log log n), and O(log n) a factorization.
///
/// ```
/// let sieve = number_theory::Sieve::new(100);
/// assert!(sieve.factorize(60).eq([(2, 2), (3, 1), (5, 1)]));
/// assert_eq!(sieve.totients()[12], 4);
/// ```
#[doc(alias(
    "spf",
    "smallest prime factor",
    "least prime factor",
    "linear sieve",
    "osa_k",
    "totient table",
    "mobius table",
    "multiplicative function"
))]
#[derive(Clone, Debug)]
pub struct Sieve {
    max: usize,
    /// At `n / 2` for odd `n`: its least prime factor if it is composite, else 0.
    odd_factors: Vec<u16>,
}

impl Sieve {
    /// Sieves `0..=max`.
    ///
    /// Complexity: O(max log log max).
    ///
    /// # Panics
    ///
    /// If `max` is 2^32 or more.
    #[track_caller]
    #[inline]
    pub fn new(max: usize) -> Self {
        assert!(u32::try_from(max).is_ok(), "{max} is not below 2^32");
        // The odd numbers from 3 are prime until 9.
        let smaller = (max >= 81).then(|| Self::new(max.isqrt()));
        let mut strikers = Vec::from_iter(
            (1..max.isqrt().div_ceil(2))
                .filter(|&i| smaller.as_ref().is_none_or(|it| it.odd_factors[i] == 0))
                .map(|i| (2 * i + 1, 2 * i * (i + 1))),
        );
        let mut odd_factors = huge_pages::with_huge_capacity(max / 2 + 1);
        let mut end = 0;
        while end <= max / 2 {
            // Segments stay in the cache. The least prime writes last.
            end = (max / 2 + 1).min(end + (1 << 16));
            odd_factors.resize(end, 0);
            for (prime, index) in strikers.iter_mut().rev() {
                while let Some(factor) = odd_factors.get_mut(*index) {
                    *factor = *prime as u16;
                    *index += *prime;
                }
            }
        }
        Self { max, odd_factors }
    }

    /// The least prime factor of `n`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `n` is outside `2..=max`.
    #[inline]
    #[track_caller]
    pub fn least_factor(&self, n: usize) -> usize {
        let max = self.max;
        assert!((2..=max).contains(&n), "{n} is outside 2..={max}");
        if n.is_multiple_of(2) {
            return 2;
        }
        match self.odd_factors[n / 2] {
            0 => n,
            factor => factor.into(),
        }
    }

    /// Whether `n` is prime.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `n` is above `max`, and at least 2.
    #[track_caller]
    #[inline]
    pub fn is_prime(&self, n: usize) -> bool {
        n >= 2 && self.least_factor(n) == n
    }

    /// The primes up to `max` in ascending order. If they are all you need, [`primes`](crate::primes) is faster.
    ///
    /// Complexity: O(max).
    #[inline]
    pub fn primes(&self) -> impl Iterator<Item = usize> {
        // The entry of 1 stands for 2.
        let odd = (0..self.max.div_ceil(2)).filter(|&i| self.odd_factors[i] == 0 && self.max > 1);
        odd.map(|i| (2 * i + 1).max(2))
    }

    /// The prime factorization of `n` as `(prime, exponent)` in ascending order.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `n` is outside `1..=max`.
    #[track_caller]
    #[inline(always)]
    pub fn factorize<T: Integer>(&self, n: T) -> Factors<T> {
        let max = self.max;
        assert!(
            (1..=max as i128).contains(&n.as_i128()),
            "{n} is outside 1..={max}"
        );
        let (mut factors, mut rest) = (Factors::of_one(), n.as_i128() as usize);
        while rest > 1 {
            let (prime, exponent, cofactor) = self.split(rest);
            factors.push(T::wrapping_from(prime as i128), exponent);
            rest = cofactor;
        }
        factors
    }

    /// `(p, e, n / p^e)` for the least prime factor `p` of `n ≥ 2` and its exponent `e`.
    #[inline]
    fn split(&self, n: usize) -> (usize, u32, usize) {
        if n.is_multiple_of(2) {
            return (2, n.trailing_zeros(), n >> n.trailing_zeros());
        }
        let prime = u32::from(self.odd_factors[n / 2]);
        if prime == 0 {
            return (n, 1, 1);
        }
        // Division is faster on 32 bits.
        let (mut exponent, mut rest) = (1, n as u32 / prime);
        while rest.is_multiple_of(prime) {
            (exponent, rest) = (exponent + 1, rest / prime);
        }
        (prime as usize, exponent, rest as usize)
    }

    /// All divisors of `n` in ascending order.
    ///
    /// Complexity: O(d log d), for d divisors.
    ///
    /// # Panics
    ///
    /// If `n` is outside `1..=max`.
    #[track_caller]
    pub fn divisors<T: Integer>(&self, n: T) -> Vec<T> {
        divisors_from(self.factorize(n))
    }

    /// The table over `0..=max` of the multiplicative function with `f(p^e) = at_prime_power(p, e)`.
    /// Entry 0 is 0.
    ///
    /// Complexity: O(max).
    ///
    /// ```
    /// let divisor_counts = number_theory::Sieve::new(6).multiplicative(|_, e| e + 1);
    /// assert_eq!(divisor_counts, [0, 1, 2, 2, 3, 2, 4]);
    /// ```
    pub fn multiplicative<T>(&self, mut at_prime_power: impl FnMut(usize, u32) -> T) -> Vec<T>
    where
        T: Copy + From<u8> + Mul<Output = T>,
    {
        let mut table = huge_pages::with_huge_capacity(self.max + 1);
        table.extend([0, 1].into_iter().take(self.max + 1).map(T::from));
        for n in 2..self.max + 1 {
            table.push(match self.split(n) {
                (prime, exponent, 1) => at_prime_power(prime, exponent),
                (2, exponent, rest) => table[1 << exponent] * table[rest],
                (prime, exponent, rest) => table[prime.pow(exponent)] * table[rest],
            });
        }
        table
    }

    /// The table of Euler's totient function φ (phi) over `0..=max`. Entry 0 is 0.
    ///
    /// Complexity: O(max).
    #[inline]
    pub fn totients(&self) -> Vec<usize> {
        self.multiplicative(|prime, exponent| prime.pow(exponent - 1) * (prime - 1))
    }

    /// The table of the Möbius function μ (mu) over `0..=max`. Entry 0 is 0.
    ///
    /// Complexity: O(max).
    #[inline]
    pub fn mobius(&self) -> Vec<i64> {
        self.multiplicative(|_, exponent| -i64::from(exponent == 1))
    }
}
