//! Reads a text word by word, in bounded memory.

use crate::plumbing::text::{self, Chunks};
use std::io::{self, BufRead, Read};

/// A longer word is read in pieces of this size.
const PIECE_BYTES: usize = 4096;

/// A place in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub offset: u64,
    /// From 0.
    pub line: u64,
}

/// The white space before a word. Blanks at the end of a line do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gap {
    pub line_ends: u64,
    pub blanks: u64,
}

pub struct Words<R> {
    source: Chunks<R>,
    buffer: [u8; PIECE_BYTES],
    length: usize,
    pub gap: Gap,
    /// The first typographic space in the gap, where it counts as a blank.
    pub odd_space: Option<(char, Position)>,
    /// Where the word starts; at the end of the text, where the last one ended.
    pub start: Position,
    /// Whether the word continues the piece before it.
    pub is_continuation: bool,
}

impl<R: Read> Words<R> {
    pub fn new(source: Chunks<R>) -> Self {
        Self {
            source,
            buffer: [0; PIECE_BYTES],
            length: 0,
            gap: Gap::default(),
            odd_space: None,
            start: Position::default(),
            is_continuation: false,
        }
    }

    /// The current word or piece of one; empty at the end of the text.
    pub fn word(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    /// Whether the word is all there, not a piece of a longer one.
    pub fn is_whole(&self) -> bool {
        !self.is_continuation && self.length < PIECE_BYTES
    }

    pub fn advance(&mut self) -> io::Result<()> {
        let follows_piece = self.length == PIECE_BYTES;
        self.start.offset += self.length as u64;
        self.odd_space = None;
        let (mut gap, mut skipped, mut length) = (Gap::default(), 0, 0);
        // Each counts as a line end, unless a line feed follows.
        let mut returns = 0;
        loop {
            let chunk = self.source.fill_buf()?;
            let mut rest = chunk;
            while let [byte, after @ ..] = rest
                && length == 0
            {
                rest = match (byte, text::typographic_space(rest)) {
                    (b'\r', _) => {
                        (gap.line_ends, gap.blanks) = (gap.line_ends + 1, 0);
                        returns += 1;
                        after
                    }
                    (b'\n', _) => {
                        (gap.line_ends, gap.blanks) = (gap.line_ends - returns + 1, 0);
                        returns = 0;
                        after
                    }
                    (_, Some(space)) => {
                        let at = Position {
                            offset: self.start.offset + skipped + (chunk.len() - rest.len()) as u64,
                            line: self.start.line + gap.line_ends,
                        };
                        self.odd_space.get_or_insert((space, at));
                        gap.blanks += 1;
                        &rest[space.len_utf8()..]
                    }
                    _ if byte.is_ascii_whitespace() => {
                        gap.blanks += 1;
                        after
                    }
                    _ => break,
                };
            }
            skipped += (chunk.len() - rest.len()) as u64;
            while let [byte, after @ ..] = rest
                && length < PIECE_BYTES
                && (byte.is_ascii_graphic() || !starts_with_space(rest))
            {
                self.buffer[length] = *byte;
                (length, rest) = (length + 1, after);
            }
            let used = chunk.len() - rest.len();
            let is_done = used == 0 || used < chunk.len();
            self.source.consume(used);
            if is_done {
                break;
            }
        }
        self.is_continuation = follows_piece && skipped == 0 && length > 0;
        (self.gap, self.length) = (gap, length);
        if length > 0 {
            self.start.offset += skipped;
            self.start.line += gap.line_ends;
        }
        Ok(())
    }
}

fn starts_with_space(bytes: &[u8]) -> bool {
    bytes[0].is_ascii_whitespace() || text::typographic_space(bytes).is_some()
}
