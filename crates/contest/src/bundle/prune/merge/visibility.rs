//! The shortest visibility that serves each item. A wider one is not always harmless: a call passes
//! over a private method, and a `.` over a private field, to what a trait or a `Deref` offers.

use super::{Kept, Layout, host};
use crate::bundle::{
    prune::{
        model::{Form, Id, Impl, Item, Kind, LIBRARY_ROOT, Model, Name, ROOT, Subject},
        standard,
        tables::{HashMap, HashSet},
    },
    syntax::{Tokens, compact::compact, inside, is_primitive, refill, relex},
};
use proc_macro2::{Delimiter, TokenTree};

/// What the kept traits and impls say about the names of members.
#[derive(Default)]
pub struct Members {
    /// The members of traits, as the traits declare them.
    declared: HashMap<Name, Vec<Id>>,
    inherent: HashMap<Name, Vec<Id>>,
    /// For each trait.
    impls: HashMap<Id, Vec<Id>>,
    /// Types that have methods which the model does not know.
    open_types: HashSet<Id>,
    /// Types that have `Ord`.
    ordered: HashSet<Id>,
    /// Types that lend the fields of another.
    field_lenders: HashSet<Id>,
}

impl Members {
    pub fn of(kept: Kept) -> Self {
        let (model, mut members) = (kept.model, Self::default());
        for id in kept.reached.ids() {
            let item = &model[id];
            if let Kind::Impl(block) = &item.kind {
                block.traits.iter().for_each(|&implemented| {
                    members.impls.entry(implemented).or_default().push(id)
                });
            }
            match (&item.kind, model.container(item.parent)) {
                (Kind::Member, Kind::Trait) => {
                    members.declared.entry(item.name).or_default().push(id)
                }
                (Kind::Member, Kind::Impl(block)) if block.implemented.is_none() => {
                    members.inherent.entry(item.name).or_default().push(id);
                }
                (Kind::Type, _)
                    if (item.mentions.paths.iter())
                        .any(|(_, path)| path.contains(&Name::of("Ord"))) =>
                {
                    _ = members.ordered.insert(id)
                }
                (Kind::Impl(block), _) if block.is_indivisible => {
                    let name = block
                        .implemented
                        .as_ref()
                        .and_then(|path| path.last().copied());
                    if name == Some(Name::of("Ord")) {
                        members.ordered.extend(&block.owners);
                    }
                    let is_deref = name == Some(Name::of("Deref"));
                    if is_deref || !name.is_some_and(standard::knows_methods_of) {
                        members.open_types.extend(&block.owners);
                    }
                    let is_sequence = |&part: &Id| {
                        ["Target=[", "Target=Vec<", "Target=str;"]
                            .iter()
                            .any(|text| model[part].text.contains(text))
                    };
                    if is_deref && !item.children.iter().any(is_sequence) {
                        members.field_lenders.extend(&block.owners);
                    }
                }
                _ => {}
            }
        }
        members
    }

    pub fn is_ambiguous(&self, name: Name) -> bool {
        self.declared.get(&name).map_or(0, Vec::len) + usize::from(standard::is_trait_method(name))
            > 1
    }

    /// Whether a call in `form` could go to a method `name` of a trait in place of another.
    pub fn may_divert(&self, model: &Model, name: Name, form: Form) -> bool {
        !matches!(form, Form::Inherent(_))
            && (self.declared.get(&name).into_iter().flatten())
                .any(|&id| model[id].answers_to(form) && !self.is_unrivalled(model, id))
    }

