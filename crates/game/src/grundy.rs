use crate::memo::{Judge, Known, Memo};
use states::{Indexer, Layout, Numbering, Space};
use std::fmt::Debug;
use std::hash::Hash;

/// The Grundy numbers of an impartial game, with sums and splits.
///
/// A player with no move loses. The player to move wins a sum of games exactly when its number is not 0.
///
/// Complexity: O(positions + moves).
///
/// ```
/// // Kayles: knock down one pin of a row, or two neighbours.
/// let mut kayles = game::Grundy::dense(0..=20, |pins, moves| {
///     for standing in [pins - 1, pins - 2] {
///         for left in 0..=standing {
///             moves.split([left, standing - left]);
///         }
///     }
/// });
/// assert_eq!(kayles.number(5), 4);
/// assert_eq!(kayles.sum([1, 4]), 0);
/// assert_eq!(kayles.winning_move(&[1, 2]), Some((1, vec![0, 1])));
/// ```
#[doc(alias("sprague-grundy", "nimber", "nim value", "mex", "sg function", "nim"))]
pub struct Grundy<I: Indexer, R> {
    memo: Memo<u32, I, Rules<R>>,
}

/// The moves of one position of a [`Grundy`] game, for the rules to list.
pub struct GrundyMoves<'a, I: Indexer> {
    known: Known<'a, u32, I>,
    /// A bit for each number below `small_end` that a move has.
    small: u64,
    /// 64, or 0 while a move is sought, so that every move is noted.
    small_end: usize,
    /// Apart, so that calls on it leave the other fields in registers.
    notes: &'a mut Notes<I::State>,
}

/// What is seldom needed of a position's moves.
struct Notes<S> {
    /// Whether a move has each number from 64 on.
    large: Vec<bool>,
    /// The number of the move that is sought, the parts of the first that has it,
    /// and the parts so far of the present one.
    sought: Option<u32>,
    found: Option<Vec<S>>,
    parts: Vec<S>,
}

impl<I: Indexer> GrundyMoves<'_, I> {
    /// A move to `position`.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, position: I::State) {
        let number = self.known.get(&position).unwrap_or(0);
        if !self.mark(number as usize) {
            self.notes.close(number, Some(position));
        }
    }

    /// A move to each of `positions`.
    ///
    /// Complexity: O(moves).
    #[inline(always)]
    #[track_caller]
    pub fn to_each(&mut self, positions: impl IntoIterator<Item = I::State>) {
        for position in positions {
            self.to(position);
        }
    }

    /// One move that leaves `parts`, to be played side by side. There may be none.
    ///
    /// Complexity: O(parts).
    #[inline(always)]
    #[track_caller]
    pub fn split(&mut self, parts: impl IntoIterator<Item = I::State>) {
        let mut number = 0;
        for part in parts {
            number ^= self.known.get(&part).unwrap_or(0);
            if self.small_end == 0 {
                self.notes.parts.push(part);
            }
        }
        if !self.mark(number as usize) {
            self.notes.close(number, None);
        }
    }

    /// Marks a number, if that is quick.
    #[inline(always)]
    fn mark(&mut self, number: usize) -> bool {
        if number < self.small_end {
            self.small |= 1 << (number % 64);
        } else if !I::GROWS && number < self.notes.large.len() {
            self.notes.large[number] = true;
        } else {
            return false;
        }
        true
    }
}

impl<S> Notes<S> {
    /// Notes a move, after its last part if that is still to come.
    #[cold]
    #[inline(never)]
    fn close(&mut self, number: u32, last: Option<S>) {
        if self.sought.is_none() {
            let number = number as usize;
            if number >= self.large.len() {
                self.large.resize(4 * number, false);
            }
            self.large[number] = true;
        } else if self.sought == Some(number) && self.found.is_none() {
            self.found = Some(self.parts.drain(..).chain(last).collect());
        }
        self.parts.clear();
    }
}

