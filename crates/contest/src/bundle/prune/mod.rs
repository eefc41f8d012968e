//! Stage 3: dropping the library items that the solution cannot reach.
//!
//! A free item stays if a path in kept code resolves to it. An impl stays if the types and the
//! trait in its header do. A method stays if its impl may and a call could mean it, judging without
//! types. Where in doubt, an item stays.
//!
//! `items` and `complete` make the `model` once for each set of libraries. Then `reach` marks what
//! is needed, `cuts` shortens the items themselves, `merge` does away with modules, and `print`
//! gives the text. `trim` goes further, with rustc's help.

mod complete;
mod cuts;
mod demand;
mod exports;
mod hidden;
mod impls;
mod interface;
mod items;
mod mentions;
mod merge;
mod model;
mod names;
mod numbers;
mod obstacles;
mod print;
mod reach;
mod rules;
mod signs;
mod standard;
mod tables;
mod templates;
mod trim;

pub use demand::{demand, library_names};
pub use exports::{Export, Meaning, exports};
pub use interface::{Extras, Implementors, Unknown, interface};
pub use mentions::imports;
pub use model::{Id, Model, Name};
pub use obstacles::Obstacle;
use reach::Reached;
pub use reach::{Goal, Precision};
pub use trim::Compiler;

use super::{
    inline::equip::Inlined,
    prepare::{Linked, Solution},
    resolve::Home,
    syntax::{LIBRARIES, cfg::Cfg, relex, spacing, written},
};
use crate::project::profiles::System;
use anyhow::{Context, Result};
use items::{Builder, Place};
use model::{Crate, Kind, LIBRARY_ROOT, ROOT, SOLUTION};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// An inlined crate.
pub struct Source<'a> {
    pub name: &'a str,
    pub is_proc_macro: bool,
    pub linked: &'a Linked,
    pub module: Inlined,
}

/// What a solution needs of the libraries.
#[derive(Serialize, Deserialize)]
pub struct Pruned {
    /// The name and the text of each crate's module, if anything of it is left.
    pub crates: Vec<(String, String)>,
    /// Lines to add at the root of the bundle.
    pub root_imports: Vec<String>,
    /// Imports to add to modules of the solution, each with the place of the closing brace.
    pub module_imports: Vec<(usize, String)>,
    /// Whether a macro of the solution would replace one that a library calls, if it came first.
    pub has_macro_clash: bool,
    /// The lines that must open the file.
    pub crate_attributes: String,
}

pub fn model_of<'a>(sources: impl Iterator<Item = Source<'a>>, cfg: &Cfg) -> Result<Model> {
    let mut model = Model {
        crates: vec![Crate::default()],
        ..Model::default()
    };
    let mut builder = Builder::new(&mut model);
    builder.empty_module("", SOLUTION, ROOT);
    builder.empty_module(LIBRARIES, SOLUTION, ROOT);
    let sources = sources.map(|source| Ok((relex(&source.module.text)?, source)));
    let sources: Vec<_> = sources.collect::<Result<_>>()?;
    let mut macros = spacing::Macros::default();
    for (tokens, source) in &sources {
        macros.read(tokens, &source.module.renamed_macros);
    }
    for (
        tokens,
        Source {
            name,
            is_proc_macro,
            linked,
            module,
        },
    ) in sources
    {
        let root = builder.empty_module(name, builder.model.crates.len(), LIBRARY_ROOT);
        builder.model.items[root].text = format!("pub mod {}{{", written(name));
        builder.model.crates.push(Crate {
            name: name.to_owned(),
            root,
            is_proc_macro,
            prelude: linked.prelude.clone(),
            options: linked.options.clone(),
            recursion_limit: linked.recursion_limit,
            caller_bound: linked.caller_bound.clone(),
        });
        builder.renamed_macros.extend(module.renamed_macros);
        (builder.parse_items(
            &relex(&macros.mark(&module.text, &tokens))?,
            Place::written_in(root),
        ))
        .with_context(|| format!("the bundler broke the code of {name}"))?;
    }
    complete::complete(builder, ROOT, cfg);
    Ok(model)
}

