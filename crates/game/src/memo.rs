use states::{Indexer, Layout, Numbering, Solved, Space, Table};
use std::fmt::Debug;
use std::hash::Hash;

/// How one kind of game gets a position's value from those of its moves.
pub(crate) trait Judge<I: Indexer> {
    type Value: Copy + Default;
    /// The result is thrown away if `known` lacked a value that could have changed it.
    fn judge(&mut self, known: Known<Self::Value, I>) -> Self::Value;
    /// Whether a move to this value makes the other moves irrelevant.
    fn decisive(_: Self::Value) -> bool {
        false
    }
}

/// The values that are known when `from` is judged.
pub(crate) struct Known<'a, V, I: Indexer> {
    pub(crate) from: I::State,
    solved: Solved<'a, V, I>,
    /// Where a search notes what it has yet to solve. A sweep has nowhere: it panics.
    missing: Option<&'a mut Vec<I::State>>,
    /// How long `missing` was before `from` added to it.
    missing_before: usize,
}

impl<'a, V: Copy, I: Indexer> Known<'a, V, I> {
    #[inline(always)]
    fn new(
        from: I::State,
        solved: Solved<'a, V, I>,
        missing: Option<&'a mut Vec<I::State>>,
    ) -> Self {
        Self {
            from,
            solved,
            missing_before: missing.as_ref().map_or(0, |missing| missing.len()),
            missing,
        }
    }

    /// Declares that the values found missing so far do not matter.
    #[inline(always)]
    pub(crate) fn decide(&mut self) {
        if let Some(missing) = &mut self.missing {
            missing.truncate(self.missing_before);
        }
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn get(&mut self, position: &I::State) -> Option<V> {
        let value = self.solved.get(position);
        if value.is_none() {
            match &mut self.missing {
                Some(missing) => missing.push(position.clone()),
                None => (self.solved).refuse(Some(self.from.clone()), position.clone()),
            }
        }
        value
    }
}

/// The values of a game's positions: all of a table's, or those searched so far.
pub(crate) struct Memo<V, I: Indexer> {
    table: Table<V, I>,
    /// A search's stack of positions to solve. A table has none.
    missing: Option<Vec<I::State>>,
}

impl<V: Copy + Default, L: Layout> Memo<V, L> {
    #[inline(always)]
    pub(crate) fn dense(
        space: impl Space<Layout = L>,
        judge: &mut impl Judge<L, Value = V>,
    ) -> Self {
        let table = Table::fill(space, |from, solved| {
            judge.judge(Known::new(from, solved, None))
        });
        Self {
            table,
            missing: None,
        }
    }
}

impl<V, S: Clone + Debug + Eq + Hash> Memo<V, Numbering<S>> {
    pub(crate) fn sparse() -> Self {
        Self {
            table: Table::new(Numbering::default(), Vec::new()),
            missing: Some(Vec::new()),
        }
    }
}

impl<V: Copy, I: Indexer<State: PartialEq>> Memo<V, I> {
    /// For looking at the moves of a solved position again.
    pub(crate) fn known(&mut self, from: I::State) -> Known<'_, V, I> {
        Known::new(from, self.table.solved(), self.missing.as_mut())
    }

    #[track_caller]
    pub(crate) fn value<J: Judge<I, Value = V>>(&mut self, position: I::State, judge: &mut J) -> V {
        if let Some(value) = self.table.solved().get(&position) {
            return value;
        }
        let Some(missing) = &mut self.missing else {
            self.table.solved().refuse(None, position)
        };
        missing.clear();
        search(&mut self.table, missing, position, judge)
    }
}

/// Depth first. A position is judged once to learn its moves, and again when they are solved.
fn search<I: Indexer<State: PartialEq>, J: Judge<I>>(
    table: &mut Table<J::Value, I>,
    missing: &mut Vec<I::State>,
    start: I::State,
    judge: &mut J,
) -> J::Value {
    // Each waiting position, and where its moves start in `missing`.
    let mut path: Vec<(I::State, usize)> = Vec::new();
    let (mut position, mut value) = (start, None);
    loop {
        if value.is_none() {
            let moves = missing.len();
            let judged = judge.judge(Known::new(position.clone(), table.solved(), Some(missing)));
            if missing.len() == moves {
                table.insert(&position, judged);
                value = Some(judged);
            } else {
                // Brent's test: a path that runs in circles repeats its entry at a power of two.
                if let Some(log) = path.len().checked_ilog2()
                    && path[(1 << log) - 1].0 == position
                {
                    panic!("position {position:?} can come again: that needs `Retrograde`");
                }
                // The rules' order is the best guess at which move to try first.
                missing[moves..].reverse();
                path.push((position, moves));
                // The first move was missing just now, so it needs no second look.
                position = missing.pop().expect("it has grown");
                continue;
            }
        }
        let Some(&(_, moves)) = path.last() else {
            return value.expect("a position is solved or on the path");
        };
        if value.is_some_and(J::decisive) {
            missing.truncate(moves);
        }
        (position, value) = if missing.len() > moves {
            let next = missing.pop().expect("it is longer than some length");
            // An earlier move may have led to it.
            let value = table.solved().get(&next);
            (next, value)
        } else {
            (path.pop().expect("it has a last entry").0, None)
        };
    }
}
