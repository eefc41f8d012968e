//! Trimming: leaving out what rustc never instantiates, which only the types can tell.
//!
//! A first build, with a mark at each of the `sites`, shows what can run. The rest goes, and each
//! error of the next build brings back what it names. The result counts only if rustc makes the same
//! functions of it, with the same calls and arithmetic, as of the whole.

mod certainty;
mod sites;
mod survey;

use super::{
    Pruned,
    cuts::{Cuts, settle},
    model::{Id, Kind, Model, Name},
    pruned,
    reach::{Goal, reach},
    tables::HashSet,
};
use crate::bundle::check::{Build, Complaint};
use anyhow::Result;
use sites::Sites;
use survey::Survey;

/// Each build takes about as long as `cargo check`, and five nearly always suffice.
const MAX_BUILDS: usize = 12;

/// Builds a bundle with the given libraries.
pub type Compiler<'a> = &'a dyn Fn(&Pruned) -> Result<Result<Build, Vec<Complaint>>>;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Gone,
    /// Without the code at the sites that never run.
    Hollow,
    Whole,
}

/// A function, an impl or a supertrait that is not needed, or not all of it.
pub struct Part {
    id: Id,
    state: State,
    /// For an impl or a supertrait, the trait and then the types that an error would name.
    names: Vec<Name>,
}

/// `None` if nothing can be proved to go.
pub fn trim(model: &Model, goal: Goal, mut cuts: Cuts, build: Compiler) -> Result<Option<Pruned>> {
    cuts.spell_out_all();
    let reached = reach(model, &cuts, goal);
    let sites = Sites::of(model, &reached, &cuts);
    let Ok(whole) = build(&pruned(model, goal, &sites.marked(model, &cuts), &reached))? else {
        return Ok(None);
    };
    let Some(pinned) = certainty::pinned_crates(model, &reached, &cuts, whole.is_x86_64) else {
        return Ok(None);
    };
    let survey = Survey::new(model, &reached, &cuts, &sites, &whole);
    let is_free = |&id: &Id| {
        let is_clause = matches!(model[id].kind, Kind::Clause(_));
        (is_clause || cuts.is_printed(model, id))
            && !pinned.contains(&model.crate_of(model[id].site.module))
    };
    let mut parts = Vec::from_iter(
        (0..model.items.len())
            .filter(is_free)
            .filter_map(|id| survey.part(id)),
    );
    for _ in 0..MAX_BUILDS {
        let mut trial = cuts.clone();
        for &Part { id, state, .. } in &parts {
            match state {
                State::Gone => trial.leave_out(id),
                State::Hollow => sites.hollow(model, id, &whole, &mut trial),
                State::Whole => {}
            }
        }
        let reached = settle(model, goal, &mut trial);
        let result = pruned(model, goal, &trial, &reached);
        let has_restored = match build(&result)? {
            Ok(trimmed) => match whole.functions_unlike(&trimmed) {
                changed if changed.is_empty() => return Ok(Some(result)),
                // Code that never runs has settled a type, or an impl that nothing calls.
                changed => {
                    let changed = Vec::from_iter(changed.into_iter().flat_map(names_in));
                    fill(model, &mut parts, &changed)
                        || restore(&mut parts, &|part| !part.names.is_empty())
                }
            },
            Err(complaints) => answer(model, &mut parts, &complaints),
        };
        if !has_restored {
            break;
        }
    }
    Ok(None)
}

/// Brings back what `complaints` miss, and tells whether there was any.
fn answer(model: &Model, parts: &mut [Part], complaints: &[Complaint]) -> bool {
    let mut wanted = HashSet::default();
    let mut unexplained = Vec::new();
    for complaint in complaints {
        let quoted = complaint.message.split('`').skip(1).step_by(2);
        let quoted = Vec::from_iter(quoted.flat_map(names_in));
        let named = Vec::from_iter(names_in(&complaint.details));
        let gone = || parts.iter().filter(|part| part.state == State::Gone);
        let mut missed = Vec::from_iter(gone().filter(|part| match part.names.is_empty() {
            true => quoted.contains(&model[part.id].name),
            false => part.names.iter().all(|name| named.contains(name)),
        }));
        if missed.is_empty() {
            missed.extend(
                gone().filter(|part| named.iter().any(|name| part.names.starts_with(&[*name]))),
            );
        }
        unexplained.extend(missed.is_empty().then(|| Name::of(&complaint.function)));
        wanted.extend(missed.iter().map(|part| part.id));
    }
    // An error may follow from another, so functions are filled only when nothing else is missed.
    restore(parts, &|part| wanted.contains(&part.id)) || fill(model, parts, &unexplained)
}

fn restore(parts: &mut [Part], is_wanted: &dyn Fn(&Part) -> bool) -> bool {
    change(parts, State::Gone, State::Hollow, is_wanted)
}

/// Gives the functions called `names` all their code again.
fn fill(model: &Model, parts: &mut [Part], names: &[Name]) -> bool {
    change(parts, State::Hollow, State::Whole, &|part| {
        names.contains(&model[part.id].name)
    })
}

fn change(parts: &mut [Part], from: State, to: State, is_wanted: &dyn Fn(&Part) -> bool) -> bool {
    let mut has_changed = false;
    for part in parts {
        if part.state == from && is_wanted(part) {
            (part.state, has_changed) = (to, true);
        }
    }
    has_changed
}

fn names_in(text: &str) -> impl Iterator<Item = Name> {
    (text.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .filter(|word| !word.is_empty())
        .map(Name::of)
}
