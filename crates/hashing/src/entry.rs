use crate::buckets::Buckets;
use std::hash::Hash;
use std::mem::replace;

/// The place of a key in a [`FastMap`](crate::FastMap), with the methods of std's `Entry`.
///
/// Complexity: O(1) expected, amortised.
pub enum Entry<'a, K, V> {
    /// The key is there.
    Occupied(OccupiedEntry<'a, K, V>),
    /// It is not.
    Vacant(VacantEntry<'a, K, V>),
}

/// The place of a key that a [`FastMap`](crate::FastMap) has.
///
/// Complexity: O(1) expected.
pub struct OccupiedEntry<'a, K, V> {
    pub(crate) table: &'a mut Buckets<K, V>,
    pub(crate) number: usize,
}

/// The place of a key that a [`FastMap`](crate::FastMap) lacks.
///
/// Complexity: O(1) amortised.
pub struct VacantEntry<'a, K, V> {
    pub(crate) table: &'a mut Buckets<K, V>,
    pub(crate) hash: u64,
    pub(crate) key: K,
}

impl<'a, K: Eq + Hash, V> Entry<'a, K, V> {
    /// The value, which is `value` if the key is new.
    #[inline]
    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with_key(|_| value)
    }

    /// The value, which is the default if the key is new.
    #[inline]
    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert_with_key(|_| V::default())
    }

    /// The value, which `make` gives if the key is new.
    #[inline]
    pub fn or_insert_with(self, make: impl FnOnce() -> V) -> &'a mut V {
        self.or_insert_with_key(|_| make())
    }

    /// The value, which `make` gives from the key if that is new.
    #[inline]
    pub fn or_insert_with_key(self, make: impl FnOnce(&K) -> V) -> &'a mut V {
        match self {
            Self::Occupied(entry) => entry.into_mut(),
            Self::Vacant(entry) => {
                let value = make(&entry.key);
                entry.insert(value)
            }
        }
    }

    /// Calls `change` on the value, if there is one.
    pub fn and_modify(mut self, change: impl FnOnce(&mut V)) -> Self {
        if let Self::Occupied(entry) = &mut self {
            change(entry.get_mut());
        }
        self
    }

    /// The key.
    pub fn key(&self) -> &K {
        match self {
            Self::Occupied(entry) => entry.key(),
            Self::Vacant(entry) => entry.key(),
        }
    }
}

impl<'a, K: Eq + Hash, V> OccupiedEntry<'a, K, V> {
    /// The key.
    pub fn key(&self) -> &K {
        &self.table.slots[self.number].key
    }

    /// The value.
    pub fn get(&self) -> &V {
        &self.table.slots[self.number].value
    }

    /// The value, to change.
    pub fn get_mut(&mut self) -> &mut V {
        &mut self.table.slots[self.number].value
    }

    /// The value, to change for as long as the map is borrowed.
    pub fn into_mut(self) -> &'a mut V {
        &mut self.table.slots[self.number].value
    }

    /// Sets the value, and returns the old one.
    pub fn insert(&mut self, value: V) -> V {
        replace(&mut self.table.slots[self.number].value, value)
    }

    /// Removes the key, and returns its value.
    pub fn remove(self) -> V {
        self.table.withdraw(self.number).1
    }

    /// Removes the key, and returns it with its value.
    pub fn remove_entry(self) -> (K, V) {
        self.table.withdraw(self.number)
    }
}

impl<'a, K: Eq + Hash, V> VacantEntry<'a, K, V> {
    /// The key.
    pub fn key(&self) -> &K {
        &self.key
    }

    /// The key, which the map stays without.
    pub fn into_key(self) -> K {
        self.key
    }

    /// Adds the key with `value`.
    pub fn insert(self, value: V) -> &'a mut V {
        let number = self.table.enrol(self.hash, self.key, value);
        &mut self.table.slots[number].value
    }
}
