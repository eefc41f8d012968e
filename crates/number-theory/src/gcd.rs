use integers::{Integer, wide_gcd};

/// The greatest common divisor, never negative; `gcd(0, 0)` is 0.
///
/// Complexity: O(log max(a, b)).
///
/// # Panics
///
/// If it does not fit the type, as for `gcd(i64::MIN, 0)`.
///
/// ```
/// assert_eq!(number_theory::gcd(-12, 18), 6);
/// ```
#[doc(alias("__gcd", "greatest common divisor", "euclid", "hcf"))]
#[track_caller]
pub fn gcd<T: Integer>(a: T, b: T) -> T {
    match T::try_from(wide_gcd(a.magnitude(), b.magnitude())) {
        Ok(gcd) => gcd,
        Err(_) => panic!("gcd({a}, {b}) overflows"),
    }
}

/// The least common multiple, never negative, or `None` if it does not fit the type.
///
/// It is 0 if `a` or `b` is.
///
/// Complexity: O(log max(a, b)).
///
/// ```
/// assert_eq!(number_theory::lcm(4, 6), Some(12));
/// assert_eq!(number_theory::lcm(1u64 << 63, 3), None);
/// ```
#[doc(alias("least common multiple"))]
pub fn lcm<T: Integer>(a: T, b: T) -> Option<T> {
    let (a, b) = (a.magnitude(), b.magnitude());
    T::try_from((a / wide_gcd(a, b).max(1)).checked_mul(b)?).ok()
}

/// The extended Euclidean algorithm: `(g, x, y)` with `a x + b y = g = gcd(a, b)`.
///
/// `|x| ≤ max(1, |b| / g)` and `|y| ≤ max(1, |a| / g)`.
///
/// Complexity: O(log max(a, b)).
///
/// # Panics
///
/// If a number is `i64::MIN`.
#[doc(alias(
    "extgcd",
    "exgcd",
    "egcd",
    "extended euclid",
    "bezout",
    "linear diophantine"
))]
#[track_caller]
#[inline]
pub fn extended_gcd(a: i64, b: i64) -> (i64, i64, i64) {
    assert!(a.min(b) > i64::MIN, "extended_gcd({a}, {b}) overflows");
    let mut this = (a.abs(), a.signum(), 0);
    let mut next = (b.abs(), 0, b.signum());
    while next.0 != 0 {
        let q = this.0 / next.0;
        let rest = (this.0 % next.0, this.1 - q * next.1, this.2 - q * next.2);
        (this, next) = (next, rest);
    }
    this
}
