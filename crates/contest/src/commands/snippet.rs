use crate::{
    bundle,
    cli::{Global, Outcome},
    judges, ui,
};
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  contest snippet binomial::Binomial
  contest snippet trees::Lca structures::SparseTable     two that share their types
  contest snippet binomial::Binomial --judge atcoder     without ac-library-rs";

/// Print library items with what they need, to paste into any single file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The items, as a `use` line would name them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<String>,
    /// Leave out the crates that this judge provides
    #[arg(long, default_value = judges::DEFAULT)]
    judge: String,
}

pub fn run(args: Args, global: &Global) -> Result<Outcome> {
    let project = global.project()?;
    let judge = project.judges().get(&args.judge)?;
    ui::write_data(bundle::snippet(&project, &args.paths, judge)?)?;
    Ok(Outcome::Passed)
}
