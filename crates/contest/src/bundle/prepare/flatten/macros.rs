//! The `macro_rules!` that declare module files, or that a bundle could not keep true.

use super::{File, Flattener, Folders};
use crate::bundle::syntax::{
    MAX_NESTING, Tokens, bytes_of, compact::compact, expand::Rules, for_each_token, inside,
    macro_rules, refusal,
};
use proc_macro2::{Delimiter, Group, TokenTree};
use std::path::PathBuf;

impl Flattener<'_> {
    pub(super) fn macro_definition(
        &mut self,
        file: &mut File,
        name: String,
        rules: &Group,
        is_exported: bool,
    ) {
        self.module_macros.remove(&name);
        self.defined_macros.insert(name.clone());
        let has_features = self
            .setting
            .cfg
            .own
            .iter()
            .any(|option| option.starts_with("feature="));
        for (_, transcriber) in macro_rules(&inside(rules)) {
            if self.setting.later_editions.contains(&2024) {
                for_each_token(&inside(transcriber), &mut |row, index| {
                    _ = keep_temporaries(file, row, index)
                });
            }
            let mut refuse = |token: &TokenTree, cause: &str| {
                let refusal = refusal(&format!("{}: {cause}", file.place(token)));
                file.edits
                    .insert(transcriber.span().byte_range().start + 1, refusal);
            };
            for_each_token(&inside(transcriber), &mut |row, index| {
                let are = |words: &[&str]| {
                    (index..)
                        .zip(words)
                        .all(|(at, word)| word.is_empty() || row.is(at, word))
                };
                if are(&["mod", "$", "", ";"]) {
                    self.module_macros.insert(name.clone(), Rules::parse(rules));
                } else if has_features && are(&["feature", "=", "$"]) {
                    refuse(
                        &row[index],
                        "`feature = $…`: a macro's argument names a feature",
                    );
                } else if is_exported
                    && self.setting.is_library
                    && self.setting.later_editions.contains(&2021)
                    && are(&["$", "", ".", "into_iter"])
                {
                    refuse(
                        &row[index],
                        "`.into_iter()` on a macro's argument means something else for an array in the judge's edition; write `IntoIterator::into_iter(…)` or `.iter()`",
                    );
                }
            });
        }
    }

    /// Replaces a call at `index` that declares module files by what it expands to. Returns its end.
    pub(super) fn module_macro(
        &mut self,
        file: &mut File,
        tokens: &[TokenTree],
        index: usize,
        folders: &Folders,
    ) -> Option<usize> {
        let (name, arguments) = tokens
            .macro_call(index)
            .filter(|_| self.open_files.len() < MAX_NESTING)?;
        let (_, expansion) = self.module_macros.get(&name)?.expand(&inside(arguments))?;
        let (mut start, end) = (index, index + 3 + usize::from(tokens.is(index + 3, ";")));
        while tokens.follows(start, "::") && tokens.continues_path(start - 2) {
            start -= 3;
        }
        // Counted as a file, so that a macro that calls itself for ever meets the limit.
        self.open_files.push(PathBuf::new());
        let flat = self.text(file.path, &compact(&expansion), folders);
        self.open_files.pop();
        file.embed(&tokens[start..end], flat.ok()?, ["", ""]);
        Some(end)
    }
}

/// Writes an `if let … else` at `start` as the `match` that drops its temporaries as late as
/// editions before 2024 do. rustc gives no such advice inside a macro.
fn keep_temporaries(file: &mut File, row: &[TokenTree], start: usize) -> Option<()> {
    (row.is(start, "if") && row.is(start + 1, "let")).then_some(())?;
    let is_lone = |at: usize| row.is(at, "=") && row.glued_len(at) == 1 && !row.follows(at, ".");
    let equals = (start + 3..row.len()).find(|&at| is_lone(at))?;
    let body = block_after(row, equals).filter(|&body| row.is(body + 1, "else"))?;
    let mut last = body;
    while row.is(last + 1, "else") {
        last = match row.delimited(last + 2, Delimiter::Brace) {
            Some(_) => last + 2,
            None if row.is(last + 2, "if") => block_after(row, last + 3)?,
            None => return None,
        };
    }
    let pattern = file.source[bytes_of(&row[start + 2..equals])].replace('\n', " ");
    let [open, close] = if row.follows(start, "else") {
        ["{", "}"]
    } else {
        ["", ""]
    };
    file.edits.overwrite(
        file.source,
        bytes_of(&row[start..=equals]),
        &format!("{open}match "),
    );
    file.edits
        .insert(bytes_of(&row[body..]).start, format!("{{{pattern}=>"));
    file.edits
        .replace(bytes_of(&row[body + 1..body + 2]), "_=>{");
    file.edits
        .insert(bytes_of(&row[..=last]).end, format!("}}}}{close}"));
    Some(())
}

/// The block after the condition at `start`, if nothing in the condition could be mistaken for it.
fn block_after(row: &[TokenTree], start: usize) -> Option<usize> {
    let block = (start..row.len()).find(|&at| row.delimited(at, Delimiter::Brace).is_some())?;
    let words = ["if", "else", "match", "unsafe", "loop", "async", ";", "|"];
    let is_unclear = (start..block).any(|at| words.iter().any(|word| row.is(at, word)));
    (!is_unclear && !row.follows(block, "!") && !row.is(block + 1, "=")).then_some(block)
}
