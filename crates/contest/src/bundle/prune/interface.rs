//! What a snippet must hold for code that is not written yet to use its items.

use super::{
    mentions::mentions,
    model::{Id, Item, Kind, Model, Namespace, Path, ROOT, Role},
    names::Resolver,
};
use crate::bundle::syntax::{Tokens, relex};
use proc_macro2::Delimiter;
use std::{collections::BTreeSet, slice};

/// The items that the solution imports, their public methods, and the types that those take and
/// give. `None` if an import finds no item of a module.
pub fn interface(model: &Model) -> Option<BTreeSet<Id>> {
    let mut pending = Vec::new();
    for &id in model[ROOT]
        .children
        .iter()
        .filter(|&&id| model.import(id).is_some())
    {
        let path = model.import(id)?.path()?;
        let owners = Resolver::new(model)
            .resolve(model[id].site, &path[..path.len() - 1], Namespace::Type)
            .items;
        owners
            .iter()
            .all(|&owner| model.module(owner).is_some())
            .then_some(())?;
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
            .flat_map(|&binding| targets(model, binding).into_iter().chain([binding]))
            .collect(),
        Kind::Type => {
            let (inherent, of_traits): (Vec<_>, Vec<_>) =
                impls.partition(|(_, block)| block.implemented.is_none());
            // Such as `Iterator::Item` and `Deref::Target`.
            let associated = (of_traits
                .iter()
                .flat_map(|&(block, _)| model.members(block)))
            .filter(|&member| matches!(model[member].kind, Kind::Fixture))
            .flat_map(|member| signature_types(model, member));
            let inherent = inherent.iter().map(|&(block, _)| block).chain(associated);
            inherent
                .chain(aliases_of(model, id))
                .chain(signature_types(model, id))
                .collect()
        }
        // A bound is of no use without a type that meets it. Those with an alias, such as
        // `ModInt998244353`, are the ones meant to be written out.
        Kind::Trait => (impls.flat_map(|(_, block)| block.needs.concat()))
            .filter(|&other| matches!(model[other].kind, Kind::Type))
            .flat_map(|other| aliases_of(model, other))
            .chain(model.members(id))
            .collect(),
        Kind::Impl(_) => [model.members(id), signature_types(model, id)].concat(),
        Kind::Macro(_) => {
            let paths = model[id].mentions.paths.iter().map(|(_, path)| path);
            let resolve = |path: &Path| {
                Resolver::new(model)
                    .resolve(model[id].site, path, Namespace::Value)
                    .items
            };
            paths.flat_map(resolve).collect()
        }
        _ => signature_types(model, id),
    }
}

fn aliases_of(model: &Model, id: Id) -> Vec<Id> {
    let is_alias = |&alias: &Id| match &model[alias].kind {
        Kind::Alias(parts) => types(model, alias, &parts[..parts.len().min(1)]).contains(&id),
        _ => false,
    };
    (0..model.items.len()).filter(is_alias).collect()
}

/// The types in the signature of `id`, or in its fields if some are public.
fn signature_types(model: &Model, id: Id) -> Vec<Id> {
    let Item { text, kind, .. } = &model[id];
    let mut tokens = relex(text.strip_suffix('{').unwrap_or(text)).unwrap_or_default();
    let has_open_fields =
        matches!(kind, Kind::Type) && (text.contains("enum ") || text.matches("pub ").count() > 1);
    tokens.pop_if(|last| {
        !has_open_fields
            && slice::from_ref(last)
                .delimited(0, Delimiter::Brace)
                .is_some()
    });
    let signature = mentions(&tokens);
    // What a macro wrote has no text, so its body counts too.
    let paths = &if model.is_written(id) {
        &signature
    } else {
        &model[id].mentions
    }
    .paths;
    types(
        model,
        id,
        &Vec::from_iter(paths.iter().map(|(_, path)| path.clone())),
    )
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
