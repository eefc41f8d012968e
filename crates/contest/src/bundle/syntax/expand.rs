//! Expanding `macro_rules!`, to learn what a call defines and which rules it takes. There is no
//! hygiene, which only local variables would need.

use super::{Tokens, compact::compact, inside, macro_rules, stream};
use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, TokenStream, TokenTree};
use std::collections::HashMap;
use syn::parse::{ParseStream, Parser};

pub struct Rules(Vec<(Vec<Part>, Vec<Part>)>);

/// A piece of a matcher or of a transcriber.
enum Part {
    /// One token as rustc sees it, such as `=>`.
    Token(Vec<TokenTree>),
    Group(Delimiter, Vec<Part>),
    /// Only a matcher names a fragment.
    Variable {
        name: String,
        fragment: Option<Ident>,
    },
    Repetition {
        parts: Vec<Part>,
        separator: Vec<TokenTree>,
        operator: char,
    },
}

enum Binding {
    One(Vec<TokenTree>),
    Many(Vec<Binding>),
}

type Bindings = HashMap<String, Binding>;

impl Rules {
    pub fn parse(rules: &Group) -> Self {
        let rule = |(matcher, body)| (parts(&inside(matcher), true), parts(&inside(body), false));
        Self(macro_rules(&inside(rules)).map(rule).collect())
    }

    /// The index of the first rule that matches, and what it gives.
    pub fn expand(&self, arguments: &[TokenTree]) -> Option<(usize, Vec<TokenTree>)> {
        self.0
            .iter()
            .enumerate()
            .find_map(|(index, (matcher, transcriber))| {
                let mut bindings = Bindings::new();
                match_parts(matcher, arguments, &mut bindings).filter(|rest| rest.is_empty())?;
                let mut expansion = Vec::new();
                let bindings = bindings
                    .iter()
                    .map(|(name, binding)| (name.as_str(), binding));
                transcribe(transcriber, &bindings.collect(), &mut expansion);
                Some((index, expansion))
            })
    }

    /// If the macro `name` takes one row of `arguments` and calls itself on the rest: the rows.
    /// One call for each then does the same as the one for all.
    pub fn rows<'a>(
        &self,
        name: &str,
        mut arguments: &'a [TokenTree],
    ) -> Option<Vec<&'a [TokenTree]>> {
        // What a call gives before its last call of itself, and the arguments of that.
        let step = |arguments: &[TokenTree]| {
            let (_, expansion) = self.expand(arguments)?;
            let end = expansion.len() - usize::from(expansion.follows(expansion.len(), ";"));
            let start = end
                .checked_sub(3)
                .filter(|&start| !expansion.follows(start, "::"))?;
            let (_, rest) = expansion
                .macro_call(start)
                .filter(|(called, _)| called == name)?;
            Some((compact(&expansion[..start]), inside(rest)))
        };
        self.expand(&[])
            .filter(|(_, expansion)| expansion.is_empty())?;
        let mut rows = Vec::new();
        while !arguments.is_empty() {
            let (items, rest) = step(arguments)?;
            let (row, suffix) = arguments.split_at(arguments.len().checked_sub(rest.len())?);
            let (items_alone, rest_alone) = step(row)?;
            let is_apart =
                items == items_alone && rest_alone.is_empty() && compact(suffix) == compact(&rest);
            rows.push(Some(row).filter(|row| is_apart && !row.is_empty())?);
            arguments = suffix;
        }
        Some(rows)
    }
}

fn parts(tokens: &[TokenTree], is_matcher: bool) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut rest = tokens;
    while !rest.is_empty() {
        let (part, len) = first_part(rest, is_matcher);
        parts.push(part);
        rest = &rest[len.min(rest.len())..];
    }
    parts
}

fn first_part(tokens: &[TokenTree], is_matcher: bool) -> (Part, usize) {
    if let Some(group) = tokens.group(0) {
        return (
            Part::Group(group.delimiter(), parts(&inside(group), is_matcher)),
            1,
        );
    }
    if tokens.is(0, "$") {
        if let Some(name) = tokens.ident(1).map(ToString::to_string) {
            let fragment = tokens.ident(3).filter(|_| is_matcher).cloned();
            let len = if fragment.is_some() { 4 } else { 2 };
            return (Part::Variable { name, fragment }, len);
        }
        let operator_at = |index| {
            ['*', '+', '?']
                .into_iter()
                .find(|c| tokens.is(index, &c.to_string()))
        };
        let is_separated = operator_at(2).is_none() || tokens.glued_len(2) > 1;
        let end = 2 + if is_separated { tokens.glued_len(2) } else { 0 };
        if let Some((group, operator)) = tokens.group(1).zip(operator_at(end)) {
            let (parts, separator) = (parts(&inside(group), is_matcher), detached(&tokens[2..end]));
            return (
                Part::Repetition {
                    parts,
                    separator,
                    operator,
                },
                end + 1,
            );
        }
    }
    let token = first_token(tokens);
    (Part::Token(detached(token)), token.len())
}

