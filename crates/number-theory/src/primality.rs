use crate::montgomery::Montgomery;
use std::hint::select_unpredictable;

/// Bit `i` tells whether `i` is prime. Many tiny tests get by on this, with no table to set up.
pub(crate) const SMALL_PRIMES: u64 = 0x2820_8a20_a08a_28ac;

/// Whether `n` is prime: a deterministic primality test, right for every `u64`.
///
/// It is the Baillie–PSW test: Miller–Rabin's to base 2, and the almost extra strong Lucas test. No
/// composite below 2^64 passes both.
///
/// Complexity: O(log n).
///
/// ```
/// assert!(number_theory::is_prime(998_244_353));
/// ```
#[doc(alias("miller rabin", "primality test", "prime check", "bpsw"))]
#[inline]
pub fn is_prime(n: u64) -> bool {
    if n < 64 {
        return SMALL_PRIMES >> n & 1 == 1;
    }
    for prime in [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37] {
        if n.is_multiple_of(prime) {
            return false;
        }
    }
    if n < 41 * 41 {
        return true;
    }
    let mut parameter = 3;
    loop {
        match jacobi(parameter * parameter - 4, n) {
            -1 => return passes_both_tests(n, parameter),
            // A square has no symbol of −1.
            1 if parameter != 20 || n.isqrt().pow(2) != n => parameter += 1,
            _ => return false,
        }
    }
}

/// Runs the two tests in step, so that their multiplications overlap. The Lucas sequence is
/// V(0) = 2, V(1) = parameter, V(k + 1) = parameter V(k) − V(k − 1).
#[inline]
fn passes_both_tests(n: u64, parameter: u64) -> bool {
    let ring = Montgomery::new(n);
    let (one, first) = (ring.encode(1), ring.encode(parameter));
    let two = ring.add(one, one);
    let (twos_below, twos_above) = ((n - 1).trailing_zeros(), (n + 1).trailing_zeros());
    let (exponent, index) = ((n - 1) >> twos_below, (n + 1) >> twos_above);
    // Of V(k) and V(k + 1), for the leading bits k of the index, the even one and the odd one.
    let (mut power, mut even, mut odd) = (one, two, first);
    let mut bit = 1 << (exponent | index).ilog2();
    while bit > 0 {
        let doubled = ring.add(power, power);
        power = ring.mul(
            power,
            select_unpredictable(exponent & bit != 0, doubled, power),
        );
        let half = select_unpredictable((index ^ index >> 1) & bit != 0, odd, even);
        (even, odd) = (
            ring.mul_sub(half, half, two),
            ring.mul_sub(even, odd, first),
        );
        bit >>= 1;
    }
    let meets = |mut x: u64, offset: u64, tries: u32, target: u64| {
        (0..tries).any(|_| {
            let is_met = x == target;
            x = ring.mul_sub(x, x, offset);
            is_met
        })
    };
    (power == one || meets(power, 0, twos_below, n - one))
        && (odd == two || odd == n - two || meets(odd, two, twos_above - 1, 0))
}

/// The Jacobi symbol (a / n) for an odd `n`. Modulo a prime, it is −1 for the non-squares.
#[inline]
pub(crate) fn jacobi(mut a: u64, mut n: u64) -> i32 {
    // Bit 1 counts the changes of sign.
    let mut flips = 0;
    while a != 0 {
        let twos = a.trailing_zeros();
        a >>= twos;
        flips ^= u64::from(twos << 1) & (n ^ n >> 1) ^ a & n;
        if a == 1 {
            return 1 - (flips & 2) as i32;
        }
        (a, n) = (n % a, a);
    }
    0
}
