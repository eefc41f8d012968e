//! Conditional compilation, as far as it is known before the judge compiles.

use super::{
    Tokens, inside, stream,
    transcriber::{as_plain_code, repetition},
};
use proc_macro2::{Delimiter, TokenTree};
use serde::Serialize;
use std::collections::BTreeSet;

/// The options that are on for one crate, each written like `atcoder` or `feature="std"`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Cfg {
    /// Set by the judge for the whole bundle.
    pub judge: BTreeSet<String>,
    /// Set by cargo for this crate alone. In a bundle nothing sets them.
    pub own: BTreeSet<String>,
}

impl Cfg {
    /// The value of a predicate, or `None` if it depends on the machine. Those stay in the bundle,
    /// which then compiles both here and on the judge.
    pub fn evaluate(&self, predicate: &[TokenTree]) -> Option<bool> {
        let name = predicate.ident(0)?.to_string();
        if let Some(operands) = predicate.delimited(1, Delimiter::Parenthesis) {
            let operands = inside(operands);
            let values: Vec<_> = split(&operands).map(|p| self.evaluate(p)).collect();
            let unless_any = |decisive: bool| match values.contains(&Some(decisive)) {
                true => Some(decisive),
                false => (!values.contains(&None)).then_some(!decisive),
            };
            return match name.as_str() {
                "all" => unless_any(false),
                "any" => unless_any(true),
                "not" => Some(!(*values.first()?)?),
                _ => None,
            };
        }
        // Every judge has 64-bit words, and so does every user's machine.
        if name == "target_pointer_width" {
            return Some(predicate.string(2)? == "64");
        }
        if name.starts_with("target_") || ["unix", "windows", "panic"].contains(&name.as_str()) {
            return None;
        }
        let option = option(predicate)?;
        Some(option == "true" || self.judge.contains(&option) || self.own.contains(&option))
    }

    /// The attributes that apply in place of `attribute`: those inside it, if it is a `cfg_attr`.
    pub fn expand(&self, attribute: Vec<TokenTree>) -> Vec<Vec<TokenTree>> {
        let Some(arguments) = arguments_of(&attribute, "cfg_attr") else {
            return vec![attribute];
        };
        let mut parts = split(&arguments);
        match parts.next().and_then(|predicate| self.evaluate(predicate)) {
            Some(true) => parts.flat_map(|part| self.expand(part.to_vec())).collect(),
            Some(false) => Vec::new(),
            None => vec![attribute],
        }
    }

    /// The attributes that apply at `index`, inner or outer as the first is, and the index after them.
    pub fn attributes(&self, tokens: &[TokenTree], index: usize) -> (Vec<Vec<TokenTree>>, usize) {
        let (mut attributes, mut end) = (Vec::new(), index);
        while let Some((attribute, next)) = tokens.attribute(end)
            && tokens.is(end + 1, "!") == tokens.is(index + 1, "!")
        {
            attributes.extend(self.expand(attribute));
            end = next;
        }
        (attributes, end)
    }

    /// The end of the item, statement or field whose attributes start at `index`, if they switch it off.
    pub fn dead_until(&self, tokens: &[TokenTree], index: usize) -> Option<usize> {
        let (attributes, start) = self.attributes(tokens, index);
        let is_off = |attribute: &Vec<TokenTree>| match arguments_of(attribute, "cfg") {
            Some(predicate) => self.evaluate(&predicate) == Some(false),
            None => attribute.len() == 1 && attribute.is(0, "test"),
        };
        attributes.iter().any(is_off).then_some(())?;
        if tokens.is(index + 1, "!") {
            return Some(tokens.len());
        }
        // In a macro, the attributes may belong with more than the tokens show, or with less.
        let repeats = |at: usize, first: &str| {
            repetition(tokens, at).is_some_and(|it| it.contents.is(0, first))
        };
        let is_filled_in =
            tokens.is(start, "$") && !tokens.is(start + 1, "crate") && !repeats(start, "#");
        if is_filled_in || repeats(index.wrapping_sub(3), "#") {
            return None;
        }
        if let Some(end) = end_of_field(tokens, start) {
            return Some(end);
        }
        let may_end = |&end: &usize| {
            tokens.follows(end, ";")
                || tokens.delimited(end - 1, Delimiter::Brace).is_some()
                    && !["else", ",", ".", "?", "="]
                        .iter()
                        .any(|t| tokens.is(end, t))
                    && !repeats(end, "else")
        };
        // A few tries, since a variant or a match arm never parses and has no end to find.
        let mut ends = (start + 1..=tokens.len()).filter(may_end).take(16);
        ends.find(|&end| {
            syn::parse2::<syn::Stmt>(stream(&as_plain_code(&tokens[start..end]))).is_ok()
        })
    }

    /// Whether `attribute` is a condition that each crate may decide in its own way.
    pub fn depends_on_crate(&self, attribute: &[TokenTree]) -> bool {
        let is_shared = |(option, _): &(String, _)| {
            self.judge.contains(option)
                || ["debug_assertions", "doc", "doctest", "miri", "test"].contains(&&**option)
        };
        attribute.is(0, "cfg_attr")
            || arguments_of(attribute, "cfg")
                .is_some_and(|predicate| !options_in(&predicate).iter().all(is_shared))
    }
}

/// The index after the named field at `start` and its comma, if the first comma is sure to end it.
fn end_of_field(tokens: &[TokenTree], start: usize) -> Option<usize> {
    let is_public = tokens.is(start, "pub");
    let is_restricted = is_public && tokens.group(start + 1).is_some();
    let name = start + usize::from(is_public) + usize::from(is_restricted);
    (tokens.ident(name).is_some() && tokens.is(name + 1, ":") && !tokens.is(name + 1, "::"))
        .then_some(())?;
    let is_stop = |at: &usize| matches!(&tokens[*at], TokenTree::Punct(it) if ",<>|;$".contains(it.as_char()));
    match (name..tokens.len()).find(is_stop) {
        Some(stop) => tokens.is(stop, ",").then_some(stop + 1),
        None => Some(tokens.len()),
    }
}

/// What is in the parentheses, if `attribute` is `name(…)`.
pub fn arguments_of(attribute: &[TokenTree], name: &str) -> Option<Vec<TokenTree>> {
    (attribute.group(1).filter(|_| attribute.is(0, name))).map(inside)
}

/// The parts of a list between its commas.
pub fn split(list: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    let is_comma = |token: &TokenTree| std::slice::from_ref(token).is(0, ",");
    list.split(is_comma).filter(|part| !part.is_empty())
}

/// The options that a predicate tests, each with its tokens.
pub fn options_in(predicate: &[TokenTree]) -> Vec<(String, Vec<TokenTree>)> {
    match predicate.group(1) {
        Some(operands) => split(&inside(operands)).flat_map(options_in).collect(),
        None => Vec::from_iter(option(predicate).map(|option| (option, predicate.to_vec()))),
    }
}

pub fn option(predicate: &[TokenTree]) -> Option<String> {
    let name = predicate.ident(0)?;
    if predicate.len() == 1 || predicate.is(1, ",") {
        return Some(name.to_string());
    }
    Some(format!("{name}={:?}", predicate.string(2)?))
}
