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
    fn pivot(&self) -> T {
        T::reduce(self.tally.exit) + self.unknowns.iter().map(|&(_, weight)| weight).sum()
    }

    /// How far `values` is from meeting the equation of the state `own`. It is written with
    /// differences, so it keeps a rare exit that the pivot has rounded away.
    fn residual(&self, own: usize, values: &[T]) -> T {
        let drift = (self.unknowns.iter()).map(|&(to, weight)| weight * (values[to] - values[own]));
        T::reduce(self.tally.paid()) - T::reduce(self.tally.exit) * values[own] + drift.sum()
    }
}

/// The values of a component's states, and the flags that they share.
pub(crate) fn solve<T: Value>(equations: &[Equation<T>]) -> (Vec<T>, Flags) {
    let mut whole = Tally::default();
    for Equation { tally, .. } in equations {
        whole.sum += tally.paid();
        whole.flags |= tally.flags;
    }
    let (value, flags) = if whole.flags & EXITS == 0 {
        whole.closed()
    } else if whole.flags & FAULTS != 0 {
        (T::reduce(whole.sum), whole.flags)
    } else if let Some(values) = eliminate(equations) {
        return (values, 0);
    } else if T::EXACT {
        (T::zero(), ZERO_PIVOT)
    } else {
        // NaN, so that no choice passes over it.
        (T::zero() / T::zero(), IMPRECISE)
    };
    (vec![value; equations.len()], flags)
}

/// `None` if the system is singular mod p, or if floats do not settle.
fn eliminate<T: Value>(equations: &[Equation<T>]) -> Option<Vec<T>> {
    let len = equations.len();
    let mut system = Matrix::<T>::zeros(len, len);
    for (own, equation) in equations.iter().enumerate() {
        system[own][own] = equation.pivot();
        for &(to, weight) in &equation.unknowns {
            system[own][to] -= weight;
        }
    }
    let largest = |values: &[T]| (values.iter()).fold(0.0, |max, x| x.to_f64().abs().max(max));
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
