use crate::{naive_gcd, naive_is_prime};
use generators::Rng;
use number_theory::*;

fn assert_factorizes(n: u64) {
    let factors = factorize(n);
    assert!(factors.is_sorted_by(|a, b| a.0 < b.0), "{n}");
    assert!(factors.iter().all(|&(p, e)| is_prime(p) && e > 0), "{n}");
    assert_eq!(factors.iter().map(|&(p, e)| p.pow(e)).product::<u64>(), n);
}

#[test]
fn primality_agrees_with_trial_division() {
    for n in (0..30_000).chain(4_759_122_000..4_759_124_000) {
        assert_eq!(is_prime(n), naive_is_prime(n), "{n}");
    }
}

#[test]
fn strong_pseudoprimes_are_composite() {
    for factors in [
        &[23, 89][..],
        &[151, 751, 28351],
        &[48781, 97561],
        &[6763, 10627, 29947],
        &[10_670_053, 32_010_157],
        &[149_491, 747_451, 34_233_211],
    ] {
        let n = factors.iter().product();
        assert!(!is_prime(n), "{n}");
        assert!(factorize(n).iter().map(|(p, _)| p).eq(factors));
    }
}

#[test]
fn the_top_of_u64_works() {
    let gaps = (1..=200).filter(|gap| is_prime(0u64.wrapping_sub(*gap)));
    assert!(gaps.eq([59, 83, 95, 179, 189]));
    (u64::MAX - 100..=u64::MAX).for_each(assert_factorizes);
    assert_factorizes(4_294_967_291 * 4_294_967_279);
    assert_factorizes(4_294_967_291 * 4_294_967_291);
}

#[test]
fn factors_multiply_back() {
    let mut rng = Rng::new(3);
    (1..30_000).for_each(assert_factorizes);
    (0..600).for_each(|i| assert_factorizes(rng.bits() >> (i % 50) | 1));
    for prime in primes(..3000).chain(primes(2_642_000..2_642_246)) {
        (1..=u64::MAX.ilog(prime)).for_each(|e| assert_factorizes(prime.pow(e)));
    }
}

#[test]
fn divisor_functions_follow_their_definitions() {
    let sieve = Sieve::new(500);
    let (totients, signs) = (sieve.totients(), sieve.mobius());
    for n in 1..=500u64 {
        let expected: Vec<u64> = (1..=n).filter(|&d| n.is_multiple_of(d)).collect();
        assert_eq!(divisors(n), expected);
        let coprime = (1..=n).filter(|&k| naive_gcd(k.into(), n.into()) == 1);
        assert_eq!(totient(n), coprime.count() as u64);
        let sum: i64 = expected.iter().map(|&d| mobius(d)).sum();
        assert_eq!(sum, i64::from(n == 1));
        let index = n as usize;
        assert_eq!(totients[index] as u64, totient(n));
        assert_eq!(signs[index], mobius(n));
        assert!(sieve.divisors(index).iter().map(|&d| d as u64).eq(expected));
    }
    assert_eq!(divisors(897_612_484_786_617_600).len(), 103_680);
}

#[test]
#[should_panic(expected = "0 has no prime factorization")]
fn factorizing_zero_panics() {
    factorize(0);
}
