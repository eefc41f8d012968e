//! Working memory for transforms in vector registers.

/// Memory, and the index from which it is aligned.
pub(crate) type Buffer = (Vec<u32>, usize);

/// `len` words aligned to a cache line, and to a huge page if they can fill one.
pub(crate) fn aligned(len: usize) -> Buffer {
    let alignment = 64;
    #[cfg(target_os = "linux")]
    let alignment = if len < huge_pages::HUGE_PAGE / 4 {
        alignment
    } else {
        huge_pages::HUGE_PAGE
    };
    // Fresh memory is zero without being written, so the padding costs no pages.
    let mut memory = vec![0; len + alignment / 4];
    let start = memory.as_ptr().align_offset(alignment);
    memory.truncate(start + len);
    #[cfg(target_os = "linux")]
    huge_pages::advise_huge_pages(&memory[start..]);
    (memory, start)
}
