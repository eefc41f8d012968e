use super::order::{end, order, rows, sides_and_points};
use crate::operation::run_ahead;
use crate::{FenwickTree, Sums};
use sequences::Group;
use std::ops::{AddAssign, Mul, Range};

/// The points or unit cells in a range of x and a range of y. It is empty if either is reversed.
pub type Rectangle = (Range<i64>, Range<i64>);

/// The sum of the weights of the points `(x, y, weight)` in each of `rectangles`.
///
/// With positions for x, it is the sum or the count of the values below a bound in ranges of an
/// array. Sums are taken in `T`; [`Sums`] takes several at once.
///
/// Complexity: O((n + q) log(n + q)).
///
/// ```
/// let points = [(1, 1, 10), (2, 5, 20), (7, 1, 40)];
/// assert_eq!(structures::rectangle_sums(&points, &[(0..7, 0..9), (0..9, 1..2)]), [30, 50]);
/// ```
#[doc(alias(
    "rectangle sum",
    "count points in rectangles",
    "offline 2d range sum",
    "dominance counting",
    "sweep line with bit"
))]
pub fn rectangle_sums<T: Group + AddAssign>(
    points: &[(i64, i64, T)],
    rectangles: &[Rectangle],
) -> Vec<T> {
    let (sides, mut sums) = (2 * rectangles.len(), vec![T::default(); rectangles.len()]);
    let prefetch = |passed: &FenwickTree<T>, (index, rows): &(usize, Range<usize>)| {
        sequences::prefetch(
            points
                .as_ptr()
                .wrapping_add(index.wrapping_sub(sides) * usize::from(*index >= sides)),
        );
        passed.prefetch(rows.start);
        passed.prefetch(rows.end);
    };
    let (passed, events) = (
        &mut FenwickTree::new(points.len(), T::default()),
        sides_and_points(rectangles, points),
    );
    run_ahead(
        passed,
        events,
        prefetch,
        #[inline(always)]
        |passed, (index, rows)| {
            match index.checked_sub(sides) {
                Some(point) => passed.add(rows.start, points[point].2),
                // The first side of a rectangle leaves its sum here, and the second takes it off its own.
                None => sums[index / 2] = passed.sum(rows) - sums[index / 2],
            }
        },
    );
    sums
}

/// The sum over the unit cells of each of `rectangles`, after weights are added to whole rectangles.
///
/// `T` is a modint, or a signed integer that holds the total weight times the greatest coordinate
/// squared, which usually means `i128`.
///
/// Complexity: O((n + q) log(n + q)).
///
/// ```
/// let added = [((0..4, 0..4), 1_i64), ((3..9, 3..9), 10)];
/// assert_eq!(structures::rectangle_add_sums(&added, &[(2..5, 2..5)]), [4 + 40]);
/// ```
#[doc(alias(
    "rectangle add rectangle sum",
    "2d range add range sum",
    "sparse 2d imos"
))]
pub fn rectangle_add_sums<T>(added: &[(Rectangle, T)], rectangles: &[Rectangle]) -> Vec<T>
where
    T: Group + AddAssign + Mul<Output = T> + From<i64>,
{
    let (asked, len) = (2 * rectangles.len(), 2 * (rectangles.len() + added.len()));
    let shape = |side: usize| match side.checked_sub(asked) {
        Some(side) => &added[side / 2].0,
        None => &rectangles[side / 2],
    };
    let rows = rows(asked, len, |side| end(&shape(side).1, side));
    let sides = order(len, |side| end(&shape(side).0, side))
        .map(|side| (side, [rows[side & !1], rows[side | 1]]));
    let prefetch = |passed: &FenwickTree<_>, &(side, rows): &(usize, [u32; 2])| {
        let rectangle: *const Rectangle = shape(side);
        sequences::prefetch(rectangle);
        sequences::prefetch(rectangle.wrapping_add(1));
        rows.into_iter()
            .for_each(|row| passed.prefetch(row as usize));
    };
    // A corner (a, b) of weight w gives w (x − a) (y − b) to the cells below (x, y).
    let (passed, zero) = (
        &mut FenwickTree::new(len - asked, Sums::default()),
        T::default(),
    );
    let mut sums = vec![zero; rectangles.len()];
    run_ahead(
        passed,
        sides,
        prefetch,
        #[inline(always)]
        |passed, (side, rows)| {
            let (xs, ys) = shape(side);
            let x = T::from(end(xs, side));
            for (corner, row) in rows.into_iter().enumerate() {
                let signed = |value: T| {
                    std::hint::select_unpredictable(side & 1 == corner, value, zero - value)
                };
                let y = T::from(end(ys, corner));
                if let Some(side) = side.checked_sub(asked) {
                    let w = signed(added[side / 2].1);
                    passed.add(row as usize, Sums([w, w * x, w * y, w * x * y]));
                } else {
                    let Sums([w, wa, wb, wab]) = passed.accum(row as usize);
                    sums[side / 2] += signed((w * x - wa) * y - wb * x + wab);
                }
            }
        },
    );
    sums
}
