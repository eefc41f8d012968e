//! Prefix sums of arithmetic functions, far beyond what a sieve reaches.

use crate::divisors::quotient;
use crate::primes::primes;
use std::ops::{Add, Div, Mul, Sub};

/// What a [`QuotientSums`] holds: `i64`, `i128` or a modint.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot hold the sums of an arithmetic function",
    note = "differences go below zero, so use `i64`, `i128` or a modint"
)]
pub trait Summand:
    Copy
    + PartialEq
    + From<i64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
}

#[diagnostic::do_not_recommend]
impl<T> Summand for T where
    T: Copy
        + PartialEq
        + From<i64>
        + Add<Output = T>
        + Sub<Output = T>
        + Mul<Output = T>
        + Div<Output = T>
{
}

/// Prefix sums of an arithmetic function at every quotient `n / k`, in sublinear time.
///
/// It stands for a function f by the sums F(v) = f(1) + … + f(v), for the 2√n values v = ⌊n / k⌋.
/// An integer type must hold a few times the largest sum.
///
/// Complexity: O(√n) memory, and O(1) to read a sum.
///
/// ```
/// use number_theory::QuotientSums;
///
/// // The sum of the primes up to a million, then of the divisor counts d(p^e) = e + 1.
/// let n = 1_000_000;
/// assert_eq!(QuotientSums::<i64>::naturals(n).over_primes().get(n), 37_550_402_023);
/// let at_primes = QuotientSums::<i64>::ones(n).over_primes().map(|count| 2 * count);
/// assert_eq!(at_primes.multiplicative(|_, e| i64::from(e) + 1).get(n), 13_970_034);
/// ```
#[doc(alias("dirichlet prefix sums", "dirichlet series", "sublinear sieve"))]
#[derive(Clone, Debug, PartialEq)]
pub struct QuotientSums<T> {
    n: usize,
    root: usize,
    /// How many quotients are above `root`.
    large: usize,
    /// F(0), …, F(root), then F(n / large), …, F(n / 1).
    sums: Vec<T>,
}

impl<T: Summand> QuotientSums<T> {
    /// The function whose sum over `1..=v` is `sum(v)`.
    ///
    /// It is called for each quotient in ascending order, so that it may read the input.
    ///
    /// Complexity: O(√n).
    ///
    /// # Panics
    ///
    /// If `n` is outside `1..=10^15`.
    #[track_caller]
    pub fn from_fn(n: u64, mut sum: impl FnMut(u64) -> T) -> Self {
        assert!(
            (1..=10_u64.pow(15)).contains(&n),
            "{n} is outside 1..=10^15"
        );
        let (n, root) = (n as usize, n.isqrt() as usize);
        let large = n / (root + 1);
        let quotients = (1..=root).chain((1..=large).rev().map(|k| quotient(n, k)));
        let mut sums = vec![T::from(0)];
        sums.extend(quotients.map(|v| sum(v as u64)));
        Self {
            n,
            root,
            large,
            sums,
        }
    }

    /// The function f(i) = 1.
    ///
    /// Complexity: O(√n).
    #[track_caller]
    pub fn ones(n: u64) -> Self {
        Self::from_fn(n, |v| T::from(v as i64))
    }

    /// The function f(i) = i.
    ///
    /// Complexity: O(√n).
    #[track_caller]
    pub fn naturals(n: u64) -> Self {
        Self::from_fn(n, |v| T::from(v.div_ceil(2) as i64) * T::from(v as i64 | 1))
    }

    /// The Mertens function: prefix sums of the Möbius function.
    ///
    /// Complexity: O(n^(2/3)).
    #[doc(alias("mertens", "sum of mobius"))]
    #[track_caller]
    pub fn mobius(n: u64) -> Self {
        Self::ones(n).inverse()
    }

    /// Prefix sums of Euler's totient function.
    ///
    /// Complexity: O(n^(2/3)).
    #[doc(alias("totient sum", "summatory totient", "count coprime pairs"))]
    #[track_caller]
    pub fn totient(n: u64) -> Self {
        Self::naturals(n).divide(&Self::ones(n))
    }

    /// The sum over `1..=v`.
    ///
    /// # Panics
    ///
    /// Unless `v` is `n / k` for some `k`, as all numbers up to √n are.
    #[track_caller]
    pub fn get(&self, v: u64) -> T {
        let (n, v) = (self.n, v as usize);
        if v <= self.root {
            return self.sums[v];
        }
        assert!(v <= n && n / (n / v) == v, "{v} is no quotient of {n}");
        self.sums[self.sums.len() - n / v]
    }

    /// The sums at the positive quotients, in ascending order of those.
    pub fn sums(&self) -> &[T] {
        &self.sums[1..]
    }

