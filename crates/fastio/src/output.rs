//! The output buffer, and the formatting of integers.

use std::cell::RefCell;
use std::io::Write;
use std::rc::{Rc, Weak};

/// The buffer is flushed when it holds more than this.
const LIMIT: usize = 1 << 16;
/// Room for an integer after `LIMIT`.
const SLACK: usize = 32;

const GROUP: u64 = 10_000;

/// The four characters of each number below `GROUP`, the first in the lowest byte.
/// Its length is a power of two, which makes checking an index one instruction.
type Groups = [u32; 1 << 14];

/// The reader shares the output, to flush it before waiting.
pub(crate) type SharedOutput = Rc<RefCell<Output>>;

pub(crate) struct Output {
    buffer: Box<[u8; LIMIT + SLACK]>,
    len: usize,
    groups: Box<Groups>,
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
        let (buffer, mut groups) = (
            Box::new([0; LIMIT + SLACK]),
            Box::new([0x3030_3030; 1 << 14]),
        );
        for i in 1..GROUP as usize {
            groups[i] = groups[i / 10] >> 8 | (48 + i as u32 % 10) << 24;
        }
        let output = Rc::new(RefCell::new(Self {
            buffer,
            len: 0,
            groups,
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

    /// The length, which `SLACK` free bytes follow.
    #[inline(always)]
    fn make_room(&mut self) -> usize {
        if self.len <= LIMIT {
            return self.len;
        }
        self.flush();
        0
    }

    #[inline(always)]
    pub fn finish(&mut self, end: Option<u8>) {
        if let Some(byte) = end {
            let len = self.make_room();
            self.buffer[len] = byte;
            self.len = len + 1;
        }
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

    /// Writes up to eight digits without their leading zeros, then whole groups of four. The cases
    /// part where values seldom straddle, so the branches are well predicted.
    #[inline(always)]
    pub fn integer(&mut self, negative: bool, value: u64, end: Option<u8>) {
        let len = self.make_room();
        let (room, table) = (&mut self.buffer[len..len + SLACK], &*self.groups);
        room[0] = b'-';
        let sign = usize::from(negative);
        let at = if value < 1 << 21 {
            digits::<0>(room, sign, table, value)
        } else if value < GROUP.pow(3) {
            digits::<1>(room, sign, table, value)
        } else if value < GROUP.pow(4) {
            digits::<2>(room, sign, table, value)
        } else {
            digits::<3>(room, sign, table, value)
        };
        room[at] = end.unwrap_or(0);
        self.len = len + at + usize::from(end.is_some());
    }
}

/// Writes `value`, which has up to eight digits before its last `GROUPS` groups, from `room[at]`
/// on, and returns where it ends.
#[inline(always)]
fn digits<const GROUPS: usize>(room: &mut [u8], at: usize, table: &Groups, value: u64) -> usize {
    // Dividing the value itself each time lets the divisions overlap.
    let above = |groups: usize| value / GROUP.pow(groups as u32);
    let text = |number: u64| table[number as usize % table.len()];
    let group = |i: usize| text(above(i) - GROUP * above(i + 1));
    let head = text(above(GROUPS + 1)) as u64 | (group(GROUPS) as u64) << 32;
    // The last digit stays even if it is zero.
    let zeros = (head ^ 0x0030_3030_3030_3030 | 1 << 56).trailing_zeros() as usize / 8;
    room[at..][..8].copy_from_slice(&(head >> (8 * zeros)).to_le_bytes());
    let at = at + 8 - zeros;
    for i in 0..GROUPS {
        room[at + 4 * i..][..4].copy_from_slice(&group(GROUPS - 1 - i).to_le_bytes());
    }
    at + 4 * GROUPS
}
