//! Shortening what the libraries say as they panic. A judge shows it to nobody.

use super::Cuts;
use crate::bundle::{
    prune::{
        model::{Kind, Model, Name, SOLUTION},
        reach::Reached,
    },
    syntax::{Tokens, any_token, inside, is_macro_input, refill, relex},
};
use proc_macro2::{Ident, Literal, TokenTree};

/// A longer message ends after its first sentence.
const MAX_LEN: usize = 100;

/// std's macros that end in a message, with the number of arguments before it.
const MACROS: [(&str, usize); 7] = [
    ("panic", 0),
    ("todo", 0),
    ("unimplemented", 0),
    ("unreachable", 0),
    ("assert", 1),
    ("assert_eq", 2),
    ("assert_ne", 2),
];

/// Shortens the long messages or, with `drops_all`, drops every one.
pub fn cut(model: &Model, reached: &Reached, drops_all: bool, cuts: &mut Cuts) {
    let is_method = |name| {
        let is_it = |id: usize| model[id].name == Name::of(name) && model[id].arity < Some(2);
        reached.ids().any(is_it)
    };
    let has_own_methods = is_method("expect") || is_method("unwrap");
    for id in reached.ids() {
        let (item, text) = (&model[id], cuts.text(model, id));
        let mut strings = text.split('"').skip(1).step_by(2);
        if matches!(item.kind, Kind::Value | Kind::Member)
            && model.crate_of(item.site.module) != SOLUTION
            && model.is_written(id)
            && strings.any(|it| drops_all || it.len() > MAX_LEN && it.contains(' '))
            && !text.contains("macro_rules")
            && let Ok(tokens) = relex(text)
        {
            let cutter = Cutter {
                model,
                drops_all,
                has_own_methods,
                moves: any_token(&tokens, &|row, at| row.is(at, "move")),
            };
            cuts.revise(id, &cutter.row(&tokens));
        }
    }
}

struct Cutter<'a> {
    model: &'a Model,
    drops_all: bool,
    /// Whether `expect` or `unwrap` may be something other than std's.
    has_own_methods: bool,
    /// Whether a closure may own, and so drop, what a message shows.
    moves: bool,
}

impl Cutter<'_> {
    fn row(&self, tokens: &[TokenTree]) -> Vec<TokenTree> {
        let mut output = tokens.to_vec();
        for index in 0..tokens.len() {
            let Some(group) = tokens
                .group(index)
                .filter(|_| !is_macro_input(tokens, index))
            else {
                continue;
            };
            let mut arguments = self.row(&inside(group));
            let is_expect = tokens.follows(index, "expect")
                && tokens.follows(index - 1, ".")
                && !self.has_own_methods;
            let before = match tokens.macro_call(index.wrapping_sub(2)) {
                Some((name, _)) if !self.model.macros.contains_key(&Name::of(&name)) => {
                    MACROS.iter().find(|it| it.0 == name).map(|it| it.1)
                }
                _ => is_expect.then_some(0),
            };
            if let Some(at) = before.and_then(|before| message_at(&arguments, before))
                && let Some(message) = arguments.string(at)
            {
                if self.drops_all && self.is_idle(&message, &arguments[at + 1..]) {
                    arguments.truncate(at.saturating_sub(1));
                    if is_expect {
                        output[index - 1] = Ident::new("unwrap", group.span()).into();
                    }
                } else if let Some(sentence) = first_sentence(&message) {
                    arguments[at] = Literal::string(sentence).into();
                }
            }
            output[index] = refill(group, arguments);
        }
        output
    }

    /// Whether `message` and its `values` can neither settle a type nor change what is captured.
    fn is_idle(&self, message: &str, values: &[TokenTree]) -> bool {
        let may_settle = |row: &[TokenTree], at: usize| match &row[at] {
            _ if row.is(at, "<") => !row.follows(at, "::"),
            _ if row.is(at, ">") => row.group(at + 1).is_none(),
            TokenTree::Punct(punct) => !",.:=".contains(punct.as_char()) || row.is(at, "=="),
            TokenTree::Group(group) => {
                !group.stream().is_empty() && at > 0 && !row.follows(at, ",")
            }
            _ => false,
        };
        !(message.contains('$')
            || self.moves && message.contains('{')
            || any_token(values, &may_settle))
    }
}

/// The index of the argument that follows `before` others, if the commas tell.
fn message_at(arguments: &[TokenTree], before: usize) -> Option<usize> {
    let Some(skipped) = before.checked_sub(1) else {
        return Some(0).filter(|_| arguments.len() == 1 || arguments.is(1, ","));
    };
    let at = 1
        + (0..arguments.len())
            .filter(|&at| arguments.is(at, ","))
            .nth(skipped)?;
    // A comma among generic arguments or a closure's would make a string to compare seem the third.
    let is_unclear = before > 1 && (0..at).any(|at| arguments.is(at, "<") || arguments.is(at, "|"));
    (!is_unclear && (at + 1 == arguments.len() || arguments.is(at + 1, ","))).then_some(at)
}

/// That of a long `message`, if no placeholder comes after it.
fn first_sentence(message: &str) -> Option<&str> {
    let start = message.rfind('}').unwrap_or(0);
    let end = [". ", "; "]
        .iter()
        .find_map(|end| message[start..].find(end))?;
    (message.len() > MAX_LEN).then(|| &message[..start + end])
}
