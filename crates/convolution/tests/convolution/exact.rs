use crate::{naive, on_every_backend};
use convolution::{convolution_i64, convolution_i128};
use generators::Rng;

#[test]
fn every_magnitude_matches_the_definition() {
    let mut rng = Rng::new(1);
    for bits in 0..=40 {
        for (n, m) in [(0, 3), (1, 1), (5, 16), (17, 17), (150, 64)] {
            let max = 1i64 << bits;
            let random = (rng.array(n, -max..=max), rng.array(m, -max..=max));
            for (a, b) in [
                random,
                (vec![max; n], vec![max; m]),
                (vec![-max; n], vec![max; m]),
            ] {
                let expected = naive(&a, &b);
                on_every_backend(|_| assert_eq!(convolution_i128(&a, &b), expected));
                if bits <= 28 {
                    assert_eq!(convolution_i64(&a, &b), ac_library::convolution_i64(&a, &b));
                }
            }
        }
    }
}

#[test]
fn unsigned_words_match_the_definition() {
    let mut rng = Rng::new(2);
    for shift in [0, 1, 2, 8, 20, 31] {
        for (n, m) in [(0, 3), (1, 1), (5, 16), (129, 130), (1500, 64)] {
            let [a, b] = [n, m].map(|len| rng.array(len, 0..=u32::MAX >> shift));
            let [x, y] = [&a, &b].map(|f| Vec::from_iter(f.iter().map(|&x| i64::from(x))));
            let terms = convolution::convolution_u32(&a, &b).map(|term| term as i128);
            assert_eq!(Vec::from_iter(terms), naive(&x, &y));
        }
    }
}

#[test]
fn the_ends_of_i64_survive() {
    for len in [1, 100] {
        let (mut a, mut one) = (vec![i64::MIN; len], vec![0; len]);
        a.push(i64::MAX);
        one[0] = 1;
        assert_eq!(convolution_i64(&a, &one)[..=len], a);
    }
}

#[test]
#[should_panic(expected = "overflows i64")]
fn an_overflowing_term_panics() {
    convolution_i64(&[1 << 30; 100], &[1 << 30; 100]);
}

#[test]
#[should_panic(expected = "not below 2^88")]
fn too_large_factors_panic() {
    convolution_i128(&[1 << 44], &[1 << 44]);
}
