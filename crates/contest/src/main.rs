//! The executable: the tool, or cargo-equip when the tool starts a copy of itself for that.
//!
//! Only this crate names cargo-equip, which is built unoptimised. At the tool's level of
//! optimisation, a crate that names it reuses its slow copies of iterators and other generic code.

use anyhow::Result;
use std::{env, process::ExitCode};
use structopt::StructOpt;

fn main() -> Result<ExitCode> {
    let mut arguments = env::args_os().skip(1).peekable();
    if arguments
        .peek()
        .is_none_or(|first| first != contest::AS_CARGO)
    {
        return Ok(contest::main());
    }
    let context = cargo_equip::Context {
        cwd: env::current_dir()?,
        cache_dir: env::current_dir()?,
        shell: &mut cargo_equip::shell::Shell::new(),
    };
    cargo_equip::run(cargo_equip::Opt::from_iter_safe(arguments)?, context)?;
    Ok(ExitCode::SUCCESS)
}
