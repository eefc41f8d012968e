//! The fast way to sieve all numbers up to some large end.
//!
//! The small primes are struck by periodic patterns, which leaves the *rough* numbers. The larger
//! primes then strike only their rough multiples, which are under half as many as those of the wheel.

use crate::wheel::{WHEEL, WheelPrimes, bit_of};

/// The least prime that is not struck by a pattern.
const ROUGH: u64 = 211;
/// Bytes sieved at a time by the primes below `DENSE`, to stay in the first-level cache.
const BLOCK: usize = 1 << 15;
const DENSE: u64 = 1 << 11;
/// Bytes sieved at a time by the other primes, which have few multiples in a block.
const SEGMENT: usize = 8 * BLOCK;
/// Bytes that pass through the patterns in registers.
const CHUNK: usize = 128;

/// The wheel's bytes from 0 to past `end`, which is in `10^6..2·10^10`. Only the primes' bits
/// are set, and 1's.
#[inline]
pub(crate) fn sieve_from_zero(end: u64) -> Vec<u8> {
    let len = (end as usize / 30 + 1).next_multiple_of(CHUNK);
    let mut bytes = huge_pages::with_huge_capacity(len + CHUNK);
    let mut patterns = Patterns::new();
    let cofactor_bytes = (len / ROUGH as usize + 2).next_multiple_of(CHUNK);
    patterns.extend(&mut bytes, cofactor_bytes);
    let mut cofactors = huge_pages::with_huge_capacity(4 * cofactor_bytes);
    cofactors.extend(WheelPrimes::from_bytes(bytes.clone(), 0).map(|rough| rough as u32));
    let mut strikers = Vec::from_iter(WheelPrimes::new(ROUGH..end.isqrt() + 1).map(|prime| {
        let smaller = cofactors.partition_point(|&rough| u64::from(rough) < prime);
        Striker {
            scale: (prime << 33).div_ceil(15),
            cofactors: &cofactors[smaller..],
        }
    }));
    let dense_count = strikers.partition_point(|striker| striker.scale < (DENSE << 33) / 15);
    let (dense, sparse) = strikers.split_at_mut(dense_count);
    for end in (BLOCK..len + BLOCK).step_by(BLOCK) {
        let block_end = end.min(len);
        patterns.extend(&mut bytes, block_end);
        strike::<4>(&mut bytes[..block_end], dense);
        if end % SEGMENT == 0 {
            strike::<4>(&mut bytes[..block_end], sparse);
        }
    }
    strike::<1>(&mut bytes, &mut strikers);
    for prime in WheelPrimes::new(7..ROUGH) {
        bytes[prime as usize / 30] |= bit_of(prime);
    }
    bytes
}

struct Striker<'a> {
    /// A number's bit is the number times 4/15, rounded down. This is that for the prime, times 2^31.
    scale: u64,
    /// The rough numbers whose multiples by the prime are yet to be struck.
    cofactors: &'a [u32],
}

/// Strikes multiples `N` at a time, as long as all of those lie in `bytes`.
fn strike<const N: usize>(bytes: &mut [u8], strikers: &mut [Striker]) {
    const MASKS: [u8; 8] = [!1, !2, !4, !8, !16, !32, !64, !128];
    for striker in strikers {
        let (scale, mut rest) = (striker.scale, striker.cofactors);
        while let Some((cofactors, later)) = rest.split_first_chunk::<N>() {
            let bits = cofactors.map(|cofactor| ((u64::from(cofactor) * scale) >> 31) as usize);
            if bits[N - 1] / 8 >= bytes.len() {
                break;
            }
            for bit in bits {
                // SAFETY: the cofactors ascend, and so do the bits, as no product nears 2^64.
                *unsafe { bytes.get_unchecked_mut(bit / 8) } &= MASKS[bit % 8];
            }
            rest = later;
        }
        striker.cofactors = rest;
    }
}

/// For each group of small primes, a period of its bytes with a chunk more, and the place reached in it.
struct Patterns(Vec<(Vec<u8>, usize)>);

impl Patterns {
    #[inline]
    fn new() -> Self {
        let mut primes = Vec::from_iter(WheelPrimes::new(7..ROUGH).map(|prime| prime as usize));
        let mut patterns = Vec::new();
        while let Some(largest) = primes.pop() {
            let mut group = vec![largest];
            let mut period = largest;
            while primes.first().is_some_and(|least| period * least < 1 << 15) {
                period *= primes[0];
                group.push(primes.remove(0));
            }
            period *= CHUNK.div_ceil(period);
            let mut pattern = vec![u8::MAX; period + CHUNK];
            for prime in group {
                for multiple in WHEEL.map(|residue| prime * usize::from(residue)) {
                    let struck = pattern[multiple / 30..].iter_mut().step_by(prime);
                    struck.for_each(|byte| *byte &= !bit_of(multiple as u64));
                }
            }
            patterns.push((pattern, 0));
        }
        Self(patterns)
    }

    /// Appends the bytes of the rough numbers until there are `len`.
    #[inline]
    fn extend(&mut self, bytes: &mut Vec<u8>, len: usize) {
        simd::accelerated(
            #[inline(always)]
            || {
                while bytes.len() < len {
                    let mut chunk = [u8::MAX; CHUNK];
                    for (pattern, place) in &mut self.0 {
                        for (byte, mask) in chunk.iter_mut().zip(&pattern[*place..][..CHUNK]) {
                            *byte &= mask;
                        }
                        *place += CHUNK;
                        *place = (*place).min(place.wrapping_sub(pattern.len() - CHUNK));
                    }
                    bytes.extend_from_slice(&chunk);
                }
            },
        )
    }
}
