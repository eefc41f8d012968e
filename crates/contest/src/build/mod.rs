//! Compiling a solution or a helper. Cargo builds the libraries; the program itself goes straight
//! to rustc, so a rebuild costs the same however many problems there are.

mod libraries;
mod sources;

use crate::{
    cache::Digest,
    files,
    project::{
        Problem,
        graph::{Graph, Package, PackageIndex},
    },
    ui,
};
use anyhow::{Context, Result, bail};
use libraries::{Libraries, Needs};
use serde::{Deserialize, Serialize};
use sources::{Sources, Stamp};
use std::{
    collections::BTreeSet,
    env, fmt, fs,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    time::{Duration, SystemTime},
};

/// How long a replaced executable is kept, in case another command is still running it.
const KEEP_REPLACED: Duration = Duration::from_secs(600);

/// Overflow checks are on and debug assertions off in all of them, so they differ only in speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Profile {
    /// Compiles fastest.
    Quick,
    Optimised,
    /// Optimised, and answers each line of input as it is typed.
    Terminal,
    /// Prints a backtrace with line numbers when it crashes.
    Traced,
}

impl Profile {
    fn rustc_args(self) -> &'static [&'static str] {
        match self {
            Self::Quick => &["-Copt-level=0", "-Cstrip=symbols"],
            Self::Optimised | Self::Terminal => &["-Copt-level=3", "-Cstrip=symbols"],
            Self::Traced => &["-Copt-level=0", "-Cdebuginfo=line-tables-only"],
        }
    }
}

/// A program to compile against the dependencies of a package.
#[derive(Clone, Debug, Serialize)]
pub struct Target {
    pub name: String,
    pub source: PathBuf,
    package: PackageIndex,
    edition: u16,
    stack_mb: u32,
}

impl Target {
    pub fn solution(problem: &Problem, stack_mb: u32) -> Self {
        Self {
            name: problem.binary.clone(),
            source: problem.source.clone(),
            package: problem.package,
            edition: problem.edition,
            stack_mb,
        }
    }

    /// Another program, with the same libraries at hand.
    pub fn beside(&self, source: PathBuf) -> Self {
        let named = source.parent().filter(|_| source.ends_with("main.rs"));
        let name = named.unwrap_or(&source).file_stem().unwrap_or_default();
        Self {
            name: name.to_string_lossy().into_owned(),
            source,
            ..self.clone()
        }
    }

    fn crate_name(&self) -> String {
        self.name.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Executable {
    pub path: PathBuf,
    /// What the compiler warned of. Empty if there was nothing to compile.
    #[serde(skip)]
    pub warnings: String,
    sources: Sources,
}

impl Executable {
    /// The program's own files, without those of its libraries.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.sources.files()
    }
}

/// The fault is in the user's code, not in the set-up.
#[derive(Debug)]
pub struct CompileError {
    pub what: String,
    pub diagnostics: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "could not compile {}", self.what)
    }
}

impl std::error::Error for CompileError {}

/// The last build of a target in a profile.
#[derive(Serialize, Deserialize)]
struct Record {
    executable: Executable,
    stamp: Stamp,
    /// Covers the command line and the libraries.
    recipe: Digest,
    library_names: BTreeSet<String>,
}

/// The rustc arguments that give a program a stack of `stack_mb` where the linker decides it.
/// On Linux there are none: there it is a limit of the process, which the runner sets.
pub fn stack_args(stack_mb: u32) -> Vec<String> {
    let bytes = u64::from(stack_mb) << 20;
    let link_arg = if cfg!(target_env = "msvc") {
        format!("/STACK:{bytes}")
    } else if cfg!(windows) {
        format!("-Wl,--stack,{bytes}")
    } else if cfg!(target_os = "macos") {
        // The linker refuses more on Apple silicon.
        format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20))
    } else {
        return Vec::new();
    };
    vec![format!("-Clink-arg={link_arg}")]
}

/// The executable of `target` as its sources stand now. `announce` is called if that takes a build.
pub fn executable(
    graph: &Graph,
    target: &Target,
    profile: Profile,
    announce: impl FnOnce(),
) -> Result<Executable> {
    let package = &graph.packages[target.package];
    let read_source = || fs::read(&target.source);
    let text =
        read_source().with_context(|| format!("cannot read {}", ui::path(&target.source)))?;
    let key = ("executable", target, profile);
    let record = (graph.cache().get::<Record>(&key)).filter(|record| record.stamp.holds());

    let mut needs = Needs {
        package: target.package,
        names: named_in(&String::from_utf8_lossy(&text), package, |name| {
            format!("{name}::")
        }),
        read_by_line: profile == Profile::Terminal,
    };
    let unchanged = record.filter(|record| record.executable.sources.are_unchanged());
    if let Some(record) = &unchanged {
        let known = |name: &&String| libraries::available(package).any(|known| known == *name);
        needs
            .names
            .extend(record.library_names.iter().filter(known).cloned());
    }
    let mut announce = Some(announce);
    let mut announce = || announce.take().map(|announce| announce());
    let mut cached = Libraries::cached(graph, &needs);
    loop {
        let was_cached = cached.is_some();
        if !was_cached && !needs.names.is_empty() {
            announce();
        }
        let libraries = match cached.take() {
            Some(libraries) => libraries,
            None => Libraries::build(graph, &needs, &target.name)?,
        };
        let recipe = Digest::of(&(graph.version(), &libraries, rustflags()));
        if let Some(record) = unchanged.as_ref().filter(|record| record.recipe == recipe) {
            return Ok(record.executable.clone());
        }
        announce();
        let started = SystemTime::now();
        let diagnostics = match compile(graph, target, profile, &libraries)? {
            Err(diagnostics) => diagnostics,
            Ok(executable) => {
                let is_settled = !executable.sources.were_saved_since(started)
                    && read_source().is_ok_and(|now| now == text);
                if is_settled {
                    let (stamp, library_names) = (Stamp::of(&executable.path), needs.names);
                    let executable = executable.clone();
                    graph.cache().put(
                        &key,
                        &Record {
                            executable,
                            stamp,
                            recipe,
                            library_names,
                        },
                    );
                }
                return Ok(executable);
            }
        };
        // A submodule or a macro may name a library that the main file does not.
        let missing = named_in(&diagnostics, package, |name| format!("`{name}`"));
        if !missing.is_subset(&needs.names) {
            needs.names.extend(missing);
            cached = Libraries::cached(graph, &needs);
        } else if was_cached && diagnostics.contains("E0514") {
            // The libraries are another compiler's.
            Libraries::forget(graph, &needs);
        } else {
            bail!(CompileError {
                what: format!("`{}`", target.name),
                diagnostics
            });
        }
    }
}

