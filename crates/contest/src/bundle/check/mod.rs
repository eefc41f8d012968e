//! Stage 5: refusing a bundle that would compile on the judge, and do something else there than
//! its crates do in their own editions. Most bundles have nothing to ask rustc about.

mod build;
mod captures;
mod doubts;
mod instances;
mod newer_edition;

pub use build::{Build, Complaint, build};
pub use doubts::settle_doubts;
pub use newer_edition::ensure_older_edition_serves;

use super::resolve::Plan;
use crate::{
    plumbing::{files, temporary},
    project::{
        compiler::{self, ProvidedCrates},
        profiles::Judge,
    },
};
use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

/// What rustc is told to call the bundle's crate.
const CRATE: &str = "bundle";

/// What rustc made of a text.
struct Answer {
    said: Vec<Diagnostic>,
    /// Holds the files that it was asked to emit.
    folder: temporary::Folder,
}

impl Answer {
    /// The LLVM code that it was asked for.
    fn code(&self) -> Result<String> {
        std::fs::read_to_string(self.folder.path().join(format!("{CRATE}.ll")))
            .context("cannot read what rustc made of the bundle")
    }

    fn first_error(&self) -> Option<&Diagnostic> {
        self.said
            .iter()
            .find(|said| said.level == DiagnosticLevel::Error)
    }
}

/// Runs the judge's rustc on `text`, in `edition` and with `args`.
fn ask(
    plan: &Plan,
    crates: &ProvidedCrates,
    text: &str,
    edition: u16,
    args: impl IntoIterator<Item = impl AsRef<std::ffi::OsStr>>,
) -> Result<Answer> {
    let judge = Judge {
        edition,
        ..plan.judge.clone()
    };
    let mut command = compiler::rustc_of(&judge, plan.graph, crates, plan.listener)?;
    let folder = temporary::Folder::new(&plan.graph.scratch())?;
    let source = folder.path().join(format!("{CRATE}.rs"));
    files::write(&source, text)?;
    command.arg(source).arg("--out-dir").arg(folder.path());
    command.arg(format!("--remap-path-prefix={}=", folder.path().display()));
    let said = compiler::diagnostics(command.args(args))?;
    Ok(Answer { said, folder })
}
