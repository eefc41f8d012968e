//! Stage 4: the header, the solution as typed, and what is left of the libraries.

pub mod header;

use super::{
    prepare::{LineMap, Solution},
    prune::Pruned,
    syntax::{
        LIBRARIES, REFUSAL, Tokens, bytes_of,
        cfg::{arguments_of, split},
        compact::compact,
        edits::Edits,
        for_each_token,
        layout::{Style, lay_out},
        relex,
    },
};
use anyhow::Result;
use std::{ops::Range, path::Path};

pub struct Rendered {
    pub text: String,
    pub lines: BundleLines,
    /// The bytes that each crate takes, the solution too.
    pub sizes: Vec<(String, usize)>,
}

/// Which lines of a bundle are the user's.
#[derive(Clone, Debug)]
pub struct BundleLines {
    header: usize,
    libraries: Range<usize>,
    solution: LineMap,
}

impl BundleLines {
    /// The file and the line that a line of the bundle was typed at, if it is the solution's.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        let added = if line >= self.libraries.end {
            self.libraries.len()
        } else {
            0
        };
        let line =
            (!self.libraries.contains(&line)).then(|| line.checked_sub(self.header + added))?;
        self.solution.origin(line?)
    }
}

/// The size of `text` on a judge: a browser sends each line end as two bytes.
pub fn submitted_size(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

pub fn render(
    header: &str,
    solution: &Solution,
    pruned: &Pruned,
    style: Style,
) -> Result<Rendered> {
    let (header, source) = (
        header.to_owned() + &pruned.crate_attributes,
        &solution.code.text,
    );
    let (denied_lints, attributes_end) = crate_attributes(source)?;
    let mut sizes = vec![("the solution".to_owned(), submitted_size(source))];
    let mut libraries: String = pruned
        .root_imports
        .iter()
        .map(|line| format!("\n{line}"))
        .collect();
    if !pruned.crates.is_empty() {
        libraries += &format!("\n#[allow(warnings{denied_lints})]\nmod {LIBRARIES} {{\n");
        for (name, text) in &pruned.crates {
            let text = lay_out(text, style)?;
            sizes.push((name.clone(), submitted_size(&text)));
            libraries += &text;
        }
        libraries.push('}');
    }

    let mut edits = Edits::default();
    for (end, imports) in &pruned.module_imports {
        edits.insert(*end, format!(" {imports} "));
    }
    // A `macro_rules!` holds for all the text after it, so in a clash the libraries must come first.
    let place = if pruned.has_macro_clash {
        attributes_end
    } else {
        source.len()
    };
    let header_lines = header.lines().count();
    let first_line = header_lines + source[..place].matches('\n').count() + 2;
    if !libraries.is_empty() {
        libraries.push('\n');
    }
    let added_lines = libraries.matches('\n').count();
    edits.insert(place, libraries);
    Ok(Rendered {
        text: without_refusals(header + &edits.apply(source))?,
        lines: BundleLines {
            header: header_lines,
            libraries: first_line - 1..first_line - 1 + added_lines,
            solution: solution.lines.clone(),
        },
        sizes,
    })
}

/// A refusal that is never reached, as in a macro that is never called, still names a local file.
fn without_refusals(text: String) -> Result<String> {
    if !text.contains(REFUSAL) {
        return Ok(text);
    }
    let mut edits = Edits::default();
    for_each_token(&relex(&text)?, &mut |row, index| {
        if row
            .macro_call(index)
            .is_some_and(|(name, _)| name == REFUSAL)
        {
            edits.overwrite(
                &text,
                bytes_of(&row[index..index + 3]),
                "compile_error!{\"cannot be bundled\"}",
            );
        }
    });
    Ok(edits.apply(&text))
}

/// The lints that the solution denies for the whole crate, each after a comma, and the byte at
/// which its inner attributes end.
fn crate_attributes(source: &str) -> Result<(String, usize)> {
    let tokens = relex(source)?;
    let attributes = &tokens[..tokens.inner_attributes_len()];
    let mut lints = String::new();
    for (attribute, _) in (0..attributes.len()).filter_map(|index| attributes.attribute(index)) {
        let denied = arguments_of(&attribute, "deny").unwrap_or_default();
        lints.extend(
            split(&denied)
                .filter(|lint| !lint.is(1, "="))
                .map(|lint| format!(", {}", compact(lint))),
        );
    }
    let end = attributes
        .last()
        .map_or(0, |last| last.span().byte_range().end);
    Ok((lints, end))
}
