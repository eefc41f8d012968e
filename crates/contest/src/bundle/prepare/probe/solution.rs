//! Type-checking a solution with rustc alone, since cargo would build every dependency for it.

use super::{Probe, cargo, lint_args};
use crate::{
    bundle::resolve::Plan,
    plumbing::temporary,
    project::{
        compiler::{self, ProvidedCrates},
        graph::{PackageIndex, Target},
        profiles::Judge,
    },
};
use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use std::{
    collections::{BTreeMap, BTreeSet},
    process::Command,
};

/// What rustc says of `target`, given the dependencies `named` and the environment of `probe`.
pub fn check(
    plan: &Plan,
    target: &Target,
    mut named: BTreeSet<String>,
    probe: &Probe,
) -> Result<Vec<Diagnostic>> {
    let folder = temporary::Folder::new(&plan.graph.scratch())?;
    loop {
        let (crates, others): (BTreeMap<_, _>, BTreeMap<_, _>) =
            (plan.solution_dependencies().into_iter()).partition(|(name, _)| named.contains(name));
        let mut command = rustc_with(plan, target.edition, &crates)?;
        command.arg(&target.source).envs(probe.variables());
        command
            .args(["--crate-name=solution", "--emit=metadata", "--out-dir"])
            .arg(folder.path());
        let features = plan.features[&plan.root]
            .iter()
            .map(|name| format!("feature={name:?}"));
        command.args(
            features
                .chain(plan.cfgs.clone())
                .map(|option| format!("--cfg={option}")),
        );
        let said =
            compiler::diagnostics(command.args(lint_args(target.edition, plan.judge.edition)))?;
        // A library's macro may name a crate that the solution does not.
        let is_missed = |name: &String| {
            let mut errors = said
                .iter()
                .filter(|said| said.level == DiagnosticLevel::Error);
            errors.any(|error| error.message.contains(&format!("`{name}`")) && is_unresolved(error))
        };
        let missed: Vec<_> = others.into_keys().filter(is_missed).collect();
        if missed.is_empty() {
            return Ok(said);
        }
        named.extend(missed);
    }
}

fn is_unresolved(error: &Diagnostic) -> bool {
    (error.code.as_ref()).is_some_and(|code| ["E0432", "E0433", "E0463"].contains(&&*code.code))
}

fn rustc_with(
    plan: &Plan,
    edition: u16,
    crates: &BTreeMap<String, PackageIndex>,
) -> Result<Command> {
    let judge = Judge {
        edition,
        ..plan.judge.clone()
    };
    let rustc =
        |provided: &ProvidedCrates| compiler::rustc_of(&judge, plan.graph, provided, plan.listener);
    // The judge's build needs the judge's crates anyway, so they are not built a second way.
    if crates
        .iter()
        .all(|(name, &index)| plan.home(index).answers_to(name))
        && let Ok(command) = rustc(&plan.with_features(&crates.values().copied().collect()))
    {
        return Ok(command);
    }
    let mut command = rustc(&ProvidedCrates::new())?;
    command.args(cargo::rustc_args(plan, crates)?);
    Ok(command)
}
