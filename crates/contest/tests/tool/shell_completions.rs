use crate::support::Project;

#[test]
fn every_shell_gets_a_script_even_outside_a_project() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let run = Project::empty().run(&["completions", shell]);
        run.exits(0).says("listen");
    }
    let zsh = Project::empty().run(&["completions", "zsh"]);
    zsh.says(":_contest_ids'").says("_contest_ids() {");
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_options_and_ids() {
    let script = r#"
        contest() { "$TOOL" "$@"; }
        eval "$(contest completions bash)"
        complete_line() {
            COMP_WORDS=(contest "$@") COMP_CWORD=$#
            _contest_with_ids contest "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
            echo "${COMPREPLY[@]}"
        }
        complete_line imp
        complete_line add --exp
        complete_line add i
        complete_line add --input Cargo.t
    "#;
    let project = Project::new();
    let mut bash = std::process::Command::new("bash");
    bash.args(["-c", script]).current_dir(project.root());
    let run = crate::support::Run::of(bash.env("TOOL", env!("CARGO_BIN_EXE_contest")));
    assert_eq!(run.stdout, "import\n--expect\nidle\nCargo.toml\n");
}
