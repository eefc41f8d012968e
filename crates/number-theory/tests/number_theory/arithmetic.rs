use crate::naive_gcd;
use generators::Rng;
use number_theory::*;

#[test]
fn gcd_lcm_and_bezout_agree_with_euclid() {
    let mut rng = Rng::new(1);
    let mut values: Vec<i64> = (-12..=12).chain([i64::MAX, -i64::MAX]).collect();
    values.extend((0..120).map(|i| rng.bits() as i64 >> (i / 2)));
    for &a in &values {
        for &b in &values {
            let (wide_a, wide_b) = (i128::from(a), i128::from(b));
            let expected = naive_gcd(wide_a.unsigned_abs(), wide_b.unsigned_abs()) as i64;
            assert_eq!(gcd(a, b), expected);
            assert_eq!(gcd(wide_a << 60, wide_b << 60), i128::from(expected) << 60);
            let multiple = (wide_a * wide_b).abs() / i128::from(expected.max(1));
            assert_eq!(lcm(a, b), i64::try_from(multiple).ok());
            let (g, x, y) = extended_gcd(a, b);
            assert_eq!(g, expected);
            assert_eq!(wide_a * i128::from(x) + wide_b * i128::from(y), g.into());
            assert!(x.abs() <= (b.abs() / g.max(1)).max(1));
            assert!(y.abs() <= (a.abs() / g.max(1)).max(1));
        }
    }
    assert_eq!(lcm(u128::MAX, 2), None);
}

#[test]
#[should_panic(expected = "gcd(-128, 0) overflows")]
fn gcd_that_does_not_fit_panics() {
    gcd(i8::MIN, 0);
}

#[test]
fn roots_are_exact_around_every_kind_of_power() {
    let mut rng = Rng::new(2);
    for k in (1..=66).chain([u32::MAX]) {
        let greatest = kth_root(u64::MAX, k);
        let mut bases = rng.array(300, 1..=greatest);
        bases.extend([1, greatest]);
        let around = |base: u64| [-1, 0, 1].map(|d| base.pow(k).saturating_add_signed(d));
        for n in bases.into_iter().flat_map(around).chain([u64::MAX]) {
            let root = u128::from(kth_root(n, k));
            assert!(root.pow(k) <= n.into(), "{n} {k}");
            assert!((root + 1).checked_pow(k).is_none_or(|p| p > n.into()));
        }
    }
}

#[test]
#[should_panic(expected = "5 has no 0th root")]
fn zeroth_root_panics() {
    kth_root(5, 0);
}

#[test]
fn discrete_log_is_the_first_hit() {
    for modulus in 1..=64 {
        for base in 0..modulus + 2 {
            let powers: Vec<u64> = (0..modulus).map(|k| pow_mod(base, k, modulus)).collect();
            for target in 0..modulus + 2 {
                let first = powers.iter().position(|&power| power == target % modulus);
                assert_eq!(discrete_log(base, target, modulus), first.map(|k| k as u64));
            }
        }
    }
}

#[test]
fn discrete_log_works_past_32_bits() {
    let prime = 100_000_000_003;
    let root = primitive_root(prime);
    for k in [1, 77_777_777_777, prime - 2] {
        assert_eq!(discrete_log(root, pow_mod(root, k, prime), prime), Some(k));
    }
}

#[test]
#[should_panic(expected = "the modulus 0 is outside")]
fn discrete_log_modulo_zero_panics() {
    discrete_log(1, 1, 0);
}

#[test]
fn primitive_root_is_the_least_generator() {
    for prime in primes(..1000) {
        let order = |g| std::iter::successors(Some(g), move |&x| (x != 1).then_some(x * g % prime));
        let least = (1..prime).find(|&g| order(g).count() as u64 == prime - 1);
        assert_eq!(Some(primitive_root(prime)), least);
    }
    assert_eq!(primitive_root((1 << 61) - 1), 37);
    // Orders with up to 15 prime factors, and a prime whose least root is as large as 417.
    let smooth = |max| (1..=30).map(move |k| k * primes(..=max).product::<u64>() + 1);
    let candidates = smooth(23).chain(smooth(47)).chain([6_525_032_504_501_281]);
    for prime in candidates.filter(|&n| is_prime(n)) {
        let factors = factorize(prime - 1);
        let generates = |&g: &u64| {
            factors
                .iter()
                .all(|(q, _)| pow_mod(g, (prime - 1) / q, prime) != 1)
        };
        assert_eq!(Some(primitive_root(prime)), (2..).find(generates));
    }
}

#[test]
#[should_panic(expected = "9 is not prime")]
fn primitive_root_of_a_composite_panics() {
    primitive_root(9);
}

#[test]
fn quotient_ranges_are_the_maximal_blocks() {
    for n in 0..200 {
        let all: Vec<u64> = (1..=n).collect();
        let blocks = all.chunk_by(|a, b| n / a == n / b);
        let expected = blocks.map(|b| (n / b[0], b[0]..b[0] + b.len() as u64));
        assert!(quotient_ranges(n).eq(expected.clone()));
        assert!(quotient_ranges(n).rev().eq(expected.rev()));
    }
}

#[test]
fn modular_products_and_powers_agree_with_wide_arithmetic() {
    let mut rng = Rng::new(6);
    for _ in 0..2000 {
        let [a, b, modulus] = [(); 3].map(|()| (rng.bits() >> rng.range(0..64)).max(1));
        let times_a = |x: u64| (u128::from(x) * u128::from(a) % u128::from(modulus)) as u64;
        assert_eq!(mul_mod(a, b, modulus), times_a(b));
        let power = (0..b % 40).fold(1 % modulus, |power, _| times_a(power));
        assert_eq!(pow_mod(a, b % 40, modulus), power);
    }
}
