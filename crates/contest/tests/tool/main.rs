//! Runs the real binary on small projects. One test binary, so that it links once.

mod finding_problems;
mod support;
