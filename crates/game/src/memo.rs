use states::{Evaluator, Indexer, Layout, Numbering, Search, Solved, Space, Table};
use std::fmt::Debug;
use std::hash::Hash;

/// How one kind of game gets a position's value from those of its moves.
pub(crate) trait Judge<I: Indexer> {
    type Value: Copy + Default;
    /// The result is thrown away if `known` lacked a value.
    fn judge(&self, known: Known<Self::Value, I>) -> Self::Value;
    /// Whether a move to this value makes the other moves irrelevant.
    fn settles(_: Self::Value) -> bool {
        false
    }
}

/// The values that `from` is judged by.
pub(crate) struct Known<'a, V, I: Indexer> {
    pub(crate) from: I::State,
    source: Source<'a, V, I>,
}

enum Source<'a, V, I> {
    /// A table, which panics for what it lacks.
    Table(Solved<'a, V, I>),
    /// A search, which solves what it lacks, and the number of `from`.
    Search(&'a mut Search<V, I>, &'a dyn Evaluator<V, I>, usize),
}

impl<V: Copy, I: Indexer> Known<'_, V, I> {
    /// `None` only when a search has run out of stack, and will judge `from` again.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn get(&mut self, position: &I::State) -> Option<V> {
        // The constant leaves each kind of game one arm, so that the rules stay small.
        match &mut self.source {
            Source::Table(solved) if !I::GROWS => match solved.get(position) {
                None => solved.refuse(Some(self.from.clone()), position.clone()),
                value => value,
            },
            Source::Search(search, rules, from) if I::GROWS => {
                let to = search.meet(position);
                search.follow(*rules, *from, to)
            }
            _ => unreachable!(),
        }
    }
}

/// A game's rules, and the values of its positions.
pub(crate) struct Memo<V, I, J> {
    rules: Searcher<J>,
    values: Values<V, I>,
}

/// A judge, as a search calls it.
struct Searcher<J>(J);

enum Values<V, I> {
    Table(Table<V, I>),
    Search(Search<V, I>),
}

impl<I: Indexer, J: Judge<I>> Evaluator<J::Value, I> for Searcher<J> {
    #[inline(never)]
    fn descend(&self, search: &mut Search<J::Value, I>, from: usize, to: usize) {
        search.enter([from, to], "Retrograde", |search, from| {
            let source = Source::Search(search, self, to);
            self.0.judge(Known { from, source })
        });
    }

    fn decisive(&self, value: J::Value) -> bool {
        J::settles(value)
    }
}

impl<L: Layout, J: Judge<L>> Memo<J::Value, L, J> {
    #[inline(always)]
    pub(crate) fn tabulated(space: impl Space<Layout = L>, judge: J) -> Self {
        let table = Table::fill(space, |from, solved| {
            let source = Source::Table(solved);
            judge.judge(Known { from, source })
        });
        let (rules, values) = (Searcher(judge), Values::Table(table));
        Self { rules, values }
    }
}

impl<V: Copy, S: Clone + Debug + Eq + Hash, J> Memo<V, Numbering<S>, J> {
    pub(crate) fn searched(judge: J) -> Self {
        let values = Values::Search(Search::over(Numbering::default()));
        let rules = Searcher(judge);
        Self { rules, values }
    }
}

impl<I: Indexer, J: Judge<I>> Memo<J::Value, I, J> {
    #[track_caller]
    pub(crate) fn value(&mut self, position: I::State) -> J::Value {
        match &mut self.values {
            Values::Table(table) if !I::GROWS => match table.solved().get(&position) {
                Some(value) => value,
                None => table.solved().refuse(None, position),
            },
            Values::Search(search) if I::GROWS => search.solve_from(&self.rules, position),
            _ => unreachable!(),
        }
    }

    /// Solves a position, for looking at its moves again.
    #[track_caller]
    pub(crate) fn revisit(&mut self, from: I::State) -> (&J, Known<'_, J::Value, I>) {
        self.value(from.clone());
        let source = match &mut self.values {
            Values::Table(table) if !I::GROWS => Source::Table(table.solved()),
            Values::Search(search) if I::GROWS => {
                let at = search.meet(&from);
                Source::Search(search, &self.rules, at)
            }
            _ => unreachable!(),
        };
        (&self.rules.0, Known { from, source })
    }
}
