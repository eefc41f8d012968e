use crate::Value;
use crate::tally::{EXITS, FAULTS, Flags, IMPRECISE, Tally, ZERO_PIVOT};
use matrix::Matrix;

/// The outcomes of one of some states that all reach one another.
pub(crate) struct Equation<T: Value> {
    pub(crate) tally: Tally<T>,
    /// The moves to the others: a place in the component, and a weight.
    pub(crate) unknowns: Vec<(usize, T)>,
}

impl<T: Value> Equation<T> {
    pub(crate) fn pivot(&self) -> T {
        T::reduce(self.tally.exit) + self.unknowns.iter().map(|&(_, weight)| weight).sum()
    }

    /// How far `values` is from meeting the equation of the state `own`. It is written with
    /// differences, so it keeps a rare exit that the pivot has rounded away.
    pub(crate) fn residual(&self, own: usize, values: &[T]) -> T {
        let drift = (self.unknowns.iter()).map(|&(to, weight)| weight * (values[to] - values[own]));
        T::reduce(self.tally.paid()) - T::reduce(self.tally.exit) * values[own] + drift.sum()
    }
}

/// The value and flags of each state of a component.
pub(crate) fn solve<T: Value>(equations: &[&Equation<T>]) -> Vec<(T, Flags)> {
    if let Some(fate) = shared_fate(equations.iter().copied()) {
        return vec![fate; equations.len()];
    }
    match eliminate(equations) {
        Some(values) => values.into_iter().map(|value| (value, 0)).collect(),
        None if T::EXACT => vec![(T::zero(), ZERO_PIVOT); equations.len()],
        None => vec![imprecise(); equations.len()],
    }
}

/// What every state is worth if none can leave, or if one can reach a fault.
pub(crate) fn shared_fate<'a, T: Value>(
    equations: impl Iterator<Item = &'a Equation<T>>,
) -> Option<(T, Flags)> {
    let mut whole = Tally::default();
    for Equation { tally, .. } in equations {
        whole.sum += tally.paid();
        whole.flags |= tally.flags;
    }
    if whole.flags & EXITS == 0 {
        return Some(whole.closed());
    }
    (whole.flags & FAULTS != 0).then(|| (T::reduce(whole.sum), whole.flags))
}

/// For floats only. The value is NaN, so that no choice passes over it.
pub(crate) fn imprecise<T: Value>() -> (T, Flags) {
    (T::zero() / T::zero(), IMPRECISE)
}

pub(crate) fn largest<T: Value>(values: &[T]) -> f64 {
    (values.iter()).fold(0.0, |max, x| x.to_f64().abs().max(max))
}

/// `None` if the system is singular mod p, or if floats do not settle.
pub(crate) fn eliminate<T: Value>(equations: &[&Equation<T>]) -> Option<Vec<T>> {
    let len = equations.len();
    let mut system = Matrix::<T>::zeros(len, len);
    for (own, equation) in equations.iter().enumerate() {
        system[own][own] = equation.pivot();
        for &(to, weight) in &equation.unknowns {
            system[own][to] -= weight;
        }
    }
    let (mut values, mut previous) = (vec![T::zero(); len], f64::INFINITY);
    // Iterative refinement. Elimination alone loses as many digits as the expected stay has.
    loop {
        let residuals: Vec<T> = (equations.iter().enumerate())
            .map(|(own, equation)| equation.residual(own, &values))
            .collect();
        let corrections = system.solve_with_tolerance(&residuals, 0.0)?;
        for (value, &correction) in values.iter_mut().zip(&corrections) {
            *value += correction;
        }
        let change = largest(&corrections);
        if T::EXACT || change <= 1e-12 * largest(&values) {
            return Some(values);
        }
        if change >= previous / 4.0 {
            return None;
        }
        previous = change;
    }
}
