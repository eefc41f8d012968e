//! A depth-first search that finds each component after all those it leads to.

use crate::chain::{Chain, Worth, into_solution};
use crate::tally::{CHOOSES, EXITS, FAULTS, Flags, Tally};
use crate::{Solution, Value};
use states::{Numbering, Progress};
use std::fmt::Debug;
use std::hash::Hash;

/// A state's outcomes, and its best action if it has a choice.
type Played<T> = (Tally<T>, Option<(T, Flags)>);

/// What the search has met. An open state has the lowest rank that it is known to reach, and later
/// its place in its component.
pub(super) struct Graph<T, S> {
    pub(super) chain: Chain<T, S>,
    /// A stack of the moves to unsolved states, with their weights.
    pub(super) unknowns: Vec<(u32, T)>,
}

/// A state on the depth-first path.
struct Frame<T> {
    state: u32,
    /// How many unsolved states were entered before it, and the lowest such rank that it reaches.
    rank: u32,
    lowest: u32,
    /// Where its moves start in [`Graph::unknowns`].
    moves: usize,
    /// Its outcomes that are known, so that the rules need not run again.
    paid: T,
    exit: T,
    flags: Flags,
}

/// `play` runs the rules for a state, which leaves its moves to unsolved states on the stack.
/// `solve_cycles` gets the members of each component that has several, in the order of finishing.
pub(super) fn search<T: Value, S: Clone + Debug + Eq + Hash>(
    starts: impl IntoIterator<Item = S>,
    play: impl Fn(&mut Graph<T, S>, usize) -> Played<T>,
    solve_cycles: impl Fn(&mut Graph<T, S>, &[u32]),
) -> Solution<T, Numbering<S>> {
    let mut graph = Graph {
        chain: Chain::over(Numbering::default()),
        unknowns: Vec::new(),
    };
    // The finished states that wait for the rest of their component.
    let (mut path, mut waiting) = (Vec::<Frame<T>>::new(), Vec::new());
    let mut inverter = T::Inverter::default();
    let mut solved = |(tally, best): Played<T>| {
        let (value, flags) = best.unwrap_or_else(|| tally.solve(|x| x.invert(&mut inverter)));
        Progress::Solved(Worth(value, flags & FAULTS))
    };
    for start in starts {
        let start = graph.chain.states.number(start);
        let mut next = matches!(graph.chain.progress_of(start), Progress::Seen).then_some(start);
        loop {
            if let Some(state) = next.take() {
                let moves = graph.unknowns.len();
                let (tally, best) = play(&mut graph, state);
                graph.chain.progress[state] = if graph.unknowns.len() == moves {
                    solved((tally, best))
                } else {
                    let rank = (path.len() + waiting.len()) as u32;
                    path.push(Frame {
                        state: state as u32,
                        rank,
                        lowest: rank,
                        moves,
                        paid: T::reduce(tally.paid()),
                        exit: T::reduce(tally.exit),
                        flags: tally.flags,
                    });
                    Progress::Open(rank)
                };
            }
            let Some(frame) = path.last_mut() else { break };
            while let Some(&(to, weight)) = graph.unknowns[frame.moves..].last() {
                match graph.chain.progress[to as usize] {
                    Progress::Seen => {
                        next = Some(to as usize);
                        break;
                    }
                    Progress::Open(rank) => frame.lowest = frame.lowest.min(rank),
                    Progress::Solved(Worth(value, flags)) => {
                        frame.paid += weight * value;
                        frame.exit += weight;
                        frame.flags |= flags | EXITS;
                    }
                }
                graph.unknowns.pop();
            }
            let Some(frame) = path.pop_if(|_| next.is_none()) else {
                continue;
            };
            let (state, first) = (frame.state as usize, frame.rank as usize - path.len());
            if frame.lowest < frame.rank {
                graph.chain.progress[state] = Progress::Open(frame.lowest);
                waiting.push(frame.state);
            } else if first < waiting.len() {
                waiting.push(frame.state);
                // A long path would keep its memory through the elimination.
                if path.capacity() > 1000 + 8 * path.len() {
                    path.shrink_to_fit();
                }
                solve_cycles(&mut graph, &waiting[first..]);
                waiting.truncate(first);
            } else if frame.flags & CHOOSES != 0 {
                next = Some(state);
            } else {
                let tally = Tally::resume(frame.paid, frame.exit, frame.flags);
                graph.chain.progress[state] = solved((tally, None));
            }
        }
    }
    into_solution(graph.chain)
}
