//! The two ways in which library code is laid out.

use super::{
    Tokens, compact::wrapped, edits::Edits, for_each_token, has_macro_variable, inside, relex,
};
use anyhow::Result;
use proc_macro2::TokenTree;

/// Judges' viewers show about this much of a line.
const LINE_WIDTH: usize = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Compact,
    Pretty,
}

/// `items` in whole lines.
pub fn lay_out(items: &str, style: Style) -> Result<String> {
    let tokens = relex(items)?;
    if style == Style::Pretty {
        let pretty =
            prettyplease::unparse(&syn::parse_file(&with_last_semicolons(items, &tokens))?);
        // The formatter rewrites the macros that it knows, and must lose nothing by it.
        if words(&relex(&pretty)?) == words(&tokens) {
            return Ok(pretty);
        }
    }
    Ok(wrapped(&tokens, LINE_WIDTH) + "\n")
}

/// prettyplease drops the last static of a `thread_local!` unless a semicolon follows it.
fn with_last_semicolons(items: &str, tokens: &[TokenTree]) -> String {
    let mut edits = Edits::default();
    for_each_token(tokens, &mut |row, index| {
        if let Some((_, statics)) = row
            .macro_call(index)
            .filter(|(name, _)| name == "thread_local")
        {
            let contents = inside(statics);
            if !contents.is_empty()
                && !has_macro_variable(&contents)
                && !contents.follows(contents.len(), ";")
            {
                edits.insert(statics.span().byte_range().end - 1, ";");
            }
        }
    });
    edits.apply(items)
}

fn words(tokens: &[TokenTree]) -> Vec<String> {
    let mut words = Vec::new();
    for_each_token(tokens, &mut |row, index| {
        if let TokenTree::Ident(_) | TokenTree::Literal(_) = row[index] {
            words.push(row[index].to_string());
        }
    });
    words
}
