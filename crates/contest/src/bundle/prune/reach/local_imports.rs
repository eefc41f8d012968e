//! Imports inside a function, which the model does not bind.

use crate::bundle::prune::model::{Mentions, Name, Path};
use crate::plumbing::order;
use std::collections::BTreeSet;

/// `path`, and what it stands for under the imports inside the same code.
pub fn spellings(path: &Path, code: &[&Mentions]) -> Vec<Path> {
    let imports = || code.iter().flat_map(|mentions| &mentions.imports);
    let mut spellings = vec![path.clone()];
    match &path[..] {
        [Name::CRATE | Name::SELF, ..] => return spellings,
        // In a module inside a function, `super` is the module around the function.
        [Name::SUPER, rest @ ..] => return vec![path.clone(), [&[Name::SELF], rest].concat()],
        _ if code.iter().all(|mentions| mentions.imports.is_empty()) => return spellings,
        _ => {}
    }
    let globs = || {
        imports()
            .filter(|(name, _)| name.is_none())
            .map(|(_, opened)| opened)
    };
    let mut prefixes: BTreeSet<Path> = globs().cloned().collect();
    // One glob may start with a name that another brings in.
    for _ in 0..2 {
        let longer = globs().flat_map(|outer| {
            prefixes
                .iter()
                .map(move |inner| [&outer[..], inner].concat())
        });
        let longer: Vec<_> = longer.take(64).collect();
        prefixes.extend(longer);
    }
    spellings.extend(prefixes.iter().map(|prefix| [&prefix[..], path].concat()));
    // One import may start with what another binds. They may also form a ring, hence the bound.
    let mut done = 0;
    for _ in 0..4 {
        for index in std::mem::replace(&mut done, spellings.len())..done {
            let spelling = spellings[index].clone();
            let bindings = imports().filter(|(name, _)| *name == Some(spelling[0]));
            let mut targets: Vec<_> = bindings
                .map(|(_, target)| [target, &spelling[1..]].concat())
                .collect();
            order::sort(&mut targets);
            targets.dedup();
            spellings.append(&mut targets);
        }
    }
    spellings
}
