//! Notices saves to a project's solutions, libraries, manifests and cases.

use crate::{
    plumbing::{order, parallel::lock, show},
    project::{Project, graph::Origin},
};
use anyhow::{Context, Result, bail};
use notify::{
    Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _,
    event::{MetadataKind, ModifyKind},
};
use std::{
    collections::{BTreeSet, HashMap},
    mem,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

/// An editor's save is several events. They count as one once it has been quiet for this long.
const QUIET: Duration = Duration::from_millis(15);
/// Ends a burst that would never be quiet, such as a download.
const MOST_EVENTS_PER_SAVE: usize = 10_000;

/// What counts in a folder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    /// Only that a wanted folder in it comes or goes.
    Way,
    Entries,
    All,
}

/// What the system's thread needs to know of the events that it gets.
#[derive(Default)]
struct Plan {
    /// Those that do not exist at present included.
    wanted: HashMap<PathBuf, Depth>,
    /// A watch stays with a folder that is removed or renamed, so then all are set again.
    is_stale: bool,
}

pub struct Watcher {
    system: Option<RecommendedWatcher>,
    watched: HashMap<PathBuf, Depth>,
    plan: Arc<Mutex<Plan>>,
    sender: Sender<PathBuf>,
    changes: Receiver<PathBuf>,
    /// Set while a change is waiting to be taken.
    pub has_news: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new() -> Self {
        let (sender, changes) = mpsc::channel();
        Self {
            system: None,
            watched: HashMap::new(),
            plan: Arc::default(),
            sender,
            changes,
            has_news: Arc::default(),
        }
    }

    /// Watches the project and `extra` from now on. Call it again after each save.
    pub fn cover(&mut self, project: &Project, extra: Option<&Path>) -> Result<()> {
        let mut wanted = folders_of(project);
        wanted.extend(extra.map(|path| (path.to_owned(), Depth::All)));
        let wanted = with_ways(wanted, project.root());
        let fresh = Plan {
            wanted: wanted.clone(),
            is_stale: false,
        };
        let is_stale = mem::replace(&mut *lock(&self.plan), fresh).is_stale;
        // The old one goes only once the new one is set, so that no save falls between them.
        let _old = self.system.take_if(|_| is_stale);
        let mut system = match self.system.take() {
            Some(system) => system,
            None => {
                self.watched.clear();
                self.start().context("cannot watch files")?
            }
        };
        // Parents come first, so a folder that appears meanwhile is either seen here or reported.
        for (folder, depth) in order::by_keys(wanted) {
            if self.watched.get(&folder) >= Some(&depth) || !folder.is_dir() {
                continue;
            }
            let mode = match depth {
                Depth::All => RecursiveMode::Recursive,
                _ => RecursiveMode::NonRecursive,
            };
            match system.watch(&folder, mode) {
                Ok(()) => _ = self.watched.insert(folder, depth),
                // Something in it has just gone, which is an event, so this is called again.
                Err(error) if depth == Depth::Way || is_not_found(&error) => {}
                Err(error) => bail!("cannot watch {}: {error}", show::path(&folder)),
            }
        }
        self.system = Some(system);
        Ok(())
    }

    fn start(&self) -> notify::Result<RecommendedWatcher> {
        let (plan, has_news) = (Arc::clone(&self.plan), Arc::clone(&self.has_news));
        let sender = self.sender.clone();
        notify::recommended_watcher(move |event: notify::Result<Event>| {
            for path in event
                .into_iter()
                .flat_map(|event| lock(&plan).saves_in(event))
            {
                has_news.store(true, Ordering::Relaxed);
                sender.send(path).ok();
            }
        })
    }

    /// Waits for a save, and gives the paths that it touched, the latest last. There are none once
    /// `patience` has run out.
    pub fn next_save(&self, patience: Duration) -> Vec<PathBuf> {
        let mut paths = match self.changes.recv_timeout(patience) {
            Ok(path) => vec![path],
            Err(_) => return Vec::new(),
        };
        loop {
            self.has_news.store(false, Ordering::Relaxed);
            match self.changes.recv_timeout(QUIET) {
                Ok(path) if paths.len() < MOST_EVENTS_PER_SAVE => paths.push(path),
                _ => break,
            }
        }
        paths
    }
}

