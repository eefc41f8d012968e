//! The product, which elimination also spends its time in.

use modint::Number;
use std::cell::Cell;

/// Multiplies a `rows` × `depth` matrix by a `depth` × `cols` one. Each entry `x` of the product
/// turns the target's entry `old` into `combine(old, x)`.
///
/// `left(i)`, `right(k)` and `target(i)` start at a row of each, and `value` reads a factor's entry.
/// Elimination passes `Cell`s, as its factors and its target lie in one matrix.
pub(crate) fn product<'a, T: Number, E: 'a>(
    [rows, depth, cols]: [usize; 3],
    left: impl Fn(usize) -> &'a [E],
    right: impl Fn(usize) -> &'a [E],
    value: impl Fn(&E) -> T,
    target: impl Fn(usize) -> &'a [Cell<T>],
    combine: impl Fn(T, T) -> T,
) {
    let emit = |entry: &Cell<T>, x| entry.set(combine(entry.get(), x));
    let thin = rows < 2 || depth < 3 || cols < 2;
    #[cfg(not(lean_kernels))]
    let thin = thin && (cols < 32 || !T::EXACT);
    if thin || rows * depth * cols < 300 {
        for i in 0..rows {
            let row = left(i)[..depth].iter().map(&value).enumerate();
            for (j, entry) in target(i)[..cols].iter().enumerate() {
                emit(
                    entry,
                    sum_of_products(row.clone().map(|(k, x)| (x, value(&right(k)[j])))),
                );
            }
        }
    } else if T::EXACT {
        #[cfg(not(lean_kernels))]
        crate::strassen::residues([rows, depth, cols], left, right, value, target, combine);
        // These loops read memory in order, so that the compiler vectorises them.
        #[cfg(lean_kernels)]
        for j in 0..cols {
            let column = Vec::from_iter((0..depth).map(|k| value(&right(k)[j])));
            for i in 0..rows {
                let pairs = left(i).iter().zip(&column).map(|(x, &y)| (value(x), y));
                emit(&target(i)[j], sum_of_products(pairs));
            }
        }
    } else {
        #[cfg(not(lean_kernels))]
        crate::tiles::floats([rows, depth, cols], left, right, value, target, combine);
        // A sum of floats keeps its order, so a whole row of sums goes side by side.
        #[cfg(lean_kernels)]
        for i in 0..rows {
            let mut sums = vec![T::zero(); cols];
            for (k, x) in left(i)[..depth].iter().map(&value).enumerate() {
                (sums.iter_mut().zip(right(k))).for_each(|(sum, y)| *sum += x * value(y));
            }
            (target(i).iter().zip(sums)).for_each(|(entry, sum)| emit(entry, sum));
        }
    }
}

/// A dot product. Residues are reduced at the end only, and the loop can be vectorised.
#[inline(always)]
fn sum_of_products<T: Number>(pairs: impl Iterator<Item = (T, T)>) -> T {
    if !T::EXACT {
        return pairs.fold(T::zero(), |sum, (x, y)| sum + x * y);
    }
    let (mut wrapped, mut high) = (0_u64, 0);
    for (x, y) in pairs {
        let term = u64::from(x.to_u32()) * u64::from(y.to_u32());
        (wrapped, high) = (wrapped.wrapping_add(term), high + (term >> 32));
    }
    high += wrapped.wrapping_sub(high << 32) >> 32;
    if high >= 1 << 31 {
        high = T::from_int(high).to_u32().into();
    }
    T::from_int(high << 32 | wrapped & 0xffff_ffff)
}

/// The dot product of `a` and `b`, up to the end of the shorter.
#[inline]
pub(crate) fn dot<T: Number>(a: &[T], b: &[T]) -> T {
    let len = a.len().min(b.len());
    T::dot_product(&a[..len], &b[..len])
}
