//! Making one crate ready to share a file with others. The solution and the libraries go the same
//! way, but the solution keeps its layout and its comments.

mod doubt;
mod environment;
mod flatten;
mod link;
mod outline;
mod probe;
pub mod proconio;

pub use doubt::{Borrowed, Doubt, Mark, marks_in, unmarked, without_marks};
pub use flatten::LineMap;
pub use link::{CallerBound, Linked, Prelude};
pub use outline::{Outline, outline};
pub use probe::{Advice, changes_behaviour, lint_args};

use super::{
    resolve::{Home, Plan},
    syntax::{
        cfg::Cfg,
        compact::compact,
        lex, path_roots, refusal, relex, stream,
        strip::{strip, strip_for_output},
    },
};
use crate::{
    plumbing::{
        cache::{Digest, Inputs},
        show,
    },
    project::graph::{Origin, PackageIndex, Target},
};
use anyhow::{Context, Result, ensure};
use flatten::{Flat, Setting, flatten};
use probe::Probe;
use proc_macro2::TokenTree;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    time::SystemTime,
};

/// Megabytes of declarations under conditions that only the judge can decide.
const SYSTEM_BINDINGS: [&str; 3] = ["libc", "winapi", "windows-sys"];

pub struct Solution {
    pub code: Linked,
    /// The tokens of the code that the judge will compile, with their places in the text.
    pub tokens: Vec<TokenTree>,
    pub lines: LineMap,
    pub inputs: Inputs,
    /// The dependencies that it seems to use.
    pub named: Vec<PackageIndex>,
}

#[derive(Serialize, Deserialize)]
pub struct Library {
    pub code: Linked,
    pub inputs: Inputs,
    /// The dependencies that it seems to use, as it calls them.
    pub named: Vec<String>,
    /// Whether each variable of an `option_env!` was set.
    variables: BTreeMap<String, bool>,
}

/// The options that are on throughout a bundle for the plan's judge.
pub fn judge_cfg(plan: &Plan) -> Cfg {
    Cfg {
        judge: plan.judge.cfg.iter().cloned().collect(),
        ..Cfg::default()
    }
}

pub fn solution(plan: &Plan, target: &Target) -> Result<Solution> {
    let read = |probe: &Probe| {
        let cfg = crate_cfg(plan, plan.root, probe);
        let mut flat = flatten_crate(plan, target, probe, &cfg, false)?;
        // Else its last line would count as the libraries' first.
        flat.text
            .extend((!flat.text.ends_with('\n')).then_some('\n'));
        solution_from(plan, flat, &cfg)
    };
    let as_typed = read(&Probe::unchecked(&plan.graph.packages[plan.root], target))?;
    if !Probe::is_needed(plan, plan.root, target) {
        return Ok(as_typed);
    }
    let mut named = plan.solution_dependencies();
    named.retain(|_, index| as_typed.named.contains(index));
    read(&Probe::of_solution(
        plan,
        target,
        named.into_keys().collect(),
    )?)
}

/// A solution that exists in no file.
pub fn solution_from_text(plan: &Plan, text: String) -> Result<Solution> {
    let flat = Flat {
        text,
        ..Flat::default()
    };
    solution_from(plan, flat, &judge_cfg(plan))
}

fn solution_from(
    plan: &Plan,
    Flat {
        text,
        lines,
        inputs,
        ..
    }: Flat,
    cfg: &Cfg,
) -> Result<Solution> {
    let dependencies = plan.solution_dependencies();
    let written = lex(&text).map_err(|error| lines.reject(error))?;
    let named = named(&strip(&written, cfg), &dependencies);
    let code = link::link(&text, &written, None, homes(plan, &dependencies), cfg);
    Ok(Solution {
        tokens: strip(&relex(&code.text)?, &judge_cfg(plan)),
        named: named.iter().map(|name| dependencies[name]).collect(),
        code,
        lines,
        inputs,
    })
}

/// The library of `index`. If it cannot be read, it is one that refuses to be used, which does no
/// harm to a solution that does not reach it.
pub fn library(plan: &Plan, index: PackageIndex) -> Library {
    let package = &plan.graph.packages[index];
    let settings = (
        &package.library,
        package.has_build_script,
        &package.version,
        &plan.features[&index],
    );
    let surroundings = (
        plan.home(index),
        homes(plan, &plan.dependencies(index)),
        plan.judge.edition,
    );
    let version = Digest::of(&(settings, surroundings, judge_cfg(plan), proconio_path(plan)));
    let key = ("library", &package.spec, &plan.judge.name, &plan.cfgs);
    let is_current = |library: &Library| {
        library.inputs.are_unchanged()
            && (library.variables.iter())
                .all(|(name, &was_set)| environment::is_set(plan.graph, name) == was_set)
    };
    (plan.graph.cache())
        .versioned_while(&key, version, is_current, || read_library(plan, index))
        .unwrap_or_else(|error| Library::of_text(refusal(&format!("{error:#}")), Inputs::default()))
}

impl Library {
    fn of_text(text: String, inputs: Inputs) -> Self {
        Self {
            code: Linked {
                text,
                ..Linked::default()
            },
            inputs,
            named: Vec::new(),
            variables: BTreeMap::new(),
        }
    }
}

