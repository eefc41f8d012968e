//! Waiting for memory once for many lookups.

use std::collections::VecDeque;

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

/// The same items, each drawn up to 64 places early, so that what it will [`prefetch`] arrives in time.
///
/// Complexity: O(1) an item.
///
/// ```
/// let table = [10, 20, 30];
/// let places = [2, 0].into_iter().inspect(|&i| sequences::prefetch(&table[i]));
/// assert!(sequences::read_ahead(places).map(|i| table[i]).eq([30, 10]));
/// ```
#[doc(alias("look ahead", "software pipelining", "hide cache misses"))]
pub fn read_ahead<T>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let (mut items, mut ready) = (items.fuse(), VecDeque::new());
    std::iter::from_fn(move || {
        if ready.is_empty() {
            for item in items.by_ref().take(64) {
                ready.push_back(item);
            }
        }
        ready.pop_front()
    })
}
