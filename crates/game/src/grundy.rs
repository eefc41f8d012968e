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
    /// A bit for the number of each move: those below 64, and then all the others.
    small: u64,
    large: Vec<u64>,
    /// 64, or 0 while a move is sought, so that every move is looked at closely.
    small_end: usize,
    /// The number of the move that is sought, and the parts of the first that has it.
    sought: Option<(u32, Option<Vec<I::State>>)>,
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
            self.consider(number, position);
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
        let (mut number, mut kept) = (0, Vec::new());
        for part in parts {
            number ^= self.known.get(&part).unwrap_or(0);
            if self.small_end == 0 {
                keep(&mut kept, part);
            }
        }
        if !self.mark(number as usize) {
            self.consider_parts(number, || kept);
        }
    }

    /// Marks a number, if that is quick.
    #[inline(always)]
    fn mark(&mut self, number: usize) -> bool {
        if number < self.small_end {
            self.small |= 1 << (number % 64);
        } else if !I::GROWS && number / 64 < self.large.len() {
            self.large[number / 64] |= 1 << (number % 64);
        } else {
            return false;
        }
        true
    }

    #[cold]
    #[inline(never)]
    fn consider(&mut self, number: u32, position: I::State) {
        self.consider_parts(number, || vec![position]);
    }

    #[cold]
    fn consider_parts(&mut self, number: u32, parts: impl FnOnce() -> Vec<I::State>) {
        match &mut self.sought {
            Some((wanted, found @ None)) if *wanted == number => *found = Some(parts()),
            Some(_) => {}
            None => {
                let word = number as usize / 64;
                self.large.resize(self.large.len().max(word + 1), 0);
                self.large[word] |= 1 << (number % 64);
            }
        }
    }
}

#[cold]
#[inline(never)]
fn keep<S>(parts: &mut Vec<S>, part: S) {
    parts.push(part);
}

struct Rules<R>(R);

impl<R> Rules<R> {
    #[inline(always)]
    fn list<'a, I: Indexer>(
        &self,
        known: Known<'a, u32, I>,
        sought: Option<u32>,
    ) -> GrundyMoves<'a, I>
    where
        R: Fn(I::State, &mut GrundyMoves<I>),
    {
        let from = known.from.clone();
        let mut moves = GrundyMoves {
            known,
            small: 0,
            large: Vec::new(),
            small_end: if sought.is_some() { 0 } else { 64 },
            sought: sought.map(|number| (number, None)),
        };
        self.0(from, &mut moves);
        moves
    }
}

impl<I: Indexer, R: Fn(I::State, &mut GrundyMoves<I>)> Judge<I> for Rules<R> {
    type Value = u32;
    #[inline(always)]
    fn judge(&self, known: Known<u32, I>) -> u32 {
        let GrundyMoves { small, large, .. } = self.list(known, None);
        if small != u64::MAX {
            return small.trailing_ones();
        }
        let full = 1 + large.iter().skip(1).take_while(|&&x| x == u64::MAX).count();
        64 * full as u32 + large.get(full).map_or(0, |x| x.trailing_ones())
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
        Some((index, rules.list(known, Some(wanted)).sought?.1?))
    }
}
