use crate::chain::{self, State};
use crate::exact::{self, agrees};
use ac_library::{ModInt, ModInt998244353 as Mint};
use generators::Rng;
use probability::{
    Error, Value, dense, dense_restarting, dense_rows, rolling, sparse, sparse_cyclic,
};

/// Checks one solver's answers, and `sparse_cyclic` too, and returns the errors that it saw.
fn check<T: Value>(chain: &[State], found: &[(usize, Result<T, Error>)]) -> Vec<Error> {
    let exact = exact::solve(chain);
    let general = sparse_cyclic::<T, _>(0..chain.len(), |i, turn| chain[i].play_line(turn));
    let general = (0..chain.len()).map(|i| (i, general.get(i)));
    for (i, value) in found.iter().copied().chain(general) {
        let exact = exact[i];
        assert!(agrees(value, exact), "{i}: {value:?}, {exact:?}, {chain:?}");
    }
    found.iter().filter_map(|found| found.1.err()).collect()
}

fn all_solvers<T: Value>() -> Vec<Error> {
    let (mut rng, mut errors) = (Rng::new(1), Vec::new());
    for _ in 0..600 {
        let n = rng.range(1..=9);
        check::<T>(&chain::random(&mut rng, n, |_, _| true), &[]);

        let chain = chain::random(&mut rng, n, |from, to| to <= from);
        let table = dense::<T, _>(0..n, |i, turn| chain[i].play_line(turn));
        let search = sparse::<T, _>((0..n).rev(), |i, turn| chain[i].play_line(turn));
        check(&chain, &Vec::from_iter((0..n).map(|i| (i, search.get(i)))));
        errors.extend(check(
            &chain,
            &Vec::from_iter((0..n).map(|i| (i, table.get(i)))),
        ));

        let chain = chain::random(&mut rng, n, |from, to| to >= from || to == 0);
        let start = dense_restarting::<T, _>((0..n).rev(), |i, turn| chain[i].play_line(turn));
        errors.extend(check(&chain, &[(0, start)]));

        let width = rng.range(1..=9);
        let (height, cell) = (9 / width, |i| (i / width, i % width));
        let n = height * width;
        let chain = chain::random(&mut rng, n, |from, to| {
            to <= from || cell(to).0 == cell(from).0 && (to == from + 1 || cell(to).1 == width - 1)
        });
        let table = dense_rows::<T, _>((0..height, 0..width), |(row, column), turn| {
            chain[row * width + column].play(turn, cell);
        });
        errors.extend(check(
            &chain,
            &Vec::from_iter((0..n).map(|i| (i, table.get(cell(i))))),
        ));
    }
    errors
}

#[test]
fn floats_match_fractions() {
    assert!(all_solvers::<f64>().contains(&Error::Infinite));
}

#[test]
fn residues_match_fractions() {
    assert!(all_solvers::<Mint>().contains(&Error::Infinite));
}

#[test]
fn a_tiny_prime_gives_the_fraction_or_a_zero_pivot() {
    for p in [2, 3, 7] {
        ModInt::set_modulus(p);
        let errors = all_solvers::<ModInt>();
        let zero_pivots = errors.iter().filter(|&&e| e == Error::ZeroPivot).count();
        // Of about 8,000 answers.
        assert!((100..4500).contains(&zero_pivots), "{zero_pivots} mod {p}");
    }
}

#[test]
fn long_falls_and_rings_match_elimination() {
    let mut rng = Rng::new(2);
    let falls: Vec<usize> = (0..60).map(|i| rng.range(0..=i)).collect();
    fn rules<B>(falls: &[usize], (row, i): (u32, usize), turn: &mut probability::Turn<B>)
    where
        B: probability::Solver<State = (u32, usize)>,
    {
        if row > 0 {
            turn.cost(i);
            turn.go(3, (row, (i + 1) % 60));
            turn.go(2, (row, falls[i]));
            turn.go(1, (row, (i + 59) % 60));
            turn.go(u8::from(i % 7 == 0), (row - 1, falls[i]));
        }
    }
    let rows = dense_rows::<Mint, _>(rolling(1, (0..=3, 0..60)), |s, t| rules(&falls, s, t));
    let general = sparse_cyclic::<Mint, _>([(3, 0)], |s, t| rules(&falls, s, t));
    for i in 0..60 {
        assert_eq!(rows[(3, i)], general[(3, i)]);
    }
}

#[test]
fn large_weights_and_long_sums_are_reduced_rightly() {
    let mut rng = Rng::new(3);
    let weights: Vec<Vec<i64>> = (0..300).map(|i| rng.array(i, 1..i64::MAX)).collect();
    let table = dense::<Mint, _>(0..300, |i, turn| {
        turn.cost(-7);
        (0..i).for_each(|to| turn.go(weights[i][to], to));
    });
    for (i, weights) in weights.iter().enumerate().skip(1) {
        let total: Mint = weights.iter().map(|&w| Mint::new(w)).sum();
        let sum: Mint = (0..i).map(|to| table[to] * weights[to]).sum();
        assert_eq!(table[i], sum / total - 7);
    }
}