fn read_library(plan: &Plan, index: PackageIndex) -> Result<Library> {
    let package = &plan.graph.packages[index];
    let target =
        (package.library.as_ref()).with_context(|| format!("{} has no library", package.name))?;
    ensure!(
        !SYSTEM_BINDINGS.contains(&package.name.as_str()),
        "{}:1: the solution reaches the crate `{}`, whose code for every system is too large to bundle",
        show::path(&target.source),
        package.name
    );
    if package.is_proc_macro {
        let mut inputs = Inputs::default();
        let stand_ins = macro_stand_ins(&String::from_utf8_lossy(&inputs.read(&target.source)?));
        return Ok(Library::of_text(stand_ins, inputs));
    }
    let started = SystemTime::now();
    let probe = Probe::of_library(plan, index, target)?;
    let cfg = crate_cfg(plan, index, &probe);
    let Flat {
        text,
        lines,
        mut inputs,
        variables,
    } = flatten_crate(plan, target, &probe, &cfg, true)?;
    // The compiler's advice is for the text that it read.
    let is_source = |path: &&Path| !path.starts_with(plan.graph.scratch());
    if let Some(saved) = inputs.saved_since(started).find(is_source) {
        ensure!(
            target.edition >= plan.judge.edition,
            "{} was saved while bundling; try again",
            show::path(saved)
        );
    }
    if package.has_build_script && package.origin == Origin::Path {
        watch_folder(package.folder(), &mut inputs);
    }
    let tokens = strip_for_output(&lex(&text).map_err(|error| lines.reject(error))?, &cfg);
    syn::parse2::<syn::File>(stream(&tokens)).map_err(|error| lines.reject(error.into()))?;
    let dependencies = plan.dependencies(index);
    let text = compact(&tokens);
    Ok(Library {
        code: link::link(
            &text,
            &relex(&text)?,
            Some(plan.home(index)),
            homes(plan, &dependencies),
            &cfg,
        ),
        named: named(&tokens, &dependencies),
        variables,
        inputs,
    })
}

fn flatten_crate(
    plan: &Plan,
    target: &Target,
    probe: &Probe,
    cfg: &Cfg,
    is_library: bool,
) -> Result<Flat> {
    let mut flat = flatten(
        &target.source,
        &Setting {
            graph: plan.graph,
            cfg,
            probe,
            is_library,
            later_editions: target.edition + 1..=plan.judge.edition,
            has_timeless_macros: is_library && target.name == proconio::NAME,
            proconio: proconio_path(plan),
        },
    )?;
    if probe.borrows_static_mut() {
        flat.text.insert_str(0, "#![allow(static_mut_refs)] ");
    }
    Ok(flat)
}

/// How code names proconio, if the judge does not have it.
fn proconio_path(plan: &Plan) -> Option<String> {
    let is_proconio = |&&index: &&PackageIndex| plan.graph.packages[index].name == proconio::NAME;
    let mut homes = plan
        .features
        .keys()
        .filter(is_proconio)
        .map(|&index| plan.home(index));
    homes
        .any(|home| matches!(home, Home::Inlined(_)))
        .then(|| "::proconio".to_owned())
}

fn crate_cfg(plan: &Plan, index: PackageIndex, probe: &Probe) -> Cfg {
    let features = plan.features[&index]
        .iter()
        .map(|feature| format!("feature={feature:?}"));
    Cfg {
        own: features
            .chain(probe.cfgs.union(&plan.cfgs).cloned())
            .collect(),
        ..judge_cfg(plan)
    }
}

fn homes(plan: &Plan, dependencies: &BTreeMap<String, PackageIndex>) -> BTreeMap<String, Home> {
    dependencies
        .iter()
        .map(|(name, &index)| (name.clone(), plan.home(index)))
        .collect()
}

fn named(tokens: &[TokenTree], dependencies: &BTreeMap<String, PackageIndex>) -> Vec<String> {
    path_roots(tokens)
        .into_iter()
        .filter(|name| dependencies.contains_key(name))
        .collect()
}

/// An empty macro for each procedural one, so that importing it is harmless and calling it is seen.
/// They are all defined in the crate's root file, whose tokens may not be those of today's Rust.
fn macro_stand_ins(root: &str) -> String {
    let names = root.split("#[proc_macro").skip(1).filter_map(|rest| {
        let rest = rest
            .strip_prefix("_derive(")
            .or_else(|| Some(rest.split_once("fn ")?.1))?;
        let name = rest
            .trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()?;
        syn::parse_str::<syn::Ident>(name).is_ok().then_some(name)
    });
    let stand_in = |name| format!("#[macro_export]macro_rules!{name}{{()=>{{}}}}");
    BTreeSet::from_iter(names)
        .into_iter()
        .map(stand_in)
        .collect()
}

/// A build script may read any file of its package.
fn watch_folder(folder: &Path, inputs: &mut Inputs) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            inputs.watch(&entry.path());
        } else if name != "target" && !name.as_encoded_bytes().starts_with(b".") {
            watch_folder(&entry.path(), inputs);
        }
    }
}
