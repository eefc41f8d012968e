//! What the benchmarks share: timing side by side, running bundles, printing tables.
