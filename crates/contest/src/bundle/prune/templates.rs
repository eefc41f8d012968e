//! Methods that are spelled out in the rules of a macro. One whose name nothing mentions can be cut
//! from the macro, and so from every impl that the macro writes.

use super::model::Name;
use crate::bundle::syntax::{
    Tokens, bytes_of, edits::Edits, has_macro_variable, inside, macro_rules, relex,
};
use proc_macro2::{Delimiter, Ident, TokenTree};
use std::ops::Range;

/// A method in the text of a macro.
pub struct Template {
    name: Name,
    name_bytes: Range<usize>,
    bytes: Range<usize>,
}

impl Template {
    /// Whether `name`, from an expansion of the macro, is this method's and not an argument's.
    pub fn gave(&self, name: &Ident) -> bool {
        self.name == name.into() && self.name_bytes == name.span().byte_range()
    }
}

/// The methods of the impls and traits in the macro `definition`.
pub fn templates(definition: &str) -> Vec<Template> {
    let tokens = relex(definition).unwrap_or_default();
    let rules = (0..tokens.len()).find_map(|index| tokens.macro_definition(index));
    let mut found = Vec::new();
    for (_, transcriber) in macro_rules(&rules.map(|(_, rules)| inside(rules)).unwrap_or_default())
    {
        among_items(&inside(transcriber), &mut found);
    }
    found
}

/// The macro `definition` without the methods that are not `needed`.
pub fn without_idle_methods(definition: &str, needed: impl Fn(Name) -> bool) -> String {
    let mut edits = Edits::default();
    for template in templates(definition)
        .into_iter()
        .filter(|template| !needed(template.name))
    {
        edits.replace(template.bytes, " ");
    }
    edits.apply(definition)
}

fn among_items(tokens: &[TokenTree], found: &mut Vec<Template>) {
    let mut start = 0;
    for index in 0..tokens.len() {
        let head = &tokens[start..index];
        if let Some(repetition) = tokens.group(index).filter(|_| tokens.follows(index, "$")) {
            among_items(&inside(repetition), found);
        } else if let Some(body) = tokens.group(index).filter(|_| is_body(tokens, index)) {
            let keyword = (0..head.len()).find(|&at| {
                ["impl", "trait", "fn", "!"]
                    .iter()
                    .any(|word| head.is(at, word) && !head.follows(at, "$"))
            });
            if keyword.is_some_and(|at| head.is(at, "impl") || head.is(at, "trait")) {
                // A method may hold the only variable that drives a repetition around the impl.
                among_members(&inside(body), has_macro_variable(head), found);
            }
            start = index + 1;
        } else if tokens.is(index, ";") {
            start = index + 1;
        }
    }
}

/// Whether braces are at `index`, other than around a constant among generic arguments.
fn is_body(tokens: &[TokenTree], index: usize) -> bool {
    tokens.delimited(index, Delimiter::Brace).is_some()
        && !tokens.is(index + 1, ">")
        && !tokens.is(index + 1, ",")
}

fn among_members(tokens: &[TokenTree], may_hold_variables: bool, found: &mut Vec<Template>) {
    let mut start = 0;
    for last in (0..tokens.len()).filter(|&index| tokens.is(index, ";") || is_body(tokens, index)) {
        let member = &tokens[std::mem::replace(&mut start, last + 1)..=last];
        let mut keyword = 0;
        while let Some((_, end)) = member.attribute(keyword) {
            keyword = end;
        }
        while ["pub", "const", "unsafe"]
            .iter()
            .any(|word| member.is(keyword, word))
        {
            keyword += 1;
        }
        // A body that an argument supplies would leave the next member in this stretch.
        let is_one = !(keyword + 1..member.len()).any(|at| {
            ["fn", "const", "type", "#", "!"]
                .iter()
                .any(|word| member.is(at, word))
        });
        if let Some(name) = member
            .ident(keyword + 1)
            .filter(|_| member.is(keyword, "fn"))
            && is_one
            && (may_hold_variables || !has_macro_variable(member))
        {
            found.push(Template {
                name: name.into(),
                name_bytes: name.span().byte_range(),
                bytes: bytes_of(member),
            });
        }
    }
}
