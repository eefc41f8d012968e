//! The `contest` tool. `commands` holds one module per subcommand; the rest do the work.
#![allow(dead_code)]

mod cache;
mod cli;
mod commands;
mod files;
mod import;
mod judges;
mod library;
mod loopback;
mod project;
mod site;
mod submit;
mod ui;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
