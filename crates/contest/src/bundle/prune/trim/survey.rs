//! First guesses at what can go. A wrong one costs a build, and nothing else.

use super::{Part, State, names_in, sites::Sites};
use crate::bundle::{
    check::Build,
    prune::{
        cuts::Cuts,
        model::{Id, Impl, Kind, Model, Name, Path},
        reach::Reached,
        tables::{HashMap, HashSet},
    },
};

pub struct Survey<'a> {
    model: &'a Model,
    reached: &'a Reached,
    cuts: &'a Cuts,
    sites: &'a Sites,
    whole: &'a Build,
    /// For each type, what follows `as` in the names of its instantiated methods.
    traits_of: HashMap<Name, Vec<String>>,
    /// The words in the names of the bundle's own instances.
    in_instances: HashSet<Name>,
}

impl<'a> Survey<'a> {
    pub fn new(
        model: &'a Model,
        reached: &'a Reached,
        cuts: &'a Cuts,
        sites: &'a Sites,
        whole: &'a Build,
    ) -> Self {
        let (mut traits_of, mut in_instances) =
            (HashMap::<_, Vec<_>>::default(), HashSet::default());
        for (name, is_own) in whole.names() {
            if let Some((subject, rest)) = name.split_once(" as ")
                && let Some(subject) = names_in(subject).next()
            {
                traits_of.entry(subject).or_default().push(rest.to_owned());
            }
            in_instances.extend(names_in(&name).filter(|_| is_own));
        }
        Self {
            model,
            reached,
            cuts,
            sites,
            whole,
            traits_of,
            in_instances,
        }
    }

    pub fn part(&self, id: Id) -> Option<Part> {
        let (item, text) = (&self.model[id], self.cuts.text(self.model, id));
        let last_names = |paths: &mut dyn Iterator<Item = &Path>| {
            Vec::from_iter(paths.filter_map(|path| path.last().copied()))
        };
        // A macro that stays may show the signs that would bring it back.
        let is_unseen = !self.reached.kept[id];
        let (state, names) = match &item.kind {
            Kind::Impl(block)
                if !text.is_empty()
                    && block.implemented.is_some()
                    && (is_unseen || self.is_idle(id, block)) =>
            {
                let mut paths = block.trait_parts.iter().chain(&block.type_parts);
                (State::Gone, last_names(&mut paths))
            }
            Kind::Clause(_) if matches!(self.model[item.parent].kind, Kind::Trait) => {
                let (path, _) = text.split_once('<').unwrap_or((text, ""));
                let bound = &text[path.rfind(':').map_or(0, |at| at + 1)..];
                let bound = bound.strip_suffix("<Output=Self>").unwrap_or(bound);
                (is_unseen || self.is_idle_bound(item.parent, bound)).then_some(())?;
                (State::Gone, names_in(bound).collect())
            }
            _ => match self.sites.runs(id, self.whole)? {
                false if !self.is_demanded(id) => (State::Gone, Vec::new()),
                _ => (State::Hollow, Vec::new()),
            },
        };
        Some(Part { id, state, names })
    }

    fn members(&self, id: Id) -> impl Iterator<Item = Id> {
        (self.model.members(id).into_iter()).filter(|&member| self.reached.kept[member])
    }

    fn impls_of(&self, implemented: Id) -> impl Iterator<Item = (Id, &Impl)> {
        self.reached
            .ids()
            .filter_map(move |id| match &self.model[id].kind {
                Kind::Impl(block) if block.traits.contains(&implemented) => Some((id, block)),
                _ => None,
            })
    }

    /// Whether a method of `implemented`, a trait as rustc writes it, is instantiated for `subject`.
    fn is_used(&self, subject: Name, implemented: &dyn Fn(&str) -> bool) -> bool {
        (self.traits_of.get(&subject)).is_some_and(|all| all.iter().any(|it| implemented(it)))
    }

    fn is_idle(&self, id: Id, block: &Impl) -> bool {
        let Some(&name) = block.trait_parts.first().and_then(|path| path.last()) else {
            return false;
        };
        let methods = Vec::from_iter(
            self.members(id)
                .filter_map(|id| self.sites.runs(id, self.whole)),
        );
        let is_default = |subject| ["i32", "f64"].map(Name::of).contains(&subject);
        !methods.contains(&true)
            && match block.type_parts.first().and_then(|path| path.last()) {
                _ if block.is_indivisible && methods.is_empty() => name == Name::of("Error"),
                _ if block.is_indivisible => name != Name::of("Drop"),
                // Without the impl for its default type, a literal would take another.
                Some(&subject) if is_default(subject) => !self.in_instances.contains(&subject),
                Some(&subject) if methods.is_empty() => {
                    !self.in_instances.contains(&subject) || self.has_idle_supertrait(block)
                }
                Some(&subject) => !self.is_used(subject, &|it| names_in(it).next() == Some(name)),
                None => !methods.is_empty(),
            }
    }

    fn has_idle_supertrait(&self, block: &Impl) -> bool {
        let model = self.model;
        let bounds = block
            .traits
            .iter()
            .flat_map(|&id| &model[id].mentions.paths);
        let bounds = Vec::from_iter(bounds.filter_map(|(_, path)| path.last()));
        self.reached.ids().any(|id| match &model[id].kind {
            Kind::Impl(other) => {
                other.type_parts.first() == block.type_parts.first()
                    && other
                        .traits
                        .iter()
                        .any(|&id| bounds.contains(&&model[id].name))
                    && self
                        .members(id)
                        .any(|id| self.sites.runs(id, self.whole).is_some())
                    && self.is_idle(id, other)
            }
            _ => false,
        })
    }

    fn is_idle_bound(&self, holder: Id, bound: &str) -> bool {
        let is_bound =
            |it: &str| (it.strip_prefix(bound)).is_some_and(|rest| rest.starts_with('>'));
        self.impls_of(holder).all(|(_, block)| {
            (block.type_parts.first().and_then(|path| path.last()))
                .is_some_and(|&subject| !self.is_used(subject, &is_bound))
        })
    }

    /// Whether the function `id`, which never runs, is one that a trait and its impls must have.
    fn is_demanded(&self, id: Id) -> bool {
        let (model, item) = (self.model, &self.model[id]);
        let namesake = |holder| {
            self.members(holder)
                .find(|&own| model[own].name == item.name)
        };
        let runs = |holder| namesake(holder).and_then(|own| self.sites.runs(own, self.whole));
        let runs_anywhere = |implemented| {
            runs(implemented) == Some(true)
                || self
                    .impls_of(implemented)
                    .any(|(id, _)| runs(id) == Some(true))
        };
        match &model[item.parent].kind {
            Kind::Trait => runs_anywhere(item.parent),
            Kind::Impl(block) if block.is_indivisible => {
                (self.members(item.parent)).all(|id| self.sites.runs(id, self.whole) != Some(true))
            }
            Kind::Impl(block) => block.traits.iter().any(|&implemented| {
                let is_required = |own| self.cuts.text(model, own).ends_with(';');
                namesake(implemented).is_some_and(is_required) && runs_anywhere(implemented)
            }),
            _ => false,
        }
    }
}
