//! What `contest bundle` writes, says and exits with.

use super::{bundle, output_of};
use crate::support::{Project, Run, package_manifest, repository, tool};

const DOUBLE: &str = "// Doubles.\nfn main() {\n    let n: u8 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();\n    println!(\"{}\", double::of(n));\n}\n";

fn project() -> Project {
    let project = Project::new();
    project.library("double", "/// Docs.\npub fn of(n: u8) -> u8 { 2 * n }");
    project.solution("a", DOUBLE).case("a", "1", "2\n", "4\n");
    project
}

#[test]
fn the_solution_follows_a_short_header_as_typed() {
    let project = project();
    let terms = "license = \"MIT\"\nrepository = \"https://example.com/library\"\nauthors = [\"Login\"]\n[dependencies]";
    project.write(
        "crates/double/Cargo.toml",
        package_manifest("double").replace("[dependencies]", terms),
    );
    project.write(
        "crates/double/LICENSE",
        "MIT License\n\nCopyright (c) 2026 The Authors\n",
    );
    project.settings("a", "url = \"https://example.com/a\\nfn main() {}\"");
    project
        .run(&["bundle", "a"])
        .exits(0)
        .says("AC")
        .says("a.rs");
    let header = "// Bundled for Codeforces\n// Problem: https://example.com/a fn main() {}\n\
        // Library: https://example.com/library\n// Includes double (MIT; Copyright (c) 2026 The Authors)\n";
    let text = project.read("bundles/a.rs");
    assert!(text.starts_with(&format!("{header}{DOUBLE}")), "{text}");
    assert!(
        !text.contains("Docs") && !text.contains("contest test"),
        "{text}"
    );
    assert_eq!(
        project.run(&["bundle", "a", "-o", "-"]).exits(0).stdout,
        text
    );
}

#[test]
fn no_id_means_all_and_a_broken_problem_stops_no_other() {
    let project = project();
    project.solution("broken", "fn main() { let");
    project.run(&["bundle"]).exits(1).says("no cases");
    assert!(
        ["a", "idle"]
            .iter()
            .all(|id| project.path(&format!("bundles/{id}.rs")).exists())
    );
    project
        .run(&["bundle", "-o", "all.rs"])
        .exits(2)
        .says("one problem");
    project
        .run(&["bundle", "idel"])
        .exits(2)
        .says("did you mean `idle`");
    project
        .run(&["bundle", "a", "--judge", "nowhere"])
        .exits(2)
        .says("unknown judge");
}

#[test]
fn a_failed_case_keeps_the_file_and_a_panic_names_the_users_line() {
    let project = project();
    project
        .case("a", "2", "3\n", "7\n")
        .case("a", "3", "x\n", "0\n");
    project
        .run(&["bundle", "a"])
        .exits(1)
        .says("WA")
        .says("main.rs:3:");
    assert!(project.path("bundles/a.rs").exists());
    project
        .run(&["bundle", "a", "--no-check"])
        .exits(0)
        .never_says("WA");
    project
        .write("other/1.in", "5\n")
        .write("other/1.out", "10\n");
    project
        .run(&["bundle", "a", "--cases", "other"])
        .exits(0)
        .says("1 case");
}

#[test]
fn a_compile_error_leaves_no_file_old_or_new() {
    let project = project();
    for output in ["bundles/a.rs", "chosen.rs"] {
        project
            .solution("a", DOUBLE)
            .run(&["bundle", "a", "-o", output])
            .exits(0);
        project.solution("a", &DOUBLE.replace("of(n)", "of(m)"));
        project
            .run(&["bundle", "a", "-o", output])
            .exits(1)
            .says("main.rs:4:")
            .says("cannot find value `m`");
        assert!(!project.path(output).exists());
    }
}

#[test]
fn a_bundle_over_the_limit_says_what_takes_the_room() {
    let project = project();
    project.run(&["bundle", "a", "--no-check"]).exits(0);
    // Under the limit in bytes, but not once a browser has doubled the line ends.
    project.library(
        "table",
        &format!("pub const TEXT: &str = \"{}\";", "\n".repeat(40_000)),
    );
    project.solution("a", "fn main() { print!(\"{}\", table::TEXT) }");
    project
        .run(&["bundle", "a"])
        .exits(1)
        .says("Codeforces takes 65535")
        .says("  table");
    assert!(!project.path("bundles/a.rs").exists());
    project
        .run(&["bundle", "a", "--judge", "atcoder", "--no-check"])
        .exits(0)
        .says("library_url = ");
}

