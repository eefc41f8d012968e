//! The forward and inverse transforms, down to blocks of one vector.
//!
//! Values stay below `4p` on the way down and below `2p` on the way up. A pass does one level,
//! because short chains of dependent instructions keep more of the processor busy. Subtrees that
//! outgrow the first-level cache are left to `radix4`.

use super::radix4::{CACHED, merge_twice, split_twice};
use super::roots::Roots;
use simd::{Factor, Vector};

/// Replaces the remainder at `node` by those at the leaves under it.
pub(super) fn forward<V: Vector>(roots: &Roots, data: &mut [V], node: usize) {
    V::outlined(
        #[inline(always)]
        || {
            if size_of_val(data) > CACHED {
                return split_twice(roots, data, node, |_, &x| x);
            }
            for log in (2..data.len().ilog2()).rev() {
                split_level(roots, data, 1 << log, node);
            }
            // With constant lengths, the inner loops of the last levels unroll.
            split_level(roots, data, 2, node);
            split_level(roots, data, 1, node);
        },
    )
}

/// Undoes [`forward`], but for a factor of `data.len()`.
pub(super) fn inverse<V: Vector>(roots: &Roots, data: &mut [V], node: usize) {
    V::outlined(
        #[inline(always)]
        || {
            if size_of_val(data) > CACHED {
                return merge_twice(roots, data, node);
            }
            merge_level(roots, data, 1, node);
            merge_level(roots, data, 2, node);
            for log in 2..data.len().ilog2() {
                merge_level(roots, data, 1 << log, node);
            }
        },
    )
}

/// `x ± root y`. The `leftmost` node's root is 1.
#[inline(always)]
pub(super) fn split<V: Vector>(x: V, y: V, root: Factor, leftmost: bool, p: V) -> (V, V) {
    let twice = p.add(p);
    let y = if leftmost {
        y.shrink(twice)
    } else {
        root.times(y, p)
    };
    let x = x.shrink(twice);
    (x.add(y), x.add(twice).sub(y))
}

/// `x + y` and `(y - x) root`. The `leftmost` node's root is -1.
#[inline(always)]
pub(super) fn merge<V: Vector>(x: V, y: V, root: Factor, leftmost: bool, p: V) -> (V, V) {
    let twice = p.add(p);
    let difference = if leftmost {
        x.add(twice).sub(y).shrink(twice)
    } else {
        root.times(y.add(twice).sub(x), p)
    };
    (x.add(y).shrink(twice), difference)
}

/// Splits the nodes of `2 * half` vectors under `node`.
#[inline(always)]
fn split_level<V: Vector>(roots: &Roots, data: &mut [V], half: usize, node: usize) {
    let p = V::splat(roots.modulus);
    let twiddles = &roots.table[node * (data.len() >> (2 * half).ilog2())..];
    for (part, &root) in data.chunks_exact_mut(2 * half).zip(twiddles) {
        let (low, high) = part.split_at_mut(half);
        for (x, y) in low.iter_mut().zip(high) {
            (*x, *y) = split(*x, *y, root, false, p);
        }
    }
}

/// Undoes [`split_level`], but for a factor of 2.
#[inline(always)]
fn merge_level<V: Vector>(roots: &Roots, data: &mut [V], half: usize, node: usize) {
    let p = V::splat(roots.modulus);
    let first = node * (data.len() >> (2 * half).ilog2());
    for (part, node) in data.chunks_exact_mut(2 * half).zip(first..) {
        let root = roots.negated_inverse(node);
        let (low, high) = part.split_at_mut(half);
        for (x, y) in low.iter_mut().zip(high) {
            (*x, *y) = merge(*x, *y, root, false, p);
        }
    }
}
