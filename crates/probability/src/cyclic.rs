mod component;
mod elimination;
mod order;
mod policy;
mod search;

use crate::chain::Worth;
use crate::tally::{FAULTS, Flags, STAYS, Tally};
use crate::{Chooser, Solution, Solver, Turn, Value};
use component::Equation;
use search::{Graph, search};
use states::{Indexer, Numbering, Progress};
use std::fmt::Debug;
use std::hash::Hash;

/// Any absorbing Markov chain, with cycles and choices: like [`sparse`](crate::sparse), with no
/// rule on where moves go.
///
/// States that can all reach one another are solved together, by an elimination that never
/// subtracts. So a chance keeps its relative precision however small it is, and however rare the
/// way out.
///
/// Choices among such states are made by policy iteration, over the strategies that do not go
/// round for ever. Actions that `f64` cannot tell apart are compared in longer floats.
///
/// Complexity: O(states + outcomes) expected on paths, trees and chains with a few states to
/// return to; about O(k^1.5) for a grid of k states, and at most O(k³). That is for each policy.
///
/// # Panics
///
/// If the choices on one cycle both minimize and maximize, or if elimination would hold more than
/// 5 × 10⁷ numbers, as for 10,000 states that all move to one another.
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
#[doc(alias(
    "markov chain",
    "random walk on a graph",
    "hitting time",
    "expectation with cycles",
    "policy iteration"
))]
pub fn sparse_cyclic<T: Value, S: Clone + Debug + Eq + Hash>(
    starts: impl IntoIterator<Item = S>,
    rules: impl Fn(S, &mut Turn<Cyclic<T, S>>),
) -> Solution<T, Numbering<S>> {
    let play = |graph: &mut Graph<T, S>, from, component: Option<&mut Component<T>>| {
        let (state, moves) = (graph.chain.states.state(from), graph.unknowns.len());
        let mut turn = Turn::new(Cyclic {
            graph,
            from,
            moves,
            component,
            branches: Vec::new(),
        });
        rules(state, &mut turn);
        (turn.tally, turn.best)
    };
    let solve_cycles = |graph: &mut Graph<T, S>, members: &[u32]| {
        for (place, &member) in (0..).zip(members) {
            graph.chain.progress[member as usize] = Progress::Open(place);
        }
        let (mut component, moves) = (Component::default(), graph.unknowns.len());
        for &member in members {
            let (tally, best) = play(graph, member as usize, Some(&mut component));
            if best.is_none() {
                component.push(graph, member as usize, tally, moves);
            }
            graph.unknowns.truncate(moves);
        }
        let results = match component.goal {
            Some((sign, choose)) => choose(component.equations, sign),
            None => component::solve(&Vec::from_iter(&component.equations)),
        };
        for (&member, (value, flags)) in members.iter().zip(results) {
            graph.chain.progress[member as usize] = Progress::Solved(Worth(value, flags & FAULTS));
        }
    };
    search(starts, |graph, from| play(graph, from, None), solve_cycles)
}

type Choose<T> = fn(Vec<Equation<T>>, f64) -> Vec<(T, Flags)>;

/// States that all reach one another.
#[derive(Default)]
struct Component<T> {
    /// One for each action, state by state.
    equations: Vec<Equation<T>>,
    /// 1 if the states maximize and -1 if they minimize, and what then solves them.
    /// That is written for `f64` alone, so it comes from a choice, where the type is known.
    goal: Option<(f64, Choose<T>)>,
}

impl<T: Value> Component<T> {
    /// Adds an action of the state `from`, whose moves are on the stack from `moves` on.
    fn push<S>(&mut self, graph: &Graph<T, S>, from: usize, tally: Tally<T>, moves: usize) {
        let place = |state: usize| match graph.chain.progress[state] {
            Progress::Open(place) => place,
            _ => panic!("the rules listed other moves when they were run again"),
        };
        let moves = graph.unknowns[moves..].iter();
        self.equations.push(Equation {
            from: place(from),
            paid: T::reduce(tally.paid()),
            exit: T::reduce(tally.exit),
            flags: tally.flags,
            moves: moves
                .map(|&(to, weight)| (place(to as usize), weight))
                .collect(),
        });
    }
}

/// The [`Solver`] of [`sparse_cyclic`].
pub struct Cyclic<'a, T, S> {
    graph: &'a mut Graph<T, S>,
    from: usize,
    /// Where this state's moves start in [`Graph::unknowns`].
    moves: usize,
    /// Only while a component's equations are collected.
    component: Option<&'a mut Component<T>>,
    /// Meanwhile, where the moves of each open branch start.
    branches: Vec<usize>,
}

impl<T: Value, S: Clone + Debug + Eq + Hash> Solver for Cyclic<'_, T, S> {
    type State = S;
    type Value = T;

    #[inline]
    fn go(&mut self, tally: &mut Tally<T>, weight: T, to: S) {
        let to = self.graph.chain.states.number(to);
        if let Progress::Solved(Worth(value, flags)) = *self.graph.chain.progress_of(to) {
            tally.reach(weight, T::one(), value, flags);
        } else if to == self.from {
            tally.flags |= STAYS;
        } else {
            self.graph.unknowns.push((to as u32, weight));
        }
    }
}

impl<S: Clone + Debug + Eq + Hash> Chooser for Cyclic<'_, f64, S> {
    fn start_action(&self) -> usize {
        self.graph.unknowns.len()
    }

    fn end_action(&mut self, start: usize, sign: f64, tally: Option<Tally<f64>>) {
        let (graph, from) = (&mut *self.graph, self.from);
        let Some(component) = self.component.as_mut().filter(|_| self.branches.is_empty()) else {
            return;
        };
        assert!(
            component.goal.get_or_insert((sign, policy::solve)).0 == sign,
            "state {:?} lies on a cycle with choices that both minimize and maximize",
            graph.chain.states.state(from)
        );
        if let Some(mut tally) = tally {
            // An action that stays or stops is worth its value at once.
            if graph.unknowns.len() == self.moves {
                let (value, flags) = tally.solve(|pivot| Some(1.0 / pivot));
                tally = Tally::default();
                tally.reach(1.0, 1.0, value, flags & FAULTS);
            }
            component.push(graph, from, tally, self.moves);
        }
        graph.unknowns.truncate(start);
    }

    fn cross_branch(&mut self, entering: bool) {
        let (graph, from) = (&*self.graph, self.from);
        if self.component.is_some() && entering {
            self.branches.push(graph.unknowns.len());
        } else if let Some(start) = self.branches.pop() {
            assert!(
                start == graph.unknowns.len(),
                "a branch of state {:?} can lead back to it: make the branch a state",
                graph.chain.states.state(from)
            );
        }
    }
}
