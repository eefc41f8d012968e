//! One run of rustc, with what cargo would have told it.

use super::{Executable, Target, libraries::Libraries, sources::Sources};
use crate::{
    cache::Digest,
    files,
    project::graph::{self, Graph, Package},
};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    time::Duration,
};

/// How long a replaced executable is kept, in case another command is still running it.
const KEEP_REPLACED: Duration = Duration::from_secs(600);

/// Overflow checks are on and debug assertions off in all of them, so they differ only in speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Profile {
    /// Compiles fastest.
    Quick,
    /// Optimised piece by piece, so that an edit recompiles little.
    Incremental,
    /// Optimised as on a judge.
    Optimised,
    /// Like `Optimised`, with a fork server where the system allows one.
    Stress,
    /// Like `Incremental`, and answers each line of input as it is typed.
    Terminal,
    /// Prints a backtrace with line numbers when it crashes.
    Traced,
}

impl Profile {
    pub fn has_fork_server(self) -> bool {
        self == Self::Stress
            && cfg!(all(
                target_os = "linux",
                target_env = "gnu",
                target_pointer_width = "64"
            ))
    }

    /// The source of code that is linked in, and that runs before `main`.
    fn linked_source(self) -> Option<&'static str> {
        match self {
            Self::Traced if cfg!(target_os = "linux") => Some(include_str!("linked/tracer.rs")),
            _ if self.has_fork_server() => Some(include_str!("linked/fork_server.rs")),
            _ => None,
        }
    }

    fn args(self) -> &'static [&'static str] {
        match self {
            Self::Quick => &["-Copt-level=0", "-Cstrip=symbols"],
            Self::Optimised | Self::Stress => &["-Copt-level=3", "-Cstrip=symbols"],
            Self::Incremental => &["-Copt-level=3", "-Cstrip=symbols", "-Ccodegen-units=16"],
            Self::Terminal => &["-Copt-level=3", "-Cstrip=debuginfo", "-Ccodegen-units=16"],
            Self::Traced => &["-Copt-level=0", "-Cdebuginfo=line-tables-only"],
        }
    }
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

/// Runs rustc. The inner error is what it said.
pub fn compile(
    graph: &Graph,
    target: &Target,
    profile: Profile,
    libraries: &Libraries,
) -> Result<Result<Executable, String>> {
    let package = &graph.packages[target.package];
    let root = &graph.workspace_root;
    let name = target
        .name
        .replace(|c: char| !c.is_ascii_alphanumeric(), "_");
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
        .args(profile.args())
        .args(stack_args(target.stack_mb));
    command.args(
        default_features(package)
            .iter()
            .map(|name| format!("--cfg=feature=\"{name}\"")),
    );
    command.args(&libraries.rustc_args).args(user_flags());
    command.arg("--out-dir").arg(folder.path());
    command.envs(libraries.rustc_env.iter().cloned());
    command.env("CARGO_MANIFEST_DIR", package.folder());
    command.env("CARGO_PKG_NAME", &package.name);
    command.env("CARGO_PKG_VERSION", package.version.to_string());
    command
        .env("CARGO_BIN_NAME", &target.name)
        .env("CARGO_CRATE_NAME", &name);
    if let Some(source) = profile.linked_source() {
        let object = compile_object(source, root, folder.path())?;
        command.arg(format!("-Clink-arg={}", object.display()));
    }
    let memory = home.with_extension("incremental");
    if matches!(profile, Profile::Incremental | Profile::Terminal) {
        command.arg(format!("-Cincremental={}", memory.display()));
    }
    let mut output = output_of(&mut command)?;
    // A failure that points to no source may come from damage to what rustc remembers.
    let is_mystery =
        !output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("--> ");
    if (is_mystery || output.status.code() == Some(101)) && fs::remove_dir_all(&memory).is_ok() {
        output = output_of(&mut command)?;
    }
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    if !output.status.success() {
        return Ok(Err(said));
    }
    let sources = Sources::listed_in(&folder.path().join(format!("{name}.d")), root)
        .context("cannot read rustc's list of sources")?;
    let path = folder.keep().join(name + env::consts::EXE_SUFFIX);
    Ok(Ok(Executable {
        path,
        warnings: said,
        sources,
        profile,
    }))
}

fn compile_object(text: &str, root: &Path, folder: &Path) -> Result<PathBuf> {
    let (source, object) = (
        folder.join("contest_linked.rs"),
        folder.join("contest_linked.o"),
    );
    fs::write(&source, text)?;
    let mut command = rustc(root);
    command.args([
        "--edition=2024",
        "--crate-type=lib",
        "--emit=obj",
        "-O",
        "-Ccodegen-units=1",
    ]);
    graph::stdout_of(command.arg("-o").args([&object, &source]))?;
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

pub fn user_flags() -> Vec<String> {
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
