use crate::memo::{Judge, Known, Memo};
use crate::{Moves, Play};
use states::Numbering;
use std::fmt::Debug;
use std::hash::Hash;

/// One of the two sides of a [`Partizan`] game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// One side.
    Left,
    /// The other.
    Right,
}

impl Player {
    /// The other side.
    ///
    /// Complexity: O(1).
    pub fn opponent(self) -> Self {
        match self {
            Player::Left => Player::Right,
            Player::Right => Player::Left,
        }
    }
}

/// Who wins a position, taking both choices of who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// Left, whoever starts.
    Left,
    /// Right, whoever starts.
    Right,
    /// The player who starts.
    First,
    /// The player who does not.
    Second,
}

type Turns<S> = Numbering<(S, Player)>;

/// The winner and outcome class of a partizan game, in which each side has its own moves.
///
/// No position comes twice with the
/// same side to move. It is searched on demand, like [`WinLose::sparse`](crate::WinLose::sparse).
///
/// Complexity: O(positions + moves) expected.
///
/// ```
/// use game::{Outcome, Partizan, Play, Player};
///
/// // Left takes 1 stone at a time, and Right 2.
/// let mut game = Partizan::sparse(Play::Normal, |stones: u32, player, moves| {
///     moves.to_each(stones.checked_sub(if player == Player::Left { 1 } else { 2 }));
/// });
/// assert_eq!(game.outcome(1), Outcome::Left);
/// assert_eq!(game.outcome(2), Outcome::First);
/// ```
#[doc(alias("partisan game", "outcome class", "left and right"))]
pub struct Partizan<S: Clone + Debug + Eq + Hash, R> {
    memo: Memo<bool, Turns<S>, Rules<R>>,
}

/// One side's moves from one position of a [`Partizan`] game, for the rules to list.
pub struct PartizanMoves<'a, S: Clone + Debug + Eq + Hash> {
    moves: Moves<'a, Turns<S>>,
    opponent: Player,
}

impl<S: Clone + Debug + Eq + Hash> PartizanMoves<'_, S> {
    /// A move that hands `position` to the opponent.
    ///
    /// Complexity: O(1).
    #[inline(always)]
    pub fn to(&mut self, position: S) {
        self.to_each([position]);
    }

    /// A move to each of `positions`. It stops at the first that wins.
    ///
    /// Complexity: O(moves).
    #[inline(always)]
    pub fn to_each(&mut self, positions: impl IntoIterator<Item = S>) {
        (self.moves).to_each(positions.into_iter().map(|next| (next, self.opponent)));
    }
}

struct Rules<R>(Play, R);

impl<R> Rules<R> {
    #[inline(always)]
    fn list<'a, S>(&self, known: Known<'a, bool, Turns<S>>) -> Moves<'a, Turns<S>>
    where
        S: Clone + Debug + Eq + Hash,
        R: Fn(S, Player, &mut PartizanMoves<S>),
    {
        let (from, player) = known.from.clone();
        let (moves, opponent) = (Moves::new(known), player.opponent());
        let mut listed = PartizanMoves { moves, opponent };
        self.1(from, player, &mut listed);
        listed.moves
    }
}

impl<S: Clone + Debug + Eq + Hash, R: Fn(S, Player, &mut PartizanMoves<S>)> Judge<Turns<S>>
    for Rules<R>
{
    type Value = bool;
    #[inline(always)]
    fn judge(&self, known: Known<bool, Turns<S>>) -> bool {
        self.list(known).wins(self.0)
    }
    fn settles(opponent_wins: bool) -> bool {
        !opponent_wins
    }
}

impl<S: Clone + Debug + Eq + Hash, R: Fn(S, Player, &mut PartizanMoves<S>)> Partizan<S, R> {
    /// The game whose `rules` list a given side's moves from a position.
    ///
    /// Complexity: O(1); all the questions together take O(positions + moves) expected.
    pub fn sparse(play: Play, rules: R) -> Self {
        let memo = Memo::searched(Rules(play, rules));
        Self { memo }
    }

    /// Whether `player` wins if they are to move.
    ///
    /// Complexity: O(1) once the position is solved.
    ///
    /// # Panics
    ///
    /// If the search runs into a cycle.
    pub fn wins(&mut self, position: S, player: Player) -> bool {
        self.memo.value((position, player))
    }

    /// A position for `player` to move to and win; `None` if they lose, or have won by having no move.
    ///
    /// Complexity: O(moves) once the position is solved.
    ///
    /// # Panics
    ///
    /// If the search runs into a cycle.
    pub fn winning_move(&mut self, position: S, player: Player) -> Option<S> {
        let (rules, known) = self.memo.revisit((position, player));
        rules.list(known).winning().map(|(next, _)| next)
    }

    /// The position's outcome class.
    ///
    /// Complexity: O(1) once the position is solved.
    ///
    /// # Panics
    ///
    /// If the search runs into a cycle.
    pub fn outcome(&mut self, position: S) -> Outcome {
        match [Player::Left, Player::Right].map(|player| self.wins(position.clone(), player)) {
            [true, true] => Outcome::First,
            [true, false] => Outcome::Left,
            [false, true] => Outcome::Right,
            [false, false] => Outcome::Second,
        }
    }
}
