//! Tokens as text, with a space only where two would otherwise run together.

use super::{OPERATORS, Tokens, inside, spacing::is_marked};
use proc_macro2::{Delimiter, Spacing, TokenTree};
use std::fmt::Write;

/// `tokens` on one line, but for the line ends inside literals.
pub fn compact(tokens: &[TokenTree]) -> String {
    wrapped(tokens, usize::MAX)
}

/// `tokens` in lines of about `width` bytes.
pub fn wrapped(tokens: &[TokenTree], width: usize) -> String {
    let mut printer = Printer {
        text: String::new(),
        line_start: 0,
        width,
        last: Piece::Bracket,
    };
    printer.row(tokens, false);
    printer.text
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Bracket,
    Word,
    Literal,
    Operator,
}

struct Printer {
    text: String,
    line_start: usize,
    width: usize,
    last: Piece,
}

impl Printer {
    fn row(&mut self, tokens: &[TokenTree], in_macro: bool) {
        let (mut index, mut text) = (0, String::new());
        while index < tokens.len() {
            let len = unbreakable_len(tokens, index);
            match &tokens[index] {
                TokenTree::Group(_) if is_marked(tokens, index) => {
                    self.text.insert(self.text.len() - 1, ' ');
                    self.text += &spaced(&tokens[index..=index]);
                    self.last = Piece::Bracket;
                }
                TokenTree::Group(group) => {
                    let (open, close) = brackets(group.delimiter());
                    let is_macro = tokens.follows(index, "!")
                        || tokens.macro_definition(index.wrapping_sub(3)).is_some();
                    self.piece(Piece::Bracket, open, in_macro);
                    self.row(&inside(group), in_macro || is_macro);
                    self.piece(Piece::Bracket, close, in_macro);
                }
                TokenTree::Literal(literal) => {
                    self.piece(Piece::Literal, &literal.to_string(), in_macro);
                }
                _ => {
                    let glued = &tokens[index..index + len];
                    text.clear();
                    glued.iter().for_each(|token| _ = write!(text, "{token}"));
                    let is_word = glued.ident(len - 1).is_some();
                    let piece = if is_word {
                        Piece::Word
                    } else {
                        Piece::Operator
                    };
                    self.piece(piece, &text, in_macro);
                }
            }
            index += len;
        }
    }

