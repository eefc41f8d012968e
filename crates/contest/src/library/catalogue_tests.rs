//! Keeps docs/catalogue.md true.

use super::{
    catalogue::{self, Row},
    index::Entry,
};
use crate::{
    cases,
    project::{Project, Role},
};
use proc_macro2::{TokenStream, TokenTree};
use std::{collections::BTreeSet, fs, path::Path, sync::LazyLock};

/// The crates that the catalogue must cover. A user's own crates need no rows.
const SHIPPED: &str = "binomial checkers convolution fastio game generators geometry graphs matrix modint \
    number_theory polynomial probability sequences simd states strings structures trees";

static PROJECT: LazyLock<Project> =
    LazyLock::new(|| Project::locate(Some(Path::new(env!("CARGO_MANIFEST_DIR")))).unwrap());
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| super::gather(&PROJECT).0);

fn rows() -> Vec<Row> {
    catalogue::rows(PROJECT.root())
}

fn page() -> String {
    fs::read_to_string(PROJECT.root().join(catalogue::PATH)).unwrap()
}

/// The paths on the page, in the tables and under them.
fn listed() -> BTreeSet<String> {
    let page = page();
    let paths = catalogue::quoted(&page).filter(|code| code.contains("::"));
    paths.map(Into::into).collect()
}

/// The identifiers in code, which leaves out comments and strings.
fn identifiers(code: TokenStream) -> Vec<String> {
    let each = code.into_iter().map(|token| match token {
        TokenTree::Ident(name) => vec![name.to_string()],
        TokenTree::Group(group) => identifiers(group.stream()),
        _ => Vec::new(),
    });
    each.flatten().collect()
}

#[test]
fn every_row_is_whole() {
    let page = page();
    let lines = page.lines().filter(|line| line.starts_with("| "));
    for line in lines.filter(|line| !line.starts_with("| Need")) {
        let cells = catalogue::row(line).map(|row| [row.need, row.complexity, row.verified_by]);
        let is_whole = cells.is_some_and(|cells| cells.iter().all(|cell| !cell.is_empty()));
        assert!(is_whole, "{line}");
    }
}

#[test]
fn every_item_exists() {
    let real = ENTRIES.iter().map(Entry::full_path).collect();
    let unreal = &listed() - &real;
    assert!(unreal.is_empty(), "listed but not public: {unreal:#?}");
}

#[test]
fn every_public_item_is_listed() {
    let listed = listed();
    let mut missing = Vec::new();
    for name in SHIPPED.split(' ') {
        let public = ENTRIES.iter().filter(|entry| entry.crate_name() == name);
        let public: BTreeSet<_> = public.map(|entry| &entry.path).collect();
        assert!(!public.is_empty(), "nothing was found in {name}");
        missing.extend(public.into_iter().filter(|&path| !listed.contains(path)));
    }
    assert!(missing.is_empty(), "public but not listed: {missing:#?}");
}

#[test]
fn every_verifying_problem_has_cases_and_uses_an_item_of_its_row() {
    let mut faults = Vec::new();
    for row in rows() {
        for id in catalogue::quoted(&row.verified_by) {
            let problem = PROJECT.problem(Some(id)).unwrap();
            let helpers = Role::ALL
                .into_iter()
                .filter_map(|role| problem.helper(role));
            let files = helpers.chain([problem.source.clone()]);
            let source: String = files
                .map(|file| fs::read_to_string(file).unwrap())
                .collect();
            let names = identifiers(source.parse().unwrap());
            let is_used = |item: &String| {
                let ends = [item.split("::").next(), item.rsplit("::").next()];
                (ends.into_iter().flatten()).all(|end| names.iter().any(|name| name == end))
            };
            let has_cases = !cases::find(&problem.cases).unwrap().cases.is_empty();
            if !has_cases || !row.items.iter().any(is_used) {
                faults.push(format!("{id} for {}", row.items.join(", ")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
