use crate::support::Project;

#[test]
fn problems_are_listed_without_their_helpers() {
    let project = Project::new();
    project.run(&["list"]).exits(0);
    project.solution("a", "fn main( {");
    project.write("problems/src/bin/a--checker.rs", "fn main() {}");
    project.write("problems/src/bin/b.rs", "fn main() {}");
    assert_eq!(project.run(&["list"]).exits(0).stdout, "a\nb\nidle\n");
}

#[test]
fn a_folder_without_a_project_is_bad_set_up() {
    Project::empty().run(&["list"]).exits(2).says("Cargo.toml");
}
