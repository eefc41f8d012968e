//! The command line, and the exit codes that commands end with.

use crate::{
    commands::{Command, ui},
    judge::compile::CompileError,
    plumbing::temporary,
    project::Project,
};
use anyhow::Result;
use clap::Parser;
use std::{path::PathBuf, process::ExitCode};

const EXAMPLES: &str = "\
Examples:
  contest listen             receive problems from the browser
  contest watch              retest whatever you save
  contest test cf148d        judge a solution on its cases
  contest stress cf148d      hunt for a failing case
  contest submit cf148d      bundle, copy and open the submit page

Exit codes: 0 passed, 1 failed, 2 bad usage or set-up.";

/// Import, test, stress, bundle and submit competitive programming solutions
#[derive(Parser)]
#[command(name = "contest", version, after_help = EXAMPLES, styles = ui::HELP_STYLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

/// The options that every subcommand takes.
#[derive(clap::Args)]
pub struct Global {
    /// The Cargo.toml of the project [default: the nearest one above the current folder]
    #[arg(long, global = true, value_name = "PATH", display_order = 100)]
    pub manifest_path: Option<PathBuf>,
}

impl Global {
    pub fn project(&self) -> Result<Project> {
        let project = Project::locate(self.manifest_path.as_deref())?;
        temporary::sweep(&project.graph.scratch());
        Ok(project)
    }
}

/// How a command ended, as its exit code. For an `Err`, see [`report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Passed = 0,
    Failed = 1,
    BadSetup = 2,
}

pub fn main() -> ExitCode {
    // A release build cannot unwind. What a fault leaves behind is swept as after a kill.
    std::panic::set_hook(Box::new(|fault| {
        ui::error(format_args!("the tool met a fault of its own, and {fault}"));
        std::process::exit(Outcome::BadSetup as i32);
    }));
    let Cli { command, global } = Cli::parse();
    let outcome = command.run(&global).unwrap_or_else(|error| report(&error));
    ExitCode::from(outcome as u8)
}

/// Prints an error. Code that does not compile has failed; anything else is bad set-up.
pub fn report(error: &anyhow::Error) -> Outcome {
    let compile_error = error.downcast_ref::<CompileError>();
    if let Some(CompileError { diagnostics, .. }) = compile_error {
        ui::diagnostics(diagnostics);
    }
    ui::report(error);
    if compile_error.is_some() || error.is::<crate::bundle::Rejected>() {
        Outcome::Failed
    } else {
        Outcome::BadSetup
    }
}
