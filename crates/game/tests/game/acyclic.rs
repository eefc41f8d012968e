use game::{Grundy, Outcome, Partizan, Play, Player, Scoring, WinLose};
use generators::Rng;

/// Each position's moves, all to lower positions.
fn random_game(rng: &mut Rng, len: usize) -> Vec<Vec<usize>> {
    let moves = |from| {
        let count = rng.range(0..=3).min(from);
        rng.array(count, 0..from)
    };
    (0..len).map(moves).collect()
}

/// Whether the player whose moves are `sides[0]` wins by moving first.
fn wins(sides: [&[Vec<usize>]; 2], play: Play, position: usize) -> bool {
    let moves = &sides[0][position];
    moves.is_empty() && play == Play::Misere
        || (moves.iter()).any(|&next| !wins([sides[1], sides[0]], play, next))
}

#[test]
fn winners_and_winning_moves_match_recursion() {
    let mut rng = Rng::new(1);
    for play in [Play::Normal, Play::Misere].repeat(200) {
        let moves = random_game(&mut rng, 14);
        let mut dense = WinLose::dense(0..14, play, |i, list| list.to_each(moves[i].clone()));
        let mut sparse = WinLose::sparse(play, |i: usize, list| {
            moves[i].iter().for_each(|&next| list.to(next));
        });
        for i in rng.array(20, 0..14) {
            let expected = wins([&moves, &moves], play, i);
            for found in [sparse.winning_move(i), dense.winning_move(i)] {
                assert_eq!(found.is_some(), expected && !moves[i].is_empty());
                assert!(found.is_none_or(|next| moves[i].contains(&next) && !dense.wins(next)));
            }
            assert_eq!([dense.wins(i), sparse.wins(i)], [expected; 2]);
        }
    }
}

#[test]
fn outcome_classes_match_recursion() {
    let mut rng = Rng::new(2);
    for play in [Play::Normal, Play::Misere].repeat(200) {
        let [left, right] = [(); 2].map(|_| random_game(&mut rng, 12));
        let mut game = Partizan::sparse(play, |i: usize, player, list| {
            let moves = if player == Player::Left {
                &left
            } else {
                &right
            };
            moves[i].iter().for_each(|&next| list.to(next));
        });
        for i in (0..12).rev() {
            let starts = (
                wins([&left, &right], play, i),
                wins([&right, &left], play, i),
            );
            let expected = match starts {
                (true, true) => Outcome::First,
                (false, false) => Outcome::Second,
                (true, false) => Outcome::Left,
                (false, true) => Outcome::Right,
            };
            assert_eq!(game.outcome(i), expected);
            match game.winning_move(i, Player::Left) {
                Some(next) => {
                    assert!(left[i].contains(&next) && !wins([&right, &left], play, next))
                }
                None => assert!(!starts.0 || left[i].is_empty()),
            }
        }
    }
}

#[test]
fn grundy_numbers_match_playing_the_whole_sum() {
    let mut rng = Rng::new(3);
    for _ in 0..100 {
        let splits = Vec::from_iter((0..6).map(|from| {
            Vec::from_iter((0..rng.range(0..=3)).map(|_| {
                let parts = rng.range(0..=2).min(from);
                rng.array(parts, 0..from)
            }))
        }));
        let after = |parts: &[usize], index: usize, split: &[usize]| {
            let mut parts = [&parts[..index], split, &parts[index + 1..]].concat();
            parts.sort();
            parts
        };
        let mut whole = WinLose::sparse(Play::Normal, |parts: Vec<usize>, moves| {
            for (index, &part) in parts.iter().enumerate() {
                moves.to_each(splits[part].iter().map(|split| after(&parts, index, split)));
            }
        });
        let mut dense = Grundy::dense(0..6, |i, moves| {
            splits[i]
                .iter()
                .for_each(|split| moves.split(split.clone()));
        });
        let mut sparse = Grundy::sparse(|i: usize, moves| {
            splits[i]
                .iter()
                .for_each(|split| moves.split(split.clone()));
        });
        for len in [3, 2, 2, 1, 0] {
            let parts = rng.array(len, 0..6);
            let expected = whole.wins(parts.clone());
            for found in [sparse.winning_move(&parts), dense.winning_move(&parts)] {
                assert_eq!(found.is_some(), expected);
                if let Some((index, split)) = found {
                    assert!(splits[parts[index]].contains(&split));
                    assert!(!whole.wins(after(&parts, index, &split)));
                }
            }
            assert_eq!(dense.sum(parts.clone()), sparse.sum(parts.clone()));
            assert_eq!(dense.sum(parts) != 0, expected);
        }
    }
}

#[test]
fn a_heap_of_nim_is_its_own_number() {
    let mut nim = Grundy::dense(0..300, |stones, moves| moves.to_each(0..stones));
    assert!((0..300).all(|stones| nim.number(stones) == stones));
}

