use super::Rectangle;
use super::order::{end, order};
use crate::Segtree;
use ac_library::Monoid;

/// The rows of a slab, whose tree fits the fastest cache. A power of two would make the logs of all
/// slabs compete for the same cache lines.
const SLAB: usize = 1000;

/// Over rows, each with its height and the change in depth above it: the total change, the least depth
/// reached, and the height that lies at that depth.
struct Depths;

impl Monoid for Depths {
    type S = (i32, i32, u64);
    #[inline]
    fn identity() -> Self::S {
        (0, 0, 0)
    }
    #[inline]
    fn binary_operation(a: &Self::S, b: &Self::S) -> Self::S {
        let least = a.1.min(a.0 + b.1);
        (
            a.0 + b.0,
            least,
            a.2 * u64::from(a.1 == least) + b.2 * u64::from(a.0 + b.1 == least),
        )
    }
}

/// The area of the union of rectangles.
///
/// Complexity: O(n log n).
///
/// ```
/// assert_eq!(structures::rectangle_union_area(&[(0..2, 0..2), (1..4, 1..2)]), 6);
/// ```
#[doc(alias(
    "area of union of rectangles",
    "klee measure",
    "covered area",
    "sweep line area"
))]
#[inline]
pub fn rectangle_union_area(rectangles: &[Rectangle]) -> u128 {
    let len = 2 * rectangles.len();
    let (x, y) = (
        |side: usize| end(&rectangles[side / 2].0, side),
        |side: usize| end(&rectangles[side / 2].1, side),
    );
    // Each side has a row, which reaches down to the side before. While its rectangle is open, the
    // depth changes above it.
    let (mut row_of, mut rows) = (
        huge_pages::zeroed_words(len),
        huge_pages::with_huge_capacity(len),
    );
    let mut below = None;
    rows.extend(order(len, y).zip(0..).map(|(side, row)| {
        row_of[side] = row;
        (
            [1, -1][side % 2],
            below
                .replace(y(side))
                .map_or(0, |below| y(side).abs_diff(below)),
        )
    }));
    let mut sides = huge_pages::with_huge_capacity(len);
    sides.extend(order(len, x).map(|side| (x(side), [row_of[side & !1], row_of[side | 1]])));

    // One tree over all rows would wait for memory. So each slab does its own changes first, two a
    // row, and logs its product after each.
    let starts = Vec::from_iter((0..2 * len).step_by(2 * SLAB));
    let (mut log, mut next) = (huge_pages::with_huge_capacity(2 * len), starts.clone());
    log.resize(2 * len, Depths::identity());
    let advance = |next: &mut [usize], log: &[<Depths as Monoid>::S], slab: usize| {
        sequences::prefetch(log.as_ptr().wrapping_add(next[slab] + 4));
        next[slab] += 1;
        next[slab] - 1
    };
    for &row in sides.iter().flat_map(|side| &side.1) {
        let at = advance(&mut next, &log, row as usize / SLAB);
        log[at].0 = (row as usize % SLAB) as i32;
    }
    let mut slabs = Segtree::<Depths>::new(rows.chunks(SLAB).zip(log.chunks_mut(2 * SLAB)).map(
        |(rows, log)| {
            let mut slab = Segtree::<Depths>::new(rows.iter().map(|&(_, height)| (0, 0, height)));
            for entry in log {
                let (row, (change, height)) = (entry.0 as usize, rows[entry.0 as usize]);
                slab.set(row, (change - slab.get(row).0, 0, height));
                *entry = slab.all_prod();
            }
            slab.all_prod()
        },
    ));
    let (full_height, mut area, mut swept, mut next) = (slabs.all_prod().2, 0, 0, starts);
    for (x, rows) in sides {
        // The first row has depth 0, so the least depth is 0.
        area += u128::from(full_height - slabs.all_prod().2) * u128::from(x.abs_diff(swept));
        swept = x;
        for slab in rows.map(|row| row as usize / SLAB) {
            slabs.set(slab, log[advance(&mut next, &log, slab)]);
        }
    }
    area
}
