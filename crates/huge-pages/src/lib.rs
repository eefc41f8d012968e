//! Large arrays that are cheap to touch: on Linux, they lie on 2 MiB pages.
//!
//! That spares most page faults and TLB misses. Elsewhere these are plain vectors.

/// The size of a huge page in bytes.
pub const HUGE_PAGE: usize = 2 << 20;

/// How much of a huge page may go unused. 500,000 words get one.
const SPARE: usize = HUGE_PAGE / 16;

/// Whether an array may take a huge page of which it leaves `unused` bytes. One that is a quarter
/// used still pays, but a program may have thousands of arrays, so the bytes are rationed.
#[inline]
fn may_waste(unused: usize) -> bool {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    static RATION: AtomicUsize = AtomicUsize::new(8 << 20);
    let take = |left: usize| left.checked_sub(unused);
    unused <= HUGE_PAGE / 4 * 3 && RATION.fetch_update(Relaxed, Relaxed, take).is_ok()
}

/// `Vec::with_capacity(len)`, on [huge pages](advise_huge_pages) where there are any. All such
/// vectors together take at most 8 MiB and a sixteenth more memory than plain ones.
///
/// Complexity: O(1).
///
/// ```
/// let mut table = huge_pages::with_huge_capacity(1 << 20);
/// table.resize(1 << 20, u64::MAX);
/// assert_eq!(table[12345], u64::MAX);
/// ```
#[doc(alias("large arrays on huge pages", "madvise", "THP", "page faults"))]
#[inline]
pub fn with_huge_capacity<T>(len: usize) -> Vec<T> {
    if !cfg!(target_os = "linux") {
        return Vec::with_capacity(len);
    }
    let bytes = len.saturating_mul(size_of::<T>());
    if !(HUGE_PAGE / 4..isize::MAX as usize).contains(&bytes) {
        return Vec::with_capacity(len);
    }
    // Linux aligns a mapping of whole huge pages. The allocator's header takes a few bytes of it.
    let padded = (bytes + 64).next_multiple_of(HUGE_PAGE) - 64;
    let takes_last = padded - bytes <= SPARE || may_waste(padded - bytes);
    if !takes_last && bytes < HUGE_PAGE {
        return Vec::with_capacity(len);
    }
    let mut items = Vec::with_capacity(padded / size_of::<T>());
    let room = items.spare_capacity_mut();
    advise_huge_pages(if takes_last { room } else { &room[..len] });
    items
}

/// `vec![0; len]`, on [huge pages](advise_huge_pages) where there are any.
///
/// Complexity: O(len).
#[doc(alias("large zeroed array on huge pages", "calloc"))]
#[inline]
pub fn zeroed_words(len: usize) -> Vec<u32> {
    let mut words = with_huge_capacity(len);
    words.resize(len, 0);
    words
}

/// Asks Linux to back `memory` by huge pages, which makes the first touch ten times cheaper. Pages
/// that it misses by over 128 KiB are left alone. Elsewhere it does nothing.
///
/// Call it before the first write, on `vec![0; n]` or on `Vec::spare_capacity_mut`.
///
/// Complexity: O(1).
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn advise_huge_pages<T>(memory: &[T]) {
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            fn madvise(address: *mut std::ffi::c_void, len: usize, advice: i32) -> i32;
        }
        const MADV_HUGEPAGE: i32 = 14;
        const MADV_COLLAPSE: i32 = 25;
        let range = memory.as_ptr_range();
        let start = (range.start as usize + HUGE_PAGE - SPARE) / HUGE_PAGE * HUGE_PAGE;
        let end = (range.end as usize + SPARE) / HUGE_PAGE * HUGE_PAGE;
        if start < end {
            // SAFETY: neither advice changes any contents, and a refusal only costs time.
            unsafe {
                madvise(start as _, end - start, MADV_HUGEPAGE);
                // The allocator's header may have begun the first page as a small one.
                madvise(start as _, HUGE_PAGE, MADV_COLLAPSE);
            }
        }
    }
}

/// Starts to load the cache line at `address`, which need not be valid.
///
/// Complexity: O(1).
#[doc(alias("__builtin_prefetch", "_mm_prefetch"))]
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address is harmless.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}
