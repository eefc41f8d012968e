use crate::buckets::Buckets;
use std::borrow::Borrow;
use std::hash::Hash;

/// Numbers hashable keys from 0, in the order they are first seen.
///
/// It holds each key once, and at most 2^31 of them. No test can aim at its hash function.
///
/// Complexity: O(1) expected, amortised.
///
/// # Panics
///
/// Past 2^31 keys.
///
/// ```
/// let mut ids = hashing::Numbering::default();
/// assert_eq!(["b", "a", "b"].map(|name| ids.number(name)), [0, 1, 0]);
/// assert_eq!((ids.number_of("a"), ids.key_of(0), ids.key_count()), (Some(1), &"b", 2));
/// ```
#[doc(alias("interner", "assign ids", "index map", "state ids"))]
#[derive(Clone)]
pub struct Numbering<K>(Buckets<K, ()>);

impl<K> Default for Numbering<K> {
    fn default() -> Self {
        Self(Buckets::empty())
    }
}

impl<K: Eq + Hash> Numbering<K> {
    /// The number of `key`; a new key gets the next one.
    #[inline(always)]
    pub fn number(&mut self, key: K) -> usize {
        match self.0.seek(&key, false) {
            Ok(number) => number,
            Err(hash) => self.0.enrol(hash, key, ()),
        }
    }

    /// [`number`](Self::number), which clones `key` if it is new.
    #[inline(always)]
    pub fn number_by_ref(&mut self, key: &K) -> usize
    where
        K: Clone,
    {
        (self.0.seek(key, false)).unwrap_or_else(|hash| self.0.enrol(hash, key.clone(), ()))
    }

    /// The number of `key`, if it has one.
    #[inline(always)]
    pub fn number_of<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<usize>
    where
        K: Borrow<Q>,
    {
        self.0.seek(key, false).ok()
    }

    /// The key with this number, which must be below [`key_count`](Self::key_count).
    pub fn key_of(&self, number: usize) -> &K {
        &self.0.slots[number].key
    }

    /// How many keys have a number.
    pub fn key_count(&self) -> usize {
        self.0.slots.len()
    }

    /// Forgets every key.
    ///
    /// Complexity: O(keys), however many there once were.
    pub fn reset(&mut self) {
        self.0.reset();
    }
}