pub fn add_solution(model: &mut Model, solution: &Solution, cfg: &Cfg) -> Result<()> {
    let first = model.items.len();
    model.crates[SOLUTION].prelude = solution.code.prelude.clone();
    model.crates[SOLUTION].options = solution.code.options.clone();
    let mut builder = Builder::new(model);
    (builder.parse_items(&solution.tokens, Place::written_in(ROOT)))
        .map_err(|error| solution.lines.reject(error.into()))?;
    complete::complete(builder, first, cfg);
    Ok(())
}

/// What `goal` needs of the libraries, on a judge that has `cfg` and runs `system`.
pub fn prune(
    model: &Model,
    goal: Goal,
    cfg: &Cfg,
    system: Option<System>,
) -> Result<Pruned, Obstacle> {
    let (cuts, mut reached) = cuts::cut(model, goal, cfg, system);
    if let Some(obstacle) = reached.obstacle.take() {
        return Err(obstacle);
    }
    Ok(pruned(model, goal, &cuts, &reached))
}

/// What [`prune`] gives, without what `compiler` never instantiates. `None` if that is not certain.
pub fn trimmed(
    model: &Model,
    goal: Goal,
    cfg: &Cfg,
    system: Option<System>,
    compiler: Compiler,
) -> Result<Option<Pruned>> {
    let (cuts, reached) = cuts::cut(model, goal, cfg, system);
    // The builds do not unwind, so they lack the destructors that only a panic runs.
    if goal.precision != Precision::Items || reached.catches_panics() {
        return Ok(None);
    }
    trim::trim(model, goal, cuts, compiler)
}

fn pruned(model: &Model, goal: Goal, cuts: &cuts::Cuts, reached: &Reached) -> Pruned {
    let is_finest = goal.precision == Precision::Items;
    let layout = match is_finest {
        true => merge::layout(model, reached, cuts, goal.exposed),
        false => merge::Layout::default(),
    };
    let mut printer = print::Printer::new(
        model,
        reached,
        cuts,
        &layout,
        is_finest && goal.exposed.is_empty(),
    );
    let kept_crates = || model.crates.iter().filter(|krate| reached.kept[krate.root]);
    let text_of = |krate: &Crate| (krate.name.clone(), printer.module(krate.root));
    // `#[macro_use] extern crate` is allowed only at the root.
    let macro_crates: BTreeSet<_> = (kept_crates().flat_map(|krate| &krate.prelude.macro_crates))
        .filter_map(|home| match home {
            Home::Provided(name) => Some(format!("#[macro_use] extern crate {name} as _;")),
            Home::Inlined(_) => None,
        })
        .collect();
    let modules = model.items.iter().enumerate().skip(LIBRARY_ROOT + 1);
    Pruned {
        crates: kept_crates()
            .filter(|krate| krate.root != ROOT)
            .map(text_of)
            .collect(),
        root_imports: print::injected_imports(model, reached, &layout, ROOT)
            .into_iter()
            .chain(macro_crates)
            .collect(),
        module_imports: (modules.filter(|&(id, _)| model.is_written(id)))
            .filter_map(|(id, item)| match &item.kind {
                Kind::Module(module) if module.krate == SOLUTION => Some((
                    module.end,
                    print::injected_imports(model, reached, &layout, id).join(" "),
                )),
                _ => None,
            })
            .filter(|(_, imports)| !imports.is_empty())
            .collect(),
        has_macro_clash: reached.has_macro_clash,
        crate_attributes: crate_attributes(model, reached),
    }
}

fn crate_attributes(model: &Model, reached: &Reached) -> String {
    let kept = || {
        (model.items.iter().zip(&reached.kept))
            .filter(|(item, kept)| **kept && model.crate_of(item.site.module) != SOLUTION)
    };
    let has = |words| kept().any(|(item, _)| item.text.contains(words));
    let mut lines = String::new();
    if model.late_exports.iter().any(|&id| reached.kept[id]) {
        lines += "#![allow(macro_expanded_macro_exports_accessed_by_absolute_paths)]\n";
    }
    // rustc does not lint what another crate's macro writes, but now there is no other crate.
    if has("pub static mut ") && has("#[macro_export]") {
        lines += "#![allow(static_mut_refs)]\n";
    }
    let limits = model
        .crates
        .iter()
        .filter(|krate| reached.kept[krate.root])
        .map(|krate| krate.recursion_limit);
    if let Some(limit) = limits.max().flatten() {
        lines += &format!("#![recursion_limit = \"{limit}\"]\n");
    }
    lines
}
