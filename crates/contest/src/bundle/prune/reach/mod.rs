//! Marking the items that the solution can reach.

mod flows;
mod local_imports;
mod members;
mod receivers;
mod traits;

pub use flows::Flow;
pub use local_imports::spellings;
pub use members::upstream;
pub use traits::trait_members;

use super::{
    cuts::Cuts,
    model::{
        Form, Id, Import, Kind, LIBRARY_ROOT, Mentions, Model, Name, Namespace, Path, ROOT, Role,
        SOLUTION, Site,
    },
    names::{Found, Injection, Resolver},
    obstacles::{self, Obstacle},
    signs::Signs,
    tables::{HashMap, HashSet},
    templates::without_idle_templates,
};
use members::{Inherent, Owner};
use receivers::Receivers;
use std::collections::BTreeSet;

/// How finely libraries are cut. The coarser ones rely less on following every name rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// Every cut there is.
    Items,
    /// Items that nothing names are dropped, and the rest stays as it is written.
    Names,
    Modules,
    Crates,
}

#[derive(Default)]
pub struct Reached {
    pub kept: Vec<bool>,
    /// Whether macros may lose methods.
    pub cuts_macros: bool,
    /// The names of members that kept code mentions.
    pub members: HashSet<Name>,
    pub signs: Signs,
    /// By module.
    pub uses: HashMap<Id, Uses>,
    pub injections: BTreeSet<Injection>,
    /// The kept items that may call macros of the bundle, each followed by those macros.
    pub callers: Vec<Vec<Id>>,
    /// Whether a library calls a macro whose name the solution gives to one of its own.
    pub has_macro_clash: bool,
    pub obstacle: Option<Obstacle>,
}

impl Reached {
    /// The text of a macro without the templates that nothing needs.
    pub fn macro_text(&self, definition: &str) -> String {
        without_idle_templates(definition, |name| self.members.contains(&name), self.signs)
    }

    pub fn injections_in(&self, module: Id) -> impl Iterator<Item = &Injection> {
        let first = Injection {
            module,
            name: String::new(),
            path: String::new(),
        };
        (self.injections.range(first..)).take_while(move |injection| injection.module == module)
    }

    /// The kept imports that need `injection` for their path and bind its name themselves, as
    /// `use name::{self};` does.
    pub fn reimports<'a>(
        &'a self,
        model: &'a Model,
        injection: &'a Injection,
    ) -> impl Iterator<Item = Id> {
        let may_offer = move |opened| {
            let opened = Resolver::new(model).opened_modules(opened, injection.module);
            opened.iter().any(|opened| {
                !model
                    .bindings(opened.module, Name::of(&injection.name))
                    .is_empty()
            })
        };
        model
            .members(injection.module)
            .into_iter()
            .filter(move |&id| {
                model.import(id).is_some_and(|import| {
                    import.target().next_back() == Some(&injection.name)
                        && self.kept[id]
                        && (import.target().count() == 1 || import.alias.is_none())
                        && (!import.is_glob()
                            || import.is_opaque
                            || import.opens.iter().any(|&opened| may_offer(opened)))
                })
            })
    }

    /// Whether the program may go on after a panic, or see its message.
    pub fn catches_panics(&self) -> bool {
        let catchers = ["catch_unwind", "set_hook", "downcast", "downcast_ref"].map(Name::of);
        let paths = self.uses.values().flat_map(|uses| &uses.paths);
        let mut names = paths.flat_map(|(_, path)| path).chain(&self.members);
        names.any(|name| catchers.contains(name))
    }

    /// The kept items, in order.
    pub fn ids(&self) -> impl Iterator<Item = Id> + Clone {
        (0..self.kept.len()).filter(|&id| self.kept[id])
    }
}

/// What the kept code of one module refers to, the macros that it calls included.
#[derive(Default)]
pub struct Uses {
    pub paths: HashSet<(Role, Path)>,
    pub members: HashSet<(Name, Form)>,
    /// The modules that globs inside its functions open.
    pub opened: HashSet<Id>,
}

