//! A scratch workspace that holds a copy of `arc191e` among other problems.

use bench::{TOOL, scratch_file, succeed, workspace_root};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, SystemTime},
};

pub struct Project {
    name: String,
    pub root: PathBuf,
    /// Statements that each edit puts at the start of `main`.
    pub prologue: &'static str,
}

impl Project {
    pub fn with_problems(count: usize) -> Self {
        let name = format!("workflow/{count}");
        let workspace = "[workspace]\nmembers = [\"problems\"]\nresolver = \"3\"\n";
        let root = scratch_file(&format!("{name}/Cargo.toml"), workspace).with_file_name("");
        let project = Self {
            name,
            root,
            prologue: "",
        };
        let crates = workspace_root().join("crates");
        let manifest = format!(
            "[package]\nname = \"problems\"\nedition = \"2024\"\n[dependencies]\n\
             ac-library-rs = \"=0.2.0\"\n\
             proconio = {{ version = \"=0.5.0\", features = [\"derive\"] }}\n\
             binomial.path = {:?}\ngenerators.path = {:?}\nmodint.path = {:?}\n",
            crates.join("binomial"),
            crates.join("generators"),
            crates.join("modint"),
        );
        project.write("problems/Cargo.toml", manifest);
        if !project.root.join("Cargo.lock").exists() {
            // The workspace's versions are the ones that cargo has already fetched.
            project.write("Cargo.lock", shipped("verify/Cargo.lock"));
        }
        for file in ["/main.rs", "--generator.rs", "--brute.rs"] {
            project.copy(&format!("problems/src/bin/arc191e{file}"));
        }
        project.copy("testcases/arc191e/problem.toml");
        for (sample, extension) in (1..=4).flat_map(|n| [(n, "in"), (n, "out")]) {
            let file = format!("testcases/arc191e/sample-{sample}.{extension}");
            project.copy(&file);
            // oj refuses a folder that holds a problem.toml.
            project.write(&file.replace("testcases/arc191e", "test"), shipped(&file));
        }
        for other in 1..count {
            project.write(
                &format!("problems/src/bin/p{other}/main.rs"),
                "fn main() {}\n",
            );
            project.write(&format!("testcases/p{other}/problem.toml"), "");
        }
        project
    }

    /// Saves `arc191e` with its `main` changed to something that it has never been.
    pub fn edit(&self) {
        self.open_main_with(format!("std::hint::black_box({}_u128);", now().as_nanos()));
    }

    /// Saves `arc191e` with a new function, after which its libraries must be pruned anew.
    pub fn add_function(&self) {
        self.open_main_with(format!("fn f{0}() {{}} f{0}();", now().as_nanos()));
    }

    fn open_main_with(&self, statements: String) {
        let (source, main) = ("problems/src/bin/arc191e/main.rs", "fn main() {");
        let start = format!("{main} {} {statements}", self.prologue);
        self.write(source, shipped(source).replace(main, &start));
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        scratch_file(&format!("{}/{file}", self.name), contents)
    }

    pub fn command(&self, program: impl AsRef<Path>, args: &[&str]) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .args(args)
            .current_dir(&self.root)
            .env_remove("CARGO_TARGET_DIR");
        command.env("CARGO_NET_OFFLINE", "true");
        command
    }

    /// Runs the tool, which must succeed, and gives what it printed.
    pub fn contest(&self, args: &[&str]) -> String {
        succeed(&mut self.command(&*TOOL, args))
    }

    fn copy(&self, file: &str) {
        self.write(file, shipped(file));
    }
}

/// A file of this repository.
pub fn shipped(file: &str) -> String {
    fs::read_to_string(workspace_root().join(file)).expect(file)
}

pub fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().expect("it is past 1970")
}
