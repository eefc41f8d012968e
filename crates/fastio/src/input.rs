//! The input buffer, and the fast path for integers.

use crate::digits::{last_digits, spaces};
use crate::output::SharedOutput;
use std::hint::select_unpredictable;
use std::io::{ErrorKind, Read};

/// Bytes kept free before and after the data, since the integer path looks at whole blocks.
const MARGIN: usize = 64;

pub(crate) struct Input {
    /// Unread data is `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The unread spaces among the 64 bytes from `block`. Finding them ahead of time lets the
    /// processor parse a number before it is done with the one in front.
    stops: u64,
    block: usize,
    source: Box<dyn Read>,
    /// A terminal gives its end of input only once.
    exhausted: bool,
    output: SharedOutput,
}

impl Input {
    pub fn new(source: Box<dyn Read>, output: SharedOutput) -> Self {
        let (buffer, start, end) = (vec![0; (1 << 16) + 2 * MARGIN], MARGIN, MARGIN);
        Self {
            buffer,
            start,
            end,
            stops: 0,
            block: 0,
            source,
            exhausted: false,
            output,
        }
    }

    /// Moves the start, and makes the integer path look afresh from there.
    #[inline]
    fn seek(&mut self, start: usize) {
        (self.start, self.stops, self.block) = (start, 0, start - 64);
    }

    /// Reads more behind the unread data, and tells whether there was any.
    #[cold]
    fn refill(&mut self) -> bool {
        self.output.borrow_mut().flush();
        if self.start > MARGIN {
            self.buffer.copy_within(self.start..self.end, MARGIN);
            self.end -= self.start - MARGIN;
        }
        self.seek(MARGIN);
        let size = self.buffer.len().max(2 * self.end);
        self.buffer.resize(size, 0);
        while !self.exhausted {
            match self.source.read(&mut self.buffer[self.end..size - MARGIN]) {
                Ok(len) => {
                    self.end += len;
                    self.exhausted = len == 0;
                    break;
                }
                Err(error) => assert!(
                    error.kind() == ErrorKind::Interrupted,
                    "cannot read: {error}"
                ),
            }
        }
        // This space ends the search for one.
        self.buffer[self.end] = b' ';
        !self.exhausted
    }

    /// Moves to the next token, if there is one.
    #[inline]
    pub fn find_token(&mut self) -> bool {
        loop {
            let spaces = self.buffer[self.start..self.end]
                .iter()
                .take_while(|&&byte| byte <= b' ');
            self.seek(self.start + spaces.count());
            if self.start < self.end {
                return true;
            }
            if !self.refill() {
                return false;
            }
        }
    }

    /// The bytes from the next token up to one that `stops`, or to the end of the input.
    #[inline]
    pub fn take_until(&mut self, stops: impl Fn(u8) -> bool) -> &[u8] {
        loop {
            assert!(
                self.find_token(),
                "the input ended before all of it was read"
            );
            let mut len = 0;
            loop {
                let rest = &self.buffer[self.start + len..self.end];
                // Whole blocks are tested in vector registers.
                let clear =
                    |block: &&[u8]| !block.iter().fold(false, |any, &byte| any | stops(byte));
                let skipped = 16 * rest.chunks_exact(16).take_while(clear).count();
                let found = rest[skipped..].iter().position(|&byte| stops(byte));
                len += found.map_or(rest.len(), |at| skipped + at);
                if found.is_some() || !self.refill() {
                    break;
                }
            }
            // Some editors start a file with a byte order mark.
            if self.buffer[self.start..][..len].starts_with(b"\xef\xbb\xbf") {
                self.start += 3;
            } else {
                self.seek(self.start + len);
                return &self.buffer[self.start - len..self.start];
            }
        }
    }

    /// Takes the next token if it is wholly buffered, is a plain integer of at most 19 digits,
    /// and fits `T`. After a `None`, the token must be taken by `take_until`.
    #[inline(always)]
    pub fn quick_integer<T: TryFrom<u64> + TryFrom<i64>>(&mut self, signed: bool) -> Option<T> {
        let (mut start, mut stops) = (self.start, self.stops);
        loop {
            while stops == 0 {
                self.block += 64;
                stops = spaces(
                    self.buffer
                        .get(self.block..self.block + 64)?
                        .first_chunk()?,
                );
            }
            let end = self.block + stops.trailing_zeros() as usize;
            stops &= stops - 1;
            if end >= self.end {
                return None;
            }
            // SAFETY: `start..end` is within the data, and `MARGIN` bytes precede the data.
            let (first, text) = unsafe {
                (
                    *self.buffer.get_unchecked(start),
                    self.buffer.get_unchecked(end - 32..end),
                )
            };
            // A sign is passed without a branch, as signs are often random.
            let negative = signed && first == b'-';
            let len = end - start - usize::from(negative);
            let value = if len.wrapping_sub(1) < 16 {
                last_digits(&text[16..], len)?
            } else if len.wrapping_sub(17) < 3 {
                last_digits(text, len - 16)? * 10_u64.pow(16) + last_digits(&text[16..], 16)?
            } else if start == end {
                start += 1;
                continue;
            } else {
                return None;
            };
            let result = if signed {
                let value = i64::try_from(value).ok()?;
                T::try_from(select_unpredictable(negative, -value, value)).ok()?
            } else {
                T::try_from(value).ok()?
            };
            (self.start, self.stops) = (end + 1, stops);
            return Some(result);
        }
    }
}
