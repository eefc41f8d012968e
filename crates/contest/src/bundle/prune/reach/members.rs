//! Methods and associated items. Types are not inferred, so one of a trait stays as soon as its
//! name is mentioned. One of a type must also fit the mention, in whatever that shows.

use super::{Marker, Precision, receivers::Receiver};
use crate::bundle::{
    prune::{
        model::{Form, Id, Kind, Model, Name, Path, PlainCall, SOLUTION},
        names::Found,
        tables::{HashMap, HashSet},
    },
    resolve::Home,
};

/// Whose member a path means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Any,
    /// One of these types of the bundle. Of none, if it is a type of std or a parameter.
    Among(Vec<Id>),
}

impl Owner {
    /// For `path` in the item `user`, which resolves to `found`.
    pub fn of(model: &Model, user: Id, path: &Path, found: &Found) -> Self {
        let is_type = |&id: &Id| matches!(model[id].kind, Kind::Type);
        match (&path[..], model.container(model[user].parent)) {
            ([Name::SELF_TYPE, _], Kind::Impl(block)) if !block.owners.is_empty() => {
                Self::Among(block.owners.clone())
            }
            ([Name::SELF_TYPE, _], Kind::Trait) => Self::Among(Vec::new()),
            ([Name::SELF_TYPE, ..], _) => Self::Any,
            ([first, ..], _) if *first == Name::of("std") && found.items.is_empty() => {
                Self::Among(Vec::new())
            }
            // Past an associated type, it may be anything.
            _ if found.members.len() == 1 && found.items.iter().all(is_type) => {
                Self::Among(found.items.clone())
            }
            _ => Self::Any,
        }
    }
}

#[derive(Clone, PartialEq)]
struct Mention {
    form: Form,
    owner: Owner,
    module: Id,
}

/// The members of impls without a trait.
#[derive(Default)]
pub struct Inherent {
    mentions: HashMap<Name, Vec<Mention>>,
    waiting: HashMap<Name, Vec<Id>>,
    /// For each crate that was asked about, itself and those that it depends on.
    upstream: HashMap<usize, HashSet<usize>>,
}

impl Marker<'_> {
    /// Keeps each part of an impl, a trait or a type as soon as the kept code may need it.
    pub(super) fn offer_members(&mut self, id: Id) {
        let model = self.model;
        let is_inherent = self.precision == Precision::Items
            && matches!(&model[id].kind, Kind::Impl(block) if block.implemented.is_none());
        for member in model.members(id) {
            let name = model[member].name;
            match model[member].kind {
                Kind::Clause(signs) => self.keep_on_signs(signs, member),
                Kind::Member if is_inherent => {
                    let mentions = self.inherent.mentions.get(&name).cloned();
                    match (mentions.iter().flatten()).any(|mention| self.may_mean(mention, member))
                    {
                        true => self.keep(member),
                        false => self.inherent.waiting.entry(name).or_default().push(member),
                    }
                }
                Kind::Member if self.members.wait_for(name, &[member]).is_empty() => {}
                Kind::Impl(_) => {}
                _ => self.keep(member),
            }
        }
    }

    pub(super) fn mention_member(&mut self, name: Name) {
        for member in self.members.mention(name) {
            self.keep(member);
        }
    }

    /// Also keeps the traits that a call of `name` in `module` may go through.
    pub(super) fn call_member(&mut self, name: Name, form: Form, owner: &Owner, module: Id) {
        let mention = Mention {
            form,
            owner: owner.clone(),
            module,
        };
        let known = self.inherent.mentions.entry(name).or_default();
        if known.contains(&mention) {
            return;
        }
        known.push(mention.clone());
        for member in self.inherent.waiting.remove(&name).unwrap_or_default() {
            match self.may_mean(&mention, member) {
                true => self.keep(member),
                false => self.inherent.waiting.entry(name).or_default().push(member),
            }
        }
        self.uses(module).members.insert((name, form));
        if !matches!(form, Form::Inherent(_)) {
            self.mention_member(name);
        }
        let providers = self.scope(module).traits.mention(name);
        self.keep_providers(providers);
    }

    /// `is_plain` says that the names in the call mean what they do in the function `user`.
    pub(super) fn follow_call(&mut self, user: Id, call: PlainCall, is_plain: bool) {
        let receivers = self.receivers.as_ref().filter(|_| is_plain);
        let known = receivers.and_then(|all| Some((all, all.of_call(self.model, user, call.on)?)));
        let owner = match known {
            Some((_, Receiver::Own(id))) => Owner::Among(vec![id]),
            Some((_, Receiver::Standard)) => Owner::Among(Vec::new()),
            None => Owner::Any,
        };
        let form = match known
            .is_none_or(|(all, receiver)| all.may_go_through_trait(receiver, call.method))
        {
            true => Form::Method(call.arity),
            false => Form::Inherent(call.arity),
        };
        self.call_member(call.method, form, &owner, self.model[user].site.module);
    }

    fn may_mean(&mut self, mention: &Mention, member: Id) -> bool {
        let (model, item) = (self.model, &self.model[member]);
        let fits_owner = match (&mention.owner, model.container(item.parent)) {
            (Owner::Among(types), Kind::Impl(block)) if !block.owners.is_empty() => {
                types.iter().any(|id| block.owners.contains(id))
            }
            _ => true,
        };
        // Generic code reaches the types of its users only through traits.
        let user = model.crate_of(mention.module);
        let upstream =
            (self.inherent.upstream.entry(user)).or_insert_with(|| upstream(model, user));
        fits_owner
            && item.answers_to(mention.form)
            && model.is_within(mention.module, item.visible_in)
            && (user == SOLUTION || upstream.contains(&model.crate_of(item.site.module)))
    }
}

/// `krate`, and the crates that it depends on.
pub fn upstream(model: &Model, krate: usize) -> HashSet<usize> {
    let (mut found, mut pending) = (HashSet::default(), vec![krate]);
    while let Some(next) = pending.pop() {
        if found.insert(next) {
            pending.extend(
                model.crates[next]
                    .prelude
                    .crates
                    .values()
                    .filter_map(|home| {
                        let is_it =
                            |name: &String| matches!(home, Home::Inlined(module) if module == name);
                        model.crates.iter().position(|other| is_it(&other.name))
                    }),
            );
        }
    }
    found
}
