//! Library items with what they need, as text to paste at the top level of any file.

use super::{
    Options, Program, on_large_stack, prepare,
    prune::{self, Extras, Implementors, Unknown},
    render::{header, submitted_size},
    resolve::{Home, Plan},
    syntax::{LIBRARIES, layout::lay_out, written},
};
use crate::{
    plumbing::notice::Listener,
    project::{Project, profiles::Judge},
};
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::BTreeSet;
use syn::UseTree;

/// The bytes of the judge's limit that a snippet tries to leave.
const ROOM_FOR_THE_SOLUTION: usize = 18_000;

pub struct Snippet {
    pub text: String,
    /// The paths of types that could be used with the items, but took too much room, wholly or
    /// in some methods.
    pub left_out: BTreeSet<String>,
    /// Whether it holds code of a local crate whose public address is unknown.
    pub has_library_without_url: bool,
}

/// `paths` are like `binomial::Binomial`, or `graphs::Graph::{bfs, dijkstra}` for just some
/// methods. The crates of `judge` are left out.
pub fn snippet(
    project: &Project,
    paths: &[String],
    judge: &Judge,
    options: &Options,
    listener: Listener,
) -> Result<Snippet> {
    on_large_stack(|| {
        let root = project.problem_packages[0];
        let plan = Plan::new(&project.graph, root, judge, &options.cfgs, listener)?;
        let paths = paths.iter().map(|path| leaves(&plan, path));
        let paths = paths.collect::<Result<Vec<_>>>()?.concat();
        let imports = BTreeSet::from_iter(paths.iter().map(|path| format!("use {path};")));
        let imports = String::from_iter(imports);
        let program = Program::new(&plan, prepare::solution_from_text(&plan, imports)?);
        let room = judge.source_limit.saturating_sub(ROOM_FOR_THE_SOLUTION);
        let render = |(implementors, later_impls, outer_impls)| {
            let extras = Extras {
                implementors,
                later_impls,
                outer_impls,
            };
            render(&program, &paths[0], options, extras)
        };
        let mut snippet = render((Implementors::All, true, true))?;
        for fewer in [
            (Implementors::First, true, true),
            (Implementors::First, false, true),
            (Implementors::Needed, true, true),
            (Implementors::Needed, false, true),
            (Implementors::Needed, false, false),
        ] {
            if submitted_size(&snippet.text) > room {
                snippet = render(fewer)?;
            }
        }
        Ok(snippet)
    })
}

/// The snippet of what `program` imports, named after `first_path`.
fn render(
    program: &Program,
    first_path: &str,
    options: &Options,
    extras: Extras,
) -> Result<Snippet> {
    let model = program.model()?;
    let interface = prune::interface(model, extras).or_else(|unknown| {
        // A crate that cannot be read has no items either, and that is the better message.
        program.prune(model, options, &Default::default())?;
        Err(complaint(unknown))
    })?;
    let pruned = program.prune(model, options, &interface.exposed)?;
    let globs = (pruned.crates.iter()).map(|(name, _)| written(name) + "::*");
    let offered = Vec::from_iter(interface.imports.iter().cloned().chain(globs)).join(",");
    let modules = String::from_iter(pruned.crates.iter().map(|(_, text)| &**text));
    let code = format!(
        "#[allow(unused_imports)] use {LIBRARIES}::{{{offered}}}; #[allow(warnings)] mod {LIBRARIES} {{{modules}}}"
    );
    let first = (interface.imports.iter())
        .rfind(|import| first_path.starts_with(*import))
        .context("no item is named")?;
    let code = prepare::without_marks(&code)?;
    let code = lay_out(&code.replace(LIBRARIES, &module_name(first)), options.style)?;
    // Not the first line of a bundle, which marks a file that may be replaced.
    let (own, inlined) = (program.own_package(), program.packages_in(&pruned));
    Ok(Snippet {
        text: header::credits(own, &inlined) + &code,
        left_out: interface.left_out,
        has_library_without_url: header::lacks_url(own, &inlined),
    })
}

/// A name of its own lets a snippet share a file with others.
fn module_name(import: &str) -> String {
    let item = import.rsplit(':').next().unwrap_or_default();
    format!("{}_snippet", item.trim_start_matches("r#").to_lowercase())
}

fn complaint(Unknown { path, methods }: Unknown) -> anyhow::Error {
    let advice = match methods.is_empty() {
        true => "`contest find` searches them".to_owned(),
        false => format!("the methods are {}", methods.join(", ")),
    };
    anyhow!("`{path}` does not name a public item; {advice}")
}

/// The paths that `path` stands for, which may have braces as in a `use` line.
fn leaves(plan: &Plan, path: &str) -> Result<Vec<String>> {
    let malformed = || anyhow!("`{path}` is not a path like `binomial::Binomial`");
    let (name, rest) = path.split_once("::").ok_or_else(malformed)?;
    let name = name.replace('-', "_");
    let tree = syn::parse_str(rest).map_err(|_| malformed())?;
    let leaves = spelled_out(&written(&name), &tree).filter(|leaves| !leaves.is_empty());
    let leaves = leaves.ok_or_else(malformed)?;
    let index = *(plan.solution_dependencies().get(&name))
        .with_context(|| format!("there is no library `{name}`; `contest find` searches them"))?;
    ensure!(
        plan.home(index) == Home::Inlined(name.clone()),
        "`{name}` is renamed, or {} provides it; `use {path};` is enough there",
        plan.judge.title
    );
    Ok(leaves)
}

/// `None` if `tree` has a glob or a new name.
fn spelled_out(prefix: &str, tree: &UseTree) -> Option<Vec<String>> {
    match tree {
        UseTree::Name(leaf) if leaf.ident == "self" => Some(vec![prefix.to_owned()]),
        UseTree::Name(leaf) => Some(vec![format!("{prefix}::{}", leaf.ident)]),
        UseTree::Path(path) => spelled_out(&format!("{prefix}::{}", path.ident), &path.tree),
        UseTree::Group(group) => {
            let parts = group.items.iter().map(|tree| spelled_out(prefix, tree));
            Some(parts.collect::<Option<Vec<_>>>()?.concat())
        }
        UseTree::Glob(_) | UseTree::Rename(_) => None,
    }
}
