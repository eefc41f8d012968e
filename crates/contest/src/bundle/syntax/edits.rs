//! Changing a text in a few places while the rest stays as typed.

use crate::plumbing::order;
use std::ops::Range;

/// Replacements of byte ranges. At one place they apply in the order they were made.
#[derive(Clone, Debug, Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Replaces `range` of `source`, but keeps its line ends, so that later lines keep their numbers.
    pub fn overwrite(&mut self, source: &str, range: Range<usize>, text: &str) {
        let line_ends = "\n".repeat(source[range.clone()].matches('\n').count());
        self.replace(range, format!("{text}{line_ends}"));
    }

    /// The same edits, each without the start and the end that it leaves as they are in `source`.
    /// One edit may then lie within what another seemed to replace.
    pub fn narrowed(mut self, source: &str) -> Self {
        for (range, text) in &mut self.0 {
            let old = source.get(range.clone()).unwrap_or_default();
            let same_len = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
                pairs
                    .take_while(|(a, b)| a == b)
                    .map(|(a, _)| a.len_utf8())
                    .sum()
            };
            let end = same_len(&mut old.chars().rev().zip(text.chars().rev()));
            text.truncate(text.len() - end);
            let start = same_len(&mut old[..old.len() - end].chars().zip(text.chars()));
            text.drain(..start);
            *range = range.start + start..range.end - end;
        }
        self
    }

    /// The edited `source`. An edit inside a range that another replaces is dropped.
    pub fn apply(mut self, source: &str) -> String {
        order::sort_by_key(&mut self.0, |(range, _)| (range.start, !range.is_empty()));
        let mut edited = String::with_capacity(source.len());
        let mut done = 0;
        for (range, text) in &self.0 {
            if let Some(between) = source.get(done..range.start)
                && source.is_char_boundary(range.end)
            {
                edited += between;
                edited += text;
                done = range.end;
            }
        }
        edited + &source[done..]
    }
}
