//! What rustc makes of a bundle, in enough detail to tell that a shorter one is the same program.

use super::{CRATE, ask, instances::RUSTC_ARGS};
use crate::{bundle::resolve::Plan, plumbing::order, project::compiler::ProvidedCrates};
use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use std::collections::{HashMap, HashSet};

/// How the string of a mark starts.
const MARK: &str = "__runs ";

/// The function that a mark calls.
const MARK_CALL: &str = "black_box::<&str>";

/// The instructions that show the width and the sign of a number.
const ARITHMETIC: &str = "add sub mul udiv sdiv urem srem shl lshr ashr icmp zext sext trunc \
    fadd fsub fmul fdiv frem fneg fcmp fpext fptrunc uitofp sitofp";

/// An unoptimised build.
#[derive(Default)]
pub struct Build {
    pub is_x86_64: bool,
    marks: HashSet<usize>,
    /// The names of the functions, by their sorted calls and arithmetic.
    functions: HashMap<String, Vec<String>>,
}

/// An error.
pub struct Complaint {
    pub message: String,
    /// The message with all its labels and notes.
    pub details: String,
    /// The name of the last function that starts before it.
    pub function: String,
}

pub fn build(
    plan: &Plan,
    crates: &ProvidedCrates,
    text: &str,
) -> Result<Result<Build, Vec<Complaint>>> {
    let answer = ask(plan, crates, text, plan.judge.edition, RUSTC_ARGS)?;
    if answer.first_error().is_none() {
        return Ok(Ok(Build::read(&answer.code()?)));
    }
    let errors = (answer.said.iter()).filter(|said| said.level == DiagnosticLevel::Error);
    Ok(Err(errors
        .map(|error| Complaint::of(error, text))
        .collect()))
}

impl Complaint {
    fn of(error: &Diagnostic, text: &str) -> Self {
        let mut details = String::new();
        for said in [error].into_iter().chain(&error.children) {
            let labels = said.spans.iter().flat_map(|span| &span.label);
            details.extend(labels.chain([&said.message]).flat_map(|it| [it, " "]));
        }
        let place = error.spans.iter().find(|span| span.is_primary);
        let before = place.and_then(|span| text.get(..span.byte_end as usize));
        let before = before.unwrap_or_default().replace('\n', " ");
        let function = before.rsplit_once("fn ").unwrap_or_default().1;
        Self {
            message: error.message.clone(),
            details,
            function: function.split(['<', '(']).take(1).collect(),
        }
    }
}

impl Build {
    /// A statement that shows in a build wherever the code around it does.
    pub fn mark(number: usize) -> String {
        format!("::core::hint::black_box(\"{MARK}{number}\");")
    }

    pub fn has_mark(&self, number: usize) -> bool {
        self.marks.contains(&number)
    }

    /// Those of the functions, such as `<u8 as Add>::add`, each with whether it involves the bundle.
    pub fn names(&self) -> Vec<(String, bool)> {
        let names = self.functions.values().flatten();
        names
            .map(|name| (without_places(name), name.contains(CRATE)))
            .collect()
    }

    /// The names of the functions that may not be the same in `other`.
    pub fn functions_unlike<'a>(&'a self, other: &'a Self) -> Vec<&'a str> {
        let mut unlike = Vec::new();
        for (one, other) in [(self, other), (other, self)] {
            for (steps, names) in &one.functions {
                if other.functions.get(steps).map_or(0, Vec::len) < names.len() {
                    unlike.extend(names.iter().map(String::as_str));
                }
            }
        }
        unlike
    }

    fn read(code: &str) -> Self {
        let mut build = Self::default();
        let (mut name, mut steps) = ("", Vec::new());
        for line in code.lines() {
            if let Some(callee) = line.strip_prefix("; call ") {
                steps.extend(stable(callee).filter(|_| !callee.ends_with(MARK_CALL)));
            } else if let Some(comment) = line.strip_prefix("; ") {
                if !comment.starts_with("Function Attrs") {
                    name = comment;
                }
            } else if line == "}" || line.starts_with("declare ") {
                order::sort(&mut steps);
                steps.extend(stable(name));
                if !name.ends_with(MARK_CALL) && !line.contains("@llvm.") {
                    let alike = build.functions.entry(steps.join("\n")).or_default();
                    alike.push(name.to_owned());
                }
                (name, steps) = ("", Vec::new());
            } else if let Some((place, value)) = line.split_once(" = ") {
                let words = || value.split(' ');
                if place == "target triple" {
                    build.is_x86_64 = value.starts_with("\"x86_64");
                } else if let Some((_, rest)) = value.split_once(MARK) {
                    build
                        .marks
                        .extend(rest.split('"').flat_map(str::parse::<usize>).take(1));
                // A flag that says whether to drop a value is read through a `trunc` to `i1`.
                } else if ARITHMETIC.split(' ').any(|it| words().next() == Some(it))
                    && !value.ends_with(" i1")
                {
                    steps.push(words().filter(|word| !word.contains(['%', '@'])).collect());
                }
            }
        }
        build
    }
}

/// `name` as every build has it. rustc leaves out a name that is twice as long as its symbol, so
/// one that repeats a path of the bundle comes and goes as modules merge.
fn stable(name: &str) -> Option<String> {
    (!name.is_empty() && name.matches(CRATE).count() < 2).then(|| without_places(name))
}

/// `name` without its modules and the numbers of its closures, which change as other code goes.
fn without_places(name: &str) -> String {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut short = String::new();
    for (index, piece) in name.split("::").enumerate() {
        if short.ends_with(is_word) && piece.starts_with(is_word) {
            short.truncate(short.trim_end_matches(is_word).len());
        } else if index > 0 {
            short += "::";
        }
        match piece.strip_prefix("{closure#") {
            Some(rest) => short.extend(["{", rest.trim_start_matches(is_word)]),
            None => short += piece,
        }
    }
    short
}
