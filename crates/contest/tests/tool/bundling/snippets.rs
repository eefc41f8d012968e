use super::output_of;
use crate::support::Project;

const LIBRARY: &str = "
    pub struct Counter(u8);
    pub struct Step(u8);
    impl Step { pub fn new(size: u8) -> Self { Self(size) } }
    impl Counter {
        pub fn new() -> Self { Self(start()) }
        pub fn add(&mut self, step: Step) -> u8 { self.0 += step.0; self.0 }
    }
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
        ("tools::Counter::add", "does not name a public item"),
        ("tols::Counter", "no library `tols`"),
        ("tools::{a; b}", "is not a path"),
    ] {
        project.run(&["snippet", path]).exits(2).says(message);
    }
}
