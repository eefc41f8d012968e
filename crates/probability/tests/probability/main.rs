//! Every solver against exact fractions on small random chains, and at its edges.

mod chain;
mod choices;
mod distribution;
mod exact;
mod limits;
mod ranges;
mod solvers;
