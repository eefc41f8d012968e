//! The calls whose receiver has a type that can be read off: `self`, its fields, and numbers.

use crate::bundle::prune::{
    merge::split_head,
    model::{FieldType, Id, Impl, Kind, Model, Name, Namespace, On, Subject},
    names::Resolver,
    tables::{HashMap, HashSet},
};
use crate::bundle::syntax::{PRIMITIVES, is_primitive};
use std::sync::LazyLock;

/// The types of std that lead to no type of the bundle by `Deref`.
const CLOSED_TYPES: [Name; 8] = [
    Name::of("Vec"),
    Name::of("VecDeque"),
    Name::of("String"),
    Name::of("Option"),
    Name::of("RefCell"),
    Name::of("Cell"),
    Name::of("HashMap"),
    Name::of("BTreeMap"),
];

#[derive(Clone, Copy)]
pub enum Receiver {
    Own(Id),
    Standard,
}

/// All traits and impls of a model, kept or not.
#[derive(Default)]
pub struct Receivers<'a> {
    traits_by_member: HashMap<Name, Vec<Id>>,
    impls_by_trait: HashMap<Id, Vec<&'a Impl>>,
    with_deref: HashSet<Id>,
    /// Whether some impl is not known well enough to rule anything out.
    is_unsure: bool,
    /// Whether a name such as `u32` may mean a type of the bundle.
    hides_numbers: bool,
}

impl<'a> Receivers<'a> {
    pub fn of(model: &'a Model) -> Self {
        let mut all = Self::default();
        for (id, item) in model.items.iter().enumerate() {
            match &item.kind {
                Kind::Trait => {
                    for member in model.members(id) {
                        all.traits_by_member
                            .entry(model[member].name)
                            .or_default()
                            .push(id);
                    }
                }
                Kind::Impl(block) => {
                    let name = block.implemented.as_ref().and_then(|path| path.last());
                    let is_deref = name == Some(&Name::of("Deref"))
                        || item
                            .children
                            .iter()
                            .any(|&child| model[child].name == Name::of("deref"));
                    all.with_deref
                        .extend(block.owners.iter().filter(|_| is_deref));
                    all.is_unsure |= is_deref && block.owners.is_empty()
                        || name.is_none() && block.is_indivisible;
                    for &implemented in &block.traits {
                        all.impls_by_trait
                            .entry(implemented)
                            .or_default()
                            .push(block);
                    }
                }
                Kind::Type | Kind::Alias(_) => all.hides_numbers |= is_number(item.name),
                Kind::Import(import) if import.alias.is_some() => {
                    all.hides_numbers |= is_number(item.name)
                }
                _ => {}
            }
        }
        all
    }

    /// The type of `on` in the function `user`.
    pub fn of_call(&self, model: &Model, user: Id, on: On) -> Option<Receiver> {
        let is_number = match on {
            On::Own => return self.of_own(model, user, None),
            On::Field(field) => return self.of_own(model, user, Some(field)),
            On::Number => true,
            On::Constant(name) => is_number_constant(model, user, name),
            On::Variable(_) => false,
        };
        (is_number && !self.is_unsure && !self.hides_numbers).then_some(Receiver::Standard)
    }

    /// The type of `self`, or of its `field`, in the method `user`.
    fn of_own(&self, model: &Model, user: Id, field: Option<Name>) -> Option<Receiver> {
        let Kind::Impl(Impl {
            subject: Subject::Named,
            owners,
            ..
        }) = model.container(model[user].parent)
        else {
            return None;
        };
        let (&[owner], false) = (&owners[..], self.is_unsure) else {
            return None;
        };
        let own = |id| (!self.with_deref.contains(&id)).then_some(Receiver::Own(id));
        let Some(field) = field else {
            return own(owner);
        };
        // A field that is out of sight may be one of the type that `Deref` gives.
        let site = model[owner].site;
        (model.is_within(model[user].site.module, site.module) || own(owner).is_some())
            .then_some(())?;
        let FieldType::Named(path) = &model
            .fields
            .get(&owner)?
            .iter()
            .find(|(name, _)| *name == field)?
            .1
        else {
            return Some(Receiver::Standard);
        };
        let found = Resolver::new(model).resolve(site, path, Namespace::Type);
        let is_renamed = |&step: &Id| {
            model
                .import(step)
                .is_some_and(|import| import.alias.is_some())
        };
        match found.items[..] {
            [] if CLOSED_TYPES.contains(path.last()?) && !found.route.iter().any(is_renamed) => {
                Some(Receiver::Standard)
            }
            [id] if matches!(model[id].kind, Kind::Type)
                && !found.is_outside
                && found.members.is_empty() =>
            {
                own(id)
            }
            _ => None,
        }
    }

    /// Whether a trait of the bundle may give `receiver` a method `name`.
    pub fn may_go_through_trait(&self, receiver: Receiver, name: Name) -> bool {
        let traits = self.traits_by_member.get(&name).into_iter().flatten();
        let mut impls = traits
            .filter_map(|id| self.impls_by_trait.get(id))
            .flatten();
        impls.any(|block| match (block.subject, receiver) {
            (Subject::Any, _) | (Subject::Standard, Receiver::Standard) => true,
            (Subject::Named, Receiver::Own(id)) => block.owners.contains(&id),
            _ => false,
        })
    }
}

fn is_number(name: Name) -> bool {
    static NAMES: LazyLock<[Name; PRIMITIVES.len()]> = LazyLock::new(|| PRIMITIVES.map(Name::of));
    NAMES.contains(&name)
}

fn is_number_constant(model: &Model, user: Id, name: Name) -> bool {
    let found = Resolver::new(model).resolve(model[user].site, &[name], Namespace::Value);
    let has_number_type = |&id: &Id| {
        let declaration = split_head(&model[id].text).2.strip_prefix("const ");
        let kind = declaration.and_then(|text| text.split([':', '=']).nth(1));
        kind.is_some_and(is_primitive)
    };
    !found.is_outside && !found.items.is_empty() && found.items.iter().all(has_number_type)
}
