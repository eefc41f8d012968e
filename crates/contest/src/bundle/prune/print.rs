//! The text of the kept items.

use super::{
    model::{Id, Import, Kind, Model},
    names::Injection,
    reach::Reached,
    rules::LiveRules,
    templates::without_idle_methods,
};
use crate::bundle::syntax::written;
use std::collections::BTreeMap;

/// Appends the item `id` with the children that were kept.
pub fn print(
    model: &Model,
    reached: &Reached,
    live: Option<&LiveRules>,
    id: Id,
    text: &mut String,
) {
    let item = &model[id];
    if let Some(live) = live.filter(|_| model.macro_rules(id).is_some()) {
        let definition = without_idle_methods(&item.text, |name| reached.members.contains(&name));
        *text += &live.cut(id, &definition).unwrap_or(definition);
        return;
    }
    *text += &item.text;
    if !matches!(item.kind, Kind::Module(_) | Kind::Impl(_) | Kind::Trait) {
        return;
    }
    let kept: Vec<Id> = item
        .children
        .iter()
        .copied()
        .filter(|&child| reached.kept[child])
        .collect();
    let head = |id: Id| Some((&model[id].text, model.import(id)?.segments[0].is_empty()));
    let share_a_tree = |&a: &Id, &b: &Id| head(a).is_some() && head(a) == head(b);
    for run in kept.chunk_by(share_a_tree) {
        let leaves: Vec<_> = run.iter().filter_map(|&id| model.import(id)).collect();
        if leaves.is_empty() {
            print(model, reached, live, run[0], text);
        } else {
            *text += &format!("{} use {};", model[run[0]].text, use_tree(&leaves, 0));
        }
    }
    *text += &injected_imports(model, reached, id).concat();
    text.push('}');
}

/// The imports that `module` needs on top of its own.
pub fn injected_imports(model: &Model, reached: &Reached, module: Id) -> Vec<String> {
    let first = Injection {
        module,
        name: String::new(),
        path: String::new(),
    };
    let injections =
        (reached.injections.range(first..)).take_while(|injection| injection.module == module);
    let mut lines = Vec::new();
    let mut trees = BTreeMap::<bool, Vec<Import>>::new();
    for Injection { name, path, .. } in injections {
        // A glob gives way where the module imports the name itself, as in `use name::{self};`.
        let is_reimported = model.members(module).into_iter().any(|id| {
            model.import(id).is_some_and(|import| {
                import.target().next_back() == Some(name)
                    && reached.kept[id]
                    && (import.target().count() == 1 || import.alias.is_none())
            })
        });
        let (name, segments) = (written(name), path.split("::").map(str::to_owned).collect());
        let mut import = Import {
            segments,
            ..Import::default()
        };
        import.alias = (!import.ends_in(&name)).then_some(name);
        if is_reimported {
            let (holder, tree) = (format!("__crate{}", lines.len()), use_tree(&[&import], 0));
            lines.push(format!(
                "mod {holder} {{ pub use {tree}; }} pub use {holder}::*;"
            ));
        } else {
            trees
                .entry(path.starts_with("::"))
                .or_default()
                .push(import);
        }
    }
    let line = |leaves: &Vec<Import>| format!("use {};", use_tree(&Vec::from_iter(leaves), 0));
    trees.values().map(line).chain(lines).collect()
}

/// The tree of `leaves`, which agree in their first `depth` segments.
fn use_tree(leaves: &[&Import], depth: usize) -> String {
    let mut branches: BTreeMap<&str, Vec<&Import>> = BTreeMap::new();
    let mut parts = Vec::new();
    for &leaf in leaves {
        match (&leaf.segments[depth..], &leaf.alias) {
            ([last], Some(alias)) => parts.push(format!("{last} as {alias}")),
            ([last], None) => parts.push(last.clone()),
            (segments, _) => branches.entry(&segments[0]).or_default().push(leaf),
        }
    }
    let needs_braces = leaves.iter().any(|leaf| leaf.segments[depth..] == ["self"]);
    parts.extend(
        branches
            .iter()
            .map(|(first, leaves)| format!("{first}::{}", use_tree(leaves, depth + 1))),
    );
    match &parts[..] {
        [part] if !needs_braces => part.clone(),
        _ => format!("{{{}}}", parts.join(",")),
    }
}
