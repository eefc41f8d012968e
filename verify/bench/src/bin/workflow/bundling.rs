//! From an edit of the solution to its bundle, against cargo-equip on its own.

use crate::project::Project;
use bench::{TOOL, Table, megabytes, millis, race, speedup, succeed, time};
use std::{fmt::Write, fs, process::Command, time::Duration};

const ROUNDS: usize = 10;

const READS: &str = "use proconio::input;\n\
    fn main() {\n    input! { a: [u64] }\n    println!(\"{}\", a.iter().sum::<u64>());\n}\n";

const COUNTS: &str = "use binomial::Binomial;\nuse modint::ModInt998244353 as Mint;\nuse proconio::input;\n\
    fn main() {\n    input! { queries: [(u32, u32)] }\n    let binomial = Binomial::<Mint>::new();\n    \
    for (n, k) in queries {\n        println!(\"{}\", binomial.choose(n, k));\n    }\n}\n";

/// arc191e for Codeforces, after an edit that needs new pruning. cargo-equip gets the same two
/// crates from crates.io and no library of ours.
pub fn speed() -> Table {
    let [few, many] = [20, 2000].map(Project::with_problems);
    let staged = Staged::new(&few);
    let ours = |project: &Project, extra: &[&str]| {
        project.add_function();
        time(|| project.contest(&[&["bundle", "arc191e", "--judge=codeforces"], extra].concat()))
    };
    let [
        peer,
        peer_unchecked,
        checked,
        unchecked,
        checked_many,
        unchecked_many,
    ] = race(
        ROUNDS,
        [
            &mut || staged.equip(&[]),
            &mut || staged.equip(&["--no-check", "--no-rustfmt"]),
            &mut || ours(&few, &[]),
            &mut || ours(&few, &["--no-check"]),
            &mut || ours(&many, &[]),
            &mut || ours(&many, &["--no-check"]),
        ],
    );
    let mut table = Table::new([
        "After an edit",
        "cargo-equip",
        "`contest bundle`",
        "Speed-up",
        "With 2,000 problems",
    ]);
    for (name, peer, ours, among_many) in [
        ("checked", peer, checked, checked_many),
        ("`--no-check`", peer_unchecked, unchecked, unchecked_many),
    ] {
        let slowdown = format!("{}, {}", millis(among_many), speedup(among_many, ours));
        table.row([
            name,
            &millis(peer),
            &millis(ours),
            &speedup(peer, ours),
            &slowdown,
        ]);
    }
    table
}

pub fn sizes() -> Table {
    let project = Project::with_problems(20);
    project.write("problems/src/bin/reads.rs", READS);
    project.write("problems/src/bin/counts.rs", COUNTS);
    let mut table = Table::new(["Bundle", "Bytes"]);
    let size = |text: &str| (text.len() + text.matches('\n').count()).to_string();
    let staged = Staged::new(&project);
    staged.equip(&["--no-check", "--no-rustfmt"]);
    let peer =
        fs::read_to_string(staged.0.root.join("staged/out.rs")).expect("cargo-equip wrote it");
    table.row([
        "cargo-equip alone: proconio and ac-library-rs",
        &size(&peer),
    ]);
    for (name, id) in [
        ("proconio", "reads"),
        ("proconio, modint and binomial", "counts"),
    ] {
        table.row([
            name,
            &size(&project.contest(&["bundle", id, "--no-check", "-o", "-"])),
        ]);
    }
    for (id, judge) in [
        ("cf148d", "codeforces"),
        ("arc191e", "codeforces"),
        ("lc-convolution_mod", "codeforces"),
        ("arc191e", "atcoder"),
    ] {
        let mut command = Command::new(&*TOOL);
        command.args(["bundle", id, "--judge", judge, "--no-check", "-o", "-"]);
        table.row([
            format!("`{id}` for {judge}"),
            size(&succeed(command.current_dir(bench::workspace_root()))),
        ]);
    }
    table
}

