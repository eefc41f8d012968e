use crate::chain::{self, State};
use crate::exact::{self, close};
use generators::Rng;
use probability::{Chooser, Error, Turn, dense, sparse_cyclic};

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
    for round in 0..2000 {
        let (n, least, cyclic) = (rng.range(1..=4), round % 2 == 0, round >= 300);
        let [mut a, mut b] =
            [(); 2].map(|_| chain::random(&mut rng, n, |from, to| cyclic || to <= from));
        // With a cost on every turn no loop is free, so every policy counts.
        for state in a.iter_mut().chain(&mut b).filter(|_| cyclic) {
            state.cost += 1;
            state
                .outcomes
                .retain(|outcome| !matches!(outcome.target, chain::Target::End(..0)));
            if rng.range(0..2) == 0 {
                let target = chain::Target::Go(rng.range(0..n));
                state.outcomes.push(chain::Outcome {
                    weight: 1,
                    target,
                    toll: 0,
                });
            }
        }
        let values = (0..1 << n).map(|policy| {
            let chain = Vec::from_iter((0..n).map(|i| [&a, &b][policy >> i & 1][i].clone()));
            exact::solve(&chain)[n - 1].map_or(f64::INFINITY, |(p, q)| p as f64 / q as f64)
        });
        let best = values
            .reduce(if least { f64::min } else { f64::max })
            .unwrap();
        let table = (!cyclic).then(|| dense(0..n, |i, turn| offer([&a[i], &b[i]], least, turn)));
        let search = sparse_cyclic([n - 1], |i, turn| offer([&a[i], &b[i]], least, turn));
        for found in table
            .iter()
            .map(|table| table.get(n - 1))
            .chain([search.get(n - 1)])
        {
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
#[should_panic(expected = "state 1 lies on a cycle with choices that both minimize and maximize")]
fn rivals_on_one_cycle_are_refused() {
    sparse_cyclic([0], |side: u8, turn| match side {
        0 => turn.minimize(|cross| cross.go(1, 1)),
        _ => turn.maximize(|cross| cross.go(1, 0)),
    });
}

#[test]
fn stopping_a_fair_walk_earns_the_concave_hull() {
    let prizes = Rng::new(7).array(40, 0..1000);
    let best = sparse_cyclic([20], |x: usize, turn| {
        turn.maximize(|stop| stop.end(1, prizes[x]));
        if 0 < x && x < 39 {
            turn.maximize(|walk| {
                walk.go(1, x - 1);
                // A choice within an action, which shares the move above.
                walk.maximize(|fair| fair.go(1, x + 1));
                walk.maximize(|dear| {
                    dear.cost(-1);
                    dear.go(1, x + 1);
                });
            });
        }
    });
    for x in 1..39 {
        let chord = |l: usize, r: usize| {
            (prizes[l] * (r - x) + prizes[r] * (x - l)) as f64 / (r - l) as f64
        };
        let hull = (0..=x).flat_map(|l| (x + 1..40).map(move |r| chord(l, r)));
        assert!(close(best[x], hull.fold(0.0, f64::max)));
    }
}

#[test]
fn a_free_loop_is_no_way_to_end() {
    let least = sparse_cyclic([0], |side: u8, turn| {
        turn.minimize(|cross| cross.go(1, 1 - side));
        turn.minimize(|stop| stop.end(1, 5 + side));
    });
    assert_eq!([least[0], least[1]], [5.0; 2]);
}
