//! The sieve of Eratosthenes on the numbers coprime to 30.

use std::ops::Range;

/// The residues coprime to 30. Bit `i` of byte `k` stands for the number `30 k + WHEEL[i]`.
pub(crate) const WHEEL: [u8; 8] = [1, 7, 11, 13, 17, 19, 23, 29];
/// Bytes sieved at a time, to stay in the first-level cache.
const SEGMENT: usize = 1 << 15;

/// The bit of a number coprime to 30 in its byte.
#[inline]
pub(crate) fn bit_of(number: u64) -> u8 {
    1 << (number * 4 / 15 % 8)
}

/// The primes in a range that starts above 5.
pub(crate) struct WheelPrimes {
    bytes: Vec<u8>,
    /// The multiple of 30 where `bytes` would start if it were eight bytes earlier.
    base: u64,
    /// The index of the next eight bytes to read.
    unread: usize,
    /// Of the eight bytes last read, how many primes are taken, and the bits of the others.
    taken: usize,
    left: u64,
    /// For `nth`, the number of primes in each eight bytes, from those that end at `counted_from`.
    counts: Vec<u8>,
    counted_from: usize,
}

impl WheelPrimes {
    #[inline]
    pub(crate) fn new(range: Range<u64>) -> Self {
        if range.is_empty() {
            return Self::from_bytes(Vec::new(), 0);
        }
        let first = range.start / 30;
        let len = (range.end / 30 - first) as usize + 1;
        let (mut bytes, skipped) = sieved(&range, len);
        for index in [0, len - 1] {
            for residue in WHEEL {
                let number = 30 * (first + index as u64) + u64::from(residue);
                if !range.contains(&number) {
                    bytes[skipped + index] &= !bit_of(number);
                }
            }
        }
        bytes.truncate(skipped + len);
        bytes.extend([0; 7]);
        Self {
            unread: skipped,
            ..Self::from_bytes(bytes, first.wrapping_sub(skipped as u64))
        }
    }

    /// The numbers whose bits are set, where `bytes[0]` is byte `first`.
    #[inline]
    pub(crate) fn from_bytes(bytes: Vec<u8>, first: u64) -> Self {
        Self {
            bytes,
            base: first.wrapping_sub(8).wrapping_mul(30),
            unread: 0,
            taken: 0,
            left: 0,
            counts: Vec::new(),
            counted_from: 0,
        }
    }

    #[inline]
    fn read_word(&mut self) -> Option<()> {
        self.left = u64::from_le_bytes(*self.bytes.get(self.unread..)?.first_chunk()?);
        (self.unread, self.taken) = (self.unread + 8, 0);
        Some(())
    }

    /// The number at a bit of the eight bytes last read.
    #[inline]
    fn number(&self, bit: usize) -> u64 {
        let offset = 30 * (self.unread + bit / 8) as u64 + u64::from(WHEEL[bit % 8]);
        self.base.wrapping_add(offset)
    }

    #[inline]
    fn unread_counts(&self) -> impl Iterator<Item = u8> {
        let (words, _) = self
            .bytes
            .get(self.unread..)
            .unwrap_or_default()
            .as_chunks();
        words
            .iter()
            .map(|&word| u64::from_le_bytes(word).count_ones() as u8)
    }
}

impl Iterator for WheelPrimes {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        while self.left == 0 {
            self.read_word()?;
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        self.taken += 1;
        Some(self.number(bit))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<u64> {
        if self.counts.is_empty() {
            let current = self.taken as u8 + self.left.count_ones() as u8;
            let mut counts = huge_pages::with_huge_capacity(self.bytes.len() / 8 + 4);
            counts.push(current);
            counts.extend(self.unread_counts());
            counts.extend([0; 3]);
            (self.counts, self.counted_from) = (counts, self.unread);
        }
        // Counting from the word's start, a call need not wait for the bits that the last one left.
        let mut n = n.saturating_add(self.taken);
        self.left = 0;
        loop {
            // Four words at a time, which hold fewer than 256 primes, spare an unpredictable branch.
            let counts = self.counts.get((self.unread - self.counted_from) / 8..)?;
            let totals = u32::from_le_bytes(*counts.first_chunk()?).wrapping_mul(0x0101_0101);
            let is_passed = totals.to_le_bytes().map(|total| usize::from(total) <= n);
            let passed: usize = is_passed.map(usize::from).iter().sum();
            n -= (u64::from(totals) << 8 >> (8 * passed)) as u8 as usize;
            self.unread += 8 * passed;
            if !is_passed[3] {
                break;
            }
        }
        self.unread -= 8;
        self.read_word()?;
        let bit = nth_bit(self.left, n as u64);
        (self.taken, self.left) = (n + 1, self.left & !1 << bit);
        Some(self.number(bit as usize))
    }

