use crate::{
    bundle::{self, Options, Style, lean},
    commands::{
        cli::{Global, Outcome},
        library_url, ui,
    },
};
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  contest snippet binomial::Binomial
  contest snippet graphs::Graph::dijkstra                just this method, and the constructors
  contest snippet binomial::Binomial polynomial::exp     two that share their modints
  contest snippet binomial::Binomial --judge atcoder     without ac-library-rs";

/// Print library items with what they need, to paste into any single file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The items, as a `use` line would name them, or just some methods of a type
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<String>,
    /// Leave out the crates that this judge provides [default: the project's `default_judge`]
    #[arg(long)]
    judge: Option<String>,
    /// Pack the code, which takes a quarter off its size
    #[arg(long)]
    compact: bool,
    /// Keep the vector kernels and the vector reader, which are faster and much longer
    #[arg(long)]
    full_speed: bool,
}

pub fn run(args: Args, global: &Global) -> Result<Outcome> {
    let project = global.project()?;
    let judge = project
        .judges()
        .get(args.judge.as_ref().unwrap_or(&project.config.default_judge))?;
    let style = if args.compact {
        Style::Compact
    } else {
        Style::Tight
    };
    let mut options = Options {
        style,
        ..Options::default()
    };
    if !args.full_speed {
        options.cfgs = lean::all_cfgs();
    }
    let snippet = bundle::snippet(&project, &args.paths, judge, &options, &ui::notice)?;
    ui::write_data(&snippet.text)?;
    if snippet.has_library_without_url {
        library_url::demand(&project, judge)
            .iter()
            .for_each(ui::warning);
    }
    if !snippet.left_out.is_empty() {
        ui::note(format!(
            "to leave you room, this lacks all or part of {}; add to the command any that you need, or name methods, as in `Type::method`",
            Vec::from_iter(snippet.left_out).join(", ")
        ));
    }
    let size = bundle::submitted_size(&snippet.text);
    if size > judge.source_limit / 2 {
        ui::note(format!(
            "this takes {size} of {}'s {} bytes; `--compact` packs it, and a path like `Type::method` takes only that method",
            judge.title, judge.source_limit
        ));
    }
    Ok(Outcome::Passed)
}
