use crate::component::{self, Equation};
use crate::search::{Chain, Progress, search};
use crate::tally::{FAULTS, Flags, Tally};
use crate::{Chooser, Solution, Solver, Sparse, Turn, Value, policy};
use states::{Indexer, Numbering};
use std::fmt::Debug;
use std::hash::Hash;

/// The most states that may all reach one another. Eliminating that many floats takes 400 MB.
const MAX_COMPONENT: usize = 5000;

/// Like [`sparse`](crate::sparse), for any finite chain; it makes a bundle about 20 KB larger.
/// States that can all reach one another are solved together by elimination, and it panics if
/// there are more than 5,000 in one such component. Floats there are right to about 12 digits of
/// the largest value, or reported as [`Error::Precision`](crate::Error::Precision).
///
/// Choices in a component must all minimize or all maximize. They are made by policy iteration,
/// among the strategies that do not go round it for ever.
///
/// Complexity: O(states + outcomes) expected, and O(k³) for each component of k states and policy.
///
/// ```
/// // With 3 coins, bet all you can on a 40% chance until you have 0 or 10.
/// let reaches_ten = probability::sparse_cyclic([3], |coins: u32, turn| {
///     let stake = coins.min(10 - coins);
///     if stake == 0 {
///         return turn.end(1, coins / 10);
///     }
///     turn.go(0.4, coins + stake);
///     turn.go(0.6, coins - stake);
/// });
/// assert!((reaches_ten[3] - 548.0 / 2945.0_f64).abs() < 1e-12);
/// ```
pub fn sparse_cyclic<T: Value, S: Clone + Debug + Eq + Hash>(
    starts: impl IntoIterator<Item = S>,
    rules: impl Fn(S, &mut Turn<Cyclic<T, S>>),
) -> Solution<T, Numbering<S>> {
    let play = |chain: &mut Chain<T, S>, from, choices: Option<&mut Choices<T>>| {
        let (state, moves) = (chain.states.state(from), chain.unknowns.len());
        let sparse = Sparse { chain, from };
        let mut turn = Turn::new(Cyclic {
            sparse,
            moves,
            choices,
        });
        rules(state, &mut turn);
        (turn.tally, turn.best)
    };
    search(
        starts,
        |chain, from| play(chain, from, None),
        |chain, members| {
            solve(chain, members, |chain, from, choices| {
                play(chain, from, Some(choices)).0
            });
        },
    )
}

fn solve<T: Value, S: Clone + Debug + Eq + Hash>(
    chain: &mut Chain<T, S>,
    members: &[usize],
    play: impl Fn(&mut Chain<T, S>, usize, &mut Choices<T>) -> Tally<T>,
) {
    let (len, example) = (members.len(), chain.states.state(members[0]));
    assert!(
        len <= MAX_COMPONENT,
        "{len} states, {example:?} among them, reach one another: the limit is {MAX_COMPONENT}"
    );
    let place = |progress: Progress<T>| match progress {
        Progress::Open(place) => place,
        _ => panic!("the rules listed other moves when they were run again"),
    };
    let (first, moves) = (place(chain.progress[members[0]]), chain.unknowns.len());
    let (mut choices, mut all_actions) = (Choices::default(), Vec::new());
    for &member in members {
        let tally = play(chain, member, &mut choices);
        let mut actions = std::mem::take(&mut choices.actions);
        if actions.is_empty() {
            let unknowns = chain.unknowns[moves..].to_vec();
            actions.push(Equation { tally, unknowns });
        }
        chain.unknowns.truncate(moves);
        for (to, _) in actions.iter_mut().flat_map(|action| &mut action.unknowns) {
            *to = place(chain.progress[*to]) - first;
        }
        all_actions.push(actions);
    }
    let results = match choices.goal {
        Some((sign, choose)) => choose(all_actions, sign),
        None => component::solve(&Vec::from_iter(all_actions.iter().flatten())),
    };
    for (&member, (value, flags)) in members.iter().zip(results) {
        chain.progress[member] = Progress::Solved(value, flags & FAULTS);
    }
}

type Choose<T> = fn(Vec<Vec<Equation<T>>>, f64) -> Vec<(T, Flags)>;

/// The choices within a component.
#[derive(Default)]
struct Choices<T: Value> {
    /// The present state's actions.
    actions: Vec<Equation<T>>,
    /// 1 if the states maximize and -1 if they minimize, and what then solves them.
    /// A choice supplies that function, so that a bundle without one leaves it out.
    goal: Option<(f64, Choose<T>)>,
}

/// The [`Solver`] of [`sparse_cyclic`].
pub struct Cyclic<'a, T: Value, S> {
    sparse: Sparse<'a, T, S>,
    /// Where this state's moves start in [`Chain::unknowns`].
    moves: usize,
    /// Only while a component's equations are collected.
    choices: Option<&'a mut Choices<T>>,
}

impl<T: Value, S: Clone + Eq + Hash> Solver for Cyclic<'_, T, S> {
    type State = S;
    type Value = T;

    #[inline]
    fn go(&mut self, tally: &mut Tally<T>, weight: T, to: S) {
        self.sparse.go(tally, weight, to);
    }
}

impl<T: Value, S: Clone + Debug + Eq + Hash> Chooser for Cyclic<'_, T, S> {
    fn start_action(&self) -> usize {
        self.sparse.chain.unknowns.len()
    }

    fn end_action(&mut self, start: usize, sign: f64, tally: Option<Tally<T>>) {
        let (Some(choices), Sparse { chain, from }) = (&mut self.choices, &mut self.sparse) else {
            return;
        };
        assert!(
            choices.goal.get_or_insert((sign, policy::solve)).0 == sign,
            "state {:?} lies on a cycle with choices that both minimize and maximize",
            chain.states.state(*from)
        );
        if let Some(tally) = tally {
            let unknowns = chain.unknowns[self.moves..].to_vec();
            choices.actions.push(Equation { tally, unknowns });
        }
        chain.unknowns.truncate(start);
    }
}