struct Rules<R>(R);

impl<R> Rules<R> {
    /// The marks of the small numbers, and the notes.
    #[inline(always)]
    fn list<I: Indexer>(&self, known: Known<u32, I>, sought: Option<u32>) -> (u64, Notes<I::State>)
    where
        R: Fn(I::State, &mut GrundyMoves<I>),
    {
        let mut notes = Notes {
            large: Vec::new(),
            sought,
            found: None,
            parts: Vec::new(),
        };
        let from = known.from.clone();
        let mut moves = GrundyMoves {
            known,
            small: 0,
            small_end: if sought.is_some() { 0 } else { 64 },
            notes: &mut notes,
        };
        self.0(from, &mut moves);
        (moves.small, notes)
    }
}

impl<I: Indexer, R: Fn(I::State, &mut GrundyMoves<I>)> Judge<I> for Rules<R> {
    type Value = u32;
    #[inline(always)]
    fn judge(&self, known: Known<u32, I>) -> u32 {
        let (small, notes) = self.list(known, None);
        if small != u64::MAX {
            return small.trailing_ones();
        }
        64 + notes
            .large
            .iter()
            .skip(64)
            .take_while(|&&marked| marked)
            .count() as u32
    }
}

impl<L: Layout, R: Fn(L::State, &mut GrundyMoves<L>)> Grundy<L, R> {
    /// Solves every position of `space`, in its order.
    ///
    /// Complexity: O(positions + moves).
    ///
    /// # Panics
    ///
    /// On a move that does not go to an earlier position, with both.
    pub fn dense(space: impl Space<Layout = L>, rules: R) -> Self {
        let memo = Memo::tabulated(space, Rules(rules));
        Self { memo }
    }
}

impl<S: Clone + Debug + Eq + Hash, R: Fn(S, &mut GrundyMoves<Numbering<S>>)>
    Grundy<Numbering<S>, R>
{
    /// A game that is searched on demand.
    ///
    /// Complexity: O(1); all the questions together take O(positions + moves) expected.
    pub fn sparse(rules: R) -> Self {
        let memo = Memo::searched(Rules(rules));
        Self { memo }
    }
}

impl<I: Indexer, R: Fn(I::State, &mut GrundyMoves<I>)> Grundy<I, R> {
    /// The least number that none of the position's moves has.
    ///
    /// Complexity: O(1) once the position is solved.
    ///
    /// # Panics
    ///
    /// If the position is outside a table, or if a search runs into a cycle.
    #[track_caller]
    pub fn number(&mut self, position: I::State) -> u32 {
        self.memo.value(position)
    }

    /// The number of `parts` played side by side, each move in one of them.
    ///
    /// Complexity: O(parts) once they are solved.
    ///
    /// # Panics
    ///
    /// If the position is outside a table, or if a search runs into a cycle.
    pub fn sum(&mut self, parts: impl IntoIterator<Item = I::State>) -> u32 {
        (parts.into_iter()).fold(0, |sum, part| sum ^ self.number(part))
    }

    /// A way to win the sum of `parts`: the index of the part to move in, and what to leave in
    /// its place. `None` if the player to move loses.
    ///
    /// Complexity: O(parts + moves of one) once they are solved.
    ///
    /// # Panics
    ///
    /// If the position is outside a table, or if a search runs into a cycle.
    pub fn winning_move(&mut self, parts: &[I::State]) -> Option<(usize, Vec<I::State>)> {
        let sum = self.sum(parts.iter().cloned());
        // A position has a move to every number below its own.
        let (index, wanted) = parts.iter().enumerate().find_map(|(index, part)| {
            let number = self.number(part.clone());
            (number ^ sum < number).then_some((index, number ^ sum))
        })?;
        let (rules, known) = self.memo.revisit(parts[index].clone());
        Some((index, rules.list(known, Some(wanted)).1.found?))
    }
}
