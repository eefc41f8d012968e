//! Exact plane geometry on integer points.
//!
//! Coordinates are `i64` and products are `i128`, so every predicate is exact for coordinates up to
//! 10^18 in absolute value, unless an item states less. The x axis points right and the y axis up.

mod argument;
mod circle;
mod closest;
mod columns;
mod delaunay;
mod enclosing;
mod furthest;
mod half_planes;
mod hull;
mod io;
mod layers;
mod point;
mod polygon;
mod segment;
mod shrinking_hull;
mod spanning;
mod triangles;

pub use argument::sort_by_argument;
pub use circle::{Circle, CircleRelation};
pub use closest::closest_pair;
pub use delaunay::delaunay_edges;
pub use enclosing::{Circumcircle, min_enclosing_circle};
pub use furthest::furthest_pair;
pub use half_planes::{ConvexRegion, HalfPlane};
pub use hull::convex_hull;
pub use layers::convex_layers;
pub use point::{Orientation, Point, orientation};
pub use polygon::{Location, doubled_area, locate, locate_in_convex};
pub use segment::{Intersection, RationalPoint, Segment};
pub use spanning::{euclidean_mst, manhattan_mst};
pub use triangles::TriangleCounter;
