use crate::chain::{Chain, Worth, into_solution};
use crate::tally::{FAULTS, STAYS, Tally};
use crate::{Chooser, Solution, Solver, Turn, Value};
use states::{Evaluator, Numbering};
use std::cell::RefCell;
use std::fmt::Debug;
use std::hash::Hash;

/// Memoised probability or expectation over hashable states.
///
/// It solves every state that `starts` can reach, in a bounded amount of stack. A move may stay.
///
/// Complexity: O(states + outcomes) expected.
///
/// # Panics
///
/// On a longer cycle, which needs [`sparse_cyclic`](crate::sparse_cyclic).
///
/// ```
/// // The expected tosses until a number is 0, if heads halve it.
/// let tosses = probability::sparse::<f64, _>([1 << 59], |n: u64, turn| {
///     if n > 0 {
///         turn.cost(1);
///         turn.go(1, n / 2);
///         turn.go(1, n);
///     }
/// });
/// assert_eq!(tosses[1 << 59], 120.0);
/// ```
#[doc(alias("memoized expectation", "probability memo", "expected value recursion"))]
pub fn sparse<T: Value, S: Clone + Debug + Eq + Hash>(
    starts: impl IntoIterator<Item = S>,
    rules: impl Fn(S, &mut Turn<Sparse<T, S>>),
) -> Solution<T, Numbering<S>> {
    let mut chain = Chain::over(Numbering::default());
    let rules = Rules(rules, RefCell::default());
    for start in starts {
        chain.solve_from(&rules, start);
    }
    into_solution(chain)
}

struct Rules<T: Value, R>(R, RefCell<T::Inverter>);

impl<T: Value, S: Clone + Debug + Eq + Hash, R: Fn(S, &mut Turn<Sparse<T, S>>)>
    Evaluator<Worth<T>, Numbering<S>> for Rules<T, R>
{
    #[inline(never)]
    fn descend(&self, chain: &mut Chain<T, S>, from: usize, to: usize) {
        chain.enter([from, to], "sparse_cyclic", |chain, state| {
            let mut turn = Turn::new(Sparse {
                chain,
                rules: self,
                from: to,
            });
            self.0(state, &mut turn);
            let (value, flags) = turn.solve(|pivot| pivot.invert(&mut self.1.borrow_mut()));
            Worth(value, flags & FAULTS)
        });
    }
}

/// The [`Solver`] of [`sparse`].
pub struct Sparse<'a, T, S> {
    chain: &'a mut Chain<T, S>,
    rules: &'a dyn Evaluator<Worth<T>, Numbering<S>>,
    from: usize,
}

impl<T: Value, S: Clone + Debug + Eq + Hash> Chooser for Sparse<'_, T, S> {}

impl<T: Value, S: Clone + Debug + Eq + Hash> Solver for Sparse<'_, T, S> {
    type State = S;
    type Value = T;

    #[inline(always)]
    fn go(&mut self, tally: &mut Tally<T>, weight: T, to: S) {
        let to = self.chain.meet(&to);
        if to == self.from {
            tally.flags |= STAYS;
        } else if let Some(Worth(value, flags)) = self.chain.follow(self.rules, self.from, to) {
            tally.reach(weight, T::one(), value, flags);
        }
    }
}
