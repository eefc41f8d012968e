//! Finding the Cargo project and the problems in it.

pub mod cases;
pub mod compiler;
pub mod config;
mod examples;
pub mod graph;
pub mod import;
pub mod new_library;
mod problem;
pub mod profiles;
pub mod remote;
mod role;
pub mod settings;
pub mod site;
pub mod watcher;

pub use problem::Problem;
pub use role::Role;
pub use settings::Settings;

use crate::{
    plumbing::{order, show},
    project::profiles::{Judge, Judges},
};
use anyhow::{Context, Result, anyhow, bail, ensure};
use config::{Config, LibraryUrl};
use graph::{Graph, Origin, PackageIndex};
use problem::Binary;
use std::{
    collections::{HashMap, HashSet},
    env, fs,
    path::{Path, PathBuf},
    sync::OnceLock,
};

/// Where a workspace has a package of this name, the binaries of the others are not problems.
const PROBLEMS_PACKAGE: &str = "problems";
/// The workspace of the problems that ship with the libraries.
const SHIPPED_MANIFEST: &str = "verify/Cargo.toml";

pub struct Project {
    pub graph: Graph,
    /// The Cargo.toml that the project was found by.
    pub manifest: PathBuf,
    /// The packages whose binaries are problems; never empty. New problems go in the first.
    pub problem_packages: Vec<PackageIndex>,
    pub config: Config,
    shipped: OnceLock<Result<Box<Project>>>,
}

impl Project {
    /// The project of `manifest`, or else the one around the current folder.
    pub fn locate(manifest: Option<&Path>) -> Result<Self> {
        let manifest = find_manifest(manifest)?;
        let mut graph = Graph::load(&manifest)?;
        let config = Config::load(&graph.home)?;
        if let LibraryUrl::At(url) = &config.library_url {
            (graph.packages.iter_mut())
                .filter(|p| p.origin == Origin::Path && p.manifest.starts_with(&graph.home))
                .for_each(|package| package.repository = Some(url.clone()));
        }
        let members = || (graph.packages.iter().zip(0..)).filter(|(p, _)| p.has_problems);
        let chosen =
            (members().find(|(package, _)| package.name == PROBLEMS_PACKAGE)).or_else(|| {
                members().find(|(package, _)| {
                    let is_root = package.folder() == graph.workspace_root;
                    package.manifest == manifest && !package.binaries.is_empty() && !is_root
                })
            });
        let problem_packages: Vec<_> = match chosen {
            // With the package that stands for its examples.
            Some((chosen, _)) => (members()
                .filter(|(package, _)| package.manifest == chosen.manifest))
            .map(|(_, index)| index)
            .collect(),
            None => members().map(|(_, index)| index).collect(),
        };
        ensure!(
            !problem_packages.is_empty(),
            "{} has no package for problems",
            show::path(&manifest)
        );
        Ok(Self {
            config,
            shipped: OnceLock::new(),
            graph,
            manifest,
            problem_packages,
        })
    }

    pub fn root(&self) -> &Path {
        &self.graph.workspace_root
    }

    /// The project of the problems that ship with the libraries.
    pub fn shipped(&self) -> Result<&Self> {
        let manifest = self.graph.home.join(SHIPPED_MANIFEST);
        let load = || {
            let shipped = Self::locate(Some(&manifest))?;
            // Other people have folders of that name too.
            ensure!(
                shipped.graph.home == self.graph.home && shipped.root() != self.graph.home,
                "{} does not hold shipped problems",
                show::path(&manifest)
            );
            Ok(Box::new(shipped))
        };
        let shipped = self.shipped.get_or_init(load).as_deref();
        shipped.map_err(|error| anyhow!("{error:#}"))
    }

    /// This project, unless only [`Project::shipped`] has the problem `id`.
    pub fn holder_of(&self, id: &str) -> &Self {
        let has_it = |project: &&Self| !project.find(id).is_empty();
        (Some(self).filter(has_it))
            .or_else(|| self.shipped().ok().filter(has_it))
            .unwrap_or(self)
    }

