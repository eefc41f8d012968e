//! Name resolution: from a path to the items it means, and the imports it goes through.

use super::model::{Id, Import, Kind, LIBRARY_ROOT, Model, Name, Namespace, ROOT, Site};
use super::tables::{HashMap, HashSet};
use crate::bundle::resolve::Home;
use crate::bundle::syntax::written;

/// What a path resolves to.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// Several if a `cfg` picks one on the judge.
    pub items: Vec<Id>,
    /// The modules and imports on the way.
    pub route: Vec<Id>,
    /// The segments past a type or a trait.
    pub members: Vec<Name>,
    pub injections: Vec<Injection>,
    /// Whether it may mean something that is not in the bundle.
    pub is_outside: bool,
}

/// An import that a module needs in a bundle, for a name that a prelude gave it under cargo.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Injection {
    pub module: Id,
    pub name: String,
    pub path: String,
}

impl Injection {
    pub fn import(&self) -> Import {
        let mut import = Import {
            segments: self.path.split("::").map(str::to_owned).collect(),
            ..Import::default()
        };
        import.alias = Some(written(&self.name)).filter(|name| !import.ends_in(name));
        import
    }
}

impl Found {
    fn of(items: Vec<Id>) -> Self {
        Self {
            items,
            ..Self::default()
        }
    }

    fn is_empty(&self) -> bool {
        self.items.is_empty() && !self.is_outside
    }

    fn absorb(&mut self, other: Self) {
        self.items.extend(other.items);
        self.route.extend(other.route);
        self.injections.extend(other.injections);
        self.is_outside |= other.is_outside;
        for ids in [&mut self.items, &mut self.route] {
            ids.sort_unstable();
            ids.dedup();
        }
        self.injections.sort();
        self.injections.dedup();
    }

    fn inject(&mut self, site: Site, name: &str, path: String) {
        self.injections.push(Injection {
            module: site.module,
            name: name.to_owned(),
            path,
        });
    }
}

/// A module whose names another sees, by being it or through globs.
#[derive(Clone)]
pub struct Opened {
    pub module: Id,
    /// The globs that lead to it.
    pub route: Vec<Id>,
    /// The module from which a name must be visible to come through.
    pub viewer: Id,
}

pub struct Resolver<'a> {
    model: &'a Model,
    /// An import cannot be resolved through itself.
    open_imports: Vec<Id>,
    /// Without this, globs that import each other's names take exponential time.
    followed: HashMap<(Id, Namespace), Found>,
    /// The imports that found nothing while another was open. They may find more once it is not.
    provisional: Vec<(Id, Namespace)>,
}

/// One search for a name in a module and in what its globs open.
struct Search {
    name: Name,
    namespace: Namespace,
    searched: HashSet<(Id, Id)>,
    /// The globs that may hold any name, and those that lead to them.
    opaque: Vec<Id>,
}

