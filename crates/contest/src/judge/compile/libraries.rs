//! The dependencies of a program, built by cargo: optimised, and only those that it names.

use super::{
    CompileError,
    sources::{Sources, Stamp},
};
use crate::{
    judge::disk,
    plumbing::{
        cache::Digest,
        files,
        notice::{Listener, Notice},
        show,
    },
    project::graph::{self, Graph, Origin, Package, PackageIndex},
};
use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, BuildScript, Message, TargetKind, diagnostic::DiagnosticLevel};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::SystemTime,
};

/// A cargo profile of the tool's own, so that a project's `[profile.release]` cannot change it.
const PROFILE: &str = "judged";
const PROFILE_SETTINGS: [&str; 9] = [
    "inherits='release'",
    "opt-level=3",
    "overflow-checks=true",
    "debug-assertions=false",
    "debug=false",
    "lto=false",
    // Crates are built side by side already, and one unit each is less work.
    "codegen-units=1",
    "panic='unwind'",
    "incremental=false",
];

/// Which libraries a program needs.
#[derive(Debug, Serialize)]
pub struct Needs {
    pub package: PackageIndex,
    /// The identity of the toolchain.
    pub compiler: Digest,
    /// What the program calls them.
    pub names: BTreeSet<String>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Libraries {
    /// What rustc needs to be told to use them.
    pub rustc_args: Vec<String>,
    /// What the package's build script asks for.
    pub rustc_env: Vec<(String, String)>,
    pub stamps: Vec<Stamp>,
    sources: Vec<Sources>,
}

/// What one run of cargo reported.
#[derive(Default)]
struct Report {
    artifacts: Vec<Artifact>,
    scripts: Vec<BuildScript>,
    /// What cargo and rustc said, if the build failed.
    failure: Option<String>,
}

impl Libraries {
    /// The libraries as last built, if nothing that they were made from has changed.
    pub fn cached(graph: &Graph, needs: &Needs) -> Option<Self> {
        let (version, libraries): (Digest, Self) = graph.cache().get(&key(needs))?;
        let is_current = version == graph.version()
            && libraries.stamps.iter().all(Stamp::holds)
            && libraries.sources.iter().all(Sources::are_unchanged);
        is_current.then_some(libraries)
    }

    /// Brings the libraries up to date. `binary` is the program that needs them.
    pub fn build(graph: &Graph, needs: &Needs, binary: &str, listener: Listener) -> Result<Self> {
        let package = &graph.packages[needs.package];
        if needs.names.is_empty() && !package.has_build_script {
            return Ok(Self::default());
        }
        // Keeps other threads and processes from cleaning what this one has just built.
        let _turn = files::lock(&graph.scratch().join("libraries.lock"))?;
        if let Some(libraries) = Self::cached(graph, needs) {
            return Ok(libraries);
        }
        let names: Vec<_> = needs.names.iter().map(String::as_str).collect();
        listener(Notice::Progress("Building", names.join(", ")));
        // Cargo goes by modification times, so what it calls fresh may be stale.
        for _attempt in 0..3 {
            let started = SystemTime::now();
            let report = run_cargo(graph, needs, binary)?;
            let mut libraries = Self::default();
            let mut stale = BTreeSet::new();
            for artifact in &report.artifacts {
                if !libraries.audit(graph, artifact, started)? {
                    stale.insert(&artifact.package_id.repr);
                }
            }
            if !stale.is_empty() {
                let mut clean = cargo(graph, needs, "clean")?;
                graph::stdout_of(clean.args(stale.iter().flat_map(|spec| ["--package", spec])))?;
                continue;
            }
            if let Some(failure) = report.failure {
                disk::ensure_not_to_blame(&graph.scratch(), &failure)?;
                if !failure.contains("could not compile") {
                    bail!("`cargo build` failed:\n{}", show::without_colours(&failure));
                }
                let what = format!("a library of `{binary}`");
                bail!(CompileError {
                    what,
                    diagnostics: failure
                });
            }
            libraries.link(graph, needs, &report)?;
            // Only cargo knows what a build script reads.
            let is_local = |spec: &str| find(graph, spec).is_some_and(|p| p.origin == Origin::Path);
            if !report
                .scripts
                .iter()
                .any(|script| is_local(&script.package_id.repr))
            {
                graph
                    .cache()
                    .put(&key(needs), &(graph.version(), &libraries));
            }
            return Ok(libraries);
        }
        bail!("the libraries of `{binary}` keep changing while they are built")
    }

    /// Notes an artifact and its sources, and says whether it was really built from them.
    fn audit(&mut self, graph: &Graph, artifact: &Artifact, started: SystemTime) -> Result<bool> {
        let Some(file) = compiled_file(artifact) else {
            return Ok(true);
        };
        let mut sources = Sources::default();
        if find(graph, &artifact.package_id.repr).is_some_and(|p| p.origin == Origin::Path) {
            let listed = |path: &PathBuf| Sources::listed_in(path, &graph.workspace_root).ok();
            match dep_info_paths(&file).iter().find_map(listed) {
                Some(listed) => sources = listed,
                None => return Ok(false),
            }
        }
        let stamp = Stamp::of(&file);
        let receipt = file.with_extension("receipt");
        let digest = Digest::of(&(&sources, &stamp)).to_string();
        let is_current = if artifact.fresh {
            fs::read_to_string(&receipt).is_ok_and(|recorded| recorded == digest)
        } else {
            files::write(&receipt, digest)?;
            !sources.were_saved_since(started)
        };
        self.stamps.push(stamp);
        self.sources.push(sources);
        Ok(is_current)
    }

