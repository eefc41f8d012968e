//! The stretches of library code that may never run: the body of a function, a branch, an arm, and
//! what follows an `if`. rustc leaves one out if a constant rules it out for every type in use.

use crate::bundle::{
    check::Build,
    prune::{
        cuts::{
            Cuts,
            branches::{block_of, has_items},
        },
        merge::split_head,
        model::{Id, Kind, Model, SOLUTION},
        reach::Reached,
        tables::HashMap,
    },
    syntax::{Tokens, bytes_of, edits::Edits, inside, relex, starts_statement},
};
use proc_macro2::{Delimiter, Group, TokenTree};
use std::{mem::take, ops::Range};

/// What stands for code that never runs.
const FILLER: &str = "panic!()";

struct Site {
    bytes: Range<usize>,
    /// Whether it is an expression, as opposed to the rest of a block.
    needs_braces: bool,
}

#[derive(Default)]
pub struct Sites {
    all: Vec<Site>,
    /// For each function, its part of `all`, with the body first. A mere declaration has none.
    by_function: HashMap<Id, Range<usize>>,
}

impl Sites {
    pub fn of(model: &Model, reached: &Reached, cuts: &Cuts) -> Self {
        let mut sites = Self::default();
        for id in reached.ids() {
            if matches!(model[id].kind, Kind::Value | Kind::Member)
                && model.crate_of(model[id].site.module) != SOLUTION
                && cuts.is_printed(model, id)
                && let text = cuts.text(model, id)
                // A `const fn` may run in the compiler.
                && ["fn ", "unsafe fn "].iter().any(|it| split_head(text).2.starts_with(it))
                && let Ok(tokens) = relex(text)
            {
                let first = sites.all.len();
                if let Some(body) = tokens.group(tokens.len() - 1) {
                    sites.add_block(body);
                    sites.search(&inside(body), true);
                }
                sites.by_function.insert(id, first..sites.all.len());
            }
        }
        sites
    }

    fn add_block(&mut self, block: &Group) {
        let bytes = block.span().byte_range();
        self.all.push(Site {
            bytes: bytes.start + 1..bytes.end - 1,
            needs_braces: false,
        });
    }

    fn search(&mut self, row: &[TokenTree], is_block: bool) {
        let is_block = is_block && !(0..row.len()).any(|at| row.is(at, "=>"));
        let (mut is_constant, mut has_branched) = (false, false);
        for index in 0..row.len() {
            is_constant = !row.is(index, ";")
                && (is_constant || row.is(index, "const") || row.is(index, "static"));
            if is_constant {
                continue;
            }
            let braces = |at| row.delimited(at, Delimiter::Brace);
            if let Some(then) = row.is(index, "if").then(|| block_of(row, index)).flatten() {
                braces(then).inspect(|block| self.add_block(block));
            }
            let goes_on = ["else", "as", "in"].iter().any(|word| row.is(index, word));
            if braces(index.wrapping_sub(1)).is_some()
                && row.ident(index).is_some()
                && !goes_on
                && take(&mut has_branched)
                && is_block
                && !has_items(&row[index..])
            {
                self.all.push(Site {
                    bytes: bytes_of(&row[index..]),
                    needs_braces: false,
                });
            }
            has_branched |= row.is(index, "if") && starts_statement(row, index);
            if row.follows(index, "else") || row.follows(index, "=>") {
                let end = (index..row.len()).find(|&at| row.is(at, ","));
                let arm = &row[index..end.unwrap_or(row.len())];
                // Then the comma may be inside the arm, or a block may end it.
                let is_unclear = |at| ["<", "|", "=>"].iter().any(|text| arm.is(at, text));
                match braces(index) {
                    Some(block) => self.add_block(block),
                    None if row.follows(index, "else") || (0..arm.len()).any(is_unclear) => {}
                    None => self.all.push(Site {
                        bytes: bytes_of(arm),
                        needs_braces: true,
                    }),
                }
            }
            if let Some(group) = row.group(index)
                && row.macro_call(index.wrapping_sub(2)).is_none()
                && row.macro_definition(index.wrapping_sub(3)).is_none()
                && group.delimiter() != Delimiter::Bracket
            {
                self.search(&inside(group), braces(index).is_some());
            }
        }
    }

    /// `cuts`, with a mark at each site.
    pub fn marked(&self, model: &Model, cuts: &Cuts) -> Cuts {
        let mut marked = cuts.clone();
        for (&id, numbers) in &self.by_function {
            let mut edits = Edits::default();
            for number in numbers.clone() {
                let (site, mark) = (&self.all[number], Build::mark(number));
                let (open, close) = if site.needs_braces {
                    ("{", "}")
                } else {
                    ("", "")
                };
                edits.insert(site.bytes.start, format!("{open}{mark}"));
                edits.insert(site.bytes.end, close);
            }
            marked.reword(model, id, edits.apply(cuts.text(model, id)));
        }
        marked
    }

    /// Whether the function `id` is instantiated in `build`. `None` if it is no function, or unknown.
    pub fn runs(&self, id: Id, build: &Build) -> Option<bool> {
        let body = self.by_function.get(&id)?.clone().next();
        Some(body.is_some_and(|number| build.has_mark(number)))
    }

    /// Takes from the function `id` the code that `build` does not have.
    pub fn hollow(&self, model: &Model, id: Id, build: &Build, cuts: &mut Cuts) {
        let (text, mut edits) = (cuts.text(model, id), Edits::default());
        let numbers = self.by_function.get(&id).cloned().unwrap_or_default();
        for number in numbers.clone().filter(|&number| !build.has_mark(number)) {
            let bytes = self.all[number].bytes.clone();
            if number == numbers.start {
                let result = text[..bytes.start].rsplit_once("->").unwrap_or_default().1;
                // Only its body says what type that is.
                if result.contains("impl ") {
                    return;
                }
                let attributes = split_head(text).0;
                let hints = [
                    "#[inline(always)]",
                    "#[inline(never)]",
                    "#[inline]",
                    "#[cold]",
                ];
                let rest =
                    (hints.iter()).fold(attributes.to_owned(), |it, hint| it.replace(hint, ""));
                edits.replace(0..attributes.len(), rest);
            }
            if bytes.len() > FILLER.len() {
                edits.replace(bytes, FILLER);
            }
        }
        let hollowed = edits.apply(text);
        if let Some(tokens) = (hollowed != text).then(|| relex(&hollowed).ok()).flatten() {
            cuts.trim_to(id, &tokens);
        }
    }
}
