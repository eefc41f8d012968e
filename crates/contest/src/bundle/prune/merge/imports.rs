//! The imports of merged modules: each led past the modules that are gone, and none twice.

use super::{
    Kept, Layout,
    groups::Groups,
    pins::Pins,
    scope::{Binding, Source},
};
use crate::bundle::{
    prune::{
        model::{Id, Import, LIBRARY_ROOT, Name, ROOT},
        names::{Injection, Resolver},
    },
    syntax::written,
};
use crate::plumbing::order;
use std::{collections::BTreeMap, rc::Rc};

/// How an import finds what it imports.
pub enum Route {
    /// Its text must stay, and so must the modules in it.
    Fixed,
    /// It starts with a name that is no module of the bundle, such as `std` or an enum.
    Local,
    /// It goes on from a module with this import.
    From(Id, Import),
}

impl Route {
    pub fn of(kept: Kept, id: Id, import: &Import) -> Self {
        let (model, site) = (kept.model, kept.model[id].site);
        if !model.is_written(id) || !kept.is_library(site.module) {
            return Self::Fixed;
        }
        let Some(path) = import.path() else {
            return Self::Local;
        };
        let (mut resolver, mut reached, mut is_crate) = (Resolver::new(model), Vec::new(), false);
        let most = path.len() - usize::from(import.segments.len() == path.len() && path.len() > 1);
        for len in 1..=most {
            // A name at the start cannot be the one that this import binds.
            let start = Import {
                segments: import.segments[..len].to_vec(),
                ..Import::default()
            };
            let found = resolver.follow_as(id, &start);
            let is_conditional =
                |&step: &Id| model.import(step).is_some() && model[step].is_conditional;
            match found.items[..] {
                [module]
                    if model.module(module).is_some()
                        && !found.is_outside
                        && !found.route.iter().any(is_conditional) =>
                {
                    reached.push(module)
                }
                // A `cfg` picks the module, which stays since an import names it.
                ref items
                    if items.iter().any(|&item| model.module(item).is_some())
                        && (len == 1
                            || len + 1 != path.len()
                            || import.is_glob()
                            || !found.route.iter().any(is_conditional)) =>
                {
                    return Self::Fixed;
                }
                _ => break,
            }
            is_crate |= !found.injections.is_empty();
        }
        let Some(&module) = reached.last() else {
            return Self::Local;
        };
        let is_visible = |id: Id| model.is_within(site.module, model[id].visible_in);
        let mut rest = Import {
            segments: import.segments[reached.len()..].to_vec(),
            ..import.clone()
        };
        let names_module = rest.segments.is_empty() || rest.segments == ["self"];
        if !model.ancestors(module).all(is_visible)
            || path.last() == Some(&Name::SUPER) && !import.is_glob()
            || names_module && (module <= LIBRARY_ROOT || rest.segments.is_empty() && !is_crate)
        {
            return Self::Fixed;
        }
        let Some(named) = model.module(module).filter(|_| names_module) else {
            return Self::From(module, rest);
        };
        let parent = model[module].site.module;
        let bound = (import.alias.clone()).or(import.target().next_back().map(written));
        rest.segments = vec![written(&named.name)];
        rest.alias = bound.filter(|bound| *bound != rest.segments[0]);
        // Without `self`, it would bring in a function of the same name too.
        rest.segments
            .extend((model.bindings(parent, model[module].name).len() > 1).then(|| "self".into()));
        Self::From(parent, rest)
    }

    /// Whether `import` does no more than pass on a name of a module.
    pub fn is_hop(&self, import: &Import) -> bool {
        match self {
            Self::From(_, rest) => rest.target().count() <= 1,
            _ => import.is_glob() && !import.is_opaque,
        }
    }
}

/// Whether `injection` must be printed apart from the other imports, to give way to one that stays.
pub fn is_apart(kept: Kept, routes: &BTreeMap<Id, Route>, injection: &Injection) -> bool {
    kept.reached
        .reimports(kept.model, injection)
        .any(|id| !is_movable(kept, routes, id))
}

fn is_movable(kept: Kept, routes: &BTreeMap<Id, Route>, id: Id) -> bool {
    match &routes[&id] {
        Route::Fixed => false,
        // It may mean the macro that the text has defined by then.
        Route::Local => kept
            .model
            .import(id)
            .is_some_and(|import| import.segments.len() > 1),
        Route::From(..) => true,
    }
}

