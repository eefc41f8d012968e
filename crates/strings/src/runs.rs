use crate::z_function::match_lengths;
use std::ops::Range;

/// The runs (maximal repetitions): periodic substrings, two periods long or more, that cannot be extended.
///
/// Each comes with its least period, ordered by period and then by start. There are fewer than n,
/// and every square `ww` lies in one whose period divides `|w|`.
///
/// Complexity: O(n log n).
///
/// ```
/// assert_eq!(strings::runs(b"aababa"), [(1, 0..2), (2, 1..6)]);
/// ```
#[doc(alias("run enumerate", "tandem repeats", "main lorentz", "square substrings"))]
pub fn runs<T: Eq + Clone>(s: &[T]) -> Vec<(usize, Range<usize>)> {
    let (n, reversed) = (s.len(), Vec::from_iter(s.iter().rev().cloned()));
    let (mut z_left, mut z_right, mut matches) = (Vec::new(), Vec::new(), Vec::new());
    let (mut found, mut pending) = (Vec::new(), vec![(0, n)]);
    while let Some((low, high)) = pending.pop() {
        if high - low < 2 {
            continue;
        }
        let middle = (low + high) / 2;
        pending.extend([(low, middle), (middle, high)]);
        // Both halves are read away from the middle.
        let (left, right) = (&reversed[n - middle..n - low], &s[middle..high]);
        match_lengths(left, None, left, left.len(), &mut z_left);
        match_lengths(right, None, right, right.len(), &mut z_right);
        let first = found.len();
        let mut report = |period: usize, start: usize, end: usize| {
            if end - start >= 2 * period
                && start < middle
                && middle < end
                && (start == 0 || s[start - 1] != s[start - 1 + period])
                && (end == n || s[end] != s[end - period])
                && found[first..]
                    .last()
                    .is_none_or(|(_, last)| *last != (start..end))
            {
                found.push((period, start..end));
            }
        };
        // A run across the middle has a whole period just after it, or just before it.
        match_lengths(
            left,
            Some(&z_left),
            &reversed[n - high..n - low],
            right.len(),
            &mut matches,
        );
        for period in 1..=right.len() {
            report(
                period,
                middle - matches[right.len() - period],
                middle + period + z_right[period],
            );
        }
        match_lengths(
            right,
            Some(&z_right),
            &s[low..high],
            left.len(),
            &mut matches,
        );
        for period in 1..=left.len() {
            report(
                period,
                middle - period - z_left[period],
                middle + matches[left.len() - period],
            );
        }
    }
    // A run is found with multiples of its period too.
    found.sort_unstable_by_key(|(period, run)| (run.start, run.end, *period));
    found.dedup_by(|a, b| a.1 == b.1);
    found.sort_by_key(|run| run.0);
    found
}
