//! The public items of a crate with their paths and docs, by the bundler's own name resolution.

mod declaration;
mod usage;

pub use declaration::{Declaration, Docs, Kind};
pub use usage::Usage;

use super::{
    inline::equip::Inlined,
    on_large_stack,
    prepare::{Outline, outline},
    prune::{self, Export, Id, Meaning, Name, Source},
    syntax::{Tokens, cfg::Cfg, for_each_token, relex},
};
use crate::{
    plumbing::{
        cache::{Digest, Inputs},
        order,
    },
    project::graph::{Graph, Package, Target},
};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

/// Names, from a crate's root on.
pub type Path = Vec<String>;

#[derive(Default, Serialize, Deserialize)]
pub struct Listing {
    /// Those of the crate itself.
    pub docs: Docs,
    /// In the order of the source.
    pub items: Vec<Item>,
    pub reexports: Vec<Reexport>,
    /// Why the listing is incomplete.
    pub faults: Vec<String>,
    pub inputs: Inputs,
}

#[derive(Serialize, Deserialize)]
pub struct Item {
    /// The shortest first.
    pub paths: Vec<Path>,
    pub declaration: Declaration,
    pub methods: Vec<Declaration>,
}

/// What a dependency has at or below `source`, this crate has at or below `path`.
#[derive(Serialize, Deserialize)]
pub struct Reexport {
    pub path: Path,
    /// It starts with the name of the dependency.
    pub source: Path,
    /// Those of the `use` line.
    pub docs: Docs,
}

/// The listing of a library, from the cache while its files are unchanged.
pub fn listing(graph: &Graph, package: &Package, library: &Target) -> Listing {
    let dependencies = Vec::from_iter(package.dependencies.iter().map(|it| &it.name));
    let version = Digest::of(&(library, &package.features, dependencies));
    let read = || {
        on_large_stack(|| {
            let mut listing = Listing::default();
            if let Err(error) = listing.read(graph, package, library) {
                listing.faults.push(format!("{error:#}"));
            }
            Ok(listing)
        })
    };
    let is_current = |listing: &Listing| listing.inputs.are_unchanged();
    (graph.cache())
        .versioned_while(&("listing", &package.spec), version, is_current, read)
        .unwrap_or_else(|error| {
            let mut listing = Listing::default();
            listing.inputs.watch(&library.source);
            listing.faults.push(format!("{error:#}"));
            listing
        })
}

impl Item {
    fn new(declaration: Declaration, path: Path) -> Self {
        Self {
            paths: vec![path],
            declaration,
            methods: Vec::new(),
        }
    }
}

impl Listing {
    fn read(&mut self, graph: &Graph, package: &Package, library: &Target) -> Result<()> {
        // What a feature would bring is worth finding too.
        let features = package.features.keys();
        let cfg = Cfg {
            own: features.map(|name| format!("feature={name:?}")).collect(),
            ..Cfg::default()
        };
        let Outline { code, faults } = outline(graph, package, library, &cfg, &mut self.inputs)?;
        self.faults = faults;
        let source = Source {
            name: &library.name,
            is_proc_macro: false,
            linked: &code,
            module: Inlined {
                text: code.text.clone(),
                renamed_macros: BTreeMap::new(),
            },
        };
        let model = prune::model_of([source].into_iter(), &cfg)?;

        // The model holds only the hashes of names.
        let tokens = relex(&code.text)?;
        let mut spellings = HashMap::new();
        for_each_token(&tokens, &mut |row, index| {
            if let Some(ident) = row.ident(index) {
                (spellings.entry(Name::from(ident))).or_insert_with(|| ident.to_string());
            }
        });
        let spell = |name: &Name| spellings.get(name).cloned().unwrap_or_default();
        let declare = |id: Id, name| Declaration::of(&model[id].text, spell(name));
        let is_hidden = |id: Id| {
            let text = &model[id].text;
            text.contains("hidden") && Docs::of(text).is_hidden
        };
        let can_be_listed = |name: &String| {
            (package.dependencies.iter())
                .any(|it| it.name == *name && !graph.packages[it.package].is_proc_macro)
        };
        self.docs = Docs::of_module(&tokens);

        let mut items = HashMap::<Id, Item>::new();
        for export in &prune::exports(&model, is_hidden) {
            let Export { path, binding, .. } = export;
            let spelled = Vec::from_iter(path.iter().map(spell));
            let import_docs = || match model.import(*binding) {
                Some(_) => Docs::of(&model[*binding].text),
                None => Docs::default(),
            };
            match &export.meaning {
                Meaning::Item(id, methods) => {
                    if let Some(item) = items.get_mut(id) {
                        item.paths.push(spelled);
                    } else if let Some(declaration) = path.last().and_then(|it| declare(*id, it)) {
                        let item = items.entry(*id).or_insert(Item::new(declaration, spelled));
                        let methods = methods.iter().map(|&id| declare(id, &model[id].name));
                        item.methods.extend(methods.flatten());
                    }
                    (items.entry(*id)).and_modify(|it| it.declaration.docs.prepend(&import_docs()));
                }
                Meaning::Foreign(source) if !can_be_listed(&source[0]) => {
                    let declaration = Declaration {
                        name: spelled.last().cloned().unwrap_or_default(),
                        kind: Kind::Unknown,
                        signature: String::new(),
                        docs: import_docs(),
                    };
                    items.insert(*binding, Item::new(declaration, spelled));
                }
                Meaning::Foreign(source) | Meaning::ForeignGlob(source) => {
                    self.reexports.push(Reexport {
                        path: spelled,
                        source: source.clone(),
                        docs: import_docs(),
                    });
                }
            }
        }
        self.items = Vec::from_iter(order::by_keys(items).into_iter().map(|(_, item)| item));
        // Where the system decides between two definitions, one stands for both.
        self.items
            .dedup_by(|a, b| a.paths == b.paths && a.declaration.kind == b.declaration.kind);
        Ok(())
    }
}
