use crate::{factorize, kth_root_mod};
use std::ops::{Add, Div, Mul, Rem, Sub};

/// A Gaussian integer `re + im i`, with division to the nearest, remainder and gcd.
///
/// Both parts must stay below 2^62 in magnitude.
///
/// Complexity: O(1) an operation.
///
/// # Panics
///
/// On a division by zero, or if a product overflows.
///
/// ```
/// use number_theory::Gaussian;
///
/// assert_eq!(Gaussian::new(5, 0).gcd(Gaussian::new(1, 3)), Gaussian::new(2, 1));
/// ```
#[doc(alias("gaussian integers", "complex integer", "gaussian gcd"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gaussian {
    /// The real part.
    pub re: i64,
    /// The imaginary part.
    pub im: i64,
}

impl Gaussian {
    /// The number `re + im i`.
    #[inline]
    pub fn new(re: i64, im: i64) -> Self {
        Self { re, im }
    }

    /// The conjugate, `re − im i`.
    #[inline]
    pub fn conj(self) -> Self {
        Self::new(self.re, -self.im)
    }

    /// `re² + im²`.
    #[inline]
    pub fn norm(self) -> i128 {
        self.wide_product(self.conj())[0]
    }

    /// Its multiple by a power of i that has `re > 0` and `im ≥ 0`, or 0.
    #[inline]
    pub fn normalized(mut self) -> Self {
        while self != Self::default() && (self.re <= 0 || self.im < 0) {
            self = Self::new(-self.im, self.re);
        }
        self
    }

    /// The [normalized](Self::normalized) common divisor of the greatest norm.
    ///
    /// Complexity: O(log norm).
    #[inline]
    pub fn gcd(mut self, mut other: Self) -> Self {
        while other != Self::default() && self.norm().max(other.norm()) >> 100 != 0 {
            (self, other) = (other, self % other);
        }
        if other == Self::default() {
            return self.normalized();
        }
        // From here on every remainder is exact in floating point, and adding `SHIFT` rounds.
        const SHIFT: f64 = (3u64 << 51) as f64;
        let [mut a, mut b, mut c, mut d] =
            [self.re, self.im, other.re, other.im].map(|part| part as f64);
        while c * c + d * d > 0.0 {
            let nearest = |part: f64| part / (c * c + d * d) + SHIFT - SHIFT;
            let (re, im) = (nearest(a * c + b * d), nearest(b * c - a * d));
            [a, b, c, d] = [c, d, a - re * c + im * d, b - re * d - im * c];
        }
        Self::new(a as i64, b as i64).normalized()
    }

    #[inline]
    fn wide_product(self, other: Self) -> [i128; 2] {
        let [a, b, c, d] = [self.re, self.im, other.re, other.im].map(i128::from);
        [a * c - b * d, a * d + b * c]
    }

    #[inline]
    fn narrow(parts: [i128; 2]) -> Self {
        let [re, im] = parts.map(integers::Integer::to_i64);
        Self::new(re, im)
    }
}

impl Add for Gaussian {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.re + other.re, self.im + other.im)
    }
}

impl Sub for Gaussian {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.re - other.re, self.im - other.im)
    }
}

impl Mul for Gaussian {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::narrow(self.wide_product(other))
    }
}

impl Div for Gaussian {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        let norm = other.norm();
        Self::narrow(
            self.wide_product(other.conj())
                .map(|part| (part + norm / 2).div_euclid(norm)),
        )
    }
}

impl Rem for Gaussian {
    type Output = Self;

    #[inline]
    fn rem(self, other: Self) -> Self {
        let [re, im] = (self / other).wide_product(other);
        Self::narrow([i128::from(self.re) - re, i128::from(self.im) - im])
    }
}

/// All ways to write `n` as a sum of two squares: the `(a, b)` with `a² + b² = n`, ascending.
///
/// Complexity: O(n^(1/4) + d log d) expected, for d ways.
///
/// # Panics
///
/// If `n` is 2^62 or more.
///
/// ```
/// assert_eq!(number_theory::two_squares(25), [(0, 5), (3, 4), (4, 3), (5, 0)]);
/// ```
#[doc(alias("two square sum", "lattice points on a circle", "cornacchia"))]
#[track_caller]
#[inline]
pub fn two_squares(n: u64) -> Vec<(u64, u64)> {
    assert!(n < 1 << 62, "{n} is not below 2^62");
    if n == 0 {
        return vec![(0, 0)];
    }
    let one = Gaussian::new(1, 0);
    let power = |base: Gaussian, exponent: u32| (0..exponent).fold(one, |x, _| x * base);
    let mut points = vec![one];
    for (prime, exponent) in factorize(n) {
        let whole = Gaussian::new(prime as i64, 0);
        let choices = match kth_root_mod(2, prime - 1, prime) {
            _ if prime == 2 => vec![power(Gaussian::new(1, 1), exponent)],
            Some(root) => {
                let factor = whole.gcd(Gaussian::new(root as i64, 1));
                let choice = |i| power(factor, i) * power(factor.conj(), exponent - i);
                (0..=exponent).map(choice).collect()
            }
            None if exponent % 2 == 0 => vec![power(whole, exponent / 2)],
            None => return Vec::new(),
        };
        let products = points
            .iter()
            .flat_map(|&x| choices.iter().map(move |&y| x * y));
        points = products.map(Gaussian::normalized).collect();
    }
    let mut pairs = Vec::from_iter(points.iter().map(|x| (x.re as u64, x.im as u64)));
    if n.isqrt().pow(2) == n {
        pairs.push((0, n.isqrt()));
    }
    pairs.sort_unstable();
    pairs
}
