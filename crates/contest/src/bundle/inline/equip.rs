//! The one module that knows what cargo-equip takes and gives.
//!
//! It is given a staged workspace in which each crate is an outline: modules and exported macros,
//! with numbered placeholders for all other code. Its parser predates edition 2024, and it indents
//! the lines of string literals inside macros, so real code is safer left out. It nests the crates
//! and gives each exported macro a name of its own at the root of the bundle.

use crate::{
    bundle::syntax::{LIBRARIES, Tokens, compact::compact, inside, relex},
    plumbing::{files, temporary},
    project::graph::stdout_of,
};
use anyhow::{Context, Result};
use proc_macro2::{Delimiter, TokenTree};
use std::{
    collections::BTreeMap,
    env,
    path::Path,
    process::{Command, Stdio},
};

const PLACEHOLDER: &str = "__part";

/// Stands for the `r#` of a macro's name, which cargo-equip would put inside a longer name.
const RAW: &str = "__raw_";

/// As the first argument, it makes this program cargo-equip, and stands where `cargo` would.
pub const AS_CARGO: &str = "--as-cargo";

/// One crate as a module of the bundle.
pub struct Inlined {
    /// What goes between the module's braces.
    pub text: String,
    /// The names given to exported macros, with their own.
    pub renamed_macros: BTreeMap<String, String>,
}

/// Inlines `crates`, each a module name and its code, using a temporary folder in `scratch`.
pub fn inline(crates: &[(&str, &str)], scratch: &Path) -> Result<Vec<Inlined>> {
    let stage = temporary::Folder::new(scratch)?;
    let mut parts = Vec::new();
    let mut dependencies = String::new();
    for (index, (name, code)) in crates.iter().enumerate() {
        let package = format!("crate{index}");
        stage_package(
            &stage.path().join(&package),
            &package,
            name,
            "",
            &outline(&relex(code)?, &mut parts),
        )?;
        dependencies += &format!("{package} = {{ path = \"{package}\" }}\n");
    }
    stage_package(
        stage.path(),
        "stage",
        "__stage",
        &format!("[workspace]\n[dependencies]\n{dependencies}"),
        "fn stub() {}\n",
    )?;

    // In a process of its own, because cargo-equip needs a variable set and writes to the terminal.
    let mut command = Command::new(env::current_exe()?);
    // With `--lib` it does not look for cargo-udeps, which would drop every crate of a stub.
    command
        .args([AS_CARGO, "equip", "--lib", "--no-check", "--no-rustfmt"])
        .args(["--mod-path", &format!("crate::{LIBRARIES}")])
        .current_dir(stage.path())
        .stdin(Stdio::null());
    let output = stdout_of(command.env("CARGO", "cargo")).context("cargo-equip failed")?;
    let output = relex(&output)?;
    let module_at = |path: [&str; 3]| {
        path.iter()
            .try_fold(output.clone(), |tokens, name| module(&tokens, name))
    };
    let restored = crates.iter().map(|(name, _)| {
        let mut inlined = Inlined {
            text: String::new(),
            renamed_macros: BTreeMap::new(),
        };
        restore(
            &module_at([LIBRARIES, "crates", name])?,
            &parts,
            &mut inlined,
        )?;
        inlined.text += &compact(&module_at([LIBRARIES, "macros", name])?)
            .replace(&format!(" as {RAW}"), " as r#");
        Some(inlined)
    });
    restored
        .collect::<Option<_>>()
        .context("cargo-equip's output has an unknown form")
}

fn stage_package(
    folder: &Path,
    package: &str,
    library: &str,
    tables: &str,
    code: &str,
) -> Result<()> {
    let manifest = format!(
        "[package]\nname = \"{package}\"\nversion = \"0.0.0\"\nedition = \"2018\"\n\
         [lib]\nname = \"{library}\"\npath = \"lib.rs\"\n{tables}"
    );
    files::write(&folder.join("Cargo.toml"), manifest)?;
    files::write(&folder.join("lib.rs"), code)
}

/// The outline of a module. What it leaves out is added to `parts`.
fn outline(tokens: &[TokenTree], parts: &mut Vec<String>) -> String {
    let withhold = |tokens: &[TokenTree], parts: &mut Vec<String>| {
        parts.push(compact(tokens));
        parts.len() - 1
    };
    let mut text = String::new();
    let (mut start, mut is_exported) = (0, false);
    for index in 0..tokens.len() {
        is_exported |= tokens
            .attribute(index)
            .is_some_and(|(attribute, _)| attribute.is(0, "macro_export"));
        let (item, len) = if let Some(body) = tokens
            .delimited(index + 2, Delimiter::Brace)
            .filter(|_| tokens.is(index, "mod"))
        {
            (
                format!(
                    "mod {} {{\n{}}}",
                    tokens[index + 1],
                    outline(&inside(body), parts)
                ),
                3,
            )
        } else if let Some((name, _)) = tokens.macro_definition(index).filter(|_| is_exported) {
            is_exported = false;
            let name = name.to_string().replace("r#", RAW);
            let rules = withhold(&tokens[index + 3..index + 4], parts);
            (
                format!("#[macro_export] macro_rules! {name} {{ {rules} }}"),
                4,
            )
        } else {
            continue;
        };
        text += &format!(
            "{PLACEHOLDER}! {{ {} }}\n{item}\n",
            withhold(&tokens[start..index], parts)
        );
        start = index + len;
    }
    text + &format!(
        "{PLACEHOLDER}! {{ {} }}\n",
        withhold(&tokens[start..], parts)
    )
}

/// Puts the withheld code back. cargo-equip's own glob imports and forwarding macros are left out:
/// they can make names ambiguous, so pruning adds exact imports instead.
fn restore(tokens: &[TokenTree], parts: &[String], inlined: &mut Inlined) -> Option<()> {
    let part = |group| parts.get(compact(&inside(group)).parse::<usize>().ok()?);
    let mut renamed = None;
    for index in 0..tokens.len() {
        if let Some((name, body)) = tokens.macro_definition(index) {
            // A renamed macro is followed by one with its old name.
            if let Some(rules) = part(body) {
                inlined.text += &format!(" macro_rules!{name}{rules}");
                renamed = Some(name.to_string());
            } else {
                inlined
                    .renamed_macros
                    .insert(renamed.take()?, name.to_string().replace(RAW, ""));
            }
        } else if let Some((_, number)) = tokens.macro_call(index) {
            inlined.text += part(number)?;
        } else if tokens.is(index, "mod") {
            inlined.text += &format!(" mod {}{{", tokens.ident(index + 1)?);
            restore(&inside(tokens.group(index + 2)?), parts, inlined)?;
            inlined.text.push('}');
        }
    }
    Some(())
}

fn module(tokens: &[TokenTree], name: &str) -> Option<Vec<TokenTree>> {
    let index =
        (0..tokens.len()).find(|&index| tokens.is(index, "mod") && tokens.is(index + 1, name))?;
    tokens.group(index + 2).map(inside)
}
