use crate::Group;
use std::iter::successors;

/// The mask of all `n` elements.
#[inline]
#[track_caller]
fn universe(n: usize) -> usize {
    let bits = usize::BITS as usize;
    assert!(n <= bits, "a mask has {bits} bits, not {n}");
    usize::MAX.unbounded_shr((bits - n) as u32)
}

/// Every subset (submask) of the bitmask `mask` in ascending order, from 0 to `mask` itself.
///
/// Complexity: O(1) a subset, so O(3^n) over all masks.
///
/// ```
/// assert!(sequences::subsets(0b101).eq([0, 1, 0b100, 0b101]));
/// ```
#[doc(alias("submasks", "submask enumeration", "iterate subsets of a mask"))]
#[inline]
pub fn subsets(mask: usize) -> impl Iterator<Item = usize> {
    successors(Some(0_usize), move |&subset| {
        (subset != mask).then(|| subset.wrapping_sub(mask) & mask)
    })
}

/// Every superset of the bitmask `mask` among `n` elements, in ascending order.
///
/// Complexity: O(1) a superset.
///
/// # Panics
///
/// If `n` is above 64, or `mask` is not below 2^n.
#[doc(alias("supermasks", "supermask enumeration"))]
#[inline]
#[track_caller]
pub fn supersets(mask: usize, n: usize) -> impl Iterator<Item = usize> {
    assert!(mask <= universe(n), "{mask:#b} has more than {n} bits");
    subsets(universe(n) ^ mask).map(move |extra| mask | extra)
}

/// Every bitmask of `k` out of `n` elements (combinations), in ascending order; none if `k > n`.
///
/// Complexity: O(1) a subset.
///
/// # Panics
///
/// If `n` is above 64.
///
/// ```
/// assert!(sequences::subsets_of_size(3, 2).eq([0b011, 0b101, 0b110]));
/// ```
#[doc(alias(
    "gosper",
    "gospers hack",
    "masks of k bits",
    "next combination",
    "k-subsets"
))]
#[inline]
#[track_caller]
pub fn subsets_of_size(n: usize, k: usize) -> impl Iterator<Item = usize> {
    let all = universe(n);
    successors((k <= n).then(|| universe(k)), move |&subset| {
        // The lowest run of ones sends one bit up and the rest to the bottom.
        let carried = subset.checked_add(1_usize.checked_shl(subset.trailing_zeros())?)?;
        let rest = (subset & !carried) >> subset.trailing_zeros() >> 1;
        (carried <= all).then_some(carried | rest)
    })
}

/// The elements of the bitmask `mask`: the positions of its ones, in ascending order.
///
/// Complexity: O(1) an element.
#[doc(alias("bits of a mask", "iterate set bits", "ctz loop"))]
#[inline]
pub fn set_bits(mut mask: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// The sum of every subset of `values`, indexed by bitmask, as for meet in the middle.
///
/// Complexity: O(2^n).
///
/// # Panics
///
/// If there are more than 30 values.
///
/// ```
/// assert_eq!(sequences::subset_sums(&[1, 10]), [0, 1, 10, 11]);
/// ```
#[doc(alias("sums of all subsets", "meet in the middle", "mitm"))]
#[track_caller]
pub fn subset_sums<T: Group>(values: &[T]) -> Vec<T> {
    let n = values.len();
    assert!(n <= 30, "{n} values have too many subsets; the limit is 30");
    let mut sums = vec![T::default(); 1 << n];
    for (i, &value) in values.iter().enumerate() {
        let (without, with) = sums.split_at_mut(1 << i);
        for (with, &without) in with.iter_mut().zip(&*without) {
            *with = without + value;
        }
    }
    sums
}