#[test]
fn leads_match_recursion() {
    /// A gain, a position, and 1 to move again, -1 to hand over or 0 to end.
    type Move = (i64, usize, i64);
    fn value(moves: &[Vec<Move>], (gain, next, sign): Move) -> i64 {
        gain + sign
            * moves[next]
                .iter()
                .map(|&m| value(moves, m))
                .max()
                .unwrap_or(0)
    }
    fn list<I>(moves: &[Move], list: &mut game::ScoringMoves<I>)
    where
        I: states::Indexer<State = usize>,
    {
        for &(gain, next, sign) in moves {
            match sign {
                1 => list.again(gain, next),
                0 => list.end(gain),
                _ => list.to(gain, next),
            }
        }
    }
    let mut rng = Rng::new(4);
    for _ in 0..300 {
        let moves = Vec::from_iter(random_game(&mut rng, 12).into_iter().map(|nexts| {
            Vec::from_iter(
                nexts
                    .iter()
                    .map(|&next| (rng.range(-9..=9), next, rng.range(-1..=1))),
            )
        }));
        let mut dense = Scoring::dense(0..12, |i, listed| list(&moves[i], listed));
        let mut sparse = Scoring::sparse(|i: usize, listed| list(&moves[i], listed));
        for i in (0..12).rev() {
            let lead = value(&moves, (0, i, 1));
            let best = moves[i].iter().find(|&&m| value(&moves, m) == lead);
            let best = best.filter(|best| best.2 != 0).map(|best| best.1);
            assert_eq!([sparse.best_move(i), dense.best_move(i)], [best; 2]);
            assert_eq!([sparse.lead(i), dense.lead(i)], [lead; 2]);
        }
    }
}

#[test]
fn a_search_stops_at_a_winning_move() {
    let mut game = WinLose::sparse(Play::Normal, |n: u32, moves| match n {
        0 => {}
        1 => moves.to_each([0, 2]),
        _ => panic!("position {n} was not needed"),
    });
    assert_eq!(game.winning_move(1), Some(0));
}

#[test]
fn a_deep_search_needs_no_stack() {
    let mut game = WinLose::sparse(Play::Normal, |n: u32, moves| {
        moves.to_each(n.checked_sub(1))
    });
    assert!(game.wins(200_001));
}

#[test]
fn a_search_that_outgrows_its_stack_matches_a_table() {
    let (last, judged) = (20_000, std::cell::Cell::new(0));
    // Short steps make the search deep, and the jumps of the last position make it start anew.
    let next = |n: usize| {
        judged.set(judged.get() + 1);
        let jumps = (0..last).step_by(1999).filter(move |_| n == last);
        let steps = [2 + n % 3, 1, 7 + n % 5].into_iter();
        jumps.chain(steps.filter_map(move |step| n.checked_sub(step)))
    };
    let gain = |to: usize| (to * to % 101) as i64;
    let mut grundy = Grundy::sparse(|n, moves| moves.to_each(next(n)));
    let mut winner = WinLose::sparse(Play::Normal, |n, moves| moves.to_each(next(n)));
    let mut score = Scoring::sparse(|n, moves| next(n).for_each(|to| moves.to(gain(to), to)));
    let found = (0..=last)
        .rev()
        .map(|n| (grundy.number(n), winner.wins(n), score.lead(n)));
    let found = Vec::from_iter(found);
    assert!(judged.get() <= 3 * 3 * found.len());
    let mut numbers = Grundy::dense(0..=last, |n, moves| moves.to_each(next(n)));
    let mut leads = Scoring::dense(0..=last, |n, moves| {
        next(n).for_each(|to| moves.to(gain(to), to))
    });
    for (n, found) in (0..=last).rev().zip(found) {
        let number = numbers.number(n);
        assert_eq!(found, (number, number > 0, leads.lead(n)), "{n}");
        assert_eq!(
            winner.winning_move(n),
            next(n).find(|&to| numbers.number(to) == 0)
        );
    }
}

#[test]
#[should_panic(expected = "reach each other: that needs `Retrograde`")]
fn a_cycle_is_refused() {
    Grundy::sparse(|n: u32, moves| moves.to_each([n / 2 + 100, if n < 999 { n + 1 } else { 37 }]))
        .number(0);
}

#[test]
#[should_panic(expected = "state 0 moves to 1, which is not solved yet")]
fn a_move_to_a_later_position_names_both() {
    WinLose::dense(0..3, Play::Normal, |n, moves| moves.to(n + 1));
}

#[test]
#[should_panic(expected = "state 3 is outside the table")]
fn a_question_outside_the_table_is_refused() {
    Scoring::dense(0..3, |_, _| {}).lead(3);
}

#[test]
#[should_panic(expected = "reach each other")]
fn a_cycle_longer_than_the_stack_is_refused_at_once() {
    Scoring::sparse(|n: u32, moves| moves.to(1, (n + 1) % 100_003)).lead(0);
}

#[test]
fn a_deep_search_still_stops_at_a_winning_move() {
    // Where there are two moves the first wins, which shows only at the end of a long line.
    let mut game = WinLose::sparse(Play::Normal, |n: i32, moves| match n {
        0 => {}
        ..0 => panic!("position {n} was not needed"),
        _ if n % 10_000 == 9999 => moves.to_each([n - 1, -n]),
        _ => moves.to(n - 1),
    });
    assert!(game.wins(99_999));
}

#[test]
fn large_numbers_are_searched_and_moved_to() {
    let mut nim = Grundy::sparse(|n: u32, moves| moves.to_each((0..n).rev()));
    assert!((0..200).rev().all(|stones| nim.number(stones) == stones));
    assert_eq!(nim.winning_move(&[199, 128]), Some((0, vec![128])));
}
