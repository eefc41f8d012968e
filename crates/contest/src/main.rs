//! The `contest` tool. `commands` holds one module per subcommand; the rest do the work.
#![allow(dead_code)]

mod cache;
mod cli;
mod commands;
mod files;
mod judges;
mod project;
mod ui;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
