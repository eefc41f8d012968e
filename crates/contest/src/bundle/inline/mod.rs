//! Stage 2: the libraries that a solution names, as modules of one crate.

pub mod equip;

use super::{
    prepare::{self, Library},
    prune::{self, Model},
    resolve::{Home, Plan},
};
use crate::{plumbing::cache::Digest, project::graph::PackageIndex};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

/// The crates that a solution names, and those that they name in turn.
#[derive(Default)]
pub struct Libraries {
    /// By module name.
    pub inlined: BTreeMap<String, (PackageIndex, Library)>,
    pub provided: BTreeSet<PackageIndex>,
}

impl Libraries {
    pub fn gather(plan: &Plan, named: &[PackageIndex]) -> Self {
        let mut libraries = Self::default();
        let mut pending = named.to_vec();
        while let Some(index) = pending.pop() {
            match plan.home(index) {
                Home::Provided(_) => _ = libraries.provided.insert(index),
                Home::Inlined(module) => {
                    libraries.inlined.entry(module).or_insert_with(|| {
                        let library = prepare::library(plan, index);
                        let dependencies = plan.dependencies(index);
                        pending.extend(
                            library
                                .named
                                .iter()
                                .filter_map(|name| dependencies.get(name)),
                        );
                        (index, library)
                    });
                }
            }
        }
        libraries
    }

    /// Of all that their model is made from.
    pub fn version(&self, plan: &Plan) -> Digest {
        let contents = (self.inlined.iter()).map(|(name, (index, library))| {
            (
                name,
                plan.graph.packages[*index].is_proc_macro,
                &library.code,
            )
        });
        Digest::of(&(Vec::from_iter(contents), prepare::judge_cfg(plan)))
    }

    /// The inlined crates cut into items. An edit to the solution alone finds this in the cache.
    pub fn model(&self, plan: &Plan) -> Result<Model> {
        let cfg = prepare::judge_cfg(plan);
        let is_proc_macro = |index: PackageIndex| plan.graph.packages[index].is_proc_macro;
        let key = (
            "model",
            &plan.judge.name,
            &plan.cfgs,
            Vec::from_iter(self.inlined.keys()),
        );
        plan.graph.cache().versioned(&key, self.version(plan), || {
            let sources: Vec<_> = (self.inlined.iter())
                .map(|(name, (_, library))| (&**name, &*library.code.text))
                .collect();
            let modules = if sources.is_empty() {
                Vec::new()
            } else {
                equip::inline(&sources, &plan.graph.scratch())?
            };
            let crates =
                (self.inlined.iter().zip(modules)).map(|((name, (index, library)), module)| {
                    prune::Source {
                        name,
                        is_proc_macro: is_proc_macro(*index),
                        linked: &library.code,
                        module,
                    }
                });
            prune::model_of(crates, &cfg)
        })
    }
}
