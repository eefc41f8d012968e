use game::{Play, Retrograde, Verdict};
use generators::Rng;

/// Round k settles the positions whose game lasts k moves.
fn by_rounds(moves: &[Vec<usize>], won: &[bool], play: Play) -> Vec<Verdict> {
    let mut verdicts = vec![Verdict::Draw; moves.len()];
    for round in 0..=moves.len() as u32 {
        let settle = |i: usize| {
            let mut nexts = moves[i].iter().map(|&next| verdicts[next]);
            if verdicts[i] != Verdict::Draw {
                verdicts[i]
            } else if won[i]
                || moves[i].is_empty() && play == Play::Misere
                || nexts.clone().any(|next| matches!(next, Verdict::Lose(_)))
            {
                Verdict::Win(round)
            } else if nexts.all(|next| matches!(next, Verdict::Win(_))) {
                Verdict::Lose(round)
            } else {
                Verdict::Draw
            }
        };
        verdicts = (0..moves.len()).map(settle).collect();
    }
    verdicts
}

#[test]
fn verdicts_and_best_moves_match_rounds() {
    let mut rng = Rng::new(5);
    for play in [Play::Normal, Play::Misere].repeat(500) {
        let n = rng.range(1..=12);
        let counts = rng.array(n, 0..=3);
        let moves = Vec::from_iter(counts.into_iter().map(|count| rng.array(count, 0..n)));
        let won = Vec::from_iter((0..n).map(|_| rng.range(0..10) == 0));
        let game = Retrograde::new(0..n, play, |i, list| {
            list.to_each(moves[i].clone());
            if won[i] {
                list.won();
            }
        });
        for (i, verdict) in by_rounds(&moves, &won, play).into_iter().enumerate() {
            assert_eq!(game.verdict(i), verdict);
            let after = match verdict {
                Verdict::Win(0) | Verdict::Lose(0) => None,
                Verdict::Win(moves) => Some(Verdict::Lose(moves - 1)),
                Verdict::Lose(moves) => Some(Verdict::Win(moves - 1)),
                Verdict::Draw => Some(Verdict::Draw),
            };
            assert_eq!(game.best_move(i).map(|next| game.verdict(next)), after);
            assert!(
                game.best_move(i)
                    .is_none_or(|next| moves[i].contains(&next))
            );
        }
        let pairs =
            Vec::from_iter((0..n).flat_map(|i| moves[i].iter().map(move |&next| (i, next))));
        let game = Retrograde::from_moves(play, pairs.clone());
        let expected = by_rounds(&moves, &vec![false; n], play);
        assert!(
            pairs
                .iter()
                .all(|&(i, j)| [i, j].map(|i| game.verdict(i)) == [expected[i], expected[j]])
        );
    }
}

#[test]
#[should_panic(expected = "position 5 was never reached")]
fn an_unknown_position_is_refused() {
    Retrograde::new([2], Play::Normal, |n: u32, moves| moves.to(n / 2)).verdict(5);
}
