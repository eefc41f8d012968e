//! The ways in which library code is laid out.

use super::{
    Tokens, compact::wrapped, edits::Edits, for_each_token, has_macro_variable, inside, relex,
    spacing::is_marked, stream, tighten::tighten,
};
use anyhow::Result;
use proc_macro2::TokenTree;

/// Each line end costs two bytes, and a judge's viewer still scrolls this far with ease.
const LINE_WIDTH: usize = 400;

/// Stands for code whose spaces and line ends must be left alone.
const PLACEHOLDER: &str = "__spaced";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Compact,
    Pretty,
    /// Like `Pretty`, in a third fewer bytes.
    Tight,
}

/// `items` in whole lines.
pub fn lay_out(items: &str, style: Style) -> Result<String> {
    let tokens = relex(items)?;
    if style != Style::Compact {
        let (text, withheld) = for_formatter(items, &tokens);
        let given = if text == items {
            tokens.clone()
        } else {
            relex(&text)?
        };
        let mut pretty = prettyplease::unparse(&syn::parse2(stream(&given))?);
        // The formatter rewrites the macros that it knows, and prints `1. ..2.` as other tokens.
        if words(&relex(&pretty)?) == words(&given) {
            if style == Style::Tight {
                pretty = tighten(&pretty);
            }
            for (placeholder, code) in withheld {
                pretty = pretty.replace(&placeholder, code);
            }
            return Ok(pretty);
        }
    }
    Ok(wrapped(&tokens, LINE_WIDTH) + "\n")
}

/// `items` as the formatter must get them, and each placeholder there with what it stands for.
fn for_formatter<'a>(items: &'a str, tokens: &[TokenTree]) -> (String, Vec<(String, &'a str)>) {
    let (mut edits, mut withheld) = (Edits::default(), Vec::new());
    for_each_token(tokens, &mut |row, index| {
        let bytes = || row[index].span().byte_range();
        let word = || format!("{PLACEHOLDER}{}_", withheld.len());
        let replacement = match &row[index] {
            TokenTree::Group(_) if is_marked(row, index) => {
                Some((bytes().start + 1..bytes().end - 1, word()))
            }
            TokenTree::Literal(literal) if literal.to_string().contains('\n') => {
                Some((bytes(), format!("\"{}\"", word())))
            }
            _ => None,
        };
        if let Some((bytes, placeholder)) = replacement {
            edits.replace(bytes.clone(), &placeholder);
            withheld.push((placeholder, &items[bytes]));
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

#[cfg(test)]
mod tests {
    use super::{Style, lay_out};

    #[test]
    fn a_string_keeps_its_lines() {
        let text = "\"a {\n    b,\n}\"";
        let code = lay_out(&format!("fn f(){{g({text});g(0);}}"), Style::Tight).unwrap();
        assert_eq!(code, format!("fn f() {{\n\tg({text});\n\tg(0);\n}}\n"));
    }
}
