//! Derives the table of bags of AtCoder's ARC 191 E from the rules of the game.

use game::{Outcome, Partizan, Play, Player, first_mismatch, period};

const MOST: u32 = 24;

/// A bag played alone, Takahashi being Left: remove a silver coin, or trade a gold one for silver.
fn search(x: u32, y: u32) -> impl FnMut((u32, u32)) -> Outcome {
    let mut game = Partizan::sparse(
        Play::Normal,
        move |(gold, silver): (u32, u32), player, moves| {
            if silver > 0 {
                moves.to((gold, silver - 1));
            }
            if gold > 0 {
                moves.to((
                    gold - 1,
                    silver + if player == Player::Left { x } else { y },
                ));
            }
        },
    );
    move |bag| game.outcome(bag)
}

fn table(x: u32, y: u32, (gold, silver): (u32, u32)) -> Outcome {
    let starter_if_odd = |coins: u32| [Outcome::Second, Outcome::First][coins as usize % 2];
    let even_rate = [Outcome::Left, Outcome::Right][x as usize % 2];
    match (x % 2, y % 2, gold, silver % 2) {
        (0, 0, ..) => starter_if_odd(gold + silver),
        (1, 1, ..) | (_, _, 0, _) | (_, _, 1, 1) => starter_if_odd(silver),
        _ => even_rate,
    }
}

fn bags() -> impl Iterator<Item = (u32, u32)> {
    (0..MOST).flat_map(|gold| (0..MOST).map(move |silver| (gold, silver)))
}

fn rates() -> impl Iterator<Item = (u32, u32)> {
    (1..=4).flat_map(|x| (1..=4).map(move |y| (x, y)))
}

#[test]
fn periods_shrink_every_bag_to_a_small_one() {
    for (x, y) in rates() {
        let mut outcome = search(x, y);
        for (gold, silver) in [
            (0, 999),
            (1, 1000),
            (1, 999),
            (777, 1000),
            (1_000_000_000, 999),
        ] {
            let by_gold = Vec::from_iter((0..MOST).map(|gold| {
                let by_silver = Vec::from_iter((0..MOST).map(|silver| outcome((gold, silver))));
                let repeat = period(&by_silver).unwrap();
                assert!(repeat.start == 0 && repeat.len <= 2);
                by_silver[repeat.reduce(silver.into())]
            }));
            let repeat = period(&by_gold).unwrap();
            assert!(repeat.start <= 2 && repeat.len <= 2);
            assert_eq!(
                by_gold[repeat.reduce(gold.into())],
                table(x, y, (gold, silver))
            );
        }
    }
}

#[test]
fn the_table_agrees_with_the_search() {
    for (x, y) in rates() {
        assert_eq!(
            first_mismatch(bags(), |bag| table(x, y, bag), search(x, y)),
            None
        );
    }
}

#[test]
fn the_tempting_guess_fails_on_one_gold_and_one_silver() {
    let guess = |(gold, silver)| table(2, 1, (2 * gold, silver));
    let wrong = first_mismatch(bags(), guess, search(2, 1)).unwrap();
    assert_eq!(wrong.position, (1, 1));
    assert_eq!(
        (wrong.formula, wrong.search),
        (Outcome::Left, Outcome::First)
    );
}
