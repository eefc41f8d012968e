//! Each function against a search or a plain loop.

use ac_library::ModInt998244353 as Mint;
use generators::Rng;
use modint::{Inverses, ModInt, Number, batch_inverse, dot, fraction, sqrt};
use simd::Backend;
use std::sync::{Mutex, PoisonError};

/// Runs `test` under each modulus. Tests run in parallel and share `ModInt`, so they take turns.
fn for_moduli(moduli: impl IntoIterator<Item = u32>, mut test: impl FnMut(u32)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    for modulus in moduli {
        ModInt::set_modulus(modulus);
        test(modulus);
    }
}

const LARGE: [u32; 5] = [
    998_244_353,
    1_000_000_007,
    (1 << 30) + 1,
    (1 << 31) - 1,
    1 << 31,
];

#[test]
fn one_table_of_inverses_follows_every_modulus() {
    let table = Inverses::<ModInt>::new();
    for_moduli(1..60, |m| {
        for n in (-70..600).chain([1 << 22, i64::MAX, i64::MIN]) {
            let x = ModInt::new(n);
            let expected = (0..m).map(ModInt::new).find(|&y| x * y == ModInt::new(1));
            assert_eq!(ModInt::from_int(n), x);
            assert_eq!(
                (table.checked_get(n), x.checked_inv()),
                (expected, expected),
                "{n} mod {m}"
            );
        }
    });
    for_moduli(LARGE, |_| {
        assert!((1..5000).all(|n| table.checked_get(n) == ModInt::new(n).checked_inv()));
    });
}

#[test]
fn floats_are_numbers_too() {
    assert_eq!(
        (f64::ratio(-3, 10_u8), f64::one(), f64::zero().checked_inv()),
        (-0.3, 1.0, None)
    );
    assert_eq!(Inverses::<f64>::new().get(-4), -0.25);
    assert_eq!(batch_inverse(&[2_f64.powi(600); 3]), [2_f64.powi(-600); 3]);
}

#[test]
fn batch_inversion_on_every_backend() {
    let mut rng = Rng::new(1);
    for_moduli(LARGE.into_iter().chain([1, 2, 3, 15]), |_| {
        let random = std::iter::repeat_with(|| ModInt::new(rng.bits()));
        let units: Vec<_> = random
            .filter(|x| x.checked_inv().is_some())
            .take(4400)
            .collect();
        let expected: Vec<_> = units.iter().map(|x| x.inv()).collect();
        for backend in Backend::available() {
            for len in [0, 1, 127, 128, 129, 4096, 4400] {
                assert_eq!(
                    backend.force(|| batch_inverse(&units[..len])),
                    expected[..len]
                );
            }
        }
    });
}

#[test]
fn dot_products_on_every_backend() {
    let mut rng = Rng::new(2);
    for_moduli(LARGE.into_iter().chain([1, 6]), |_| {
        for (len, lowest) in (0..100)
            .chain([5000])
            .flat_map(|len| [(len, -1), (len, i32::MIN)])
        {
            let [a, b] =
                [0; 2].map(|_| Vec::from_iter((0..len).map(|_| ModInt::new(rng.range(lowest..0)))));
            let expected: ModInt = a.iter().zip(&b).map(|(x, y)| x * y).sum();
            for backend in Backend::available() {
                assert_eq!(backend.force(|| dot(&a, &b)), expected);
            }
        }
    });
}

#[test]
fn square_roots_are_the_least_ones() {
    for_moduli(
        [2, 3, 5, 7, 11, 13, 17, 19, 23, 73, 97, 193, 257, 1009],
        |p| {
            for x in (0..p).map(ModInt::new) {
                assert_eq!(
                    sqrt(x),
                    (0..p).map(ModInt::new).find(|&y| y * y == x),
                    "{x} mod {p}"
                );
            }
        },
    );
    let mut rng = Rng::new(3);
    for_moduli(
        [
            998_244_353,
            1_073_741_789,
            2_013_265_921,
            2_147_483_629,
            2_147_483_647,
        ],
        |p| {
            for root in rng.array(200, 0..=p / 2).into_iter().map(ModInt::new) {
                assert_eq!(sqrt(root * root), Some(root));
            }
        },
    );
}

#[test]
fn a_composite_modulus_gives_no_wrong_answer() {
    for_moduli([4, 9, 21, 25, 65, 85], |m| {
        for x in (0..m).map(ModInt::new) {
            match std::panic::catch_unwind(|| sqrt(x)) {
                Ok(Some(root)) => assert_eq!(root * root, x),
                Ok(None) => assert!((0..m).all(|y| ModInt::new(y * y) != x), "{x} mod {m}"),
                Err(_) => {}
            }
        }
    });
}

#[test]
fn small_fractions_are_recognised() {
    for top in -40..=40_i64 {
        for bottom in 1..=40 {
            let found = fraction(Mint::ratio(top, bottom));
            assert_eq!(found.numerator * bottom, top * found.denominator);
            assert!((1..=bottom).contains(&found.denominator));
        }
    }
    let shown = [Mint::new(0), Mint::new(-100_000), Mint::ratio(83, 126)].map(fraction);
    assert_eq!(format!("{shown:?}"), "[0, -100000, 83/126]");
    for_moduli(1..40, |m| {
        for x in (0..m).map(ModInt::new) {
            assert_eq!(
                ModInt::ratio(fraction(x).numerator, fraction(x).denominator),
                x
            );
        }
    });
}

#[test]
#[should_panic(expected = "values[150] = 0 has no inverse")]
fn batch_inversion_names_a_zero() {
    batch_inverse(&Vec::from_iter((-150..150).map(Mint::new)));
}

#[test]
#[should_panic(expected = "the modulus 15 is not prime")]
fn a_square_root_needs_a_prime() {
    for_moduli([15], |_| _ = sqrt(ModInt::new(2)));
}

#[test]
#[should_panic(expected = "cannot divide 1 by 998244353")]
fn a_ratio_needs_an_inverse() {
    Mint::ratio(1, 998_244_353);
}

#[test]
#[should_panic(expected = "the lengths differ")]
fn a_dot_product_needs_one_length() {
    dot(&[Mint::new(1)], &[]);
}

#[test]
#[should_panic(expected = "998244353 has no inverse")]
fn the_table_has_no_inverse_of_the_modulus() {
    Inverses::<modint::ModInt998244353>::new().get(998_244_353);
}
