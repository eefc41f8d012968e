//! Joining the listings of crates into entries, so that a re-exported item is one entry.

use super::{Crate, Entry, Standing, prose::Prose};
use crate::{
    bundle::listing::{Declaration, Docs, Item, Kind, Listing, Path, Reexport, listing},
    plumbing::{cache::Inputs, order, parallel},
    project::graph::{Dependency, Graph, Origin, PackageIndex},
};
use std::collections::{BTreeSet, HashMap, HashSet};

/// The libraries here leave to it what it has, so its words are a contest's.
const ATCODER_LIBRARY: &str = "ac-library-rs";

pub struct Gathered {
    pub crates: Vec<Crate>,
    pub entries: Vec<Entry>,
    pub faults: Vec<String>,
    pub inputs: Vec<Inputs>,
}

/// One way to name an item.
#[derive(Clone)]
struct Offer<'a> {
    /// The crate that defines it, and its index there.
    item: (PackageIndex, usize),
    path: Path,
    /// Those of the nearest re-export that has any.
    docs: Option<&'a Docs>,
}

struct Listings<'a> {
    graph: &'a Graph,
    by_package: HashMap<PackageIndex, Listing>,
}

pub fn gather<'a>(graph: &Graph, crates: impl Iterator<Item = &'a Dependency>) -> Gathered {
    let direct: HashMap<_, _> = crates.map(|it| (&*it.name, it.package)).collect();
    let listings = Listings::load(graph, direct.values().copied().collect());
    let mut listed = order::by_keys(direct.clone());
    listed.retain(|(_, package)| listings.by_package.contains_key(package));

    let mut offers = HashMap::<_, Vec<(&str, Offer)>>::new();
    for &(name, package) in &listed {
        for offer in listings.offers(package) {
            offers.entry(offer.item).or_default().push((name, offer));
        }
    }
    let paths = (offers.values().flatten()).map(|(name, offer)| full_path(name, offer));
    let paths: HashSet<_> = paths.collect();
    let mut entries = Vec::new();
    for ((home, index), mut offers) in order::by_keys(offers) {
        // The defining crate's path spares a bundle the other crate.
        order::sort_by_key(&mut offers, |(name, offer)| {
            (direct[name] != home, offer.path.len())
        });
        let documented = offers.iter().find(|(_, offer)| offer.docs.is_some());
        let (section, offer) = documented.unwrap_or(&offers[0]);
        let package = &graph.packages[direct[section]];
        let place = Place {
            paths: Vec::from_iter(offers.iter().map(|(name, offer)| full_path(name, offer))),
            section,
            is_general: package.origin == Origin::CratesIo && package.name != ATCODER_LIBRARY,
        };
        let listing = &listings.by_package[&home];
        let item = &listing.items[index];
        let mut declaration = item.declaration.clone();
        offer.docs.inspect(|outer| declaration.docs.prepend(outer));
        let standing = match is_supporting(item, listing) {
            true => Standing::Supporting,
            false => Standing::Job,
        };
        let mut entry = place.entry(&declaration, standing, None);
        let is_rival = |alias: &&String| paths.contains(*alias) && !place.paths.contains(alias);
        entry.replaces = entry.aliases.iter().filter(is_rival).cloned().collect();
        entries.push(entry);
        let method = |it: &Declaration| place.entry(it, Standing::Method, Some(it.name.clone()));
        entries.extend(item.methods.iter().map(method));
    }
    let replaced: HashSet<_> = entries.iter().flat_map(|it| it.replaces.clone()).collect();
    entries.retain(|entry| !replaced.contains(&entry.path));

    let crates = listed.iter().map(|(name, package)| Crate {
        name: name.to_string(),
        summary: Prose::of(&listings.by_package[package].docs.text)
            .job()
            .to_owned(),
        is_published: graph.packages[*package].origin == Origin::CratesIo,
    });
    let crates = crates.collect();
    let (mut faults, mut inputs) = (Vec::new(), Vec::new());
    for (index, listing) in order::by_keys(listings.by_package) {
        let package = &graph.packages[index];
        if package.origin == Origin::Path {
            let named = |fault| format!("`{}` was not searched in full: {fault}", package.name);
            faults.extend(listing.faults.iter().map(named));
            inputs.push(listing.inputs);
        }
    }
    Gathered {
        crates,
        entries,
        faults,
        inputs,
    }
}

fn full_path(crate_name: &str, offer: &Offer) -> String {
    format!("{crate_name}::{}", offer.path.join("::"))
}

