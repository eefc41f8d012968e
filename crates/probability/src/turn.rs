use crate::tally::{CHOOSES, COSTLY, ENDS, FAULTS, Flags, MOVES, STAYS, Tally};
use crate::value::possible;
use crate::{Scalar, Value};
use states::Span;

/// The method behind a [`Turn`]. Name it to write rules once for several solvers:
///
/// ```
/// use probability::{Solver, Turn, dense, sparse};
///
/// fn tosses(heads_needed: i32, turn: &mut Turn<impl Solver<State = i32, Value = f64>>) {
///     if heads_needed > 0 {
///         turn.cost(1);
///         turn.go(1, heads_needed - 1);
///         turn.stay(1);
///     }
/// }
/// assert_eq!(dense(0..=3, |s, turn| tosses(s, turn))[3], 6.0);
/// assert_eq!(sparse([3], |s, turn| tosses(s, turn))[3], 6.0);
/// ```
pub trait Solver {
    /// What the rules describe.
    type State;
    /// What the answers are computed in.
    type Value: Value;

    #[doc(hidden)]
    #[track_caller]
    fn go(&mut self, tally: &mut Tally<Self::Value>, weight: Self::Value, to: Self::State);

    #[doc(hidden)]
    #[inline(always)]
    #[track_caller]
    fn go_each(
        &mut self,
        tally: &mut Tally<Self::Value>,
        weight: Self::Value,
        len: usize,
        to: impl Fn(usize) -> Self::State,
    ) {
        for i in 0..len {
            self.go(tally, weight, to(i));
        }
    }

    #[doc(hidden)]
    fn stay(&mut self, _weight: Self::Value) {}

    #[doc(hidden)]
    fn end(&mut self, _weight: Self::Value) {}
}

/// A solver that lets a player choose: those of [`dense`](crate::dense), [`sparse`](crate::sparse)
/// and [`sparse_cyclic`](crate::sparse_cyclic).
#[diagnostic::on_unimplemented(
    message = "this solver takes no choices",
    note = "`minimize`, `maximize` and `branch` need `dense`, `sparse` or `sparse_cyclic`, and answers in `f64`"
)]
pub trait Chooser: Solver {
    /// Returns what `end_action` needs to know of the moment before.
    #[doc(hidden)]
    fn start_action(&self) -> usize {
        0
    }

    /// There is no tally if the action was itself a choice.
    #[doc(hidden)]
    fn end_action(&mut self, _start: usize, _sign: f64, _tally: Option<Tally<Self::Value>>) {}

    /// Called on the way into a branch, and on the way out.
    #[doc(hidden)]
    fn cross_branch(&mut self, _entering: bool) {}
}

/// One turn from one state: the rules list on it everything that can happen.
///
/// The state's value is the expected sum of every cost paid from it on, and of the value it ends
/// with. An outcome's chance is its weight over the sum of the weights listed, so list them all.
/// A weight is a [`Scalar`]: an integer, a `bool`, or a number of the answer's type.
/// An outcome of weight zero is never looked at. A state with no outcome ends with 0.
///
/// # Panics
///
/// Every method does on a negative or NaN weight, or if it follows an action that it is no part of.
pub struct Turn<B: Solver> {
    pub(crate) solver: B,
    pub(crate) tally: Tally<B::Value>,
    /// The value of the best action so far.
    pub(crate) best: Option<(B::Value, Flags)>,
}

impl<T: Value, B: Solver<Value = T>> Turn<B> {
    #[inline]
    pub(crate) fn new(solver: B) -> Self {
        Self {
            solver,
            tally: Tally::default(),
            best: None,
        }
    }

