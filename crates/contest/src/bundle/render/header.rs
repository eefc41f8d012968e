//! The comment at the top of a bundle: the problem, the library's address and the licences.

use crate::{
    plumbing::{order, text},
    project::graph::{Origin, Package},
};
use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::PathBuf,
};

/// How every bundle starts, so that it can be told from a file of the user's.
pub const SIGNATURE: &str = "// Bundled for ";

/// `own` is the solution's package, and `inlined` are those of which code is in the bundle.
pub fn header(judge: &str, url: Option<&str>, own: &Package, inlined: &[&Package]) -> String {
    let problem = url
        .map(|url| format!("// Problem: {}\n", one_line(url)))
        .unwrap_or_default();
    format!(
        "{SIGNATURE}{}\n{problem}{}",
        one_line(judge),
        credits(own, inlined)
    )
}

/// Comment lines that say where the code of `inlined` is from, and on what terms.
pub fn credits(own: &Package, inlined: &[&Package]) -> String {
    let mut lines = Vec::from_iter(
        library_urls(own, inlined)
            .iter()
            .map(|url| format!("Library: {url}")),
    );
    let mut by_terms = HashMap::<_, Vec<_>>::new();
    for package in inlined {
        let name = match package.origin {
            Origin::Path => package.name.clone(),
            _ => format!("{} {}", package.name, package.version),
        };
        by_terms.entry(terms(package)).or_default().push(name);
    }
    for (terms, names) in order::by_keys(by_terms) {
        lines.push(format!("Includes {}{terms}", names.join(", ")));
    }
    lines
        .iter()
        .map(|line| format!("// {}\n", one_line(line)))
        .collect()
}

/// Whether [`credits`] leaves open where one of the local crates is public.
pub fn lacks_url(own: &Package, inlined: &[&Package]) -> bool {
    let lacks = |package: &&Package| package.origin == Origin::Path && package.repository.is_none();
    own.repository.is_none() && inlined.iter().any(lacks)
}

/// Where the user's own crates are public.
fn library_urls<'a>(own: &'a Package, inlined: &[&'a Package]) -> BTreeSet<&'a str> {
    let local = inlined
        .iter()
        .copied()
        .filter(|package| package.origin != Origin::CratesIo);
    local
        .chain([own])
        .filter_map(|package| package.repository.as_deref())
        .collect()
}

fn terms(package: &Package) -> String {
    let mut terms = Vec::from_iter(package.license.clone());
    let notices = copyright_notices(package);
    // The authors of a local crate are often the user, put there by a template.
    if notices.is_empty() && package.origin != Origin::Path && !package.authors.is_empty() {
        let names = package
            .authors
            .iter()
            .map(|author| author.split(" <").next().unwrap_or(author));
        terms.push(format!("by {}", names.collect::<Vec<_>>().join(", ")));
    }
    terms.extend(notices);
    if terms.is_empty() {
        String::new()
    } else {
        format!(" ({})", terms.join("; "))
    }
}

/// The dated copyright lines of the licence files, or failing those, of the head of the library.
fn copyright_notices(package: &Package) -> BTreeSet<String> {
    let entries = fs::read_dir(package.folder())
        .into_iter()
        .flatten()
        .flatten();
    let licences = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT"]
            .iter()
            .any(|start| name.starts_with(start))
    });
    let licences: Vec<_> = licences
        .map(|entry| entry.path())
        .chain(package.license_file.clone())
        .collect();
    let library = Vec::from_iter(package.library.iter().map(|library| library.source.clone()));
    let notices_in = |files: Vec<PathBuf>| -> BTreeSet<String> {
        let texts: Vec<_> = files
            .iter()
            .filter_map(|file| text::read(file).ok())
            .collect();
        (texts.iter().flat_map(|text| text.lines().take(20)))
            .map(|line| {
                line.trim_start_matches(['/', '*', '!', ' ', '\t'])
                    .trim_end()
            })
            .filter(|line| {
                line.starts_with("Copyright") && line.contains(|c: char| c.is_ascii_digit())
            })
            .map(str::to_owned)
            .collect()
    };
    [licences, library]
        .into_iter()
        .map(notices_in)
        .find(|notices| !notices.is_empty())
        .unwrap_or_default()
}

/// A line end would turn the rest into code, and rustc denies marks of text direction in comments.
fn one_line(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unsafe, " ")
}
