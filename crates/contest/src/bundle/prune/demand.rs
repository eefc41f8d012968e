//! What a solution asks of its libraries. Two that ask the same are given the same, so an edit to
//! the numbers, the variables or the logic of a function needs no new pruning.

use super::{
    mentions::mentions,
    model::{Model, Name, Role, SOLUTION},
    tables::HashSet,
};
use crate::{
    bundle::{
        prepare::Solution,
        syntax::{Tokens, any_token, compact::compact, for_each_token, name_of, takes_plain_code},
    },
    plumbing::cache::Digest,
};
use proc_macro2::{Delimiter, TokenTree};

/// The words that start an item, which may give any name a meaning.
const ITEMS: &str =
    "fn struct enum union trait impl type use static const mod extern macro_rules #";

/// The names that a library defines or imports somewhere.
pub fn library_names(model: &Model) -> Vec<Name> {
    let in_library = |module| model.crate_of(module) != SOLUTION;
    let items = model
        .items
        .iter()
        .filter(|item| in_library(item.site.module));
    items.map(|item| item.name).collect()
}

/// All of `solution` but the bodies of its plain functions. Of those, only the calls of macros count
/// and what they mention, without the variables that cannot mean one of `library_names`.
pub fn demand(solution: &Solution, library_names: &[Name]) -> Digest {
    let tokens = &solution.tokens;
    let has = |tokens: &[TokenTree], words: &str| {
        let words = Vec::from_iter(words.split(' '));
        any_token(tokens, &|row, at| words.iter().any(|word| row.is(at, word)))
    };
    // The pruned libraries then hold places in the text.
    if has(tokens, "mod") {
        return Digest::of(&solution.code);
    }
    let (mut outline, mut bodies, mut start) = (Vec::new(), Vec::new(), 0);
    for index in 0..tokens.len() {
        let is_block = tokens.delimited(index, Delimiter::Brace).is_some();
        let is_body = is_block && tokens.is(start, "fn") && !has(&tokens[index..=index], ITEMS);
        match is_body {
            true => bodies.push(&tokens[start..=index]),
            false => outline.push(tokens[index].clone()),
        }
        if is_block || tokens.is(index, ";") {
            start = index + 1;
        }
    }
    let mut known = HashSet::from_iter(library_names.iter().copied());
    for_each_token(&outline, &mut |row, at| {
        known.extend(row.ident(at).map(Name::from))
    });
    let summary = |function: &&[TokenTree]| {
        let (mut calls, mut others) = (Vec::new(), HashSet::default());
        for_each_token(function, &mut |row, at| {
            let Some(word) = row.ident(at) else { return };
            let (name, text) = (Name::from(word), name_of(word));
            if row.macro_call(at).is_some() && (known.contains(&name) || !takes_plain_code(&text)) {
                let mut start = at;
                while start >= 3 && row.follows(start, "::") {
                    start -= 3;
                }
                calls.push(compact(&row[start..at + 3]));
            }
            let is_variable = text.starts_with(char::is_lowercase)
                && !row.is(at + 1, "::")
                && row.delimited(at + 1, Delimiter::Parenthesis).is_none();
            others.extend((!is_variable).then_some(name));
        });
        let mut found = mentions(function);
        found.paths.retain(|(role, path)| match (role, &path[..]) {
            (Role::TypeOrValue, [name]) => known.contains(name) || others.contains(name),
            _ => true,
        });
        (calls, found)
    };
    let bodies = Vec::from_iter(bodies.iter().map(summary));
    let code = &solution.code;
    Digest::of(&(compact(&outline), bodies, &code.prelude, &code.options))
}
