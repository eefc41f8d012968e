//! Working memory for transforms.

use simd::HUGE_PAGE;
use std::ops::{Deref, DerefMut};

/// Words aligned to a cache line, and to a huge page if they can fill one.
pub(crate) struct Buffer {
    /// Stays empty: the words live in its spare capacity, and the padding is never touched.
    storage: Vec<u32>,
    start: usize,
    len: usize,
}

impl Buffer {
    pub fn zeroed(len: usize) -> Self {
        let alignment = if 4 * len < HUGE_PAGE { 64 } else { HUGE_PAGE };
        let mut storage = Vec::<u32>::with_capacity(len + alignment / 4);
        let start = storage.as_ptr().align_offset(alignment);
        let words = &mut storage.spare_capacity_mut()[start..][..len];
        simd::advise_huge_pages(words);
        words.fill(std::mem::MaybeUninit::new(0));
        Self {
            storage,
            start,
            len,
        }
    }
}

impl Deref for Buffer {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        // SAFETY: `zeroed` initialised this part of the allocation, which never moves.
        unsafe { std::slice::from_raw_parts(self.storage.as_ptr().add(self.start), self.len) }
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [u32] {
        // SAFETY: as in `deref`.
        unsafe {
            std::slice::from_raw_parts_mut(self.storage.as_mut_ptr().add(self.start), self.len)
        }
    }
}
