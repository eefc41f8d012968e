use crate::{Mod, low_rank};
use generators::Rng;
use matrix::{Matrix, MaxPlus, MinMax, MinPlus, PlusTimes};
use modint::Number;

fn minor<T: Number>(a: &Matrix<T>, row: usize, col: usize) -> Matrix<T> {
    let skip = |i, gap| i + usize::from(i >= gap);
    Matrix::from_fn(a.rows() - 1, a.rows() - 1, |i, j| {
        a[skip(i, row)][skip(j, col)]
    })
}

fn cofactor<T: Number>(a: &Matrix<T>, row: usize, col: usize) -> T {
    laplace(&minor(a, row, col)) * T::from_int([1, -1][(row + col) % 2])
}

fn laplace<T: Number>(a: &Matrix<T>) -> T {
    let terms = (0..a.rows()).map(|j| a[0][j] * cofactor(a, 0, j));
    terms.reduce(|x, y| x + y).unwrap_or(T::one())
}

/// The sum over perfect matchings, in which a crossing weighs `sign`.
fn matchings<T: Number>(a: &Matrix<T>, sign: T) -> T {
    let terms = (1..a.rows()).map(|j| {
        let weight = if j % 2 == 0 { sign * a[0][j] } else { a[0][j] };
        weight * matchings(&minor(&minor(a, j, j), 0, 0), sign)
    });
    if a.rows() == 0 { T::one() } else { terms.sum() }
}

#[test]
fn determinants_and_their_kin_match_laplace_expansion() {
    let mut rng = Rng::new(1);
    for round in 0..240 {
        let n = round % 6;
        let a = Matrix::from_fn(n, n, |_, _| Mod::<36>::new(rng.bits()));
        assert_eq!(a.determinant_any_modulus(), laplace(&a));
        let rank = rng.range(n / 2..=n + 1);
        let a = low_rank::<Mod<7>>(&mut rng, n, n, rank);
        assert_eq!(
            a.adjugate(),
            Matrix::from_fn(n, n, |i, j| cofactor(&a, j, i))
        );
        let polynomial = a.characteristic_polynomial();
        assert_eq!(polynomial.len(), n + 1);
        for x in (0..7).map(Mod::<7>::new) {
            let shifted = Matrix::from_fn(n, n, |i, j| x * u8::from(i == j) - a[i][j]);
            let value = polynomial.iter().rfold(Mod::new(0), |sum, &c| sum * x + c);
            assert_eq!(value, laplace(&shifted));
        }
    }
}

#[test]
fn pfaffians_and_hafnians_match_the_sum_over_matchings() {
    let mut rng = Rng::new(2);
    for round in 0..180 {
        let a = Matrix::from_fn(round % 9, round % 9, |_, _| Mod::<5>::new(rng.bits()));
        let (symmetric, skew) = (&a + &a.transpose(), &a - &a.transpose());
        assert_eq!(symmetric.hafnian(), matchings(&symmetric, Mod::new(1)));
        assert_eq!(skew.pfaffian(), matchings(&skew, Mod::new(-1)));
    }
}

#[test]
fn large_invariants_agree_with_the_determinant() {
    let mut rng = Rng::new(4);
    for (n, rank) in [(40, 60), (57, 20), (64, 63)] {
        let dense = low_rank::<Mod<101>>(&mut rng, n, n, rank);
        let holes = Matrix::from_fn(n, n, |i, j| dense[i][j] * u8::from(rng.index(12) == 0));
        for a in [dense, holes] {
            let (polynomial, skew) = (a.characteristic_polynomial(), &a - &a.transpose());
            for x in [0, 1, 77].map(Mod::<101>::new) {
                let shifted = Matrix::from_fn(n, n, |i, j| x * u8::from(i == j) - a[i][j]);
                let value = polynomial.iter().rfold(Mod::new(0), |sum, &c| sum * x + c);
                assert_eq!(value, shifted.determinant());
            }
            assert_eq!(skew.pfaffian().pow(2), skew.determinant());
        }
    }
}

#[test]
fn semiring_powers_match_listing_the_walks() {
    let mut rng = Rng::new(3);
    for round in 0..100 {
        let (n, steps) = (1 + round % 4, round as u64 % 5);
        let edges = Matrix::from_fn(n, n, |_, _| {
            (rng.index(3) > 0).then(|| rng.range(-5..9_i64))
        });
        let mut walks = vec![(0, Vec::new())];
        for _ in 0..steps {
            let longer = |(u, weights): &(usize, Vec<i64>), v: usize| {
                Some((v, [&weights[..], &[edges[*u][v]?]].concat()))
            };
            walks = walks
                .iter()
                .flat_map(|w| (0..n).filter_map(move |v| longer(w, v)))
                .collect();
        }
        let with = |none| Matrix::from_fn(n, n, |i, j| edges[i][j].unwrap_or(none));
        for v in 0..n {
            let to_v = walks
                .iter()
                .filter(|walk| walk.0 == v)
                .map(|walk| walk.1.iter().copied());
            let sums = to_v.clone().map(Iterator::sum::<i64>);
            let (min, max) = (i64::MIN, i64::MAX);
            assert_eq!(
                with(max).pow_over(MinPlus, steps)[0][v],
                sums.clone().fold(max, i64::min)
            );
            assert_eq!(
                with(min).pow_over(MaxPlus, steps)[0][v],
                sums.fold(min, i64::max)
            );
            let bottleneck = to_v
                .clone()
                .map(|walk| walk.fold(min, i64::max))
                .fold(max, i64::min);
            assert_eq!(with(max).pow_over(MinMax, steps)[0][v], bottleneck);
            let total: i64 = to_v.map(Iterator::product::<i64>).sum();
            assert_eq!(with(0).pow_over(PlusTimes, steps)[0][v], total);
        }
    }
}

#[test]
#[should_panic(expected = "overflow in a matrix product")]
fn an_integer_power_that_overflows_panics() {
    Matrix::<i64>::from_rows([[2]]).pow_over(PlusTimes, 63);
}
