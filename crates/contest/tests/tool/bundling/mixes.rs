//! The sizes and answers of the shipped libraries: mixed in bundles, and one by one as snippets.

use super::{
    bundle,
    catalogue::{self, CASE, Part},
    output_of,
};
use crate::support::{Project, Run, repository};
use generators::Rng;
use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    process::Command,
};

/// The bytes that Codeforces takes.
const LIMIT: usize = 65_535;

/// The bytes in which any four parts fit.
const WORST: usize = 110_000;

fn project() -> Project {
    let project = Project::new();
    let lock = fs::read(repository().join("crates/contest/Cargo.lock")).unwrap();
    project.write("Cargo.lock", lock);
    project.dependency("ac-library-rs = \"=0.2.0\"\nproconio = \"=0.5.0\"");
    for library in catalogue::libraries(&repository()) {
        project.shipped_library(&library);
    }
    project
}

fn submitted_size(text: &str) -> usize {
    text.len() + text.lines().count()
}

fn named<const N: usize>(paths: [&str; N]) -> [Part; N] {
    let parts = catalogue::parts(&repository());
    paths.map(|path| {
        parts
            .iter()
            .find(|part| part.path == path)
            .expect(path)
            .clone()
    })
}

/// Whether the mix of `parts` fits in `limit` bytes. If so, it must give the right answers.
#[track_caller]
fn fits(project: &Project, limit: usize, parts: &[Part]) -> bool {
    let paths = Vec::from_iter(parts.iter().map(|part| &part.path));
    project.write(
        "contest.toml",
        format!("judges.codeforces.source_limit = {limit}"),
    );
    project.solution("mix", &catalogue::mix(&Vec::from_iter(parts)));
    let run = project.run(&["bundle", "mix", "--no-check", "-o", "-"]);
    if run.code == Some(1) && run.stderr.contains("the room goes to") {
        eprintln!("{paths:?}: {}", run.stderr);
        return false;
    }
    assert_eq!(run.code, Some(0), "{paths:?}: {}", run.stderr);
    assert!(submitted_size(&run.stdout) <= limit, "{paths:?}");
    assert_eq!(output_of(&run.stdout, CASE[0]), CASE[1], "{paths:?}");
    true
}

#[track_caller]
fn assert_snippet_is_small_and_compiles(project: &Project, path: &str) {
    let snippet = project.run(&["snippet", path]).exits(0).stdout;
    let size = submitted_size(&snippet);
    assert!(size <= 48_000, "{path} takes {size} bytes");
    project.write("pasted.rs", snippet + "fn main() {}");
    let mut rustc = Command::new("rustc");
    rustc.args(["pasted.rs", "--edition=2024", "--emit=metadata"]);
    let compiled = Run::of(rustc.current_dir(project.root()));
    assert_eq!(compiled.code, Some(0), "{path}: {}", compiled.stderr);
}

#[test]
fn reading_and_convolving_leave_room() {
    let project = project();
    let convolves = "verify/convolutions/src/bin/lc-convolution_mod/main.rs";
    let convolves = fs::read_to_string(repository().join(convolves)).unwrap();
    let reads = "fn main() { proconio::input! { a: [u64] } println!(\"{a:?}\") }";
    for (source, limit) in [(reads, 6_000), (&convolves, 45_000)] {
        project.solution("a", source);
        let size = submitted_size(&bundle(&project, "a"));
        assert!(size <= limit, "{size} bytes for {source}");
    }
}

#[test]
fn drawn_mixes_fit() {
    let (project, mut parts) = (project(), catalogue::parts(&repository()));
    for (seed, count) in [(1, 4), (2, 4), (3, 4), (4, 4), (5, 6), (6, 6)] {
        // By a hash of the path, so that a new part seldom changes the draw.
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        parts.sort_by_key(|part| hasher.hash_one((seed, &part.path)));
        assert!(fits(&project, LIMIT, &parts[..count]));
    }
}

#[test]
fn a_series_fits_beside_three_other_parts() {
    let parts = [
        "polynomial::inv",
        "binomial::Binomial",
        "graphs::Graph::bfs",
        "number_theory::gcd",
    ];
    assert!(fits(&project(), LIMIT, &named(parts)));
}

/// The four largest parts together are too much for Codeforces. This keeps them from growing.
#[test]
fn the_worst_mix_is_right_on_the_lean_paths() {
    let parts = [
        "probability::Turn::maximize",
        "probability::Turn::go_each",
        "polynomial::irreducible_factors",
        "trees::PathSums",
    ];
    assert!(fits(&project(), WORST, &named(parts)));
}

#[test]
fn the_largest_snippets_fit() {
    let project = project();
    for path in [
        "matrix::Matrix",
        "probability::dense_restarting",
        "polynomial::irreducible_factors",
    ] {
        assert_snippet_is_small_and_compiles(&project, path);
    }
    let binomial = project.run(&["snippet", "binomial::Binomial", "--judge=atcoder"]);
    assert!(submitted_size(&binomial.exits(0).stdout) <= 10_000);
}

#[test]
#[ignore = "takes minutes"]
fn every_part_works_as_a_snippet_and_in_a_mix() {
    let (project, parts) = (project(), catalogue::parts(&repository()));
    for part in &parts {
        assert_snippet_is_small_and_compiles(&project, &part.path);
    }
    let order = Rng::new(2).permutation(parts.len());
    let (mixes, mut refused) = (order.len().div_ceil(4), 0);
    for indexes in order.chunks(4) {
        let mix = Vec::from_iter(indexes.iter().map(|&index| parts[index].clone()));
        if !fits(&project, LIMIT, &mix) {
            refused += 1;
            assert!(fits(&project, WORST, &mix));
        }
    }
    eprintln!("{refused} of {mixes} mixes are too large for Codeforces");
    assert!(refused * 20 <= mixes);
}