    /// Whether no type that has the trait's method `id` has another of its name that it could hide.
    fn is_unrivalled(&self, model: &Model, id: Id) -> bool {
        let Item {
            name, text, parent, ..
        } = &model[id];
        let rivals = self.inherent.get(name).map_or(&[][..], Vec::as_slice);
        // Of std's traits, only `Ord` and `Iterator` have these, and no type has either unasked.
        let is_of_ord = ["min", "max"].map(Name::of).contains(name);
        let has_rival = |owner: &Id| {
            self.open_types.contains(owner)
                || is_of_ord && self.ordered.contains(owner)
                || rivals.iter().any(|&rival| {
                    matches!(model.container(model[rival].parent), Kind::Impl(block) if block.owners.is_empty() || block.owners.contains(owner))
                })
        };
        // A number's own methods come first, but for the few that take it by reference.
        let head = text.split_once(['{', ';']).map_or("", |(head, _)| head);
        let yields_to_numbers = !is_of_ord
            && head.contains("(self")
            && !head.contains("(self:")
            && !head.contains("ascii")
            && !head.contains("total_cmp");
        let is_safe = |&block: &Id| match &model[block].kind {
            Kind::Impl(Impl {
                subject: Subject::Named,
                owners,
                ..
            }) => !owners.iter().any(has_rival),
            _ => {
                let subject = model[block]
                    .text
                    .strip_suffix('{')
                    .and_then(|header| header.rsplit_once("for "));
                yields_to_numbers
                    && subject.is_some_and(|(_, subject)| {
                        subject != "str" && subject != "char" && is_primitive(subject)
                    })
            }
        };
        matches!(model[*parent].kind, Kind::Trait)
            && (!self.is_ambiguous(*name) || is_of_ord && self.declared[name].len() == 1)
            && self.impls.get(parent).into_iter().flatten().all(is_safe)
    }

    /// The modules that must stay to keep a member from the calls that pass it over.
    pub fn needed_modules(&self, kept: Kept) -> impl Iterator<Item = Id> {
        let model = kept.model;
        let methods = self
            .inherent
            .values()
            .flatten()
            .filter(move |&&id| model[id].visible_in != ROOT && self.is_passed_over(kept, id));
        let fields = self
            .field_lenders
            .iter()
            .flat_map(|&id| model.ancestors(model[id].site.module));
        methods.map(|&id| model[id].visible_in).chain(fields)
    }

    /// Whether code that cannot see the inherent member `id` may call another of its name on its type.
    fn is_passed_over(&self, kept: Kept, id: Id) -> bool {
        let (model, item) = (kept.model, &kept.model[id]);
        let is_closed = matches!(model.container(item.parent), Kind::Impl(block)
            if !block.owners.is_empty() && !block.owners.iter().any(|owner| self.open_types.contains(owner)));
        let has_rival = !is_closed
            || self.declared.contains_key(&item.name)
            || standard::is_trait_method(item.name);
        has_rival
            && kept.reached.uses.iter().any(|(&module, uses)| {
                !model.is_within(module, item.visible_in)
                    && uses.members.iter().any(|&(name, _)| name == item.name)
            })
    }
}

/// The visibility to print for each item.
pub struct Visibility {
    /// For those whose visibility changes.
    changed: HashMap<Id, &'static str>,
    /// For each struct, what the `pub(super)` of a field becomes, and whether any other `pub(…)` goes.
    fields: HashMap<Id, (&'static str, bool)>,
}

impl Visibility {
    pub(super) fn new(kept: Kept, layout: &Layout, members: Members) -> Self {
        let model = kept.model;
        let host = |module| host(model, &layout.merged, module);
        let users = users(kept, layout);
        let opened: HashSet<Id> = (kept.reached.ids().filter_map(|id| model.import(id)))
            .flat_map(|import| &import.opens)
            .chain(kept.reached.uses.values().flat_map(|uses| &uses.opened))
            .map(|&module| host(module))
            .collect();
        let (mut changed, mut fields) = (HashMap::default(), HashMap::default());
        for id in kept
            .reached
            .ids()
            .filter(|&id| kept.is_library(model[id].site.module))
        {
            let item = &model[id];
            let (module, home) = (item.site.module, host(item.site.module));
            let is_inherent = members
                .inherent
                .get(&item.name)
                .is_some_and(|ids| ids.contains(&id));
            let is_value = matches!(item.kind, Kind::Value);
            let is_used_here = kept.exposed.is_empty()
                && users
                    .get(&item.name)
                    .is_none_or(|modules| modules.iter().all(|&user| model.is_within(user, home)));
            if item.visible_in != ROOT && host(item.visible_in) == home
                || (is_inherent || is_value) && is_used_here
            {
                changed.insert(id, "");
            } else if kept.exposed.is_empty()
                && (is_inherent && !members.is_passed_over(kept, id)
                    || is_value && !opened.contains(&home))
            {
                changed.insert(id, "pub ");
            }
            if matches!(item.kind, Kind::Type) {
                let is_widened = kept.exposed.is_empty() && !members.field_lenders.contains(&id);
                let to_parent = match (home != module, is_widened) {
                    (true, _) => "",
                    (false, true) => "pub",
                    (false, false) => "pub(super)",
                };
                fields.insert(id, (to_parent, model[home].site.module == LIBRARY_ROOT));
            }
        }
        Self { changed, fields }
    }