    /// Pays `amount` for this turn, whatever its outcome. `cost(1)` counts turns.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn cost(&mut self, amount: impl Scalar<T>) {
        self.assert_open();
        if amount.sign() != 0.0 {
            self.tally.cost += amount.value();
            self.tally.flags |= COSTLY;
        }
    }

    /// Pays `amount` only on outcomes of this total weight, which are listed on their own:
    /// `go(w, next)` and `weighted_cost(w, toll)` make a move with a toll.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn weighted_cost(&mut self, weight: impl Scalar<T>, amount: impl Scalar<T>) {
        self.assert_open();
        if possible(weight) && amount.sign() != 0.0 {
            self.tally.sum += weight.value().times(amount.value());
            self.tally.flags |= COSTLY;
        }
    }

    /// With this weight, moves to the state `to`, which may be the present one.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn go(&mut self, weight: impl Scalar<T>, to: B::State) {
        if let Some(weight) = self.weigh(weight, 1) {
            self.solver.go(&mut self.tally, weight, to);
        }
    }

    /// A move evenly to a range of states.
    ///
    /// Each has this weight: a die is `go_each(1, i + 1..=i + 6)`.
    /// With more coordinates the range is the last, as in `(k - 1, a..b)`. It may be empty, or
    /// hold the present state. Floats are only ever added, so huge values nearby cost no digits.
    ///
    /// Complexity: O(1) amortised in `dense` and `dense_restarting`, elsewhere O(len).
    ///
    /// ```
    /// // The expected throws of a die until the sum is 100 or more.
    /// let throws = probability::dense::<f64, _>((0..106).rev(), |sum, turn| {
    ///     turn.cost(sum < 100);
    ///     turn.go_each(sum < 100, sum + 1..=sum + 6);
    /// });
    /// assert!((throws[0] - 29.048).abs() < 1e-3);
    /// ```
    #[doc(alias("range transition", "dice", "uniform move", "prefix sum dp"))]
    #[inline(always)]
    #[track_caller]
    pub fn go_each(&mut self, weight: impl Scalar<T>, to: impl Span<B::State>) {
        let (len, to) = to.states();
        if let Some(weight) = self.weigh(weight, len) {
            self.solver.go_each(&mut self.tally, weight, len, to);
        }
    }

    /// With this weight, stays in the state and plays the turn again.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn stay(&mut self, weight: impl Scalar<T>) {
        if let Some(weight) = self.weigh(weight, 1) {
            self.tally.flags |= STAYS;
            self.solver.stay(weight);
        }
    }

    /// With this weight, ends with `value`. For a chance of winning, end a win with 1 and a loss with 0.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn end(&mut self, weight: impl Scalar<T>, value: impl Scalar<T>) {
        if let Some(weight) = self.weigh(weight, 1) {
            self.solver.end(weight);
            self.tally.reach(weight, T::one(), value.value(), ENDS);
        }
    }

    /// Counts `count` outcomes of this weight, unless they cannot happen.
    #[inline(always)]
    #[track_caller]
    fn weigh(&mut self, weight: impl Scalar<T>, count: usize) -> Option<T> {
        self.assert_open();
        if !possible(weight) || count == 0 {
            return None;
        }
        let weight = weight.value();
        self.tally.total += weight.times(T::from_int(count));
        self.tally.flags |= MOVES;
        Some(weight)
    }

    #[track_caller]
    #[inline]
    fn assert_open(&self) {
        assert!(self.best.is_none(), "list what actions share before them");
    }

    /// The value and flags of a state whose every outcome exits or stays.
    #[inline(always)]
    pub(crate) fn solve(&self, invert: impl FnOnce(T) -> Option<T>) -> (T, Flags) {
        match self.best {
            Some(best) => best,
            None => self.tally.solve(invert),
        }
    }
}

impl<B: Solver> Turn<B> {
    /// Offers an action to a player who wants the least expected value.
    ///
    /// Call it once for each action. Costs and outcomes listed before the first action belong to every action.
    ///
    /// Complexity: O(1) besides `action`.
    ///
    /// ```
    /// // Walk for 5, or pay 1 a try for a lift that comes one time in four.
    /// let trip = probability::dense(0..1, |_, turn| {
    ///     turn.minimize(|walk| walk.cost(5));
    ///     turn.minimize(|wait| {
    ///         wait.cost(1);
    ///         wait.end(1, 0);
    ///         wait.stay(3);
    ///     });
    /// });
    /// assert_eq!(trip[0], 4.0);
    /// ```
    #[doc(alias("optimal strategy", "markov decision process", "mdp", "best action"))]
    #[inline(always)]
    pub fn minimize(&mut self, action: impl FnOnce(&mut Self))
    where
        B: Chooser<Value = f64>,
    {
        self.offer(-1.0, action);
    }

