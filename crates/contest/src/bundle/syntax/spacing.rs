//! Macro calls whose spaces matter, because `stringify!` shows them. Such a call is marked by a
//! space before its `!`, and is then printed with a space wherever it had any. At first every call
//! of a library is marked, as the macro may be another crate's.

use super::{Tokens, edits::Edits, for_each_token, inside, name_of, relex, takes_plain_code};
use proc_macro2::{Span, TokenTree};
use std::collections::{BTreeMap, HashMap, HashSet};

/// The macros of std that take something other than code, and show none of it.
const SILENT: &str = "asm cfg column compile_error concat env file is_x86_feature_detected line \
    module_path option_env";

/// Whether the group at `index` holds the arguments of a marked call.
pub fn is_marked(tokens: &[TokenTree], index: usize) -> bool {
    let end = |at: usize| tokens[at].span().byte_range().end;
    tokens.follows(index, "!")
        && tokens.macro_call(index.wrapping_sub(2)).is_some()
        && end(index - 2) > 0
        && end(index - 2) + " !".len() == end(index - 1)
}

/// The name and the `!` of a call, marked.
pub fn marked(call: &[TokenTree]) -> Vec<TokenTree> {
    thread_local! {
        static SPANS: Vec<Span> = relex("a !").iter().flatten().map(TokenTree::span).collect();
    }
    let mut call = call.to_vec();
    SPANS.with(|spans| {
        call.iter_mut()
            .zip(spans)
            .for_each(|(token, span)| token.set_span(*span))
    });
    call
}

/// What the macros of some crates do with their arguments, judged by their names.
#[derive(Default)]
pub struct Macros {
    /// For each name, those that a macro or an import of that name may pass its arguments to.
    callees: HashMap<String, HashSet<String>>,
}

impl Macros {
    /// `renamed` are the names that exported macros now have, with their own.
    pub fn read(&mut self, tokens: &[TokenTree], renamed: &BTreeMap<String, String>) {
        for_each_token(tokens, &mut |row, index| {
            if let Some((name, rules)) = row.macro_definition(index) {
                let name = name_of(name);
                let callees = self
                    .callees
                    .entry(renamed.get(&name).cloned().unwrap_or(name))
                    .or_default();
                for_each_token(&inside(rules), &mut |row, at| {
                    let call = row.macro_call(at).map(|(name, _)| name);
                    callees.extend(call.map(|name| {
                        if row.follows(at, "$") {
                            "stringify".into()
                        } else {
                            name
                        }
                    }));
                });
            }
        });
    }

    /// `text`, which `tokens` come from, with just those calls marked that may show their spaces.
    pub fn mark(&self, text: &str, tokens: &[TokenTree]) -> String {
        let mut edits = Edits::default();
        for_each_token(tokens, &mut |row, index| {
            if let Some((name, _)) = row.macro_call(index) {
                let gap =
                    row[index].span().byte_range().end..row[index + 1].span().byte_range().start;
                let shows = row.follows(index, "$") || self.may_show(&name, &mut HashSet::new());
                edits.replace(gap, if shows { " " } else { "" });
            }
        });
        edits.apply(text)
    }

    /// An unknown macro may be one under another name, or the judge's.
    fn may_show<'a>(&'a self, name: &'a str, seen: &mut HashSet<&'a str>) -> bool {
        match self.callees.get(name) {
            Some(callees) => {
                seen.insert(name) && callees.iter().any(|callee| self.may_show(callee, seen))
            }
            None => !takes_plain_code(name) && !SILENT.split(' ').any(|known| known == name),
        }
    }
}
