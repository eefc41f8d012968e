//! The rules of docs/architecture.md, checked on the tool's source.

use proc_macro2::{TokenStream, TokenTree};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// A module may use those of later layers only.
const LAYERS: [&[&str]; 4] = [
    &["commands"],
    &["browser", "bundle", "judge"],
    &["project"],
    &["plumbing"],
];
/// Their files are compiled into users' programs, not into the tool.
const OTHER_PROGRAMS: [&str; 2] = ["linked", "templates"];

struct Source {
    /// From `src` on, with `/`.
    name: String,
    /// Identifiers, brackets and punctuation, without literals.
    words: Vec<String>,
}

impl Source {
    fn has(&self, phrase: &[&str]) -> bool {
        self.words
            .windows(phrase.len())
            .any(|words| words == phrase)
    }

    /// The top-level modules that paths from the crate's root name.
    fn modules_used(&self) -> Vec<&str> {
        let depth = self.name.trim_end_matches("/mod.rs").split('/').count();
        let climb = ["super", ":", ":"].repeat(depth);
        let mut used = Vec::new();
        for start in 0..self.words.len() {
            let rest: Vec<_> = self.words[start..]
                .iter()
                .take(400)
                .map(String::as_str)
                .collect();
            let path = rest.strip_prefix(&["crate", ":", ":"]);
            let Some(path) = path.or_else(|| rest.strip_prefix(&climb[..])) else {
                continue;
            };
            let mut nesting = 0;
            used.push(path[0]);
            for pair in path.windows(2) {
                nesting += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
                match (nesting, pair[0]) {
                    (0, _) => break,
                    (1, "{" | ",") => used.push(pair[1]),
                    _ => {}
                }
            }
        }
        used.retain(|name| layer_of(name).is_some());
        used
    }
}

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn flatten(tokens: TokenStream, words: &mut Vec<String>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => {
                words.push("{".to_owned());
                flatten(group.stream(), words);
                words.push("}".to_owned());
            }
            TokenTree::Literal(_) => {}
            word => words.push(word.to_string()),
        }
    }
}

fn source(name: String, text: &str) -> Source {
    let mut words = Vec::new();
    flatten(text.parse().unwrap(), &mut words);
    Source { name, words }
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut pending, mut sources) = (vec![PathBuf::new()], Vec::new());
    while let Some(path) = pending.pop() {
        let name = path.to_str().unwrap().replace('\\', "/");
        if OTHER_PROGRAMS.iter().any(|folder| path.ends_with(folder)) || name == "lib.rs" {
            continue;
        } else if let Ok(entries) = fs::read_dir(root.join(&path)) {
            pending.extend(entries.map(|entry| path.join(entry.unwrap().file_name())));
        } else if name.ends_with(".rs") {
            sources.push(source(name, &fs::read_to_string(root.join(path)).unwrap()));
        }
    }
    sources
}

fn files_with(phrases: &[&[&str]]) -> Vec<String> {
    let has_one = |source: &Source| phrases.iter().any(|phrase| source.has(phrase));
    let mut names: Vec<_> = sources()
        .into_iter()
        .filter(has_one)
        .map(|s| s.name)
        .collect();
    names.sort();
    names
}

#[test]
fn every_way_to_name_a_module_is_seen() {
    let text = "use crate::{bundle::{judge, x}, project}; fn f() { super::super::browser::f(); crate::commands::g() }";
    let source = source("judge/referee.rs".to_owned(), text);
    assert_eq!(
        source.modules_used(),
        ["bundle", "project", "browser", "commands"]
    );
}

#[test]
fn modules_depend_in_one_direction() {
    for source in sources().iter().filter(|source| source.name != "main.rs") {
        let own = source.name.split('/').next().unwrap();
        let layer = layer_of(own).unwrap_or_else(|| panic!("{} is in no layer", source.name));
        for used in source.modules_used() {
            let is_allowed = used == own || layer_of(used) > Some(layer);
            assert!(is_allowed, "{} uses `{used}`", source.name);
        }
    }
}

#[test]
fn only_ui_prints_or_knows_terminals() {
    let printing: &[&[&str]] = &[
        &["print", "!"],
        &["println", "!"],
        &["eprint", "!"],
        &["eprintln", "!"],
        &["io", ":", ":", "stderr"],
        &["IsTerminal"],
    ];
    assert_eq!(files_with(printing), ["commands/ui.rs"]);
}

#[test]
fn only_the_executable_links_cargo_equip() {
    assert_eq!(files_with(&[&["cargo_equip"]]), ["main.rs"]);
}
