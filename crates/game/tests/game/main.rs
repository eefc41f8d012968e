//! Every solver against plain recursion on small random games, and against known results.

mod acyclic;
mod bags;
mod pattern;
mod retrograde;
