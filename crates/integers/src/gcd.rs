//! The loops behind `number_theory::gcd`, which fractions need too.

/// The greatest common divisor of two magnitudes.
#[doc(hidden)]
#[inline]
pub fn wide_gcd(mut a: u128, mut b: u128) -> u128 {
    while (a | b) >> 64 != 0 {
        if b == 0 {
            return a;
        }
        (a, b) = (b, a % b);
    }
    binary_gcd(a as u64, b as u64).into()
}

/// The same for words, by Stein's method.
#[doc(hidden)]
#[inline]
pub fn binary_gcd(a: u64, b: u64) -> u64 {
    let (mut a, mut b) = (a.min(b), a.max(b));
    if a == 0 {
        return b;
    }
    // One division settles the usual case of a fold, where the running gcd is small.
    b %= a;
    if b == 0 {
        return a;
    }
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    b >>= b.trailing_zeros();
    while a != b {
        let shift = a.wrapping_sub(b).trailing_zeros();
        (a, b) = (a.min(b), a.abs_diff(b) >> shift);
    }
    a << twos
}
