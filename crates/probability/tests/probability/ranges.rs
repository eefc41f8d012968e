use ac_library::ModInt998244353 as Mint;
use generators::Rng;
use probability::{Value, dense, rolling};

/// The values of a table whose states go to random ranges up to `depth` rows back.
fn table<T: Value>(width: usize, depth: usize, at_once: bool) -> Vec<T> {
    let last = 2500 / width;
    let space = rolling(depth, (0..=last, (0..width).rev()));
    let table = dense::<T, _>(space, |(row, i), turn| {
        let mut rng = Rng::new((row * width + i) as u64);
        turn.cost(rng.range(1..100));
        for _ in 0..2 {
            let to = row.saturating_sub(rng.range(0..=depth));
            let start = rng.range(if to == row { i } else { 0 }..width);
            let range = start..rng.range(start..=width);
            match at_once {
                true if i % 2 == 0 => turn.go_each(2, (to, range)),
                true => turn.go_each(2, (to, range.rev())),
                false => range.for_each(|j| turn.go(2, (to, j))),
            }
        }
        turn.end(1, 0);
    });
    (0..width).map(|i| table[(last, i)]).collect()
}

fn ranges_match_single_moves<T: Value>() {
    for (width, depth) in [(1, 1), (40, 1), (100, 3), (300, 0), (700, 9), (1300, 1)] {
        let [fast, slow] = [true, false].map(|at_once| table::<T>(width, depth, at_once));
        let same = |(&a, &b)| crate::exact::close::<T>(a, b);
        assert!(fast.iter().zip(&slow).all(same), "{width}, {depth}");
    }
}

#[test]
fn float_ranges_match_single_moves() {
    ranges_match_single_moves::<f64>();
}

#[test]
fn residue_ranges_match_single_moves() {
    ranges_match_single_moves::<Mint>();
}

#[test]
fn a_window_slides_over_a_rolling_line() {
    for width in [3, 50, 700, 2500] {
        let table = dense::<f64, _>(rolling(width, 0..20_000), |i, turn| match i < width {
            true => turn.end(1, i),
            false => {
                // The mean of the window is this much below `i`.
                turn.cost((width + 1) as f64 / 2.0);
                turn.go_each(1, i - width..i);
            }
        });
        assert!(crate::exact::close(table[19_999], 19_999.0));
    }
}

#[test]
fn a_range_of_tiny_values_keeps_its_digits_after_huge_ones() {
    let table = dense::<f64, _>(0..=1000, |i, turn| match i {
        0..300 => turn.end(1, 1e200),
        300 => turn.go_each(1, 0..300),
        301..1000 => turn.end(1, 1e-200),
        _ => turn.go_each(1, 301..1000),
    });
    assert!((table[1000] / 1e-200 - 1.0).abs() < 1e-13);
}

#[test]
fn an_infinite_state_touches_only_the_ranges_that_hold_it() {
    let table = dense::<f64, _>(0..500, |i, turn| {
        turn.cost(1);
        match i {
            100 | 300 => turn.stay(1),
            ..400 => {}
            _ => turn.go_each(1, 101..i - 149),
        }
    });
    assert!((400..450).all(|i| table.get(i).is_ok_and(|value| (value - 2.0).abs() < 1e-12)));
    assert!((450..500).all(|i| table.get(i) == Err(probability::Error::Infinite)));
}
