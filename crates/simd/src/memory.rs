//! Modints seen as words, and memory that is cheap to touch.

use ac_library::modint::{DynamicModInt, Id, ModIntBase, Modulus, StaticModInt};
use std::mem::ManuallyDrop;
use std::slice;

/// A modint of ac-library-rs, static or dynamic, whose slices kernels can work on in place.
///
/// # Safety
///
/// The type is a `#[repr(transparent)]` wrapper of the `u32` that `val` returns.
pub unsafe trait Residue: ModIntBase {}

// SAFETY: ac-library-rs declares it `#[repr(transparent)]` over its value.
unsafe impl<M: Modulus> Residue for StaticModInt<M> {}
// SAFETY: as above.
unsafe impl<I: Id> Residue for DynamicModInt<I> {}

/// The values of `residues`, without a copy.
///
/// Complexity: O(1).
pub fn as_words<M: Residue>(residues: &[M]) -> &[u32] {
    // SAFETY: a `Residue` has the layout of a `u32`.
    unsafe { slice::from_raw_parts(residues.as_ptr().cast(), residues.len()) }
}

/// The values of `residues`, for writing. As with `raw`, leave them below the modulus.
///
/// Complexity: O(1).
pub fn as_words_mut<M: Residue>(residues: &mut [M]) -> &mut [u32] {
    // SAFETY: a `Residue` has the layout of a `u32`, and `raw` safely makes one of any word.
    unsafe { slice::from_raw_parts_mut(residues.as_mut_ptr().cast(), residues.len()) }
}

/// `words`, which must be below the modulus, as residues, without a copy.
///
/// Complexity: O(1).
pub fn from_words<M: Residue>(words: Vec<u32>) -> Vec<M> {
    let mut words = ManuallyDrop::new(words);
    // SAFETY: a `Residue` has the layout of a `u32`, and the old owner is never dropped.
    unsafe { Vec::from_raw_parts(words.as_mut_ptr().cast(), words.len(), words.capacity()) }
}

/// `vec![0; len]`, on [huge pages](advise_huge_pages) where there are any.
///
/// Complexity: O(len).
#[inline]
pub fn zeroed_words(len: usize) -> Vec<u32> {
    let words = vec![0; len];
    advise_huge_pages(&words);
    words
}

/// Asks Linux to back the whole 2 MiB pages within `memory` by huge pages, which makes the first
/// touch several times cheaper. Elsewhere it does nothing.
///
/// Call it before the first write, on `vec![0; n]` or on `Vec::spare_capacity_mut`.
///
/// Complexity: O(1).
#[inline]
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn advise_huge_pages<T>(memory: &[T]) {
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            fn madvise(address: *mut std::ffi::c_void, len: usize, advice: i32) -> i32;
        }
        const HUGE_PAGE: usize = 2 << 20;
        const MADV_HUGEPAGE: i32 = 14;
        let range = memory.as_ptr_range();
        let start = (range.start as usize).next_multiple_of(HUGE_PAGE);
        let end = range.end as usize / HUGE_PAGE * HUGE_PAGE;
        if start < end {
            // SAFETY: the advice changes no contents, and a refusal only costs time.
            unsafe { madvise(start as _, end - start, MADV_HUGEPAGE) };
        }
    }
}
