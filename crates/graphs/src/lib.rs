//! Graph searches, paths, components, spanning trees, matchings and flows.
//!
//! Vertices are `0..n`, and an edge's id is its index in the list that the graph was built from.
//! Loops, parallel edges and several components are allowed everywhere, and nothing recurses as
//! deep as its input.
//! Most algorithms are methods of [`Graph`]. The searches also exist as free functions that take
//! a closure, for graphs of states that are never stored.

mod arborescence;
mod bellman_ford;
mod blossom;
mod buckets;
mod center;
mod chordal;
mod coloring;
mod components;
mod cycle;
mod dfs;
mod dominators;
mod doubling;
mod edge_coloring;
mod euler;
mod flow;
mod floyd_warshall;
mod frontier;
mod graph;
mod grid;
mod incremental_forest;
mod incremental_scc;
mod independent;
mod laplacian;
mod lists;
mod lowlink;
mod matching;
mod maze;
mod min_cut;
mod paths;
mod scc_graph;
mod search;
mod series_parallel;
mod sets;
mod shortest_walks;
mod spanning;
mod st_order;
mod steiner;
mod strong;
mod subgraphs;
mod three_edge;
mod timeline;
mod topological;
mod two_edge;
mod two_sat;
mod weight;
mod weighted_blossom;

pub use arborescence::minimum_arborescence;
pub use bellman_ford::{Distance, SignedPaths};
pub use components::Components;
pub use dfs::Step;
pub use doubling::{Doubling, NoValue};
pub use edge_coloring::bipartite_edge_coloring;
pub use flow::{
    Assignment, Flow, FlowEdge, FlowNetwork, MfGraph, MinCostFlowEdge, MinCostFlowGraph,
    MinCutModel, assignment,
};
pub use floyd_warshall::AllPairs;
pub use graph::{Edge, EdgeTuple, Graph, Walk};
pub use grid::Grid;
pub use incremental_forest::IncrementalForest;
pub use incremental_scc::strong_merge_times;
pub use lowlink::LowLink;
pub use matching::BipartiteMatching;
pub use maze::GridDistances;
pub use min_cut::CutSet;
pub use paths::ShortestPaths;
pub use scc_graph::SccGraph;
pub use search::{bfs, dijkstra, zero_one_bfs};
pub use series_parallel::TreeDecomposition;
pub use spanning::{SpanningForest, minimum_spanning_forest};
pub use timeline::{Replay, Timeline};
pub use two_edge::two_edge_connected_components;
pub use two_sat::TwoSat;
pub use weight::Weight;