    /// `text`, which is that of the item `id`, with the visibility that it needs.
    pub fn apply(&self, id: Id, text: &str) -> String {
        let (attributes, old, rest) = split_head(text);
        let new = self
            .changed
            .get(&id)
            .filter(|_| !old.is_empty())
            .unwrap_or(&old);
        let fields = self.fields.get(&id).filter(|_| rest.contains("pub("));
        let rest = fields
            .and_then(|&(to_parent, is_at_root)| {
                Some(compact(&with_field_visibility(
                    &relex(rest).ok()?,
                    &relex(to_parent).ok()?,
                    is_at_root,
                )))
            })
            .unwrap_or_else(|| rest.to_owned());
        [attributes, new, &rest].concat()
    }
}

/// For each name, the modules from which kept code or an import may need an item of that name.
fn users(kept: Kept, layout: &Layout) -> HashMap<Name, HashSet<Id>> {
    let mut users = HashMap::<Name, HashSet<Id>>::default();
    let mut note = |name, module| _ = users.entry(name).or_default().insert(module);
    for (&module, uses) in &kept.reached.uses {
        uses.paths
            .iter()
            .flat_map(|(_, path)| path)
            .for_each(|&name| note(name, module));
        uses.members
            .iter()
            .for_each(|&(name, _)| note(name, module));
    }
    for id in kept
        .reached
        .ids()
        .filter(|id| !layout.replaced.contains(id))
    {
        let names = kept
            .model
            .import(id)
            .into_iter()
            .flat_map(|import| import.target());
        names.for_each(|name| note(Name::of(name), kept.model[id].visible_in));
    }
    for (&module, (head, import)) in layout
        .imports
        .iter()
        .flat_map(|(module, lines)| lines.iter().map(move |line| (module, line)))
    {
        let user = if split_head(head).1.is_empty() {
            module
        } else {
            ROOT
        };
        import.target().for_each(|name| note(Name::of(name), user));
    }
    users
}

fn with_field_visibility(
    tokens: &[TokenTree],
    to_parent: &[TokenTree],
    is_at_root: bool,
) -> Vec<TokenTree> {
    let (mut output, mut index) = (Vec::new(), 0);
    while index < tokens.len() {
        let limit = tokens
            .delimited(index + 1, Delimiter::Parenthesis)
            .filter(|_| tokens.is(index, "pub"))
            .map(inside);
        match (limit, tokens.group(index)) {
            (Some(limit), _) if limit.len() == 1 && limit.is(0, "super") => {
                output.extend_from_slice(to_parent)
            }
            (Some(limit), _) if limit.is(0, "in") && is_at_root => {}
            (_, group) => {
                let fields = group.map(|group| {
                    refill(
                        group,
                        with_field_visibility(&inside(group), to_parent, is_at_root),
                    )
                });
                output.push(fields.unwrap_or_else(|| tokens[index].clone()));
                index += 1;
                continue;
            }
        }
        index += 2;
    }
    output
}

/// The compact text of an item, split into its attributes, its visibility and the rest.
pub fn split_head(text: &str) -> (&str, &str, &str) {
    let mut start = 0;
    // The first bracket at which the attribute is whole; an earlier one is in a string or nested.
    while text[start..].starts_with("#[") {
        let mut ends = text[start..]
            .match_indices(']')
            .map(|(at, _)| start + at + 1);
        let is_whole = |&end: &usize| {
            !text[start + 2..end].contains(['[', '"']) || relex(&text[start..end]).is_ok()
        };
        match ends.find(is_whole) {
            Some(end) => start = end,
            None => break,
        }
    }
    let (attributes, rest) = text.split_at(start);
    let len = match rest {
        "pub" => rest.len(),
        _ if rest.starts_with("pub(") => rest.find(')').map_or(0, |at| at + 1),
        _ if rest.starts_with("pub ") => "pub ".len(),
        _ => 0,
    };
    (attributes, &rest[..len], &rest[len..])
}
