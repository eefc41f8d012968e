//! The order in which a sweep line meets things.

use super::Rectangle;
use std::ops::Range;

/// The indices below `len` by ascending `key`, equal keys by index.
pub fn order(len: usize, key: impl Fn(usize) -> i64) -> impl Iterator<Item = usize> {
    assert!(len <= u32::MAX as usize, "{len} coordinates are too many");
    let (least, most) = (0..len)
        .map(&key)
        .fold((i64::MAX, i64::MIN), |(a, b), x| (a.min(x), b.max(x)));
    let bits = u64::BITS - (most.max(least).abs_diff(least)).leading_zeros();
    // A word is half of a key, and its index.
    let mut words = huge_pages::with_huge_capacity(len);
    words.extend(0..len as u64);
    for low in (0..bits).step_by(32) {
        for word in &mut words {
            let index = *word as u32;
            *word = key(index as usize).abs_diff(least) >> low << 32 | u64::from(index);
        }
        sort_by_high_halves(&mut words, (bits - low).min(32));
    }
    words.into_iter().map(|word| word as u32 as usize)
}

/// A stable radix sort by the first `bits` bits from bit 32 on.
#[inline]
fn sort_by_high_halves(words: &mut Vec<u64>, bits: u32) {
    let width = words.len().ilog2().clamp(4, 11);
    let mut sorted = huge_pages::with_huge_capacity(words.len());
    sorted.resize(words.len(), 0);
    for shift in (32..32 + bits).step_by(width as usize) {
        let digit = |word: u64| (word >> shift) as usize & ((1 << width) - 1);
        let (mut starts, mut total) = (vec![0_u32; 1 << width], 0);
        words.iter().for_each(|&word| starts[digit(word)] += 1);
        for start in &mut starts {
            (*start, total) = (total, total + *start);
        }
        for &word in &*words {
            let start = &mut starts[digit(word)];
            sorted[*start as usize] = word;
            *start += 1;
        }
        std::mem::swap(words, &mut sorted);
    }
}

/// The start of `range` for an even `side`, and for an odd one its end, if that is later.
#[inline(always)]
pub fn end(range: &Range<i64>, side: usize) -> i64 {
    std::hint::select_unpredictable(side & 1 == 0, range.start, range.end.max(range.start))
}

/// For each index below `len`, how many of the indices from `cuts` on precede it in the [`order`].
pub fn rows(cuts: usize, len: usize, key: impl Fn(usize) -> i64) -> Vec<u32> {
    let (mut rows, mut below) = (huge_pages::zeroed_words(len), 0);
    for index in order(len, key) {
        rows[index] = below;
        below += u32::from(index >= cuts);
    }
    rows
}

/// Points and the sides of rectangles from left to right, sides first where they tie.
///
/// Each is an index and a range of rows. Rectangle i has the sides 2i and 2i + 1, and the points
/// follow. Each point has a row of its own, at which its range starts.
pub fn sides_and_points<T>(
    rectangles: &[Rectangle],
    points: &[(i64, i64, T)],
) -> impl Iterator<Item = (usize, Range<usize>)> {
    let (sides, len) = (2 * rectangles.len(), 2 * rectangles.len() + points.len());
    let rows = rows(sides, len, |i| match i.checked_sub(sides) {
        Some(point) => points[point].1,
        None => end(&rectangles[i / 2].1, i),
    });
    let x = move |i: usize| match i.checked_sub(sides) {
        Some(point) => points[point].0,
        None => end(&rectangles[i / 2].0, i),
    };
    order(len, x).map(move |i| {
        let is_side = usize::from(i < sides);
        (i, rows[i & !is_side] as usize..rows[i | is_side] as usize)
    })
}
