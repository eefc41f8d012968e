//! Finding the items whose operators can apply only to types of std. A `/` between two lengths is
//! then no reason to keep the division of modints.

use crate::bundle::prune::{
    model::{Id, Kind, Model, Name, Namespace, SOLUTION, Subject},
    names::Resolver,
    reach::Reached,
    signs::Signs,
    tables::{HashMap, HashSet},
};

/// What can give code a value that has an operator from the bundle.
#[derive(Default)]
struct Sources {
    /// Types, traits and members.
    names: HashSet<Name>,
    /// Functions and constants, which often share their names.
    values: HashSet<Id>,
}

/// The kept items of libraries that have no such value, and no parameter that could stand for one.
/// Each has the signs that are idle in it.
pub fn on_plain_values(model: &Model, reached: &Reached) -> HashMap<Id, Signs> {
    let mut sources = Sources::default();
    let has_operator = |signs: Signs| signs.of_traits() != Signs::default();
    for id in reached.ids() {
        match &model[id].kind {
            Kind::Impl(block) if has_operator(block.needs_signs) => {
                let types = block
                    .needs
                    .iter()
                    .flatten()
                    .map(|&needed| model[needed].name);
                let written = block
                    .type_parts
                    .iter()
                    .filter_map(|path| path.last().copied());
                sources.names.extend(types.chain(written));
            }
            Kind::Clause(signs) if has_operator(*signs) => {
                _ = sources.names.insert(model[model[id].parent].name)
            }
            // What a macro of unknown expansion defines could be anything.
            Kind::Impl(block) if block.implemented.is_none() && block.is_indivisible => {
                return HashMap::default();
            }
            _ => {}
        }
    }
    let mut pending: Vec<(Id, Vec<Name>)> =
        reached.ids().map(|id| (id, signature(model, id))).collect();
    loop {
        let count = pending.len();
        pending.retain(|(id, signature)| {
            let is_source = signature.iter().any(|name| sources.names.contains(name));
            is_source.then(|| sources.add(model, *id)).is_none()
        });
        if pending.len() == count {
            break;
        }
    }
    let is_plain = |id: Id| {
        model.crate_of(model[id].site.module) != SOLUTION
            && matches!(model[id].kind, Kind::Value | Kind::Member)
            && !sources.reach(model, id)
    };
    let idle_signs = |id: Id| {
        let paths = model[id].mentions.paths.iter().flat_map(|(_, path)| path);
        let bounds: Signs = paths.filter_map(|&name| Signs::of_trait(name)).collect();
        // A bound counts where a caller may meet it with any type.
        match has_operator(bounds) && !all_callers(model, reached, id, &is_plain) {
            true => (id, Signs::TRAITS.without(bounds)),
            false => (id, Signs::TRAITS),
        }
    };
    (reached.ids())
        .filter(|&id| has_operator(model[id].mentions.signs) && is_plain(id))
        .map(idle_signs)
        .collect()
}

/// Whether `function` is a free one, and all that may call it is known to pass `test`.
fn all_callers(model: &Model, reached: &Reached, function: Id, test: &dyn Fn(Id) -> bool) -> bool {
    let name = model[function].name;
    let names_it = |&id: &Id| (model[id].mentions.paths.iter()).any(|it| it.1.contains(&name));
    let passes = |id: Id| match &model[id].kind {
        Kind::Import(import) => {
            import.alias.is_none() || import.target().next_back().map(Name::of) != Some(name)
        }
        Kind::Macro(_) => true,
        _ => !names_it(&id) || test(id),
    };
    // The children of a call among items show what its macros give.
    let is_hidden = |sources: &Vec<Id>| {
        !matches!(model[sources[0]].kind, Kind::Call(_)) && sources[1..].iter().any(names_it)
    };
    matches!(model[function].kind, Kind::Value)
        && reached.ids().all(passes)
        && !reached.callers.iter().any(is_hidden)
}

impl Sources {
    /// Adds `id`, whose signature has a source.
    fn add(&mut self, model: &Model, id: Id) {
        let item = &model[id];
        match &item.kind {
            Kind::Value => _ = self.values.insert(id),
            // `Self` then hides the source in the signatures of its members.
            Kind::Impl(block) if block.implemented.is_none() => self
                .names
                .extend(block.owners.iter().map(|&owner| model[owner].name)),
            // An associated type, which all of its impl or trait can give.
            Kind::Fixture => {
                let holder = &model[item.parent];
                if !self.are_in_header(model, item.parent) {
                    let header = holder
                        .mentions
                        .paths
                        .iter()
                        .filter_map(|(_, path)| path.last().copied());
                    let members = model
                        .members(item.parent)
                        .into_iter()
                        .map(|member| model[member].name);
                    self.names.extend(
                        header
                            .chain(members)
                            .chain([holder.name])
                            .filter(|name| *name != Name::default()),
                    );
                }
            }
            // A method of a source is of use only to code that has that source already.
            Kind::Member
                if item.arity.is_some()
                    && self.are_in_header(model, item.parent)
                    && is_for_own_type(model, id, self) => {}
            Kind::Member | Kind::Type | Kind::Alias(_) | Kind::Trait | Kind::Import(_) => {
                _ = self.names.insert(item.name)
            }
            _ => {}
        }
    }

    /// Whether the impl or trait that is or holds `id` has a source in its header.
    fn are_in_header(&self, model: &Model, mut id: Id) -> bool {
        while matches!(model[id].kind, Kind::Call(_)) {
            id = model[id].parent;
        }
        let paths = model[id].mentions.paths.iter().flat_map(|(_, path)| path);
        matches!(model[id].kind, Kind::Impl(_) | Kind::Trait)
            && paths
                .chain([&model[id].name])
                .any(|name| self.names.contains(name))
    }

    fn reach(&self, model: &Model, id: Id) -> bool {
        let (item, mentions) = (&model[id], &model[id].mentions);
        let paths = mentions.paths.iter().flat_map(|(_, path)| path);
        let members = mentions.members.iter().map(|(name, _)| name);
        let own = mentions.plain_calls.iter().map(|call| &call.method);
        let is_value = |path: &Vec<Name>| {
            let found = Resolver::new(model).resolve(item.site, path, Namespace::Value);
            found.items.iter().any(|found| self.values.contains(found))
        };
        paths
            .chain(members)
            .chain(own)
            .any(|name| self.names.contains(name))
            || self.are_in_header(model, item.parent)
            || !mentions.imports.is_empty()
            || mentions.paths.iter().any(|(_, path)| is_value(path))
    }
}

fn is_for_own_type(model: &Model, member: Id, sources: &Sources) -> bool {
    matches!(model.container(model[member].parent), Kind::Impl(block)
        if block.subject == Subject::Named && block.owners.iter().all(|&owner| sources.names.contains(&model[owner].name)))
}

/// The names in what others see of `id`.
fn signature(model: &Model, id: Id) -> Vec<Name> {
    let item = &model[id];
    if let Some(import) = model.import(id) {
        // Only another name needs following.
        return Vec::from_iter(
            import
                .alias
                .as_ref()
                .and(import.target().next_back())
                .map(Name::of),
        );
    }
    match item
        .text
        .split_once('{')
        .filter(|(head, _)| item.mentions.signature.is_some() && !head.ends_with(['<', ',', ';']))
    {
        Some((head, _)) => words(head).collect(),
        None => item
            .mentions
            .paths
            .iter()
            .flat_map(|(_, path)| path)
            .copied()
            .collect(),
    }
}

fn words(text: &str) -> impl Iterator<Item = Name> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .map(Name::of)
}
