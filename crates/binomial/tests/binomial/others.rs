use crate::own_modint;
use binomial::{Binomial, choose_many, derangements, ln_choose, ln_factorial};
use simd::Backend;

#[test]
fn a_precomputed_table_is_the_plain_one_on_every_backend() {
    own_modint!(M);
    let sizes = [0, 1535, 1536, 1537, 5000].map(|n| (998_244_353, n));
    let others = [
        (2_147_483_647, 70_000),
        (1, 2000),
        (4096, 2000),
        (2053, 9000),
        (3001 * 3011, 4000),
    ];
    for (m, n) in sizes.into_iter().chain(others) {
        M::set_modulus(m);
        for backend in Backend::available() {
            let binomial = backend.force(|| Binomial::<M>::precomputed(n));
            let (mut factorial, mut invertible) = (M::new(1), true);
            for i in 0..n + 10 {
                assert_eq!(
                    binomial.factorial(i),
                    factorial,
                    "{i}! mod {m}, {backend:?}"
                );
                if invertible {
                    assert_eq!(binomial.inv_factorial(i) * factorial, M::new(1));
                }
                factorial *= i + 1;
                invertible &= i == 0 || m % (i + 1) != 0;
            }
        }
    }
}

#[test]
fn many_coefficients_at_once_are_the_single_ones() {
    own_modint!(M);
    let (single, mut rng) = (Binomial::<M>::new(), generators::Rng::new(1));
    // 40,009 is prime, and lies between the largest n and the end of its group of 16.
    let cases = [
        (998_244_353, 40_000),
        (2_147_483_647, 32_783),
        (40_009, 40_005),
        (7, 50_000),
    ];
    for (m, largest) in cases
        .into_iter()
        .chain([(40_031 * 40_037, 40_000), (1, 40_000), (13, 9)])
    {
        M::set_modulus(m);
        let mut queries = vec![
            (largest, largest),
            (largest, 0),
            (0, 0),
            (i64::MIN, 1),
            (5, i64::MIN),
        ];
        queries.extend((0..500).map(|_| (rng.range(-3..largest), rng.range(-3..largest))));
        let expected: Vec<_> = queries.iter().map(|&(n, k)| single.choose(n, k)).collect();
        for backend in Backend::available() {
            assert_eq!(
                backend.force(|| choose_many::<M>(&queries)),
                expected,
                "mod {m}"
            );
        }
    }
}

#[test]
fn derangements_match_their_other_recurrence() {
    own_modint!(M);
    for m in [1, 2, 12, 998_244_353] {
        M::set_modulus(m);
        let counts = derangements::<M>(50);
        assert_eq!(
            (counts.len(), &counts[..5]),
            (51, &[1, 0, 1, 2, 9].map(M::new)[..])
        );
        assert!((2..=50).all(|i| counts[i] == (counts[i - 1] + counts[i - 2]) * (i - 1)));
    }
}

#[test]
fn logarithms_match_sums_of_logarithms() {
    let close = |x: f64, y: f64| (x - y).abs() <= 2e-14 * y.abs().max(1.0);
    for n in (0..130).chain([1_000_000, i64::MAX]) {
        let mut sum = 0.0;
        for k in 0..=(n / 2).min(60) {
            assert!(
                close(ln_choose(n, k), sum) && close(ln_choose(n, n - k), sum),
                "C({n}, {k})"
            );
            sum += ((n - k) as f64 / (k + 1) as f64).ln();
        }
    }
    for n in 0..170 {
        assert!(
            close(
                ln_factorial(n),
                (1..=n).map(f64::from).product::<f64>().ln()
            ),
            "{n}!"
        );
    }
    assert_eq!(
        [ln_factorial(-1), ln_choose(3, 4), ln_choose(3, -1)],
        [f64::NEG_INFINITY; 3]
    );
}
