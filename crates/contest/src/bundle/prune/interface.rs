//! What a snippet must hold for code that is not written yet to use its items.

use super::{
    mentions::mentions,
    model::{Id, Kind, Model, Namespace, Path, ROOT, Role},
    names::Resolver,
};
use crate::bundle::syntax::{Tokens, relex};
use proc_macro2::Delimiter;
use std::collections::BTreeSet;

/// The items that the solution imports, their public methods, and the types that those take and
/// give. `None` if an import finds nothing.
pub fn interface(model: &Model) -> Option<BTreeSet<Id>> {
    let mut pending = Vec::new();
    for &id in model[ROOT]
        .children
        .iter()
        .filter(|&&id| model.import(id).is_some())
    {
        let targets = targets(model, id);
        pending.extend((!targets.is_empty()).then_some(targets)?);
    }
    let mut exposed = BTreeSet::new();
    while let Some(id) = pending.pop() {
        if model[id].visible_in == ROOT && exposed.insert(id) {
            pending.extend(companions(model, id));
        }
    }
    // The crate roots offer them by name.
    let exports = (exposed.iter()).flat_map(|&id| {
        let root = model.crates[model.crate_of(model[id].site.module)].root;
        model
            .bindings(root, model[id].name)
            .iter()
            .filter(move |&&export| targets(model, export).contains(&id))
    });
    Some(exports.chain(&exposed).copied().collect())
}

/// What a binding stands for.
fn targets(model: &Model, id: Id) -> Vec<Id> {
    let Some(import) = model.import(id) else {
        return vec![id];
    };
    let follow = |&namespace: &Namespace| Resolver::new(model).follow(id, import, namespace).items;
    Role::Anything
        .namespaces()
        .iter()
        .flat_map(follow)
        .collect()
}

/// What a user of `id` needs along with it.
fn companions(model: &Model, id: Id) -> Vec<Id> {
    let impls = (model.items.iter().zip(0..)).filter_map(|(item, index)| match &item.kind {
        Kind::Impl(block) if block.needs.iter().any(|group| group.contains(&id)) => {
            Some((index, block))
        }
        _ => None,
    });
    match &model[id].kind {
        Kind::Module(module) => (module.bindings.values().flatten().chain(&module.globs))
            .filter(|&&binding| model[binding].visible_in == ROOT)
            .flat_map(|&binding| targets(model, binding))
            .collect(),
        Kind::Type => {
            let inherent = impls
                .filter(|(_, block)| block.implemented.is_none())
                .map(|(block, _)| block);
            let is_alias = |&alias: &Id| matches!(&model[alias].kind, Kind::Alias(parts) if types(model, alias, &parts[..parts.len().min(1)]).contains(&id));
            inherent
                .chain((0..model.items.len()).filter(is_alias))
                .chain(signature_types(model, id))
                .collect()
        }
        // A bound is of no use without the types that meet it.
        Kind::Trait => (impls.flat_map(|(_, block)| block.needs.concat()))
            .filter(|&other| matches!(model[other].kind, Kind::Type))
            .chain(model.members(id))
            .collect(),
        Kind::Impl(_) => {
            let is_public = |&member: &Id| {
                model[member].text.contains("pub fn ") || model[member].text.contains("pub const ")
            };
            model
                .members(id)
                .into_iter()
                .filter(is_public)
                .chain(signature_types(model, id))
                .collect()
        }
        _ => signature_types(model, id),
    }
}

fn signature_types(model: &Model, id: Id) -> Vec<Id> {
    let text = &model[id].text;
    let mut tokens = relex(text.strip_suffix('{').unwrap_or(text)).unwrap_or_default();
    tokens.pop_if(|last| {
        std::slice::from_ref(last)
            .delimited(0, Delimiter::Brace)
            .is_some()
    });
    let paths: Vec<_> = mentions(&tokens)
        .paths
        .into_iter()
        .map(|(_, path)| path)
        .collect();
    types(model, id, &paths)
}

/// The types and traits that `paths` name where `id` stands.
fn types(model: &Model, id: Id, paths: &[Path]) -> Vec<Id> {
    let found = paths.iter().flat_map(|path| {
        Resolver::new(model)
            .resolve(model[id].site, path, Namespace::Type)
            .items
    });
    found.filter(|&item| model.module(item).is_none()).collect()
}
