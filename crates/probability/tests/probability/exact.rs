//! The naive oracle: transitive closure, then Cramer's rule in integers.

use crate::chain::{State, Target};
use probability::{Error, Value};

/// A numerator and a denominator, or `None` for an infinite expectation.
pub type Exact = Option<(i64, i64)>;

pub fn solve(chain: &[State]) -> Vec<Exact> {
    let n = chain.len();
    // Row i is total × x[i] - Σ weight × x[j] = paid, with `paid` in the last column.
    let mut rows = vec![vec![0; n + 1]; n];
    let mut reaches = vec![vec![false; n]; n];
    let mut ends = vec![false; n];
    for (i, state) in chain.iter().enumerate() {
        reaches[i][i] = true;
        for outcome in state.outcomes.iter().filter(|o| o.total_weight() > 0) {
            rows[i][i] += outcome.total_weight();
            rows[i][n] += outcome.total_weight() * (state.cost + outcome.toll);
            let targets = match outcome.target.clone() {
                Target::Go(to) => to..to + 1,
                Target::Each(range) => range,
                Target::Stay => i..i + 1,
                Target::End(value) => {
                    rows[i][n] += outcome.weight * value;
                    ends[i] = true;
                    0..0
                }
            };
            for to in targets {
                rows[i][to] -= outcome.weight;
                reaches[i][to] = true;
            }
        }
        if state.outcomes.iter().all(|o| o.total_weight() == 0) {
            (rows[i][i], rows[i][n], ends[i]) = (1, state.cost, true);
        }
    }
    for (k, i, j) in (0..n * n * n).map(|x| (x / n / n, x / n % n, x % n)) {
        reaches[i][j] |= reaches[i][k] && reaches[k][j];
    }
    let recurs = |i: usize| (0..n).all(|j| !reaches[i][j] || reaches[j][i] && !ends[j]);
    let infinite: Vec<bool> = (0..n)
        .map(|i| (0..n).any(|j| reaches[i][j] && recurs(j) && rows[j][n] != 0))
        .collect();
    for i in (0..n).filter(|&i| infinite[i] || recurs(i)) {
        rows[i] = (0..=n).map(|j| (i == j).into()).collect();
    }
    let replaced = |column: usize| {
        let entry = |row: &Vec<i64>, j| i128::from(row[if j == column { n } else { j }]);
        determinant(
            (rows
                .iter()
                .map(|row| (0..n).map(|j| entry(row, j)).collect()))
            .collect(),
        )
    };
    (0..n)
        .map(|i| (!infinite[i]).then(|| lowest_terms(replaced(i), replaced(n))))
        .collect()
}

/// Bareiss's elimination, whose divisions are exact.
fn determinant(mut a: Vec<Vec<i128>>) -> i64 {
    let (n, mut sign, mut previous) = (a.len(), 1, 1);
    for k in 0..n {
        let Some(pivot) = (k..n).find(|&i| a[i][k] != 0) else {
            return 0;
        };
        a.swap(k, pivot);
        sign *= if pivot == k { 1 } else { -1 };
        for (i, j) in (k + 1..n).flat_map(|i| (k + 1..n).map(move |j| (i, j))) {
            a[i][j] = (a[i][j] * a[k][k] - a[i][k] * a[k][j]) / previous;
        }
        previous = a[k][k];
    }
    (sign * previous).try_into().unwrap()
}

fn lowest_terms(numerator: i64, denominator: i64) -> (i64, i64) {
    let (mut a, mut b) = (numerator.abs(), denominator);
    while b != 0 {
        (a, b) = (b, a % b);
    }
    (numerator / a, denominator / a)
}

pub fn close<T: Value>(a: T, b: T) -> bool {
    a == b || !T::EXACT && (a - b).to_f64().abs() <= 1e-10 * b.to_f64().abs().max(1.0)
}

/// Whether `found` is right. Only a tiny modulus may give up with a zero pivot.
pub fn agrees<T: Value>(found: Result<T, Error>, exact: Exact) -> bool {
    match (found, exact) {
        (Ok(value), Some((top, bottom))) => {
            !T::from_int(bottom).is_zero() && close(value, T::ratio(top, bottom))
        }
        (Err(Error::ZeroPivot), Some(_)) => (1..100).contains(&T::characteristic()),
        (found, exact) => found == Err(Error::Infinite) && exact.is_none(),
    }
}
