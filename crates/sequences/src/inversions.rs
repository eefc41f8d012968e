use crate::{PrefixSums, compress, half_open, mo_order};
use ac_library::FenwickTree;
use std::ops::Range;

/// For each position, how many earlier ranks are greater.
#[inline]
fn greater_before(ranks: &[usize]) -> impl Iterator<Item = i64> {
    let mut seen = FenwickTree::new(ranks.len(), 0_u32);
    ranks.iter().zip(0..).map(move |(&rank, position)| {
        let greater = position - i64::from(seen.accum(rank + 1));
        seen.add(rank, 1);
        greater
    })
}

/// The number of inversions: pairs `i < j` with `values[i] > values[j]`.
///
/// It is also the least number of adjacent swaps that sort the array, which has fewer than 2^32
/// values.
///
/// Complexity: O(n log n).
///
/// ```
/// assert_eq!(sequences::inversions(&[3, 1, 3, 2]), 3);
/// ```
#[doc(alias(
    "inversion count",
    "count inversions",
    "inversion number",
    "bubble sort swaps"
))]
pub fn inversions<T: Ord + Clone>(values: &[T]) -> u64 {
    greater_before(&compress(values)).sum::<i64>() as u64
}

/// A part of an answer that waits for the sweep: `sign` times the number of pairs in which a value
/// before the sweep's position is greater than a value of `crossed`.
#[derive(Clone)]
struct Pending {
    crossed: Range<usize>,
    sign: i64,
    query: usize,
}

/// The number of inversions within each of `ranges`, offline.
///
/// Complexity: O(n √q + n √n + q log q).
///
/// # Panics
///
/// If a range is reversed or goes past the end.
///
/// ```
/// assert_eq!(sequences::range_inversions(&[3, 1, 3, 2], &[0..4, 1..3]), [3, 0]);
/// ```
#[doc(alias("inversions of many ranges", "range inversion query", "offline mo"))]
#[track_caller]
pub fn range_inversions<T: Ord + Clone>(values: &[T], ranges: &[Range<usize>]) -> Vec<u64> {
    // Mo's algorithm, but without a Fenwick tree in its inner loop. What a move of one end changes is
    // a difference of counts over prefixes, and a second sweep finds those in constant time each.
    let len = values.len();
    let ranks = distinct_ranks(values);
    let own = PrefixSums::new(greater_before(&ranks));
    let order = mo_order(ranges);
    let mut changes = vec![0; ranges.len()];
    let mut pending = vec![Vec::new(); len + 1];
    let (mut left, mut right) = (0, 0);
    let pairs = |start: usize, end: usize| {
        let len = (end - start) as i64;
        len * (len - 1) / 2
    };
    for &query in &order {
        let Range { start, end } = half_open(ranges[query].clone(), len);
        // The end that stays put during each move; the window must never turn inside out.
        let (fixed_left, fixed_right) = if start < left {
            (start, right)
        } else {
            (left, end)
        };
        changes[query] = pairs(start, fixed_right) - pairs(left, fixed_right);
        for (from, to, fixed) in [(start, left, fixed_right), (right, end, fixed_left)] {
            let (crossed, sign) = (from.min(to)..from.max(to), if from < to { 1 } else { -1 });
            changes[query] += sign * own.sum(crossed.clone());
            pending[fixed].push(Pending {
                crossed,
                sign: -sign,
                query,
            });
        }
        (left, right) = (start, end);
    }
    settle(&ranks, &pending, &mut changes);
    let (mut answers, mut count) = (vec![0; ranges.len()], 0);
    for query in order {
        count += changes[query];
        answers[query] = count as u64;
    }
    answers
}

/// A permutation with the same inversions as `values`.
fn distinct_ranks<T: Ord + Clone>(values: &[T]) -> Vec<usize> {
    compress(&Vec::from_iter(values.iter().zip(0_usize..)))
}

#[inline]
fn settle(ranks: &[usize], pending: &[Vec<Pending>], changes: &mut [i64]) {
    // How many swept ranks are greater than a rank: in later blocks, and in its own block.
    let shift = ranks.len().max(1).ilog2().div_ceil(2);
    let mut in_later_blocks = vec![0_u32; (ranks.len() >> shift) + 1];
    let mut in_block = vec![0_u32; ranks.len()];
    for (&swept, pending) in ranks.iter().zip(&pending[1..]) {
        let block = swept >> shift;
        in_later_blocks[..block].iter_mut().for_each(|x| *x += 1);
        let smaller = block << shift..swept;
        in_block[smaller].iter_mut().for_each(|x| *x += 1);
        for part in pending {
            let greater =
                |&rank: &usize| i64::from(in_later_blocks[rank >> shift] + in_block[rank]);
            let count: i64 = ranks[part.crossed.clone()].iter().map(greater).sum();
            changes[part.query] += part.sign * count;
        }
    }
}
