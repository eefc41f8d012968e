//! Which entries answer a query, and in what order.

use super::{
    Catalogue, Entry, Standing,
    query::{Certainty, Hit, MAX_WORDS, Query, Vocabulary, prior},
    respell::respellings,
    words,
};
use crate::plumbing::order;
use std::collections::HashSet;

const NEAREST: usize = 3;
/// That of an item asked for by its path. Words reach about 2.
const PATH_SCORE: f32 = 100.0;
pub enum Answer<'a> {
    Found {
        /// The best first; never empty.
        entries: Vec<&'a Entry>,
        /// The query as it was taken, if a word seemed mistyped or cut short.
        respelled: Option<String>,
    },
    Nothing {
        nearest: Vec<&'a Entry>,
    },
}

pub fn search<'a>(catalogue: &'a Catalogue, text: &str) -> Answer<'a> {
    let mut typed = words::spellings(text);
    typed.truncate(MAX_WORDS);
    let vocabulary = Vocabulary::of(&catalogue.index);
    let hits = |words: &[String]| Query::new(words, &vocabulary).hits(catalogue);
    let mut as_typed = hits(&typed);
    favour_path(catalogue, text.trim(), &mut as_typed);
    let (answers, near): (Vec<_>, _) = as_typed
        .into_iter()
        .partition(|hit| hit.certainty >= Certainty::Answer);
    if !answers.is_empty() {
        return Answer::Found {
            entries: ranked(answers),
            respelled: None,
        };
    }
    let mut best: Option<(f32, Vec<String>, Vec<Hit>)> = None;
    for (words, needed) in respellings(&typed, &catalogue.index, &vocabulary) {
        let mut hits = hits(&words);
        hits.retain(|hit| hit.certainty >= needed);
        let score = hits.iter().map(|hit| hit.score).fold(0.0, f32::max);
        if score > best.as_ref().map_or(0.0, |best| best.0) {
            best = Some((score, words, hits));
        }
    }
    match best {
        Some((_, words, hits)) => Answer::Found {
            entries: ranked(hits),
            respelled: Some(words.join(" ")),
        },
        None => {
            let mut nearest = ranked(near);
            nearest.retain(|entry| entry.standing <= Standing::Job);
            nearest.truncate(NEAREST);
            Answer::Nothing { nearest }
        }
    }
}

/// Who writes `trees::Diameter` or `ShortestPaths` means that very item.
fn favour_path<'a>(catalogue: &'a Catalogue, text: &str, hits: &mut Vec<Hit<'a>>) {
    let has_hump =
        text.contains(char::is_lowercase) && text.chars().skip(1).any(char::is_uppercase);
    if has_hump || text.contains("::") {
        for entry in catalogue
            .entries
            .iter()
            .filter(|it| it.path_ends_with(text))
        {
            hits.retain(|hit| !std::ptr::eq(hit.entry, entry));
            hits.push(Hit {
                entry,
                certainty: Certainty::Exact,
                score: PATH_SCORE * prior(entry),
            });
        }
    }
}

fn ranked<'a>(mut hits: Vec<Hit<'a>>) -> Vec<&'a Entry> {
    let length = |hit: &Hit| hit.entry.name().len();
    // The type of a result often has the very name of the job.
    let leads = |hit: &Hit| {
        hit.score >= PATH_SCORE * prior(hit.entry)
            || hit.certainty == Certainty::Exact && hit.entry.standing != Standing::Supporting
    };
    order::sort_by(&mut hits, |a, b| {
        let by_score = b.score.total_cmp(&a.score);
        leads(b)
            .cmp(&leads(a))
            .then(by_score)
            .then(length(a).cmp(&length(b)))
    });
    if let Some(first) = hits.first().filter(|hit| !leads(hit)).map(|hit| hit.entry)
        && first.standing == Standing::Supporting
        && let Some(place) = hits.iter().position(|hit| hit.entry.returns(first))
    {
        hits[..=place].rotate_right(1);
    }
    let mut shown = HashSet::<&String>::new();
    let entries = hits.into_iter().map(|hit| hit.entry);
    // A constructor is shown with its type.
    let is_new = |entry: &&'a Entry| {
        shown.extend(entry.method.is_none().then_some(&entry.path));
        entry.method.as_deref() != Some("new") || !shown.contains(&entry.path)
    };
    entries.filter(is_new).collect()
}
