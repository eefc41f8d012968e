use crate::{Fixed, LENGTHS, random, times};
use ac_library::ModInt998244353 as Mint;
use generators::Rng;
use polynomial::*;
use simd::Backend;

for_each_prime!(
    many_points_match_one_at_a_time,
    interpolation_undoes_evaluation,
    shifts_move_the_argument,
    products_match_one_factor_at_a_time
);

fn many_points_match_one_at_a_time<M: Residue>() {
    let mut rng = Rng::new(1);
    for (n, m) in [
        (0, 3),
        (3, 0),
        (1, 1),
        (9, 70),
        (513, 513),
        (600, 1025),
        (1100, 530),
    ] {
        let (f, mut points) = (random::<M>(&mut rng, n), random(&mut rng, m));
        points.iter_mut().step_by(7).for_each(|x| *x = M::raw(0));
        let expected: Vec<_> = points.iter().map(|&x| evaluate(&f, x)).collect();
        for backend in Backend::available() {
            assert_eq!(backend.force(|| multipoint_evaluate(&f, &points)), expected);
        }
    }
    assert_eq!(evaluate(&[1, 2, 3].map(M::new), M::new(10)), M::new(321));
}

fn interpolation_undoes_evaluation<M: Residue>() {
    let mut rng = Rng::new(2);
    for len in LENGTHS.into_iter().chain([512]) {
        let f = random::<M>(&mut rng, len);
        let mut xs: Vec<_> = (0..len).map(|i| M::new(i * 1_234_567)).collect();
        rng.shuffle(&mut xs);
        assert_eq!(interpolate(&xs, &multipoint_evaluate(&f, &xs)), f);
    }
}

fn shifts_move_the_argument<M: Residue>() {
    let mut rng = Rng::new(3);
    for len in LENGTHS {
        for c in [M::raw(0), M::new(rng.bits())] {
            let (f, x) = (random::<M>(&mut rng, len), M::new(rng.bits()));
            let shifted = taylor_shift(&f, c);
            assert_eq!(
                (shifted.len(), evaluate(&shifted, x)),
                (len, evaluate(&f, x + c))
            );
        }
    }
}

fn products_match_one_factor_at_a_time<M: Residue>() {
    let mut rng = Rng::new(4);
    for (count, longest) in [(0, 1), (1, 40), (50, 1), (200, 2), (60, 9), (9, 70)] {
        let lengths = rng.array(count, 1..=longest);
        let mut factors: Vec<Vec<M>> = lengths
            .into_iter()
            .map(|len| random(&mut rng, len))
            .collect();
        let expected = factors
            .iter()
            .fold(vec![M::new(1)], |p, f| times(&p, f, p.len() + f.len() - 1));
        assert_eq!(product(&factors), expected);
        factors.insert(count / 2, Vec::new());
        assert_eq!(product(&factors), []);
    }
}

#[test]
fn evaluation_and_products_need_no_prime() {
    many_points_match_one_at_a_time::<Fixed<1_000_000>>();
    products_match_one_factor_at_a_time::<Fixed<2>>();
}

#[test]
#[should_panic(expected = "xs[0] = 4 is not distinct")]
fn a_repeated_point_panics() {
    interpolate(&[4, 5, 4].map(Mint::new), &[1, 2, 3].map(Mint::new));
}
