//! Races the bundles of Library Checker's problems against other programs.
//!
//! `cargo run --release -p bench --bin race -- CASES RIVALS [--avx2] [--plot FILE] [NAME…]`.
//! For the problem `lc-NAME`, the inputs are `CASES/NAME/*.in` and the rivals are the executables
//! in `RIVALS/NAME`. With no name, every folder of `RIVALS` is raced. Outputs are not compared:
//! `contest test --cases` does that.

mod plot;
mod slowest;

use bench::{Table, build_source, bundle, millis, speedup, without_avx512};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

const USAGE: &str = "race CASES RIVALS [--avx2] [--plot FILE] [NAME…]";

/// Each program's time is that of its own slowest case.
struct Outcome {
    problem: String,
    ours: Duration,
    rival: Duration,
    rival_name: String,
    /// The time of only reading the input.
    floor: Duration,
}

impl Outcome {
    fn ratio(&self) -> f64 {
        self.rival.div_duration_f64(self.ours)
    }
}

fn main() {
    let mut args = env::args().skip(1);
    let [cases, rivals] = [(); 2].map(|()| PathBuf::from(args.next().expect(USAGE)));
    let (mut avx2_only, mut plot_file, mut problems) = (false, None, Vec::new());
    while let Some(arg) = args.next() {
        match &*arg {
            "--avx2" => avx2_only = true,
            "--plot" => plot_file = Some(args.next().expect(USAGE)),
            _ => problems.push(arg),
        }
    }
    if problems.is_empty() {
        problems.extend(entries(&rivals).iter().map(|folder| name_of(folder)));
    }
    let outcomes = (problems.into_iter())
        .map(|problem| race(problem, &cases, &rivals, avx2_only))
        .sorted_by(|a, b| a.ratio().total_cmp(&b.ratio()))
        .collect_vec();
    println!("{}\n{}", table(&outcomes), summary(&outcomes));
    if let Some(file) = plot_file {
        fs::write(&file, plot::svg(&outcomes)).unwrap_or_else(|error| panic!("{file}: {error}"));
    }
}

fn race(problem: String, cases: &Path, rivals: &Path, avx2_only: bool) -> Outcome {
    let mut inputs = entries(&cases.join(&problem));
    inputs.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
    let rivals = entries(&rivals.join(&problem));
    let mut source = bundle(&format!("lc-{problem}"), "library-checker");
    if avx2_only {
        source = without_avx512(&source);
    }
    let ours = build_source(&format!("race/{problem}"), &source);
    let reader = build_source(
        "read_input",
        include_str!("../../../programs/read_input.rs"),
    );
    let programs = [&ours, &reader].into_iter().chain(&rivals).collect_vec();
    let times = slowest::times(&programs, &inputs);
    let (&rival, executable) = (times[2..].iter().zip(&rivals).min()).expect("a rival is there");
    eprintln!("{problem}: {}", speedup(rival, times[0]));
    Outcome {
        problem,
        ours: times[0],
        rival,
        rival_name: name_of(executable),
        floor: times[1],
    }
}

fn table(outcomes: &[Outcome]) -> Table {
    let mut table = Table::new(["Problem", "Reading", "Ours", "Best rival", "Ratio", "Rival"]);
    for outcome in outcomes {
        table.row([
            outcome.problem.clone(),
            millis(outcome.floor),
            millis(outcome.ours),
            millis(outcome.rival),
            speedup(outcome.rival, outcome.ours),
            outcome.rival_name.clone(),
        ]);
    }
    table
}

fn summary(outcomes: &[Outcome]) -> String {
    let ratios = || outcomes.iter().map(Outcome::ratio);
    format!(
        "{} problems: {} slower, {} at 2× or more, geometric mean {:.2}×",
        outcomes.len(),
        ratios().filter(|&ratio| ratio < 1.0).count(),
        ratios().filter(|&ratio| ratio >= 2.0).count(),
        (ratios().map(f64::ln).sum::<f64>() / outcomes.len() as f64).exp(),
    )
}

/// What a folder holds, in order. The paths are absolute, since programs run from the workspace.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::canonicalize(folder)
        .and_then(fs::read_dir)
        .and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect());
    let mut paths: Vec<_> = listed.unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths.sort();
    paths
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().expect("an entry has a name");
    name.to_string_lossy().into_owned()
}
