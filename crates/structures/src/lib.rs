//! Data structures, and monoids and range updates for them in ac-library-rs's traits.
//!
//! Positions and ranks are 0-based, and ranges half-open. Sums are taken in the caller's type.

mod actions;
mod arena;
mod balanced;
mod binary_trie;
mod bitset;
mod dense_set;
mod double_ended_heap;
mod dsu;
mod fenwick;
mod interval_set;
mod li_chao;
mod monoids;
mod monotone_hull;
mod offline;
mod operation;
mod ordered_multiset;
mod persistent_queue;
mod plane;
mod position;
mod range_dsu;
mod rollback_dsu;
mod segtree;
mod slope_trick;
mod sparse_table;
mod sums;
mod wavelet_matrix;
mod weighted_dsu;
mod xor_basis;

pub use actions::{Extreme, NoUpdate, RangeAdd, RangeAffine, RangeAssign, Span, SpanSum};
pub use balanced::{BalancedSequence, SumMultiset};
pub use binary_trie::BinaryTrie;
pub use bitset::BitSet;
pub use dense_set::DenseSet;
pub use double_ended_heap::DoubleEndedHeap;
pub use dsu::Dsu;
pub use fenwick::FenwickTree;
pub use hashing::{FastMap, FastSet};
pub use interval_set::IntervalSet;
pub use li_chao::LiChaoTree;
pub use monoids::{
    Affine, Both, Composition, Majority, MinCount, Product, Reversed, Semiring, Sum,
};
pub use monotone_hull::MonotoneHull;
pub use offline::{line_minima, range_distinct_counts, range_lis_lengths};
pub use operation::Operation;
pub use ordered_multiset::OrderedMultiset;
pub use persistent_queue::{PersistentQueue, QueueVersion};
pub use plane::{
    DualFenwickTree2d, FenwickTree2d, KdTree, Rectangle, Segtree2d, point_add_rectangle_sums,
    rectangle_add_point_gets, rectangle_add_sums, rectangle_sums, rectangle_union_area,
};
pub use range_dsu::RangeDsu;
pub use rollback_dsu::{RollbackDsu, Snapshot};
pub use segtree::{
    AssignSegtree, DualSegtree, Element, InitialValues, LazySegtree, LinearAddMin,
    PersistentSegtree, Segtree, SegtreeBeats, SortableSegtree, SparseSegtree, Version,
};
pub use slope_trick::SlopeTrick;
pub use sparse_table::SparseTable;
pub use sums::Sums;
pub use wavelet_matrix::WaveletMatrix;
pub use weighted_dsu::WeightedDsu;
pub use xor_basis::XorBasis;
