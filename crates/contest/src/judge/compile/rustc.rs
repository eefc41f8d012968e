//! One run of rustc, with what cargo would have told it.

use super::{Compiler, Executable, Linked, Unit, libraries::Libraries, sources::Sources};
use crate::{
    judge::disk,
    plumbing::{cache::Digest, files, order},
};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output},
    time::Duration,
};

/// Earlier builds are kept while they are this few or this young, since another command may
/// still be running one.
const KEPT_BUILDS: usize = 2;
const KEPT_FOR: Duration = Duration::from_secs(60);

/// How a program's own code is compiled. Its libraries always have overflow checks, and never debug
/// assertions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Profile {
    /// With overflow checks and debug assertions. Compiles fastest.
    Quick,
    /// The same, optimised.
    Checked,
    /// Like `Quick`, and prints a backtrace with line numbers when it crashes.
    Traced,
    /// Does what the judge's build does, but for stopping at an overflow.
    Undebugged,
    /// Stands in for the judge's build where a solution cannot be bundled.
    Unchecked,
}

impl Profile {
    /// Whether it has debug assertions. The others have the judge's `cfg`s instead.
    fn is_debug(self) -> bool {
        !matches!(self, Self::Undebugged | Self::Unchecked)
    }

    /// Whether it is compiled piece by piece, so that an edit recompiles little.
    fn is_incremental(self) -> bool {
        !matches!(self, Self::Traced | Self::Unchecked)
    }

    pub(super) fn linked(self) -> Option<Linked> {
        match self {
            Self::Quick => None,
            Self::Traced => Linked::Tracer.if_possible(),
            Self::Checked | Self::Undebugged | Self::Unchecked => Linked::ForkServer.if_possible(),
        }
    }

