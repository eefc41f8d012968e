//! `contest bundle` and `contest snippet`.

mod caching;
mod catalogue;
mod command;
mod differential;
mod editions;
mod generated;
mod mixes;
mod refusals;
mod snippets;
mod stepping;
mod trimming;

use crate::support::{Project, Run, repository};
use std::{env, fs, path::Path, process::Command};

/// A project from a listing in which each file starts with a line `--- path`.
fn project_from(listing: &str) -> Project {
    let project = Project::empty();
    for file in format!("\n{listing}").split("\n--- ").skip(1) {
        let (path, contents) = file.split_once('\n').unwrap_or((file, ""));
        project.write(path, format!("{contents}\n"));
    }
    // Its versions are the ones that are downloaded already.
    project.write(
        "Cargo.lock",
        fs::read(repository().join("crates/contest/Cargo.lock")).unwrap(),
    );
    project
}

/// The bundle of `id`. Unchecked, so that no fallback can hide a fault of the pruning.
#[track_caller]
fn bundle(project: &Project, id: &str) -> String {
    project
        .run(&["bundle", id, "--no-check", "-o", "-"])
        .exits(0)
        .stdout
}

/// The smallest bundle of `id`, after every step down.
#[track_caller]
fn smallest_bundle(project: &Project, id: &str) -> String {
    let settings = fs::read_to_string(project.path("contest.toml")).unwrap_or_default();
    let limit = |bytes: &str| {
        let line = format!("judges.codeforces.source_limit = {bytes}\n");
        project.write("contest.toml", line + &settings);
    };
    limit("1");
    let refusal = project.run(&["bundle", id, "--no-check"]).exits(1).stderr;
    let (_, size) = refusal.split_once("the bundle has ").expect(&refusal);
    limit(size.split(' ').next().unwrap());
    let text = bundle(project, id);
    project.write("contest.toml", settings);
    text
}

/// What `source` prints when compiled on its own for Codeforces and given `input`.
#[track_caller]
fn output_of(source: &str, input: &str) -> String {
    let folder = Project::empty();
    folder.write("main.rs", source).write("input", input);
    let mut rustc = Command::new("rustc");
    rustc.args([
        "main.rs",
        "--edition=2024",
        "--cfg=ONLINE_JUDGE",
        "-Cdebug-assertions=off",
    ]);
    let compiled = Run::of(rustc.current_dir(folder.root()));
    assert_eq!(compiled.code, Some(0), "{}\n{source}", compiled.stderr);
    run(&folder.path("main"), &folder.path("input"))
}

#[track_caller]
fn run(program: &Path, input: &Path) -> String {
    let mut command = Command::new(program.with_extension(env::consts::EXE_EXTENSION));
    Run::of(command.stdin(fs::File::open(input).unwrap()))
        .exits(0)
        .stdout
}

/// Checks that every problem prints the same bundled as when built by cargo, also after every step down, that it fits
/// Codeforces, and that no word `PRUNED` of a library is left. Returns the bundles by id.
#[track_caller]
fn assert_bundles_match_cargo(project: &Project) -> std::collections::BTreeMap<String, String> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--offline", "--bins", "--target-dir=target"]);
    Run::of(cargo.current_dir(project.root())).exits(0);
    let input = fs::read_to_string(project.path("input")).unwrap_or_default();
    project.write("input", &input);
    let ids = project.run(&["list"]).exits(0).stdout;
    assert!(!ids.is_empty());
    let check = |id: &str| {
        let expected = run(
            &project.path(&format!("target/debug/{id}")),
            &project.path("input"),
        );
        let text = bundle(project, id);
        assert!(!expected.is_empty(), "{id} prints nothing");
        assert_eq!(output_of(&text, &input), expected, "{id}:\n{text}");
        assert!(!text.contains("PRUNED"), "{id}:\n{text}");
        let smallest = smallest_bundle(project, id);
        if smallest != text {
            assert_eq!(output_of(&smallest, &input), expected, "{id}:\n{smallest}");
        }
        let pretty = project.run(&[
            "bundle",
            id,
            "--no-check",
            "--pretty",
            "--judge=library-checker",
            "-o",
            "-",
        ]);
        assert_eq!(
            output_of(&pretty.exits(0).stdout, &input),
            expected,
            "{id}, formatted"
        );
        (id.to_owned(), text)
    };
    ids.lines().map(check).collect()
}
