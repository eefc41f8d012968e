use crate::{Fixed, LENGTHS, random, resized, starting_with, times};
use ac_library::ModInt998244353 as Mint;
use convolution::convolution;
use generators::Rng;
use polynomial::*;
use simd::Backend;

for_each_prime!(
    quotients_multiply_back,
    log_and_exp_obey_their_equation,
    powers_are_repeated_products,
    remainders_are_short
);

fn quotients_multiply_back<M: Residue>() {
    let mut rng = Rng::new(1);
    for len in LENGTHS {
        for terms in [1, 3, len / 2, len + 9] {
            let (f, g) = (
                random::<M>(&mut rng, len + 9 - terms),
                starting_with(&mut rng, 3, terms),
            );
            let (inverse, quotient) = (inv(&g, len), div(&f, &g, len));
            assert_eq!((inverse.len(), quotient.len()), (len, len));
            assert_eq!(times(&g, &inverse, len), resized(&[M::new(1)], len));
            assert_eq!(times(&g, &quotient, len), resized(&f, len));
        }
    }
}

fn log_and_exp_obey_their_equation<M: Residue>() {
    let mut rng = Rng::new(2);
    for len in LENGTHS.map(|len| len + 1) {
        for terms in [1, 2, len / 2, len + 9] {
            let f = starting_with::<M>(&mut rng, 0, terms);
            let slope: Vec<_> = (1..f.len()).map(|i| f[i] * M::new(i)).collect();
            assert_eq!(
                (derivative(&f), integral(&slope)),
                (slope.clone(), f.clone())
            );
            let g = exp(&f, len);
            assert_eq!(
                (g[0], derivative(&g)),
                (M::new(1), times(&slope, &g, len - 1))
            );
            assert_eq!(log(&g, len), resized(&f, len));
        }
    }
    assert_eq!((exp::<M>(&[], 0), log(&[M::new(1)], 0)), (vec![], vec![]));
}

fn powers_are_repeated_products<M: Residue>() {
    let mut rng = Rng::new(3);
    for len in [0, 1, 2, 12, 20, 33, 70] {
        for (zeros, terms) in [(0, 0), (2, 0), (0, 1), (0, 2), (1, 2), (0, 80), (3, 80)] {
            let f = [vec![M::raw(0); zeros], random(&mut rng, terms)].concat();
            let mut expected = resized(&[M::new(1)], len);
            for exponent in 0..25 {
                assert_eq!(pow(&f, exponent, len), expected, "{f:?} to the {exponent}");
                expected = times(&expected, &f, len);
            }
            let half = pow(&f, u64::MAX / 2, len);
            assert_eq!(
                pow(&f, u64::MAX, len),
                times(&times(&half, &half, len), &f, len)
            );
        }
    }
}

fn remainders_are_short<M: Residue>() {
    let mut rng = Rng::new(4);
    for n in LENGTHS {
        for degree in [0, 1, 40, n / 2, n] {
            let f = [random::<M>(&mut rng, n), vec![M::raw(0); 2]].concat();
            let g = [random(&mut rng, degree), vec![M::new(3), M::raw(0)]].concat();
            let (q, r) = div_rem(&f, &g);
            assert!(r.len() <= degree && ![q.last(), r.last()].contains(&Some(&M::raw(0))));
            let mut sum = times(&q, &g, f.len());
            sum.iter_mut().zip(r).for_each(|(x, y)| *x += y);
            assert_eq!(sum, f);
        }
    }
}

#[test]
fn what_needs_no_inverses_works_for_tiny_and_composite_moduli() {
    powers_are_repeated_products::<Fixed<2>>();
    powers_are_repeated_products::<Fixed<5>>();
    powers_are_repeated_products::<Fixed<1_000_000>>();
    quotients_multiply_back::<Fixed<2>>();
    remainders_are_short::<Fixed<1_000_000>>();
}

#[test]
fn long_series_agree_on_every_backend() {
    let len = 9000;
    let f = starting_with::<Mint>(&mut Rng::new(5), 0, len);
    for backend in Backend::available() {
        let g = backend.force(|| exp(&f, len));
        assert_eq!(derivative(&g), convolution(&derivative(&f), &g)[..len - 1]);
        assert_eq!(backend.force(|| log(&g, len)), f);
    }
}

#[test]
#[should_panic(expected = "constant term is 0")]
fn inverting_a_multiple_of_x_panics() {
    inv(&[0, 1].map(Mint::new), 100);
}

#[test]
#[should_panic(expected = "constant term 1, not 2")]
fn log_of_another_constant_panics() {
    log(&[Mint::new(2)], 3);
}

#[test]
#[should_panic(expected = "constant term 0, not 1")]
fn exp_of_a_constant_panics() {
    exp(&[Mint::new(1)], 3);
}

#[test]
#[should_panic(expected = "1..6 has no inverse modulo 5")]
fn exp_past_the_modulus_panics() {
    exp::<Fixed<5>>(&[], 6);
}

#[test]
#[should_panic(expected = "zero polynomial")]
fn dividing_by_zero_panics() {
    div_rem(&[Mint::new(1)], &[Mint::new(0)]);
}