    /// The judge called `name`, else the problem's own, else the default.
    pub fn judge(&self, name: Option<&str>, problem: &Problem) -> Result<&Judge> {
        match (name, &problem.settings.judge) {
            (Some(name), _) => self.judges().get(name),
            (None, Some(name)) => (self.judges().get(name))
                .with_context(|| show::path(&problem.cases.join(Settings::FILE_NAME))),
            (None, None) => self.judges().get(&self.config.default_judge),
        }
    }

    pub fn judges(&self) -> &Judges {
        &self.config.judges
    }

    /// The id of every problem, sorted.
    pub fn ids(&self) -> Vec<String> {
        let binaries = self.binaries();
        let mut uses = HashMap::<&str, usize>::new();
        for binary in &binaries {
            *uses.entry(&binary.name).or_default() += 1;
        }
        let mut ids: Vec<_> = (binaries.iter())
            .map(|binary| match uses[&*binary.name] {
                1 => binary.name.clone(),
                _ => self.qualified(binary),
            })
            .collect();
        order::sort(&mut ids);
        ids
    }

    pub fn problem(&self, id: &str) -> Result<Problem> {
        let binary = self.only_binary(id)?;
        Problem::new(&self.graph, self.id_of(&binary), binary)
    }

    /// The id that [`Project::ids`] has for the problem `id`, whose settings need not be valid.
    pub fn resolve(&self, id: &str) -> Result<String> {
        Ok(self.id_of(&self.only_binary(id)?))
    }

    /// The problem whose solution was saved last.
    pub fn id_saved_last(&self) -> Option<String> {
        let saved = |binary: &Binary| {
            binary
                .source
                .metadata()
                .and_then(|file| file.modified())
                .ok()
        };
        self.binaries()
            .into_iter()
            .max_by_key(saved)
            .map(|binary| self.id_of(&binary))
    }

    /// The problem whose source or case folder is, or holds, the current folder.
    pub fn id_here(&self) -> Option<String> {
        self.id_of_path(&dunce::canonicalize(env::current_dir().ok()?).ok()?)
    }

    /// The problem that a source, a helper, a case or a folder of them belongs to.
    pub fn id_of_path(&self, path: &Path) -> Option<String> {
        let first_name = |folder: PathBuf| {
            let first = Path::new(path.strip_prefix(folder).ok()?.iter().next()?);
            let name = first.file_stem()?.to_str()?;
            Some(Role::helped_by(name).unwrap_or(name))
        };
        let unique = |id: &str| match &self.find(id)[..] {
            [binary] => Some(self.id_of(binary)),
            _ => None,
        };
        let in_package = self.problem_packages.iter().find_map(|&index| {
            let package = &self.graph.packages[index];
            let folder = package.folder();
            let only_binary = match &package.binaries[..] {
                [only]
                    if path.starts_with(folder)
                        && !package.binaries_folder().exists()
                        && !path.starts_with(folder.join("examples")) =>
                {
                    Some(&*only.name)
                }
                _ => None,
            };
            let declared = package.binaries.iter().find(|target| target.source == path);
            let name = (declared.map(|target| &*target.name))
                .or_else(|| first_name(package.binaries_folder()))
                .or_else(|| first_name(folder.join("testcases")))
                .or(only_binary)?;
            unique(&format!("{}/{name}", package.name))
        });
        in_package.or_else(|| unique(first_name(self.root().join("testcases"))?))
    }

    fn only_binary(&self, id: &str) -> Result<Binary> {
        match &self.find(id)[..] {
            [binary] => Ok(binary.clone()),
            [] => bail!("there is no problem `{id}`{}", self.suggestion(id)),
            several => {
                let ids: Vec<_> = several
                    .iter()
                    .map(|binary| self.qualified(binary))
                    .collect();
                bail!("`{id}` could be any of {}", ids.join(", "))
            }
        }
    }

    fn id_of(&self, binary: &Binary) -> String {
        let is_shared = self.problem_packages.len() > 1 && self.find(&binary.name).len() > 1;
        if is_shared {
            self.qualified(binary)
        } else {
            binary.name.clone()
        }
    }

    fn qualified(&self, binary: &Binary) -> String {
        format!(
            "{}/{}",
            self.graph.packages[binary.package].name, binary.name
        )
    }

