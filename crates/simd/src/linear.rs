//! Multiples and sums of whole slices, for any modulus up to 2^31.

use crate::Factor;
#[cfg(not(lean_kernels))]
use crate::{Kernel, Vector, dispatch};

/// Multiplies a whole slice by `factor`, modulo `modulus`.
///
/// The words may be anything, and `modulus` is from 1 to 2^31.
///
/// Complexity: O(n).
#[doc(alias("scalar multiple of a slice"))]
#[inline]
pub fn scale(target: &mut [u32], factor: u32, modulus: u32) {
    combine(target, factor, &[], 0, modulus)
}

/// Adds multiples of whole slices: `target` becomes `keep * target + add * source` modulo `modulus`.
///
/// The words may be anything, and `modulus` is from 1 to 2^31. An empty `source` is ignored.
///
/// Complexity: O(n).
///
/// # Panics
///
/// If `source` is shorter than `target`, but not empty.
#[doc(alias("axpy", "linear combination", "row operation"))]
#[inline]
pub fn combine(target: &mut [u32], keep: u32, source: &[u32], add: u32, modulus: u32) {
    let (len, given) = (target.len(), source.len());
    assert!(given == 0 || given >= len, "{given} words to add to {len}");
    let [keep, add] = [keep, add].map(|factor| Factor::new(factor % modulus, modulus));
    #[cfg(not(lean_kernels))]
    dispatch(Combine(target, keep, source, add, modulus));
    #[cfg(lean_kernels)]
    crate::accelerated(
        #[inline(always)]
        move || {
            for x in &mut *target {
                *x = keep.times_word(*x, modulus);
            }
            for (x, &y) in target.iter_mut().zip(source) {
                *x = crate::shrink(*x + add.times_word(y, modulus), modulus);
            }
        },
    );
}

/// The arguments of [`combine`].
#[cfg(not(lean_kernels))]
struct Combine<'a>(&'a mut [u32], Factor, &'a [u32], Factor, u32);

#[cfg(not(lean_kernels))]
impl Kernel for Combine<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(target, keep, source, add, modulus) = self;
        let m = V::splat(modulus);
        for (i, target) in target.chunks_mut(V::LANES).enumerate() {
            let mut sum = V::splat(0);
            if keep.value() != 0 {
                sum = keep.times(V::load_padded(target), m).shrink(m);
            }
            if !source.is_empty() {
                let source = V::load_padded(&source[i * V::LANES..]);
                sum = sum.add(add.times(source, m).shrink(m)).shrink(m);
            }
            sum.store_truncated(target);
        }
    }
}
