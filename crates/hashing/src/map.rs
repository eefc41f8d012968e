use crate::buckets::{Buckets, Slot};
use crate::{Entry, OccupiedEntry, VacantEntry};
use std::borrow::Borrow;
use std::hash::Hash;
use std::iter::Map;
use std::mem::{replace, take};
use std::ops::Index;
use std::{fmt, slice, vec};

/// An iterator over a part of each slot.
type Parts<I, T> = Map<I, fn(<I as Iterator>::Item) -> T>;

/// A fast hash map that resists anti-hash tests.
///
/// It has the usual methods of `HashMap`, with its own [`Entry`], and holds at most 2^31 keys.
/// They come out in the order they went in, except that removing one puts the last in its place.
/// So runs agree, although each map draws a random seed. For a map past the cache, see
/// [`batch`](Self::batch).
///
/// Complexity: O(1) expected and amortised a key.
///
/// # Panics
///
/// In `map[&key]`, if the key is missing.
///
/// ```
/// let mut counts = hashing::FastMap::new();
/// *counts.entry((1, -2)).or_insert(0) += 1;
/// assert_eq!(counts[&(1, -2)], 1);
/// ```
#[doc(alias(
    "hash map",
    "hashmap",
    "unordered_map",
    "gp_hash_table",
    "custom_hash",
    "anti-hash",
    "dictionary",
    "counter",
    "frequency map"
))]
#[derive(Clone)]
pub struct FastMap<K, V>(Buckets<K, V>);

impl<K, V> FastMap<K, V> {
    /// An empty map.
    pub fn new() -> Self {
        Self(Buckets::empty())
    }

    /// The number of keys.
    pub fn len(&self) -> usize {
        self.0.slots.len()
    }

    /// Whether there is no key.
    pub fn is_empty(&self) -> bool {
        self.0.slots.is_empty()
    }

    /// How many keys it can hold before it grows.
    pub fn capacity(&self) -> usize {
        self.0.room()
    }

    /// Removes every key.
    pub fn clear(&mut self) {
        self.0.reset();
    }

    /// Removes every key, and gives each with its value.
    pub fn drain(&mut self) -> <Self as IntoIterator>::IntoIter {
        take(self).into_iter()
    }

    /// Each key with its value.
    pub fn iter(&self) -> Parts<slice::Iter<'_, Slot<K, V>>, (&K, &V)> {
        self.0.slots.iter().map(|slot| (&slot.key, &slot.value))
    }

    /// Each key with its value, to change.
    pub fn iter_mut(&mut self) -> Parts<slice::IterMut<'_, Slot<K, V>>, (&K, &mut V)> {
        self.0
            .slots
            .iter_mut()
            .map(|slot| (&slot.key, &mut slot.value))
    }

    /// The keys.
    pub fn keys(&self) -> Parts<slice::Iter<'_, Slot<K, V>>, &K> {
        self.0.slots.iter().map(|slot| &slot.key)
    }

    /// The values.
    pub fn values(&self) -> Parts<slice::Iter<'_, Slot<K, V>>, &V> {
        self.0.slots.iter().map(|slot| &slot.value)
    }

    /// The values, to change.
    pub fn values_mut(&mut self) -> Parts<slice::IterMut<'_, Slot<K, V>>, &mut V> {
        self.0.slots.iter_mut().map(|slot| &mut slot.value)
    }

    /// The keys, owned.
    pub fn into_keys(self) -> impl ExactSizeIterator<Item = K> {
        self.0.slots.into_iter().map(|slot| slot.key)
    }

    /// The values, owned.
    pub fn into_values(self) -> impl ExactSizeIterator<Item = V> {
        self.0.slots.into_iter().map(|slot| slot.value)
    }
}

impl<K: Eq + Hash, V> FastMap<K, V> {
    /// An empty map with room for `capacity` keys.
    pub fn with_capacity(capacity: usize) -> Self {
        let mut map = Self::new();
        map.reserve(capacity);
        map
    }

    /// Makes room for `more` keys besides those it has.
    pub fn reserve(&mut self, more: usize) {
        let len = self.0.slots.len() + more;
        if len > self.0.room() {
            self.0.make_room(len.next_power_of_two());
        }
    }

    /// Gives back the memory that its keys do not need.
    pub fn shrink_to_fit(&mut self) {
        *self = Self::from_iter(take(self));
    }

