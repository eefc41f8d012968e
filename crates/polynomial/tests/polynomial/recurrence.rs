use crate::{Fixed, random, starting_with};
use ac_library::ModInt998244353 as Mint;
use generators::Rng;
use polynomial::*;

for_each_prime!(
    far_terms_match_stepping,
    coefficients_match_division,
    recurrences_are_recovered
);

fn extended<M: Residue>(initial: &[M], c: &[M], len: usize) -> Vec<M> {
    let mut a = initial.to_vec();
    while a.len() < len {
        a.push(
            c.iter()
                .zip(a.iter().rev())
                .fold(M::raw(0), |sum, (&c, &x)| sum + c * x),
        );
    }
    a
}

fn far_terms_match_stepping<M: Residue>() {
    let mut rng = Rng::new(1);
    for order in [0, 1, 2, 31, 32, 63, 64, 65] {
        for extra in [0, 3] {
            let (initial, c) = (
                random::<M>(&mut rng, order + extra),
                random(&mut rng, order),
            );
            let a = extended(&initial, &c, 600);
            for k in [0, order, order + 3, 255, 256, 599] {
                assert_eq!(
                    kth_term(&initial, &c, k as u64),
                    a[k],
                    "order {order}, term {k}"
                );
            }
        }
    }
    assert_eq!(
        kth_term(&[M::new(1)], &[M::new(3)], u64::MAX),
        M::new(3).pow(u64::MAX)
    );
}

fn coefficients_match_division<M: Residue>() {
    let mut rng = Rng::new(2);
    for (n, m) in [
        (0, 1),
        (1, 1),
        (90, 1),
        (1, 64),
        (200, 40),
        (64, 64),
        (65, 64),
    ] {
        let (p, q) = (random::<M>(&mut rng, n), starting_with(&mut rng, 3, m));
        let series = div(&p, &q, 400);
        for k in [0, 1, 2, 77, 128, 399] {
            assert_eq!(
                kth_coefficient(&p, &q, k as u64),
                series[k],
                "{n} over {m}, term {k}"
            );
        }
    }
}

fn recurrences_are_recovered<M: Residue>() {
    let mut rng = Rng::new(3);
    for order in [0, 1, 2, 7, 40] {
        let (initial, c) = (random::<M>(&mut rng, order), random(&mut rng, order));
        assert_eq!(berlekamp_massey(&extended(&initial, &c, 2 * order + 1)), c);
    }
}

#[test]
fn every_short_binary_sequence_gets_a_shortest_recurrence() {
    let bits = |mask: u32, len: usize| Vec::from_iter((0..len).map(|i| Fixed::<2>::new(mask >> i)));
    for a in (0..1 << 8).map(|mask| bits(mask, 8)) {
        let fits = |c: &[_]| extended(&a[..c.len()], c, 8) == a;
        let shortest = (0..=8).find(|&order| (0..1 << order).any(|mask| fits(&bits(mask, order))));
        let c = berlekamp_massey(&a);
        assert!(fits(&c) && Some(c.len()) == shortest, "{c:?} for {a:?}");
    }
}

#[test]
#[should_panic(expected = "1 initial terms for order 2")]
fn too_few_initial_terms_panic() {
    kth_term(&[Mint::new(1)], &[Mint::new(1); 2], 5);
}
