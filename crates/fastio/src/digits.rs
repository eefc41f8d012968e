//! Finding and adding up decimal digits. Every x86-64 processor has SSE2, so nothing is detected.

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use portable::{last_digits, non_digits};
#[cfg(target_arch = "x86_64")]
pub(crate) use sse2::{last_digits, non_digits};

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    /// Bit `i` tells that byte `i` is no digit.
    #[inline]
    pub fn non_digits(bytes: &[u8; 64]) -> u64 {
        (bytes.iter()).rfold(0, |bits, byte| {
            bits << 1 | u64::from(!byte.is_ascii_digit())
        })
    }

    /// The number in the last `len` of the 16 bytes, which must be digits.
    #[inline]
    pub fn last_digits(bytes: &[u8], len: usize) -> u64 {
        (bytes[16 - len..16].iter()).fold(0, |sum, digit| 10 * sum + u64::from(digit & 15))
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
    pub fn non_digits(bytes: &[u8; 64]) -> u64 {
        // SAFETY: SSE2 is part of x86-64.
        let quarter = |at: usize| unsafe {
            // The digits become the ten least signed bytes.
            let moved = _mm_add_epi8(load(&bytes[at..]), _mm_set1_epi8(80));
            (_mm_movemask_epi8(_mm_cmpgt_epi8(moved, _mm_set1_epi8(-119))) as u64) << at
        };
        quarter(0) | quarter(16) | quarter(32) | quarter(48)
    }

    #[inline(always)]
    pub fn last_digits(bytes: &[u8], len: usize) -> u64 {
        // One saturating subtraction clears the bytes in front and turns the rest into numbers.
        let offsets = const { &[[255; 16], [b'0'; 16]] }.as_flattened();
        // SAFETY: SSE2 is part of x86-64.
        let eights = unsafe {
            let ones = _mm_subs_epu8(load(bytes), load(&offsets[len..]));
            let twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(0x0a01)), 8);
            let fours = _mm_madd_epi16(twos, _mm_set1_epi32(0x1_0064));
            _mm_cvtsi128_si64(_mm_madd_epi16(
                _mm_packs_epi32(fours, fours),
                _mm_set1_epi32(0x1_2710),
            ))
        };
        eights as u32 as u64 * 100_000_000 + (eights as u64 >> 32)
    }
}

#[cfg(test)]
mod tests {
    use super::{last_digits, non_digits, portable};

    #[test]
    fn both_versions_agree() {
        let mut rng = generators::Rng::new(1);
        for len in (0..=16).cycle().take(1000) {
            let mut bytes = [0; 64].map(|_| rng.range(0..=u8::MAX));
            bytes[16 - len..16].fill_with(|| rng.range(b'0'..=b'9'));
            assert_eq!(non_digits(&bytes), portable::non_digits(&bytes));
            assert_eq!(last_digits(&bytes, len), portable::last_digits(&bytes, len));
        }
    }
}
