//! The hashed searches against hand-written recursions over `FxHashMap`.

use bench::{Table, keep_memory_fresh, millis, race, speedup, time};
use game::{Grundy, Play, Scoring, WinLose};
use modint::ModInt998244353 as Mint;
use probability::sparse;
use rustc_hash::{FxHashMapSeed, FxSeededState};
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;

type Piles = (u32, u32, u32);

/// A judge runs a program once. With one seed for all rounds, the processor would learn the collisions.
fn new_map<K, V>() -> FxHashMapSeed<K, V> {
    let seed = RandomState::new().hash_one(()) as usize;
    FxHashMapSeed::with_hasher(FxSeededState::with_seed(seed))
}

/// Defines a recursion that keeps the value of `$body` for each state.
macro_rules! memoised {
    (fn $name:ident($memo:ident, $state:ident: $key:ty) -> $value:ty $body:block) => {
        fn $name($memo: &mut FxHashMapSeed<$key, $value>, $state: $key) -> $value {
            if let Some(&value) = $memo.get(&$state) {
                return value;
            }
            let value = $body;
            $memo.insert($state, value);
            value
        }
    };
}

/// The moves of Educational DP Contest J, each with its weight.
fn sushi((a, b, c): Piles) -> [(u32, Piles); 3] {
    let less = |x: u32| x.wrapping_sub(1);
    [
        (a, (less(a), b, c)),
        (b, (a + 1, less(b), c)),
        (c, (a, b + 1, less(c))),
    ]
}

/// Visits the moves of taking one or two stones from a pile, until `visit` gives `true`.
#[inline(always)]
fn takes((a, b, c): Piles, mut visit: impl FnMut(Piles) -> bool) -> bool {
    for k in [1, 2] {
        if a >= k && visit((a - k, b, c))
            || b >= k && visit((a, b - k, c))
            || c >= k && visit((a, b, c - k))
        {
            return true;
        }
    }
    false
}

#[inline(always)]
fn each_take(piles: Piles, mut visit: impl FnMut(Piles)) {
    takes(piles, |to| {
        visit(to);
        false
    });
}

fn gain((a, b, c): Piles) -> i64 {
    ((a * 7 + b * 3 + c) % 16).into()
}

memoised! {
    fn meals(memo, piles: Piles) -> f64 {
        let (mut sum, mut total) = (300.0, 0);
        for (weight, to) in sushi(piles).into_iter().filter(|m| m.0 > 0) {
            (sum, total) = (sum + f64::from(weight) * meals(memo, to), total + weight);
        }
        if total == 0 { 0.0 } else { sum / f64::from(total) }
    }
}

memoised! {
    fn divisions(memo, n: u64) -> Mint {
        const FIFTH: u32 = 598_946_612;
        if n == 0 {
            Mint::new(0)
        } else {
            ((2..=6).map(|face| divisions(memo, n / face)).sum::<Mint>() + 6) * Mint::raw(FIFTH)
        }
    }
}

memoised! {
    fn price(memo, n: u64) -> f64 {
        if n == 0 {
            0.0
        } else {
            let roll = ((2..=6).map(|face| price(memo, n / face)).sum::<f64>() + 6.0 * 9.0) / 5.0;
            roll.min(10.0 + price(memo, n / 3))
        }
    }
}

memoised! {
    fn wins(memo, piles: Piles) -> bool { takes(piles, |to| !wins(memo, to)) }
}

memoised! {
    fn nimber(memo, piles: Piles) -> u32 {
        let mut seen = 0_u64;
        each_take(piles, |to| seen |= 1 << nimber(memo, to));
        seen.trailing_ones()
    }
}

memoised! {
    fn lead(memo, piles: Piles) -> i64 {
        let mut best = None;
        each_take(piles, |to| best = best.max(Some(gain(to) - lead(memo, to))));
        best.unwrap_or(0)
    }
}

/// Each rival gives its answer as a float.
fn compare(table: &mut Table, name: String, ours: impl Fn() -> f64, theirs: impl Fn() -> f64) {
    let (a, b) = (ours(), theirs());
    assert!((a - b).abs() <= 1e-9 * b.abs(), "{name}: {a} against {b}");
    let rounds = (0.3 / time(&theirs).as_secs_f64()).clamp(5.0, 200.0) as usize;
    let [ours, theirs] = race(rounds, [&mut || time(&ours), &mut || time(&theirs)]);
    table.row([name, millis(ours), millis(theirs), speedup(theirs, ours)]);
}

pub fn table() -> Table {
    keep_memory_fresh();
    let mut table = Table::new(["Search", "Ours", "By hand", "Faster by"]);
    let n = black_box(10_u64.pow(18));
    let ours = || {
        let throws = sparse::<Mint, _>([n], |n, turn| {
            if n > 0 {
                turn.cost(1);
                (1..=6).for_each(|face| turn.go(1, n / face));
            }
        });
        throws[n].val().into()
    };
    let theirs = || divisions(&mut new_map(), n).val().into();
    compare(
        &mut table,
        "`sparse` mod p, 10^18 by a die".into(),
        ours,
        theirs,
    );
    let ours = || {
        let least = sparse([n], |n, turn| {
            if n > 0 {
                turn.minimize(|roll| {
                    roll.cost(9);
                    (1..=6).for_each(|face| roll.go(1, n / face));
                });
                turn.minimize(|divide| {
                    divide.cost(10);
                    divide.go(1, n / 3);
                });
            }
        });
        least[n]
    };
    let theirs = || price(&mut new_map(), n);
    compare(
        &mut table,
        "`sparse` with choices, the same".into(),
        ours,
        theirs,
    );
    for side in black_box([20, 50, 100]) {
        let (plates, piles) = ((0, 0, side * 9 / 5), (side, side - 1, side - 1));
        let mut row = |name, ours: &dyn Fn() -> f64, theirs: &dyn Fn() -> f64| {
            compare(
                &mut table,
                format!("`{name}`, {side}³ states"),
                ours,
                theirs,
            );
        };
        let ours = || {
            let meals = sparse([plates], |piles, turn| {
                let moves = sushi(piles);
                moves
                    .into_iter()
                    .for_each(|(weight, to)| turn.go(weight, to));
                turn.weighted_cost(piles != (0, 0, 0), 300);
            });
            meals[plates]
        };
        row("sparse", &ours, &|| meals(&mut new_map(), plates));
        let game = || {
            WinLose::sparse(Play::Normal, |piles, moves| {
                each_take(piles, |to| moves.to(to))
            })
        };
        let theirs = || wins(&mut new_map(), piles).into();
        row("WinLose", &|| game().wins(piles).into(), &theirs);
        let game = || Grundy::sparse(|piles, moves| each_take(piles, |to| moves.to(to)));
        let theirs = || nimber(&mut new_map(), piles).into();
        row("Grundy", &|| game().number(piles).into(), &theirs);
        let game = || Scoring::sparse(|piles, moves| each_take(piles, |to| moves.to(gain(to), to)));
        let theirs = || lead(&mut new_map(), piles) as f64;
        row("Scoring", &|| game().lead(piles) as f64, &theirs);
    }
    table
}
