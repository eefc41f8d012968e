//! Rust source as tokens: what every stage of the bundler reads and writes.

pub mod cfg;
pub mod compact;
pub mod edits;
pub mod expand;
pub mod layout;
pub mod spacing;
pub mod strip;
pub mod tidy;
mod tighten;
pub mod transcriber;

use proc_macro2::{Delimiter, Group, Ident, Literal, Spacing, TokenStream, TokenTree};
use std::ops::Range;

/// The module of a bundle that holds the libraries.
pub const LIBRARIES: &str = "__lib";

/// The macro that stands in for code that cannot be bundled. Reaching it is the error.
pub const REFUSAL: &str = "__cannot_bundle";

/// Brackets and module files may nest this deep.
pub const MAX_NESTING: usize = 512;

/// Longest first, so that the first match is the one that rustc takes.
const OPERATORS: [&str; 25] = [
    "<<=", ">>=", "...", "..=", "::", "->", "=>", "<-", "==", "!=", "<=", ">=", "&&", "||", "..",
    "<<", ">>", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=",
];

/// Why a text is not Rust.
pub struct SyntaxError {
    pub line: usize,
    pub cause: String,
}

impl From<syn::Error> for SyntaxError {
    fn from(error: syn::Error) -> Self {
        Self {
            line: error.span().start().line,
            cause: error.to_string(),
        }
    }
}

pub fn lex(text: &str) -> Result<Vec<TokenTree>, SyntaxError> {
    let stream = (text.parse::<TokenStream>()).map_err(|error| SyntaxError {
        line: error.span().start().line,
        cause: "an unmatched bracket or quote, or a character that is not Rust".into(),
    })?;
    let mut pending = vec![(stream.clone(), 0)];
    while let Some((stream, depth)) = pending.pop() {
        for token in stream {
            let TokenTree::Group(group) = token else {
                continue;
            };
            if depth == MAX_NESTING {
                return Err(SyntaxError {
                    line: group.span().start().line,
                    cause: format!("brackets nest more than {MAX_NESTING} deep"),
                });
            }
            pending.push((group.stream(), depth + 1));
        }
    }
    Ok(stream.into_iter().collect())
}

/// [`lex`] for text that the bundler has made from tokens itself.
pub fn relex(text: &str) -> anyhow::Result<Vec<TokenTree>> {
    let stream = (text.parse::<TokenStream>())
        .map_err(|error| anyhow::anyhow!("the bundler broke the code: {error}"))?;
    Ok(stream.into_iter().collect())
}

pub fn inside(group: &Group) -> Vec<TokenTree> {
    group.stream().into_iter().collect()
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    tokens.iter().cloned().collect()
}

/// `group` with other contents, still at its place in the source.
pub fn refill(group: &Group, contents: impl IntoIterator<Item = TokenTree>) -> TokenTree {
    let mut refilled = Group::new(group.delimiter(), contents.into_iter().collect());
    refilled.set_span(group.span());
    refilled.into()
}

/// The bytes of the source from the first of `tokens`, which must not be empty, to the last.
pub fn bytes_of(tokens: &[TokenTree]) -> Range<usize> {
    tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end
}

pub fn refusal(message: &str) -> String {
    format!("{REFUSAL}!{{{}}}", Literal::string(message))
}

/// An identifier without its `r#`.
pub fn name_of(ident: &Ident) -> String {
    let name = ident.to_string();
    name.strip_prefix("r#").map(str::to_owned).unwrap_or(name)
}

/// Whether `word` is a keyword that cannot be part of a path.
#[rustfmt::skip]
pub fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "abstract" | "as" | "async" | "await" | "become" | "box" | "break" | "const"
        | "continue" | "do" | "dyn" | "else" | "enum" | "extern" | "false" | "final" | "fn"
        | "for" | "gen" | "if" | "impl" | "in" | "let" | "loop" | "macro" | "match" | "mod"
        | "move" | "mut" | "override" | "priv" | "pub" | "ref" | "return" | "static"
        | "struct" | "trait" | "true" | "try" | "type" | "typeof" | "unsafe" | "unsized"
        | "use" | "virtual" | "where" | "while" | "yield"
    )
}

/// `name` as it must be written in code.
pub fn written(name: &str) -> String {
    format!("{}{name}", if is_keyword(name) { "r#" } else { "" })
}

