//! Waiting for memory once for many lookups.

pub use huge_pages::prefetch;
use std::collections::VecDeque;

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
