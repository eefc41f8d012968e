//! The cache is never stale, and nothing that happens to it makes a bundle wrong.

use super::{bundle, output_of};
use crate::support::{Project, package_manifest};
use std::{fs, path::Path, process::Stdio, thread, time::Duration};

fn project() -> Project {
    let project = Project::new();
    project.library("numbers", "mod part;\npub fn text() -> String { format!(\"{} {} {}\", part::N, include_str!(\"data\"), cfg!(feature = \"on\")) }");
    project.write(
        "crates/numbers/Cargo.toml",
        package_manifest("numbers") + "[features]\non = []\nno = []\ndefault = [\"no\"]\n",
    );
    project.write("crates/numbers/src/part.rs", "pub const N: u8 = 1;");
    project.write("crates/numbers/src/data", "a");
    project.solution("a", "fn main() { print!(\"{}\", numbers::text()) }");
    project
}

/// Changes a file but neither its size nor its modification time.
fn edit_unnoticed(project: &Project, path: &str, from: &str, to: &str) {
    let modified = fs::metadata(project.path(path))
        .unwrap()
        .modified()
        .unwrap();
    project.write(path, project.read(path).replace(from, to));
    let file = fs::File::options()
        .write(true)
        .open(project.path(path))
        .unwrap();
    file.set_modified(modified).unwrap();
}

fn for_each_file(folder: &Path, action: &impl Fn(&Path)) {
    for entry in fs::read_dir(folder).unwrap().flatten() {
        if entry.path().is_dir() {
            for_each_file(&entry.path(), action)
        } else {
            action(&entry.path())
        }
    }
}

#[test]
fn every_edit_is_seen_whatever_its_time() {
    for edition in ["2024", "2021"] {
        let project = project();
        edit_unnoticed(&project, "crates/numbers/Cargo.toml", "2024", edition);
        // Twice, since the first run writes the lock file and so caches no graph.
        assert_eq!(bundle(&project, "a"), bundle(&project, "a"));
        for (path, from, to, expected) in [
            ("crates/numbers/src/part.rs", "1", "2", "2 a false"),
            ("crates/numbers/src/data", "a", "b", "2 b false"),
            (
                "crates/numbers/Cargo.toml",
                "[\"no\"]",
                "[\"on\"]",
                "2 b true",
            ),
            ("problems/src/bin/a/main.rs", "{}\",", "{}!\",", "2 b true!"),
        ] {
            edit_unnoticed(&project, path, from, to);
            assert_eq!(output_of(&bundle(&project, "a"), ""), expected);
        }
    }
}

#[test]
fn a_new_version_of_a_dependency_is_seen() {
    let project = Project::new();
    project.library(
        "versioned",
        "pub const V: &str = env!(\"CARGO_PKG_VERSION\");",
    );
    project.solution("a", "fn main() { print!(\"{}\", versioned::V) }");
    assert_eq!(bundle(&project, "a"), bundle(&project, "a"));
    edit_unnoticed(&project, "crates/versioned/Cargo.toml", "0.1.0", "0.2.0");
    assert_eq!(output_of(&bundle(&project, "a"), ""), "0.2.0");
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let project = project();
    let expected = bundle(&project, "a");
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| {
            bytes
                .iter_mut()
                .filter(|byte| **byte == b'1')
                .for_each(|byte| *byte = b'7')
        },
        Vec::clear,
    ];
    for damage in damages {
        for_each_file(&project.path("target/contest"), &|file| {
            let mut bytes = fs::read(file).unwrap();
            damage(&mut bytes);
            fs::write(file, bytes).unwrap();
        });
        assert_eq!(bundle(&project, "a"), expected);
    }
}

#[test]
fn runs_at_once_and_kills_leave_the_next_run_right() {
    let expected = bundle(&project(), "a");
    let project = project();
    for delay in [5, 30, 80, 150] {
        let mut child = project
            .command(&["bundle", "a"])
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        thread::sleep(Duration::from_millis(delay));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| project.run(&["bundle", "a"]).exits(0));
        }
    });
    assert_eq!(project.read("bundles/a.rs"), expected);
}

#[test]
fn a_kept_build_serves_only_the_same_text_and_flags() {
    let project = Project::new();
    project.solution(
        "a",
        "fn main() { print!(\"{}\", 255u8 + std::hint::black_box(1) == 0) }",
    );
    project.case("a", "1", "", "true");
    project.run(&["bundle", "a"]).exits(0);
    project.run(&["bundle", "a"]).exits(0).says("AC");
    for_each_file(&project.path("target/contest/submissions"), &|file| {
        fs::write(file, "damaged").unwrap()
    });
    project.run(&["bundle", "a"]).exits(0).says("AC");
    project.write(
        "contest.toml",
        "[judges.codeforces]\nrustc_flags = [\"-Coverflow-checks\"]\n",
    );
    project.run(&["bundle", "a"]).exits(1).says("overflow");
}

#[test]
fn after_any_edit_of_the_solution_the_libraries_are_as_if_pruned_anew() {
    let project = Project::new();
    project.library(
        "parts",
        "pub const lower: u8 = 1;
         pub fn twice(n: u8) -> u8 { 2 * n }
         pub struct Text;
         impl Text { pub fn new() -> Self { Text } pub fn size(&self) -> u8 { 3 } }
         impl std::ops::Neg for Text { type Output = u8; fn neg(self) -> u8 { 4 } }
         #[macro_export] macro_rules! pick { (a) => { 5 }; (b) => { 6 } }",
    );
    let write =
        |id: &str, body| project.solution(id, &format!("use parts::*; fn main() {{ {body} }}"));
    for (step, body) in [
        "let x = Text::new(); let n = 1; pick!(a);",
        "let y = Text::new(); let m = 2; if m < 3 { pick!(a); }",
        "let y = Text::new(); let m = 2; if m < 3 { pick!(b); }",
        "let y = Text::new(); let m = lower; pick!(b);",
        "let y = Text::new(); let m = twice; pick!(b);",
        "let y = Text::new(); let m = -y; pick!(b);",
        "let y = Text::new(); let m = y.size(); pick!(b);",
        "let y = Text::new(); let m = y.size(); pick!(b); print!(\"{lower}\");",
    ]
    .into_iter()
    .enumerate()
    {
        let fresh = format!("fresh{step}");
        write("a", body);
        write(&fresh, body);
        assert_eq!(bundle(&project, "a"), bundle(&project, &fresh), "{body}");
    }
    write(
        "a",
        "let y = Text::new(); let = y.size(); pick!(b); print!(\"{lower}\");",
    );
    project.run(&["bundle", "a", "--no-check"]).exits(1);
}