/// `tokens`, no longer joined to the one that followed them: an expansion puts another there.
fn detached(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut tokens = tokens.to_vec();
    if let Some(TokenTree::Punct(last)) = tokens.last_mut() {
        let span = last.span();
        *last = Punct::new(last.as_char(), Spacing::Alone);
        last.set_span(span);
    }
    tokens
}

fn first_token(tokens: &[TokenTree]) -> &[TokenTree] {
    &tokens[..tokens.glued_len(0).min(tokens.len())]
}

/// Each `match_` function returns the input that is left.
fn match_token<'a>(token: &[TokenTree], input: &'a [TokenTree]) -> Option<&'a [TokenTree]> {
    let first = first_token(input);
    let same = |(a, b): (&TokenTree, &TokenTree)| a.to_string() == b.to_string();
    let is_match =
        input.group(0).is_none() && first.len() == token.len() && first.iter().zip(token).all(same);
    is_match.then(|| &input[first.len()..])
}

fn match_parts<'a>(
    parts: &[Part],
    mut input: &'a [TokenTree],
    bindings: &mut Bindings,
) -> Option<&'a [TokenTree]> {
    for part in parts {
        input = match part {
            Part::Token(token) => match_token(token, input)?,
            Part::Group(delimiter, inner) => {
                let contents = inside(input.delimited(0, *delimiter)?);
                match_parts(inner, &contents, bindings).filter(|rest| rest.is_empty())?;
                &input[1..]
            }
            Part::Variable { name, fragment } => {
                let fragment = fragment.as_ref()?;
                let (matched, rest) =
                    input.split_at_checked(fragment_len(&fragment.to_string(), input)?)?;
                let is_sealed =
                    matched.len() == 1 && matched.delimited(0, Delimiter::None).is_some();
                let value = if is_sealed
                    || ["tt", "ident", "lifetime"]
                        .iter()
                        .any(|plain| fragment == plain)
                {
                    detached(matched)
                } else {
                    // As in rustc, this is one token to the next macro. Its span tells its kind.
                    let mut sealed = Group::new(Delimiter::None, stream(matched));
                    sealed.set_span(fragment.span());
                    vec![sealed.into()]
                };
                bindings.insert(name.clone(), Binding::One(value));
                rest
            }
            Part::Repetition {
                parts,
                separator,
                operator,
            } => match_repetition(parts, separator, *operator, input, bindings)?,
        };
    }
    Some(input)
}

fn match_repetition<'a>(
    parts: &[Part],
    separator: &[TokenTree],
    operator: char,
    mut input: &'a [TokenTree],
    bindings: &mut Bindings,
) -> Option<&'a [TokenTree]> {
    let mut rounds: Vec<Bindings> = Vec::new();
    while operator != '?' || rounds.is_empty() {
        let mut round = Bindings::new();
        let is_separated = !rounds.is_empty() && !separator.is_empty();
        let start = if is_separated {
            match_token(separator, input)
        } else {
            Some(input)
        };
        match start.and_then(|start| match_parts(parts, start, &mut round)) {
            Some(rest) if rest.len() < input.len() => input = rest,
            _ => break,
        }
        rounds.push(round);
    }
    for name in variables(parts) {
        let values = rounds.iter_mut().filter_map(|round| round.remove(name));
        bindings.insert(name.to_owned(), Binding::Many(values.collect()));
    }
    (operator != '+' || !rounds.is_empty()).then_some(input)
}

fn variables(parts: &[Part]) -> Vec<&str> {
    (parts.iter())
        .flat_map(|part| match part {
            Part::Token(_) => Vec::new(),
            Part::Variable { name, .. } => vec![name.as_str()],
            Part::Group(_, parts) | Part::Repetition { parts, .. } => variables(parts),
        })
        .collect()
}

