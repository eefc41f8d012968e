//! What a query that finds nothing may have been meant to say.

use super::{
    index::Index,
    query::{Certainty, Vocabulary},
    words,
};
use crate::plumbing::order;

/// How many other spellings of a query are tried.
const MAX_RESPELLINGS: usize = 12;

/// The query with one word completed, mended or split, and how well that must then fit.
pub fn respellings(
    typed: &[String],
    index: &Index,
    vocabulary: &Vocabulary,
) -> Vec<(Vec<String>, Certainty)> {
    let mut found = Vec::new();
    let has_company = words::terms(typed)
        .iter()
        .filter(|it| !words::is_optional(&it.text))
        .count()
        > 1;
    for (place, word) in typed.iter().enumerate() {
        if word.len() < 4 - usize::from(has_company) || word.contains(char::is_numeric) {
            continue;
        }
        let terms = words::terms(std::slice::from_ref(word));
        let is_known = terms.iter().all(|term| vocabulary.has(&term.text));
        // A short or real word is one edit from many others, and may well be meant.
        let is_telling = !is_known && word.len() >= if has_company { 6 } else { 8 };
        let mut add = |other: &str, is_likely: bool| {
            let mut words = typed.to_vec();
            words.splice(place..=place, other.split(' ').map(str::to_owned));
            found.push((
                words,
                if is_likely {
                    Certainty::Answer
                } else {
                    Certainty::Exact
                },
            ));
        };
        for other in index.spellings().filter(|other| other != word) {
            if other.starts_with(word) && !is_known {
                add(other, true);
            } else if word.len() > 3
                && other.len().abs_diff(word.len()) <= 1
                && (has_company || !is_known)
                && is_one_typo(word, other, has_company || word.len() > 5)
            {
                add(other, is_telling);
            } else if let Some(rest) = word.strip_prefix(other)
                && other.len().min(rest.len()) > 2
                && !is_known
            {
                add(&format!("{other} {rest}"), false);
            }
        }
    }
    order::sort_by_key(&mut found, |(words, needed)| {
        (*needed, words.concat().len())
    });
    found.truncate(MAX_RESPELLINGS);
    found
}

/// Unless `any_kind`, only a swap of two letters or a lost one counts.
fn is_one_typo(typed: &str, meant: &str, any_kind: bool) -> bool {
    // One edit leaves the first or the last letter alone.
    let ends = |word: &str| [word.chars().next(), word.chars().next_back()];
    let shares_an_end = ends(typed).iter().zip(ends(meant)).any(|(a, b)| *a == b);
    shares_an_end
        && strsim::osa_distance(typed, meant) == 1
        && (any_kind || meant.len() > typed.len() || strsim::levenshtein(typed, meant) == 2)
}
