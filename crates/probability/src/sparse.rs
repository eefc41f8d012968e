use crate::component::{self, Equation};
use crate::inverter::Inverter;
use crate::marks::Faults;
use crate::tally::{FAULTS, Flags, Tally};
use crate::{Chooser, Solution, Solver, Turn, Value, policy};
use states::{Indexer, Numbering, Table};
use std::fmt::Debug;
use std::hash::Hash;

/// The most states that may all reach one another. Eliminating that many floats takes 400 MB.
const MAX_COMPONENT: usize = 5000;

/// Solves every state that `starts` can reach, of any finite chain. It uses no recursion.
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
/// let reaches_ten = probability::sparse([3], |coins: u32, turn| {
///     let stake = coins.min(10 - coins);
///     if stake == 0 {
///         return turn.end(1, coins / 10);
///     }
///     turn.go(0.4, coins + stake);
///     turn.go(0.6, coins - stake);
/// });
/// assert!((reaches_ten[3] - 548.0 / 2945.0_f64).abs() < 1e-12);
/// ```
pub fn sparse<T: Value, S: Clone + Debug + Eq + Hash>(
    starts: impl IntoIterator<Item = S>,
    rules: impl Fn(S, &mut Turn<Sparse<T, S>>),
) -> Solution<T, Numbering<S>> {
    let mut search = Search {
        chain: Chain {
            states: Numbering::default(),
            progress: Vec::new(),
            unknowns: Vec::new(),
            choices: None,
        },
        rules,
        inverter: Inverter::new(),
        open: Vec::new(),
        path: Vec::new(),
    };
    for start in starts {
        let start = search.chain.number(start);
        search.run(start);
    }
    let (chain, mut faults) = (search.chain, Faults::default());
    let value = |(index, progress)| {
        let Progress::Solved(value, flags) = progress else {
            unreachable!("the search solves all it sees")
        };
        faults.push(index, flags);
        value
    };
    let values = chain.progress.into_iter().enumerate().map(value).collect();
    let table = Table::new(chain.states, values);
    Solution { table, faults }
}

#[derive(Clone, Copy)]
enum Progress<T> {
    Seen,
    /// Its place in [`Search::open`].
    Open(usize),
    Solved(T, Flags),
}

struct Chain<T: Value, S> {
    states: Numbering<S>,
    progress: Vec<Progress<T>>,
    /// A stack of the moves to unsolved states, with their weights.
    unknowns: Vec<(usize, T)>,
    /// Only while a component's equations are collected.
    choices: Option<Choices<T>>,
}

struct Choices<T: Value> {
    /// Where the present state's moves start in [`Chain::unknowns`].
    moves: usize,
    /// The present state's actions.
    actions: Vec<Equation<T>>,
    /// 1 if the states so far maximize, -1 if they minimize.
    sign: Option<f64>,
}

impl<T: Value, S: Clone + Eq + Hash> Chain<T, S> {
    #[inline]
    fn number(&mut self, state: S) -> usize {
        let index = self.states.number(state);
        if index == self.progress.len() {
            self.progress.push(Progress::Seen);
        }
        index
    }
}

/// A state on the depth-first path.
struct Frame {
    /// Its place in [`Search::open`], and the lowest place that it is known to reach.
    place: usize,
    lowest: usize,
    /// Where its moves start in [`Chain::unknowns`].
    moves: usize,
}

/// Tarjan's search for components, which finds each after all those it leads to.
struct Search<T: Value, S, R> {
    chain: Chain<T, S>,
    rules: R,
    inverter: Inverter<T>,
    /// The states that have been entered, and wait for the rest of their component.
    open: Vec<usize>,
    path: Vec<Frame>,
}

impl<T: Value, S: Clone + Debug + Eq + Hash, R: Fn(S, &mut Turn<Sparse<T, S>>)> Search<T, S, R> {
    fn run(&mut self, start: usize) {
        self.visit(start);
        while let Some(frame) = self.path.last() {
            let Frame { place, lowest, .. } = *frame;
            if self.chain.unknowns.len() > frame.moves
                && let Some((next, _)) = self.chain.unknowns.pop()
            {
                self.visit(next);
                continue;
            }
            self.path.pop();
            if lowest < place {
                self.lower(lowest);
            } else if place + 1 == self.open.len() {
                self.try_alone(self.open[place]);
                self.open.pop();
            } else {
                self.solve_component(place);
            }
        }
    }

