//! A Li Chao tree over the points that will be asked.

use crate::plane::order::order;
use sequences::prefetch;
use std::hint::select_unpredictable;

/// How many lines sink side by side. Until they do, a query tries them one by one.
const GROUP: usize = 16;

/// A point, and the best there of the lines that came by.
#[derive(Clone, Copy)]
struct Node {
    x: i64,
    line: (i64, i64),
}

#[inline(always)]
fn value((a, b): (i64, i64), x: i64) -> i128 {
    i128::from(a) * i128::from(x) + i128::from(b)
}

/// Adds `lines` to a full search tree, in which `2k` and `2k + 1` are the children of `k`.
#[inline]
fn sink(nodes: &mut [Node], lines: &[(i64, i64); GROUP]) {
    let mut walkers = lines.map(|line| (1, line));
    for _ in 0..nodes.len().ilog2() {
        for (k, line) in &mut walkers {
            let (Node { x, line: old }, new) = (nodes[*k], *line);
            let wins = value(new, x) < value(old, x);
            let swap = |old: i64, new: i64| (old ^ new) & select_unpredictable(wins, -1, 0);
            let (a, b) = (swap(old.0, new.0), swap(old.1, new.1));
            (nodes[*k].line, *line) = ((old.0 ^ a, old.1 ^ b), (new.0 ^ a, new.1 ^ b));
            *k = 2 * *k + usize::from(line.0 < old.0 ^ a);
            prefetch(nodes.as_ptr().wrapping_add(*k).wrapping_byte_add(8));
        }
    }
}

/// For each query `(count, x)`, the least `a·x + b` among the first `count` of `lines`, offline.
///
/// A line is `(a, b)`, and there is no answer for a `count` of 0. For maxima, negate the lines and
/// the answers. Lines are compared in 128 bits. Where a query depends on an earlier answer, as in a
/// DP, take the slower [`LiChaoTree`](crate::LiChaoTree).
///
/// Complexity: O((n + q) log q).
///
/// # Panics
///
/// If a `count` exceeds the number of lines, or an answer does not fit in `i64`.
///
/// ```
/// let minima = structures::line_minima(&[(2, 0), (-1, 4)], &[(1, 3), (2, 3), (0, 3)]);
/// assert_eq!(minima, [Some(6), Some(1), None]);
/// ```
#[doc(alias("offline convex hull trick", "offline li chao", "line add get min"))]
#[inline]
#[track_caller]
pub fn line_minima(lines: &[(i64, i64)], queries: &[(usize, i64)]) -> Vec<Option<i64>> {
    let size = (queries.len() + 1).next_power_of_two();
    // The first line counts in every answer, so it can stand for none. Spare nodes lie far right.
    let (x, line) = (i64::MAX, lines.first().copied().unwrap_or_default());
    let mut nodes = huge_pages::with_huge_capacity(size);
    nodes.resize(size, Node { x, line });
    let mut leaves = huge_pages::zeroed_words(queries.len());
    for (rank, index) in order(queries.len(), |i| queries[i].1).enumerate() {
        let place = size + rank + 1;
        nodes[place >> place.trailing_zeros() >> 1].x = queries[index].1;
        leaves[index] = ((size + rank) / 2) as u32;
    }
    let (mut minima, mut sunk) = (huge_pages::with_huge_capacity(queries.len()), 0);
    minima.resize(queries.len(), None);
    for index in order(queries.len(), |i| queries[i].0 as i64) {
        let ((count, x), len) = (queries[index], lines.len());
        assert!(count <= len, "a query asks for {count} of {len} lines");
        while let Some(group) = lines[sunk..count].first_chunk() {
            sink(&mut nodes, group);
            sunk += GROUP;
        }
        let path = (0..size.ilog2()).map(|level| nodes[leaves[index] as usize >> level].line);
        let tried = path.chain(lines[sunk..count].iter().copied());
        let least = tried.fold(i128::MAX, |least, line| least.min(value(line, x)));
        let fits = count == 0 || i64::try_from(least).is_ok();
        assert!(fits, "the value {least} at {x} does not fit in i64");
        minima[index] = (count > 0).then_some(least as i64);
    }
    minima
}
