//! A cargo-compete package: suites in `testcases`, and their URLs in its manifest.

use super::{Draft, folder::name_of};
use crate::{
    plumbing::{order, show, text},
    project::{cases::suite, site::Page},
};
use anyhow::{Context, Result};
use std::{
    fs,
    path::{Path, PathBuf},
};
use toml::{Table, Value};

/// The suites in `folder`, or in its `testcases`.
pub fn suites_in(folder: &Path) -> Vec<PathBuf> {
    let folders = [folder.to_owned(), folder.join("testcases")];
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut suites: Vec<_> = entries.map(|entry| entry.path()).collect();
    suites.retain(|path| suite::is_suite(path) && !name_of(path).starts_with('.'));
    order::sort(&mut suites);
    suites
}

/// The problem of the suite at the absolute `path`.
pub fn draft(path: &Path) -> Result<Draft> {
    let suite = suite::load(path)?;
    let mut draft = Draft {
        settings: suite.settings,
        cases: suite.cases,
        warnings: suite.warnings,
        ..Draft::default()
    };
    let alias = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut folders = path.ancestors().skip(1);
    let package = folders.find(|folder| name_of(folder) != "testcases");
    let package = package.unwrap_or(path);
    let manifest = manifest_in(package)?;
    let (binary, url) = metadata(&manifest, &alias).unwrap_or((&alias, None));
    draft.page = url.and_then(|url| Page::parse(url, "").ok());
    if draft.page.is_none() {
        draft.name_after(&name_of(package), &alias);
    }
    let usual = format!("src/bin/{alias}.rs");
    let source = package.join(declared_source(&manifest, binary).unwrap_or(&usual));
    draft.solution = source.is_file().then_some(source);
    Ok(draft)
}

fn manifest_in(package: &Path) -> Result<Table> {
    let path = package.join("Cargo.toml");
    if !path.is_file() {
        return Ok(Table::new());
    }
    let read = || anyhow::Ok(text::read(&path)?.parse()?);
    read().with_context(|| format!("cannot read {}", show::path(&path)))
}

/// The binary and URL of the problem `alias`. Entries have been keyed by either name over time.
fn metadata<'a>(manifest: &'a Table, alias: &str) -> Option<(&'a str, Option<&'a str>)> {
    let all = manifest.get("package")?.get("metadata")?;
    let entries = all.get("cargo-compete")?.get("bin")?.as_table()?;
    let (key, entry) =
        (entries.iter()).find(|(key, entry)| text(entry, "alias").unwrap_or(key) == alias)?;
    let url = text(entry, "problem").or_else(|| text(entry.get("problem")?, "url"));
    Some((text(entry, "name").unwrap_or(key), url))
}

fn declared_source<'a>(manifest: &'a Table, binary: &str) -> Option<&'a str> {
    let mut targets = manifest.get("bin")?.as_array()?.iter();
    let target = targets.find(|target| text(target, "name") == Some(binary))?;
    text(target, "path")
}

fn text<'a>(table: &'a Value, key: &str) -> Option<&'a str> {
    table.get(key)?.as_str()
}
