//! The `contest` tool. Each module below uses only those listed after it.

mod commands;

mod browser;
mod bundle;
mod judge;

mod project;

mod plumbing;

pub use bundle::AS_CARGO;

use std::process::ExitCode;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    if judge::process::supervisor::serve_if_asked() {
        return ExitCode::SUCCESS;
    }
    commands::cli::main()
}
