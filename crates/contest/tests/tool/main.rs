//! Runs the real binary on small projects. One test binary, so that it links once.

mod bundling;
mod finding_problems;
mod importing;
mod libraries;
mod listening;
mod shell_completions;
mod stand_in_browser;
mod submitting;
mod support;
