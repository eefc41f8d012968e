//! The AVX2 and AVX-512 backends.

use crate::Vector;
use crate::features::with_avx2;
use std::arch::x86_64::*;

macro_rules! backend {
    (
        $name:ident($register:ty), $lanes:literal, $call:ident, $splat:ident, $shuffle:ident,
        $interleave:ident, |$a:ident, $b:ident| $blend:expr,
        |$words:ident| $load:expr, $store:ident($mask:expr),
        $($method:ident = $intrinsic:ident),*
    ) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name($register);

        // SAFETY: the register is `LANES` words. As for the blocks below, `dispatch` alone names
        // this type, and only after the feature was detected. Masks keep within the slices.
        #[allow(clippy::undocumented_unsafe_blocks)]
        unsafe impl Vector for $name {
            const LANES: usize = $lanes;

            fn outlined<R>(body: impl FnOnce() -> R) -> R {
                unsafe { $call(body) }
            }

            #[inline(always)]
            fn splat(value: u32) -> Self {
                Self(unsafe { $splat(value as i32) })
            }

            #[inline(always)]
            fn load_padded($words: &[u32]) -> Self {
                if $words.len() >= $lanes {
                    return Self::load($words);
                }
                Self(unsafe { $load })
            }

            #[inline(always)]
            fn store_truncated(self, $words: &mut [u32]) {
                if $words.len() >= $lanes {
                    return self.store($words);
                }
                unsafe { $store($words.as_mut_ptr().cast(), $mask, self.0) }
            }

            #[inline(always)]
            fn odd_lanes(self) -> Self {
                Self(unsafe { $shuffle::<0xf5>(self.0) })
            }

            #[inline(always)]
            fn high_halves(self, odd: Self) -> Self {
                let ($a, $b) = (self.odd_lanes().0, odd.0);
                Self(unsafe { $blend })
            }

            #[inline(always)]
            fn mul_high(self, factor: u32) -> Self {
                let factor = Self::splat(factor);
                self.mul_even(factor).high_halves(self.odd_lanes().mul_even(factor))
            }

            #[inline(always)]
            fn interleave(self, other: Self) -> [Self; 2] {
                let [low, high] = unsafe { $interleave(self.0, other.0) };
                [Self(low), Self(high)]
            }

            $(
                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    Self(unsafe { $intrinsic(self.0, other.0) })
                }
            )*
        }
    };
}

backend! {
    Avx2(__m256i), 8, with_avx2, _mm256_set1_epi32, _mm256_shuffle_epi32,
    interleave_256, |a, b| _mm256_blend_epi32::<0xaa>(a, b),
    |words| _mm256_maskload_epi32(words.as_ptr().cast(), mask_of_8(words.len())),
    _mm256_maskstore_epi32(mask_of_8(words.len())),
    add = _mm256_add_epi32,
    sub = _mm256_sub_epi32,
    min = _mm256_min_epu32,
    mul_low = _mm256_mullo_epi32,
    mul_even = _mm256_mul_epu32,
    add_pairs = _mm256_add_epi64
}

#[cfg(not(lean_avx512))]
backend! {
    Avx512(__m512i), 16, with_avx512, _mm512_set1_epi32, _mm512_shuffle_epi32,
    interleave_512, |a, b| _mm512_mask_blend_epi32(0xaaaa, a, b),
    |words| _mm512_maskz_loadu_epi32((1 << words.len()) - 1, words.as_ptr().cast()),
    _mm512_mask_storeu_epi32((1 << words.len()) - 1),
    add = _mm512_add_epi32,
    sub = _mm512_sub_epi32,
    min = _mm512_min_epu32,
    mul_low = _mm512_mullo_epi32,
    mul_even = _mm512_mul_epu32,
    add_pairs = _mm512_add_epi64
}

#[cfg(not(lean_avx512))]
#[target_feature(enable = "avx512f,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx512<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[inline(always)]
fn mask_of_8(len: usize) -> __m256i {
    Avx2::load(&[[!0; 8], [0; 8]].as_flattened()[8 - len..]).0
}

#[inline]
#[target_feature(enable = "avx2")]
fn interleave_256(a: __m256i, b: __m256i) -> [__m256i; 2] {
    let (low, high) = (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
    [
        _mm256_permute2x128_si256::<0x20>(low, high),
        _mm256_permute2x128_si256::<0x31>(low, high),
    ]
}

#[cfg(not(lean_avx512))]
#[inline]
#[target_feature(enable = "avx512f")]
fn interleave_512(a: __m512i, b: __m512i) -> [__m512i; 2] {
    let low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    let high = _mm512_add_epi32(low, _mm512_set1_epi32(8));
    [
        _mm512_permutex2var_epi32(a, low, b),
        _mm512_permutex2var_epi32(a, high, b),
    ]
}
