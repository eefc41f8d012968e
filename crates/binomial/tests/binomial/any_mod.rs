use crate::{own_modint, pascal};
use binomial::{AnyModBinomial, Binomial};
use generators::Rng;

#[test]
fn every_small_modulus_and_some_large_ones_match_pascal() {
    own_modint!(M);
    let binomial = AnyModBinomial::<M>::new();
    for m in (1..=130).chain([720_720, 1_000_000_000, 998_244_353, (1 << 31) - 2, 1 << 31]) {
        M::set_modulus(m);
        for (n, row) in pascal(70, m).iter().enumerate() {
            for (k, &expected) in row.iter().enumerate() {
                assert_eq!(binomial.choose(n, k).val(), expected, "C({n}, {k}) mod {m}");
            }
        }
        assert_eq!(
            [binomial.choose(-1, 0), binomial.choose(1, -1)],
            [M::new(0); 2]
        );
    }
}

#[test]
fn huge_arguments_keep_pascals_rule_and_agree_with_lucas() {
    own_modint!(M);
    let (binomial, lucas) = (AnyModBinomial::<M>::new(), Binomial::<M>::new());
    let mut rng = Rng::new(1);
    for m in [1 << 16, 59_049, 720_720, 10_007, 97 * 97 * 8] {
        M::set_modulus(m);
        let mut nonzero = 0;
        for _ in 0..3000 {
            let n = rng.range(2..=i64::MAX);
            let k = (rng.range(1..n) >> rng.range(0..60_u32)).max(1);
            let value = binomial.choose(n, k);
            assert_eq!(
                value,
                binomial.choose(n - 1, k - 1) + binomial.choose(n - 1, k)
            );
            assert_eq!(value * k, binomial.choose(n - 1, k - 1) * n);
            if m == 10_007 {
                assert_eq!(value, lucas.choose(n, k));
            }
            nonzero += usize::from(value.val() > 0);
        }
        assert!(nonzero > 100, "mod {m}");
    }
}

#[test]
fn a_large_prime_power_with_a_small_k_needs_no_table() {
    own_modint!(M);
    M::set_modulus(1 << 31);
    let n = 10_i64.pow(18) + 7;
    let expected = M::new(i128::from(n) * i128::from(n - 1) / 2);
    assert_eq!(AnyModBinomial::<M>::new().choose(n, n - 2), expected);
}

#[test]
#[should_panic(expected = "needs too large a table")]
fn a_table_past_the_limit_is_refused() {
    AnyModBinomial::<ac_library::ModInt998244353>::new().choose(900_000_000, 400_000_000);
}

#[test]
#[should_panic(expected = "modulus 4294967291 is above 2^31")]
fn a_modulus_past_the_limit_is_refused() {
    own_modint!(M);
    M::set_modulus(4_294_967_291);
    AnyModBinomial::<M>::new().choose(100, 50);
}
