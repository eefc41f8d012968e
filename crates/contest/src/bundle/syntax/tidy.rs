//! Leaving out tokens that change neither what library code means nor how fast it runs.

use super::{
    Tokens, cfg::split, for_each_token, inside, is_keyword, is_macro_input, refill,
    starts_statement,
};
use proc_macro2::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenTree};

/// A function body of more tokens may be too large for rustc to inline unasked.
const MAX_SHORT_BODY: usize = 32;

pub fn tidy(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut kept: Vec<TokenTree> = Vec::with_capacity(tokens.len());
    let mut index = 0;
    while index < tokens.len() {
        let len = if is_idle_hint(tokens, index) {
            2
        } else if let Some(text) = joined_message(tokens, index) {
            kept.push(Literal::string(&text).into());
            3
        } else if tokens.follows(index, "&") && tokens.is(index, "'") && tokens.is(index + 1, "_") {
            2
        } else if ends_where_clause(tokens, index) {
            1
        } else if is_empty_parameter_list(tokens, index) {
            kept.extend([Spacing::Joint, Spacing::Alone].map(|to| Punct::new('|', to).into()));
            2
        } else {
            kept.push(match tokens.group(index) {
                Some(group) => tidy_group(tokens, index, group),
                None => tokens[index].clone(),
            });
            1
        };
        index += len;
    }
    kept
}

fn tidy_group(row: &[TokenTree], index: usize, group: &Group) -> TokenTree {
    let contents = inside(group);
    if row.macro_definition(index.wrapping_sub(3)).is_some() {
        let rule = |(at, token): (usize, &TokenTree)| match token {
            TokenTree::Group(body) if contents.follows(at, "=>") => {
                refill(body, tidy(&inside(body)))
            }
            token => token.clone(),
        };
        return refill(group, contents.iter().enumerate().map(rule));
    }
    // A macro's rules end a repetition or an argument wherever they like.
    if is_macro_input(row, index) || row.follows(index, "#") {
        return group.clone().into();
    }
    let mut contents = tidy(&contents);
    let is_call = (row.ident(index.wrapping_sub(1))).is_some_and(|name| {
        !is_keyword(&name.to_string())
            && !row.follows(index - 1, "'")
            && !row.follows(index - 1, "$")
    }) || row.follows(index, ">") && is_parameter_list(&contents);
    let is_tuple = split(&contents).count() > 1
        && !(0..contents.len()).any(|at| contents.is(at, "<") || contents.is(at, "|"));
    if group.delimiter() == Delimiter::Brace
        && contents.follows(contents.len(), ";")
        && is_idle_semicolon(&contents, contents.len() - 1)
    {
        contents.pop();
    }
    // `(x,)` needs its comma, and so may a list that a macro fills.
    let is_list = match group.delimiter() {
        Delimiter::Parenthesis => is_call || is_tuple && !row.follows(index, "!"),
        Delimiter::Bracket => true,
        _ => false,
    };
    if is_list && !row.follows(index, "$") && contents.follows(contents.len(), ",") {
        let is_filled = (0..contents.len()).any(|at| contents.is(at, "$"));
        contents.truncate(contents.len() - usize::from(!is_filled));
    }
    refill(group, contents)
}

/// Whether `list` is that of a function, as opposed to a tuple.
fn is_parameter_list(list: &[TokenTree]) -> bool {
    split(list).any(|one| one.ident(0).is_some() && one.is(1, ":") && !one.is(1, "::"))
        && !(0..list.len()).any(|at| list.is(at, "|"))
}

/// `tokens`, a member of an impl, with `Self` for `own`, the generic type that the impl is for.
pub fn with_self(tokens: &[TokenTree], own: &[TokenTree]) -> Vec<TokenTree> {
    let (mut output, mut index) = (Vec::new(), 0);
    while index < tokens.len() {
        let is_same = |(at, token): (usize, &TokenTree)| tokens.is(index + at, &token.to_string());
        if own.iter().enumerate().all(is_same)
            && !tokens.follows(index, "::")
            && !tokens.follows(index, "$")
        {
            output.push(Ident::new("Self", Span::call_site()).into());
            index += own.len();
            continue;
        }
        output.push(match tokens.group(index) {
            Some(group) if !is_macro_input(tokens, index) => {
                refill(group, with_self(&inside(group), own))
            }
            _ => tokens[index].clone(),
        });
        index += 1;
    }
    output
}

/// Whether a comma at `index` is the last of a `where`.
fn ends_where_clause(tokens: &[TokenTree], index: usize) -> bool {
    let is_last = tokens.is(index, ",")
        && (index + 2 == tokens.len() && tokens.delimited(index + 1, Delimiter::Brace).is_some()
            || index + 1 == tokens.len() && tokens.is(0, "impl"));
    is_last
        && !tokens.is(0, "$")
        && (0..index).any(|at| tokens.is(at, "where"))
        && !tokens.follows(index, "*")
        && (0..index)
            .all(|at| !tokens.is(at, ";") && tokens.delimited(at, Delimiter::Brace).is_none())
}

