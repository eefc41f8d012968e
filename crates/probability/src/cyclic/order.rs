//! An order of elimination that adds few moves.

use super::component::Equation;
use std::mem::{replace, take};

/// The most numbers that elimination may keep: 400 MB of floats.
const MAX_FILL: usize = 50_000_000;

pub(super) struct Order {
    pub(super) states: Vec<u32>,
    /// From this place on, the states are taken to all move to one another.
    pub(super) core: usize,
    /// About how many products elimination takes.
    pub(super) work: usize,
}

impl Order {
    pub(super) fn new<T>(equations: &[&Equation<T>]) -> Self {
        let len = equations.len();
        let moves = || (equations.iter()).flat_map(|e| e.moves.iter().map(|m| (e.from, m.0)));
        // States are numbered as the search finished them, so each cycle has a move to a higher
        // number. If those go to a few states, the rest has no cycle and goes first as it is.
        let mut returned_to = vec![false; len];
        moves().for_each(|(from, to)| returned_to[to as usize] |= to > from);
        let (few, mut states): (Vec<_>, _) =
            (0..len as u32).partition(|&i| returned_to[i as usize]);
        if few.len() <= 16 {
            let (core, work) = (states.len(), moves().count() * (few.len() + 1));
            states.extend(few);
            return Self { states, core, work };
        }
        let mut neighbours = vec![Vec::new(); len];
        for (from, to) in moves() {
            neighbours[from as usize].push(to);
            neighbours[to as usize].push(from);
        }
        by_least_degree(neighbours)
    }
}

/// Takes a state with the fewest neighbours, again and again.
///
/// That makes its neighbours a clique, which is not written out: the state stands for it, lists
/// its members, and takes the place of the cliques that it was in.
fn by_least_degree(mut neighbours: Vec<Vec<u32>>) -> Order {
    let len = neighbours.len();
    // For a state that is gone, the clique that has taken its place, or itself.
    let mut cliques: Vec<Option<u32>> = vec![None; len];
    // A lower bound on each degree, and the states by it. A degree is counted only when its bound
    // is the least, so a hub is not walked for each spoke.
    let (mut bounds, mut queues) = (vec![0; len], vec![Vec::from_iter(0..len as u32)]);
    let (mut seen, mut stamp) = (vec![0_usize; len], 0);
    let (mut states, mut reach, mut met) = (Vec::new(), Vec::new(), Vec::new());
    let (mut least, mut fill, mut work) = (0, 0, 0);
    loop {
        let Some(state) = queues[least].pop() else {
            least += 1;
            continue;
        };
        let own = state as usize;
        if bounds[own] != least || cliques[own].is_some() {
            continue;
        }
        stamp += 1;
        let mut is_new = |other: u32| replace(&mut seen[other as usize], stamp) != stamp;
        is_new(state);
        reach.clear();
        met.clear();
        for &(mut other) in &neighbours[own] {
            while let Some(clique) = cliques[other as usize].filter(|&clique| clique != other) {
                cliques[other as usize] = cliques[clique as usize];
                other = clique;
            }
            if !is_new(other) {
            } else if cliques[other as usize].is_some() {
                met.push(other);
                reach.extend(neighbours[other as usize].iter().filter(|&&i| is_new(i)));
            } else {
                reach.push(other);
            }
        }
        let (degree, left) = (reach.len(), len - states.len());
        let mut raise = |state: u32, bound: &dyn Fn(usize) -> usize| {
            let bound = bound(bounds[state as usize]);
            bounds[state as usize] = bound;
            queues.resize(queues.len().max(bound + 1), Vec::new());
            queues[bound].push(state);
            bound
        };
        if degree > least {
            raise(state, &|_| degree);
            continue;
        }
        let dense = 2 * (degree + 1) >= left;
        fill += if dense { left * left / 2 } else { degree };
        assert!(
            fill <= MAX_FILL,
            "{len} states that reach one another are too tangled to eliminate"
        );
        if dense {
            states.extend((0..len as u32).filter(|&i| cliques[i as usize].is_none()));
            let (core, work) = (len - left, work + left * left * left / 3);
            return Order { states, core, work };
        }
        for &other in &reach {
            least = least.min(raise(other, &|old| old.max(degree) - 1));
        }
        for &clique in met.iter().chain([&state]) {
            cliques[clique as usize] = Some(state);
            take(&mut neighbours[clique as usize]);
        }
        neighbours[own] = reach.clone();
        work += degree * degree;
        states.push(state);
    }
}
