//! Helpers shared by the benchmarks: timing side by side, building and running programs, tables.
//!
//! A machine's speed drifts, so rivals run in turns and each keeps its minimum.
//! Any failure panics with its cause. Measuring a program needs Linux.

mod build;
mod process;
pub mod svg;
mod table;
mod timing;

pub use build::{
    TOOL, build_peer, build_problem, build_source, bundle, scratch_file, succeed, without_avx512,
    workspace_root,
};
pub use process::{Input, Usage, output_of, race_programs, run};
pub use table::{Table, megabytes, millis, speedup};
pub use timing::{keep_memory_fresh, race, time};
