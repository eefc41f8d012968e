use crate::factors::Factors;
use crate::montgomery::Montgomery;
use crate::primality::is_prime;
use integers::binary_gcd;

/// The prime factorization of `n ≥ 1` as `(prime, exponent)` in ascending order.
///
/// Pollard's rho finds the small factors, and elliptic curves the large ones.
///
/// Complexity: O(n^(1/4)) expected.
///
/// # Panics
///
/// If `n` is 0.
///
/// ```
/// assert_eq!(number_theory::factorize(360), [(2, 3), (3, 2), (5, 1)]);
/// ```
#[doc(alias(
    "prime factorization",
    "prime factorisation",
    "prime factors",
    "pollard rho",
    "ecm",
    "factor"
))]
#[track_caller]
#[inline]
pub fn factorize(mut n: u64) -> Factors<u64> {
    assert!(n != 0, "0 has no prime factorization");
    let mut factors = Factors::of_one();
    for prime in [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47] {
        if prime * prime > n {
            if n > 1 {
                factors.push(n, 1);
            }
            return factors;
        }
        if n.is_multiple_of(prime) {
            factors.push(prime, divide_out(&mut n, prime));
        }
    }
    while n > 1 {
        let mut prime = n;
        while !is_prime(prime) {
            let divisor = proper_divisor(prime);
            prime = divisor.min(prime / divisor);
        }
        factors.insert(prime, divide_out(&mut n, prime));
    }
    factors
}

/// Divides `n` by `prime` as often as possible, and tells how often that was.
#[inline]
fn divide_out(n: &mut u64, prime: u64) -> u32 {
    let mut exponent = 0;
    while n.is_multiple_of(prime) {
        *n /= prime;
        exponent += 1;
    }
    exponent
}

/// A divisor of the odd composite `n` other than 1 and `n`.
#[inline]
fn proper_divisor(n: u64) -> u64 {
    // A square has one prime to collide on instead of two, which makes it rho's slowest input.
    let root = n.isqrt();
    if root * root == n {
        return root;
    }
    #[cfg(not(lean_kernels))]
    if n >> 40 != 0
        && let Some(divisor) = rho(n, [1, 2], 64).or_else(|| crate::elliptic::curve_divisor(n))
    {
        return divisor;
    }
    let mut seed = 1;
    loop {
        if let Some(divisor) = rho(n, [seed % n, (seed + 1) % n], u64::MAX) {
            return divisor;
        }
        seed += 2;
    }
}

/// Brent's cycle search on `x² − c` for two `c` at once, as one alone leaves the multiplier idle.
/// Returns a proper divisor, or gives up.
#[inline]
fn rho(n: u64, constants: [u64; 2], longest_lap: u64) -> Option<u64> {
    let ring = Montgomery::new(n);
    let step = |x: [u64; 2]| [0, 1].map(|i| ring.mul_sub(x[i], x[i], constants[i]));
    let mut hare = [2, 2];
    let mut lap = 16;
    while lap <= longest_lap {
        let tortoise = hare;
        let batch = lap.min(256);
        for _ in 0..lap / batch {
            let mut replay = hare;
            let mut products = [1, 1];
            for _ in 0..batch {
                hare = step(hare);
                products = [0, 1].map(|i| ring.mul(products[i], hare[i].abs_diff(tortoise[i])));
            }
            match binary_gcd(ring.mul(products[0], products[1]), n) {
                1 => {}
                divisor if divisor < n => return Some(divisor),
                // Every prime turned up within this batch: go through it one step at a time.
                _ => loop {
                    replay = step(replay);
                    for i in 0..2 {
                        let divisor = binary_gcd(replay[i].abs_diff(tortoise[i]), n);
                        if divisor > 1 {
                            return (divisor < n).then_some(divisor);
                        }
                    }
                },
            }
        }
        lap *= 2;
    }
    None
}
