//! What is judged is what the files hold now, whatever their modification times.

use crate::support::{Project, Run};
use std::{
    fs::{self, File},
    path::Path,
};

/// Changes a file and puts its modification time back.
fn edit_unnoticed(project: &Project, file: &str, from: &str, to: &str) {
    let path = project.path(file);
    let modified = path.metadata().unwrap().modified().unwrap();
    project.write(file, project.read(file).replace(from, to));
    File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(modified)
        .unwrap();
}

/// Spoils every file under `path`.
fn damage(path: &Path) {
    match fs::read_dir(path) {
        Ok(entries) => entries.for_each(|entry| damage(&entry.unwrap().path())),
        Err(_) => fs::write(path, "damaged").unwrap(),
    }
}

#[test]
fn every_edit_is_seen_and_nothing_else_rebuilds() {
    let project = Project::new();
    project.library("outer", "pub fn value() -> u32 { inner::VALUE }");
    project
        .library("inner", "pub const VALUE: u32 = 1;")
        .library("unused", "half written");
    let manifest = project.read("crates/outer/Cargo.toml") + "inner = { path = '../inner' }";
    project.write("crates/outer/Cargo.toml", manifest);
    project.solution(
        "a",
        "mod part; fn main() { println!(\"1 {}\", part::text()) }",
    );
    project.write(
        "problems/src/bin/a/part.rs",
        "pub fn text() -> String { format!(\"1 {} {}\", include_str!(\"da ta\"), outer::value()) }",
    );
    project
        .write("problems/src/bin/a/da ta", "1")
        .case("a", "1", "", "1 1 1 1");
    project
        .solution("b", "fn main( {")
        .helper("b", "checker", "fn main( {");
    project.run(&["test", "a"]).exits(0);
    // On a busy machine, one of the two may have to fall back to an optimised build.
    let compiles = || {
        project
            .run(&["test", "a"])
            .exits(0)
            .stderr
            .contains("Compiling")
    };
    assert!(!compiles() || !compiles());

    for (file, expected) in [
        ("problems/src/bin/a/main.rs", "2 1 1 1"),
        ("problems/src/bin/a/part.rs", "2 2 1 1"),
        ("problems/src/bin/a/da ta", "2 2 2 1"),
        ("crates/inner/src/lib.rs", "2 2 2 2"),
    ] {
        edit_unnoticed(&project, file, "1", "2");
        project
            .case("a", "1", "", expected)
            .run(&["test", "a"])
            .exits(0);
    }

    edit_unnoticed(&project, "crates/inner/src/lib.rs", "2;", "x;");
    project
        .run(&["test", "a"])
        .exits(1)
        .says("cannot find value `x`")
        .never_says("AC");
    edit_unnoticed(&project, "crates/inner/src/lib.rs", "x;", "2;");
    for folder in ["cache", "programs", "libraries/judged/deps"] {
        damage(&project.path("target/contest").join(folder));
    }
    project.run(&["test", "a"]).exits(0);
}

#[test]
fn a_compile_error_fails_and_the_old_binary_is_not_judged() {
    let project = Project::new();
    project
        .case("idle", "1", "", "")
        .run(&["test", "idle"])
        .exits(0);
    project.solution("idle", "fn main() {\n    let _: u8 = \"\";\n}");
    project
        .run(&["test", "idle"])
        .exits(1)
        .says("main.rs:2:17")
        .says("could not compile")
        .never_says("AC");
}

#[test]
fn features_build_scripts_and_the_packages_own_library_work_as_in_cargo_run() {
    let project = Project::new();
    project.library(
        "lib",
        "pub const FLAGS: [bool; 2] = [cfg!(feature = \"asked\"), cfg!(feature = \"usual\")];",
    );
    let features = "[features]\ndefault = ['usual']\nusual = []\nasked = []\n";
    project.write(
        "crates/lib/Cargo.toml",
        project.read("crates/lib/Cargo.toml") + features,
    );
    let manifest = project.read("problems/Cargo.toml").replace(
        "lib = {",
        "renamed = { package = 'lib', default-features = false, features = ['asked'],",
    );
    project.write(
        "problems/Cargo.toml",
        manifest + "[features]\ndefault = ['local']\nlocal = []\n",
    );
    let program = |extra| {
        format!(
            "fn main() {{ println!(\"{{:?}} {{}} {{}}\", renamed::FLAGS, cfg!(feature = \"local\"), {extra}) }}"
        )
    };
    project
        .solution("a", &program("7"))
        .case("a", "1", "", "[true, false] true 7");
    project.run(&["test", "a"]).exits(0);

    project.write(
        "problems/build.rs",
        "fn main() { println!(\"cargo::rustc-env=SEVEN=7\") }",
    );
    project
        .solution("a", &program("env!(\"SEVEN\")"))
        .run(&["test", "a"])
        .exits(0);
    project.write("problems/src/lib.rs", "pub const SEVEN: u8 = 7;");
    project
        .solution("a", &program("problems::SEVEN"))
        .run(&["test", "a"])
        .exits(0);
}

#[test]
fn two_runs_at_once_both_pass() {
    let project = Project::new();
    project
        .library("lib", "pub const ONE: u8 = 1;")
        .case("a", "1", "", "1");
    project.solution("a", "fn main() { println!(\"{}\", lib::ONE) }");
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| Run::of(&mut project.command(&["test", "a"])).exits(0));
        }
    });
}

#[test]
fn a_long_run_is_timed_on_an_optimised_build() {
    let project = Project::new();
    // Unoptimised, this would take hours.
    let solution = "fn main() { println!(\"{}\", (0..1_u64 << 44).fold(0, |_, _| ANSWER)) }";
    for answer in ["1", "2", "3"] {
        project
            .solution("a", &solution.replace("ANSWER", answer))
            .case("a", "1", "", answer);
        project.run(&["test", "a"]).exits(0);
    }
}

#[test]
fn an_edit_to_a_proc_macro_is_seen() {
    let project = Project::new();
    let source = "use proc_macro::TokenStream as T;
        #[proc_macro] pub fn value(_: T) -> T { \"1\".parse().unwrap() }";
    project
        .library("lib", source)
        .solution("a", "fn main() { println!(\"{}\", lib::value!()) }");
    let manifest = project.read("crates/lib/Cargo.toml") + "[lib]\nproc-macro = true";
    project.write("crates/lib/Cargo.toml", manifest);
    project.case("a", "1", "", "1").run(&["test", "a"]).exits(0);
    edit_unnoticed(&project, "crates/lib/src/lib.rs", "1", "2");
    project.case("a", "1", "", "2").run(&["test", "a"]).exits(0);
}
