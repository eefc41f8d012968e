//! Graph searches, paths, spanning trees and matchings.
//!
//! Vertices are `0..n`, and an edge's id is its index in the list that the graph was built from.
//! Loops, parallel edges and several components are allowed everywhere, and nothing recurses.
//! Most algorithms are methods of [`Graph`]. The searches also exist as free functions that take
//! a closure, for graphs of states that are never stored. Strongly connected components and
//! flows are in ac-library-rs.

mod bellman_ford;
mod coloring;
mod cycle;
mod dfs;
mod doubling;
mod euler;
mod floyd_warshall;
mod graph;
mod grid;
mod lowlink;
mod matching;
mod maze;
mod paths;
mod search;
mod spanning;
mod topological;
mod weight;

pub use bellman_ford::{Distance, SignedPaths};
pub use dfs::Step;
pub use doubling::{Doubling, NoValue};
pub use floyd_warshall::AllPairs;
pub use graph::{Edge, EdgeTuple, Graph, Walk};
pub use grid::Grid;
pub use lowlink::LowLink;
pub use matching::BipartiteMatching;
pub use maze::GridDistances;
pub use paths::ShortestPaths;
pub use search::{bfs, dijkstra, zero_one_bfs};
pub use spanning::{SpanningForest, minimum_spanning_forest};
pub use weight::Weight;
