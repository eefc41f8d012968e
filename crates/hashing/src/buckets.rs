//! The table under [`FastMap`](crate::FastMap) and [`Numbering`](crate::Numbering).

#[cfg(lean_kernels)]
use crate::SeededHasher as TableHasher;
#[cfg(not(lean_kernels))]
use crate::tiles::TileHasher as TableHasher;
use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};

/// An empty bucket. Its low bits are past every number.
const NONE: u32 = u32::MAX;

/// A key with its value, and the number of the next slot in its bucket.
#[derive(Clone, Debug)]
pub struct Slot<K, V> {
    pub(crate) key: K,
    pub(crate) value: V,
    next: u32,
}

#[derive(Clone)]
pub(crate) struct Buckets<K, V> {
    /// In order of arrival: they leave no gaps, and those that a search meets together lie together.
    pub(crate) slots: Vec<Slot<K, V>>,
    /// The newest slot of each bucket. There are two buckets for each key that there is room for.
    /// Above the number, each key of the bucket has cleared the bit that its hash picks. So a search
    /// for another key seldom looks at a slot.
    heads: Vec<u32>,
    hasher: TableHasher,
    /// How often an unlucky seed has been replaced.
    #[cfg(not(lean_kernels))]
    redraws: u32,
}

impl<K, V> Buckets<K, V> {
    pub(crate) fn empty() -> Self {
        Self {
            slots: Vec::new(),
            heads: Vec::new(),
            hasher: TableHasher::default(),
            #[cfg(not(lean_kernels))]
            redraws: 0,
        }
    }

    /// This takes time by the buckets, so one crowded round must not leave them many.
    pub(crate) fn reset(&mut self) {
        (self.heads).truncate((4 * self.slots.len()).next_power_of_two());
        self.heads.fill(NONE);
        self.slots.clear();
    }

    pub(crate) fn room(&self) -> usize {
        self.heads.len() / 2
    }

    /// The bits of a head that hold its number, and of a hash that give its bucket.
    fn mask(&self) -> u32 {
        (self.heads.len() as u32).wrapping_sub(1)
    }

    fn bucket(&self, hash: u64) -> usize {
        (hash as u32 & self.mask()) as usize
    }

    /// The bit of a head that `hash` picks, unless the number needs it.
    fn sign(&self, hash: u64) -> u32 {
        1 << 24 << (hash >> 61) & !self.mask()
    }
}

impl<K: Eq + Hash, V> Buckets<K, V> {
    /// The number of the slot of `key`, or else its hash. `doubtful` tells that it is often missing.
    #[inline(always)]
    pub(crate) fn seek<Q: Eq + Hash + ?Sized>(&self, key: &Q, doubtful: bool) -> Result<usize, u64>
    where
        K: Borrow<Q>,
    {
        let hash = self.hasher.hash_one(key);
        let head = *self.heads.get(self.bucket(hash)).ok_or(hash)?;
        if (doubtful || self.mask() >> 18 > 0) && head & self.sign(hash) != 0 {
            return Err(hash);
        }
        let mut number = head & self.mask();
        // That a key is first in its list is a guess that fails too often to branch on.
        // Longer keys are compared with branches anyway.
        #[cfg(not(lean_kernels))]
        if size_of::<K>() <= 8 {
            let first = self.slots.get(number as usize).ok_or(hash)?;
            number = std::hint::select_unpredictable(first.key.borrow() == key, number, first.next);
        }
        while let Some(slot) = self.slots.get(number as usize) {
            if slot.key.borrow() == key {
                return Ok(number as usize);
            }
            number = slot.next;
        }
        Err(hash)
    }

    /// Starts to load the head of the bucket of `key`.
    #[inline(always)]
    pub(crate) fn load_head(&self, key: &K) {
        let bucket = self.bucket(self.hasher.hash_one(key));
        huge_pages::prefetch(self.heads.as_ptr().wrapping_add(bucket));
    }

    /// Starts to load the first slot of that bucket, if `key` may be there.
    #[inline(always)]
    pub(crate) fn load_slot(&self, key: &K) {
        let hash = self.hasher.hash_one(key);
        let head = self.heads.get(self.bucket(hash)).map_or(NONE, |&head| head);
        let number = u32::from(head & self.sign(hash) == 0) * (head & self.mask());
        huge_pages::prefetch(self.slots.as_ptr().wrapping_add(number as usize));
    }