impl<'a> Resolver<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            open_imports: Vec::new(),
            followed: HashMap::default(),
            provisional: Vec::new(),
        }
    }

    pub fn resolve(&mut self, site: Site, path: &[Name], namespace: Namespace) -> Found {
        let model = self.model;
        let namespace_at = |index: usize| {
            if index + 1 == path.len() {
                namespace
            } else {
                Namespace::Type
            }
        };
        let mut found = match (path[0], namespace_at(0)) {
            (Name::CRATE, Namespace::Type) => Found::of(vec![ROOT]),
            (Name::SELF, Namespace::Type) => Found::of(vec![site.module]),
            (Name::SUPER, Namespace::Type) => Found::of(vec![model[site.module].site.module]),
            (name, Namespace::Macro) => self.bare_macro(site, name),
            (name, namespace) => self.bare_name(site, name, namespace),
        };
        // Such as `std`, `Self` or a type parameter.
        found.is_outside |= found.items.is_empty() && path.len() > 1;
        for (index, &name) in path.iter().enumerate().skip(1) {
            if found.is_outside
                || found
                    .items
                    .iter()
                    .any(|&owner| model.module(owner).is_none())
            {
                found.members.push(name);
            }
            for owner in std::mem::take(&mut found.items) {
                if model.module(owner).is_none() {
                    found
                        .items
                        .extend((namespace != Namespace::Macro).then_some(owner));
                    continue;
                }
                found.route.push(owner);
                if name == Name::SUPER {
                    found.items.push(model[owner].site.module);
                } else {
                    let mut inner = self.look_up(owner, name, namespace_at(index), site.module);
                    inner.is_outside |= inner.is_empty() && !inner.route.is_empty();
                    found.absorb(inner);
                }
            }
        }
        found
    }

    /// What the import `id` brings into `namespace`, or for a glob, what it opens.
    pub fn follow(&mut self, id: Id, import: &Import, namespace: Namespace) -> Found {
        if self.open_imports.contains(&id) || import.ends_in("self") && namespace != Namespace::Type
        {
            return Found::default();
        }
        if let Some(found) = self.followed.get(&(id, namespace)) {
            return found.clone();
        }
        let Some(path) = import.path() else {
            return Found {
                route: vec![id],
                is_outside: true,
                ..Found::default()
            };
        };
        self.open_imports.push(id);
        let mut found = self.resolve(self.model[id].site, &path, namespace);
        self.open_imports.pop();
        found.members.clear();
        found.route.push(id);
        if self.open_imports.is_empty() {
            self.provisional
                .drain(..)
                .for_each(|key| drop(self.followed.remove(&key)));
        } else if found.items.is_empty() {
            self.provisional.push((id, namespace));
        }
        self.followed.insert((id, namespace), found.clone());
        found
    }

    /// The types and modules that the import `id` would find if it were `other`.
    pub fn follow_as(&mut self, id: Id, other: &Import) -> Found {
        self.open_imports.push(id);
        let found =
            (other.path()).map(|path| self.resolve(self.model[id].site, &path, Namespace::Type));
        self.open_imports.pop();
        found.unwrap_or_default()
    }

    /// The `macro_rules!` that the bare `name` means at `site` by the order of the text.
    pub fn textual_macros(&self, site: Site, name: Name) -> Vec<Id> {
        let model = self.model;
        let position = |&id: &Id| model[id].site.position;
        let mut in_scope: Vec<Id> = (model.macros.get(&name).into_iter().flatten().copied())
            .filter(|id| position(id) <= site.position)
            .filter(|&id| {
                model
                    .macro_rules(id)
                    .is_some_and(|m| model.is_within(site.module, m.reaches))
            })
            .collect();
        let certain = in_scope.iter().filter(|&&id| !model[id].is_conditional);
        let latest = certain.map(position).max().unwrap_or(ROOT);
        in_scope.retain(|id| position(id) >= latest);
        in_scope
    }

    /// `module`, and the modules whose names it sees through globs.
    pub fn opened_modules(&self, module: Id, viewer: Id) -> Vec<Opened> {
        let mut opened = vec![Opened {
            module,
            route: Vec::new(),
            viewer,
        }];
        let mut seen = HashSet::from_iter([(module, viewer)]);
        let mut next = 0;
        while let Some(Opened {
            module,
            route,
            viewer,
        }) = opened.get(next).cloned()
        {
            for (glob, import, viewer) in self.globs(module, viewer) {
                for &module in import
                    .opens
                    .iter()
                    .filter(|&&target| seen.insert((target, viewer)))
                {
                    opened.push(Opened {
                        module,
                        route: [&route[..], &[glob]].concat(),
                        viewer,
                    });
                }
            }
            next += 1;
        }
        opened
    }

    /// The globs of `module` that `viewer` sees, each with the viewer of what it opens.
    pub fn globs(
        &self,
        module: Id,
        viewer: Id,
    ) -> impl Iterator<Item = (Id, &'a Import, Id)> + use<'a> {
        let model = self.model;
        let globs = model.module(module).map_or(&[][..], |module| &module.globs);
        let common = model
            .ancestors(viewer)
            .find(|&outer| model.is_within(module, outer));
        (globs.iter())
            .filter(move |&&glob| model.is_within(viewer, model[glob].visible_in))
            .filter_map(move |&glob| Some((glob, model.import(glob)?, common?)))
    }

    fn bare_name(&mut self, site: Site, name: Name, namespace: Namespace) -> Found {
        let mut found = self.look_up(site.module, name, namespace, site.module);
        let crates = &self.model.crates[self.model.crate_of(site.module)]
            .prelude
            .crates;
        if found.is_empty()
            && namespace == Namespace::Type
            && let Some((alias, home)) = crates.iter().find(|(alias, _)| Name::of(alias) == name)
        {
            found.items.extend(self.root_of(home));
            found.is_outside = matches!(home, Home::Provided(_));
            if !found.is_empty() && !home.answers_to(alias) {
                found.inject(site, alias, home.path());
            }
        }
        found
    }

    fn bare_macro(&mut self, site: Site, name: Name) -> Found {
        let model = self.model;
        let textual = self.textual_macros(site, name);
        let renaming = |ids: &[Id]| {
            let mut definitions = ids.iter().filter_map(|&id| model.macro_rules(id));
            definitions.find_map(|m| Some((&m.name, format!("crate::{}", m.renamed.as_ref()?))))
        };
        if !textual.is_empty() && renaming(&textual).is_none() {
            return Found::of(textual);
        }
        let mut found = self.look_up(site.module, name, Namespace::Macro, site.module);
        if !found.is_empty() {
            return found;
        }
        found.items = textual;
        let prelude = &model.crates[model.crate_of(site.module)].prelude;
        // Of two `#[macro_use]` crates, the later one wins.
        for home in prelude.macro_crates.iter().rev() {
            if let Some(root) = self.root_of(home).filter(|_| found.items.is_empty()) {
                found.items = self.look_up(root, name, Namespace::Macro, ROOT).items;
            }
        }
        if let Some((name, path)) = renaming(&found.items) {
            found.inject(site, name, path);
        }
        found
    }

    fn root_of(&self, home: &Home) -> Option<Id> {
        match home {
            Home::Inlined(module) => self
                .model
                .bindings(LIBRARY_ROOT, Name::of(module))
                .first()
                .copied(),
            Home::Provided(_) => None,
        }
    }

    fn look_up(&mut self, module: Id, name: Name, namespace: Namespace, viewer: Id) -> Found {
        let mut search = Search {
            name,
            namespace,
            searched: HashSet::default(),
            opaque: Vec::new(),
        };
        let mut found = self.search(module, viewer, &mut search);
        if found.is_empty() {
            found.route = search.opaque;
        }
        found
    }

    fn search(&mut self, module: Id, viewer: Id, search: &mut Search) -> Found {
        let model = self.model;
        let mut found = Found::default();
        let mut is_shadowing = false;
        for &id in model.bindings(module, search.name) {
            let bound = match &model[id].kind {
                Kind::Import(import) => self.follow(id, import, search.namespace),
                kind => Found::of(Vec::from_iter(kind.is_in(search.namespace).then_some(id))),
            };
            // Whether a struct is also a value, or what an outside name is, is not known.
            let is_certain = |&item: &Id| {
                search.namespace != Namespace::Value || matches!(model[item].kind, Kind::Value)
            };
            is_shadowing |= !model[id].is_conditional && bound.items.iter().any(is_certain);
            if !bound.is_empty() && model.is_within(viewer, model[id].visible_in) {
                found.absorb(bound);
            }
        }
        for (glob, import, viewer) in self.globs(module, viewer).filter(|_| !is_shadowing) {
            let opaque_before = search.opaque.len();
            for &target in &import.opens {
                if search.searched.insert((target, viewer)) {
                    let mut opened = self.search(target, viewer, search);
                    if !opened.is_empty() {
                        opened.route.push(glob);
                        found.absorb(opened);
                    }
                }
            }
            if import.is_opaque || search.opaque.len() > opaque_before {
                search.opaque.push(glob);
            }
        }
        found
    }
}
