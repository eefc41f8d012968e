//! Judge profiles: `profiles.toml`, overridden by a project's `contest.toml`.

use anyhow::{Context, Result};
use semver::Version;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use toml::{Table, Value};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judge {
    /// What `--judge` and problem.toml call it.
    #[serde(skip_deserializing)]
    pub name: String,
    /// What people call it.
    pub title: String,
    pub edition: u16,
    /// If it is given, a bundle may leave out the code for other systems.
    pub system: Option<System>,
    /// Without the edition and `cfg`.
    pub rustc_flags: Vec<String>,
    #[serde(default)]
    pub cfg: Vec<String>,
    /// In bytes, a line end counting as two.
    pub source_limit: usize,
    pub stack_mb: u32,
    /// Whether a submission must say where its model-written libraries are public.
    #[serde(default)]
    pub needs_library_url: bool,
    /// Whether its inputs usually hold several tests, which decides the template.
    #[serde(default)]
    pub multi_test: bool,
    /// The crates that a submission may use, by package name.
    #[serde(default)]
    pub crates: BTreeMap<String, ProvidedCrate>,
}

/// The operating system that a judge runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum System {
    Linux,
    Windows,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProvidedCrate {
    pub version: Version,
    /// Besides the default ones.
    #[serde(default)]
    pub features: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judges {
    judges: BTreeMap<String, Judge>,
}

impl Judges {
    /// The built-in profiles, with the keys of `overrides` laid over them.
    pub fn with_overrides(overrides: Table) -> Result<Self> {
        let mut table: Table = include_str!("profiles.toml").parse()?;
        let mut changes = Table::new();
        changes.insert("judges".into(), overrides.into());
        overlay(&mut table, changes);
        let mut all: Self = table.try_into()?;
        for (name, judge) in &mut all.judges {
            judge.name.clone_from(name);
        }
        Ok(all)
    }

    pub fn get(&self, name: &str) -> Result<&Judge> {
        self.judges.get(&name.to_lowercase()).with_context(|| {
            let known: Vec<_> = self.judges.keys().map(String::as_str).collect();
            format!(
                "unknown judge `{name}`; the judges are {}",
                known.join(", ")
            )
        })
    }
}

/// Merges tables key by key. `false` removes an entry, such as a crate that a judge has dropped.
fn overlay(base: &mut Table, changes: Table) {
    for (key, change) in changes {
        match (base.get_mut(&key), change) {
            (Some(Value::Table(base)), Value::Table(change)) => overlay(base, change),
            (Some(_), Value::Boolean(false)) => drop(base.remove(&key)),
            (_, change) => drop(base.insert(key, change)),
        }
    }
}
