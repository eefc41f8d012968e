//! The input buffer, cut into tokens.

use crate::scan::spaces;
use output::Writer;
use std::io::{ErrorKind, Read};
use std::ops::Range;
use std::rc::Rc;

/// Bytes kept free before and after the data, which is looked at in whole blocks.
const MARGIN: usize = 64;
/// How much is read at once.
const CHUNK: usize = 1 << 17;

pub(crate) struct Input {
    /// Unread data is `start..end`, and `MARGIN` bytes that are no spaces follow it.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The unread spaces among the 64 bytes from `block`. Finding them ahead of time lets the
    /// processor parse a token before it is done with the one in front.
    stops: u64,
    block: usize,
    /// Whether the buffer still begins where the source did.
    fresh: bool,
    /// `None` once it has ended: a terminal says so only once.
    source: Option<Box<dyn Read>>,
    /// Flushed before each wait.
    output: Rc<Writer>,
}

/// A token, and the 48 bytes that end where it does.
pub(crate) type Token<'a> = (&'a [u8], &'a [u8]);

impl Input {
    pub fn new(source: Box<dyn Read>, output: Rc<Writer>) -> Self {
        Self {
            buffer: vec![0; CHUNK + 2 * MARGIN],
            start: MARGIN,
            end: MARGIN,
            stops: 0,
            block: 0,
            fresh: true,
            source: Some(source),
            output,
        }
    }

    /// Where in the buffer the next token lies; `None` at the end.
    #[inline(always)]
    fn next_token(&mut self) -> Option<Range<usize>> {
        loop {
            while self.stops == 0 {
                self.block += 64;
                if self.block < self.end {
                    self.stops = spaces(&self.buffer[self.block..self.block + 64]);
                } else {
                    self.refill()?;
                }
            }
            let (start, end) = (
                self.start,
                self.block + self.stops.trailing_zeros() as usize,
            );
            self.stops &= self.stops - 1;
            self.start = end + 1;
            if start < end {
                return Some(start..end);
            }
        }
    }

    /// The next token. There must be one.
    #[inline(always)]
    pub fn token(&mut self) -> Token<'_> {
        let place = self
            .next_token()
            .expect("the input ended before all of it was read");
        // SAFETY: a token lies within the data, which starts at `MARGIN`.
        let from = |start| unsafe { self.buffer.get_unchecked(start..place.end) };
        (from(place.start), from(place.end - 48))
    }

    /// Whether no token is left.
    pub fn at_end(&mut self) -> bool {
        self.next_token()
            .map(|place| self.seek(place.start))
            .is_none()
    }

    /// Goes on reading from this place in the buffer.
    fn seek(&mut self, start: usize) {
        (self.start, self.stops, self.block) = (start, 0, start - 64);
    }

    /// The bytes from the next token to the end of its line.
    pub fn line(&mut self) -> &[u8] {
        let first = self.token().0.len();
        self.start -= first + 1;
        let mut len = 0;
        loop {
            let rest = &self.buffer[self.start + len..self.end];
            len += rest.iter().take_while(|&&byte| byte != b'\n').count();
            if self.start + len < self.end || self.refill().is_none() {
                self.seek(self.start + len);
                return &self.buffer[self.start - len..self.start];
            }
        }
    }

    /// Reads more behind the unread data. The end of the source counts as one last line end.
    #[cold]
    fn refill(&mut self) -> Option<()> {
        let source = self.source.as_mut()?;
        self.output.flush();
        if self.start > MARGIN {
            self.fresh = false;
            self.buffer.copy_within(self.start..self.end, MARGIN);
            (self.start, self.end) = (MARGIN, self.end + MARGIN - self.start);
        }
        let (old, size) = (self.end, self.buffer.len().max(self.end + CHUNK / 2));
        self.buffer.resize(size, 0);
        match source.read(&mut self.buffer[old..size - MARGIN]) {
            Ok(0) => (self.buffer[old], self.end, self.source) = (b'\n', old + 1, None),
            Ok(len) => self.end += len,
            Err(error) => assert!(
                error.kind() == ErrorKind::Interrupted,
                "cannot read: {error}"
            ),
        }
        self.buffer[self.end..][..MARGIN].fill(b'#');
        // Some editors start a file with a byte order mark.
        if self.fresh && self.buffer[MARGIN..].starts_with(b"\xef\xbb\xbf") {
            self.start += 3;
        }
        (self.stops, self.block) = (0, old - 64);
        Some(())
    }
}
