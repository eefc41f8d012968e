//! What a search knows of the states that it has met.

use crate::Solution;
use crate::marks::Faults;
use crate::tally::Flags;
use states::{Numbering, Progress, Search, Table};
use std::fmt::Debug;
use std::hash::Hash;

pub(crate) type Chain<T, S> = Search<Worth<T>, Numbering<S>>;

/// A solved state's value and faults. Packed, so that a [`Progress`] takes 16 bytes.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(crate) struct Worth<T>(pub(crate) T, pub(crate) Flags);

pub(crate) fn into_solution<T, S: Clone + Debug + Eq + Hash>(
    chain: Chain<T, S>,
) -> Solution<T, Numbering<S>> {
    let mut faults = Faults::default();
    let value = |(index, progress)| {
        let Progress::Solved(Worth(value, flags)) = progress else {
            unreachable!()
        };
        faults.push(index, flags);
        value
    };
    let values = chain.progress.into_iter().enumerate().map(value).collect();
    let table = Table::new(chain.states, values);
    Solution { table, faults }
}
