//! Which types of std can reach a trait of the bundle. A trait such as `Printable` has impls for
//! many, and a `u128` in some far function is no reason to keep that one. A type gets there only in
//! code that calls something bounded by the trait, so only such code counts, and every signature.

use super::{Reached, upstream};
use crate::bundle::prune::{
    model::{Id, Kind, Mentions, Model, Name, ROOT, SOLUTION},
    signs::Signs,
    tables::HashSet,
};
use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Flow {
    pub implemented: Id,
    /// The trait, its members, and the functions that have it as a bound.
    entrances: HashSet<Name>,
    /// The crates that can name the trait.
    crates: HashSet<usize>,
}

impl Flow {
    /// The flows that can be followed, given a marking that has all that later ones can keep.
    pub fn of_all(model: &Model, reached: &Reached) -> Vec<Self> {
        let traits = reached.ids().filter_map(|id| match &model[id].kind {
            Kind::Impl(block) if block.is_one_of_many && block.needs_signs != Signs::default() => {
                Some(&block.traits)
            }
            _ => None,
        });
        let traits: BTreeSet<Id> = traits.flatten().copied().collect();
        traits
            .into_iter()
            .filter_map(|id| Self::of(model, reached, id))
            .collect()
    }

    /// `None` if a type can reach the trait without a call by name, as through another trait's impl.
    fn of(model: &Model, reached: &Reached, implemented: Id) -> Option<Self> {
        let name = model[implemented].name;
        let names_of = |id| {
            model
                .members(id)
                .into_iter()
                .map(|member| model[member].name)
        };
        let mut entrances: HashSet<Name> = names_of(implemented).chain([name]).collect();
        let is_user = |&id: &Id| {
            model[id]
                .mentions
                .paths
                .iter()
                .any(|(_, path)| path.contains(&name))
        };
        for id in reached.ids().filter(is_user) {
            match &model[id].kind {
                Kind::Impl(block) if block.traits == [implemented] => {}
                Kind::Impl(block) if block.implemented.is_none() => entrances.extend(names_of(id)),
                Kind::Member if matches!(model.container(model[id].parent), Kind::Impl(block) if block.is_indivisible) =>
                {
                    return None;
                }
                Kind::Value | Kind::Member => _ = entrances.insert(model[id].name),
                Kind::Trait if id == implemented => {}
                Kind::Macro(_) => {}
                _ => return None,
            }
        }
        let is_renamed = reached
            .ids()
            .filter_map(|id| model.import(id))
            .any(|import| {
                let name = import.target().next_back().map(Name::of);
                import.alias.as_ref().is_some_and(|alias| alias != "_")
                    && name.is_some_and(|name| entrances.contains(&name))
            });
        let home = model.crate_of(model[implemented].site.module);
        let crates =
            (0..model.crates.len()).filter(|&krate| upstream(model, krate).contains(&home));
        (!is_renamed).then(|| Self {
            implemented,
            entrances,
            crates: crates.collect(),
        })
    }

    /// The types that the kept item `id` can bring to the trait. `code` is its own mentions, and then
    /// those of the macros that it calls.
    pub fn signs_from(&self, model: &Model, id: Id, code: &[&Mentions]) -> Signs {
        let item = &model[id];
        let krate = model.crate_of(item.site.module);
        let enters = |mentions: &&Mentions| {
            let paths = mentions.paths.iter().flat_map(|(_, path)| path);
            let members = mentions.members.iter().map(|(name, _)| name);
            let own = mentions.plain_calls.iter().map(|call| &call.method);
            paths
                .chain(members)
                .chain(own)
                .any(|name| self.entrances.contains(name))
        };
        let all = || code.iter().map(|mentions| mentions.signs).collect();
        let visible_in = match model.container(item.parent) {
            Kind::Trait => model[item.parent].visible_in,
            _ => item.visible_in,
        };
        match &item.kind {
            _ if krate == SOLUTION => all(),
            // rustc never infers a type from one impl among several, or from one such bound.
            Kind::Impl(block) if block.is_one_of_many => Signs::default(),
            Kind::Clause(_) => Signs::default(),
            _ if self.crates.contains(&krate) && code.iter().any(enters) => all(),
            _ if visible_in != ROOT && !self.crates.contains(&krate) => Signs::default(),
            _ => code[0].signature.unwrap_or_else(all),
        }
    }
}
