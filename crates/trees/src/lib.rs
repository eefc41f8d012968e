//! Rooted trees, paths and decompositions.
