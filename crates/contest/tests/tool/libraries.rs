use crate::support::{Project, Run, package_manifest, repository, tool};
use std::{
    fs::File,
    process::Command,
    time::{Duration, SystemTime},
};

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

/// A crate with no aliases.
const PLAIN: &str = "
//! Graphs.
pub struct UnionFind;
impl UnionFind { pub fn new() -> Self { Self } }
/// The result of a search.
pub struct ShortestPaths;
/// The shortest paths from a vertex.
///
/// Complexity: O(m log m).
///
/// ```
/// let paths = mine::dijkstra();
/// ```
pub fn dijkstra() -> ShortestPaths { ShortestPaths }
/// The strongly connected components.
///
/// This is Tarjan's method.
pub fn components() {}
";

const FACADE: &str = r#"
pub use Direction::Left;
pub enum Direction { Left }
/// A binary heap.
#[doc(alias = "priority queue")]
pub use relay::Heap;
mod relay { pub use inner::Heap; }
pub use inner::nested::*;
/// An ordered map.
pub use std::collections::BTreeMap as Map;
#[path = "elsewhere.rs"]
pub mod other;
macro_rules! stamp { ($name:ident) => { pub fn $name() {} } }
stamp!(stamped);
pub(crate) fn internal() {}
#[doc(hidden)]
pub mod details {
    pub fn secret() {}
    pub fn revealed(side: crate::Direction) {}
}
pub use details::revealed;
"#;

const INNER: &str = "
pub struct Heap;
impl Heap { pub fn push(&mut self) {} }
pub fn unoffered() {}
pub mod nested { pub fn deep() {} }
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
fn find_sees_an_edit_that_keeps_the_size() {
    let project = Project::new();
    project.library("mine", "");
    let save = |name: &str, date| {
        let source = "crates/mine/src/lib.rs";
        project.write(source, format!("pub fn {name}() {{}}"));
        let file = File::options().write(true).open(project.path(source));
        file.unwrap().set_modified(date).unwrap();
        project.run(&["find", name]).exits(0);
    };
    let hour = Duration::from_secs(3600);
    save("alpha", SystemTime::now() - 2 * hour);
    save("gamma", SystemTime::now() - hour);
    // A date that is not safely past may be given twice.
    let recent = SystemTime::now() + hour;
    save("delta", recent);
    save("omega", recent);
}

#[test]
fn find_needs_no_aliases() {
    let project = Project::new();
    project.library("mine", PLAIN);
    for (words, item) in [
        ("dsu", "UnionFind"),
        ("disjoint sets", "UnionFind"),
        ("unoin find", "UnionFind"),
        ("shortest paths", "dijkstra"),
        ("djikstra", "dijkstra"),
        ("ShortestPaths", "ShortestPaths"),
        ("tarjan", "components"),
        ("scc", "components"),
    ] {
        let found = project.run(&["find", words]).exits(0).stdout;
        let line = format!("use mine::{item};");
        assert!(found.starts_with(&line), "{words}: {found}");
    }
    let run = project
        .run(&["find", "persistent", "union", "find"])
        .exits(1);
    assert_eq!(run.stdout, "");
    run.says("nothing for this; nearest: mine::UnionFind");
    project.run(&["find", &"very long ".repeat(500)]).exits(1);
}

#[test]
fn find_follows_every_kind_of_export() {
    let project = Project::new();
    project.library("facade", FACADE);
    let manifest = package_manifest("facade") + "inner.path = \"../inner\"\n";
    project.write("crates/facade/Cargo.toml", manifest);
    project.write(
        "crates/facade/src/elsewhere.rs",
        "\u{feff}pub fn moved() {}\r\n",
    );
    project.write("crates/inner/Cargo.toml", package_manifest("inner"));
    project.write("crates/inner/src/lib.rs", INNER);
    for (words, start) in [
        (
            "priority queue",
            "Heap;\n    struct Heap\n    A binary heap.\n",
        ),
        ("heap push", "Heap;\n"),
        ("deep", "deep;"),
        ("stamped", "stamped;"),
        ("moved", "other::moved;"),
        ("direction", "Direction;"),
        ("ordered map", "Map;"),
        ("revealed", "revealed;\n    fn revealed(side: Direction)"),
    ] {
        let found = project.run(&["find", words]).exits(0).stdout;
        let start = format!("use facade::{start}");
        assert!(found.starts_with(&start), "{words}: {found}");
    }
    for hidden in ["unoffered", "internal", "secret"] {
        project.run(&["find", hidden]).exits(1);
    }
}

#[test]
fn find_alone_prints_the_jobs_by_crate() {
    let project = Project::new();
    project.library("mine", PLAIN);
    assert_eq!(
        project.run(&["find"]).exits(0).stdout,
        "mine  Graphs.\n    UnionFind\n    \
         dijkstra                 The shortest paths from a vertex.  O(m log m).\n    \
         components               The strongly connected components.\n\n"
    );
}

#[test]
fn find_knows_the_problems_that_verify_an_item() {
    let project = Project::new();
    project.library("mine", PLAIN);
    let workspace = "[workspace]\nmembers = [\"topic\"]\nmetadata.contest.home = \"..\"\n";
    project.write("verify/Cargo.toml", workspace);
    project.write("verify/topic/Cargo.toml", package_manifest("topic"));
    for (id, source) in [
        ("imports", "use mine::{dijkstra as go}; fn main() { go(); }"),
        ("globs", "use mine::*; fn main() { dijkstra(); }"),
        ("qualifies", "fn main() { mine::dijkstra(); }"),
        (
            "mentions",
            "use mine::*; fn main() { let dijkstra = 0; } // dijkstra()",
        ),
    ] {
        project.write(&format!("verify/topic/src/bin/{id}/main.rs"), source);
        project.write(&format!("verify/topic/testcases/{id}/problem.toml"), "");
    }
    let run = project.run(&["find", "dijkstra"]).exits(0);
    run.never_says("globs");
    let run = project.run(&["find", "--verbose", "dijkstra"]).exits(0);
    run.says("Verified by: globs, imports, qualifies\n")
        .says("    let paths = mine::dijkstra();");
    project
        .run(&["find"])
        .says("O(m log m).  [globs, imports and 1 more]");
}

#[test]
fn find_leads_to_what_works_in_the_atcoder_library() {
    let find =
        |args: &[&str]| Run::of(&mut tool(&repository(), &[&["find"], args].concat())).exits(0);
    find(&["union find"])
        .says("use structures::Dsu;")
        .says("fn merge(");
    for words in ["convolution", "ac_library::convolution"] {
        let run = find(&["--all", words]).says("garbage");
        assert!(
            run.stdout.starts_with("use convolution::convolution;"),
            "{}",
            run.stdout
        );
        run.never_says("use ac_library::convolution;");
    }
    find(&["mcmf"])
        .says("use graphs::FlowNetwork;")
        .says("Loops, negative bounds and negative cycles are allowed");
    find(&[])
        .says("for costs that are not negative")
        .says("Use it instead of ac_library::convolution.");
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
