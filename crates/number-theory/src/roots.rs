use std::f64::consts::LN_2;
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
        1 => n,
        2 => {
            // Rounding can only push it up to the next integer.
            let root = u64::from((n as f64).sqrt() as u32);
            root - u64::from(root * root > n)
        }
        // With `k` known, most of the power and the division fall away.
        3 => corrected_root(n, 3),
        4..64 => corrected_root(n, k),
        _ => n.min(1),
    }
}

/// The root for `k` in `3..64`.
#[inline(always)]
fn corrected_root(n: u64, k: u32) -> u64 {
    let estimate = estimate_root(n, k);
    let nearest = (estimate + (1 << 31)) >> 32;
    let (mut power, mut square) = (1u64, nearest);
    for bit in 0..6 {
        power = power.wrapping_mul(select_unpredictable(k >> bit & 1 == 1, square, 1));
        square = square.wrapping_mul(square);
    }
    // Close to an integer, the power is so near `n` that their difference has the right sign even
    // if it wraps. Elsewhere the estimate settles it.
    let is_close = u64::from((estimate as i32).unsigned_abs()) < estimate >> 20;
    let checked = nearest - (n.wrapping_sub(power) >> 63);
    select_unpredictable(is_close, checked, estimate >> 32)
}

/// The root times 2^32, to seven digits; 0 counts as 1. It is several times faster than `powf`.
#[inline]
fn estimate_root(n: u64, k: u32) -> u64 {
    static LOGS: Spline = Spline::new(true);
    static POWERS: Spline = Spline::new(false);
    let exponent = n.max(1).ilog2();
    let log = (u64::from(exponent) << 32) + LOGS.at((n << (63 - exponent) >> 31) as u32);
    let log = ((u128::from(log) * u128::from(u64::MAX / u64::from(k))) >> 64) as u64;
    POWERS.at(log as u32) << (log >> 32)
}

/// A function on [0, 1) as 128 parabolas. Arguments and values are scaled by 2^32.
struct Spline([[i64; 3]; 128]);

impl Spline {
    /// log₂(1 + x) or else 2^x. Each parabola passes through the ends and the middle of its piece.
    const fn new(is_log: bool) -> Self {
        // One step on, the power gains this factor, and the logarithm an artanh.
        const STEP: f64 = 1.002_711_275_050_202_5;
        const fn next(is_log: bool, value: f64, step: usize) -> f64 {
            let z = 1.0 / (513 + 2 * step) as f64;
            let gain = (2.0 * z + 2.0 / 3.0 * z * z * z) / LN_2 * (1u64 << 32) as f64;
            if is_log { value + gain } else { value * STEP }
        }
        let (mut pieces, mut i) = ([[0; 3]; 128], 0);
        let mut start = if is_log { 0.0 } else { (1u64 << 32) as f64 };
        while i < 128 {
            let middle = next(is_log, start, 2 * i);
            let end = next(is_log, middle, 2 * i + 1);
            let bend = 2.0 * (start + end) - 4.0 * middle;
            pieces[i] = [start as i64, (end - start - bend) as i64, bend as i64];
            (start, i) = (end, i + 1);
        }
        Self(pieces)
    }

    #[inline]
    fn at(&self, x: u32) -> u64 {
        let ([start, slope, bend], t) = (self.0[x as usize >> 25], i64::from(x % (1 << 25)));
        (start + ((t * (slope + ((t * bend) >> 25))) >> 25)) as u64
    }
}
