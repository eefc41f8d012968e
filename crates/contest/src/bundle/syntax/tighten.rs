//! Formatted code in fewer bytes: a tab to a level, and on one line what fits there.

use super::takes_plain_code;

/// The longest line that joining makes, without its indentation.
const WIDTH: usize = 108;

const OPENERS: [char; 4] = ['(', '[', '{', '<'];
const CLOSERS: [char; 4] = [')', ']', '}', '>'];

/// `pretty` with the same meaning and a third fewer bytes. It is prettyplease's output, and has no
/// line end within a literal.
pub fn tighten(pretty: &str) -> String {
    let mut lines = Vec::new();
    let mut macro_depth = None;
    for line in pretty.lines() {
        let text = line.trim_start_matches(' ');
        let depth = (line.len() - text.len()) / 4;
        let is_in_macro = macro_depth.is_some_and(|outer| depth > outer);
        // The line that closes a macro may open its next rule, or another call.
        let goes_on = macro_depth == Some(depth) && text.starts_with(CLOSERS);
        if !is_in_macro {
            let reopens = goes_on && text.ends_with(OPENERS);
            macro_depth = (reopens || has_unknown_macro(text)).then_some(depth);
        }
        lines.push(Line {
            depth,
            text: text.to_owned(),
            is_in_macro,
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
    lines.iter().map(indented).collect()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Whether `line` may define a macro, or call one that is not std's.
fn has_unknown_macro(line: &str) -> bool {
    line.match_indices('!').any(|(index, _)| {
        let name = line[..index].rsplit(|c| !is_in_name(c)).next();
        name.is_some_and(|name| !name.is_empty() && !takes_plain_code(name))
    })
}

struct Line {
    depth: usize,
    text: String,
    /// A macro may mind a trailing comma, and the space between two signs.
    is_in_macro: bool,
}

/// The index of the line whose bracket the last line closes.
fn opener_of_last(lines: &[Line]) -> Option<usize> {
    let (last, before) = lines.split_last()?;
    last.text.starts_with(CLOSERS).then_some(())?;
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
    let Line {
        depth, is_in_macro, ..
    } = *inside.first()?;
    let is_level = |line: &Line| line.depth == depth && !line.text.starts_with("//");
    (inside.iter().all(is_level) && !(is_in_macro && head.ends_with('<'))).then_some(())?;
    let mut body = Vec::from_iter(inside.iter().map(|line| &*line.text)).join(" ");
    let is_block = head.ends_with('{') && !head.ends_with("::{") && head != "use {";
    let is_list = body.ends_with(',') && !body.contains("=>");
    let has_items = body.contains("fn ") || head.contains("mod ") || head.contains("macro_rules");
    let is_branch = head.starts_with('}') || tail.ends_with('{');
    if is_block && (inside.len() > 1 && !is_list || has_items || is_branch) {
        return None;
    }
    let ends_a_name = |c: char| is_in_name(c) || c == '!';
    let may_be_tuple = (head.strip_suffix('(')).is_some_and(|name| !name.ends_with(ends_a_name));
    // Its comma is what makes a tuple of one.
    let elements = inside
        .iter()
        .filter(|line| line.text.ends_with(','))
        .count();
    if body.ends_with(',') && !is_in_macro && !(may_be_tuple && elements == 1) {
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
        _ if !first_word.starts_with('.') || first_word.starts_with("..") => return,
        _ if line.is_in_macro || previous.text.ends_with('.') => " ",
        _ => "",
    };
    let text = format!("{}{gap}{}", previous.text, line.text);
    if let Some(shift) = line.depth.checked_sub(previous.depth)
        && text.len() <= WIDTH
        && !previous.text.ends_with([';', ',', '{'])
        && !previous.text.starts_with("//")
    {
        lines[start - 1].text = text;
        lines.remove(start);
        (lines[start..].iter_mut()).for_each(|line| line.depth = line.depth.saturating_sub(shift));
    }
}

#[cfg(test)]
mod tests {
    use super::tighten;
    use crate::bundle::syntax::{Tokens, for_each_token, relex};
    use std::{fs, path::Path};

    fn formatted(code: &str) -> Option<String> {
        Some(prettyplease::unparse(&syn::parse_file(code).ok()?))
    }

    fn tightened(code: &str) -> String {
        tighten(&formatted(code).unwrap())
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
    fn the_libraries_format_as_before() {
        let mut pending = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("..")];
        let mut files = 0;
        while let Some(path) = pending.pop() {
            if let (Ok(entries), false) = (fs::read_dir(&path), path.ends_with("contest")) {
                pending.extend(entries.map(|entry| entry.unwrap().path()));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let code = fs::read_to_string(&path).unwrap_or_default();
                let mut has_long_literal = false;
                for_each_token(&relex(&code).unwrap_or_default(), &mut |row, index| {
                    has_long_literal |=
                        row.group(index).is_none() && row[index].to_string().contains('\n');
                });
                if let (Some(pretty), false) = (formatted(&code), has_long_literal) {
                    assert!(
                        formatted(&tighten(&pretty)) == formatted(&pretty),
                        "{path:?}"
                    );
                    files += 1;
                }
            }
        }
        assert!(files > 100, "{files}");
    }

    #[test]
    fn macros_and_tuples_keep_their_commas() {
        let long = "a".repeat(45);
        let code = tightened(&format!(
            "fn f() {{ m!({long}, {long},); m! {{ b {{ {long}, {long}, }} }} }}"
        ));
        assert!(code.contains(&format!("m!({long}, {long},);")), "{code}");
        assert!(code.contains(&format!("{long}, }}")), "{code}");
        let name = "a".repeat(80);
        let code = tightened(&format!("fn f() {{ let b = ({name},); }}"));
        assert!(code.contains(&format!("({name},)")), "{code}");
    }
}