/// What to keep.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub precision: Precision,
    /// Items to keep besides, for code that is not written yet.
    pub exposed: &'a BTreeSet<Id>,
    /// Whether the bundle may use crates of the judge, whose code the model does not have.
    pub uses_other_crates: bool,
    /// Whether the libraries still say why they panic.
    pub keeps_messages: bool,
}

impl Goal<'_> {
    /// Whether all code that will run, std aside, is at hand to be cut as finely as possible.
    pub fn sees_all(self) -> bool {
        self.precision == Precision::Items && self.exposed.is_empty() && !self.uses_other_crates
    }
}

pub fn reach(model: &Model, cuts: &Cuts, goal: Goal) -> Reached {
    let Goal {
        precision, exposed, ..
    } = goal;
    let mut marker = Marker {
        model,
        cuts,
        resolver: Resolver::new(model),
        precision,
        reached: Reached {
            kept: vec![false; model.items.len()],
            cuts_macros: matches!(precision, Precision::Items | Precision::Names)
                && exposed.is_empty(),
            ..Reached::default()
        },
        signs: if goal.sees_all() {
            Signs::from_iter([Signs::TEXT, Signs::FLOAT])
        } else {
            Signs::ALL
        },
        flow_signs: vec![Signs::default(); cuts.flows.len()],
        waiting_for_signs: Vec::new(),
        inherent: Inherent::default(),
        receivers: (precision == Precision::Items).then(|| Receivers::of(model)),
        queue: Vec::new(),
        whole: HashSet::default(),
        members: Waiting::default(),
        waiting_impls: HashMap::default(),
        scopes: HashMap::default(),
    };
    for (id, item) in model.items.iter().enumerate() {
        if let Kind::Impl(block) = &item.kind {
            for &needed in block.needs.iter().flatten() {
                marker.waiting_impls.entry(needed).or_default().push(id);
            }
        }
    }
    for &id in model[ROOT].children.iter().chain(&model.entry_points) {
        if id != LIBRARY_ROOT || precision == Precision::Crates {
            marker.keep_whole(id);
        }
    }
    for &id in exposed {
        match model[id].kind {
            Kind::Import(_) => marker.keep_whole(id),
            Kind::Member => marker.mention_member(model[id].name),
            Kind::Macro(_) => marker.follow_mentions(id),
            _ => {}
        }
        marker.keep(id);
    }
    while let Some(id) = marker.queue.pop() {
        marker.visit(id);
    }
    Reached {
        members: marker.members.mentioned,
        signs: marker.signs,
        ..marker.reached
    }
}

/// Items that are needed as soon as a member's name is mentioned.
#[derive(Default)]
struct Waiting {
    mentioned: HashSet<Name>,
    items: HashMap<Name, Vec<Id>>,
}

impl Waiting {
    /// Returns the items that are needed now.
    fn mention(&mut self, name: Name) -> Vec<Id> {
        self.mentioned.insert(name);
        self.items.remove(&name).unwrap_or_default()
    }

    /// Returns the items again if they are needed already.
    fn wait_for(&mut self, name: Name, items: &[Id]) -> Vec<Id> {
        if self.mentioned.contains(&name) {
            return items.to_vec();
        }
        self.items.entry(name).or_default().extend(items);
        Vec::new()
    }
}

/// What is known about the kept code of one module.
#[derive(Default)]
struct Scope {
    /// The traits in scope and the imports that put them there.
    traits: Waiting,
    opened: HashSet<Id>,
    resolved: HashSet<(Role, Path, bool)>,
}

