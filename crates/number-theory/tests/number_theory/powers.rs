use generators::Rng;
use number_theory::*;

#[test]
fn modular_roots_exist_exactly_for_the_powers() {
    for p in primes(..40).chain([73, 109]) {
        for k in 0..=p {
            let powers = Vec::from_iter((0..p).map(|x| pow_mod(x, k, p)));
            for y in 0..p {
                let found = kth_root_mod(k, y, p).map(|x| powers[x as usize]);
                assert_eq!(found, powers.contains(&y).then_some(y), "{k} {y} {p}");
            }
        }
    }
    let (p, k) = ((1 << 61) - 1, 3 * 5 * 1321);
    let y = pow_mod(123_456_789, k, p);
    assert_eq!(kth_root_mod(k, y, p).map(|x| pow_mod(x, k, p)), Some(y));
}

#[test]
fn the_log_table_inverts_powers() {
    for p in primes(..200).chain([10_007]) {
        let root = primitive_root(p);
        let table = LogTable::new(root, p);
        (0..p - 1).for_each(|k| assert_eq!(table.log(pow_mod(root, k, p)), Some(k)));
        assert_eq!(table.log(p), None);
    }
}

#[test]
fn towers_match_their_exact_exponents() {
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let (len, m) = (rng.range(1..6), rng.range(1..300));
        let levels = rng.array(len, 0..7_u64);
        let exact = |above: u64, base: &u64| base.checked_pow(above.try_into().ok()?);
        if let Some(exponent) = levels[1..].iter().rev().try_fold(1, exact) {
            assert_eq!(power_tower(&levels, m), pow_mod(levels[0], exponent, m));
        }
    }
    for (base, height) in [(0, 0), (0, 200), (0, 201), (2, 200), (3, 201)] {
        let tower = power_tower(&vec![base; height], u64::MAX);
        assert_eq!(tetration(base, height as u64, u64::MAX), tower);
    }
}

#[test]
fn two_squares_match_a_search() {
    for n in (0..1500_u64).chain([5 * 5 * 13 * 17 * 9 * 8]) {
        let pairs = (0..=n.isqrt()).map(|a| (a, (n - a * a).isqrt()));
        assert_eq!(
            two_squares(n),
            Vec::from_iter(pairs.filter(|(a, b)| a * a + b * b == n))
        );
    }
}

#[test]
fn the_gaussian_gcd_is_the_largest_common_divisor() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let [x, y] = [(); 2].map(|()| Gaussian::new(rng.range(-8..=8), rng.range(1..=8)));
        let divides = |d: Gaussian, x: Gaussian| {
            let product = x * d.conj();
            i128::from(gcd(product.re, product.im)) % d.norm() == 0
        };
        let all = (1..12).flat_map(|re| (0..12).map(move |im| Gaussian::new(re, im)));
        let common = all.filter(|&d| divides(d, x) && divides(d, y));
        assert_eq!(Some(x.gcd(y)), common.max_by_key(|d| d.norm()));
        assert_eq!(x / y * y + x % y, x);
    }
}

#[test]
fn the_gaussian_gcd_agrees_with_exact_remainders_at_every_size() {
    let mut rng = Rng::new(9);
    for _ in 0..600 {
        let common_bits = rng.range(0..58);
        let mut random = |bits: u32| {
            let limit = 1 << bits;
            Gaussian::new(rng.range(-limit..=limit), rng.range(-limit..=limit))
        };
        let common = random(common_bits);
        let (mut x, mut y) = (
            common * random(59 - common_bits),
            common * random((59 - common_bits) / 2),
        );
        for _ in 0..4 {
            assert_eq!(x.gcd(y), exact_gcd(x, y), "{x:?} {y:?}");
            if y == Gaussian::default() {
                break;
            }
            (x, y) = (y, x % y);
        }
    }
}

fn exact_gcd(x: Gaussian, y: Gaussian) -> Gaussian {
    if y == Gaussian::default() {
        x.normalized()
    } else {
        exact_gcd(y, x % y)
    }
}
