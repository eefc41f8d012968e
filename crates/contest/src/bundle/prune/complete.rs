//! What can be worked out only once all written items are known: what globs open, what macro calls
//! define, and which types an impl is for.

use super::{
    build::{Builder, PendingCall},
    expand::RulesById,
    model::{Id, Impl, Import, Kind, Model, Name, Namespace, Path, SOLUTION, Site},
    names::Resolver,
    templates::{Template, templates},
};
use crate::bundle::syntax::{cfg::Cfg, for_each_token, strip::strip};
use std::{collections::HashMap, rc::Rc};

/// How many tokens all macro calls together may expand to. The calls past it are kept unexpanded.
const MAX_EXPANSION: usize = 10_000_000;

/// What one call counts for by itself, so that a macro that calls itself for ever stops soon.
const COST_OF_A_CALL: usize = 100;

/// Completes the items from `first` on.
pub fn complete(mut builder: Builder, first: Id, cfg: &Cfg) {
    let mut parsed = RulesById::default();
    let mut methods = HashMap::new();
    let mut spent = 0;
    let mut unresolved: Vec<PendingCall> = Vec::new();
    // An expansion may define the macro or the module that another call needs.
    loop {
        open_globs(builder.model, first);
        let count = builder.model.items.len();
        builder.calls.append(&mut unresolved);
        builder.calls.reverse();
        while let Some(call) = builder.calls.pop() {
            let called = definition(builder.model, &call).filter(|_| spent < MAX_EXPANSION);
            let name = called.and_then(|id| Some(builder.model.macro_rules(id)?.name.clone()));
            let rules = called.and_then(|id| parsed.get(builder.model, id));
            if let Some((name, rules)) = name.zip(rules).filter(|_| builder.may_split(&call))
                && let Some(rows) = rules
                    .rows(&name, &call.arguments)
                    .filter(|rows| rows.len() > 1)
            {
                builder.split_call(&call, &name, &rows);
                continue;
            }
            let expansion = rules.and_then(|rules| Some(rules.expand(&call.arguments)?.1));
            let methods = called.map(|id| {
                Rc::clone(
                    methods
                        .entry(id)
                        .or_insert_with(|| templates_of(builder.model, id)),
                )
            });
            let methods = methods.unwrap_or_default();
            spent += COST_OF_A_CALL;
            for_each_token(expansion.as_deref().unwrap_or_default(), &mut |_, _| {
                spent += 1
            });
            let waiting = builder.calls.len();
            if expansion.is_none_or(|tokens| {
                builder
                    .expand_call(&call, &strip(&tokens, cfg), methods)
                    .is_err()
            }) {
                unresolved.push(call);
            }
            builder.calls[waiting..].reverse();
        }
        if builder.model.items.len() == count {
            break;
        }
    }
    for call in unresolved {
        builder.bind_defined_names(call.id, &call.arguments);
    }
    let mut rivals = HashMap::<_, usize>::new();
    for item in &builder.model.items {
        if let Kind::Impl(block) = &item.kind {
            *rivals.entry(shape(block)).or_default() += 1;
        }
    }
    (first..builder.model.items.len()).for_each(|id| settle_impl(builder.model, id, &rivals));
}

/// The macro of a call, if no `cfg` leaves a choice.
fn definition(model: &Model, call: &PendingCall) -> Option<Id> {
    let found = Resolver::new(model).resolve(model[call.id].site, &call.path, Namespace::Macro);
    let [id] = found.items[..] else {
        return None;
    };
    (!model.crates[model.crate_of(model[id].site.module)].is_proc_macro).then_some(id)
}

/// Only the text of a library's own, written macro can be cut.
fn templates_of(model: &Model, id: Id) -> Rc<[Template]> {
    let is_printed = model.is_written(id) && model.crate_of(model[id].site.module) != SOLUTION;
    templates(if is_printed { &model[id].text } else { "" }).into()
}

/// One glob may lead to the module of another, so this repeats until nothing changes.
fn open_globs(model: &mut Model, first: Id) {
    let is_glob = |&id: &Id| model.import(id).is_some_and(Import::is_glob);
    let globs: Vec<Id> = (first..model.items.len()).filter(is_glob).collect();
    for _ in 0..=globs.len() {
        let mut changed = false;
        for &id in &globs {
            let Some(import) = model.import(id) else {
                continue;
            };
            let found = Resolver::new(model).follow(id, import, Namespace::Type);
            let (modules, others): (Vec<Id>, Vec<Id>) = found
                .items
                .iter()
                .partition(|&&item| model.module(item).is_some());
            if let Kind::Import(import) = &mut model.items[id].kind {
                import.is_opaque = found.is_outside || modules.is_empty() || !others.is_empty();
                changed |= import.opens != modules;
                import.opens = modules;
            }
        }
        if !changed {
            break;
        }
    }
}

/// The names of the trait and of the type of an impl.
type Shape = [Option<Name>; 2];

fn shape(block: &Impl) -> Shape {
    [&block.trait_parts, &block.type_parts].map(|parts| parts.first()?.last().copied())
}

fn settle_impl(model: &mut Model, id: Id, rivals: &HashMap<Shape, usize>) {
    let Kind::Impl(block) = &model[id].kind else {
        return;
    };
    let site = model[id].site;
    let mut needs = Vec::new();
    let collect = |parts: &[Path], needs: &mut Vec<_>| {
        collect_needs(model, site, parts, &mut Vec::new(), needs)
    };
    // `Type::method()` lets rustc infer the type's arguments from the one impl that fits.
    if block.implemented.is_none() || rivals[&shape(block)] == 1 {
        collect(block.type_parts.get(..1).unwrap_or_default(), &mut needs);
        needs.truncate(1);
    }
    if needs.is_empty() {
        collect(&block.type_parts, &mut needs);
    }
    collect(&block.trait_parts, &mut needs);
    if needs.is_empty() {
        needs.push(vec![model.crates[model.crate_of(site.module)].root]);
    }
    let has_foreign_trait = block.implemented.as_ref().is_some_and(|path| {
        let found = Resolver::new(model).resolve(site, path, Namespace::Type);
        found.is_outside
            || found.items.is_empty()
            || found
                .items
                .iter()
                .any(|&item| !matches!(model[item].kind, Kind::Trait))
    });
    if let Kind::Impl(block) = &mut model.items[id].kind {
        block.needs = needs;
        block.is_indivisible |= has_foreign_trait;
    }
}

/// Code may use a type without ever naming its alias, so an alias stands for what it is made of.
fn collect_needs(
    model: &Model,
    site: Site,
    subjects: &[Path],
    seen: &mut Vec<Id>,
    needs: &mut Vec<Vec<Id>>,
) {
    for path in subjects {
        let found = Resolver::new(model).resolve(site, path, Namespace::Type);
        let is_nominal = |&item: &Id| matches!(model[item].kind, Kind::Type | Kind::Trait);
        if found.is_outside || found.items.is_empty() {
            continue;
        }
        if found.items.iter().all(is_nominal) {
            needs.push(found.items);
        } else if let [alias] = found.items[..]
            && let Kind::Alias(parts) = &model[alias].kind
            && !seen.contains(&alias)
        {
            seen.push(alias);
            collect_needs(model, model[alias].site, parts, seen, needs);
        }
    }
}
