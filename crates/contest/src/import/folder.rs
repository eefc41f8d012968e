//! A folder of input and output files, as oj and other tools leave them.

use super::{
    Draft,
    cases::{Case, Content},
};
use crate::{project::Settings, ui};
use anyhow::{Result, ensure};
use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

/// Folders that hold a problem's cases and say nothing of which problem it is.
const CASE_FOLDERS: [&str; 3] = ["test", "tests", "testcases"];

/// The problem whose cases are in the absolute `path`, or in its `test` folder.
pub fn draft(path: &Path) -> Result<Draft> {
    let inner = CASE_FOLDERS.iter().map(|name| path.join(name));
    let mut folders = [path.to_owned()].into_iter().chain(inner);
    let folder = folders.find(|folder| !pairs(folder).is_empty());
    ensure!(
        folder.is_some(),
        "{} has neither cases, such as test/sample-1.in, nor cargo-compete suites",
        ui::path(path)
    );
    let folder = folder.unwrap_or_default();
    let cases = pairs(&folder)
        .into_iter()
        .map(|(name, input, output)| Case {
            name,
            input: Content::File(input),
            output: output.map(Content::File),
        });
    let mut above = folder.ancestors();
    let home = above.find(|folder| !CASE_FOLDERS.contains(&&*name_of(folder)));
    let home = home.unwrap_or(&folder);
    let sources = ["main.rs", "src/main.rs"].map(|name| home.join(name));
    let mut draft = Draft {
        settings: Settings::load(&folder.join(Settings::FILE_NAME))?.unwrap_or_default(),
        cases: cases.collect(),
        solution: sources.into_iter().find(|source| source.is_file()),
        ..Draft::default()
    };
    draft.name_after(&name_of(home.parent().unwrap_or(home)), &name_of(home));
    Ok(draft)
}

pub fn name_of(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

pub fn pairs(folder: &Path) -> Vec<(String, PathBuf, Option<PathBuf>)> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut inputs: Vec<_> = entries.map(|entry| entry.path()).collect();
    inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    inputs.sort();
    let pair = |input: PathBuf| {
        let outputs = ["out", "ans"].map(|extension| input.with_extension(extension));
        let name = name_of(&input.with_extension("")).into_owned();
        (name, input, outputs.into_iter().find(|path| path.is_file()))
    };
    inputs.into_iter().map(pair).collect()
}
