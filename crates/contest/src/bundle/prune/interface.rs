//! What a snippet must hold for code that is not written yet to use its items.

use super::{
    mentions::mentions,
    model::{Id, Item, Kind, Model, Name, Namespace, Path, ROOT, Role},
    names::Resolver,
};
use crate::bundle::syntax::{Tokens, relex};
use proc_macro2::Delimiter;
use std::{
    collections::{BTreeMap, BTreeSet},
    slice,
};

/// What the imports of the solution ask for. One may name a method, and then stands for its type.
pub struct Interface {
    /// The items to keep.
    pub exposed: BTreeSet<Id>,
    /// The paths of the extras that were left out, wholly or in part.
    pub left_out: BTreeSet<String>,
    /// The paths to import.
    pub imports: BTreeSet<String>,
}

/// Which of the types that meet a trait bound come with it. Only those with an alias, such as
/// `ModInt998244353`, are meant to be written out.
#[derive(Clone, Copy, PartialEq)]
pub enum Implementors {
    All,
    First,
    /// The first, unless a type from elsewhere, such as `f64`, meets the bound too.
    Needed,
}

/// How much comes along that the imports do not name.
#[derive(Clone, Copy)]
pub struct Extras {
    pub implementors: Implementors,
    /// Whether a type that is not named has the methods of its later impls, which tend to be for
    /// special cases, or only those of its first.
    pub later_impls: bool,
    /// Whether a type that is named has the methods that other modules than its own give it.
    pub outer_impls: bool,
}

/// An import that names nothing public.
pub struct Unknown {
    pub path: String,
    /// The public methods of the type before its last name, if there is one.
    pub methods: Vec<String>,
}

/// The imported items, their public methods or those that are named, and the types that these take
/// and give.
pub fn interface(model: &Model, extras: Extras) -> Result<Interface, Unknown> {
    let (mut whole, mut imports) = (Vec::new(), BTreeSet::new());
    let mut chosen = BTreeMap::<Id, Vec<Id>>::new();
    for &id in &model[ROOT].children {
        let Some(import) = model.import(id) else {
            continue;
        };
        let unknown = |methods| Unknown {
            path: import.segments.join("::"),
            methods,
        };
        let path = import.path().unwrap_or_default();
        let (&name, parent) = path.split_last().ok_or_else(|| unknown(Vec::new()))?;
        let found = Resolver::new(model).resolve(model[id].site, parent, Namespace::Type);
        let owner = (found.items.iter()).find(|&&owner| model.module(owner).is_none());
        if let Some(&owner) = owner {
            let offered = methods(model, owner).filter(|_| found.members.is_empty());
            let (named, others): (Vec<_>, _) = offered.partition(|&it| model[it].name == name);
            if named.is_empty() {
                let names = others.iter().filter_map(|&it| spelling(&model[it]));
                return Err(unknown(names.collect()));
            }
            chosen.entry(owner).or_default().extend(named);
            imports.insert(import.segments[..parent.len()].join("::"));
        } else {
            let mut targets = targets(model, id);
            targets.retain(|&target| model[target].visible_in == ROOT);
            if targets.is_empty() {
                return Err(unknown(Vec::new()));
            }
            whole.extend(targets);
            imports.insert(import.segments.join("::"));
        }
    }
    let mut pending = Vec::from_iter(chosen.keys().chain(&whole).copied());
    chosen.retain(|owner, _| !whole.contains(owner));
    for (&owner, named) in &mut chosen {
        // Methods are of no use without a value to call them on.
        if !named.iter().any(|&method| is_constructor(&model[method])) {
            named.extend(methods(model, owner).filter(|&it| is_constructor(&model[it])));
        }
    }
    let (mut exposed, mut optional, mut cut) = (BTreeSet::new(), Vec::new(), Vec::new());
    while let Some(id) = pending.pop() {
        if model[id].visible_in == ROOT && exposed.insert(id) {
            pending.extend(companions(model, id));
            match chosen.get(&id) {
                Some(named) => pending.extend(named),
                None if !extras.outer_impls && whole.contains(&id) => {
                    let is_own = |&it: &Id| model[it].site.module == model[id].site.module;
                    cut.extend(methods(model, id).any(|it| !is_own(&it)).then_some(id));
                    pending.extend(methods(model, id).filter(is_own));
                }
                None if extras.later_impls || whole.contains(&id) => {
                    pending.extend(methods(model, id))
                }
                None => {
                    let mut methods = Vec::from_iter(methods(model, id));
                    let (first, count) =
                        (methods.first().map(|&it| model[it].parent), methods.len());
                    methods.retain(|&method| Some(model[method].parent) == first);
                    cut.extend((methods.len() < count).then_some(id));
                    pending.extend(methods);
                }
            }
            // A bound is of no use without a type that meets it.
            let (aliases, is_met_elsewhere) = implementors_of(model, id);
            let count = match extras.implementors {
                Implementors::All => aliases.len(),
                Implementors::Needed if is_met_elsewhere => 0,
                _ => 1,
            };
            pending.extend(aliases.iter().take(count).flatten());
            optional.extend(aliases.concat());
        }
    }
    optional.retain(|alias| !exposed.contains(alias));
    let left_out = (optional.into_iter().chain(cut))
        .filter_map(|id| {
            let krate = &model.crates[model.crate_of(model[id].site.module)];
            Some(format!("{}::{}", krate.name, spelling(&model[id])?))
        })
        .collect();
    // The crate roots offer them by name.
    let exports = (exposed.iter()).flat_map(|&id| {
        let root = model.crates[model.crate_of(model[id].site.module)].root;
        model
            .bindings(root, model[id].name)
            .iter()
            .filter(move |&&export| targets(model, export).contains(&id))
    });
    let exposed = exports.chain(&exposed).copied().collect();
    Ok(Interface {
        exposed,
        left_out,
        imports,
    })
}