    fn args(self) -> &'static [&'static str] {
        match self {
            Self::Quick => &["-Copt-level=0", "-Cstrip=symbols", "-Ccodegen-units=16"],
            // `contest run` uses it, where a backtrace should have names.
            Self::Checked => &["-Copt-level=3", "-Cstrip=debuginfo", "-Ccodegen-units=16"],
            Self::Undebugged | Self::Unchecked => {
                &["-Copt-level=3", "-Cstrip=symbols", "-Ccodegen-units=16"]
            }
            Self::Traced if cfg!(target_os = "macos") => &[
                "-Copt-level=0",
                "-Cdebuginfo=line-tables-only",
                "-Csplit-debuginfo=packed",
            ],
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

/// A lock that is given up when dropped, whichever lingering linker service has inherited it.
struct Turn(fs::File);

impl Drop for Turn {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// Runs rustc. The inner error is what it said.
pub fn compile(
    compiler: &Compiler,
    unit: &Unit,
    profile: Profile,
    libraries: &Libraries,
) -> Result<Result<Executable, String>> {
    let graph = compiler.graph;
    let root = &graph.workspace_root;
    let name = unit.name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let home = (graph.scratch().join("programs")).join(Digest::of(&(unit, profile)).to_string());
    // rustc reuses its earlier work only if it writes to the same folder as then.
    let (work, builds) = (home.join("work"), home.join("builds"));
    let turn = Turn(files::lock(&home.join("lock"))?);

    let mut command = command_line(compiler, unit, &name, libraries);
    // As its standard input, the lock is held even by a compiler that outlives this process.
    command.stdin(turn.0.try_clone()?).args(profile.args());
    command.arg(format!("-Cdebug-assertions={}", profile.is_debug()));
    command.arg(format!(
        "-Coverflow-checks={}",
        profile != Profile::Unchecked
    ));
    if !profile.is_debug() {
        command.args(unit.cfgs.iter().map(|option| format!("--cfg={option}")));
    }
    command.arg("--out-dir").arg(&work);
    if profile.is_incremental() {
        command.arg(format!(
            "-Cincremental={}",
            work.join("incremental").display()
        ));
    }
    if let Some(linked) = profile.linked() {
        command.arg(linked.argument(graph, &compiler.toolchain)?);
    }
    let mut attempt = || -> Result<Output> {
        fs::create_dir_all(&work).map_err(|error| files::failure(error, "create", &work))?;
        command.output().context("cannot run `rustc`")
    };
    let mut output = attempt()?;
    let said = |output: &Output| String::from_utf8_lossy(&output.stderr).into_owned();
    // A failure that points to no source may come from damage to what rustc remembers.
    let is_mystery = !said(&output).contains("--> ") || output.status.code() != Some(1);
    if !output.status.success() && is_mystery && fs::remove_dir_all(&work).is_ok() {
        output = attempt()?;
    }
    if !output.status.success() {
        disk::ensure_not_to_blame(&work, &said(&output))?;
        return Ok(Err(said(&output)));
    }
    let sources = Sources::listed_in(&work.join(format!("{name}.d")), root)
        .context("cannot read rustc's list of sources")?;
    remove_replaced(&builds);
    let folder = fs::create_dir_all(&builds)
        .and_then(|()| tempfile::TempDir::with_prefix_in("build-", &builds));
    let folder = folder
        .map_err(|error| files::failure(error, "write to", &builds))?
        .keep();
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let path = folder.join(&file);
    fs::rename(work.join(&file), &path).map_err(|error| files::failure(error, "write", &path))?;
    // Windows and macOS keep debug information in a file that a backtrace looks for beside it.
    for symbols in [format!("{name}.pdb"), format!("{name}.dSYM")] {
        fs::rename(work.join(&symbols), folder.join(&symbols)).ok();
    }
    Ok(Ok(Executable {
        path,
        warnings: said(&output),
        sources,
        profile,
    }))
}

/// All that does not depend on the profile.
fn command_line(
    Compiler {
        graph, toolchain, ..
    }: &Compiler,
    unit: &Unit,
    crate_name: &str,
    libraries: &Libraries,
) -> Command {
    let (root, package) = (&graph.workspace_root, &graph.packages[unit.package]);
    let mut command = toolchain.rustc(root);
    // From the root, as cargo gives it, so that messages and panics name files the same way.
    let source = unit.source.strip_prefix(root).unwrap_or(&unit.source);
    // Put together again, it has only the system's own separator.
    command.arg(PathBuf::from_iter(source));
    command.args([
        "--crate-name",
        crate_name,
        "--crate-type=bin",
        "--emit=link,dep-info",
    ]);
    command.arg(format!("--edition={}", unit.edition));
    command.args(["--color=always", "-Cembed-bitcode=no"]);
    command.args(stack_args(unit.stack_mb));
    let features = package.default_features_and(&[]).into_iter();
    command.args(features.map(|name| format!("--cfg=feature=\"{name}\"")));
    command.args(&libraries.rustc_args).args(user_flags());
    command.envs(libraries.rustc_env.iter().cloned());
    command.env("CARGO_MANIFEST_DIR", package.folder());
    command.env("CARGO_PKG_NAME", &package.name);
    command.env("CARGO_PKG_VERSION", package.version.to_string());
    command.env("CARGO_BIN_NAME", &unit.name);
    command.env("CARGO_CRATE_NAME", crate_name);
    command
}

pub fn user_flags() -> Vec<String> {
    let flags = env::var("RUSTFLAGS").unwrap_or_default();
    flags.split_whitespace().map(str::to_owned).collect()
}

fn remove_replaced(folder: &Path) {
    let builds = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut by_age: Vec<_> = builds
        .filter_map(|build| {
            Some((
                build.metadata().ok()?.modified().ok()?.elapsed().ok()?,
                build.path(),
            ))
        })
        .collect();
    order::sort(&mut by_age);
    for (_, build) in by_age
        .iter()
        .skip(KEPT_BUILDS)
        .filter(|(age, _)| *age > KEPT_FOR)
    {
        fs::remove_dir_all(build).ok();
    }
}
