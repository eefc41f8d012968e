//! Tarjan's search for components, which finds each after all those it leads to.

use crate::inverter::Inverter;
use crate::marks::Faults;
use crate::tally::{FAULTS, Flags, Tally};
use crate::{Solution, Value};
use states::{Numbering, Table};
use std::fmt::Debug;
use std::hash::Hash;

/// A state's outcomes, and its best action if it has a choice.
type Played<T> = (Tally<T>, Option<(T, Flags)>);

/// `play` runs the rules for a state, which leaves its moves to unsolved states on the stack.
/// `solve_cycles` gets the members of each component that has several.
pub(crate) fn search<T: Value, S: Clone + Debug + Eq + Hash>(
    starts: impl IntoIterator<Item = S>,
    play: impl Fn(&mut Chain<T, S>, usize) -> Played<T>,
    solve_cycles: impl Fn(&mut Chain<T, S>, &[usize]),
) -> Solution<T, Numbering<S>> {
    let mut search = Search {
        chain: Chain {
            states: Numbering::default(),
            progress: Vec::new(),
            unknowns: Vec::new(),
        },
        play,
        inverter: Inverter::new(),
        open: Vec::new(),
        path: Vec::new(),
    };
    for start in starts {
        let start = search.chain.number(start);
        search.run(start, &solve_cycles);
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
pub(crate) enum Progress<T> {
    Seen,
    /// Its place in [`Search::open`], where the members of a component are neighbours.
    Open(usize),
    Solved(T, Flags),
}

pub(crate) struct Chain<T, S> {
    pub(crate) states: Numbering<S>,
    pub(crate) progress: Vec<Progress<T>>,
    /// A stack of the moves to unsolved states, with their weights.
    pub(crate) unknowns: Vec<(usize, T)>,
}

impl<T, S: Clone + Eq + Hash> Chain<T, S> {
    #[inline]
    pub(crate) fn number(&mut self, state: S) -> usize {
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

struct Search<T, S, P> {
    chain: Chain<T, S>,
    play: P,
    inverter: Inverter<T>,
    /// The states that have been entered, and wait for the rest of their component.
    open: Vec<usize>,
    path: Vec<Frame>,
}

impl<T: Value, S, P: Fn(&mut Chain<T, S>, usize) -> Played<T>> Search<T, S, P> {
    fn run(&mut self, start: usize, solve_cycles: impl Fn(&mut Chain<T, S>, &[usize])) {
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
                solve_cycles(&mut self.chain, &self.open[place..]);
                self.open.truncate(place);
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

    /// Solves a state if all the others it moves to are solved, and tells whether they were.
    fn try_alone(&mut self, state: usize) -> bool {
        let moves = self.chain.unknowns.len();
        let (tally, best) = (self.play)(&mut self.chain, state);
        let ready = self.chain.unknowns.len() == moves;
        if ready {
            let invert = |pivot| self.inverter.invert(pivot);
            let (value, flags) = best.unwrap_or_else(|| tally.solve(invert));
            self.chain.progress[state] = Progress::Solved(value, flags & FAULTS);
        }
        ready
    }
}
