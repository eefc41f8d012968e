use std::f64::consts::{FRAC_1_SQRT_2, LN_2};
use std::hint::select_unpredictable;

/// The exact integer `k`-th root (square root, cube root, …): the greatest `r` with `r^k ≤ n`.
///
/// Complexity: O(1).
///
/// # Panics
///
/// If `k` is 0.
///
/// ```
/// assert_eq!(number_theory::kth_root(999_999_999_999_999_999, 3), 999_999);
/// ```
#[doc(alias(
    "isqrt",
    "integer square root",
    "cube root",
    "cbrt",
    "nth root",
    "iroot"
))]
#[track_caller]
#[inline]
pub fn kth_root(n: u64, k: u32) -> u64 {
    match k {
        0 => panic!("{n} has no 0th root"),
        1 => return n,
        2 => return n.isqrt(),
        _ => {}
    }
    let k = k.min(64);
    let estimate = estimate_root(n, k);
    let nearest = (estimate + 0.5) as u64;
    let (mut power, mut square) = (1u64, nearest);
    for bit in 0..7 {
        power = power.wrapping_mul(select_unpredictable(k >> bit & 1 == 1, square, 1));
        square = square.wrapping_mul(square);
    }
    // Close to an integer, the power is so near `n` that their difference has the right sign even
    // if it wraps. Elsewhere the estimate settles it.
    let excess = nearest as i64 as f64 - estimate;
    let is_close = excess.abs() < estimate * 1e-6;
    let is_above = select_unpredictable(is_close, n.wrapping_sub(power) >> 63 == 1, excess > 0.0);
    nearest - u64::from(is_above)
}

/// The root to seven digits, and 1 for 0. It is several times faster than `powf`.
#[inline]
fn estimate_root(n: u64, k: u32) -> f64 {
    // n = 2^exponent · x with x within √2 of 1, and ln x = 2 artanh z.
    let bits = (n.max(1) as f64).to_bits();
    let exponent = (bits - FRAC_1_SQRT_2.to_bits()) >> 52;
    let x = f64::from_bits(bits - (exponent << 52));
    let z = (x - 1.0) / (x + 1.0);
    let zz = z * z;
    let log = z * ((2.0 + zz * (2.0 / 3.0)) + zz * zz * (2.0 / 5.0 + zz * (2.0 / 7.0)));
    // The root is 2^whole · e^y with |y| < 0.47.
    let whole = (exponent as u32 + k / 2) / k;
    let y = (f64::from(exponent as i32 - (whole * k) as i32) * LN_2 + log) * (1.0 / f64::from(k));
    let yy = y * y;
    let low = (1.0 + y) + yy * (1.0 / 2.0 + y * (1.0 / 6.0));
    let high = (1.0 / 24.0 + y * (1.0 / 120.0)) + yy * (1.0 / 720.0 + y * (1.0 / 5040.0));
    (low + yy * yy * high) * f64::from(1 << whole)
}