    /// Gives a new key the next slot.
    #[inline(never)]
    pub(crate) fn enrol(&mut self, hash: u64, key: K, value: V) -> usize {
        let number = self.slots.len();
        if number == self.room() {
            // Fourfold while memory is no concern, to hash each key fewer times.
            self.make_room(number.max(1) << if number < 1 << 20 { 2 } else { 1 });
        }
        let next = self.lead(hash, number);
        self.slots.push(Slot { key, value, next });
        #[cfg(not(lean_kernels))]
        if number % 64 == 63 {
            self.check_luck(next);
        }
        number
    }

    /// Makes `number` the first of its bucket, and gives the one that was.
    fn lead(&mut self, hash: u64, number: usize) -> u32 {
        let (bucket, mask, sign) = (self.bucket(hash), self.mask(), self.sign(hash));
        let head = self.heads[bucket];
        self.heads[bucket] = head & !mask & !sign | number as u32;
        head & mask
    }

    /// Draws a new seed if the list from `number` on is too long for chance. An unlucky seed crowds
    /// many lists, so a sample finds it. Keys that always collide only make the test more lenient.
    #[cfg(not(lean_kernels))]
    #[inline(never)]
    fn check_luck(&mut self, mut number: u32) {
        for _ in 0..8_u64 << self.redraws {
            match self.slots.get(number as usize) {
                Some(slot) => number = slot.next,
                None => return,
            }
        }
        (self.hasher, self.redraws) = (TableHasher::default(), self.redraws + 1);
        self.make_room(self.room());
    }

    /// `room` is a power of two.
    #[cold]
    pub(crate) fn make_room(&mut self, room: usize) {
        assert!(room <= 1 << 31, "more than 2^31 keys");
        self.heads.clear();
        #[cfg(not(lean_kernels))]
        {
            reserve_huge(&mut self.heads, 2 * room);
            // Pages cost nothing until they are touched, and copying would touch more of them.
            reserve_huge(
                &mut self.slots,
                if room == 1 << 12 { 4 * room } else { room },
            );
        }
        self.heads.resize(2 * room, NONE);
        for number in 0..self.slots.len() {
            let hash = self.hasher.hash_one(&self.slots[number].key);
            self.slots[number].next = self.lead(hash, number);
        }
    }

    /// Takes a slot out, and gives its number to the last one.
    pub(crate) fn withdraw(&mut self, number: usize) -> (K, V) {
        let last = self.slots.len() - 1;
        self.redirect(number, self.slots[number].next);
        if number < last {
            self.redirect(last, number as u32);
        }
        let slot = self.slots.swap_remove(number);
        (slot.key, slot.value)
    }

    /// Makes what leads to `number` lead to `other`.
    fn redirect(&mut self, number: usize, other: u32) {
        let bucket = self.bucket(self.hasher.hash_one(&self.slots[number].key));
        let (mask, mut link) = (self.mask(), &mut self.heads[bucket]);
        while (*link & mask) as usize != number {
            let next = (*link & mask) as usize;
            link = &mut self.slots[next].next;
        }
        *link = *link & !mask | other;
    }
}

/// Makes room for `len` items in all. A large table's time would go mostly into page faults.
#[cfg(not(lean_kernels))]
fn reserve_huge<T>(items: &mut Vec<T>, len: usize) {
    if !cfg!(target_os = "linux") || len * size_of::<T>() < huge_pages::HUGE_PAGE / 4 {
        items.reserve_exact(len - items.len());
    } else if items.capacity() < len {
        let old = std::mem::replace(items, huge_pages::with_huge_capacity(len));
        items.extend(old);
    }
}

#[cfg(all(test, not(lean_kernels)))]
mod tests {
    use super::Buckets;

    #[test]
    fn an_unlucky_seed_is_replaced() {
        let mut table = Buckets::empty();
        table.hasher.tile.factor = 1;
        for key in (0..1000_u64).map(|i| i << 20) {
            let hash = table.seek(&key, true).unwrap_err();
            table.enrol(hash, key, ());
        }
        assert!(table.redraws > 0);
        assert!((0..1000).all(|i| table.seek(&(i << 20), false) == Ok(i as usize)));
    }
}