/// Looking around in a row of tokens. An index outside the row matches nothing.
pub trait Tokens {
    /// Whether the word or operator `text` starts at `index`.
    fn is(&self, index: usize, text: &str) -> bool;
    /// Whether `text`, a word or an operator, ends just before `index`.
    fn follows(&self, index: usize, text: &str) -> bool;
    fn ident(&self, index: usize) -> Option<&Ident>;
    fn group(&self, index: usize) -> Option<&Group>;
    fn delimited(&self, index: usize, delimiter: Delimiter) -> Option<&Group>;
    fn string(&self, index: usize) -> Option<String>;
    /// The contents of the attribute at `index`, inner or outer, and the index after it.
    fn attribute(&self, index: usize) -> Option<(Vec<TokenTree>, usize)>;
    /// How many of these tokens are the inner attributes at the start.
    fn inner_attributes_len(&self) -> usize;
    /// The name and the arguments of the call `name!(…)` at `index`.
    fn macro_call(&self, index: usize) -> Option<(String, &Group)>;
    /// The name and the rules of the `macro_rules!` at `index`.
    fn macro_definition(&self, index: usize) -> Option<(&Ident, &Group)>;
    /// Whether the `::` at `index` goes on with a path, as opposed to starting one.
    fn continues_path(&self, index: usize) -> bool;
    /// How many of these tokens, from `index` on, rustc takes as one: `<<=` is one, so is `'a`.
    fn glued_len(&self, index: usize) -> usize;
}

impl Tokens for [TokenTree] {
    fn is(&self, index: usize, text: &str) -> bool {
        match self.get(index) {
            Some(TokenTree::Ident(ident)) => ident == text,
            Some(TokenTree::Punct(punct)) => match text.as_bytes() {
                [only] => *only == punct.as_char() as u8,
                [first, ..] if *first == punct.as_char() as u8 => {
                    punct.spacing() == Spacing::Joint && self.is(index + 1, &text[1..])
                }
                _ => false,
            },
            _ => false,
        }
    }

    fn follows(&self, index: usize, text: &str) -> bool {
        let is_word = text.starts_with(char::is_alphabetic);
        let len = if is_word { 1 } else { text.len() };
        index >= len && self.is(index - len, text)
    }

    fn ident(&self, index: usize) -> Option<&Ident> {
        match self.get(index)? {
            TokenTree::Ident(ident) => Some(ident),
            _ => None,
        }
    }

    fn group(&self, index: usize) -> Option<&Group> {
        match self.get(index)? {
            TokenTree::Group(group) => Some(group),
            _ => None,
        }
    }

    fn delimited(&self, index: usize, delimiter: Delimiter) -> Option<&Group> {
        (self.group(index)).filter(|group| group.delimiter() == delimiter)
    }

    fn string(&self, index: usize) -> Option<String> {
        let TokenTree::Literal(literal) = self.get(index)? else {
            return None;
        };
        match syn::Lit::new(literal.clone()) {
            syn::Lit::Str(string) => Some(string.value()),
            _ => None,
        }
    }

    fn attribute(&self, index: usize) -> Option<(Vec<TokenTree>, usize)> {
        let open =
            (self.is(index, "#")).then(|| index + 1 + usize::from(self.is(index + 1, "!")))?;
        Some((inside(self.delimited(open, Delimiter::Bracket)?), open + 1))
    }

    fn inner_attributes_len(&self) -> usize {
        let is_inner = |&index: &usize| {
            self.is(index, "#") && self.is(index + 1, "!") && self.group(index + 2).is_some()
        };
        3 * (0..).step_by(3).take_while(is_inner).count()
    }

    fn macro_call(&self, index: usize) -> Option<(String, &Group)> {
        let (name, arguments) = (self.ident(index)?, self.group(index + 2)?);
        let is_call = self.is(index + 1, "!") && !is_keyword(&name.to_string());
        is_call.then(|| (name_of(name), arguments))
    }

    fn macro_definition(&self, index: usize) -> Option<(&Ident, &Group)> {
        let is_definition = self.is(index, "macro_rules") && self.is(index + 1, "!");
        is_definition.then(|| self.ident(index + 2).zip(self.group(index + 3)))?
    }

    fn continues_path(&self, index: usize) -> bool {
        self.ident(index.wrapping_sub(1)).is_some_and(|before| {
            !is_keyword(&before.to_string()) && !self.follows(index - 1, "'")
                || self.follows(index - 1, "$")
        })
    }

    fn glued_len(&self, index: usize) -> usize {
        match self.get(index) {
            Some(TokenTree::Punct(punct)) if punct.as_char() == '\'' => 2,
            Some(TokenTree::Punct(punct)) if punct.spacing() == Spacing::Joint => (OPERATORS
                .iter())
            .find(|operator| self.is(index, operator))
            .map_or(1, |operator| operator.len()),
            _ => 1,
        }
    }
}

/// The matcher and the transcriber of each rule of a `macro_rules!`.
pub fn macro_rules(rules: &[TokenTree]) -> impl Iterator<Item = (&Group, &Group)> {
    (0..rules.len())
        .filter(|&index| rules.is(index + 1, "=>"))
        .filter_map(|index| rules.group(index).zip(rules.group(index + 3)))
}

