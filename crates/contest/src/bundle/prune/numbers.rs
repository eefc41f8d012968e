//! Telling from the tokens alone that a method is called on a number, as in `10_u64.pow(k)`. Such a
//! call is no reason to keep the method of that name that a modint has.

use super::model::{Form, Mentions, Name, On};
use crate::bundle::syntax::{Tokens, any_token, cfg::split, inside, is_keyword, is_primitive};
use proc_macro2::{Delimiter, TokenTree};

/// The words that can give the name of a constant another meaning inside a function.
const VALUE_ITEMS: &str = "const static struct use";

/// What the dot at `index` follows, if that may be a number. [`settle`] has the last word.
pub fn receiver(tokens: &[TokenTree], index: usize) -> Option<On> {
    let at = index.checked_sub(1)?;
    let follows_any = |texts: &str| texts.split(' ').any(|text| tokens.follows(at, text));
    match &tokens[at] {
        _ if follows_any(". :: $") => None,
        TokenTree::Literal(_) => Some(On::Number),
        TokenTree::Ident(name) if name.to_string().starts_with(char::is_uppercase) => {
            Some(On::Constant(name.into()))
        }
        TokenTree::Ident(name) => Some(On::Variable(name.into())),
        _ => {
            let group = tokens.delimited(at, Delimiter::Parenthesis)?;
            let is_operand = at == 0 || follows_any("= + - * / % , ;");
            (is_operand && is_cast(&inside(group))).then_some(On::Number)
        }
    }
}

/// Whether `tokens` are like `*x as u64 - 1`.
fn is_cast(tokens: &[TokenTree]) -> bool {
    let is_literal = |at| matches!(tokens.get(at), Some(TokenTree::Literal(_)));
    let is_in_operand = |at: usize| match &tokens[at] {
        TokenTree::Ident(word) => !is_keyword(&word.to_string()),
        TokenTree::Punct(_) => tokens.is(at, ".") || at == 0 && tokens.is(at, "*"),
        _ => true,
    };
    let end = (0..tokens.len())
        .take_while(|&at| is_in_operand(at))
        .count();
    tokens.is(end, "as")
        && is_number_type(tokens, end + 1)
        && (end + 2..tokens.len())
            .step_by(2)
            .all(|at| is_arithmetic(tokens, at) && is_literal(at + 1))
}

fn is_number_type(tokens: &[TokenTree], at: usize) -> bool {
    (tokens.ident(at)).is_some_and(|name| is_primitive(&name.to_string()))
}

fn is_arithmetic(tokens: &[TokenTree], at: usize) -> bool {
    let mut operators = ["+", "-", "*", "/", "%"].into_iter();
    operators.any(|text| tokens.is(at, text))
}

/// Leaves among the `plain_calls` of the function `head body` only those whose receiver is sure.
pub fn settle(head: &[TokenTree], body: &[TokenTree], found: &mut Mentions) {
    let has = |words: &str| {
        any_token(body, &|row, at| {
            words.split(' ').any(|word| row.is(at, word))
        })
    };
    // A macro's argument is one operand, whatever its last token.
    let has_argument = || {
        any_token(body, &|row, at| {
            row.delimited(at, Delimiter::None).is_some()
        })
    };
    let parameters = number_parameters(head);
    for mut call in std::mem::take(&mut found.plain_calls) {
        if let On::Variable(name) = call.on
            && parameters.contains(&name)
            && !may_be_rebound(body, name)
        {
            call.on = On::Number;
        }
        let is_sure = match call.on {
            On::Own | On::Field(_) => true,
            On::Number => !body.is_empty() && !has_argument(),
            On::Constant(_) => !body.is_empty() && !has_argument() && !has(VALUE_ITEMS),
            On::Variable(_) => false,
        };
        match is_sure {
            true => found.plain_calls.push(call),
            false => found.members.push((call.method, Form::Method(call.arity))),
        }
    }
}

fn number_parameters(head: &[TokenTree]) -> Vec<Name> {
    let list = (0..head.len())
        .skip_while(|&at| !head.is(at, "fn"))
        .find_map(|at| head.delimited(at, Delimiter::Parenthesis));
    let list = list.map(inside).unwrap_or_default();
    let numbers = split(&list).filter(|it| it.len() == 3 && it.is(1, ":") && is_number_type(it, 2));
    numbers
        .filter_map(|it| it.ident(0).map(Name::from))
        .collect()
}

/// No pattern goes on with a dot, a cast or arithmetic.
fn may_be_rebound(body: &[TokenTree], name: Name) -> bool {
    any_token(body, &|row, at| {
        row.ident(at).is_some_and(|word| Name::from(word) == name)
            && !(row.is(at + 1, ".") || row.is(at + 1, "as") || is_arithmetic(row, at + 1))
    })
}