    fn piece(&mut self, piece: Piece, text: &str, in_macro: bool) {
        // `0.` reads as a float unless a name follows at once.
        if self.last == Piece::Operator
            && matches!(self.text.as_bytes(), [.., b'0'..=b'9' | b'_', b'.'])
            && !text.starts_with(char::is_alphanumeric)
        {
            self.text.insert(self.text.len() - 1, ' ');
        }
        let column = self.text.len() - self.line_start;
        let clings = matches!(self.text.as_bytes(), [.., b'#' | b'.'])
            || matches!(text.as_bytes(), [b',' | b';' | b'!' | b')' | b']']);
        let needs_space = self.runs_into(piece, text, in_macro);
        // A line ends a little early where that spares a space.
        let width = self.width - if needs_space { self.width / 8 } else { 0 };
        if column > 0 && column + text.len() >= width && !clings {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if needs_space {
            self.text.push(' ');
        }
        self.text += text;
        self.last = piece;
    }

    fn runs_into(&self, next: Piece, text: &str, in_macro: bool) -> bool {
        let (Some(left), Some(right)) = (self.text.chars().next_back(), text.chars().next()) else {
            return false;
        };
        match (self.last, next) {
            (Piece::Bracket, _) | (_, Piece::Bracket) => false,
            (Piece::Word | Piece::Literal, Piece::Word | Piece::Literal) => right != '$',
            // `k#` and `#"` are reserved, and `1.` ends in a dot already.
            (Piece::Word | Piece::Literal, Piece::Operator) => {
                right == '#' || (left, right) == ('.', '.')
            }
            (Piece::Operator, Piece::Word | Piece::Literal) => left == '#',
            // The parser splits `>>` where generics close; a macro's matcher does not.
            (Piece::Operator, Piece::Operator) if left == '>' && !in_macro => false,
            (Piece::Operator, Piece::Operator) => {
                let pair = String::from_iter([left, right]);
                (OPERATORS.iter().chain(&["//", "/*", "##"])).any(|glued| glued.contains(&pair))
            }
        }
    }
}

fn brackets(delimiter: Delimiter) -> (&'static str, &'static str) {
    match delimiter {
        Delimiter::Parenthesis => ("(", ")"),
        Delimiter::Brace => ("{", "}"),
        Delimiter::Bracket => ("[", "]"),
        Delimiter::None => (" ", " "),
    }
}

/// `tokens` with one space wherever their source has anything between two.
pub fn spaced(tokens: &[TokenTree]) -> String {
    let bytes = |token: &TokenTree| token.span().byte_range();
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        // Tokens that were made, or come from one doc comment, have no place of their own.
        let is_apart = index > 0
            && (bytes(&tokens[index - 1]).end != bytes(token).start || bytes(token).is_empty())
            && !matches!(&tokens[index - 1], TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
        text.extend(is_apart.then_some(' '));
        let Some(group) = tokens.group(index) else {
            text += &token.to_string();
            continue;
        };
        let (contents, (open, close)) = (inside(group), brackets(group.delimiter()));
        let is_padded = group.delimiter() == Delimiter::Brace
            && contents
                .first()
                .is_some_and(|first| bytes(first).start > bytes(token).start + 1);
        let pad = if is_padded { " " } else { "" };
        text += &format!("{open}{pad}{}{pad}{close}", spaced(&contents));
    }
    text
}

/// An operator, a lifetime or a `$name` stays on one line.
fn unbreakable_len(tokens: &[TokenTree], index: usize) -> usize {
    match &tokens[index] {
        TokenTree::Punct(_) if tokens.is(index, "$") && tokens.ident(index + 1).is_some() => 2,
        TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint => {
            tokens.glued_len(index).min(tokens.len() - index)
        }
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::syntax::relex;

    #[test]
    fn spaces_stay_only_between_tokens_that_would_merge() {
        for (source, expected) in [
            ("let x : & 'a mut T = a < - 1 ;", "let x:&'a mut T=a< -1;"),
            ("a / * b ; c & & d ; 1. .. 2.", "a/ *b;c& &d;1. ..2."),
            ("x : :: y ; Vec < Vec < T > >", "x: ::y;Vec<Vec<T>>"),
            ("m! ( > > = > b \"c\" k # )", "m!(> > = >b \"c\" k #)"),
            ("r#\"a  b\"# ; '\"' ; \"// c\"", "r#\"a  b\"#;'\"';\"// c\""),
        ] {
            assert_eq!(compact(&relex(source).unwrap()), expected);
        }
    }

    #[test]
    fn the_tokens_are_the_same_at_every_width() {
        let awkward =
            "0.into(); 1 .$name(); 2..3; 4. .abs(); t.0 .1.x; 'a: loop { b'x' as u8 - -1 }";
        for source in [
            awkward,
            include_str!("compact.rs"),
            include_str!("expand/mod.rs"),
        ] {
            let one_line = compact(&relex(source).unwrap());
            let tokens = relex(&one_line).unwrap();
            for width in [1, 2, 3, 5, 8, 13, 40, 120] {
                assert_eq!(compact(&relex(&wrapped(&tokens, width)).unwrap()), one_line);
            }
        }
        assert!(
            compact(&relex(awkward).unwrap()).starts_with("0.into();1 .$name();2..3;4. .abs()")
        );
    }

    #[test]
    fn lines_break_between_tokens_only() {
        let tokens = relex("alpha <<= 'beta + $gamma").unwrap();
        assert_eq!(wrapped(&tokens, 1), "alpha\n<<=\n'beta\n+\n$gamma");
    }
}
