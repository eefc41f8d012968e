use crate::{Indexer, Layout, Space};
use std::fmt::Debug;
use std::ops::Range;

/// A DP table over ranges, triangles or intervals, rolling or whole.
///
/// ```
/// // The paths from a corner of a grid, by steps down and right.
/// let paths = states::Table::fill((0..3, 0..3), |(i, j), solved| {
///     let from = |cell| solved.get(&cell).unwrap_or(0);
///     1_u64.max(from((i - 1, j)) + from((i, j - 1)))
/// });
/// assert_eq!(paths.solved().get(&(2, 2)), Some(6));
/// ```
#[doc(alias("dp table", "tabulation"))]
pub struct Table<V, I> {
    states: I,
    values: Vec<V>,
    /// The number of the state that `values` starts with.
    base: usize,
}

/// The values that a table knows so far.
pub struct Solved<'a, V, I> {
    /// Numbers all the states, solved or not.
    pub states: &'a I,
    /// The values of the states numbered `base..`.
    pub values: &'a [V],
    /// How many states have been forgotten.
    pub base: usize,
}

impl<V: Copy + Default, L: Layout> Table<V, L> {
    /// Gives each state in turn the value that `value` computes from the earlier ones.
    ///
    /// Complexity: O(states) calls.
    #[inline(always)]
    pub fn fill(
        space: impl Space<Layout = L>,
        mut value: impl FnMut(L::State, Solved<V, L>) -> V,
    ) -> Self {
        let depth = space.depth().filter(|_| L::LINE);
        Self::sweep(space, 1024, |states, row, part, kept, base| {
            let state = states.row(row).1;
            for (at, state) in (kept.len() - part.len()..kept.len()).zip(part.map(state)) {
                // A move too far back must fail on a small table too, where nothing is dropped yet.
                let hidden = depth.map_or(0, |depth| at.saturating_sub(depth));
                let solved = Solved {
                    states,
                    values: &kept[hidden..at],
                    base: base + hidden,
                };
                kept[at] = value(state, solved);
            }
        })
    }

    /// Calls `solve(layout, row, values, base)` for each row that has states. `values` belongs to the
    /// states numbered `base..`, and ends with the cells of the row, for `solve` to write.
    ///
    /// Complexity: O(rows) calls, O(states) besides.
    #[inline(always)]
    pub fn fill_rows(
        space: impl Space<Layout = L>,
        mut solve: impl FnMut(&L, usize, &mut [V], usize),
    ) -> Self {
        Self::sweep(space, usize::MAX, |states, row, _, kept, base| {
            solve(states, row, kept, base)
        })
    }

    /// Goes through the rows in parts of at most `most` states, so that even one row can roll.
    #[inline(always)]
    fn sweep(
        space: impl Space<Layout = L>,
        most: usize,
        mut solve: impl FnMut(&L, usize, Range<usize>, &mut [V], usize),
    ) -> Self {
        let (depth, states) = (space.depth(), space.layout());
        let size = states.size();
        let mut values = Vec::with_capacity(if depth.is_some() { 0 } else { size });
        let (mut base, mut oldest, mut end, mut layer) = (0, 0, 0, 0);
        let (mut row, mut part) = (0, 0..0);
        while end < size {
            let left = states.row(row).0 - part.end;
            if left == 0 {
                (row, part) = (row + 1, 0..0);
                continue;
            }
            part = part.end..part.end + left.min(most);
            let start = end;
            end += part.len();
            if let Some(depth) = depth {
                while states.layer_start(layer + 1) <= start {
                    layer += 1;
                }
                oldest = states.layer_start(layer.saturating_sub(depth));
                // Waiting until as much is dropped as is moved keeps this O(1) a state.
                if oldest > base && oldest - base >= start - oldest {
                    values.copy_within(oldest - base..start - base, 0);
                    base = oldest;
                }
            }
            if values.len() < end - base {
                // Short rows share one call.
                values.resize(size.min(end + 256) - base, V::default());
            }
            solve(
                &states,
                row,
                part.clone(),
                &mut values[oldest - base..end - base],
                oldest,
            );
        }
        values.truncate(size - base);
        values.drain(..oldest - base);
        Self {
            states,
            values,
            base: oldest,
        }
    }
}

impl<V, I: Indexer> Table<V, I> {
    /// The table that gives the state numbered `i` the value `values[i]`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If there is not one value for each state.
    pub fn new(states: I, values: Vec<V>) -> Self {
        assert_eq!(states.size(), values.len(), "states and values");
        Self {
            states,
            values,
            base: 0,
        }
    }

    /// Adds a state with its value, if it is new and the indexer can grow.
    ///
    /// Complexity: O(1) expected.
    #[inline(always)]
    pub fn insert(&mut self, state: &I::State, value: V) {
        if self.states.admit(state) == Some(self.base + self.values.len()) {
            self.values.push(value);
        }
    }

    /// Reads the table.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn solved(&self) -> Solved<'_, V, I> {
        Solved {
            states: &self.states,
            values: &self.values,
            base: self.base,
        }
    }
}

impl<V: Copy, I: Indexer> Solved<'_, V, I> {
    /// The number of the first unsolved state.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn end(&self) -> usize {
        self.base + self.values.len()
    }

    /// The value of the state with this number, if it is known.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn at(&self, index: usize) -> Option<V> {
        self.values.get(index.wrapping_sub(self.base)).copied()
    }

    /// The value of `state`, if it is known.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn get(&self, state: &I::State) -> Option<V> {
        self.at(self.states.index(state)?)
    }

    /// Panics, saying why `state` has no value, and which move wanted it if there was one.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn refuse(&self, from: Option<I::State>, state: I::State) -> ! {
        // Only copies leave, so that a sweep's variables can stay in registers.
        refuse(from, self.states.index(&state), self.base, state)
    }
}

#[cold]
#[track_caller]
fn refuse<S: Debug>(from: Option<S>, index: Option<usize>, base: usize, state: S) -> ! {
    let reason = match index {
        None => "is outside the table",
        Some(index) if index < base => "is further back than `rolling` keeps",
        Some(_) => "is not solved yet: moves go to earlier states, and `.rev()` turns an axis",
    };
    match from {
        Some(from) => panic!("state {from:?} moves to {state:?}, which {reason}"),
        None => panic!("state {state:?} {reason}"),
    }
}
