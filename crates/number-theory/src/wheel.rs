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

/// The primes above 5 in a range.
pub(crate) struct WheelPrimes {
    bytes: Vec<u8>,
    /// The multiple of 30 where `bytes` would start if it were eight bytes earlier.
    base: u64,
    /// The index of the next eight bytes to read.
    unread: usize,
    /// The eight bytes last read, how many of their primes are taken, and the bits of the others.
    word: u64,
    taken: usize,
    left: u64,
}

impl WheelPrimes {
    #[inline]
    pub(crate) fn new(range: Range<u64>) -> Self {
        let first = range.start / 30;
        let len = (range.end / 30 - first) as usize + 1;
        let (mut bytes, skipped) = sieved(&range, len);
        for index in [0, len - 1] {
            for residue in WHEEL {
                let number = 30 * (first + index as u64) + u64::from(residue);
                if number == 1 || !range.contains(&number) {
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
            word: 0,
            taken: 0,
            left: 0,
        }
    }

    #[inline]
    fn read_word(&mut self) -> Option<()> {
        (self.word, self.taken, self.left) = (0, 0, 0);
        self.word = u64::from_le_bytes(*self.bytes[self.unread..].first_chunk()?);
        self.left = self.word;
        self.unread += 8;
        Some(())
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
        let offset = 30 * (self.unread + bit / 8) as u64 + u64::from(WHEEL[bit % 8]);
        Some(self.base.wrapping_add(offset))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<u64> {
        // Counting from the word's start, a call need not wait for the bits that the last one left.
        let mut n = n.saturating_add(self.taken);
        while let Some(rest) = n.checked_sub(self.word.count_ones() as usize) {
            n = rest;
            self.read_word()?;
        }
        (self.taken, self.left) = (n, self.word & u64::MAX << nth_bit(self.word, n as u64));
        self.next()
    }

    #[inline]
    fn count(mut self) -> usize {
        let mut count = self.left.count_ones() as usize;
        while self.read_word().is_some() {
            count += self.word.count_ones() as usize;
        }
        count
    }
}

/// The place of the set bit that has `n` others below it, found without a branch.
#[inline]
fn nth_bit(word: u64, n: u64) -> u64 {
    const ONES: u64 = u64::MAX / 255;
    // How many bytes of `totals` are at most `n`.
    let passed =
        |totals: u64, n: u64| ((((n | 128) * ONES - totals) >> 7) & ONES).wrapping_mul(ONES) >> 56;
    let pairs = word - ((word >> 1) & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + ((pairs >> 2) & (0x33 * ONES));
    let totals = ((nibbles + (nibbles >> 4)) & (15 * ONES)).wrapping_mul(ONES);
    let place = 8 * passed(totals, n);
    let (byte, before) = ((word >> place) & 255, (totals << 8 >> place) & 255);
    let bits = ((((byte * ONES) & 0x8040_2010_0804_0201) + 127 * ONES) >> 7) & ONES;
    place + passed(bits.wrapping_mul(ONES), n - before)
}

/// Bytes with the composites struck, and where among them the `len` bytes of `range` start.
#[inline]
fn sieved(range: &Range<u64>, len: usize) -> (Vec<u8>, usize) {
    let first = range.start / 30;
    #[cfg(not(lean_kernels))]
    if range.end > 1 << 22 && range.start < range.end / 2 {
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
