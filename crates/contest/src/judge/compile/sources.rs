//! What a compiled file was made from, as rustc's dependency file tells it.

use crate::plumbing::cache::Inputs;
use serde::{Deserialize, Serialize};
use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sources {
    files: Inputs,
    /// The variables that `env!` read, as this process had them.
    variables: Vec<(String, Option<OsString>)>,
}

impl Sources {
    /// What the file `dep_info` lists. Its relative paths start at `root`.
    pub fn listed_in(dep_info: &Path, root: &Path) -> io::Result<Self> {
        let mut sources = Self::default();
        for line in fs::read_to_string(dep_info)?.lines() {
            if let Some(variable) = line.strip_prefix("# env-dep:") {
                let name = variable.split('=').next().unwrap_or(variable);
                // Cargo sets its own for each crate; ours come from how the tool was started.
                if !name.starts_with("CARGO") {
                    sources.variables.push((name.to_owned(), env::var_os(name)));
                }
            } else if let Some((_, files)) = line
                .split_once(": ")
                .filter(|_| sources.files().next().is_none())
            {
                // Every rule lists the same files. A space within a name follows a backslash.
                for file in files.replace("\\ ", "\0").split(' ') {
                    sources.files.watch(&root.join(file.replace('\0', " ")));
                }
            }
        }
        Ok(sources)
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.paths()
    }

    pub fn are_unchanged(&self) -> bool {
        let same = |(name, value): &(String, _)| env::var_os(name) == *value;
        self.variables.iter().all(same) && self.files.are_unchanged()
    }

    /// Whether a file was saved after `start`, so that the compiler may have read another text.
    pub fn were_saved_since(&self, start: SystemTime) -> bool {
        self.files.saved_since(start).next().is_some()
    }
}

/// Tells one writing of a file from another, without reading it. For compilers' outputs only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp(PathBuf, Option<(u64, SystemTime)>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let file = path.metadata().ok();
        let stamp = file.and_then(|file| Some((file.len(), file.modified().ok()?)));
        Self(path.to_owned(), stamp)
    }

    pub fn is_of(&self, path: &Path) -> bool {
        self.0 == path
    }

    pub fn holds(&self) -> bool {
        self.1.is_some() && *self == Self::of(&self.0)
    }
}
