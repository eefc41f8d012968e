use super::output_of;
use crate::support::Project;

const LIBRARY: &str = "
    pub struct Counter(u8);
    pub struct Step(u8);
    impl Step { pub fn new(size: u8) -> Self { Self(size) } }
    impl Counter {
        pub fn new() -> Self { Self(start()) }
        pub fn add(&mut self, step: Step) -> u8 { self.0 += step.0; self.0 }
        pub fn reset(&mut self) { self.0 = lowest() }
    }
    #[cfg(lean_kernels)] fn lowest() -> u8 { 0 }
    #[cfg(not(lean_kernels))] fn lowest() -> u8 { let in_vectors = 0; in_vectors }
    fn start() -> u8 { 10 }
    #[macro_export] macro_rules! triple { ($n:expr) => { $crate::times($n, 3) }; }
    pub fn times(a: u8, b: u8) -> u8 { a * b }
    pub struct Edge { pub weight: Step }
    impl Edge { pub unsafe fn unit() -> Self { Self { weight: Step(1) } } }
    impl Step { pub fn size(&self) -> u8 { self.0 } }
    pub mod prelude { pub use crate::Edge; pub use std::collections::*; }
    pub fn unrelated() {}";

#[test]
fn snippets_are_complete_small_and_can_share_a_file() {
    let project = Project::new();
    project.library("tools", LIBRARY);
    let [counter, triple] = ["tools::Counter", "tools::triple"]
        .map(|path| project.run(&["snippet", path]).exits(0).stdout);
    assert!(
        counter.contains("pub fn add(&mut self, step: Step) -> u8 {\n"),
        "{counter}"
    );
    assert!(
        !counter.contains("unrelated") && !counter.contains("times"),
        "{counter}"
    );
    let main = "fn main() { print!(\"{}\", Counter::new().add(Step::new(triple!(2)))) }";
    assert_eq!(output_of(&format!("{main}\n{counter}{triple}"), ""), "16");
}

#[test]
fn named_methods_come_with_the_constructors_and_no_others() {
    let project = Project::new();
    project.library("tools", LIBRARY);
    let snippet = |path| project.run(&["snippet", path]).exits(0).stdout;
    let adding = snippet("tools::Counter::add");
    assert!(!adding.contains("reset"), "{adding}");
    let main = "fn main() { print!(\"{}\", Counter::new().add(Step::new(2))) }";
    assert_eq!(output_of(&format!("{adding}{main}"), ""), "12");
    let resetting = snippet("tools::Counter::{new, reset}");
    assert!(
        resetting.contains("fn reset") && !resetting.contains("Step"),
        "{resetting}"
    );
}

#[test]
fn the_lean_path_is_the_default_and_the_library_is_credited() {
    let project = Project::new();
    project.library("tools", LIBRARY);
    project.write("contest.toml", "library_url = \"https://example.com/mine\"");
    let lean = project.run(&["snippet", "tools::Counter"]).exits(0);
    lean.never_says("in_vectors")
        .says("// Library: https://example.com/mine\n");
    let fast = project.run(&["snippet", "tools::Counter", "--full-speed"]);
    fast.exits(0).says("in_vectors");
}

