//! Finding spaces and adding up digits. Every x86-64 processor has SSE2, so nothing is detected.

use crate::input::Token;
use std::arch::x86_64::*;

#[inline(always)]
fn load(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice has the size of a register.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

/// Bit `i` tells that byte `i` of the 64 is a space or a control byte.
#[inline(always)]
pub fn spaces(bytes: &[u8]) -> u64 {
    // SAFETY: SSE2 is part of x86-64.
    let quarter = |at: usize| unsafe {
        // A byte above the space reaches the sign bit.
        (_mm_movemask_epi8(_mm_adds_epu8(load(&bytes[at..]), _mm_set1_epi8(95))) as u64) << at
    };
    !(quarter(0) | quarter(16) | quarter(32) | quarter(48))
}

/// The number in the last `len` of the first 16 bytes, if those are digits.
#[inline(always)]
fn last_digits(bytes: &[u8], len: usize) -> Option<u64> {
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

/// The number in the last `len` of the bytes, if those are digits. `len` is 1 to 4.
#[inline(always)]
fn leading_digits(bytes: &[u8; 4], len: usize) -> Option<u64> {
    let ones = (u32::from_le_bytes(*bytes) ^ 0x3030_3030) & u32::MAX << (32 - 8 * len);
    if (ones | ones.wrapping_add(0x7676_7676)) & 0x8080_8080 != 0 {
        return None;
    }
    let twos = ones.wrapping_mul(0x0a01) >> 8 & 0x00ff_00ff;
    Some(u64::from(twos.wrapping_mul(0x64_0001) >> 16))
}

/// The token's value, if it is a plain integer of at most 20 digits that fits `T`.
/// Anything else is left to `parse`.
#[inline(always)]
pub fn quick_integer<T: TryFrom<u64> + TryFrom<i64>>(
    (token, text): Token,
    signed: bool,
) -> Option<T> {
    // A byte is mostly the kind of a query. The sooner it is known, the less a wrong guess of it costs.
    if let ([digit @ b'0'..=b'9'], 1) = (token, size_of::<T>()) {
        return T::try_from(u64::from(digit - b'0')).ok();
    }
    // A sign is passed without a branch, as signs are often random.
    let negative = signed && token.first() == Some(&b'-');
    let value = match token.len() - usize::from(negative) {
        len @ 1..=16 => last_digits(&text[32..], len)?,
        len @ 17..=20 => leading_digits(text[28..].first_chunk()?, len - 16)?
            .checked_mul(10_u64.pow(16))?
            .checked_add(last_digits(&text[32..], 16)?)?,
        _ => return None,
    };
    if signed {
        let value = i64::try_from(value).ok()?;
        T::try_from(std::hint::select_unpredictable(negative, -value, value)).ok()
    } else {
        T::try_from(value).ok()
    }
}

/// Like [`quick_integer`], for 38 digits, which always fit.
#[inline(always)]
pub fn quick_wide_integer<T: TryFrom<i128>>((token, text): Token, signed: bool) -> Option<T> {
    let negative = signed && token.first() == Some(&b'-');
    let len @ 1..=38 = token.len() - usize::from(negative) else {
        return None;
    };
    let mut value = 0;
    for after in [32, 16, 0] {
        let digits = last_digits(&text[32 - after..], len.saturating_sub(after).min(16))?;
        value = value * 10_i128.pow(16) + i128::from(digits);
    }
    T::try_from(std::hint::select_unpredictable(negative, -value, value)).ok()
}
