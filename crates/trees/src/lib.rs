//! Rooted trees, paths, decompositions and dynamic forests.
//!
//! What has a fixed shape starts from a [`Tree`]. Vertices are `0..n`, an edge's id is its index in
//! the list that the tree was built from, and nothing recurses deeper than O(log n).

mod ancestors;
mod block_cut;
mod centroid;
mod contours;
mod dynamic;
mod functional;
mod lca;
mod lengths;
mod merge_tree;
mod path;
mod path_fold;
mod path_sums;
mod reroot;
mod schedule;
mod shapes;
mod small_to_large;
mod top_tree;
mod tree;
mod virtual_tree;
mod weighted;

pub use block_cut::BlockCutTree;
pub use centroid::{Component, Member};
pub use contours::Contours;
pub use dynamic::{EulerTourTree, LinkCutTree, SubtreeSums, Summand};
pub use functional::FunctionalGraph;
pub use lengths::Diameter;
pub use merge_tree::MergeTree;
pub use path::PathSegment;
pub use path_fold::PathFold;
pub use path_sums::{PathOperation, PathSums};
pub use shapes::TreeShapes;
pub use small_to_large::Sack;
pub use top_tree::{StaticTopTree, TreeChange, TreeDp};
pub use tree::Tree;
pub use virtual_tree::VirtualTree;
pub use weighted::{TreeEdge, WeightedTree};
