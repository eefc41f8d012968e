//! Choices among states that all reach one another, by policy iteration.

use crate::component::{Equation, eliminate, imprecise, largest, shared_fate};
use crate::tally::{EXITS, FAULTS, Flags, INFINITE, Tally};
use crate::{Solver, Value, sparse_cyclic};

/// The value of each state under the best strategy that is certain to leave the component.
/// `sign` is 1 for a player who maximizes, and -1 for one who minimizes.
pub(crate) fn solve<T: Value>(mut actions: Vec<Vec<Equation<T>>>, sign: f64) -> Vec<(T, Flags)> {
    let len = actions.len();
    let shunned =
        |action: &Equation<T>| sign * T::reduce(action.tally.paid()).to_f64() == f64::NEG_INFINITY;
    let mut cut = false;
    for action in actions.iter_mut().flatten() {
        if action.unknowns.is_empty() {
            let (value, flags) = action.tally.solve(|pivot| Some(T::one() / pivot));
            action.tally = Tally::default();
            action
                .tally
                .reach(T::one(), T::one(), value, flags & FAULTS);
        } else if shunned(action) {
            action.unknowns.clear();
            cut = true;
        }
    }
    if cut {
        return split(&actions, sign);
    }
    for actions in &mut actions {
        actions.retain(|action| !shunned(action));
    }
    if let Some(fate) = shared_fate(actions.iter().flatten()) {
        return vec![fate; len];
    }
    let mut choices: Vec<&[Equation<T>]> = actions.iter().map(Vec::as_slice).collect();
    // Strict improvements close a loop only if going round it gains, and then there is no limit.
    while let Some(policy) = leaving_policy(&choices) {
        let Some(values) = eliminate(&policy) else {
            return vec![imprecise(); len];
        };
        let (noise, mut improved) = (1e-12 * largest(&values), false);
        for (own, actions) in actions.iter().enumerate() {
            let (mut best, mut best_gain) = (policy[own], noise);
            for action in actions {
                let gain = sign * (action.residual(own, &values) / action.pivot()).to_f64();
                if gain > best_gain && !std::ptr::eq(action, policy[own]) {
                    (best, best_gain, improved) = (action, gain, true);
                }
            }
            choices[own] = std::slice::from_ref(best);
        }
        if !improved {
            return values.into_iter().map(|value| (value, 0)).collect();
        }
    }
    vec![(T::from_int(sign as i64) / T::zero(), INFINITE); len]
}

/// One of each state's `choices` such that play is certain to leave, if there is a way.
fn leaving_policy<'a, T: Value>(choices: &[&'a [Equation<T>]]) -> Option<Vec<&'a Equation<T>>> {
    let (mut policy, mut grew) = (vec![None; choices.len()], true);
    while std::mem::take(&mut grew) {
        for (state, actions) in choices.iter().enumerate() {
            if policy[state].is_none() {
                policy[state] = actions.iter().find(|action| {
                    action.tally.flags & EXITS != 0
                        || action.unknowns.iter().any(|&(to, _)| policy[to].is_some())
                });
                grew |= policy[state].is_some();
            }
        }
    }
    policy.into_iter().collect()
}

/// Searches again, since without the moves that were cut the states may form several components.
fn split<T: Value>(actions: &[Vec<Equation<T>>], sign: f64) -> Vec<(T, Flags)> {
    let solution = sparse_cyclic(0..actions.len(), |state, turn| {
        for action in &actions[state] {
            turn.offer(sign, |turn| {
                turn.tally = action.tally;
                for &(to, weight) in &action.unknowns {
                    turn.solver.go(&mut turn.tally, weight, to);
                }
            });
        }
    });
    (0..actions.len())
        .map(|state| solution.entry(state))
        .map(|(&value, flags)| (value, flags))
        .collect()
}
