//! The two ways in which library code is laid out.

use super::{
    Tokens, compact::wrapped, edits::Edits, for_each_token, has_macro_variable, inside, relex,
    spacing::is_marked,
};
use anyhow::Result;
use proc_macro2::TokenTree;

/// Each line end costs two bytes, and a judge's viewer still scrolls this far with ease.
const LINE_WIDTH: usize = 400;

/// Stands for the arguments of a call whose spaces the formatter must leave alone.
const PLACEHOLDER: &str = "__spaced";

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
        let (text, withheld) = for_formatter(items, &tokens);
        let mut pretty = prettyplease::unparse(&syn::parse_file(&text)?);
        for (index, arguments) in withheld.iter().enumerate() {
            pretty = pretty.replace(&format!("{PLACEHOLDER}{index}_"), arguments);
        }
        // The formatter rewrites the macros that it knows, and must lose nothing by it.
        if words(&relex(&pretty)?) == words(&tokens) {
            return Ok(pretty);
        }
    }
    Ok(wrapped(&tokens, LINE_WIDTH) + "\n")
}

/// `items` as the formatter must get them, and the arguments that placeholders stand for there.
fn for_formatter<'a>(items: &'a str, tokens: &[TokenTree]) -> (String, Vec<&'a str>) {
    let (mut edits, mut withheld) = (Edits::default(), Vec::new());
    for_each_token(tokens, &mut |row, index| {
        if row.group(index).is_some() && is_marked(row, index) {
            let bytes = row[index].span().byte_range();
            edits.replace(
                bytes.start + 1..bytes.end - 1,
                format!("{PLACEHOLDER}{}_", withheld.len()),
            );
            withheld.push(&items[bytes.start + 1..bytes.end - 1]);
        }
        // prettyplease drops the last static of a `thread_local!` unless a semicolon follows it.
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
    (edits.apply(items), withheld)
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
