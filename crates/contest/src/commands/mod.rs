//! One module per subcommand, each with its `Args` and a `run`.

mod catalogue;
mod choice;
pub mod cli;
mod judging;
mod library_url;
mod report;
mod submission;
pub mod ui;
mod verifier;

mod add;
pub mod bundle;
mod completions;
mod find;
mod import;
mod list;
mod listen;
mod new;
mod run;
mod scaffold;
mod snippet;
mod stress;
mod submit;
mod test;
mod verify;
mod watch;

use crate::commands::cli::{Global, Outcome};
use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Listen(listen::Args),
    New(new::Args),
    Add(add::Args),
    Import(import::Args),
    Find(find::Args),
    Test(test::Args),
    Run(run::Args),
    Watch(watch::Args),
    Stress(stress::Args),
    Scaffold(scaffold::Args),
    Bundle(bundle::Args),
    Submit(submit::Args),
    Snippet(snippet::Args),
    Verify(verify::Args),
    List(list::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, global: &Global) -> Result<Outcome> {
        match self {
            Self::Listen(args) => listen::run(args, global),
            Self::New(args) => new::run(args, global),
            Self::Add(args) => add::run(args, global),
            Self::Import(args) => import::run(args, global),
            Self::Find(args) => find::run(args, global),
            Self::Test(args) => test::run(args, global),
            Self::Run(args) => run::run(args, global),
            Self::Bundle(args) => bundle::run(args, global),
            Self::Submit(args) => submit::run(args, global),
            Self::Snippet(args) => snippet::run(args, global),
            Self::Watch(args) => watch::run(args, global),
            Self::Stress(args) => stress::run(args, global),
            Self::Scaffold(args) => scaffold::run(args, global),
            Self::Verify(args) => verify::run(args, global),
            Self::List(args) => list::run(args, global),
            Self::Completions(args) => completions::run(args, global),
        }
    }
}
