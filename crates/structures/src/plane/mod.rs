//! Sums and products over rectangles of a plane with large coordinates.

mod area;
mod fenwick;
mod kd_tree;
mod layers;
pub mod order;
mod segtree;
mod sweep;
mod timeline;

pub use area::rectangle_union_area;
pub use fenwick::{DualFenwickTree2d, FenwickTree2d};
pub use kd_tree::KdTree;
pub use segtree::Segtree2d;
pub use sweep::{Rectangle, rectangle_add_sums, rectangle_sums};
pub use timeline::{point_add_rectangle_sums, rectangle_add_point_gets};
