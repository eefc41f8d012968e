//! Forests whose edges come and go, on splay trees.

mod euler_tour;
mod expose;
mod link_cut;
mod splay;
mod subtree_sums;

pub use euler_tour::EulerTourTree;
pub use link_cut::LinkCutTree;
pub use subtree_sums::{SubtreeSums, Summand};
