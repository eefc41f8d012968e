//! Answers for many queries at once.

mod lines;
mod seaweed;

pub use lines::line_minima;

use crate::FenwickTree;
use hashing::FastMap;
use sequences::half_open;
use std::cmp::Reverse;
use std::hash::Hash;
use std::ops::Range;

/// The links of a block are counted one by one, in vector lanes.
const BLOCK: usize = 32;

/// For each range, how many of its positions link to none of it. Links never lead right, and no two
/// share a target.
#[inline]
#[track_caller]
fn count_unlinked(links: &[Option<u32>], ranges: &[Range<usize>]) -> Vec<usize> {
    assert!(
        links.len().max(ranges.len()) < u32::MAX as usize,
        "there are too many values or ranges"
    );
    // The ranges by the block of their end.
    let mut places = vec![0; links.len() / BLOCK + 2];
    for range in ranges {
        places[half_open(range.clone(), links.len()).end / BLOCK + 1] += 1;
    }
    (1..places.len()).for_each(|block| places[block] += places[block - 1]);
    let mut sorted = huge_pages::with_huge_capacity(ranges.len());
    sorted.resize(ranges.len(), [0; 3]);
    for (range, index) in ranges.iter().zip(0..) {
        sorted[places[range.end / BLOCK]] = [range.start as u32, range.end as u32, index];
        places[range.end / BLOCK] += 1;
    }
    let mut counts = huge_pages::with_huge_capacity(ranges.len());
    counts.resize(ranges.len(), 0);
    // The targets of the links of earlier blocks, each plus one, as bits and as counts by word.
    let (mut targets, mut words) = (
        vec![0_u64; links.len() / 64 + 2],
        FenwickTree::new(links.len() / 64 + 2, 0_u32),
    );
    simd::accelerated(
        #[inline(always)]
        || {
            let (mut done, mut linked) = (0, 0);
            for (first, &place) in (0..=links.len()).step_by(BLOCK).zip(&places) {
                let block: [u32; BLOCK] = std::array::from_fn(|i| {
                    links
                        .get(first + i)
                        .copied()
                        .flatten()
                        .map_or(0, |target| target + 1)
                });
                for &[start, end, index] in &sorted[std::mem::replace(&mut done, place)..place] {
                    let word = start as usize / 64;
                    let mut count = end - start
                        + words.accum(word)
                        + (targets[word] << (63 - start % 64)).count_ones();
                    for (i, &target) in (0..).zip(&block) {
                        count -= u32::from((i < end % BLOCK as u32) & (target > start));
                    }
                    counts[index as usize] = (count - linked) as usize;
                }
                for target in block {
                    targets[target as usize / 64] |= u64::from(target > 0) << (target % 64);
                    words.add(target as usize / 64, u32::from(target > 0));
                    linked += u32::from(target > 0);
                }
            }
        },
    );
    counts
}

/// The number of distinct values in each of `ranges`.
///
/// Complexity: O((n + q) log n).
///
/// # Panics
///
/// If a range is reversed or goes past the end.
///
/// ```
/// assert_eq!(structures::range_distinct_counts(b"abac", &[0..3, 1..4]), [2, 3]);
/// ```
#[doc(alias(
    "range count distinct",
    "distinct values queries",
    "dquery",
    "number of colors in a range"
))]
#[track_caller]
pub fn range_distinct_counts<T: Clone + Eq + Hash>(
    values: &[T],
    ranges: &[Range<usize>],
) -> Vec<usize> {
    let mut latest = FastMap::new();
    let previous = values
        .iter()
        .zip(0..)
        .map(|(value, position)| latest.insert(value.clone(), position));
    count_unlinked(&Vec::from_iter(previous), ranges)
}

/// The length of the longest strictly increasing subsequence of each of `ranges`.
///
/// Complexity: O(n log² n + q log n).
///
/// # Panics
///
/// If a range is reversed or goes past the end.
///
/// ```
/// assert_eq!(structures::range_lis_lengths(&[3, 1, 2, 2, 5], &[0..2, 1..5]), [1, 3]);
/// ```
#[doc(alias("range lis query", "lis of a subarray", "seaweed", "semi-local lcs"))]
#[track_caller]
pub fn range_lis_lengths<T: Ord>(values: &[T], ranges: &[Range<usize>]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..values.len());
    order.sort_unstable_by_key(|&position| (&values[position], Reverse(position)));
    let mut ranks = vec![0; values.len()];
    order
        .into_iter()
        .zip(0..)
        .for_each(|(position, rank)| ranks[position] = rank);
    count_unlinked(&seaweed::starts(&ranks), ranges)
}
