use crate::Indexer;

/// How far a search has come with a state.
#[derive(Clone, Copy)]
pub enum Progress<V> {
    /// It has a number, and no more.
    Seen,
    /// It waits for other states. A search for cycles keeps a rank here.
    Open(u32),
    /// It has this value.
    Solved(V),
}

/// The states that a memoised recursion has met. An [`Evaluator`] solves them.
///
/// The recursion takes at most 256 KiB of stack. Past that it returns, and goes on from a list.
///
/// Complexity: O(1) expected.
pub struct Search<V, I> {
    /// Numbers the states as they are met.
    pub states: I,
    /// By number.
    pub progress: Vec<Progress<V>>,
    /// What a recursion that ran out of stack leaves unsolved as it returns, the deepest first:
    /// its path, and the later moves of its root.
    left: Vec<usize>,
    root: usize,
    /// Where the stack was at the root.
    stack: usize,
}

impl<V: Copy, I: Indexer> Search<V, I> {
    /// A search over an indexer that is empty and can grow.
    pub fn over(states: I) -> Self {
        Self {
            states,
            progress: Vec::new(),
            left: Vec::new(),
            root: 0,
            stack: 0,
        }
    }

    /// The number of `state`, which may be new.
    ///
    /// # Panics
    ///
    /// If it is, and the indexer cannot grow.
    // With this out of line, the rules are small enough to be inlined and unrolled.
    #[inline(never)]
    pub fn meet(&mut self, state: &I::State) -> usize {
        self.states.admit(state).expect("the indexer grows")
    }

    /// How far the search is with the state of this number. It must be asked of each new number
    /// before the next is given.
    #[inline(always)]
    pub fn progress_of(&mut self, number: usize) -> &mut Progress<V> {
        if number == self.progress.len() {
            // Pages cost nothing until they are touched, and copying would touch more of them.
            #[cfg(not(lean_kernels))]
            if number == 1 << 10 {
                self.progress.reserve_exact(15 << 10);
            }
            self.progress.push(Progress::Seen);
        }
        &mut self.progress[number]
    }

    /// The value that a move leads to, by the numbers of its ends.
    /// `None` if the stack has run out, and `from` will be evaluated again.
    #[inline(always)]
    pub fn follow(&mut self, rules: &dyn Evaluator<V, I>, from: usize, to: usize) -> Option<V> {
        if let Some(&Progress::Solved(value)) = self.progress.get(to) {
            return Some(value);
        }
        rules.descend(self, from, to);
        match self.progress.get(to) {
            Some(&Progress::Solved(value)) => Some(value),
            _ => None,
        }
    }

    /// Gives the unsolved state `to` the value that `evaluate` computes, if the stack suffices.
    ///
    /// # Panics
    ///
    /// If the move closes a cycle. The message names `remedy`.
    #[inline(always)]
    pub fn enter(
        &mut self,
        [from, to]: [usize; 2],
        remedy: &str,
        evaluate: impl FnOnce(&mut Self, I::State) -> V,
    ) {
        let open = matches!(self.progress_of(to), Progress::Open(_));
        if !self.left.is_empty() {
            if open || from != self.root {
                return;
            }
        } else if open {
            let [from, to] = [from, to].map(|number| self.states.state(number));
            panic!("states {to:?} and {from:?} reach each other: that needs `{remedy}`");
        } else if stack_address().abs_diff(self.stack) < 1 << 18 || to == self.root {
            self.progress[to] = Progress::Open(0);
            let value = evaluate(self, self.states.state(to));
            if self.left.is_empty() {
                return self.progress[to] = Progress::Solved(value);
            }
        }
        self.left.push(to);
    }

    /// The value of `start`, by recursions from one root after another.
    pub fn solve_from(&mut self, rules: &dyn Evaluator<V, I>, start: I::State) -> V {
        // Each open state lies below those that it waits for.
        let (mut root, mut pending) = (self.meet(&start), Vec::new());
        loop {
            (self.root, self.stack) = (root, stack_address());
            if let open @ Progress::Open(_) = self.progress_of(root) {
                *open = Progress::Seen;
            }
            match self.follow(rules, root, root) {
                None => pending.extend(self.left.drain(..).rev()),
                Some(value) if pending.is_empty() => return value,
                Some(value) => {
                    let spared = |&mut other: &mut usize| {
                        rules.decisive(value) && !matches!(self.progress[other], Progress::Open(_))
                    };
                    while pending.pop_if(spared).is_some() {}
                }
            }
            root = pending.pop().expect("the start waits");
        }
    }
}

/// The rules of a [`Search`].
///
/// Complexity: O(1) expected a move. A state is evaluated at most three times, and most only once.
pub trait Evaluator<V, I> {
    /// Calls [`Search::enter`] with a function that [follows](Search::follow) the moves of `to`.
    fn descend(&self, search: &mut Search<V, I>, from: usize, to: usize);

    /// Whether a move to this value makes the later moves irrelevant.
    fn decisive(&self, _: V) -> bool {
        false
    }
}

#[inline(always)]
fn stack_address() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}
