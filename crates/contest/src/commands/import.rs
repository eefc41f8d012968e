use crate::{
    commands::{
        cli::{Global, Outcome},
        ui,
    },
    plumbing::{order, show},
    project::{
        Project,
        cases::suite,
        import::{self, Draft, Imported, Kind, cargo_compete, folder},
    },
};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Cases, limits and tolerance are copied, and a Rust solution too where the problem is new.
The originals stay as they are.

Examples:
  contest import ~/compete/abc300                 every suite of a cargo-compete package
  contest import ~/compete/abc300/testcases/a.yml
  contest import ~/oj/abc300/*                    folders that each hold oj's test/
  contest import ~/Downloads/tests --as cf148d";

/// Import oj's test folders and cargo-compete's YAML suites
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Folders of cases, YAML suites, or cargo-compete packages
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The problem to import into [default: the suite's URL, else the current problem, else the
    /// folder's name]
    #[arg(long = "as", visible_alias = "id", value_name = "URL_OR_ID")]
    problem: Option<String>,
}

pub fn run(Args { paths, problem }: Args, global: &Global) -> Result<Outcome> {
    let project = global.project()?;
    // All are read first, so that a fault in one imports none.
    let mut drafts = Vec::new();
    for path in &paths {
        drafts.extend(drafts_at(path)?);
    }
    ensure!(
        problem.is_none() || drafts.len() == 1,
        "`--as` names one problem, but there are {}",
        drafts.len()
    );
    if let [draft] = &mut drafts[..]
        && let Some(name) = problem.or_else(|| project.id_here().filter(|_| draft.page.is_none()))
    {
        draft.name(&name, &project)?;
    }
    let mut ids: Vec<_> = drafts.iter().filter_map(|d| d.id.as_ref()).collect();
    order::sort(&mut ids);
    if let Some(pair) = ids.windows(2).find(|pair| pair[0] == pair[1]) {
        let id = pair[0];
        bail!("two of these would be `{id}`; import them one by one, with `--as`");
    }
    for draft in drafts {
        save(draft, &project)?;
    }
    Ok(Outcome::Passed)
}

/// Saves a problem from any source, and says what became of it.
pub fn save(draft: Draft, project: &Project) -> Result<()> {
    import::save(draft, project).map(|imported| report(&imported))
}

pub fn note_tolerance(id: &str, tolerance: f64) {
    ui::note(format!(
        "{id} has decimals in its answers, so it got `tolerance = {tolerance:e}`; \
         check that against the statement"
    ));
}

fn report(imported: &Imported) {
    let Imported {
        id,
        is_new,
        new_cases,
        ..
    } = imported;
    let (count, source) = (
        show::count(*new_cases, "case"),
        show::path(&imported.source),
    );
    match (is_new, new_cases) {
        (true, _) => ui::status("Created", format!("{id} with {count}: {source}")),
        (false, 0) => ui::status("Kept", format!("{id}, with no new cases: {source}")),
        (false, _) => ui::status("Added", format!("{count} to {id}: {source}")),
    }
    let settings = show::path(&imported.settings);
    if let Some((from, to)) = &imported.moved {
        ui::note(format!("{settings} now has {to} for {from}"));
    }
    if let Some(tolerance) = imported.guessed_tolerance {
        note_tolerance(id, tolerance);
    }
    let talk = format!(
        "talk to it with `contest run {id}`, \
         or write an interactor after `contest scaffold interactor {id}`"
    );
    match imported.kind {
        Kind::RunTwice => ui::note(format!(
            "{id} runs twice, so its samples were joined in pairs; to judge it, write a relay after \
             `contest scaffold relay {id}`"
        )),
        Kind::Interactive if *is_new => ui::note(format!("{id} is interactive: {talk}")),
        Kind::MaybeInteractive => ui::note(format!(
            "{id} came with no samples, so it may be interactive. If it is, \
             set `interactive = true` in {settings} and drop `#[macro_use] extern crate output;`, \
             which holds back what you print; {talk}"
        )),
        Kind::RunAtHome if *is_new => ui::note(format!(
            "{id} takes an output file: download its input, \
             then run `contest run {id} --input <the file or its folder>`"
        )),
        _ => {}
    }
    if imported.unanswered > 0 {
        let count = show::count(imported.unanswered, "case");
        ui::warning(format!("{id}: no expected output came with {count}"));
    }
    for warning in &imported.warnings {
        ui::warning(format!("{id}: {warning}"));
    }
}

fn drafts_at(path: &Path) -> Result<Vec<Draft>> {
    let path =
        dunce::canonicalize(path).with_context(|| format!("cannot find {}", show::path(path)))?;
    let suites = if path.is_dir() {
        cargo_compete::suites_in(&path)
    } else {
        ensure!(
            suite::is_suite(&path),
            "{} is neither a folder nor a .yml suite; `contest add` takes single cases",
            show::path(&path)
        );
        vec![path.clone()]
    };
    if suites.is_empty() {
        return Ok(vec![folder::draft(&path)?]);
    }
    suites.iter().map(|s| cargo_compete::draft(s)).collect()
}
