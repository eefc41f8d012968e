//! One module per subcommand, each with its `Args` and a `run`.

mod list;

use crate::cli::{Global, Outcome};
use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
}

impl Command {
    pub fn run(self, global: &Global) -> Result<Outcome> {
        match self {
            Self::List(args) => list::run(args, global),
        }
    }
}
