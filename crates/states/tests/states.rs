//! Every kind of space against the loops that it stands for.

use generators::Rng;
use states::{Indexer, Space, Table, ragged, rolling};
use std::fmt::Debug;

/// `space` must visit `expected` in order, and number nothing else among `nearby`.
fn check<S: Space<State: PartialEq>>(
    space: S,
    expected: impl Iterator<Item = S::State>,
    nearby: impl Iterator<Item = S::State>,
) {
    let mut visited = Vec::new();
    let table = Table::fill(space, |state, solved| {
        visited.push(state);
        solved.end()
    });
    assert_eq!(visited, Vec::from_iter(expected));
    let solved = table.solved();
    assert!((0..visited.len()).all(|i| solved.states.state(i) == visited[i]));
    for state in nearby {
        assert_eq!(solved.get(&state), visited.iter().position(|&s| s == state));
    }
}

fn pairs<A: Copy + Debug, B: Iterator>(
    outer: impl Iterator<Item = A>,
    inner: impl Fn(A) -> B,
) -> impl Iterator<Item = (A, B::Item)> {
    outer.flat_map(move |a| inner(a).map(move |b| (a, b)))
}

#[test]
fn spaces_visit_what_their_loops_do() {
    let mut rng = Rng::new(1);
    let flat = |((a, b), c)| (a, b, c);
    let square = || pairs(-5..5, |_| -5..5);
    let cube = || pairs(square(), |_| -5..5).map(flat);
    for _ in 0..300 {
        let [a, b, c, d] = [(); 4].map(|_| rng.range(-3..=3));
        check(a..b, a..b, -5..5);
        check((a..=b).rev(), (a..=b).rev(), -5..5);
        check(
            (a..b, (c..=d).rev()),
            pairs(a..b, |_| (c..=d).rev()),
            square(),
        );
        check(ragged(a..=b, |i| i..c), pairs(a..=b, |i| i..c), square());
        let outer = || pairs(a..=b, |_| (c..=d).rev());
        check(
            (a..=b, (c..=d).rev(), 0..2),
            pairs(outer(), |_| 0..2).map(flat),
            cube(),
        );
        let space = ragged((a..=b, (c..=d).rev()), |(i, j)| i..j);
        check(space, pairs(outer(), |(i, j)| i..j).map(flat), cube());
    }
    let corners = || (0..16).map(|i| (i >> 3, i >> 2 & 1, i >> 1 & 1, i & 1));
    check((0..2, 0..2, 0..2, 0..2), corners(), corners());
    check(0..=u8::MAX, 0..=u8::MAX, 0..=u8::MAX);
}

#[test]
fn a_rolling_table_keeps_exactly_its_depth() {
    let mut rng = Rng::new(2);
    for depth in (0..5).flat_map(|depth| [depth; 10]) {
        let lens = rng.array(30, -20..150);
        let space = ragged((0..30, 0..2), |(layer, _)| 0..lens[layer]);
        Table::fill(rolling(depth, space), |(layer, row, i), solved| {
            let other = (
                layer.saturating_sub(rng.range(0..7)),
                rng.range(0..2),
                rng.range(0..150),
            );
            let kept =
                other < (layer, row, i) && other.2 < lens[other.0] && other.0 + depth >= layer;
            assert_eq!(solved.get(&other), kept.then_some(other));
            (layer, row, i)
        });
    }
}

#[test]
fn one_axis_rolls_too() {
    for depth in [1, 1000, 1024, 5000] {
        let table = Table::fill(rolling(depth, (0..20_000).rev()), |i, solved| {
            assert_eq!(
                solved.get(&(i + depth)),
                (i + depth < 20_000).then_some(i + depth)
            );
            assert!(solved.values.len() <= depth);
            i
        });
        assert!((0..=depth).all(|i| table.solved().get(&i) == Some(i)));
    }
}

#[test]
#[should_panic(expected = "are too many")]
fn a_space_past_usize_is_refused() {
    (0..i64::MAX, 0..4).layout();
}
