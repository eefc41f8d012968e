//! Working memory for transforms in vector registers.

use std::ops::{Deref, DerefMut, Range};
use std::sync::Mutex;

/// Words aligned to a cache line, and to a huge page if they can fill one.
#[derive(Default)]
pub(crate) struct Buffer(Vec<u32>, Range<usize>);

/// The memory of the last few large buffers, for fresh pages cost as much as a transform of them.
static SPARE: Mutex<Vec<Buffer>> = Mutex::new(Vec::new());
/// The lengths that are kept. The allocator serves shorter ones well.
const KEPT: Range<usize> = 1 << 14..1 << 21;

/// At least `len` words, of any values.
pub(crate) fn scratch(len: usize) -> Buffer {
    if KEPT.contains(&len)
        && let Ok(mut spare) = SPARE.lock()
        && let Some(fitting) = spare.iter().position(|buffer| buffer.len() >= len)
    {
        return spare.remove(fitting);
    }
    let alignment = 64;
    #[cfg(target_os = "linux")]
    let alignment = if len < huge_pages::HUGE_PAGE / 4 {
        alignment
    } else {
        huge_pages::HUGE_PAGE
    };
    // Fresh memory is zero without being written, so the padding costs no pages.
    let memory = vec![0; len + alignment / 4];
    let start = memory.as_ptr().align_offset(alignment);
    #[cfg(target_os = "linux")]
    huge_pages::advise_huge_pages(&memory[start..start + len]);
    Buffer(memory, start..start + len)
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if KEPT.contains(&self.len())
            && let Ok(mut spare) = SPARE.lock()
        {
            // The longest four stay. An empty range keeps the fifth from coming back here.
            let place = spare.partition_point(|buffer| buffer.len() < self.len());
            spare.insert(place, std::mem::take(self));
            if spare.len() > 4 {
                spare.remove(0).1 = 0..0;
            }
        }
    }
}

impl Deref for Buffer {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.0[self.1.clone()]
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.0[self.1.clone()]
    }
}