    /// Applies a linear `change` to each sum: a multiple, or a conversion to another type.
    ///
    /// Complexity: O(√n).
    pub fn map<U: Summand>(&self, mut change: impl FnMut(T) -> U) -> QuotientSums<U> {
        QuotientSums::from_fn(self.n as u64, |v| change(self.get(v)))
    }

    /// The sums over primes alone of a completely multiplicative function, such as i^k.
    ///
    /// Complexity: O(n^(3/4) / log n).
    #[doc(alias("sum of primes", "lucy dp", "lucy hedgehog", "prime power sums"))]
    pub fn over_primes(mut self) -> Self {
        self.add_to_all(T::from(-1));
        for prime in primes(..=self.root as u64) {
            let prime = prime as usize;
            let (weight, smaller) = (self.term(prime), self.sums[prime - 1]);
            self.add_by_cofactor(prime, |this, k, u| weight * (smaller - this.at(k, u)));
        }
        self
    }

    /// Prefix sums of a multiplicative function, given its sums over primes in `self`.
    ///
    /// `at_prime_power(p, e)` is f(p^e), and is asked for p up to √n.
    ///
    /// Complexity: O(n^(3/4) / log n).
    #[doc(alias(
        "min_25 sieve",
        "min25",
        "sum of multiplicative function",
        "black algorithm"
    ))]
    pub fn multiplicative(mut self, mut at_prime_power: impl FnMut(u64, u32) -> T) -> Self {
        for prime in Vec::from_iter(primes(..=self.root as u64))
            .into_iter()
            .rev()
        {
            let exponents = 1..=(self.n as u64).ilog(prime);
            let values = Vec::from_iter(exponents.map(|e| at_prime_power(prime, e)));
            let prime = prime as usize;
            let up_to_prime = self.sums[prime];
            // This adds the composites whose least factor is `prime`.
            let (mut higher_powers, mut valid_from) = (T::from(0), usize::MAX);
            self.add_by_cofactor(
                prime,
                #[inline(always)]
                |this, k, u| {
                    // The terms of the higher powers change only with u / prime.
                    if u < valid_from {
                        let (mut k, mut rest) = (k * prime, quotient(u, prime));
                        (higher_powers, valid_from) = (values[1], rest * prime);
                        let mut exponent = 1;
                        while rest >= prime {
                            let multiples = values[exponent] * (this.at(k, rest) - up_to_prime);
                            higher_powers = higher_powers + multiples + values[exponent + 1];
                            (k, rest, exponent) = (k * prime, quotient(rest, prime), exponent + 1);
                        }
                        if exponent == 1 {
                            valid_from = 0;
                        }
                    }
                    values[0] * (this.at(k, u) - up_to_prime) + higher_powers
                },
            );
        }
        self.add_to_all(T::from(1));
        self
    }

    /// Prefix sums of the Dirichlet convolution: h(m) sums f(i) g(j) over i j = m.
    ///
    /// Complexity: O(n^(2/3)).
    ///
    /// # Panics
    ///
    /// If the two have different `n`.
    #[doc(alias("dirichlet convolution", "dirichlet product", "hyperbola method"))]
    #[track_caller]
    pub fn convolve(&self, other: &Self) -> Self {
        assert_eq!(self.n, other.n, "the sums have different limits");
        let (f, g) = (self.terms(), other.terms());
        let mut product = self.map(|_| T::from(0));
        let h = &mut product.sums;
        for i in 1..=self.root {
            for j in 1..=self.root / i {
                h[i * j] = h[i * j] + f[i] * g[j];
            }
            h[i] = h[i] + h[i - 1];
        }
        let hyperbola = Hyperbola::new(self, f, g);
        for (k, sum) in (1..=self.large).zip(h.iter_mut().rev()) {
            *sum = hyperbola.sum(self, other, k);
        }
        product
    }

    /// Dirichlet division: prefix sums of the g whose convolution with `divisor` is `self`.
    ///
    /// Complexity: O(n^(2/3)).
    ///
    /// # Panics
    ///
    /// If the two have different `n`, or the divisor's value at 1 has no inverse.
    #[doc(alias("du sieve", "dujiao sieve", "xudyh sieve"))]
    #[track_caller]
    pub fn divide(&self, divisor: &Self) -> Self {
        assert_eq!(self.n, divisor.n, "the sums have different limits");
        let (f, mut g) = (divisor.terms(), self.terms());
        let scale = T::from(1) / f[1];
        assert!(
            scale * f[1] == T::from(1),
            "the divisor's first value has no inverse"
        );
        let mut result = self.map(|_| T::from(0));
        for i in 1..=self.root {
            g[i] = g[i] * scale;
            for j in 2..=self.root / i {
                g[i * j] = g[i * j] - g[i] * f[j];
            }
            result.sums[i] = result.sums[i - 1] + g[i];
        }
        let hyperbola = Hyperbola::new(self, f, g);
        for k in (1..=self.large).rev() {
            // The unknown is still 0 in the sum, where it has the weight f(1).
            let at = self.sums.len() - k;
            result.sums[at] = (self.sums[at] - hyperbola.sum(divisor, &result, k)) * scale;
        }
        result
    }

    /// Prefix sums of the Dirichlet inverse.
    ///
    /// Complexity: O(n^(2/3)).
    ///
    /// # Panics
    ///
    /// If the value at 1 has no inverse.
    #[doc(alias("dirichlet inverse"))]
    #[track_caller]
    pub fn inverse(&self) -> Self {
        Self::from_fn(self.n as u64, |_| T::from(1)).divide(self)
    }

    fn term(&self, i: usize) -> T {
        self.sums[i] - self.sums[i.saturating_sub(1)]
    }

    fn terms(&self) -> Vec<T> {
        (0..=self.root).map(|i| self.term(i)).collect()
    }

    fn add_to_all(&mut self, value: T) {
        self.sums[1..]
            .iter_mut()
            .for_each(|sum| *sum = *sum + value);
    }

    /// F(v / divisor), where `v` is `n / k`, or is at most `root` while `k` is above `large`.
    #[inline]
    fn at_divided(&self, k: usize, v: usize, divisor: usize) -> T {
        if k * divisor <= self.large {
            self.sums[self.sums.len() - k * divisor]
        } else {
            self.sums[quotient(v, divisor)]
        }
    }

    /// F(v), where `v` is `n / k`, or is at most `root` while `k` is above `large`.
    #[inline]
    fn at(&self, k: usize, v: usize) -> T {
        self.sums[if k <= self.large {
            self.sums.len() - k
        } else {
            v
        }]
    }

    /// Adds `gain(self, k, u)` to F(v) for the quotients from `n` down to `prime²`, where `u` is
    /// `v / prime` and `k` goes with it as in [`Self::at`].
    #[inline(always)]
    fn add_by_cofactor(&mut self, prime: usize, mut gain: impl FnMut(&Self, usize, usize) -> T) {
        let (len, top) = (self.sums.len(), self.n / prime);
        let apart = (top.isqrt() * 5 / 4).min(top / prime).min(self.large);
        for k in 1..apart + 1 {
            self.sums[len - k] = self.sums[len - k] + gain(self, k * prime, quotient(top, k));
        }
        // The other quotients come in runs that share `u`, and with it the gain.
        let mut end = len - apart;
        for u in (prime..top / (apart + 1) + 1).rev() {
            let start = match u * prime {
                least if least <= self.root => least,
                _ => len - quotient(top, u),
            };
            let gain = gain(self, self.large + 1, u);
            for sum in &mut self.sums[start..end] {
                *sum = *sum + gain;
            }
            end = start;
        }
    }
}

