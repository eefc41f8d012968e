//! Random chains, as data that any solver can play.

use generators::Rng;
use probability::{Solver, Turn};
use std::ops::Range;

#[derive(Clone, Debug)]
pub enum Target {
    Go(usize),
    Each(Range<usize>),
    Stay,
    End(i64),
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub weight: i64,
    pub target: Target,
    pub toll: i64,
}

#[derive(Clone, Debug)]
pub struct State {
    pub cost: i64,
    pub outcomes: Vec<Outcome>,
}

impl State {
    /// Moves go to states that `allowed` accepts. Zeros are common, so that chains get stuck.
    pub fn random(rng: &mut Rng, len: usize, allowed: impl Fn(usize) -> bool) -> Self {
        let mut outcomes = Vec::new();
        for _ in 0..rng.range(0..=5) {
            let to = rng.range(0..len);
            let range = to..rng.range(to..=len);
            let target = match rng.range(0..10) {
                0 => Target::Stay,
                1 => Target::End(rng.range(-3..=3)),
                2 | 3 if range.clone().all(&allowed) => Target::Each(range),
                _ if allowed(to) => Target::Go(to),
                _ => continue,
            };
            let (weight, toll) = (rng.range(0..=3), rng.range(0..8) / 7 * 2);
            outcomes.push(Outcome {
                weight,
                target,
                toll,
            });
        }
        let cost = rng.range(-2..=2).max(0);
        Self { cost, outcomes }
    }

    /// Lists the outcomes, with `name` turning a number into the solver's state.
    pub fn play<B: Solver>(&self, turn: &mut Turn<B>, name: impl Fn(usize) -> B::State) {
        self.play_with(turn, &name, |turn, weight, range| {
            range.for_each(|to| turn.go(weight, name(to)));
        });
    }

    /// Lists the outcomes, using `go_each`.
    pub fn play_line(&self, turn: &mut Turn<impl Solver<State = usize>>) {
        self.play_with(turn, |to| to, |turn, weight, to| turn.go_each(weight, to));
    }

    fn play_with<B: Solver>(
        &self,
        turn: &mut Turn<B>,
        name: impl Fn(usize) -> B::State,
        each: impl Fn(&mut Turn<B>, i64, Range<usize>),
    ) {
        turn.cost(self.cost);
        for outcome in &self.outcomes {
            let weight = outcome.weight;
            match outcome.target.clone() {
                Target::Go(to) => turn.go(weight, name(to)),
                Target::Each(range) => each(turn, weight, range),
                Target::Stay => turn.stay(weight),
                Target::End(value) => turn.end(weight, value),
            }
            turn.weighted_cost(outcome.total_weight(), outcome.toll);
        }
    }
}

impl Outcome {
    pub fn total_weight(&self) -> i64 {
        match &self.target {
            Target::Each(range) => self.weight * range.len() as i64,
            _ => self.weight,
        }
    }
}

/// `len` states, whose moves `allowed(from, to)` accepts.
pub fn random(rng: &mut Rng, len: usize, allowed: impl Fn(usize, usize) -> bool) -> Vec<State> {
    (0..len)
        .map(|from| State::random(rng, len, |to| allowed(from, to)))
        .collect()
}
