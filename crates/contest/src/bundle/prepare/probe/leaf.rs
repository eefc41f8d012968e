//! Type-checking a published crate that needs no other with rustc alone. For proconio, cargo would
//! first build its procedural macros, which takes many times as long.

use super::{Probe, lint_args};
use crate::{
    bundle::{prepare::proconio, resolve::Plan},
    plumbing::temporary,
    project::{
        compiler,
        graph::{Origin, PackageIndex, Target},
    },
};
use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

/// What rustc says of the library `target`, or `None` if it takes cargo to compile it.
pub fn check(
    plan: &Plan,
    index: PackageIndex,
    target: &Target,
    probe: &Probe,
) -> Result<Option<Vec<Diagnostic>>> {
    let package = &plan.graph.packages[index];
    let is_leaf = package.name == proconio::NAME || plan.dependencies(index).is_empty();
    if !is_leaf || package.origin != Origin::CratesIo || package.has_build_script {
        return Ok(None);
    }
    let mut features = plan.features[&index].clone();
    proconio::drop_macros(package, &mut features);
    let features = features.iter().map(|name| format!("feature={name:?}"));
    let options = features.chain(plan.judge.cfg.iter().chain(&plan.cfgs).cloned());

    let folder = temporary::Folder::new(&plan.graph.scratch())?;
    let mut command = compiler::rustc(&plan.graph.workspace_root);
    command.arg(&target.source).envs(probe.variables());
    command.arg(format!("--edition={}", target.edition));
    command.args([
        "--crate-name=library",
        "--crate-type=lib",
        "--emit=metadata",
    ]);
    command.arg("--out-dir").arg(folder.path());
    command.args(options.map(|option| format!("--cfg={option}")));
    let said = compiler::diagnostics(command.args(lint_args(target.edition, plan.judge.edition)))?;
    let compiles = said.iter().all(|it| it.level != DiagnosticLevel::Error);
    Ok(compiles.then_some(said))
}
