use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hasher, RandomState};

/// A `HashMap` that is fast on integers and resists anti-hash tests, because each map draws a random
/// seed. Make one with `default()` or `collect()`. Its order differs from run to run.
///
/// ```
/// let mut counts = structures::FastMap::<(i64, i64), u32>::default();
/// *counts.entry((1, -2)).or_default() += 1;
/// assert_eq!(counts[&(1, -2)], 1);
/// ```
pub type FastMap<K, V> = HashMap<K, V, SeededState>;

/// A `HashSet` that is fast on integers and resists anti-hash tests; see [`FastMap`].
pub type FastSet<K> = HashSet<K, SeededState>;

/// The hash function of [`FastMap`]: each `default()` draws another.
#[derive(Clone, Copy, Debug)]
pub struct SeededState {
    seed: u64,
}

impl Default for SeededState {
    fn default() -> Self {
        let seed = RandomState::new().hash_one(());
        Self { seed }
    }
}

impl BuildHasher for SeededState {
    type Hasher = SeededHasher;
    #[inline]
    fn build_hasher(&self) -> SeededHasher {
        SeededHasher { state: self.seed }
    }
}

/// The hasher of [`SeededState`]. It is no defence against someone who can observe hashes.
#[derive(Clone, Copy, Debug)]
pub struct SeededHasher {
    state: u64,
}

impl Hasher for SeededHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.state
    }

    // Each word is mixed fully (by SplitMix64's finalizer) before the next comes in. Otherwise one
    // word could cancel another whatever the seed.
    #[inline]
    fn write_u64(&mut self, word: u64) {
        let x = self.state.wrapping_add(word);
        let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.state = x ^ x >> 31;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_le_bytes(word));
        }
        // The leading 1 tells trailing zero bytes from no bytes.
        self.write_u64(
            rest.iter()
                .fold(1, |word, &byte| word << 8 | u64::from(byte)),
        );
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }
}
