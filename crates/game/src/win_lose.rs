use crate::memo::{Judge, Known, Memo};
use states::{Indexer, Layout, Numbering, Space};
use std::fmt::Debug;
use std::hash::Hash;

/// What becomes of a player who has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// They lose.
    Normal,
    /// They win.
    Misere,
}

/// The winner and a winning move, normal or misère.
///
/// Players move in turn, and no position comes twice.
///
/// Complexity: O(positions + moves).
///
/// ```
/// use game::{Play, WinLose};
///
/// // Take 1 to 3 stones; who takes the last one loses.
/// let mut game = WinLose::dense(0..=20, Play::Misere, |n, moves| moves.to_each((n - 3).max(0)..n));
/// assert_eq!(game.winning_move(20), Some(17));
/// ```
#[doc(alias(
    "game dp",
    "winning positions",
    "impartial game",
    "misere",
    "take stones"
))]
pub struct WinLose<I: Indexer, R> {
    memo: Memo<bool, I, Rules<R>>,
}

/// The moves of one position of a [`WinLose`] game, for the rules to list.
pub struct Moves<'a, I: Indexer> {
    known: Known<'a, bool, I>,
    any: bool,
    winning: Option<I::State>,
}

impl<'a, I: Indexer> Moves<'a, I> {
    #[inline(always)]
    pub(crate) fn new(known: Known<'a, bool, I>) -> Self {
        Self {
            known,
            any: false,
            winning: None,
        }
    }

    /// A move that hands `position` to the opponent.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, position: I::State) {
        self.to_each([position]);
    }

    /// A move to each of `positions`. It stops at the first that wins.
    ///
    /// Complexity: O(moves).
    #[inline(always)]
    #[track_caller]
    pub fn to_each(&mut self, positions: impl IntoIterator<Item = I::State>) {
        if self.winning.is_some() {
            return;
        }
        // `find` lets a filter's loop and this one become one, which `for` does not.
        self.winning = positions.into_iter().find(|position| {
            self.any = true;
            self.known.get(position) == Some(false)
        });
    }

    #[inline(always)]
    pub(crate) fn wins(&self, play: Play) -> bool {
        self.winning.is_some() || !self.any && play == Play::Misere
    }

    pub(crate) fn winning(self) -> Option<I::State> {
        self.winning
    }
}

struct Rules<R>(Play, R);

impl<R> Rules<R> {
    #[inline(always)]
    fn list<'a, I: Indexer>(&self, known: Known<'a, bool, I>) -> Moves<'a, I>
    where
        R: Fn(I::State, &mut Moves<I>),
    {
        let (from, mut moves) = (known.from.clone(), Moves::new(known));
        self.1(from, &mut moves);
        moves
    }
}

impl<I: Indexer, R: Fn(I::State, &mut Moves<I>)> Judge<I> for Rules<R> {
    type Value = bool;
    #[inline(always)]
    fn judge(&self, known: Known<bool, I>) -> bool {
        self.list(known).wins(self.0)
    }
    fn settles(opponent_wins: bool) -> bool {
        !opponent_wins
    }
}

impl<L: Layout, R: Fn(L::State, &mut Moves<L>)> WinLose<L, R> {
    /// Solves every position of `space`, in its order.
    ///
    /// Complexity: O(positions + moves).
    ///
    /// # Panics
    ///
    /// On a move that does not go to an earlier position, with both.
    pub fn dense(space: impl Space<Layout = L>, play: Play, rules: R) -> Self {
        let memo = Memo::tabulated(space, Rules(play, rules));
        Self { memo }
    }
}

impl<S: Clone + Debug + Eq + Hash, R: Fn(S, &mut Moves<Numbering<S>>)> WinLose<Numbering<S>, R> {
    /// A game that is searched on demand. It tries moves in the order listed, and stops at one
    /// that wins.
    ///
    /// Complexity: O(1); all the questions together take O(positions + moves) expected.
    ///
    /// ```
    /// use game::{Play, WinLose};
    ///
    /// // Divide by 2 or 3, rounding down, until nothing is left.
    /// let mut game = WinLose::sparse(Play::Normal, |n: u64, moves| {
    ///     if n > 0 {
    ///         moves.to_each([n / 2, n / 3]);
    ///     }
    /// });
    /// assert!(game.wins(2) && !game.wins(3));
    /// ```
    pub fn sparse(play: Play, rules: R) -> Self {
        let memo = Memo::searched(Rules(play, rules));
        Self { memo }
    }
}

impl<I: Indexer, R: Fn(I::State, &mut Moves<I>)> WinLose<I, R> {
    /// Whether the player to move wins.
    ///
    /// Complexity: O(1) once the position is solved.
    ///
    /// # Panics
    ///
    /// If the position is outside a table, or if a search runs into a cycle.
    #[track_caller]
    pub fn wins(&mut self, position: I::State) -> bool {
        self.memo.value(position)
    }

    /// A position to move to and win; `None` if the player loses, or has won by having no move.
    ///
    /// Complexity: O(moves) once the position is solved.
    ///
    /// # Panics
    ///
    /// If the position is outside a table, or if a search runs into a cycle.
    #[track_caller]
    pub fn winning_move(&mut self, position: I::State) -> Option<I::State> {
        let (rules, known) = self.memo.revisit(position);
        rules.list(known).winning()
    }
}
