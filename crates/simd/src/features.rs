//! The instructions that came with AVX2, for plain code.

/// Runs a closure with hardware popcount, BMI, FMA and AVX2, if the processor has them.
///
/// Judges build without them, so elsewhere `count_ones` takes a dozen instructions, `mul_add` is a
/// library call, and loops are vectorised for SSE2 only. Mark the closure `#[inline(always)]`, and
/// every function under it that should gain: what is not inlined is compiled as usual.
///
/// Complexity: O(1) on top of `body`: a test and a call.
///
/// ```
/// let masks = [0b1011_u64, 0b110];
/// let ones: u32 = simd::accelerated(
///     #[inline(always)]
///     || masks.iter().map(|mask| mask.count_ones()).sum(),
/// );
/// assert_eq!(ones, 5);
/// ```
#[doc(alias("pragma target popcnt", "target_feature", "hardware popcount", "BMI2"))]
#[inline(always)]
pub fn accelerated<R>(body: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if *HAS_AVX2 {
        // SAFETY: the processor has the features.
        return unsafe { with_avx2(body) };
    }
    body()
}

/// Whether [`with_avx2`] may be called. Virtual machines can hide any one of its features.
#[cfg(target_arch = "x86_64")]
pub(crate) static HAS_AVX2: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    use std::is_x86_feature_detected as has;
    has!("avx2") && has!("fma") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
});

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma,bmi1,bmi2,lzcnt,popcnt")]
pub(crate) fn with_avx2<R>(body: impl FnOnce() -> R) -> R {
    body()
}
