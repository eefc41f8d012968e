//! Large products of floats, in tiles of sums that stay in registers.

use modint::Number;
use simd::{Kernel, Vector};
use std::cell::Cell;

/// The shape of the block of the result that one kernel call computes.
const HEIGHT: usize = 8;
const WIDTH: usize = 16;
type Tile<T> = [[T; WIDTH]; HEIGHT];

/// [`product`](crate::product::product) for floats, in shapes that repay the copying.
///
/// It copies both factors into strips that a kernel reads straight through. A strip of the right
/// factor stays in the cache while every strip of the left one passes.
pub(crate) fn floats<'a, T: Number, E: 'a>(
    [rows, depth, cols]: [usize; 3],
    left: impl Fn(usize) -> &'a [E],
    right: impl Fn(usize) -> &'a [E],
    value: impl Fn(&E) -> T,
    target: impl Fn(usize) -> &'a [Cell<T>],
    combine: impl Fn(T, T) -> T,
) {
    let mut lefts = vec![[T::zero(); HEIGHT]; rows.div_ceil(HEIGHT) * depth];
    huge_pages::advise_huge_pages(&lefts);
    for i in 0..rows {
        let columns = lefts[i / HEIGHT * depth..].iter_mut();
        (columns.zip(&left(i)[..depth])).for_each(|(column, x)| column[i % HEIGHT] = value(x));
    }
    let mut strip = vec![[T::zero(); WIDTH]; depth];
    for j in (0..cols).step_by(WIDTH) {
        let part = j..cols.min(j + WIDTH);
        for (k, packed) in strip.iter_mut().enumerate() {
            (packed.iter_mut().zip(&right(k)[part.clone()])).for_each(|(p, x)| *p = value(x));
        }
        for (i, left) in (0..).step_by(HEIGHT).zip(lefts.chunks(depth)) {
            for (i, sums) in (i..rows).zip(&simd::dispatch(Floats(left, &strip))) {
                for (x, &sum) in target(i)[part.clone()].iter().zip(sums) {
                    x.set(combine(x.get(), sum));
                }
            }
        }
    }
}

/// A tile of floats. Terms are added in order, so every backend rounds alike.
struct Floats<'a, T>(&'a [[T; HEIGHT]], &'a [[T; WIDTH]]);

impl<T: Number> Kernel for Floats<'_, T> {
    type Output = Tile<T>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Tile<T> {
        let mut tile = [[T::zero(); WIDTH]; HEIGHT];
        for top in (0..HEIGHT / 2).map(|pair| 2 * pair) {
            let (mut upper, mut lower) = (tile[top], tile[top + 1]);
            for (a, b) in self.0.iter().zip(self.1) {
                for j in 0..WIDTH {
                    upper[j] += a[top] * b[j];
                    lower[j] += a[top + 1] * b[j];
                }
            }
            (tile[top], tile[top + 1]) = (upper, lower);
        }
        tile
    }
}