    fn visit(&mut self, state: usize) {
        match self.chain.progress[state] {
            Progress::Solved(..) => {}
            Progress::Open(place) => self.lower(place),
            Progress::Seen => {
                let (place, moves) = (self.open.len(), self.chain.unknowns.len());
                if !self.try_alone(state) {
                    self.chain.progress[state] = Progress::Open(place);
                    self.open.push(state);
                    self.path.push(Frame {
                        place,
                        lowest: place,
                        moves,
                    });
                }
            }
        }
    }

    fn lower(&mut self, place: usize) {
        if let Some(frame) = self.path.last_mut() {
            frame.lowest = frame.lowest.min(place);
        }
    }

    /// Runs the rules, which leaves the moves to unsolved states on the stack.
    fn play(&mut self, from: usize) -> (Tally<T>, Option<(T, Flags)>) {
        let (state, chain) = (self.chain.states.state(from), &mut self.chain);
        let mut turn = Turn::new(Sparse { chain, from });
        (self.rules)(state, &mut turn);
        (turn.tally, turn.best)
    }

    /// Solves a state if all the others it moves to are solved, and tells whether they were.
    fn try_alone(&mut self, state: usize) -> bool {
        let moves = self.chain.unknowns.len();
        let (tally, best) = self.play(state);
        let ready = self.chain.unknowns.len() == moves;
        if ready {
            let invert = |pivot| self.inverter.invert(pivot);
            let (value, flags) = best.unwrap_or_else(|| tally.solve(invert));
            self.chain.progress[state] = Progress::Solved(value, flags & FAULTS);
        }
        ready
    }

    fn solve_component(&mut self, first: usize) {
        let members = self.open.split_off(first);
        let (len, example) = (members.len(), self.chain.states.state(members[0]));
        assert!(
            len <= MAX_COMPONENT,
            "{len} states, {example:?} among them, reach one another: `sparse` takes \
             {MAX_COMPONENT}, and `dense_rows` or `dense_restarting` any number"
        );
        let (moves, mut sign) = (self.chain.unknowns.len(), None);
        let mut all_actions = Vec::new();
        for &member in &members {
            let actions = Vec::new();
            self.chain.choices = Some(Choices {
                moves,
                actions,
                sign,
            });
            let (tally, _) = self.play(member);
            let mut choices = self.chain.choices.take().expect("it was just set");
            let unknowns = self.chain.unknowns.split_off(moves);
            if choices.actions.is_empty() {
                choices.actions.push(Equation { tally, unknowns });
            }
            for (to, _) in choices
                .actions
                .iter_mut()
                .flat_map(|action| &mut action.unknowns)
            {
                *to = match self.chain.progress[*to] {
                    Progress::Open(place) if place >= first => place - first,
                    _ => panic!("the rules listed other moves when they were run again"),
                };
            }
            sign = choices.sign;
            all_actions.push(choices.actions);
        }
        let results = match sign {
            Some(sign) if !T::EXACT => policy::solve(all_actions, sign),
            _ => component::solve(&Vec::from_iter(all_actions.iter().flatten())),
        };
        for (member, (value, flags)) in members.into_iter().zip(results) {
            self.chain.progress[member] = Progress::Solved(value, flags & FAULTS);
        }
    }
}

/// The [`Solver`] of [`sparse`].
pub struct Sparse<'a, T: Value, S> {
    chain: &'a mut Chain<T, S>,
    from: usize,
}

impl<T: Value, S: Clone + Debug + Eq + Hash> Chooser for Sparse<'_, T, S> {
    fn start_action(&self) -> usize {
        self.chain.unknowns.len()
    }

    fn end_action(&mut self, start: usize, sign: f64, tally: Option<Tally<T>>) {
        let Some(choices) = &mut self.chain.choices else {
            return;
        };
        assert!(
            *choices.sign.get_or_insert(sign) == sign,
            "state {:?} lies on a cycle with choices that both minimize and maximize",
            self.chain.states.state(self.from)
        );
        if let Some(tally) = tally {
            let unknowns = self.chain.unknowns[choices.moves..].to_vec();
            choices.actions.push(Equation { tally, unknowns });
        }
        self.chain.unknowns.truncate(start);
    }
}

impl<T: Value, S: Clone + Eq + Hash> Solver for Sparse<'_, T, S> {
    type State = S;
    type Value = T;

    #[inline]
    fn go(&mut self, tally: &mut Tally<T>, weight: T, to: S) {
        let to = self.chain.number(to);
        if let Progress::Solved(value, flags) = self.chain.progress[to] {
            tally.reach(weight, T::one(), value, flags);
        } else if to != self.from {
            self.chain.unknowns.push((to, weight));
        }
    }
}