/// The libraries of `package` whose name stands in `text` as a word, in the given `form`.
fn named_in(text: &str, package: &Package, form: impl Fn(&str) -> String) -> BTreeSet<String> {
    let starts_word = |at: usize| !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
    (libraries::available(package))
        .filter(|name| {
            text.match_indices(&form(name))
                .any(|(at, _)| starts_word(at))
        })
        .map(str::to_owned)
        .collect()
}

/// Runs rustc. The inner error is what it said.
fn compile(
    graph: &Graph,
    target: &Target,
    profile: Profile,
    libraries: &Libraries,
) -> Result<Result<Executable, String>> {
    let package = &graph.packages[target.package];
    let root = &graph.workspace_root;
    let name = target.crate_name();
    let home = (graph.scratch().join("programs")).join(Digest::of(&(target, profile)).to_string());
    remove_replaced(&home);
    let folder = files::temporary_folder(&home)?;

    let mut command = rustc(root);
    // From the root, as cargo gives it, so that messages and panics name files the same way.
    command.arg(target.source.strip_prefix(root).unwrap_or(&target.source));
    command.args([
        "--crate-name",
        &name,
        "--crate-type=bin",
        "--emit=link,dep-info",
    ]);
    command.arg(format!("--edition={}", target.edition));
    command.args([
        "-Coverflow-checks=on",
        "-Cdebug-assertions=off",
        "-Cembed-bitcode=no",
    ]);
    command
        .args(profile.rustc_args())
        .args(stack_args(target.stack_mb));
    command.args(
        default_features(package)
            .iter()
            .map(|name| format!("--cfg=feature=\"{name}\"")),
    );
    command.args(&libraries.rustc_args).args(rustflags());
    command.arg("--out-dir").arg(folder.path());
    command.envs(libraries.rustc_env.iter().cloned());
    command.env("CARGO_MANIFEST_DIR", package.folder());
    command.env("CARGO_PKG_NAME", &package.name);
    command.env("CARGO_PKG_VERSION", package.version.to_string());
    command
        .env("CARGO_BIN_NAME", &target.name)
        .env("CARGO_CRATE_NAME", &name);
    if profile == Profile::Traced && cfg!(target_os = "linux") {
        let tracer = compile_tracer(root, folder.path())?;
        command.arg(format!("-Clink-arg={}", tracer.display()));
    }
    let output = output_of(&mut command)?;
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    if !output.status.success() {
        return Ok(Err(said));
    }
    let mut sources = Sources::default();
    (sources.add_listed(&folder.path().join(format!("{name}.d")), root))
        .context("cannot read rustc's list of sources")?;
    let path = folder.keep().join(name + env::consts::EXE_SUFFIX);
    Ok(Ok(Executable {
        path,
        warnings: said,
        sources,
    }))
}

fn compile_tracer(root: &Path, folder: &Path) -> Result<PathBuf> {
    let (source, object) = (folder.join("tracer.rs"), folder.join("tracer.o"));
    fs::write(&source, include_str!("tracer.rs"))?;
    let mut command = rustc(root);
    command.args([
        "--edition=2024",
        "--crate-type=lib",
        "--emit=obj",
        "-Ccodegen-units=1",
        "-o",
    ]);
    output_of(command.args([&object, &source]))?;
    Ok(object)
}

pub fn rustc(root: &Path) -> Command {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    command
        .current_dir(root)
        .stdin(Stdio::null())
        .arg("--color=always");
    command
}

fn output_of(rustc: &mut Command) -> Result<Output> {
    rustc.output().context("cannot run `rustc`")
}

fn rustflags() -> Vec<String> {
    let flags = env::var("RUSTFLAGS").unwrap_or_default();
    flags.split_whitespace().map(str::to_owned).collect()
}

/// The features that `cargo run` turns on.
fn default_features(package: &Package) -> BTreeSet<&str> {
    let (mut enabled, mut pending) = (BTreeSet::new(), vec!["default"]);
    while let Some(name) = pending.pop() {
        if let Some(implied) = package.features.get(name)
            && enabled.insert(name)
        {
            // `a/b` turns on the optional dependency `a`, and so the feature of that name.
            pending.extend(implied.iter().filter_map(|entry| entry.split('/').next()));
        }
    }
    enabled
}

fn remove_replaced(home: &Path) {
    for build in fs::read_dir(home).into_iter().flatten().flatten() {
        let age = build
            .metadata()
            .ok()
            .and_then(|folder| folder.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > KEEP_REPLACED) {
            fs::remove_dir_all(build.path()).ok();
        }
    }
}
