//! Marking the items that the solution can reach.

mod local_imports;
mod traits;

pub use local_imports::spellings;

use super::{
    model::{
        Id, Import, Item, Kind, LIBRARY_ROOT, Mentions, Model, Name, Namespace, Path, ROOT, Role,
        SOLUTION, Site,
    },
    names::{Found, Injection, Resolver},
    obstacles::{self, Obstacle},
};
use std::collections::{BTreeSet, HashMap, HashSet};

/// How finely libraries are cut. The coarser ones rely less on following every name rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Items,
    Modules,
    Crates,
}

#[derive(Default)]
pub struct Reached {
    pub kept: Vec<bool>,
    /// Whether macros may lose rules and methods.
    pub cuts_macros: bool,
    /// The names of members that kept code mentions.
    pub members: HashSet<Name>,
    pub injections: BTreeSet<Injection>,
    /// The kept items that may call macros of the bundle, each followed by those macros.
    pub callers: Vec<Vec<Id>>,
    /// Whether a library calls a macro whose name the solution gives to one of its own.
    pub has_macro_clash: bool,
    pub obstacle: Option<Obstacle>,
}

/// `exposed` are items to keep for code that is not written yet.
pub fn reach(model: &Model, precision: Precision, exposed: &BTreeSet<Id>) -> Reached {
    let mut marker = Marker {
        model,
        resolver: Resolver::new(model),
        precision,
        reached: Reached {
            kept: vec![false; model.items.len()],
            cuts_macros: precision == Precision::Items && exposed.is_empty(),
            ..Reached::default()
        },
        queue: Vec::new(),
        whole: HashSet::new(),
        members: Waiting::default(),
        waiting_impls: HashMap::new(),
        scopes: HashMap::new(),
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
    resolved: HashSet<(Role, Path)>,
}

struct Marker<'a> {
    model: &'a Model,
    resolver: Resolver<'a>,
    precision: Precision,
    reached: Reached,
    queue: Vec<Id>,
    whole: HashSet<Id>,
    members: Waiting,
    waiting_impls: HashMap<Id, Vec<Id>>,
    scopes: HashMap<Id, Scope>,
}

impl<'a> Marker<'a> {
    fn keep(&mut self, id: Id) {
        if !std::mem::replace(&mut self.reached.kept[id], true) {
            self.queue.push(id);
        }
    }

    /// Keeps an item whose text cannot be cut, and so everything in it.
    fn keep_whole(&mut self, id: Id) {
        let model = self.model;
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            if !self.whole.insert(id) {
                continue;
            }
            self.keep(id);
            let is_divisible = self.reached.cuts_macros
                && !matches!(&model[id].kind, Kind::Impl(block) if block.is_indivisible);
            for &child in &model[id].children {
                if is_divisible && model[child].is_template {
                    pending.extend(self.members.wait_for(model[child].name, &[child]));
                } else {
                    pending.push(child);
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
            Kind::Member if item.is_template => self.mention_member(item.name),
            Kind::Call => self.keep_whole(id),
            Kind::Impl(block) if block.is_indivisible => self.keep_whole(id),
            Kind::Impl(_) | Kind::Trait => self.offer_members(id),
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
                self.keep(id);
            } else {
                self.offer_members(id);
            }
        }
    }

    /// Keeps each member of an impl or a trait as soon as its name is mentioned.
    fn offer_members(&mut self, id: Id) {
        for member in self.model.members(id) {
            let item = &self.model[member];
            if !matches!(item.kind, Kind::Member)
                || !self.members.wait_for(item.name, &[member]).is_empty()
            {
                self.keep(member);
            }
        }
    }

    fn mention_member(&mut self, name: Name) {
        self.members
            .mention(name)
            .into_iter()
            .for_each(|member| self.keep(member));
    }

    /// Also keeps the traits that a call of `name` in `module` may go through.
    fn call_member(&mut self, name: Name, module: Id) {
        self.mention_member(name);
        let providers = self.scope(module).traits.mention(name);
        self.keep_providers(providers);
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
            self.keep_found(found, self.model[id].site.module);
        }
    }

    fn keep_found(&mut self, found: Found, module: Id) {
        found
            .items
            .into_iter()
            .chain(found.route)
            .for_each(|id| self.keep(id));
        found
            .members
            .into_iter()
            .for_each(|name| self.call_member(name, module));
        self.reached.injections.extend(found.injections);
    }

    fn scope(&mut self, module: Id) -> &mut Scope {
        self.scopes.entry(module).or_default()
    }

    fn follow_mentions(&mut self, id: Id) {
        let Item { site, mentions, .. } = &self.model[id];
        if mentions.paths.is_empty() && mentions.members.is_empty() {
            return;
        }
        self.open_traits(site.module, site.module);
        let code = self.with_called_macros(id);
        let imports_arguments = code.iter().any(|mentions| mentions.imports_arguments);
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
                }
            }
            for (role, path) in mentions
                .paths
                .iter()
                .filter(|(role, _)| *role != Role::Macro)
            {
                spellings(path, &code).into_iter().for_each(|path| {
                    if imports_arguments && *role == Role::Anything {
                        self.keep_path(*site, path.clone(), Role::Prefix);
                    }
                    self.keep_path(*site, path, *role);
                });
            }
            mentions
                .members
                .iter()
                .for_each(|&name| self.call_member(name, site.module));
        }
    }

    fn keep_path(&mut self, site: Site, path: Path, role: Role) {
        if !self
            .scope(site.module)
            .resolved
            .insert((role, path.clone()))
        {
            return;
        }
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
            self.keep_found(found, site.module);
        }
    }

    /// The mentions of an item and of the macros it calls, whose names resolve where it stands.
    fn with_called_macros(&mut self, id: Id) -> Vec<&'a Mentions> {
        let model = self.model;
        let site = model[id].site;
        let mut sources = vec![id];
        loop {
            let code: Vec<_> = sources
                .iter()
                .map(|&source| &model[source].mentions)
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
                        self.keep_found(
                            Found {
                                members: Vec::new(),
                                ..found
                            },
                            site.module,
                        );
                    }
                }
            }
            // The children of a call say exactly what its macro needs.
            if sources.len() == code.len() || matches!(model[id].kind, Kind::Call) {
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
