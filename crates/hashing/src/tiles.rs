//! The hash function of our own table, which is quicker than [`SeededHasher`] in three ways.
//!
//! - It saves the last multiplication, as the table draws a new seed if its lists grow long.
//! - It joins two 32-bit integers into a word.
//! - A search moves mostly to states nearby, so keys that differ only in the low bits of their first
//!   three integers lie side by side. Such tiles are placed at random.

use crate::SeededHasher;
use std::hash::{BuildHasher, Hasher};

#[derive(Clone, Copy, Default)]
pub(crate) struct TileHasher {
    pub(crate) tile: SeededHasher,
    /// Half a word that waits for its other half.
    half: Option<u32>,
    place: u64,
    integers: usize,
}

impl BuildHasher for TileHasher {
    type Hasher = Self;
    #[inline]
    fn build_hasher(&self) -> Self {
        // Said outright, so that the tests of these fields are settled at compile time.
        Self {
            tile: self.tile,
            half: None,
            place: 0,
            integers: 0,
        }
    }
}

impl TileHasher {
    /// What is left of `word` to choose the tile.
    #[inline]
    fn split(&mut self, word: u64) -> u64 {
        self.integers += 1;
        if self.integers > 3 {
            return word;
        }
        // An odd width, so that a table smaller than a tile still tells its rows apart.
        self.place = self.place.wrapping_mul(17).wrapping_add(word);
        word / 16
    }
}

impl Hasher for TileHasher {
    #[inline]
    fn finish(&self) -> u64 {
        let mut tile = self.tile;
        if let Some(half) = self.half {
            tile.write_u32(half);
        }
        tile.hash.wrapping_add(self.place)
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.tile.write(bytes);
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        let rest = self.split(word.into());
        match self.half.take() {
            Some(half) => self.tile.write_u64(u64::from(half) << 32 | rest),
            None => self.half = Some(rest as u32),
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let rest = self.split(word);
        self.tile.write_u64(rest);
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }
}
