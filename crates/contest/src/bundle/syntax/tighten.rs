//! Formatted code in fewer bytes: a tab to a level, and on one line what fits there.

use super::{for_each_token, relex};
use proc_macro2::TokenTree;

/// The longest line that joining makes, without its indentation.
const WIDTH: usize = 108;

const OPENERS: [char; 4] = ['(', '[', '{', '<'];

/// `pretty`, which is prettyplease's output, with the same meaning and a third fewer bytes.
pub fn tighten(pretty: &str) -> String {
    let mut lines = Vec::new();
    for line in lines_of(pretty) {
        let text = line.trim_start_matches(' ');
        lines.push(Line {
            depth: (line.len() - text.len()) / 4,
            text: text.to_owned(),
        });
        let mut start = lines.len() - 1;
        if let Some(head) = opener_of_last(&lines) {
            start = head;
            if let Some(text) = on_one_line(&lines[head..]) {
                lines.truncate(head + 1);
                lines[head].text = text;
            }
        }
        // What a line opens is indented from it, so it moves only once that is closed.
        if !lines[lines.len() - 1].text.ends_with(OPENERS) {
            continue_previous(&mut lines, start);
        }
    }
    let indented = |line: &Line| "\t".repeat(line.depth) + &line.text + "\n";
    let tight = String::from_iter(lines.iter().map(indented));
    // A macro may mind its trailing comma. Any such change shows here.
    let formatted = |code| Some(prettyplease::unparse(&syn::parse_file(code).ok()?));
    // `pretty` itself may be wrapped otherwise, around a call that keeps its own spaces.
    match formatted(&tight) {
        Some(again) if again == pretty || Some(&again) == formatted(pretty).as_ref() => tight,
        _ => pretty.to_owned(),
    }
}

/// A line end within a string ends no line.
fn lines_of(code: &str) -> Vec<&str> {
    let mut literals = Vec::new();
    for_each_token(&relex(code).unwrap_or_default(), &mut |row, index| {
        if let TokenTree::Literal(literal) = &row[index]
            && literal.to_string().contains('\n')
        {
            literals.push(literal.span().byte_range());
        }
    });
    let ends = code.match_indices('\n').map(|(end, _)| end);
    let ends = ends.filter(|end| !literals.iter().any(|literal| literal.contains(end)));
    let mut start = 0;
    ends.map(|end| &code[std::mem::replace(&mut start, end + 1)..end])
        .collect()
}

struct Line {
    depth: usize,
    text: String,
}

/// The index of the line whose bracket the last line closes.
fn opener_of_last(lines: &[Line]) -> Option<usize> {
    let (last, before) = lines.split_last()?;
    last.text.starts_with([')', ']', '}', '>']).then_some(())?;
    let head = before.iter().rposition(|line| line.depth <= last.depth)?;
    before[head].text.ends_with(OPENERS).then_some(head)
}

/// A list in brackets, or a block of one statement, if it fits.
fn on_one_line(lines: &[Line]) -> Option<String> {
    let [
        Line { text: head, .. },
        inside @ ..,
        Line { text: tail, .. },
    ] = lines
    else {
        return None;
    };
    let depth = inside.first()?.depth;
    (inside.iter().all(|line| line.depth == depth)).then_some(())?;
    let mut body = Vec::from_iter(inside.iter().map(|line| &*line.text)).join(" ");
    let is_block = head.ends_with('{') && !head.ends_with("::{") && head != "use {";
    let is_list = body.ends_with(',') && !body.contains("=>");
    let has_items = body.contains("fn ") || head.contains("mod ") || head.contains("macro_rules");
    let is_branch = head.starts_with('}') || tail.ends_with('{');
    if is_block && (inside.len() > 1 && !is_list || has_items || is_branch) {
        return None;
    }
    let ends_a_name = |c: char| c.is_alphanumeric() || c == '_' || c == '!';
    let may_be_tuple = (head.strip_suffix('(')).is_some_and(|name| !name.ends_with(ends_a_name));
    // Its comma is what makes a tuple of one.
    if body.ends_with(',') && !(may_be_tuple && inside.len() == 1) {
        body.pop();
    }
    let gap = if is_block { " " } else { "" };
    Some(format!("{head}{gap}{body}{gap}{tail}")).filter(|text| text.len() <= WIDTH)
}

/// Appends the line `start` to the one before, if it goes on with a method or an operator and
/// fits there. The lines after it follow it to the left.
fn continue_previous(lines: &mut Vec<Line>, start: usize) {
    let [.., previous, line] = &lines[..=start] else {
        return;
    };
    let first_word = line.text.split(' ').next().unwrap_or_default();
    let gap = match first_word {
        "&&" | "||" | "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "==" | "!=" | "as" => " ",
        _ if first_word.starts_with('.') && !first_word.starts_with("..") => "",
        _ => return,
    };
    let text = format!("{}{gap}{}", previous.text, line.text);
    if let Some(shift) = line.depth.checked_sub(previous.depth)
        && text.len() <= WIDTH
        && !previous.text.ends_with([';', ',', '{'])
    {
        lines[start - 1].text = text;
        lines.remove(start);
        (lines[start..].iter_mut()).for_each(|line| line.depth = line.depth.saturating_sub(shift));
    }
}

#[cfg(test)]
mod tests {
    use super::tighten;

    fn tightened(code: &str) -> String {
        tighten(&prettyplease::unparse(&syn::parse_file(code).unwrap()))
    }

    #[test]
    fn what_fits_is_joined() {
        let code = "struct A { a: u8, b: u8 } fn f(a: u8) -> u8 { a } fn g() { f(1); f(2); }";
        assert_eq!(
            tightened(code),
            "struct A { a: u8, b: u8 }\nfn f(a: u8) -> u8 { a }\nfn g() {\n\tf(1);\n\tf(2);\n}\n"
        );
    }

    #[test]
    fn strings_and_tuples_keep_their_meaning() {
        let text = "\"a {\n    b\n}\"";
        let code = tightened(&format!("fn f() {{ g({text}); g(0); }}"));
        assert!(code.contains(text) && code.contains("\tg(0)"), "{code}");
        let name = "a".repeat(80);
        let code = tightened(&format!("fn f() {{ let b = ({name},); }}"));
        assert!(code.contains(&format!("({name},)")), "{code}");
    }
}
