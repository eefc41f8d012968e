use std::hash::{BuildHasher, Hasher, RandomState};

/// A hasher of one multiplication a word, and its own builder. Each `default()` draws a seed that
/// no test can aim at. It is no defence against someone who can observe hashes.
#[derive(Clone, Copy, Debug)]
pub struct SeededHasher {
    pub(crate) hash: u64,
    pub(crate) factor: u64,
}

impl Default for SeededHasher {
    #[inline]
    fn default() -> Self {
        let random = RandomState::new();
        Self {
            hash: random.hash_one(0),
            factor: random.hash_one(1) | 1,
        }
    }
}

impl BuildHasher for SeededHasher {
    type Hasher = Self;
    #[inline]
    fn build_hasher(&self) -> Self {
        *self
    }
}

/// Both halves of the product, so that high bits of `word` reach low bits too.
#[inline]
fn fold(word: u64, factor: u64) -> u64 {
    let product = u128::from(word) * u128::from(factor);
    product as u64 ^ (product >> 64) as u64
}

impl Hasher for SeededHasher {
    /// One fold alone leaves some arithmetic progressions in few buckets.
    #[inline]
    fn finish(&self) -> u64 {
        fold(self.hash, 0xbf58_476d_1ce4_e5b9)
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.hash = fold(self.hash ^ word, self.factor);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_le_bytes(word));
        }
        self.write_u64((rest.iter()).fold(1, |word, &byte| word << 8 | u64::from(byte)));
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

#[cfg(test)]
mod tests {
    use super::SeededHasher;
    use std::collections::HashSet;
    use std::hash::{BuildHasher, Hash};

    /// Random hashes of 1,024 keys fill 647 of 1,024 buckets, give or take 10.
    fn assert_spread<K: Hash>(seed: u64, key: impl Fn(u64) -> K) {
        let hashes = (0..1024).map(|i| {
            SeededHasher {
                hash: seed,
                factor: seed.rotate_left(29) | 1,
            }
            .hash_one(key(i))
        });
        for shift in [0, 54] {
            let buckets: HashSet<_> = hashes.clone().map(|hash| hash >> shift & 1023).collect();
            assert!(buckets.len() > 580, "{} buckets", buckets.len());
        }
    }

    #[test]
    fn regular_keys_are_spread_like_random_ones() {
        let mut rng = generators::Rng::new(1);
        for shift in 0..=54 {
            assert_spread(rng.bits(), |i| i << shift);
            assert_spread(rng.bits(), |i| ((i / 32) << shift, (i % 32) << shift));
            assert_spread(rng.bits(), |i| (i << shift, i << shift));
        }
        assert_spread(rng.bits(), |i| {
            [i / 100, i / 10 % 10, i % 10].map(|x| x as u8)
        });
        assert_spread(rng.bits(), |i| vec![0_u8; i as usize]);
    }
}
