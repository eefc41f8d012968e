use crate::support::{Project, Run, repository, tool};
use std::process::Command;

const ROOT: &str = "
mod sort;
mod tree;
pub mod extra { pub const ANSWER: u32 = 42; }
pub use sort::sort;
pub use tree::{inner::*, Ancestors as Lca};
#[cfg(test)]
pub fn only_in_tests() {}
/// Swaps two values.
#[macro_export]
macro_rules! exchange { () => {} }
";

const TREE: &str = "
/// Lowest common ancestors in a rooted tree.
pub struct Ancestors;
pub fn unexported() {}
pub mod inner {
    /// The longest path of a tree.
    pub fn diameter() {}
    impl super::Ancestors {
        /// The number of edges between two vertices.
        ///
        /// Complexity: O(1).
        pub fn distance(&self, mut u: usize, v: usize) -> usize { 0 }
        fn private_helper() {}
    }
}
";

fn with_library() -> Project {
    let project = Project::new();
    project.library("my-lib", ROOT);
    project.write("crates/my-lib/src/tree/mod.rs", TREE);
    project.write("crates/my-lib/src/sort.rs", "pub fn sort(a: &mut [u8]) {}");
    project
}

#[test]
fn find_prints_the_use_line_signature_and_complexity() {
    let run = with_library().run(&["find", "edges", "between"]).exits(0);
    assert_eq!(
        run.stdout,
        "use my_lib::Lca;\n    fn Lca::distance(&self, u: usize, v: usize) -> usize\n    \
         The number of edges between two vertices.\n    Complexity: O(1).\n\n"
    );
}

#[test]
fn find_knows_each_item_by_the_path_that_compiles() {
    let project = with_library();
    for (words, path) in [
        ("the lowest common ancestor", "Lca"),
        ("my_lib::Lca", "Lca"),
        ("diam", "diameter"),
        ("SORT", "sort"),
        ("answer", "extra::ANSWER"),
        ("swap", "exchange"),
    ] {
        let found = project.run(&["find", words]).exits(0).stdout;
        let line = format!("use my_lib::{path};");
        assert!(found.starts_with(&line), "{words}: {found}");
    }
    for hidden in ["unexported", "helper", "tests", "?"] {
        project.run(&["find", hidden]).exits(1);
    }
}

#[test]
fn find_follows_edits_and_outlives_a_broken_crate() {
    let project = with_library();
    project.library("other", "pub fn sort_twice() {}");
    project.run(&["find", "shuffle"]).exits(1);
    project.write("crates/my-lib/src/sort.rs", "pub fn sort(");
    let run = project.run(&["find", "sort"]).exits(0);
    run.says("sort.rs:1").says("other::sort_twice");
    project.write(
        "crates/my-lib/src/sort.rs",
        "/// Shuffles.\npub fn sort() {}",
    );
    project.run(&["find", "shuffle"]).exits(0);
}

#[test]
fn find_covers_the_atcoder_library() {
    for (words, item) in [("fenwick tree", "FenwickTree"), ("union find", "Dsu")] {
        let run = Run::of(&mut tool(&repository(), &["find", words]));
        run.exits(0).says(&format!("use ac_library::{item};"));
    }
}

#[test]
fn a_new_library_is_usable_at_once() {
    let project = Project::new();
    project.dependency("# my comment");
    project.run(&["new", "--lib", "my-own"]).exits(0);
    assert!(project.read("problems/Cargo.toml").contains("# my comment"));
    project.write("crates/my-own/src/lib.rs", "pub fn greet() {}");
    project.solution("idle", "fn main() { my_own::greet() }");
    let mut check = Command::new("cargo");
    check.args(["check", "--offline", "--target-dir", "target"]);
    Run::of(check.current_dir(project.root())).exits(0);
    project.run(&["find", "greet"]).says("use my_own::greet;");
}

#[test]
fn a_library_needs_a_free_and_usable_name() {
    let project = with_library();
    project.write("crates/notes/todo.txt", "mine");
    let manifest = project.read("problems/Cargo.toml");
    for name in [
        "my_lib", "problems", "notes", "../x", "fn", "std", "1a", "A",
    ] {
        project.run(&["new", "--lib", name]).exits(2).says(name);
    }
    assert_eq!(project.read("problems/Cargo.toml"), manifest);
    assert_eq!(project.read("crates/notes/todo.txt"), "mine");
}