    /// Calls `run(self, step)` for each of `steps` in order: faster than a loop on a map that outgrows
    /// the cache, as it reads ahead and loads the place of each `key(&step)` early.
    ///
    /// ```
    /// let mut counts = hashing::FastMap::new();
    /// counts.batch([7, 8, 7], |key| key, |counts, key| *counts.entry(key).or_insert(0) += 1);
    /// assert_eq!(counts[&7], 2);
    /// ```
    pub fn batch<Step>(
        &mut self,
        steps: impl IntoIterator<Item = Step>,
        key: impl Fn(&Step) -> &K,
        mut run: impl FnMut(&mut Self, Step),
    ) {
        // The heads of a chunk load while it is read, and each slot some steps before its turn.
        const LEAD: usize = 16;
        let (mut steps, mut ready) = (steps.into_iter().fuse(), Vec::new());
        loop {
            ready.reserve(steps.size_hint().0.min(512));
            for step in steps.by_ref().take(512) {
                self.0.load_head(key(&step));
                ready.push(step);
            }
            if ready.is_empty() {
                return;
            }
            let mut rest = ready.drain(..);
            while let Some(step) = rest.next() {
                if let Some(later) = rest.as_slice().get(LEAD) {
                    self.0.load_slot(key(later));
                }
                run(self, step);
            }
        }
    }

    /// The value of `key`.
    #[inline]
    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let number = self.0.seek(key, false).ok()?;
        Some(&self.0.slots[number].value)
    }

    /// The value of `key`, to change.
    #[inline]
    pub fn get_mut<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        let number = self.0.seek(key, false).ok()?;
        Some(&mut self.0.slots[number].value)
    }

    /// The map's own copy of `key`, and its value.
    pub fn get_key_value<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<(&K, &V)>
    where
        K: Borrow<Q>,
    {
        let slot = &self.0.slots[self.0.seek(key, false).ok()?];
        Some((&slot.key, &slot.value))
    }

    /// Whether it has `key`.
    #[inline]
    pub fn contains_key<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.0.seek(key, true).is_ok()
    }

    /// Sets the value of `key`, and returns the one that it had.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.0.seek(&key, true) {
            Ok(number) => return Some(replace(&mut self.0.slots[number].value, value)),
            Err(hash) => self.0.enrol(hash, key, value),
        };
        None
    }

    /// The place of `key`, to read, fill or change.
    #[inline]
    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        let table = &mut self.0;
        match table.seek(&key, true) {
            Ok(number) => Entry::Occupied(OccupiedEntry { table, number }),
            Err(hash) => Entry::Vacant(VacantEntry { table, hash, key }),
        }
    }

    /// Removes `key`, and returns its value.
    pub fn remove<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        Some(self.0.withdraw(self.0.seek(key, false).ok()?).1)
    }

    /// Removes `key`, and returns it with its value.
    pub fn remove_entry<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<(K, V)>
    where
        K: Borrow<Q>,
    {
        Some(self.0.withdraw(self.0.seek(key, false).ok()?))
    }

    /// Removes the keys for which `keep` does not hold.
    pub fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        for number in (0..self.0.slots.len()).rev() {
            let slot = &mut self.0.slots[number];
            if !keep(&slot.key, &mut slot.value) {
                self.0.withdraw(number);
            }
        }
    }
}

impl<K, V> Default for FastMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Eq + Hash + Borrow<Q>, Q: Eq + Hash + ?Sized, V> Index<&Q> for FastMap<K, V> {
    type Output = V;
    #[track_caller]
    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the map lacks the key")
    }
}

impl<K: Eq + Hash, V> Extend<(K, V)> for FastMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, items: I) {
        for (key, value) in items {
            self.insert(key, value);
        }
    }
}

impl<'a, K: Eq + Hash + Copy, V: Copy> Extend<(&'a K, &'a V)> for FastMap<K, V> {
    fn extend<I: IntoIterator<Item = (&'a K, &'a V)>>(&mut self, items: I) {
        self.extend(items.into_iter().map(|(&key, &value)| (key, value)));
    }
}

impl<K: Eq + Hash, V> FromIterator<(K, V)> for FastMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(items: I) -> Self {
        let mut map = Self::new();
        map.extend(items);
        map
    }
}

impl<K: Eq + Hash, V, const N: usize> From<[(K, V); N]> for FastMap<K, V> {
    fn from(items: [(K, V); N]) -> Self {
        Self::from_iter(items)
    }
}

impl<K, V> IntoIterator for FastMap<K, V> {
    type Item = (K, V);
    type IntoIter = Parts<vec::IntoIter<Slot<K, V>>, (K, V)>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.slots.into_iter().map(|slot| (slot.key, slot.value))
    }
}

impl<'a, K, V> IntoIterator for &'a FastMap<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Parts<slice::Iter<'a, Slot<K, V>>, Self::Item>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, K, V> IntoIterator for &'a mut FastMap<K, V> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = Parts<slice::IterMut<'a, Slot<K, V>>, Self::Item>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<K: Eq + Hash, V: PartialEq> PartialEq for FastMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|(key, x)| other.get(key) == Some(x))
    }
}

impl<K: Eq + Hash, V: Eq> Eq for FastMap<K, V> {}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for FastMap<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}
