//! The input buffer, and the fast path for integers.

use crate::output::SharedOutput;
use std::io::{ErrorKind, Read};

/// Bytes that the integer path may look at from any position.
const WINDOW: usize = 32;
/// Follows the data. Being neither a digit nor a space, it spares the fast path any test for the end.
const SENTINEL: u8 = b'#';

pub(crate) struct Input {
    /// Unread data is `start..end`, and at least `WINDOW` bytes follow it.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    source: Box<dyn Read>,
    /// A terminal gives its end of input only once.
    exhausted: bool,
    output: SharedOutput,
}

impl Input {
    pub fn new(source: Box<dyn Read>, output: SharedOutput) -> Self {
        let buffer = vec![SENTINEL; 1 << 16];
        Self {
            buffer,
            start: 0,
            end: 0,
            source,
            exhausted: false,
            output,
        }
    }

    /// Reads more behind the unread data, and tells whether there was any.
    #[cold]
    fn refill(&mut self) -> bool {
        self.output.borrow_mut().flush();
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let size = self.buffer.len().max(2 * self.end);
        self.buffer.resize(size, 0);
        while !self.exhausted {
            match self.source.read(&mut self.buffer[self.end..size - WINDOW]) {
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
        self.buffer[self.end] = SENTINEL;
        !self.exhausted
    }

    /// Moves to the next token, if there is one.
    #[inline]
    pub fn find_token(&mut self) -> bool {
        loop {
            while self.buffer[self.start] <= b' ' {
                self.start += 1;
            }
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
                self.start += len;
                return &self.buffer[self.start - len..self.start];
            }
        }
    }

    /// Takes the next token if it is wholly buffered, is a plain integer of at most 19 digits,
    /// and fits `T`. Anything else is left to `str::parse`.
    #[inline(always)]
    pub fn quick_integer<T: TryFrom<u64> + TryFrom<i64>>(&mut self, signed: bool) -> Option<T> {
        let mut start = self.start;
        let window: &[u8; WINDOW] = loop {
            let window = self.buffer.get(start..start + WINDOW)?;
            if window[0] > b' ' {
                break window.try_into().ok()?;
            }
            start += 1;
        };
        let sign = usize::from(signed && window[0] == b'-');
        let (mut value, mut at) = (0_u64, sign);
        for _ in 0..3 {
            let word = u64::from_le_bytes(*window[at..].first_chunk()?) ^ 0x3030_3030_3030_3030;
            let others = (word | word.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
            if others == 0 {
                value = value
                    .wrapping_mul(100_000_000)
                    .wrapping_add(eight_digits(word));
                at += 8;
                continue;
            }
            let len = others.trailing_zeros() as usize / 8;
            at += len;
            if window[at] > b' ' || at == sign || at > sign + 19 {
                break;
            }
            let scale = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000][len];
            value = value * scale + eight_digits(word << 8 << (56 - 8 * len));
            let result = if signed {
                T::try_from(i64::try_from(value).ok()? * (1 - 2 * sign as i64)).ok()?
            } else {
                T::try_from(value).ok()?
            };
            self.start = start + at + 1;
            return Some(result);
        }
        None
    }
}

/// The number whose decimal digits are the bytes of `word`, the lowest byte first.
#[inline(always)]
fn eight_digits(word: u64) -> u64 {
    let pairs = word.wrapping_mul((10 << 8) + 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul((100 << 16) + 1) >> 16 & 0xffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}