struct Marker<'a> {
    model: &'a Model,
    cuts: &'a Cuts,
    resolver: Resolver<'a>,
    precision: Precision,
    reached: Reached,
    queue: Vec<Id>,
    whole: HashSet<Id>,
    members: Waiting,
    inherent: Inherent,
    receivers: Option<Receivers<'a>>,
    signs: Signs,
    /// For each flow of `cuts`, the types that can reach its trait.
    flow_signs: Vec<Signs>,
    waiting_for_signs: Vec<(Signs, Id)>,
    waiting_impls: HashMap<Id, Vec<Id>>,
    scopes: HashMap<Id, Scope>,
}

impl<'a> Marker<'a> {
    fn keep(&mut self, id: Id) {
        if !self.cuts.is_dead(id) && !std::mem::replace(&mut self.reached.kept[id], true) {
            self.queue.push(id);
        }
    }

    /// Keeps an item whose text cannot be cut, and so everything in it.
    fn keep_whole(&mut self, id: Id) {
        let model = self.model;
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            if self.cuts.is_dead(id) || !self.whole.insert(id) {
                continue;
            }
            self.keep(id);
            let is_divisible = self.reached.cuts_macros
                && !matches!(&model[id].kind, Kind::Impl(block) if block.is_indivisible);
            for &child in &model[id].children {
                match &model[child].kind {
                    _ if !is_divisible || !model[child].is_template => pending.push(child),
                    Kind::Impl(block) => {
                        // It stays in the macro if its trait shows, whatever its type.
                        let sign = block.needs_signs.of_traits();
                        match self.signs.contains(sign) {
                            true => pending.push(child),
                            false => self.waiting_for_signs.push((sign, child)),
                        }
                    }
                    _ => pending.extend(self.members.wait_for(model[child].name, &[child])),
                }
            }
            match (&model[id].kind, model.container(model[id].parent)) {
                (Kind::Import(import), _) => {
                    self.keep_import(id, import, Role::Anything.namespaces())
                }
                (Kind::Member, Kind::Impl(block))
                    if block.implemented.is_none() || block.is_indivisible => {}
                // A trait and its impls must agree on their members.
                (Kind::Member, _) => self.mention_member(model[id].name),
                _ => {}
            }
        }
    }

    fn visit(&mut self, id: Id) {
        let model = self.model;
        let item = &model[id];
        self.keep(item.parent);
        for block in self.waiting_impls.remove(&id).unwrap_or_default() {
            self.consider_impl(block);
        }
        match &item.kind {
            Kind::Module(module) => {
                let keeps_all = self.precision == Precision::Modules && module.krate != SOLUTION;
                for &child in &item.children {
                    if matches!(model[child].kind, Kind::Fixture)
                        || keeps_all && model.module(child).is_none()
                    {
                        self.keep_whole(child);
                    }
                }
            }
            Kind::Import(import) if import.is_glob() => {
                self.keep_import(id, import, &[Namespace::Type])
            }
            // Its rules count where it is called.
            Kind::Macro(_) => return,
            // It stays in the macro, so every impl that the macro writes has it.
            Kind::Member if item.is_template && !self.cuts.is_spelled_out(model, id) => {
                self.mention_member(item.name)
            }
            Kind::Call(_) if self.cuts.is_spelled_out(model, id) => return,
            Kind::Call(_) => self.keep_whole(id),
            Kind::Impl(block) if block.is_indivisible => self.keep_whole(id),
            Kind::Impl(_) | Kind::Trait | Kind::Type => self.offer_members(id),
            _ => {}
        }
        self.follow_mentions(id);
    }

    fn consider_impl(&mut self, id: Id) {
        let Kind::Impl(block) = &self.model[id].kind else {
            return;
        };
        if (block.needs.iter()).all(|group| group.iter().any(|&needed| self.reached.kept[needed])) {
            if block.implemented.is_some() || block.is_indivisible {
                self.keep_on_signs(block.needs_signs, id);
            } else {
                self.offer_members(id);
            }
        }
    }

    fn keep_on_signs(&mut self, needed: Signs, id: Id) {
        let flow = match &self.model[id].kind {
            Kind::Impl(block) if block.is_one_of_many => {
                (self.cuts.flows.iter()).position(|flow| block.traits == [flow.implemented])
            }
            _ => None,
        };
        match flow
            .map_or(self.signs, |index| self.flow_signs[index])
            .contains(needed)
        {
            true => self.keep(id),
            false => self.waiting_for_signs.push((needed, id)),
        }
    }

    /// `code` is the mentions of the item `id`, and then those of the macros that it calls.
    fn note_signs(&mut self, id: Id, code: &[&Mentions]) {
        let own = match (code, self.cuts.on_plain_values.get(&id)) {
            ([only], Some(&idle)) => only.signs.without(idle),
            _ => code.iter().map(|mentions| mentions.signs).collect(),
        };
        let flows = self
            .cuts
            .flows
            .iter()
            .map(|flow| flow.signs_from(self.model, id, code));
        let mut has_grown = false;
        for (known, new) in self
            .flow_signs
            .iter_mut()
            .zip(flows)
            .chain([(&mut self.signs, own)])
        {
            has_grown |= !known.contains(new);
            *known |= new;
        }
        if has_grown {
            for (needed, id) in std::mem::take(&mut self.waiting_for_signs) {
                self.keep_on_signs(needed, id);
            }
        }
    }

    /// Keeps traits, and imports along with what they bring in as types.
    fn keep_providers(&mut self, providers: Vec<Id>) {
        for id in providers {
            self.keep(id);
            if let Some(import) = self.model.import(id).filter(|import| !import.is_glob()) {
                self.keep_import(id, import, &[Namespace::Type]);
            }
        }
    }

    fn keep_import(&mut self, id: Id, import: &Import, namespaces: &[Namespace]) {
        for &namespace in namespaces {
            let found = self.resolver.follow(id, import, namespace);
            self.keep_found(found, &Owner::Any, self.model[id].site.module);
        }
    }

    fn keep_found(&mut self, found: Found, owner: &Owner, module: Id) {
        found
            .items
            .into_iter()
            .chain(found.route)
            .for_each(|id| self.keep(id));
        for name in found.members {
            self.call_member(name, Form::Path, owner, module);
        }
        self.reached.injections.extend(found.injections);
    }

    fn scope(&mut self, module: Id) -> &mut Scope {
        self.scopes.entry(module).or_default()
    }

    fn uses(&mut self, module: Id) -> &mut Uses {
        self.reached.uses.entry(module).or_default()
    }

    fn follow_mentions(&mut self, id: Id) {
        let (site, mentions) = (&self.model[id].site, self.cuts.mentions(self.model, id));
        if mentions.paths.is_empty()
            && mentions.members.is_empty()
            && mentions.plain_calls.is_empty()
        {
            return self.note_signs(id, &[mentions]);
        }
        self.open_traits(site.module, site.module);
        let code = self.with_called_macros(id);
        self.note_signs(id, &code);
        let imports_arguments = code.iter().any(|mentions| mentions.imports_arguments);
        let renames_types = code.iter().any(|mentions| mentions.renames_types);
        for mentions in &code {
            if let Some(refusal) = &mentions.refusal {
                self.reached
                    .obstacle
                    .get_or_insert_with(|| Obstacle::Construct(refusal.clone()));
            }
            let globs = mentions.imports.iter().filter(|(name, _)| name.is_none());
            for path in globs.flat_map(|(_, path)| spellings(path, &code)) {
                for opened in self.resolver.resolve(*site, &path, Namespace::Type).items {
                    self.open_traits(opened, site.module);
                    self.uses(site.module).opened.insert(opened);
                }
            }
            for (role, path) in mentions
                .paths
                .iter()
                .filter(|(role, _)| *role != Role::Macro)
            {
                spellings(path, &code).into_iter().for_each(|path| {
                    if imports_arguments && *role == Role::Anything {
                        self.keep_path(id, path.clone(), Role::Prefix, false);
                    }
                    self.keep_path(
                        id,
                        path,
                        *role,
                        !renames_types && *role == Role::TypeOrValue,
                    );
                });
            }
            for &call in &mentions.plain_calls {
                self.follow_call(id, call, !renames_types && std::ptr::eq(*mentions, code[0]));
            }
            for &(name, form) in &mentions.members {
                self.call_member(name, form, &Owner::Any, site.module);
            }
        }
    }

    /// Follows a path in the item `user`. `is_plain` says that its types mean what they seem to.
    fn keep_path(&mut self, user: Id, path: Path, role: Role, is_plain: bool) {
        let site = self.model[user].site;
        let is_new = (self.scope(site.module).resolved).insert((role, path.clone(), is_plain));
        if !is_new && (path[0] != Name::SELF_TYPE || path.len() == 1) {
            return;
        }
        self.uses(site.module).paths.insert((role, path.clone()));
        for &namespace in role
            .namespaces()
            .iter()
            .filter(|&&namespace| namespace != Namespace::Macro)
        {
            let found = self.resolver.resolve(site, &path, namespace);
            // A variable may have the name of a module or a crate.
            if role == Role::TypeOrValue
                && !found.items.is_empty()
                && found
                    .items
                    .iter()
                    .all(|&item| self.model.module(item).is_some())
            {
                continue;
            }
            for &item in found
                .items
                .iter()
                .filter(|&&item| role == Role::Prefix && item != ROOT)
            {
                if self.model.module(item).is_some() {
                    self.keep_whole(item);
                }
            }
            let owner = match is_plain {
                true => Owner::of(self.model, user, &path, &found),
                false => Owner::Any,
            };
            self.keep_found(found, &owner, site.module);
        }
    }

    /// The mentions of an item and of the macros it calls, whose names resolve where it stands.
    fn with_called_macros(&mut self, id: Id) -> Vec<&'a Mentions> {
        let model = self.model;
        let (site, cuts) = (model[id].site, self.cuts);
        let mut sources = vec![id];
        loop {
            let code: Vec<_> = sources
                .iter()
                .map(|&source| cuts.mentions(model, source))
                .collect();
            let paths = code.iter().flat_map(|mentions| &mentions.paths);
            for (role, written) in
                paths.filter(|(role, _)| role.namespaces().contains(&Namespace::Macro))
            {
                for path in spellings(written, &code) {
                    let found = self.resolver.resolve(site, &path, Namespace::Macro);
                    self.note_clash(site, written, &found);
                    if *role == Role::Macro && self.reached.obstacle.is_none() {
                        let hides_module = code.iter().any(|mentions| mentions.hides_module);
                        self.reached.obstacle =
                            obstacles::of_call(model, site, written, &found, hides_module);
                    }
                    for &definition in &found.items {
                        sources.extend((!sources.contains(&definition)).then_some(definition));
                    }
                    if !found.items.is_empty() || *role == Role::Macro {
                        self.uses(site.module).paths.insert((Role::Macro, path));
                        self.keep_found(
                            Found {
                                members: Vec::new(),
                                ..found
                            },
                            &Owner::Any,
                            site.module,
                        );
                    }
                }
            }
            // The children of a call say exactly what its macro needs.
            if sources.len() == code.len() || matches!(model[id].kind, Kind::Call(_)) {
                self.reached
                    .callers
                    .extend((sources.len() > 1).then_some(sources));
                return code;
            }
        }
    }

    /// Notes if a macro of the solution would take the place of what `path` means in a library.
    fn note_clash(&mut self, site: Site, path: &Path, found: &Found) {
        let ([name], true) = (&path[..], self.model.crate_of(site.module) != SOLUTION) else {
            return;
        };
        let is_own = !self.resolver.textual_macros(site, *name).is_empty()
            && found.injections.is_empty()
            && found.route.is_empty();
        let at_end = Site {
            module: ROOT,
            position: self.model.items.len(),
        };
        self.reached.has_macro_clash |=
            !is_own && !self.resolver.textual_macros(at_end, *name).is_empty();
    }
}
