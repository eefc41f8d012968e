use crate::support::Project;

#[test]
fn a_library_edit_retests_just_what_it_touches() {
    let project = Project::new();
    project.library("lib", "pub fn one() -> u8 { 1 }\npub fn two() -> u8 { 2 }");
    for (id, expected) in [("one", "1"), ("two", "2")] {
        project.solution(
            id,
            &format!("fn main() {{ println!(\"{{}}\", lib::{id}()) }}"),
        );
        project.case(id, "1", "", expected);
    }
    project
        .run(&["verify"])
        .exits(0)
        .says("Untested idle")
        .says("2 passed, 0 skipped");
    project
        .run(&["verify", "one", "two"])
        .exits(0)
        .says("0 passed, 2 skipped");
    project
        .run(&["verify", "one", "--force"])
        .exits(0)
        .says("1 passed, 0 skipped");
    project.run(&["verify", "idle"]).exits(1);

    project.write(
        "crates/lib/src/lib.rs",
        "pub fn one() -> u8 { 1 }\npub fn two() -> u8 { 3 }",
    );
    project.solution("idle", "fn main() { missing() }");
    let run = project
        .run(&["verify"])
        .exits(1)
        .says("Failed two")
        .says("expected `2`, printed `3`");
    run.says("Failed idle")
        .says("`missing`")
        .says("1 skipped as unchanged, 0 untested, 2 failed");

    project.case("one", "2", "", "7");
    project
        .run(&["verify", "one", "two"])
        .exits(1)
        .says("Failed one")
        .says("Failed two");
}