impl Plan {
    /// The paths of `event` that are worth a test.
    fn saves_in(&mut self, event: Event) -> Vec<PathBuf> {
        if event.need_rescan() {
            // Events were lost, so anything may have changed.
            self.is_stale = true;
            return Vec::from_iter(self.wanted.keys().min().cloned());
        }
        if !is_change(&event) {
            return Vec::new();
        }
        let comes_or_goes = matches!(
            event.kind,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        let mut paths = event.paths;
        // Windows says that a folder has changed whenever an entry comes or goes, even a swap file.
        if event.kind == EventKind::Modify(ModifyKind::Any) {
            paths.retain(|path| !path.is_dir());
        }
        paths.retain(|path| match self.wanted.get(path) {
            Some(&depth) => {
                self.is_stale |= comes_or_goes;
                comes_or_goes || depth == Depth::All
            }
            None => {
                let depth = path.parent().and_then(|parent| self.wanted.get(parent));
                depth != Some(&Depth::Way) && !is_noise(path)
            }
        });
        paths
    }
}

fn is_not_found(error: &notify::Error) -> bool {
    match &error.kind {
        notify::ErrorKind::Io(error) => error.kind() == std::io::ErrorKind::NotFound,
        kind => matches!(kind, notify::ErrorKind::PathNotFound),
    }
}

/// `folders` and those on the way to them from `root`, without any that another covers in depth.
fn with_ways(mut folders: HashMap<PathBuf, Depth>, root: &Path) -> HashMap<PathBuf, Depth> {
    for folder in Vec::from_iter(folders.keys().cloned()) {
        let below_root = folder.ancestors().take_while(|way| !root.starts_with(way));
        for parent in below_root.filter_map(Path::parent) {
            folders.entry(parent.to_owned()).or_insert(Depth::Way);
        }
    }
    let all = folders.clone();
    folders.retain(|folder, _| {
        let mut above = folder.ancestors().skip(1);
        !above.any(|other| all.get(other) == Some(&Depth::All))
    });
    folders
}

/// A whole package is never watched in depth: it may hold `target`.
fn folders_of(project: &Project) -> HashMap<PathBuf, Depth> {
    let mut folders = HashMap::new();
    let mut cover = |home: &Path, inside: &mut dyn Iterator<Item = &Path>| {
        folders.insert(home.to_owned(), Depth::Entries);
        folders.extend(inside.map(|name| (home.join(name), Depth::All)));
    };
    cover(project.root(), &mut [Path::new("testcases")].into_iter());
    let (mut pending, mut seen) = (project.problem_packages.clone(), BTreeSet::new());
    while let Some(index) = pending.pop() {
        let package = &project.graph.packages[index];
        if package.origin == Origin::Path && seen.insert(index) {
            let targets = package.library.iter().chain(&package.binaries);
            let homes = targets.filter_map(|target| {
                target
                    .source
                    .strip_prefix(package.folder())
                    .ok()?
                    .iter()
                    .next()
            });
            let mut inside = homes
                .map(Path::new)
                .chain(["src", "examples", "testcases", "test"].map(Path::new));
            cover(package.folder(), &mut inside);
            pending.extend(
                package
                    .dependencies
                    .iter()
                    .map(|dependency| dependency.package),
            );
        }
    }
    folders
}

/// Reading a file is an event too, and every test reads some.
fn is_change(event: &Event) -> bool {
    !matches!(
        event.kind,
        EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(MetadataKind::AccessTime))
    )
}

/// Editors' swap files and backups, and output, which may be this very command's.
fn is_noise(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let ends_with = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
    let is_source = ends_with(&[".rs", ".toml"]);
    // Vim writes `4913` to see whether it may.
    name.starts_with(['.', '#'])
        || name == "4913"
        || ends_with(&[
            "~",
            ".tmp",
            ".bak",
            ".swp",
            ".log",
            "___jb_tmp___",
            "___jb_old___",
        ])
        || (!is_source && path.with_file_name("Cargo.toml").exists())
}
