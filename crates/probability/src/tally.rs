use crate::{Arithmetic, Value};

/// Facts about a state that follow from which outcomes exist, so no rounding can blur them.
pub(crate) type Flags = u32;
/// It can reach a part of the chain that it never leaves and where it keeps paying.
pub(crate) const INFINITE: Flags = 1;
/// Its value needs a division by a multiple of the modulus.
pub(crate) const ZERO_PIVOT: Flags = 2;
/// It pays something.
pub(crate) const COSTLY: Flags = 4;
/// Rounding has swamped its value. A residue cannot be rounded and a float has no modulus,
/// so one bit serves for both.
pub(crate) const IMPRECISE: Flags = ZERO_PIVOT;
/// It can end without a restart.
pub(crate) const ENDS: Flags = 8;
/// It ends, or moves to a state whose value is known.
pub(crate) const EXITS: Flags = 16;
/// It has an outcome.
pub(crate) const MOVES: Flags = 32;
/// It can reach the next state of its row.
pub(crate) const NEXT: Flags = 64;
/// It can reach the last state of its row.
pub(crate) const LAST: Flags = 128;
/// It, or one of its actions, can stay.
pub(crate) const STAYS: Flags = 256;
/// Its value is no plain average of its moves' values.
pub(crate) const CHOOSES: Flags = 512;
/// Its way through its row has a number that plain floats may not carry.
pub(crate) const EXTREME: Flags = 1024;
pub(crate) const FAULTS: Flags = INFINITE | ZERO_PIVOT;

/// The outcomes of one state, added up.
#[derive(Clone, Copy, Default)]
pub struct Tally<T: Arithmetic> {
    /// Paid whatever the outcome.
    pub(crate) cost: T,
    /// Weights times the known values and costs that they lead to.
    pub(crate) sum: T::Sum,
    /// The weight of all outcomes.
    pub(crate) total: T::Sum,
    /// The weight of the outcomes whose value is known. A pivot is a sum of such weights and
    /// never "total minus staying", so a rare exit loses no digits.
    pub(crate) exit: T::Sum,
    pub(crate) flags: Flags,
}

impl<T: Arithmetic> Tally<T> {
    /// A tally that goes on from a [`Self::paid`] and an exit weight.
    pub(crate) fn resume(paid: T, exit: T, flags: Flags) -> Self
    where
        T: Value,
    {
        Self {
            sum: paid.term(),
            exit: exit.term(),
            flags,
            ..Self::default()
        }
    }

    /// Adds `count` outcomes of this weight, whose values sum to `sum`.
    #[inline]
    pub(crate) fn reach(&mut self, weight: T, count: T, sum: T, flags: Flags) {
        self.sum += weight.times(sum);
        self.exit += weight.times(count);
        self.flags |= flags | EXITS;
    }

    /// The constant term of the state's equation, `pivot * value = paid + unknown values`.
    #[inline(always)]
    pub(crate) fn paid(&self) -> T::Sum {
        if self.flags & COSTLY == 0 {
            return self.sum;
        }
        self.sum + self.cost.times(T::reduce(self.total))
    }

    /// The value and flags of a state whose every outcome exits or stays.
    #[inline(always)]
    pub(crate) fn solve(&self, invert: impl FnOnce(T) -> Option<T>) -> (T, Flags) {
        if self.flags & EXITS == 0 {
            return self.closed();
        }
        match invert(T::reduce(self.exit)) {
            Some(inverse) => (inverse.scale(self.paid()), self.flags),
            None => (T::default(), self.flags | ZERO_PIVOT),
        }
    }

    /// The value and flags of a state that has no way out.
    #[inline(always)]
    pub(crate) fn closed(&self) -> (T, Flags) {
        if self.flags & MOVES == 0 {
            (self.cost, ENDS)
        } else if self.flags & COSTLY == 0 {
            (T::default(), ENDS)
        } else {
            // The sign tells a choice whether to shun it or seek it.
            (T::reduce(self.paid()).endless(), INFINITE)
        }
    }
}