/// A solution that uses three parts of a generated single-crate library.
pub fn large_libraries() -> Table {
    let mut table = Table::new([
        "Library",
        "After an edit to the solution",
        "Peak memory",
        "After an edit to the library",
        "Peak memory",
    ]);
    for kilobytes in [100, 1000, 10_000] {
        let project = Project::with_problems(1);
        let package = |name| format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n");
        project.write(
            "large/Cargo.toml",
            package("user") + "[dependencies]\nlarge.path = \"large\"\n[workspace]\n",
        );
        project.write("large/large/Cargo.toml", package("large"));
        let manifest = project.root.join("large/Cargo.toml");
        let script = format!(
            "#!/bin/sh\nexec {:?} bundle user --no-check --manifest-path {manifest:?} 2>/dev/null\n",
            *TOOL
        );
        let script = project.write("large/bundle", script);
        succeed(Command::new("chmod").arg("+x").arg(&script));
        let library = library_of(kilobytes * 1000);
        let mut edits = 0..;
        let mut bundle = |edits_library: bool| {
            let edit = edits.next().expect("it is endless");
            let uses = "large::m1::Tree1::new(3).sum(2) + large::m20::Tree20::new(4).sum(1) + large::m7::helper7(5)";
            project.write(
                "large/src/main.rs",
                format!("fn main() {{ println!(\"{{}}\", {uses} + {edit}); }}"),
            );
            if edits_library {
                project.write(
                    "large/large/src/lib.rs",
                    format!("{library}pub const EDIT: u32 = {edit};"),
                );
            }
            bench::run(&script, bench::Input::File(&manifest))
        };
        let [cold, warm] = [(true, 2), (false, ROUNDS)].map(|(edits_library, rounds)| {
            (0..rounds)
                .map(|_| bundle(edits_library))
                .min_by_key(|usage| usage.time)
                .expect("there are rounds")
        });
        table.row([
            format!("{kilobytes} KB"),
            millis(warm.time),
            megabytes(warm.memory_kb),
            millis(cold.time),
            megabytes(cold.memory_kb),
        ]);
    }
    table
}

fn library_of(bytes: usize) -> String {
    let mut text = String::new();
    for i in 0.. {
        if text.len() >= bytes {
            break;
        }
        let previous = i / 2;
        writeln!(
            text,
            "pub mod m{i} {{
    use std::fmt;
    /// A Fenwick tree.
    #[derive(Clone, Debug)]
    pub struct Tree{i} {{ nodes: Vec<u64> }}
    impl Tree{i} {{
        pub fn new(len: usize) -> Self {{ Self {{ nodes: vec![helper{i}(1); len + 1] }} }}
        pub fn add(&mut self, mut at: usize, x: u64) {{
            while at < self.nodes.len() {{ self.nodes[at] += x; at += at & at.wrapping_neg(); }}
        }}
        pub fn sum(&self, mut end: usize) -> u64 {{
            let mut total = 0;
            while end > 0 {{ total += self.nodes[end]; end &= end - 1; }}
            total
        }}
    }}
    impl fmt::Display for Tree{i} {{
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {{ write!(f, \"{{:?}}\", self.nodes) }}
    }}
    pub trait Fold{i} {{ fn fold{i}(self) -> u64; }}
    macro_rules! folds {{ ($($t:ty)*) => {{ $(impl Fold{i} for $t {{ fn fold{i}(self) -> u64 {{ self as u64 }} }})* }}; }}
    folds!(u8 u32 u64);
    pub fn helper{i}(n: u64) -> u64 {{ if n == 0 {{ n.fold{i}() }} else {{ crate::m{previous}::helper{previous}(n - 1) }} }}
}}"
        )
        .expect("a string takes any text");
    }
    text
}

/// A workspace on which cargo-equip works: old editions, every crate a member, no proc macro.
struct Staged<'a>(&'a Project);

impl<'a> Staged<'a> {
    fn new(project: &'a Project) -> Self {
        let metadata = succeed(&mut project.command("cargo", &["metadata", "--format-version=1"]));
        let mut dependencies = String::new();
        for (package, library) in [("proconio", "proconio"), ("ac-library-rs", "ac_library")] {
            let is_root = |path: &&str| {
                path.contains(&format!("/{package}-0.")) && path.ends_with("/src/lib.rs")
            };
            let source = metadata
                .split('"')
                .find(is_root)
                .expect("the project depends on it");
            let manifest = format!(
                "[package]\nname = \"{package}\"\nversion = \"0.1.0\"\nedition = \"2018\"\n\
                 [lib]\nname = \"{library}\"\npath = {source:?}\n"
            );
            project.write(&format!("staged/{package}/Cargo.toml"), manifest);
            dependencies += &format!("{package} = {{ path = \"{package}\" }}\n");
        }
        let root =
            "[package]\nname = \"staged\"\nversion = \"0.1.0\"\nedition = \"2021\"\n[workspace]\n";
        project.write(
            "staged/Cargo.toml",
            format!("{root}[dependencies]\n{dependencies}"),
        );
        project.write(
            "staged/src/main.rs",
            READS.replace("u64", "ac_library::ModInt998244353"),
        );
        Self(project)
    }

    fn equip(&self, extra: &[&str]) -> Duration {
        let options =
            "equip --remove docs comments --minify libs --toolchain-for-udeps none -o out.rs";
        let mut command = self.0.command("cargo", &Vec::from_iter(options.split(' ')));
        command.args(extra).current_dir(self.0.root.join("staged"));
        time(|| succeed(&mut command))
    }
}