/// Whether the macro `name` is one of std's that take ordinary code as arguments.
#[rustfmt::skip]
pub fn takes_plain_code(name: &str) -> bool {
    matches!(
        name,
        "assert" | "assert_eq" | "assert_ne" | "dbg" | "debug_assert" | "debug_assert_eq"
        | "debug_assert_ne" | "eprint" | "eprintln" | "format" | "format_args" | "matches"
        | "panic" | "print" | "println" | "thread_local" | "todo" | "unimplemented"
        | "unreachable" | "vec" | "write" | "writeln"
    )
}

/// Calls `visit` with each row of `tokens`, nested ones too, and each index into it.
pub fn for_each_token(tokens: &[TokenTree], visit: &mut impl FnMut(&[TokenTree], usize)) {
    for index in 0..tokens.len() {
        visit(tokens, index);
        if let Some(group) = tokens.group(index) {
            for_each_token(&inside(group), visit);
        }
    }
}

/// The names in `tokens` that may stand for a crate: those that start a path or an import, and
/// the words given to a macro.
pub fn path_roots(tokens: &[TokenTree]) -> std::collections::BTreeSet<String> {
    fn collect(tokens: &[TokenTree], in_use: bool, roots: &mut impl Extend<String>) {
        let mut in_import = in_use;
        for (index, token) in tokens.iter().enumerate() {
            let continues = || tokens.follows(index, "::") && tokens.continues_path(index - 2);
            match token {
                TokenTree::Group(group) => {
                    let call = tokens.macro_call(index.wrapping_sub(2));
                    let takes_words = call.is_some_and(|(name, _)| !takes_plain_code(&name));
                    collect(
                        &inside(group),
                        takes_words || in_import && !continues(),
                        roots,
                    )
                }
                TokenTree::Ident(word) if word == "use" || word == "extern" => in_import = true,
                TokenTree::Ident(name) if in_import || tokens.is(index + 1, "::") => {
                    roots.extend((!continues()).then(|| name_of(name)));
                }
                _ if tokens.is(index, ";") || tokens.is(index, "<") => in_import = in_use,
                TokenTree::Literal(_) => in_import = in_use,
                _ => {}
            }
        }
    }
    let mut roots = Default::default();
    collect(tokens, false, &mut roots);
    roots
}

/// Whether `tokens` are part of a macro's rules and hold something that a call fills in.
pub fn has_macro_variable(tokens: &[TokenTree]) -> bool {
    any_token(tokens, &|row, index| row.is(index, "$"))
}

/// Whether `is_wanted` holds for some row of `tokens`, nested ones too, at some index.
pub fn any_token(tokens: &[TokenTree], is_wanted: &impl Fn(&[TokenTree], usize) -> bool) -> bool {
    (0..tokens.len()).any(|index| {
        is_wanted(tokens, index)
            || (tokens.group(index)).is_some_and(|group| any_token(&inside(group), is_wanted))
    })
}

/// Whether the group at `index` holds the rules of a macro, or the arguments of one that may treat
/// them as something other than code.
pub fn is_macro_input(tokens: &[TokenTree], index: usize) -> bool {
    let name = tokens.ident(index.wrapping_sub(2));
    tokens.macro_definition(index.wrapping_sub(3)).is_some()
        || tokens.follows(index, "!")
            && name.map_or_else(
                || {
                    tokens
                        .delimited(index.wrapping_sub(2), Delimiter::None)
                        .is_some()
                },
                |name| {
                    let name = name.to_string();
                    !is_keyword(&name) && !takes_plain_code(&name)
                },
            )
}

/// Whether a statement or an item may start at `index`.
pub fn starts_statement(tokens: &[TokenTree], index: usize) -> bool {
    index == 0
        || tokens.follows(index, ";")
        || tokens.delimited(index - 1, Delimiter::Brace).is_some()
}

#[rustfmt::skip]
pub const PRIMITIVES: [&str; 17] = [
    "bool", "char", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize",
    "str", "u8", "u16", "u32", "u64", "u128", "usize",
];

pub fn is_primitive(name: &str) -> bool {
    PRIMITIVES.contains(&name)
}

/// The names that a format string may capture, as `{name}` and `{:width$}` do.
pub fn captured_names(text: &str) -> impl Iterator<Item = &str> {
    let placeholders = (text.split('{').skip(1)).filter_map(|rest| Some(rest.split_once('}')?.0));
    placeholders
        .flat_map(|placeholder| placeholder.split(|c: char| !c.is_alphanumeric() && c != '_'))
        // `{:0WIDTH$}` has a digit before the name.
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|word| !word.is_empty())
}