#[test]
fn a_large_snippet_leaves_out_types_that_merely_meet_a_bound() {
    let project = Project::new();
    let kind = |name: &str| {
        let ballast = " ".repeat(30_000);
        format!(
            "pub struct {name}Kind; pub type {name} = {name}Kind;
            impl Named for {name}Kind {{ fn name() -> &'static str {{ \"{name}{ballast}\".trim() }} }}"
        )
    };
    let library = "pub trait Named { fn name() -> &'static str; }
        pub fn show<T: Named>() { print!(\"{}\", T::name()) }";
    project.library("kinds", &[library, &kind("Common"), &kind("Rare")].concat());
    let first = project.run(&["snippet", "kinds::show"]).exits(0);
    let first = first.says("all or part of kinds::Rare;").stdout;
    assert_eq!(
        output_of(&(first + "fn main() { show::<Common>() }"), ""),
        "Common"
    );
    let named = project.run(&["snippet", "kinds::show", "kinds::Rare"]);
    let named = named.exits(0).stdout;
    assert_eq!(
        output_of(&(named + "fn main() { show::<Rare>() }"), ""),
        "Rare"
    );
}

#[test]
fn a_large_snippet_leaves_out_the_later_impls_of_a_type_that_is_not_named() {
    let project = Project::new();
    let ballast = " ".repeat(50_000);
    let library = format!(
        "pub struct Turn; pub fn start() -> Turn {{ Turn }}
        impl Turn {{ pub fn common(&self) -> u8 {{ 1 }} }}
        impl Turn {{ pub fn special(&self) -> &str {{ \"{ballast}\" }} }}"
    );
    project.library("turns", &library);
    let cut = project.run(&["snippet", "turns::start"]).exits(0);
    let cut = cut
        .says("part of turns::Turn;")
        .never_says("special")
        .stdout;
    assert_eq!(
        output_of(
            &(cut + "fn main() { print!(\"{}\", start().common()) }"),
            ""
        ),
        "1"
    );
    let named = project.run(&["snippet", "turns::start", "turns::Turn"]);
    named.exits(0).says("fn special").never_says("lacks");
}

#[test]
fn a_type_too_large_to_paste_has_only_the_methods_of_its_own_module() {
    let project = Project::new();
    let ballast = " ".repeat(50_000);
    let library = format!(
        "pub struct Map; impl Map {{ pub fn new() -> Self {{ Map }} }}
        mod long {{ impl super::Map {{ pub fn long(&self) -> &str {{ \"{ballast}\" }} }} }}
        mod short {{ impl super::Map {{ pub fn short(&self) -> u8 {{ 1 }} }} }}"
    );
    project.library("maps", &library);
    let cut = project.run(&["snippet", "maps::Map"]).exits(0);
    cut.says("part of maps::Map;")
        .says("fn new")
        .never_says("fn long");
    let named = project
        .run(&["snippet", "maps::Map::short"])
        .exits(0)
        .never_says("lacks");
    let main = "fn main() { print!(\"{}\", Map::new().short()) }";
    assert_eq!(output_of(&(named.stdout + main), ""), "1");
}

#[test]
fn formatting_is_tight_around_a_call_that_keeps_its_spaces() {
    let project = Project::new();
    let calls = ["shown!(\"avx2\")"; 9].join(" && ");
    let library = format!(
        "use std::matches as m; macro_rules! shown {{ ($x:tt) => {{ m!($x, \"a\") }} }}
        pub fn all() -> bool {{ {calls} }}"
    );
    project.library("spaced", &library);
    project
        .run(&["snippet", "spaced::all"])
        .exits(0)
        .never_says("    ");
}

#[test]
fn a_module_comes_with_all_that_it_offers() {
    let project = Project::new();
    project.library("tools", LIBRARY);
    let snippet = project
        .run(&["snippet", "tools::prelude", "tools::prelude"])
        .exits(0)
        .stdout;
    let main = "fn main() { print!(\"{:?}\", prelude::VecDeque::from([unsafe { prelude::Edge::unit() }.weight.size()])) }";
    assert_eq!(output_of(&format!("{snippet}{main}"), ""), "[1]");
}

#[test]
fn a_wrong_path_is_named() {
    let project = Project::new();
    project.library("tools", LIBRARY);
    for (path, message) in [
        (
            "tools::Countr",
            "`tools::Countr` does not name a public item",
        ),
        ("tools::start", "`tools::start` does not name a public item"),
        ("tools::Counter::ad", "the methods are new, add, reset"),
        ("tools::Counter::add::more", "does not name a public item"),
        ("tools::*", "is not a path"),
        ("tols::Counter", "no library `tols`"),
        ("tools::{a; b}", "is not a path"),
    ] {
        project.run(&["snippet", path]).exits(2).says(message);
    }
}