    /// The binaries that `id` could mean, found without listing any folder.
    fn find(&self, id: &str) -> Vec<Binary> {
        let (package, name) = id.split_once('/').map_or((None, id), |(p, n)| (Some(p), n));
        let mut found: Vec<_> = (self.problem_packages.iter())
            .filter(|&&index| package.is_none_or(|name| self.graph.packages[index].name == name))
            .filter(|_| settings::is_file_name(name) && Role::helped_by(name).is_none())
            .filter_map(|&index| {
                let named = self.declared(index, |target| target.name == name).next();
                named.or_else(|| {
                    let file = self.discovered(index, name)?;
                    let renamed = self
                        .declared(index, |target| target.source == file.source)
                        .next();
                    renamed.or(Some(file))
                })
            })
            .collect();
        self.drop_shadowed_examples(&mut found);
        found
    }

    /// A binary wins over an example of the same name and package, which comes after it.
    fn drop_shadowed_examples(&self, binaries: &mut Vec<Binary>) {
        let mut seen = HashSet::new();
        binaries.retain(|binary| seen.insert(self.qualified(binary)));
    }

    /// The binaries that cargo last reported, that are `wanted` and still exist.
    fn declared(
        &self,
        package: PackageIndex,
        wanted: impl Fn(&graph::Target) -> bool,
    ) -> impl Iterator<Item = Binary> {
        (self.graph.packages[package].binaries.iter())
            .filter(move |target| wanted(target) && target.source.is_file())
            .map(move |target| Binary {
                name: target.name.clone(),
                source: target.source.clone(),
                package,
                edition: target.edition,
            })
    }

    /// The binary `name` in `src/bin` or `examples`, which may be newer than the cached graph.
    fn discovered(&self, package: PackageIndex, name: &str) -> Option<Binary> {
        let bin = self.graph.packages[package].binaries_folder();
        let sources = [
            bin.join(name).join("main.rs"),
            bin.join(format!("{name}.rs")),
        ];
        Some(Binary {
            name: name.to_owned(),
            source: sources.into_iter().find(|source| source.is_file())?,
            package,
            edition: self.graph.packages[package].edition,
        })
    }

    fn binaries(&self) -> Vec<Binary> {
        let mut binaries = Vec::new();
        for &package in &self.problem_packages {
            binaries.extend(self.declared(package, |_| true));
            let bin = self.graph.packages[package].binaries_folder();
            let entries = fs::read_dir(bin).into_iter().flatten().flatten();
            let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
            binaries.extend(
                (names.filter(|name| !name.starts_with('.'))).filter_map(|name| {
                    self.discovered(package, name.strip_suffix(".rs").unwrap_or(&name))
                }),
            );
        }
        let mut seen = HashSet::new();
        binaries.retain(|b| Role::helped_by(&b.name).is_none() && seen.insert(b.source.clone()));
        self.drop_shadowed_examples(&mut binaries);
        binaries
    }

    fn suggestion(&self, mistyped: &str) -> String {
        let typed = mistyped.to_lowercase();
        let nearest = (self.ids().into_iter())
            .map(|id| {
                let known = id.to_lowercase();
                let edits = strsim::damerau_levenshtein(&typed, &known);
                // `unionfind` is nearer to `lc-unionfind` than three edits suggest.
                (
                    if known.contains(&typed) {
                        edits.min(2)
                    } else {
                        edits
                    },
                    edits,
                    id,
                )
            })
            .min();
        match nearest {
            Some((distance, _, id)) if distance <= 2.max(typed.len() / 2) => {
                format!("; did you mean `{id}`?")
            }
            _ => "; `contest list` shows the ids".to_owned(),
        }
    }
}

fn find_manifest(given: Option<&Path>) -> Result<PathBuf> {
    let manifest = match given {
        Some(folder) if folder.is_dir() => folder.join("Cargo.toml"),
        Some(file) => file.to_owned(),
        None => {
            let here = env::current_dir().context("cannot read the current folder")?;
            (here.ancestors().map(|folder| folder.join("Cargo.toml")))
                .find(|manifest| manifest.is_file())
                .with_context(|| {
                    let here = show::path(&here);
                    format!("there is no Cargo.toml in or above {here}; use --manifest-path")
                })?
        }
    };
    dunce::canonicalize(&manifest).with_context(|| format!("cannot find {}", show::path(&manifest)))
}