/// How many tokens at the start of `input` make one `fragment`.
fn fragment_len(fragment: &str, input: &[TokenTree]) -> Option<usize> {
    let sealed = input
        .delimited(0, Delimiter::None)
        .and_then(|group| group.span().source_text());
    let parse: fn(ParseStream) -> syn::Result<()> = match fragment {
        "expr" | "expr_2021"
            if matches!(
                sealed.as_deref(),
                Some("ty" | "pat" | "pat_param" | "meta" | "stmt")
            ) =>
        {
            return None;
        }
        "ty" if sealed
            .as_deref()
            .is_some_and(|kind| kind != "ty" && kind != "path") =>
        {
            return None;
        }
        "expr" | "expr_2021" if input.is(0, "let") => return None,
        "expr_2021" if input.is(0, "_") || input.is(0, "const") => return None,
        "tt" => return (!input.is_empty()).then(|| first_token(input).len()),
        "ident" => return input.ident(0).filter(|name| *name != "_").map(|_| 1),
        "lifetime" => return input.is(0, "'").then_some(2),
        "block" => |input| input.parse::<syn::Block>().map(drop),
        "stmt" => return statement_len(input),
        "expr" | "expr_2021" => |input| input.parse::<syn::Expr>().map(drop),
        "item" => |input| input.parse::<syn::Item>().map(drop),
        "literal" => |input| input.parse::<syn::Lit>().map(drop),
        "meta" => |input| input.parse::<syn::Meta>().map(drop),
        "pat" => |input| syn::Pat::parse_multi_with_leading_vert(input).map(drop),
        "pat_param" => |input| syn::Pat::parse_single(input).map(drop),
        "path" => |input| input.parse::<syn::Path>().map(drop),
        "ty" => |input| input.parse::<syn::Type>().map(drop),
        "vis" => |input| input.parse::<syn::Visibility>().map(drop),
        _ => return None,
    };
    // Parsing copies its input, so a bound keeps a long list from taking quadratic time.
    let input = &input[..input.len().min(256)];
    let end = (0..input.len()).find(|&index| input.is(index, ";"));
    let input = &input[..end.map_or(input.len(), |end| end + 1)];
    let count_rest = |input: ParseStream| {
        parse(input)?;
        Ok(input.parse::<TokenStream>()?.into_iter().count())
    };
    input
        .len()
        .checked_sub(count_rest.parse2(stream(input)).ok()?)
}

/// A `stmt` fragment is an item, an expression, or a `let` without its semicolon.
fn statement_len(input: &[TokenTree]) -> Option<usize> {
    if !input.is(0, "let") {
        return fragment_len("item", input)
            .filter(|_| input.macro_call(0).is_none())
            .or_else(|| fragment_len("expr", input));
    }
    let mut len = 1 + fragment_len("pat_param", &input[1..])?;
    for (before, fragment) in [(":", "ty"), ("=", "expr"), ("else", "block")] {
        if input.is(len, before) && input.glued_len(len) == 1 {
            len += 1 + fragment_len(fragment, &input[len + 1..])?;
        }
    }
    Some(len)
}

fn transcribe(parts: &[Part], bindings: &HashMap<&str, &Binding>, output: &mut Vec<TokenTree>) {
    for part in parts {
        match part {
            Part::Token(token) => output.extend_from_slice(token),
            Part::Group(delimiter, parts) => {
                let mut contents = Vec::new();
                transcribe(parts, bindings, &mut contents);
                output.push(Group::new(*delimiter, contents.into_iter().collect()).into());
            }
            Part::Variable { name, .. } => match bindings.get(name.as_str()) {
                Some(Binding::One(value)) => output.extend_from_slice(value),
                _ if name == "crate" => output.extend(quote::quote!(crate)),
                // A variable of a macro that this one defines.
                _ => output.extend(
                    format!("${name}")
                        .parse::<TokenStream>()
                        .unwrap_or_default(),
                ),
            },
            Part::Repetition {
                parts, separator, ..
            } => {
                let lists: Vec<_> = (variables(parts).into_iter())
                    .filter_map(|name| match bindings.get(name)? {
                        Binding::Many(list) => Some((name, list)),
                        Binding::One(_) => None,
                    })
                    .collect();
                let mut round = bindings.clone();
                for index in 0..lists.iter().map(|(_, list)| list.len()).min().unwrap_or(0) {
                    output.extend_from_slice(if index > 0 { separator } else { &[] });
                    round.extend(lists.iter().map(|(name, list)| (*name, &list[index])));
                    transcribe(parts, &round, output);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::syntax::relex;

    fn expand(rules: &str, arguments: &str) -> Option<String> {
        let rules = Rules::parse(relex(rules).unwrap().group(0).unwrap());
        let (_, expansion) = rules.expand(&relex(arguments).unwrap())?;
        Some(compact(&relex(&compact(&expansion)).unwrap()))
    }

    #[test]
    fn repetitions_nest_and_take_separators() {
        let rules = "{ ($($name:ident: $($kind:ty),*);* $(;)?) => { $($($name($kind)),*)|* } }";
        let expansion = expand(rules, "a: u8, Vec<(i8, i8)>; b: ; c: &'x T;");
        assert_eq!(expansion.unwrap(), "a(u8),a(Vec<(i8,i8)>)| |c(&'x T)");
    }

    #[test]
    fn the_first_matching_rule_wins_and_operators_are_single_tokens() {
        let rules = "{ (= $x:tt) => { one }; ($x:tt) => { two $x }; }";
        assert_eq!(expand(rules, "= >").unwrap(), "one");
        assert_eq!(expand(rules, "=>").unwrap(), "two=>");
        assert_eq!(expand(rules, "a b"), None);
    }
}