/// Whether it is a constant, or a type or trait that has no constructor and serves other items.
fn is_supporting(item: &Item, listing: &Listing) -> bool {
    let names_it = |other: &Declaration| {
        let mut words = (other.signature).split(|c: char| !c.is_alphanumeric() && c != '_');
        words.any(|word| word == item.declaration.name)
    };
    let serves_others = || {
        let others = (listing.items.iter()).filter(|&other| !std::ptr::eq(other, item));
        let mut others = others.flat_map(|it| it.methods.iter().chain([&it.declaration]));
        // An author who gives aliases would have given it some.
        others.any(|other| names_it(other) || !other.docs.aliases.is_empty())
    };
    match item.declaration.kind {
        Kind::Constant => true,
        Kind::Trait => serves_others(),
        Kind::Type => !item.methods.iter().any(|it| it.kind == Kind::Function) && serves_others(),
        _ => false,
    }
}

/// Where an item and its methods are found.
struct Place<'a> {
    /// The one to show first.
    paths: Vec<String>,
    section: &'a str,
    is_general: bool,
}

impl Place<'_> {
    fn entry(
        &self,
        declaration: &Declaration,
        standing: Standing,
        method: Option<String>,
    ) -> Entry {
        let Docs { text, aliases, .. } = &declaration.docs;
        let mut prose = Prose::of(text);
        if self.is_general {
            // They are long, and would be loaded for every query.
            (prose.details, prose.example) = Default::default();
        }
        let others = self.paths[1..].iter().filter(|_| method.is_none());
        Entry {
            path: self.paths[0].clone(),
            other_paths: others.cloned().collect(),
            method,
            section: self.section.to_owned(),
            kind: declaration.kind,
            standing: if aliases.is_empty() {
                standing
            } else {
                Standing::Named
            },
            is_general: self.is_general,
            signature: declaration.signature.clone(),
            prose,
            aliases: aliases.clone(),
            replaces: Vec::new(),
        }
    }
}

impl<'a> Listings<'a> {
    /// Those of `wanted`, and of the crates whose items they re-export.
    fn load(graph: &'a Graph, mut wanted: BTreeSet<PackageIndex>) -> Self {
        let mut listings = Self {
            graph,
            by_package: HashMap::new(),
        };
        while !wanted.is_empty() {
            let round = Vec::from_iter(std::mem::take(&mut wanted));
            let read = parallel::map(parallel::workers(None), &round, |&index| {
                let package = &graph.packages[index];
                let library = package.library.as_ref().filter(|_| !package.is_proc_macro);
                Some((index, listing(graph, package, library?)))
            });
            for (index, listing) in read.into_iter().flatten() {
                let sources = listing.reexports.iter();
                wanted.extend(sources.filter_map(|reexport| listings.source(index, reexport)));
                listings.by_package.insert(index, listing);
            }
            wanted.retain(|index| !listings.by_package.contains_key(index));
        }
        listings
    }

    fn source(&self, package: PackageIndex, reexport: &Reexport) -> Option<PackageIndex> {
        let mut dependencies = self.graph.packages[package].dependencies.iter();
        let source = dependencies.find(|dependency| dependency.name == reexport.source[0]);
        source.map(|dependency| dependency.package)
    }

    /// Every path of a crate. Cargo allows no cycle of dependencies, so this ends.
    fn offers(&self, package: PackageIndex) -> Vec<Offer<'_>> {
        let Some(listing) = self.by_package.get(&package) else {
            return Vec::new();
        };
        let mut offers = Vec::new();
        for (index, item) in listing.items.iter().enumerate() {
            offers.extend(item.paths.iter().map(|path| Offer {
                item: (package, index),
                path: path.clone(),
                docs: None,
            }));
        }
        let mut of_sources = HashMap::new();
        for reexport in &listing.reexports {
            let Some(source) = self.source(package, reexport) else {
                continue;
            };
            let docs =
                Some(&reexport.docs).filter(|it| !it.text.is_empty() || !it.aliases.is_empty());
            for offer in of_sources
                .entry(source)
                .or_insert_with(|| self.offers(source))
            {
                if let Some(rest) = offer.path.strip_prefix(&reexport.source[1..]) {
                    offers.push(Offer {
                        item: offer.item,
                        path: [&reexport.path, rest].concat(),
                        docs: docs.filter(|_| rest.is_empty()).or(offer.docs),
                    });
                }
            }
        }
        offers
    }
}
