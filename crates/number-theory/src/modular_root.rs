use crate::discrete_log::positive_log;
use crate::{factorize, gcd, inv_mod, is_prime, mul_mod, pow_mod};

/// A `k`-th root modulo a prime: some `x` with `x^k ≡ target`, or `None` if there is none.
///
/// Here `0^0 = 1`.
///
/// Complexity: O(min(k, prime)^(1/2)) or O(prime^(1/4)), whichever is less, times logarithms.
///
/// # Panics
///
/// If `prime` is not a prime below 2^63.
///
/// ```
/// assert_eq!(number_theory::kth_root_mod(3, 5, 11), Some(3));
/// assert_eq!(number_theory::kth_root_mod(3, 2, 7), None);
/// ```
#[doc(alias(
    "discrete root",
    "modular kth root",
    "adleman manders miller",
    "cube root mod p"
))]
#[track_caller]
#[inline]
pub fn kth_root_mod(k: u64, target: u64, prime: u64) -> Option<u64> {
    assert!(
        prime < 1 << 63 && is_prime(prime),
        "{prime} is not a prime below 2^63"
    );
    let target = target % prime;
    if target == 0 {
        return (k > 0).then_some(0);
    }
    let common = gcd(k, prime - 1);
    let order = (prime - 1) / common;
    (pow_mod(target, order, prime) == 1).then(|| {
        let start = pow_mod(target, inverse(k / common, order), prime);
        factorize(common).fold(start, |power, (q, e)| {
            prime_power_root(power, q, q.pow(e), prime)
        })
    })
}

#[inline]
fn inverse(x: u64, modulus: u64) -> u64 {
    inv_mod((x % modulus) as i64, modulus as i64) as u64
}

/// A `k`-th root that is known to exist, where `k` is a power of the prime `q` and divides `p − 1`.
#[inline]
fn prime_power_root(target: u64, q: u64, k: u64, p: u64) -> u64 {
    let (pow, mul) = (
        |x, exponent| pow_mod(x, exponent, p),
        |x, y| mul_mod(x, y, p),
    );
    let mut coprime = p - 1;
    while coprime.is_multiple_of(q) {
        coprime /= q;
    }
    // Throughout, root^k = target · error, and the error's order divides `order`.
    let mut root = pow(target, inverse(k, coprime));
    let mut error = mul(pow(root, k), inverse(target, p));
    let mut order = (p - 1) / coprime / k;
    let mut non_residue = 1;
    while pow(non_residue, (p - 1) / q) == 1 {
        non_residue += 1;
    }
    let (mut step, unity) = (pow(non_residue, coprime), pow(non_residue, (p - 1) / q));
    while error != 1 {
        order /= q;
        let digit = match pow(error, order) {
            1 => 0,
            _ if q == 2 => 1,
            power => positive_log(power, unity, 1, p, q).expect("both have order q"),
        };
        let correction = pow(step, digit);
        (root, error) = (mul(root, correction), mul(error, pow(correction, k)));
        step = pow(step, q);
    }
    root
}
