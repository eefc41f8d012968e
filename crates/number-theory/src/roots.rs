/// The exact integer `k`-th root (square root, cube root, …): the greatest `r` with `r^k ≤ n`.
///
/// Complexity: O(log k).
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
    let estimate = match k {
        0 => panic!("{n} has no 0th root"),
        1 => return n,
        2 => (n as f64).sqrt(),
        64.. => return n.min(1),
        _ => (n as f64).powf(1.0 / f64::from(k)),
    };
    let nearest = (estimate + 0.5) as u64;
    // The estimate has 14 right digits, which mostly settle it.
    if (estimate - nearest as i64 as f64).abs() > estimate * 1e-12 {
        return estimate as u64;
    }
    // The power is so close to `n` that their difference has the right sign, even if it wraps.
    nearest - (n.wrapping_sub(nearest.wrapping_pow(k)) >> 63)
}
