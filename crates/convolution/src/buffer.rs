//! Working memory for transforms in vector registers.

use std::ops::{Deref, DerefMut, Range};

/// Words aligned to a cache line, and to a huge page if they can fill one.
#[derive(Default)]
pub(crate) struct Buffer(Vec<u32>, Range<usize>);

pub(crate) fn zeroed(len: usize) -> Buffer {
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