#[test]
fn a_file_of_the_users_is_never_replaced() {
    let project = project();
    for path in ["problems/src/bin/a/main.rs", "crates/double/src/lib.rs"] {
        let before = project.read(path);
        project
            .run(&["bundle", "a", "-o", path])
            .exits(2)
            .says("is not a bundle");
        assert_eq!(project.read(path), before);
    }
}

#[test]
fn where_pruning_goes_wrong_less_is_pruned() {
    let project = Project::new();
    // Nothing names `Only`: the compiler infers it from the one impl that there is.
    let library = "pub trait Make<T> { fn make(&self) -> T; } #[derive(Debug)] pub struct Only;\n\
        impl Make<Only> for u8 { fn make(&self) -> Only { Only } } pub mod other { pub fn idle() {} }";
    project.library("inferred", library);
    project.solution(
        "a",
        "use inferred::Make;\nfn main() { print!(\"{:?}\", 1u8.make()) }",
    );
    let run = project
        .run(&["bundle", "a", "-o", "-"])
        .exits(0)
        .says("keeps more of the libraries");
    assert_eq!(output_of(&run.never_says("idle").stdout, ""), "Only");
}

#[test]
fn pretty_formats_the_libraries() {
    let project = project();
    let run = project
        .run(&["bundle", "a", "--pretty", "-o", "-"])
        .exits(0);
    run.says("    pub fn of(n: u8) -> u8 {\n        2 * n\n");
    assert!(bundle(&project, "a").contains("pub fn of(n:u8)->u8{2*n}"));
}

#[test]
fn a_cargo_compete_project_bundles_from_anywhere() {
    let project = Project::empty();
    let bins = "[[bin]]\nname = \"abc100-a\"\npath = \"src/bin/a.rs\"\n";
    project.write(
        "abc100/Cargo.toml",
        package_manifest("abc100").replace("2024", "2021") + bins,
    );
    project.write(
        "abc100/src/bin/a.rs",
        "fn main() { let gen = 1; print!(\"{gen}\") }",
    );
    let run = project.run(&[
        "bundle",
        "abc100-a",
        "--manifest-path",
        "abc100/Cargo.toml",
        "-o",
        "-",
    ]);
    assert_eq!(output_of(&run.exits(0).stdout, ""), "1");
}

#[test]
fn a_type_error_is_shown_at_the_users_lines() {
    let project = project();
    project.settings("a", "url = \"https://codeforces.com/contest/1/problem/A\"");
    project.write(
        "problems/src/bin/a/part.rs",
        format!("{}pub fn f(_: u8) {{}}\n", "\n".repeat(20)),
    );
    project.solution(
        "a",
        "mod part;\nfn main() {\n    part::f(|| 1);\n    double::of(1u32);\n}\n",
    );
    let run = project.run(&["bundle", "a"]).exits(1);
    run.says("main.rs:3:13\n")
        .says(" 3 |     part::f(|| 1);")
        .says("main.rs:3:13: 3:15}")
        .says("21 | pub fn f(_: u8) {}")
        .says(" 4 |     double::of(1u32);")
        .says(" 4 -     double::of(1u32);");
}

#[test]
fn a_site_without_a_profile_is_told_which_rust_the_file_needs() {
    let project = project();
    project.settings("a", "url = \"https://cses.fi/problemset/task/1068\"");
    let run = project
        .run(&["bundle", "a", "--no-check", "-o", "-"])
        .exits(0);
    run.says("cses.fi has no profile")
        .says("needs Rust 1.85 and edition 2024")
        .never_says("Bundled for Codeforces");
    let manifest = package_manifest("double").replace("[dep", "rust-version = \"1.88\"\n[dep");
    project.write("crates/double/Cargo.toml", manifest);
    project
        .run(&["bundle", "a", "--no-check"])
        .says("needs Rust 1.88");
    project
        .run(&["bundle", "a", "--no-check", "--judge=codeforces"])
        .exits(0)
        .never_says("no profile");
}

#[test]
fn shipped_problems_are_small_and_pass() {
    for (id, judge, limit) in [
        ("dp_j", "codeforces", 34_130),
        ("lc-montmort_number_mod", "codeforces", 34_130),
        ("lc-montmort_number_mod", "atcoder", 20_000),
    ] {
        let mut command = tool(
            &repository().join("verify"),
            &["bundle", id, "--judge", judge, "-o", "-"],
        );
        let text = Run::of(&mut command)
            .exits(0)
            .never_says("keeps more")
            .stdout;
        assert!(
            text.len() <= limit,
            "{id} has {} bytes for {judge}",
            text.len()
        );
        assert!(text.lines().all(|line| line.len() < 460));
    }
}
