//! The `contest` tool. `commands` holds one module per subcommand; the rest do the work.

mod build;
mod bundle;
mod cache;
mod cases;
mod cli;
mod commands;
mod compare;
mod files;
mod import;
mod judges;
mod judging;
mod library;
mod loopback;
mod parallel;
mod process;
mod project;
mod report;
mod site;
mod stress;
mod submit;
mod ui;
mod verify;
mod watcher;

use std::process::ExitCode;

fn main() -> ExitCode {
    if process::supervisor::serve_if_asked() {
        return ExitCode::SUCCESS;
    }
    cli::main()
}
