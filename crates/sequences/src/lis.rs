use std::hint::select_unpredictable;

/// How many binary searches run side by side, so that none waits for its loads.
const SEARCHES: usize = 8;

/// For each position, the length of the longest increasing subsequence that ends there.
///
/// `precedes` is `T::lt` for strictly increasing, `T::le` for non-decreasing, `T::gt` for
/// decreasing.
///
/// Complexity: O(n log n).
///
/// ```
/// assert_eq!(sequences::lis_lengths(&[2, 2, 1, 3], i32::le), [1, 2, 1, 3]);
/// ```
#[doc(alias("lis ending at each position", "longest decreasing subsequence", "lds"))]
pub fn lis_lengths<T: Clone>(values: &[T], precedes: impl Fn(&T, &T) -> bool) -> Vec<usize> {
    let mut lengths = huge_pages::with_huge_capacity(values.len());
    // The best last value of a subsequence of each length.
    let mut tails: Vec<T> = Vec::with_capacity(values.len().min(64));
    for chunk in values.chunks(SEARCHES) {
        let mut shorter = [0; SEARCHES];
        if let Ok(chunk) = <&[T; SEARCHES]>::try_from(chunk) {
            let mut width = tails.len();
            while width > 1 {
                let half = width / 2;
                for (shorter, value) in shorter.iter_mut().zip(chunk) {
                    // SAFETY: `shorter + width` never exceeds the number of tails.
                    let below =
                        precedes(unsafe { tails.get_unchecked(*shorter + half - 1) }, value);
                    *shorter = select_unpredictable(below, *shorter + half, *shorter);
                }
                width -= half;
            }
        }
        for (mut shorter, value) in shorter.into_iter().zip(chunk) {
            // A search stops one short, and each earlier value of the chunk may add another.
            let extends =
                |shorter: usize| tails.get(shorter).is_some_and(|tail| precedes(tail, value));
            shorter += usize::from(extends(shorter));
            while extends(shorter) {
                shorter += 1;
            }
            match tails.get_mut(shorter) {
                Some(tail) => tail.clone_from(value),
                None => tails.push(value.clone()),
            }
            lengths.push(shorter + 1);
        }
    }
    lengths
}

/// The nearest earlier position that is one shorter is the tail which a position extended.
#[inline]
fn trace_back(mut lengths: Vec<usize>) -> Vec<usize> {
    // The positions found replace the lengths passed.
    let (mut missing, mut start) = (lengths.iter().copied().max().unwrap_or(0), lengths.len());
    for position in (0..lengths.len()).rev() {
        if lengths[position] == missing {
            (missing, start) = (missing - 1, start - 1);
            lengths[start] = position;
        }
    }
    lengths.drain(..start);
    lengths.shrink_to(64);
    lengths
}

/// The positions of one longest strictly increasing subsequence (LIS), in ascending order.
///
/// Complexity: O(n log n).
///
/// ```
/// assert_eq!(sequences::longest_increasing_subsequence(&[5, 1, 4, 9, 2]), [1, 2, 3]);
/// ```
#[doc(alias("lis", "patience sorting"))]
pub fn longest_increasing_subsequence<T: Ord + Clone>(values: &[T]) -> Vec<usize> {
    trace_back(lis_lengths(values, T::lt))
}

/// The positions of one longest non-decreasing subsequence (weak LIS), in ascending order.
///
/// Complexity: O(n log n).
#[doc(alias("lnds", "weak lis", "non-strict lis"))]
pub fn longest_non_decreasing_subsequence<T: Ord + Clone>(values: &[T]) -> Vec<usize> {
    trace_back(lis_lengths(values, T::le))
}
