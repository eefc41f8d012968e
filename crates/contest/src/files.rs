//! Writing files so that a reader, or a kill in mid-write, never meets half of one.

use anyhow::{Context, Result};
use std::{
    fs,
    io::{self, Write},
    path::Path,
};
use tempfile::NamedTempFile;

/// Replaces `path` with `contents` in one step, creating its folder.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    draft(path, contents.as_ref())
        .and_then(|draft| Ok(draft.persist(path).map(drop)?))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Like [`write`], but leaves an existing file alone and then returns `false`.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    draft(path, contents.as_ref())
        .and_then(|draft| match draft.persist_noclobber(path) {
            Ok(_) => Ok(true),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(failure) => Err(failure.error),
        })
        .with_context(|| format!("cannot create {}", path.display()))
}

/// A temporary file beside `path`, since only a rename within one file system is atomic.
fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Opened by hand to get the usual permissions instead of tempfile's private ones.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(contents)?;
    Ok(draft)
}
