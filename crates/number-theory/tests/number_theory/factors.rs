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

/// Miller–Rabin's test to the first twelve primes, which is right for every `u64`.
fn passes_twelve_bases(n: u64) -> bool {
    let twos = (n - 1).trailing_zeros();
    primes(..=37).all(|base| {
        let power = |shift: u32| pow_mod(base, (n - 1) >> shift, n);
        power(twos) == 1 || (1..=twos).any(|shift| power(shift) == n - 1)
    })
}

#[test]
fn primality_agrees_with_twelve_bases() {
    let mut rng = Rng::new(6);
    let random = (0..6000).map(|i| rng.bits() >> (i % 40) | 41);
    let near_powers = (6..60).flat_map(|e| (1..16).flat_map(move |k| [(k << e) - 1, (k << e) + 1]));
    for n in random.chain(near_powers) {
        assert_eq!(is_prime(n), passes_twelve_bases(n), "{n}");
    }
}

#[test]
fn what_fools_one_half_of_the_test_is_composite() {
    // These products are often strong pseudoprimes to base 2, and twin products Lucas pseudoprimes.
    for p in primes(..30_000).chain(primes(2_000_000_000..2_000_030_000)) {
        for q in [2 * p - 1, 4 * p - 3, p + 2, p] {
            assert!(!is_prime(p * q), "{p} {q}");
        }
    }
}

#[test]
fn products_of_large_primes_are_split() {
    let mut rng = Rng::new(7);
    let mut prime = |bits: u32| (rng.range(1 << (bits - 1)..1 << bits)..).find(|&p| is_prime(p));
    for total in 36..=64 {
        for bits in [total / 4, total / 3, total / 2] {
            let [p, q, r] = [bits, total / 2 - bits + 2, total - total / 2 - 2].map(&mut prime);
            assert_factorizes(p.unwrap() * q.unwrap() * r.unwrap());
            assert_factorizes(prime(bits).unwrap() * prime(total - bits).unwrap());
        }
    }
}

#[test]
fn both_factorizations_have_one_type() {
    let sieve = Sieve::new(1000);
    for mut factors in [factorize(360), sieve.factorize(360)] {
        assert_eq!(factors, vec![(2, 3), (3, 2), (5, 1)]);
        assert_eq!(format!("{factors:?}"), "[(2, 3), (3, 2), (5, 1)]");
        assert_eq!(
            (factors.next(), factors.next_back()),
            (Some((2, 3)), Some((5, 1)))
        );
        assert_eq!(Vec::from_iter(&factors), [&(3, 2)]);
        assert_eq!(
            (factors.len(), factors.nth(1), factors.next_back()),
            (1, None, None)
        );
    }
    assert_eq!(sieve.factorize(255u8), [(3, 1), (5, 1), (17, 1)]);
    assert_eq!(sieve.divisors(126i8).last(), Some(&126));
    assert_eq!(factorize(primes(..=47).product()).len(), 15);
}

#[test]
#[should_panic(expected = "-6 is outside 1..=10")]
fn factorizing_a_negative_number_panics() {
    Sieve::new(10).factorize(-6);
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