/// Fills in the imports of `layout`, whose modules are settled.
pub fn rewrite(
    kept: Kept,
    routes: &BTreeMap<Id, Route>,
    pins: &Pins,
    groups: &mut Groups,
    layout: &mut Layout,
) {
    let model = kept.model;
    let is_movable = |id: Id| is_movable(kept, routes, id);
    layout.replaced = routes
        .keys()
        .copied()
        .filter(|&id| is_movable(id))
        .collect();
    for host in kept
        .modules()
        .filter(|id| kept.is_library(*id) && !layout.merged.contains(id))
    {
        let line = |groups: &Groups, id: Id| {
            let import = match &routes[&id] {
                Route::From(module, rest) => led_from(kept, groups, host, *module, rest)?,
                _ => model.import(id)?.clone(),
            };
            Some((kept.cuts.text(model, id).to_owned(), import, Some(id)))
        };
        let own = groups.scope(host).bindings().filter(|(_, is_own)| *is_own);
        let mut own: Vec<Rc<Binding>> = own.map(|(binding, _)| Rc::clone(binding)).collect();
        order::sort_by_key(&mut own, |binding| {
            let id = match binding.source {
                Source::Item(id) => id,
                Source::Injection(injection) => injection.module,
            };
            let is_fixed =
                matches!(binding.source, Source::Item(id) if !layout.replaced.contains(&id));
            let width = model.ancestors(groups.host(binding.visible_in)).count();
            (binding.name, !is_fixed, width, binding.distance, id)
        });
        let mut lines: Vec<(&Binding, _)> = Vec::new();
        for same_name in own.chunk_by(|a, b| a.name == b.name) {
            let mut bound = Vec::new();
            for binding in same_name {
                let line = match binding.source {
                    _ if bound.contains(&&binding.meaning) => continue,
                    Source::Item(id) if !layout.replaced.contains(&id) => None,
                    Source::Item(id) => match line(groups, id) {
                        None => continue,
                        line => line,
                    },
                    Source::Injection(injection) => Some((
                        String::new(),
                        shortened(kept, groups, host, injection.import()),
                        None,
                    )),
                };
                bound.push(&binding.meaning);
                lines.extend(line.map(|line| (&**binding, line)));
            }
        }
        let is_glob_here = |&&id: &&Id| {
            model.import(id).is_some_and(Import::is_glob)
                && groups.host(model[id].site.module) == host
                && is_movable(id)
        };
        let mut all = Vec::from_iter(
            routes
                .keys()
                .filter(is_glob_here)
                .filter_map(|&id| line(groups, id)),
        );

        let parent = groups.host(model[host].site.module);
        let is_inherited = |groups: &Groups, binding: &Binding| {
            groups.host(binding.visible_in) == host
                && (groups.scope(parent).named(binding.name).iter())
                    .any(|(theirs, is_own)| *is_own && theirs.meaning == binding.meaning)
        };
        let may_open = parent != LIBRARY_ROOT && pins.is_open(host) && pins.is_open(parent);
        let inherited = Vec::from_iter(
            lines
                .iter()
                .map(|(binding, _)| may_open && is_inherited(groups, binding)),
        );
        if inherited.contains(&true) && groups.try_open_parent(host) {
            let mut inherited = inherited.into_iter();
            lines.retain(|_| inherited.next() == Some(false));
            let segments = vec!["super".into(), "*".into()];
            all.push((
                String::new(),
                Import {
                    segments,
                    ..Import::default()
                },
                None,
            ));
        }
        all.extend(lines.into_iter().map(|(_, line)| line));
        let private = |(head, import, id): (String, Import, Option<Id>)| {
            let is_private = id.is_some_and(|id| groups.host(model[id].visible_in) == host);
            (
                if is_private {
                    super::visibility::split_head(&head).0.to_owned()
                } else {
                    head
                },
                import,
            )
        };
        let mut all: Vec<_> = all.into_iter().map(private).collect();
        order::sort_by(&mut all, |a, b| {
            (&a.0, &a.1.segments, &a.1.alias).cmp(&(&b.0, &b.1.segments, &b.1.alias))
        });
        all.dedup_by(|a, b| (&a.0, &a.1.segments, &a.1.alias) == (&b.0, &b.1.segments, &b.1.alias));
        layout.imports.insert(host, all);
    }
}

/// The import in `host` of `rest` from `module`, or `None` if `host` now has that itself.
fn led_from(kept: Kept, groups: &Groups, host: Id, module: Id, rest: &Import) -> Option<Import> {
    let mut segments = path_between(kept, groups, host, groups.host(module));
    let is_renamed = rest
        .alias
        .as_ref()
        .is_some_and(|alias| *alias != rest.segments[0]);
    if segments.is_empty() {
        (is_renamed || rest.target().count() > usize::from(!rest.is_glob())).then_some(())?;
        segments.push("self".into());
    }
    segments.extend_from_slice(&rest.segments);
    Some(Import {
        segments,
        ..rest.clone()
    })
}

/// `import`, which starts at the root, by the shortest way from `host`.
fn shortened(kept: Kept, groups: &Groups, host: Id, mut import: Import) -> Import {
    if import.segments.len() == 3 && import.segments[0] == "crate" {
        import
            .segments
            .splice(..2, path_between(kept, groups, host, LIBRARY_ROOT));
    }
    import
}

/// The path from one module that stays to another.
fn path_between(kept: Kept, groups: &Groups, from: Id, to: Id) -> Vec<String> {
    let model = kept.model;
    let line = |module| {
        Vec::from_iter(
            model
                .ancestors(module)
                .filter(|id| !groups.merged.contains(id)),
        )
    };
    let (up, down) = (line(from), line(to));
    let shared = up.iter().filter(|id| down.contains(id)).count();
    let names = |above: usize| {
        let modules = down[..down.len() - above].iter().rev();
        modules
            .filter_map(|&id| model.module(id))
            .map(|module| written(&module.name))
    };
    match up.len() - shared {
        climbs if climbs <= 2 && to != ROOT => std::iter::repeat_n("super".to_owned(), climbs)
            .chain(names(shared))
            .collect(),
        _ => ["crate".to_owned()].into_iter().chain(names(1)).collect(),
    }
}