/// The impls that cannot be used without `id`, and whether each is of a trait.
fn impls(model: &Model, id: Id) -> impl Iterator<Item = (Id, bool)> {
    (model.items.iter().zip(0..)).filter_map(move |(item, index)| match &item.kind {
        Kind::Impl(block) if block.needs.iter().any(|group| group.contains(&id)) => {
            Some((index, block.implemented.is_some()))
        }
        _ => None,
    })
}

/// If `id` is a trait, the aliases of each type that has it, and whether a type outside the
/// libraries has it.
fn implementors_of(model: &Model, id: Id) -> (Vec<Vec<Id>>, bool) {
    let (mut aliases, mut is_met_elsewhere) = (Vec::new(), false);
    for (block, _) in impls(model, id).filter(|_| matches!(model[id].kind, Kind::Trait)) {
        let Kind::Impl(block) = &model[block].kind else {
            continue;
        };
        let mut types = block.needs.concat();
        types.retain(|&other| matches!(model[other].kind, Kind::Type));
        is_met_elsewhere |= types.is_empty();
        aliases.extend(types.into_iter().map(|other| aliases_of(model, other)));
    }
    aliases.retain(|aliases| !aliases.is_empty());
    (aliases, is_met_elsewhere)
}

/// The public methods and constants of a type or a trait.
pub fn methods(model: &Model, id: Id) -> impl Iterator<Item = Id> {
    let blocks = match model[id].kind {
        Kind::Trait => vec![id],
        Kind::Type => (impls(model, id).filter(|&(_, of_trait)| !of_trait))
            .map(|(block, _)| block)
            .collect(),
        _ => Vec::new(),
    };
    (blocks.into_iter())
        .flat_map(|block| model.members(block).into_iter().rev())
        .filter(|&member| model[member].visible_in == ROOT)
}

/// Whether a member is a function that takes no `self`.
fn is_constructor(member: &Item) -> bool {
    let function = syn::parse_str::<syn::TraitItemFn>(member.text.replacen("pub ", "", 1).as_str());
    function.is_ok_and(|function| function.sig.receiver().is_none())
}

/// The name of an item as it is written, unless a macro wrote it.
fn spelling(item: &Item) -> Option<String> {
    let tokens = relex(&item.text).ok()?;
    let mut idents = (0..tokens.len()).filter_map(|index| tokens.ident(index));
    let name = idents.find(|&ident| Name::from(ident) == item.name)?;
    Some(name.to_string())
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

/// What a user of `id` needs along with it, besides its methods.
fn companions(model: &Model, id: Id) -> Vec<Id> {
    match &model[id].kind {
        Kind::Module(module) => (module.bindings.values().flatten().chain(&module.globs))
            .filter(|&&binding| model[binding].visible_in == ROOT)
            .flat_map(|&binding| targets(model, binding).into_iter().chain([binding]))
            .collect(),
        Kind::Type => {
            // Such as `Iterator::Item` and `Deref::Target`.
            let associated = (impls(model, id).flat_map(|(block, _)| model.members(block)))
                .filter(|&member| matches!(model[member].kind, Kind::Fixture))
                .flat_map(|member| signature_types(model, member));
            associated
                .chain(aliases_of(model, id))
                .chain(signature_types(model, id))
                .collect()
        }
        Kind::Trait => Vec::new(),
        // The bounds of its impl count too.
        Kind::Member if matches!(model[model[id].parent].kind, Kind::Impl(_)) => {
            [id, model[id].parent]
                .map(|id| signature_types(model, id))
                .concat()
        }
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
