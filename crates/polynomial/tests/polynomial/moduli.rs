//! What needs no prime, at the ends of the range that a problem's "modulo M" can have.

use crate::{Fixed, LENGTHS, random, resized, starting_with, times};
use generators::Rng;
use polynomial::{Residue, evaluate, inv, kth_term, multipoint_evaluate, partition_numbers, pow};

fn check<M: Residue>() {
    let mut rng = Rng::new(1);
    for len in LENGTHS {
        let f = starting_with::<M>(&mut rng, 1, len);
        assert_eq!(times(&f, &inv(&f, len), len), resized(&[M::new(1)], len));
        let power = (1..18).fold(resized(&f, len), |power, _| times(&power, &f, len));
        assert_eq!(pow(&f, 18, len), power);

        let c = random::<M>(&mut rng, len);
        let mut terms = random::<M>(&mut rng, len);
        for _ in 0..100 {
            let products = c.iter().zip(terms.iter().rev()).map(|(&c, &a)| c * a);
            terms.push(products.fold(M::raw(0), |sum, product| sum + product));
        }
        assert_eq!(
            kth_term(&terms[..len], &c, len as u64 + 99),
            terms[len + 99]
        );
    }
    let (f, points) = (random::<M>(&mut rng, 600), random(&mut rng, 600));
    let values = Vec::from_iter(points.iter().map(|&x| evaluate(&f, x)));
    assert_eq!(multipoint_evaluate(&f, &points), values);
    assert_eq!(partition_numbers::<M>(100)[100], M::new(190_569_292));
}

#[test]
fn the_least_moduli_work() {
    check::<Fixed<1>>();
    check::<Fixed<2>>();
}

#[test]
fn modulo_one_every_number_has_an_inverse() {
    let zeros = vec![Fixed::<1>::new(0); 100];
    assert_eq!(polynomial::log(&zeros, 100), zeros);
    assert_eq!(polynomial::bell_numbers::<Fixed<1>>(99), zeros);
    assert_eq!(polynomial::stirling_first_row::<Fixed<1>>(99), zeros);
    assert_eq!(polynomial::stirling_second_row::<Fixed<1>>(99), zeros);
}

#[test]
fn the_greatest_moduli_work() {
    check::<Fixed<2_147_483_647>>();
    check::<Fixed<2_147_483_648>>();
}