    #[inline]
    fn count(self) -> usize {
        self.left.count_ones() as usize + self.unread_counts().map(usize::from).sum::<usize>()
    }
}

/// For each byte, the places of its set bits, one to a nibble from the lowest.
static PLACES: [u32; 256] = {
    let (mut places, mut byte) = ([0; 256], 1usize);
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 4 | byte.trailing_zeros();
        byte += 1;
    }
    places
};

/// The place of the set bit that has `n` others below it, found without a branch.
#[inline]
fn nth_bit(word: u64, n: u64) -> u32 {
    const ONES: u64 = u64::MAX / 255;
    let pairs = word - ((word >> 1) & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + ((pairs >> 2) & (0x33 * ONES));
    let totals = ((nibbles + (nibbles >> 4)) & (15 * ONES)).wrapping_mul(ONES);
    // The high bit of a byte marks a running total above `n`.
    let place = ((totals + (127 - n) * ONES) & (128 * ONES)).trailing_zeros() - 7;
    let (byte, before) = ((word >> place) as u8, (totals << 8 >> place) as u8);
    place + (PLACES[usize::from(byte)] >> (4 * (n as u8 - before)) & 7)
}

/// Bytes with the composites struck, and where among them the `len` bytes of `range` start.
#[inline]
fn sieved(range: &Range<u64>, len: usize) -> (Vec<u8>, usize) {
    let first = range.start / 30;
    #[cfg(not(lean_kernels))]
    if range.end > 1 << 22 && range.start < range.end / 4 {
        return (
            crate::rough_sieve::sieve_from_zero(range.end),
            first as usize,
        );
    }
    // A margin on both sides lets every turn of the wheel be struck whole.
    let margin = range.end.isqrt() as usize;
    let mut bytes = vec![u8::MAX; len + 2 * margin];
    strike_composites(&mut bytes, first, margin);
    if first == 0 {
        // The primes of this byte have struck themselves.
        bytes[margin] = u8::MAX;
    }
    (bytes, margin)
}

/// Clears the multiples of the primes in `7..=margin`, where `bytes[margin]` is byte `first`.
#[inline]
fn strike_composites(bytes: &mut [u8], first: u64, margin: usize) {
    if margin < 7 {
        return;
    }
    // A turn is the multiples p (30 k + r) for all r of the wheel. They lie in bytes p k..p k + p.
    let mut turns: Vec<(usize, usize)> = WheelPrimes::new(7..margin as u64 + 1)
        .map(|prime| {
            let turn = (first / prime).max(prime / 30);
            let start = prime * turn + margin as u64 - first;
            (prime as usize, start as usize)
        })
        .collect();
    let masks: [[u8; 8]; 30] = std::array::from_fn(|residue| {
        WHEEL.map(|other| !bit_of(residue as u64 * u64::from(other)))
    });
    let (mut end, last) = (margin, bytes.len() - margin);
    while end < last {
        end = last.min(end + SEGMENT.max(margin));
        for (prime, next) in &mut turns {
            let offsets = WHEEL.map(|residue| *prime * usize::from(residue) / 30);
            let masks = masks[*prime % 30];
            let mut start = *next;
            while start < end {
                let turn = &mut bytes[start..start + *prime];
                for (offset, mask) in offsets.into_iter().zip(masks) {
                    turn[offset] &= mask;
                }
                start += *prime;
            }
            *next = start;
        }
    }
}
