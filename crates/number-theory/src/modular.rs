use crate::factorize::factorize;
use crate::montgomery::Montgomery;
use crate::primality::{is_prime, jacobi};

/// `a · b mod modulus` without overflow, for any 64-bit `modulus ≥ 1`.
///
/// Complexity: O(1).
///
/// # Panics
///
/// If the modulus is 0.
#[doc(alias("mulmod", "modmul", "product by a 64-bit modulus", "__int128"))]
#[inline]
#[track_caller]
pub fn mul_mod(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    }
}

/// The power `base^exponent mod modulus` for any 64-bit `modulus ≥ 1`, with `0^0 = 1`.
///
/// `ac_library::pow_mod` stops at 32 bits.
///
/// Complexity: O(log exponent).
///
/// # Panics
///
/// If the modulus is 0.
#[doc(alias(
    "modpow",
    "powmod",
    "binpow",
    "modular exponentiation",
    "binary exponentiation",
    "fast power"
))]
#[track_caller]
#[inline]
pub fn pow_mod(base: u64, exponent: u64, modulus: u64) -> u64 {
    assert!(modulus != 0, "the modulus is 0");
    #[cfg(not(lean_kernels))]
    if modulus >> 32 == 0 {
        // Barrett's quotient is at most 1 too small.
        let reciprocal = u128::from(u64::MAX / modulus);
        return power_by(1 % modulus, base % modulus, exponent, |a, b| {
            let rest = a * b - ((u128::from(a * b) * reciprocal) >> 64) as u64 * modulus;
            rest.min(rest.wrapping_sub(modulus))
        });
    } else if modulus % 2 == 1 {
        let ring = Montgomery::new(modulus);
        return ring.powers(1, ring.encode(base), [exponent])[0];
    }
    power_by(1 % modulus, base, exponent, |a, b| mul_mod(a, b, modulus))
}

fn power_by(
    mut power: u64,
    mut base: u64,
    mut exponent: u64,
    mul: impl Fn(u64, u64) -> u64,
) -> u64 {
    while exponent > 0 {
        // The squarings leave time for a product that avoids a branch.
        power = mul(
            power,
            std::hint::select_unpredictable(exponent & 1 == 1, base, 1),
        );
        base = mul(base, base);
        exponent >>= 1;
    }
    power
}

/// The least primitive root of `prime`: a generator of the nonzero residues.
///
/// Complexity: O(prime^(1/4)) expected.
///
/// # Panics
///
/// If `prime` is not prime.
///
/// ```
/// assert_eq!(number_theory::primitive_root(998_244_353), 3);
/// ```
#[doc(alias("generator mod p"))]
#[track_caller]
#[inline]
pub fn primitive_root(prime: u64) -> u64 {
    assert!(is_prime(prime), "{prime} is not prime");
    if prime == 2 {
        return 1;
    }
    let (ring, order) = (Montgomery::new(prime), prime - 1);
    let factors = factorize(order);
    let one = ring.encode(1);
    // x is a q-th power if x^(order / q) is 1. That is multiplicative in x, so it is computed only for
    // primes, and for three odd factors q at once, of at most 14.
    let mut characters = Vec::new();
    let mut is_power = |x: u64, (index, group): (usize, &[(u64, u32)])| {
        characters.resize(x as usize + 1, [None; 5]);
        let mut product = [one; 3];
        for (base, count) in factorize(x) {
            let character: [u64; 3] = *characters[base as usize][index].get_or_insert_with(|| {
                let exponents = [0, 1, 2].map(|i| order / group[i.min(group.len() - 1)].0);
                ring.powers(one, ring.encode(base), exponents)
            });
            for _ in 0..count {
                product = [0, 1, 2].map(|i| ring.mul(product[i], character[i]));
            }
        }
        product.contains(&one)
    };
    let mut root = 2;
    while jacobi(root, prime) == 1
        || factors[1..]
            .chunks(3)
            .enumerate()
            .any(|group| is_power(root, group))
    {
        root += 1;
    }
    root
}
