//! Hash maps, sets and numberings on a fast, randomly seeded hash function.

mod buckets;
mod entry;
mod hasher;
mod map;
mod numbering;
mod set;
#[cfg(not(lean_kernels))]
mod tiles;

pub use entry::{Entry, OccupiedEntry, VacantEntry};
pub use hasher::SeededHasher;
pub use map::FastMap;
pub use numbering::Numbering;
pub use set::FastSet;
