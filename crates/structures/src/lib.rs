//! Data structures beyond ac-library-rs.

mod actions;
mod monoids;
mod sparse_table;

pub use actions::{RangeAdd, RangeAffine, RangeAssign, Span, SpanSum};
pub use monoids::{Affine, Both, Composition, MinCount, Number, Product, Reversed, Sum};
pub use sparse_table::SparseTable;
