use crate::memo::{Judge, Known, Memo};
use states::{Indexer, Layout, Numbering, Space};
use std::fmt::Debug;
use std::hash::Hash;

/// The minimax score of a game for points.
///
/// Each player wants to end as far ahead of the other as they can.
/// A position with no move ends it. If one player raises a common score and the other lowers it,
/// put the turn in the position and negate the second player's gains.
///
/// Complexity: O(positions + moves).
///
/// ```
/// // Take one card or two from the front.
/// let cards = [1, 2, 9, 4];
/// let mut game = game::Scoring::dense((0..=4).rev(), |taken, moves| {
///     for end in taken + 1..=4.min(taken + 2) {
///         moves.to(cards[taken..end].iter().sum(), end);
///     }
/// });
/// assert_eq!((game.lead(0), game.best_move(0)), (-6, Some(1)));
/// ```
#[doc(alias("minimax", "negamax", "score difference", "zero-sum game"))]
pub struct Scoring<I: Indexer, R> {
    memo: Memo<i64, I, Rules<R>>,
}

/// The moves of one position of a [`Scoring`] game, for the rules to list.
pub struct ScoringMoves<'a, I: Indexer> {
    known: Known<'a, i64, I>,
    /// The greatest lead so far, and where its move goes.
    lead: Option<i64>,
    best: Option<I::State>,
}

impl<I: Indexer> ScoringMoves<'_, I> {
    /// A move that scores `gain` and hands `position` to the opponent.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn to(&mut self, gain: i64, position: I::State) {
        if let Some(lead) = self.known.get(&position) {
            self.offer(gain - lead, Some(position));
        }
    }

    /// A move that scores `gain`, after which the same player moves from `position`.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    #[track_caller]
    pub fn again(&mut self, gain: i64, position: I::State) {
        if let Some(lead) = self.known.get(&position) {
            self.offer(gain + lead, Some(position));
        }
    }

    /// A move that scores `gain` and ends the game.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn end(&mut self, gain: i64) {
        self.offer(gain, None);
    }

    #[inline(always)]
    fn offer(&mut self, lead: i64, position: Option<I::State>) {
        if Some(lead) > self.lead {
            self.best = position;
        }
        self.lead = Some(self.lead.map_or(lead, |best| best.max(lead)));
    }
}

struct Rules<R>(R);

impl<R> Rules<R> {
    #[inline(always)]
    fn list<'a, I: Indexer>(&self, known: Known<'a, i64, I>) -> ScoringMoves<'a, I>
    where
        R: Fn(I::State, &mut ScoringMoves<I>),
    {
        let from = known.from.clone();
        let mut moves = ScoringMoves {
            known,
            lead: None,
            best: None,
        };
        self.0(from, &mut moves);
        moves
    }
}

impl<I: Indexer, R: Fn(I::State, &mut ScoringMoves<I>)> Judge<I> for Rules<R> {
    type Value = i64;
    #[inline(always)]
    fn judge(&self, known: Known<i64, I>) -> i64 {
        self.list(known).lead.unwrap_or(0)
    }
}

impl<L: Layout, R: Fn(L::State, &mut ScoringMoves<L>)> Scoring<L, R> {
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

impl<S: Clone + Debug + Eq + Hash, R: Fn(S, &mut ScoringMoves<Numbering<S>>)>
    Scoring<Numbering<S>, R>
{
    /// A game that is searched on demand.
    ///
    /// Complexity: O(1); all the questions together take O(positions + moves) expected.
    pub fn sparse(rules: R) -> Self {
        let memo = Memo::searched(Rules(rules));
        Self { memo }
    }
}

impl<I: Indexer, R: Fn(I::State, &mut ScoringMoves<I>)> Scoring<I, R> {
    /// The points of the player to move less the opponent's, from here on, under best play.
    ///
    /// Complexity: O(1) once the position is solved.
    ///
    /// # Panics
    ///
    /// If the position is outside a table, or if a search runs into a cycle.
    #[track_caller]
    pub fn lead(&mut self, position: I::State) -> i64 {
        self.memo.value(position)
    }

    /// Where the first of the best moves goes; `None` if it ends the game, or there is no move.
    ///
    /// Complexity: O(moves) once the position is solved.
    ///
    /// # Panics
    ///
    /// If the position is outside a table, or if a search runs into a cycle.
    #[track_caller]
    pub fn best_move(&mut self, position: I::State) -> Option<I::State> {
        let (rules, known) = self.memo.revisit(position);
        rules.list(known).best
    }
}
