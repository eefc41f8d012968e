use crate::component::{self, Equation};
use crate::inverter::Inverter;
use crate::marks::Faults;
use crate::tally::{FAULTS, Flags, Tally};
use crate::{Chooser, Solution, Solver, Turn, Value};
use states::{Indexer, Numbering, Table};
use std::fmt::Debug;
use std::hash::Hash;

/// The most states that may all reach one another. Eliminating that many floats takes 400 MB.
const MAX_COMPONENT: usize = 5000;

/// Solves every state that `starts` can reach, of any finite chain. It uses no recursion.
/// States that can all reach one another are solved together by elimination. It panics if
/// there are more than 5,000 in one such component, or if one of them has a choice.
///
/// Complexity: O(states + outcomes) expected, and O(k³) for each component of k states.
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

struct Chain<T, S> {
    states: Numbering<S>,
    progress: Vec<Progress<T>>,
    /// A stack of the moves to unsolved states, with their weights.
    unknowns: Vec<(usize, T)>,
}

impl<T, S: Clone + Eq + Hash> Chain<T, S> {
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
struct Search<T, S, R> {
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
        let equation = |&member: &usize| {
            let moves = self.chain.unknowns.len();
            let (tally, best) = self.play(member);
            assert!(
                best.is_none(),
                "state {:?} has a choice and lies on a cycle through other states",
                self.chain.states.state(member)
            );
            let unknown = |(to, weight): (usize, T)| match self.chain.progress[to] {
                Progress::Open(place) if place >= first => (place - first, weight),
                _ => panic!("the rules listed other moves when they were run again"),
            };
            let unknowns = self.chain.unknowns.drain(moves..).map(unknown).collect();
            Equation { tally, unknowns }
        };
        let equations: Vec<_> = members.iter().map(equation).collect();
        let (values, flags) = component::solve(&equations);
        for (member, value) in members.into_iter().zip(values) {
            self.chain.progress[member] = Progress::Solved(value, flags & FAULTS);
        }
    }
}

/// The [`Solver`] of [`sparse`].
pub struct Sparse<'a, T, S> {
    chain: &'a mut Chain<T, S>,
    from: usize,
}

impl<T: Value, S: Clone + Eq + Hash> Chooser for Sparse<'_, T, S> {}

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
