//! What only cargo and rustc can tell about a crate: what its build script gives it, and how to
//! write it in the judge's edition so that it means the same.

mod advice;
mod cargo;
mod leaf;
mod solution;

pub use advice::{Advice, ITER, changes_behaviour};

use crate::{
    bundle::{resolve::Plan, syntax::edits::Edits},
    plumbing::{files, notice::Notice},
    project::graph::{Package, PackageIndex, Target},
};
use anyhow::Result;
use cargo_metadata::Message;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

#[derive(Default)]
pub struct Probe {
    /// Set by the build script, each written like `name` or `name="value"`.
    pub cfgs: BTreeSet<String>,
    /// What `env!` may put into the bundle.
    pub environment: BTreeMap<String, String>,
    /// What `env!` may only use to find an included file, since bundles are public.
    pub folders: BTreeMap<String, String>,
    advice: Advice,
    /// Keeps another bundle from cleaning away what the build script wrote, until it is read.
    _turn: Option<fs::File>,
}

impl Probe {
    /// What is known without compiling.
    pub fn unchecked(package: &Package, target: &Target) -> Self {
        let version = &package.version;
        let environment = [
            ("CARGO_CRATE_NAME", target.name.replace('-', "_")),
            ("CARGO_PKG_NAME", package.name.clone()),
            ("CARGO_PKG_VERSION", version.to_string()),
            ("CARGO_PKG_VERSION_MAJOR", version.major.to_string()),
            ("CARGO_PKG_VERSION_MINOR", version.minor.to_string()),
            ("CARGO_PKG_VERSION_PATCH", version.patch.to_string()),
        ];
        Self {
            environment: environment
                .map(|(name, value)| (name.to_owned(), value))
                .into(),
            folders: [(
                "CARGO_MANIFEST_DIR".to_owned(),
                package.folder().display().to_string(),
            )]
            .into(),
            ..Self::default()
        }
    }

    /// Whether `target` has a build script or an older edition than the judge's.
    pub fn is_needed(plan: &Plan, index: PackageIndex, target: &Target) -> bool {
        plan.graph.packages[index].has_build_script || target.edition < plan.judge.edition
    }

    /// Type-checks a library, if that [is needed](Self::is_needed).
    pub fn of_library(plan: &Plan, index: PackageIndex, target: &Target) -> Result<Self> {
        if !Self::is_needed(plan, index, target) {
            return Ok(Self::unchecked(&plan.graph.packages[index], target));
        }
        let mut probe = Self::begin(plan, index, target)?;
        match leaf::check(plan, index, target, &probe)? {
            Some(lints) => probe.advice = Advice::of(&lints, &plan.graph.workspace_root),
            None => probe.take(
                plan,
                index,
                target,
                cargo::check_library(plan, index, target)?,
            ),
        }
        Ok(probe)
    }

    /// Type-checks a solution against the dependencies that it has `named`. Its errors are left
    /// for the judge's build to report.
    pub fn of_solution(plan: &Plan, target: &Target, named: BTreeSet<String>) -> Result<Self> {
        let mut probe = Self::begin(plan, plan.root, target)?;
        if plan.graph.packages[plan.root].has_build_script {
            // Cargo runs a build script only on the way to one of the package's own targets.
            probe.take(plan, plan.root, target, cargo::check_binary(plan, target)?);
        } else {
            let lints = solution::check(plan, target, named, &probe)?;
            probe.advice = Advice::of(&lints, &plan.graph.workspace_root);
        }
        Ok(probe)
    }

    /// The edits that bring a file to the judge's edition. The path must be canonical.
    pub fn fixes_for(&self, file: &Path) -> Edits {
        self.advice.fixes_for(file)
    }

    /// Whether the crate takes references to a `static mut`, which edition 2024 denies.
    pub fn borrows_static_mut(&self) -> bool {
        self.advice.borrows_static_mut
    }

    /// What the compiler's environment must hold.
    fn variables(&self) -> impl Iterator<Item = (&String, &String)> {
        self.environment.iter().chain(&self.folders)
    }

    fn begin(plan: &Plan, index: PackageIndex, target: &Target) -> Result<Self> {
        let turn = files::lock(&plan.graph.scratch().join("editions.lock"))?;
        (plan.listener)(Notice::Progress("Reading", target.name.clone()));
        Ok(Self {
            _turn: Some(turn),
            ..Self::unchecked(&plan.graph.packages[index], target)
        })
    }

    fn take(&mut self, plan: &Plan, index: PackageIndex, target: &Target, messages: Vec<Message>) {
        let spec = &plan.graph.packages[index].spec;
        let mut lints = Vec::new();
        for message in messages {
            match message {
                Message::BuildScriptExecuted(script) if script.package_id.repr == *spec => {
                    self.cfgs.extend(script.cfgs);
                    self.folders
                        .insert("OUT_DIR".to_owned(), script.out_dir.into());
                    self.environment.extend(script.env);
                }
                Message::CompilerMessage(lint)
                    if lint.package_id.repr == *spec && lint.target.src_path == target.source =>
                {
                    lints.push(lint.message);
                }
                _ => {}
            }
        }
        self.advice = Advice::of(&lints, &plan.graph.workspace_root);
    }
}

/// The arguments that make rustc report what changes after edition `from`, up to `to`, and no
/// other lint.
pub fn lint_args(from: u16, to: u16) -> impl Iterator<Item = String> {
    let later = [2018, 2021, 2024]
        .into_iter()
        .filter(move |&edition| from < edition && edition <= to);
    later
        .map(|edition| format!("--force-warn=rust-{edition}-compatibility"))
        .chain(["--cap-lints=allow", "-Cdebug-assertions=off"].map(String::from))
}
