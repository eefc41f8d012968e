//! A bundle that is too large loses the libraries' messages, and what rustc never instantiates.

use super::{assert_bundles_match_cargo, project_from, smallest_bundle};
use crate::support::Project;

#[test]
fn only_what_cannot_run_goes() {
    let project = project_from(include_str!("projects/trims.txt"));
    for (id, whole) in assert_bundles_match_cargo(&project) {
        let smallest = smallest_bundle(&project, &id);
        assert!(whole.contains("TRIMMED") || whole.contains("STAYS"), "{id}");
        assert!(!smallest.contains("TRIMMED"), "{id}:\n{smallest}");
        let kept = |text: &str| text.matches("STAYS").count();
        assert_eq!(kept(&smallest), kept(&whole), "{id}:\n{smallest}");
    }
}

#[test]
fn code_that_never_runs_goes_before_speed() {
    let project = Project::new();
    let (idle, fast) = (" ".repeat(20_000), " ".repeat(50_000));
    project.library(
        "show",
        &format!(
            "pub trait Show {{ fn show(self) -> &'static str; }}
             impl Show for u8 {{ fn show(self) -> &'static str {{ \"{idle}\" }} }}
             impl Show for bool {{
                 fn show(self) -> &'static str {{
                     #[cfg(not(lean_kernels))] return \"fast{fast}\".trim();
                     \"slow\"
                 }}
             }}"
        ),
    );
    project.solution(
        "a",
        "use show::Show; fn main() { print!(\"{}\", true.show()) }",
    );
    project.case("a", "1", "", "fast");
    let run = project.run(&["bundle", "a"]).exits(0);
    run.says("gave up code that never runs to fit").says("AC");
    // What was trimmed for one text is not reused for another.
    project.solution(
        "a",
        "use show::Show; fn main() { print!(\"{}{}\", true.show(), 1.show()) }",
    );
    project.case("a", "1", "", "slow");
    let run = project.run(&["bundle", "a"]).exits(0);
    run.says("gave up the vector kernels to fit").says("AC");
}
