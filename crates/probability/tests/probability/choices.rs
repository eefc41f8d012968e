use crate::chain::{self, State};
use crate::exact::{self, close};
use generators::Rng;
use probability::{Chooser, Error, Turn, dense, sparse};

fn offer(
    actions: [&State; 2],
    least: bool,
    turn: &mut Turn<impl Chooser<State = usize, Value = f64>>,
) {
    for action in actions {
        match least {
            true => turn.minimize(|turn| action.play_line(turn)),
            false => turn.maximize(|turn| action.play_line(turn)),
        }
    }
}

#[test]
fn the_best_action_matches_the_best_of_all_policies() {
    let mut rng = Rng::new(4);
    for round in 0..300 {
        let (n, least) = (rng.range(1..=4), round % 2 == 0);
        let [a, b] = [(); 2].map(|_| chain::random(&mut rng, n, |from, to| to <= from));
        let values = (0..1 << n).map(|policy| {
            let chain = Vec::from_iter((0..n).map(|i| [&a, &b][policy >> i & 1][i].clone()));
            exact::solve(&chain)[n - 1].map_or(f64::INFINITY, |(p, q)| p as f64 / q as f64)
        });
        let best = values
            .reduce(if least { f64::min } else { f64::max })
            .unwrap();
        let table = dense(0..n, |i, turn| offer([&a[i], &b[i]], least, turn));
        let search = sparse([n - 1], |i, turn| offer([&a[i], &b[i]], least, turn));
        for found in [table.get(n - 1), search.get(n - 1)] {
            match found {
                Ok(value) => assert!(best.is_finite() && close(value, best), "{value}, {best}"),
                Err(error) => assert_eq!((error, best), (Error::Infinite, f64::INFINITY)),
            }
        }
    }
}

#[test]
fn an_endless_fee_is_shunned_by_a_player_who_maximizes() {
    let table = dense(0..1, |_, turn| {
        turn.cost(-1);
        turn.maximize(|wait| wait.stay(1));
        turn.maximize(|leave| leave.end(1, -5));
    });
    assert_eq!(table[0], -6.0);
}

#[test]
#[should_panic(expected = "list what actions share before them")]
fn a_cost_after_an_action_is_not_dropped_silently() {
    dense(0..1, |_, turn| {
        turn.minimize(|stop| stop.end(1, 1));
        turn.cost(1);
    });
}

#[test]
#[should_panic(expected = "state 0 has a choice and lies on a cycle")]
fn a_choice_on_a_cycle_is_refused() {
    sparse([0], |side: u8, turn| {
        turn.minimize(|stop| stop.end(1, side));
        turn.minimize(|cross| cross.go(1, 1 - side));
    });
}