    fn link(&mut self, graph: &Graph, needs: &Needs, report: &Report) -> Result<()> {
        let package = &graph.packages[needs.package];
        let mut search = BTreeSet::new();
        for file in report.artifacts.iter().filter_map(compiled_file) {
            let folder = file.parent().unwrap_or(&file);
            search.insert(format!("-Ldependency={}", folder.display()));
        }
        for name in &needs.names {
            let spec = &library(graph, package, name).spec;
            // A crate that a proc macro also uses is built twice, for the macro without optimising.
            let file = (report.artifacts.iter())
                .filter(|artifact| artifact.package_id.repr == *spec)
                .filter(|artifact| !artifact.target.is_kind(TargetKind::CustomBuild))
                .filter_map(|artifact| {
                    Some((&artifact.profile.opt_level, compiled_file(artifact)?))
                })
                .max()
                .with_context(|| format!("cargo did not build the library `{name}`"))?;
            self.rustc_args
                .push(format!("--extern={name}={}", file.1.display()));
        }
        for script in &report.scripts {
            search.extend(script.linked_paths.iter().map(|path| format!("-L{path}")));
            if script.package_id.repr == package.spec {
                self.rustc_args
                    .extend(script.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
                self.rustc_args
                    .extend(script.linked_libs.iter().map(|lib| format!("-l{lib}")));
                self.rustc_env.extend(script.env.iter().cloned());
                self.rustc_env
                    .push(("OUT_DIR".into(), script.out_dir.to_string()));
            }
        }
        self.rustc_args.extend(search);
        Ok(())
    }
}

/// The names that a binary of `package` can use for libraries, its package's own included.
pub fn available(package: &Package) -> impl Iterator<Item = &str> {
    let own = package.library.iter().map(|target| &*target.name);
    own.chain(
        package
            .dependencies
            .iter()
            .map(|dependency| &*dependency.name),
    )
}

fn library<'a>(graph: &'a Graph, package: &'a Package, name: &str) -> &'a Package {
    let dependency = package
        .dependencies
        .iter()
        .find(|dependency| dependency.name == name);
    dependency.map_or(package, |dependency| &graph.packages[dependency.package])
}

fn find<'a>(graph: &'a Graph, spec: &str) -> Option<&'a Package> {
    graph.packages.iter().find(|package| package.spec == spec)
}

fn key(needs: &Needs) -> impl Serialize {
    ("libraries", needs, env::var_os("RUSTFLAGS"))
}

fn cargo(graph: &Graph, needs: &Needs, subcommand: &str) -> Result<Command> {
    let mut command = graph.cargo(subcommand, needs.package)?;
    command.args(["--quiet", "--profile", PROFILE, "--target-dir"]);
    command.arg(graph.scratch().join("libraries"));
    command.args(PROFILE_SETTINGS.map(|setting| format!("--config=profile.{PROFILE}.{setting}")));
    Ok(command)
}

fn run_cargo(graph: &Graph, needs: &Needs, binary: &str) -> Result<Report> {
    let package = &graph.packages[needs.package];
    let mut command = cargo(graph, needs, "build")?;
    command.arg("--message-format=json-diagnostic-rendered-ansi");
    // Naming the package too gives each library the features that the package asks of it.
    command.args(["--package", &package.spec]);
    if package.has_build_script && package.library.is_none() {
        // Cargo runs a build script only on the way to one of the package's own targets.
        command.args(["--bin", binary]);
    } else {
        command.args(["--lib", "--no-default-features"]);
        if package.features.contains_key("default") {
            command.arg(format!("--features={}/default", package.name));
        }
        for name in &needs.names {
            command.args(["--package", &library(graph, package, name).spec]);
        }
    }
    let output = command.output().context("cannot run `cargo`")?;
    let mut report = Report::default();
    let mut errors = String::new();
    for message in Message::parse_stream(&output.stdout[..]) {
        match message? {
            Message::CompilerArtifact(artifact) => report.artifacts.push(artifact),
            Message::BuildScriptExecuted(script) => report.scripts.push(script),
            Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                errors.extend(said.message.rendered);
            }
            _ => {}
        }
    }
    let failed = !output.status.success();
    report.failure = failed.then(|| errors + &String::from_utf8_lossy(&output.stderr));
    Ok(report)
}

/// The file that rustc links, if the artifact is a library.
fn compiled_file(artifact: &Artifact) -> Option<PathBuf> {
    let with = |extension| {
        let mut files = artifact.filenames.iter().map(|file| file.as_std_path());
        files.find(|file| file.extension().is_some_and(|found| found == extension))
    };
    // The rlib that cargo reports may be a copy, which a build with other features replaces.
    let beside_metadata = with("rmeta").map(|metadata| metadata.with_extension("rlib"));
    beside_metadata.or_else(|| {
        Some(
            with("rlib")
                .or(with(env::consts::DLL_EXTENSION))?
                .to_owned(),
        )
    })
}

/// Where the dependency file of a library may be: rustc's own, or cargo's beside a copy.
fn dep_info_paths(file: &Path) -> [PathBuf; 2] {
    let beside = file.with_extension("d");
    let name = beside.file_name().unwrap_or_default().to_string_lossy();
    [
        beside.with_file_name(name.strip_prefix("lib").unwrap_or(&name)),
        beside.clone(),
    ]
}
