use crate::{own_modint, pascal};
use ac_library::ModInt998244353 as Mint;
use binomial::Binomial;
use generators::Rng;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[test]
fn one_table_follows_a_changing_prime_modulus_and_passes_it() {
    own_modint!(M);
    let binomial = Binomial::<M>::new();
    let mut rng = Rng::new(1);
    for m in [998_244_353, 2, 1, 3, 7, 2_147_483_647, 5, 53, 97, 101] {
        M::set_modulus(m);
        let rows = pascal(120, m);
        for _ in 0..4000 {
            let (n, k) = (rng.range(0..120_usize), rng.range(0..120_usize));
            assert_eq!(
                binomial.choose(n, k).val(),
                rows[n][k],
                "C({n}, {k}) mod {m}"
            );
            let falling: M = (0..k).map(|i| M::new(n as i64 - i as i64)).product();
            assert_eq!(binomial.permutations(n, k), falling, "P({n}, {k}) mod {m}");
            let factorial: M = (1..=n).map(M::new).product();
            assert_eq!(binomial.factorial(n), factorial);
            if n < m as usize {
                assert_eq!(binomial.inv_factorial(n) * factorial, M::new(1));
            }
        }
    }
}

#[test]
fn a_composite_modulus_gives_the_right_value_or_panics() {
    own_modint!(M);
    let binomial = Binomial::<M>::new();
    for (m, least_factor) in [
        (4, 2),
        (9, 3),
        (35, 5),
        (121, 11),
        (1_000_000_000, 2),
        (23 * 1009, 23),
    ] {
        M::set_modulus(m);
        let rows = pascal(40, m);
        for (n, row) in rows.iter().enumerate() {
            assert_eq!(binomial.factorial(n), (1..=n).map(M::new).product());
            for (k, &expected) in row.iter().enumerate().take(n + 1) {
                match catch_unwind(AssertUnwindSafe(|| binomial.choose(n, k))) {
                    Ok(value) => assert_eq!(value.val(), expected, "C({n}, {k}) mod {m}"),
                    Err(_) => assert!(k.min(n - k) >= least_factor, "C({n}, {k}) mod {m}"),
                }
            }
        }
    }
}

#[test]
fn huge_arguments_need_no_huge_table() {
    let binomial = Binomial::<Mint>::new();
    for n in [
        900_000_000_i64,
        998_244_353,
        998_244_354,
        10_i64.pow(18),
        i64::MAX,
    ] {
        let falling = Mint::new(n) * (n - 1) * (n - 2);
        assert_eq!(binomial.choose(n, 3), falling / 6);
        assert_eq!(binomial.choose(n, n - 3), falling / 6);
        assert_eq!(binomial.permutations(n, 3), falling);
    }
    let p = 998_244_353_i64;
    assert_eq!(binomial.choose(4 * p + 5, 2 * p + 2).val(), 60);
    assert_eq!(binomial.factorial(p).val(), 0);
}

#[test]
fn counts_outside_their_range_are_zero() {
    let b = Binomial::<Mint>::new();
    let outside = [
        b.choose(-1, 0),
        b.choose(-3, -5),
        b.choose(3, 4),
        b.choose(i64::MAX, i64::MIN),
        b.factorial(-1),
        b.inv_factorial(-1),
        b.permutations(-2, 1),
        b.permutations(2, -1),
        b.multichoose(0, 1),
        b.multichoose(-1, 0),
        b.multichoose(3, -1),
        b.multinomial(&[2, -1]),
        b.catalan(-1),
        b.ballot(2, 3),
    ];
    assert_eq!(outside, [Mint::new(0); 14]);
    assert_eq!(b.row(-1), []);
    assert_eq!(b.row_prefix_sums(-4), [Mint::new(0)]);
}

#[test]
fn derived_counts_match_their_recurrences() {
    own_modint!(M);
    let b = Binomial::<M>::new();
    for m in [2, 7, 998_244_353] {
        M::set_modulus(m);
        let (zero, one) = (M::new(0), M::new(1));
        let mut paths = [[zero; 20]; 20];
        let mut bags = [[zero; 20]; 20];
        for n in 0..20 {
            for k in 0..20 {
                let before = |t: &[[M; 20]; 20]| match (n, k) {
                    (_, 0) => one,
                    (0, _) => zero,
                    _ => t[n - 1][k] + t[n][k - 1],
                };
                bags[n][k] = before(&bags);
                paths[n][k] = if k <= n { before(&paths) } else { zero };
                assert_eq!(b.multichoose(n, k), bags[n][k]);
                assert_eq!(b.ballot(n, k), paths[n][k]);
            }
            assert_eq!(b.catalan(n), paths[n][n]);
            let row: Vec<M> = pascal(n + 1, m)[n].iter().map(|&x| M::new(x)).collect();
            let sums: Vec<M> = (0..n + 2).map(|k| row[..k].iter().sum()).collect();
            assert_eq!((b.row(n), b.row_prefix_sums(n)), (row, sums));
        }
        assert_eq!(b.multinomial(&[1, 4, 4, 2]), M::new(34650));
        assert_eq!(b.multinomial(&[0_usize; 0]), one);
    }
}

#[test]
#[should_panic(expected = "998244353! has no inverse mod 998244353")]
fn an_inverse_factorial_at_the_modulus_panics() {
    Binomial::<Mint>::new().inv_factorial(998_244_353);
}

#[test]
#[should_panic(expected = "18446744073709551615 does not fit i64")]
fn a_wrapped_argument_panics() {
    Binomial::<Mint>::new().choose(u64::MAX, 1);
}