/// Sums f(i) g(j) over i j k ≤ n, for each `k`. Only the two least of i, j and k are ever looped
/// over, and there are O(n^(2/3)) such pairs.
struct Hyperbola<T> {
    f: Vec<T>,
    g: Vec<T>,
    /// For each `k`, the part where neither i nor j is above `k`.
    corners: Vec<T>,
}

impl<T: Summand> Hyperbola<T> {
    fn new(shape: &QuotientSums<T>, f: Vec<T>, g: Vec<T>) -> Self {
        // A pair counts from k = max(i, j) to k = n / (i j). These start as differences.
        let mut corners = vec![T::from(0); shape.large + 2];
        for j in 1..=shape.large {
            let (v, mut total) = (quotient(shape.n, j), corners[j - 1]);
            for i in 1..j.min(quotient(v, j)) + 1 {
                let mirrored = if i < j { f[j] * g[i] } else { T::from(0) };
                let weight = f[i] * g[j] + mirrored;
                let end = quotient(v, i).min(shape.large) + 1;
                corners[end] = corners[end] - weight;
                total = total + weight;
            }
            corners[j] = corners[j] + total;
        }
        Self { f, g, corners }
    }

    fn sum(&self, f: &QuotientSums<T>, g: &QuotientSums<T>, k: usize) -> T {
        let v = quotient(f.n, k);
        let last = v.isqrt().min(quotient(v, k));
        let start = if k <= last {
            T::from(0) - f.sums[last] * g.sums[last]
        } else {
            self.corners[k] - f.sums[last] * g.sums[k] - g.sums[last] * f.sums[k]
        };
        (1..last + 1).fold(start, |sum, i| {
            sum + (self.f[i] * g.at_divided(k, v, i) + self.g[i] * f.at_divided(k, v, i))
        })
    }
}
