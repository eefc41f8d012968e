//! The output buffer, and the formatting of integers.

use std::cell::RefCell;
use std::io::Write;
use std::rc::{Rc, Weak};

/// The buffer is flushed when it holds more than this.
const LIMIT: usize = 1 << 16;
/// Room for an integer after `LIMIT`.
const SLACK: usize = 32;

/// The reader shares the output, to flush it before waiting.
pub(crate) type SharedOutput = Rc<RefCell<Output>>;

pub(crate) struct Output {
    buffer: Box<[u8; LIMIT + SLACK]>,
    len: usize,
    sink: Box<dyn Write>,
}

/// `process::exit` drops no local variable, but it does drop the thread's own.
struct FlushAtExit(Weak<RefCell<Output>>);

impl Drop for FlushAtExit {
    fn drop(&mut self) {
        if let Some(output) = self.0.upgrade() {
            output.borrow_mut().flush();
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Output {
    pub fn shared(sink: Box<dyn Write>) -> SharedOutput {
        thread_local!(static OPEN: RefCell<Vec<FlushAtExit>> = RefCell::default());
        let buffer = Box::new([0; LIMIT + SLACK]);
        let output = Rc::new(RefCell::new(Self {
            buffer,
            len: 0,
            sink,
        }));
        OPEN.with_borrow_mut(|open| open.push(FlushAtExit(Rc::downgrade(&output))));
        output
    }

    #[cold]
    pub fn flush(&mut self) {
        let pending = &self.buffer[..std::mem::take(&mut self.len)];
        if let Err(error) = self
            .sink
            .write_all(pending)
            .and_then(|()| self.sink.flush())
        {
            assert!(
                pending.is_empty() || std::thread::panicking(),
                "cannot write: {error}"
            );
        }
    }

    /// The next `SLACK` bytes, and the length to add to once they are filled.
    #[inline(always)]
    fn room(&mut self) -> (&mut [u8], &mut usize) {
        let mut len = self.len;
        if len > LIMIT {
            self.flush();
            len = 0;
        }
        (&mut self.buffer[len..len + SLACK], &mut self.len)
    }

    #[inline(always)]
    pub fn push(&mut self, byte: u8) {
        let (room, len) = self.room();
        *len += 1;
        room[0] = byte;
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(LIMIT) {
            if self.len + chunk.len() > LIMIT {
                self.flush();
            }
            self.buffer[self.len..][..chunk.len()].copy_from_slice(chunk);
            self.len += chunk.len();
        }
    }

    #[inline(always)]
    pub fn integer(&mut self, negative: bool, value: u64) {
        const BLOCK: u64 = 100_000_000;
        let (room, len) = self.room();
        room[0] = b'-';
        let mut at = usize::from(negative);
        let mut put = |block: u64, leading: bool| {
            let digits = digits_of(block);
            // The last digit stays even if it is zero.
            let zeros = if leading {
                (digits | 1 << 56).trailing_zeros() as usize / 8
            } else {
                0
            };
            let text = (digits | 0x3030_3030_3030_3030) >> (8 * zeros);
            room[at..at + 8].copy_from_slice(&text.to_le_bytes());
            at += 8 - zeros;
        };
        if value < BLOCK {
            put(value, true);
        } else {
            let high = value / BLOCK;
            if high < BLOCK {
                put(high, true);
            } else {
                put(high / BLOCK, true);
                put(high % BLOCK, false);
            }
            put(value % BLOCK, false);
        }
        *len += at;
    }
}

/// The eight decimal digits of `block`, one a byte, the first in the lowest.
#[inline(always)]
fn digits_of(block: u64) -> u64 {
    // Each step splits every field x into x / d and, in its upper half, x % d.
    let high = (block * 109_951_163) >> 40;
    let fours = (block << 32) - high * ((10_000 << 32) - 1);
    let high = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let pairs = (fours << 16) - high * ((100 << 16) - 1);
    let high = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    (pairs << 8) - high * ((10 << 8) - 1)
}