/// syn prints the `||` of a closure as two tokens.
fn is_empty_parameter_list(tokens: &[TokenTree], index: usize) -> bool {
    tokens.is(index, "|")
        && tokens.is(index + 1, "|")
        && (index == 0
            || tokens.attribute(index.wrapping_sub(2)).is_some()
            || [",", "=", "move"]
                .iter()
                .any(|text| tokens.follows(index, text)))
}

/// The value of a `concat!` of strings that is the first argument of a call.
fn joined_message(tokens: &[TokenTree], index: usize) -> Option<String> {
    (index == 0 && tokens.is(0, "concat")).then_some(())?;
    let parts = inside(tokens.macro_call(0)?.1);
    let text: String = (split(&parts).map(|part| part.string(0).filter(|_| part.len() == 1)))
        .collect::<Option<_>>()?;
    // Such a text may be a format, which captures variables only if it is a literal.
    (tokens.len() == 3 || tokens.is(3, ",")).then_some(text)
}

/// Whether an `#[inline]` at `index` is on a function so short that rustc inlines it anyway within
/// a crate. An `#[inline(always)]` must not even have an operator, which may be a call.
fn is_idle_hint(tokens: &[TokenTree], index: usize) -> bool {
    let Some((attribute, start)) = tokens.attribute(index) else {
        return false;
    };
    let is_forced = (attribute.group(1)).is_some_and(|mode| inside(mode).is(0, "always"));
    if !attribute.is(0, "inline") || attribute.len() > 1 && !is_forced || start != index + 2 {
        return false;
    }
    let is_end =
        |&at: &usize| tokens.is(at, ";") || tokens.delimited(at, Delimiter::Brace).is_some();
    let Some(end) = (start..tokens.len()).find(is_end) else {
        return false;
    };
    let (head, body) = (&tokens[start..end], tokens.group(end).map(inside));
    let is_function = (0..head.len()).any(|at| head.is(at, "fn"))
        && !(0..head.len()).any(|at| head.is(at, "#") || head.is(at, "|"))
        && tokens.attribute(index.wrapping_sub(2)).is_none()
        && !tokens.is(end + 1, ">")
        && !tokens.is(end + 1, ",");
    let Some(body) = body.filter(|_| is_function) else {
        return false;
    };
    let (mut len, mut is_plain) = (0, true);
    for_each_token(&body, &mut |row, at| {
        len += 1;
        is_plain &= match &row[at] {
            TokenTree::Punct(punct) if punct.as_char() == '$' => {
                row.follows(at, "as") || row.follows(at, "<")
            }
            TokenTree::Punct(punct) if is_forced => ".:".contains(punct.as_char()),
            TokenTree::Group(_) => !is_forced && !row.follows(at, "!"),
            _ => !["|", "for", "loop", "while", "unsafe"]
                .iter()
                .any(|text| row.is(at, text)),
        };
    });
    is_plain && len <= MAX_SHORT_BODY
}

/// Whether the `;` at `index` ends a block with a statement whose value is `()` without it too.
fn is_idle_semicolon(tokens: &[TokenTree], index: usize) -> bool {
    let start = (0..index)
        .rfind(|&at| starts_statement(tokens, at))
        .unwrap_or(index);
    let is_place = |at: usize| {
        tokens
            .ident(at)
            .is_none_or(|word| !is_keyword(&word.to_string()))
            && !tokens.is(at, "$")
            && !tokens.is(at, "#")
    };
    let operator = (start..index).find(|&at| {
        ["+=", "-=", "*=", "|=", "&=", "^=", "%=", "/="]
            .iter()
            .any(|text| tokens.is(at, text))
    });
    // After a block, it may be the rest of a `let` or of an `if`.
    let is_whole = start == 0 || tokens.follows(start, ";");
    let has_no_closure = |end| (start..end).all(|at| is_place(at) && !tokens.is(at, "|"));
    index + 1 == tokens.len()
        && is_whole
        && (tokens.is(start, "return") || operator.is_some_and(has_no_closure))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::syntax::{compact::compact, relex};

    #[test]
    fn only_idle_tokens_go() {
        for (source, expected) in [
            ("f(a, [b, c,], (d,), m!(e,),)", "f(a,[b,c],(d,),m!(e,))"),
            ("f(| | 1, a | |b| 2)", "f(||1,a| |b|2)"),
            (
                "f(concat!(\"a\", \"b\"), concat!(\"c\"))",
                "f(\"ab\",concat!(\"c\"))",
            ),
            (
                "#[inline(always)] fn f(self) { self.0 }",
                "fn f(self){self.0}",
            ),
            ("#[inline] fn f() { a * b }", "fn f(){a*b}"),
            (
                "#[inline(always)] fn f() { a * b }",
                "#[inline(always)]fn f(){a*b}",
            ),
            ("#[inline] fn f() { g(|| 1) }", "#[inline]fn f(){g(||1)}"),
            (
                "{ a += 1; } { let b = (1, 2,); } { g(); }",
                "{a+=1}{let b=(1,2);}{g();}",
            ),
            ("#[inline(never)] fn f() { 1 }", "#[inline(never)]fn f(){1}"),
            ("#[cold] #[inline] fn f() {}", "#[cold]#[inline]fn f(){}"),
        ] {
            assert_eq!(compact(&tidy(&relex(source).unwrap())), expected);
        }
    }
}
