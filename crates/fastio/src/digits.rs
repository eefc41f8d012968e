//! Finding spaces and adding up digits. Every x86-64 processor has SSE2, so nothing is detected.

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use portable::{last_digits, spaces};
#[cfg(target_arch = "x86_64")]
pub(crate) use sse2::{last_digits, spaces};

/// The number in the last `len` of the bytes, if those are digits. `len` is 1, 2 or 3.
#[inline(always)]
pub(crate) fn leading_digits(bytes: &[u8; 4], len: usize) -> Option<u64> {
    let ones = (u32::from_le_bytes(*bytes) ^ 0x3030_3030) & !(u32::MAX >> (8 * len));
    if (ones | ones.wrapping_add(0x7676_7676)) & 0x8080_8080 != 0 {
        return None;
    }
    let twos = ones.wrapping_mul(0x0a01) >> 8 & 0x00ff_00ff;
    Some(u64::from(twos.wrapping_mul(0x64_0001) >> 16))
}

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    /// Bit `i` tells that byte `i` of the 64 is a space or a control byte.
    #[inline]
    pub fn spaces(bytes: &[u8]) -> u64 {
        (bytes.iter()).rfold(0, |bits, &byte| bits << 1 | u64::from(byte <= b' '))
    }

    /// The number in the last `len` of the first 16 bytes, if those are digits.
    #[inline]
    pub fn last_digits(bytes: &[u8], len: usize) -> Option<u64> {
        let mut digits = bytes[16 - len..16]
            .iter()
            .map(|byte| u64::from(byte ^ b'0'));
        digits.try_fold(0, |sum, digit| (digit < 10).then_some(10 * sum + digit))
    }
}

#[cfg(target_arch = "x86_64")]
mod sse2 {
    use std::arch::x86_64::*;

    #[inline(always)]
    fn load(bytes: &[u8]) -> __m128i {
        // SAFETY: the slice has the size of a register.
        unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
    }

    #[inline(always)]
    pub fn spaces(bytes: &[u8]) -> u64 {
        // SAFETY: SSE2 is part of x86-64.
        let quarter = |at: usize| unsafe {
            // A byte above the space reaches the sign bit.
            (_mm_movemask_epi8(_mm_adds_epu8(load(&bytes[at..]), _mm_set1_epi8(95))) as u64) << at
        };
        !(quarter(0) | quarter(16) | quarter(32) | quarter(48))
    }

    #[inline(always)]
    pub fn last_digits(bytes: &[u8], len: usize) -> Option<u64> {
        let keep = const { &[[0; 16], [255; 16]] }.as_flattened();
        // SAFETY: SSE2 is part of x86-64.
        let eights = unsafe {
            let ones = _mm_and_si128(
                _mm_sub_epi8(load(bytes), _mm_set1_epi8(48)),
                load(&keep[len..]),
            );
            if _mm_movemask_epi8(_mm_adds_epu8(ones, _mm_set1_epi8(118))) != 0 {
                return None;
            }
            let twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(0x0a01)), 8);
            let fours = _mm_madd_epi16(twos, _mm_set1_epi32(0x1_0064));
            _mm_cvtsi128_si64(_mm_madd_epi16(
                _mm_packs_epi32(fours, fours),
                _mm_set1_epi32(0x1_2710),
            ))
        };
        Some(eights as u32 as u64 * 100_000_000 + (eights as u64 >> 32))
    }
}

#[cfg(test)]
mod tests {
    use super::{last_digits, portable, spaces};

    #[test]
    fn both_versions_agree() {
        let mut rng = generators::Rng::new(1);
        for len in (0..=16).cycle().take(5000) {
            let mut bytes = [0; 64].map(|_| rng.range(0..=u8::MAX));
            bytes[16 - len..16].fill_with(|| rng.range(b'0'..=b'9'));
            bytes[rng.range(0..16_usize)] = rng.range(0..=u8::MAX);
            assert_eq!(spaces(&bytes), portable::spaces(&bytes));
            assert_eq!(last_digits(&bytes, len), portable::last_digits(&bytes, len));
        }
    }
}
