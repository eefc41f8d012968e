use crate::{Append, Axis};
use hashing::Numbering;
use integers::Integer;
use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

/// Numbers states from 0.
pub trait Indexer {
    /// What is numbered.
    type State: Clone + Debug;
    /// Whether [`Indexer::admit`] numbers new states.
    const GROWS: bool = false;
    /// How many states have a number.
    ///
    /// Complexity: O(1).
    fn size(&self) -> usize;
    /// The number of `state`, if it has one.
    ///
    /// Complexity: O(1), expected if states are hashed.
    fn index(&self, state: &Self::State) -> Option<usize>;
    /// The state with this number, which must be below [`Indexer::size`].
    ///
    /// Complexity: O(1); O(log rows) for [`Ragged`].
    fn state(&self, index: usize) -> Self::State;
    /// The number of `state`, which an indexer that can grow gives it if it has none.
    ///
    /// Complexity: O(1), expected if states are hashed.
    #[inline(always)]
    fn admit(&mut self, state: &Self::State) -> Option<usize> {
        self.index(state)
    }
    /// Makes an indexer that can grow forget every state.
    ///
    /// Complexity: O(states).
    fn clear(&mut self) {}
}

impl<S: Clone + Debug + Eq + Hash> Indexer for Numbering<S> {
    type State = S;
    const GROWS: bool = true;
    fn size(&self) -> usize {
        self.key_count()
    }
    #[inline(always)]
    fn index(&self, state: &S) -> Option<usize> {
        self.number_of(state)
    }
    fn state(&self, index: usize) -> S {
        self.key_of(index).clone()
    }
    #[inline(always)]
    fn admit(&mut self, state: &S) -> Option<usize> {
        Some(self.number_by_ref(state))
    }
    fn clear(&mut self) {
        self.reset();
    }
}

/// A fixed set of states, numbered in the order of a sweep.
pub trait Layout: Indexer<State: Copy> {
    /// Whether there is one axis, so that every state is a layer.
    const LINE: bool = false;
    /// How many states a row has, and the function from `0..` that many to the states.
    ///
    /// Complexity: O(1); O(log rows) if the outer states are [`Ragged`].
    fn row(&self, row: usize) -> (usize, impl Fn(usize) -> Self::State);
    /// How many states precede a layer. One past the last layer gives them all.
    ///
    /// Complexity: O(1).
    fn layer_start(&self, layer: usize) -> usize;
}

/// The layout of one axis.
#[derive(Clone)]
pub struct Line<A> {
    first: i64,
    len: usize,
    axis: PhantomData<A>,
}

impl<A: Axis> Line<A> {
    pub(crate) fn new(mut axis: A) -> Self {
        Self {
            len: axis.size_hint().0,
            first: axis.next().map_or(0, |first| first.as_i128() as i64),
            axis: PhantomData,
        }
    }
}

impl<A: Axis> Indexer for Line<A> {
    type State = A::Item;
    fn size(&self) -> usize {
        self.len
    }
    fn index(&self, state: &A::Item) -> Option<usize> {
        let index = (state.as_i128() as i64)
            .wrapping_sub(self.first)
            .wrapping_mul(A::STEP) as u64;
        (index < self.len as u64).then_some(index as usize)
    }
    fn state(&self, index: usize) -> A::Item {
        Integer::wrapping_from(self.first.wrapping_add(index as i64 * A::STEP).into())
    }
}

impl<A: Axis> Layout for Line<A> {
    const LINE: bool = true;
    fn row(&self, _: usize) -> (usize, impl Fn(usize) -> A::Item) {
        let line = self.clone();
        (self.len, move |i| line.state(i))
    }
    fn layer_start(&self, layer: usize) -> usize {
        layer
    }
}

/// The layout of a box: the same row for every outer state.
#[derive(Clone)]
pub struct Product<O, A> {
    outer: O,
    line: Line<A>,
}

impl<O: Layout, A: Axis> Product<O, A> {
    pub(crate) fn new(outer: O, axis: A) -> Self {
        let (rows, line) = (outer.size(), Line::new(axis));
        let len = line.len;
        assert!(
            rows.checked_mul(len).is_some(),
            "{rows} rows of {len} states are too many"
        );
        Self { outer, line }
    }
}

impl<O: Layout<State: Append<A::Item>>, A: Axis> Indexer for Product<O, A> {
    type State = <O::State as Append<A::Item>>::Joined;
    fn size(&self) -> usize {
        self.outer.size() * self.line.len
    }
    fn index(&self, state: &Self::State) -> Option<usize> {
        let (outer, last) = O::State::detach(*state);
        Some(self.outer.index(&outer)? * self.line.len + self.line.index(&last)?)
    }
    fn state(&self, index: usize) -> Self::State {
        let outer = self.outer.state(index / self.line.len);
        outer.append(self.line.state(index % self.line.len))
    }
}

impl<O: Layout<State: Append<A::Item>>, A: Axis> Layout for Product<O, A> {
    fn row(&self, row: usize) -> (usize, impl Fn(usize) -> Self::State) {
        let outer = self.outer.state(row);
        let (len, last) = self.line.row(0);
        (len, move |i| outer.append(last(i)))
    }
    fn layer_start(&self, layer: usize) -> usize {
        self.outer.layer_start(layer) * self.line.len
    }
}

/// The space and layout that [`ragged`](crate::ragged) makes: each outer state has its own row.
#[derive(Clone)]
pub struct Ragged<O, A> {
    outer: O,
    /// Each row, after the number of its first state.
    lines: Vec<(usize, Line<A>)>,
    size: usize,
}

impl<O: Layout, A: Axis> Ragged<O, A> {
    pub(crate) fn new(outer: O, axis: impl Fn(O::State) -> A) -> Self {
        let mut size = 0_usize;
        let line = |row| {
            let (start, line) = (size, Line::new(axis(outer.state(row))));
            size = size.checked_add(line.len).expect("too many states");
            (start, line)
        };
        let lines = (0..outer.size()).map(line).collect();
        Self { outer, lines, size }
    }
}

impl<O: Layout<State: Append<A::Item>>, A: Axis> Indexer for Ragged<O, A> {
    type State = <O::State as Append<A::Item>>::Joined;
    fn size(&self) -> usize {
        self.size
    }
    fn index(&self, state: &Self::State) -> Option<usize> {
        let (outer, last) = O::State::detach(*state);
        let (start, line) = self.lines.get(self.outer.index(&outer)?)?;
        Some(start + line.index(&last)?)
    }
    fn state(&self, index: usize) -> Self::State {
        let row = self.lines.partition_point(|line| line.0 <= index) - 1;
        let (start, line) = &self.lines[row];
        self.outer.state(row).append(line.state(index - start))
    }
}

impl<O: Layout<State: Append<A::Item>>, A: Axis> Layout for Ragged<O, A> {
    fn row(&self, row: usize) -> (usize, impl Fn(usize) -> Self::State) {
        let outer = self.outer.state(row);
        let (len, last) = self.lines[row].1.row(0);
        (len, move |i| outer.append(last(i)))
    }
    fn layer_start(&self, layer: usize) -> usize {
        let line = self.lines.get(self.outer.layer_start(layer));
        line.map_or(self.size, |line| line.0)
    }
}