    /// Offers an action to a player who wants the greatest expected value, like [`Turn::minimize`].
    ///
    /// Complexity: O(1) besides `action`.
    ///
    /// ```
    /// // Walk left or right at random, and stop for the prize under you when you like.
    /// let prizes = [0, 1, 5, 2, 9];
    /// let best = probability::sparse_cyclic([1], |x: usize, turn| {
    ///     turn.maximize(|stop| stop.end(1, prizes[x]));
    ///     if 0 < x && x < 4 {
    ///         turn.maximize(|walk| [x - 1, x + 1].into_iter().for_each(|to| walk.go(1, to)));
    ///     }
    /// });
    /// assert_eq!(best[1], 2.5);
    /// ```
    #[doc(alias("optimal stopping", "optimal play"))]
    #[inline(always)]
    pub fn maximize(&mut self, action: impl FnOnce(&mut Self))
    where
        B: Chooser<Value = f64>,
    {
        self.offer(1.0, action);
    }

    /// An outcome of this weight after which the player chooses: a choice made after a roll.
    ///
    /// `rest` lists what follows, as if that moment were a state.
    ///
    /// Complexity: O(1) besides `rest`.
    ///
    /// # Panics
    ///
    /// If `rest` stays, or has a move that can lead back to the present state.
    /// Make that moment a state then.
    ///
    /// ```
    /// // Roll a die, then keep what it shows or, twice at most, roll again.
    /// let prize = probability::dense(0..3, |rerolls, turn| {
    ///     for face in 1..=6 {
    ///         turn.branch(1, |rolled| {
    ///             rolled.maximize(|keep| keep.end(1, face));
    ///             rolled.maximize(|again| again.go(rerolls > 0, rerolls - 1));
    ///         });
    ///     }
    /// });
    /// assert!((prize[2] - 14.0 / 3.0).abs() < 1e-12);
    /// ```
    #[doc(alias("choice after a roll", "expectimax", "reroll"))]
    #[inline(always)]
    #[track_caller]
    pub fn branch(&mut self, weight: impl Scalar<f64>, rest: impl FnOnce(&mut Self))
    where
        B: Chooser<Value = f64>,
    {
        let Some(weight) = self.weigh(weight, 1) else {
            return;
        };
        let outer = std::mem::take(&mut self.tally);
        self.solver.cross_branch(true);
        rest(self);
        self.solver.cross_branch(false);
        assert!(
            self.tally.flags & STAYS == 0,
            "a branch cannot stay: list that outcome beside it, or make the branch a state"
        );
        let (value, flags) = self.solve(|pivot| Some(1.0 / pivot));
        (self.tally, self.best) = (outer, None);
        self.tally
            .reach(weight, 1.0, value, flags & FAULTS | CHOOSES);
    }
}

impl<B: Chooser<Value = f64>> Turn<B> {
    /// The player wants the greatest `sign * value`.
    #[inline(always)]
    pub(crate) fn offer(&mut self, sign: f64, action: impl FnOnce(&mut Self)) {
        let (mut shared, best, start) = (self.tally, self.best.take(), self.solver.start_action());
        action(self);
        (self.solver).end_action(start, sign, self.best.is_none().then_some(self.tally));
        let new = self.solve(|pivot| Some(1.0 / pivot));
        let rank = |(value, _): (f64, Flags)| sign * value;
        // An undefined value cannot be ranked, so it is passed on to be reported.
        let kept = best.filter(|&best| rank(best).is_nan() || rank(best) >= rank(new));
        shared.flags |= self.tally.flags & STAYS | CHOOSES;
        (self.tally, self.best) = (shared, Some(kept.unwrap_or(new)));
    }
}
