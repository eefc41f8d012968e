use crate::naive_is_prime;
use generators::Rng;
use number_theory::*;

#[test]
fn every_small_range_has_its_primes() {
    for end in 0..400 {
        for start in (0..70).chain([end]) {
            let expected = (start..end).filter(|&n| naive_is_prime(n));
            assert!(primes(start..end).eq(expected), "{start}..{end}");
        }
    }
}

#[test]
fn distant_ranges_agree_with_the_primality_test() {
    let mut rng = Rng::new(4);
    for bits in 10..=42 {
        let start = rng.range(0..1 << bits);
        let range = start..=start + rng.range(0..3000);
        assert!(primes(range.clone()).eq(range.filter(|&n| is_prime(n))));
    }
}

#[test]
fn the_sieves_and_the_count_agree_across_segments() {
    let sieve = Sieve::new(2_500_000);
    let all: Vec<u64> = primes(..=2_500_000).collect();
    assert!(sieve.primes().map(|p| p as u64).eq(all.iter().copied()));
    let mut rng = Rng::new(5);
    let powers = (2..40u64).flat_map(|b| [b.pow(3), b.pow(4) - 1, b.pow(4)]);
    for n in (0..3000).chain(powers).chain(rng.array(300, 0..2_500_000)) {
        assert_eq!(prime_count(n), all.partition_point(|&p| p <= n) as u64);
        if n > 0 {
            let factors = sieve.factorize(n as usize).map(|(p, e)| (p as u64, e));
            assert!(factors.eq(factorize(n)));
        }
    }
}

#[test]
fn large_counts_match_the_known_value_and_the_sieve() {
    let n = 10_000_000_000;
    assert_eq!(prime_count(n), 455_052_511);
    let more = primes(n..=n + 3_000_000).count() as u64;
    assert_eq!(prime_count(n + 3_000_000), 455_052_511 + more);
}

#[test]
fn long_ranges_agree_with_their_short_parts() {
    // Those that start low and end past 2^22 have a sieve of their own.
    for (start, end) in [
        (0, (1 << 22) + 1),
        (199, 2053 * 2053),
        (1_900_001, 7_864_320),
        (7, 16_000_058),
    ] {
        let parts = (start..end).step_by(1 << 20);
        let expected = parts.flat_map(|low| primes(low..end.min(low + (1 << 20))));
        assert!(primes(start..end).eq(expected), "{start}..{end}");
    }
}

#[test]
fn skipping_primes_agrees_with_listing_them() {
    let mut rng = Rng::new(8);
    for range in [0..30_000, 1_000_003..1_050_000, 8..11] {
        let all = Vec::from_iter(primes(range.clone()));
        for longest in [1, 3, 20, 70, 5000] {
            let (mut fast, mut plain) = (primes(range.clone()), all.iter().copied());
            while plain.len() > 0 {
                let n = rng.range(0..=longest);
                assert_eq!(fast.nth(n), plain.nth(n));
                if n.is_multiple_of(2) {
                    assert_eq!(fast.next(), plain.next());
                }
            }
            assert_eq!((fast.nth(usize::MAX), fast.next()), (None, None));
            let rest = primes(range.clone()).skip(longest).count();
            assert_eq!(rest, all.len().saturating_sub(longest));
        }
    }
}

#[test]
fn tiny_sieves_work() {
    for max in 0..60 {
        let sieve = Sieve::new(max);
        let expected = (0..=max).filter(|&n| naive_is_prime(n as u64));
        assert!(sieve.primes().eq(expected));
        assert_eq!(sieve.totients().len(), max + 1);
    }
}

#[test]
#[should_panic(expected = "11 is outside 2..=10")]
fn asking_past_the_sieve_panics() {
    Sieve::new(10).is_prime(11);
}

#[test]
#[should_panic(expected = "ends above 10^15")]
fn an_endless_range_panics() {
    primes(5..).next();
}
