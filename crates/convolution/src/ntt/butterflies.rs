//! The forward and inverse transforms, down to blocks of one vector.
//!
//! Values stay below `4p` on the way down and below `2p` on the way up.

use super::roots::Roots;
use simd::{Factor, Vector};

/// A subtree of this many vectors fits the first-level cache, and is done level by level.
const CACHED: usize = 256;

/// Replaces the remainder at `node` by those at the leaves under it.
pub(super) fn forward<V: Vector>(roots: &Roots, data: &mut [V], node: usize) {
    V::outlined(
        #[inline(always)]
        || {
            let (p, len) = (V::splat(roots.modulus), data.len());
            if len.trailing_zeros() % 2 == 1 {
                let (low, high) = data.split_at_mut(len / 2);
                let root = roots.table[node];
                for (x, y) in low.iter_mut().zip(&mut *high) {
                    (*x, *y) = split(*x, *y, root, p);
                }
                forward(roots, low, 2 * node);
                forward(roots, high, 2 * node + 1);
            } else if len > CACHED {
                split_level(roots, data, len / 4, node);
                for (part, child) in data.chunks_exact_mut(len / 4).zip(4 * node..) {
                    forward(roots, part, child);
                }
            } else if len > 1 {
                let (mut quarter, mut first) = (len / 4, node);
                while quarter > 1 {
                    split_level(roots, data, quarter, first);
                    (quarter, first) = (quarter / 4, first * 4);
                }
                split_level(roots, data, 1, first);
            }
        },
    )
}

/// Undoes [`forward`], but for a factor of `data.len()`.
pub(super) fn inverse<V: Vector>(roots: &Roots, data: &mut [V], node: usize) {
    V::outlined(
        #[inline(always)]
        || {
            let (p, len) = (V::splat(roots.modulus), data.len());
            if len.trailing_zeros() % 2 == 1 {
                let (low, high) = data.split_at_mut(len / 2);
                inverse(roots, low, 2 * node);
                inverse(roots, high, 2 * node + 1);
                let root = roots.negated_inverse(node);
                for (x, y) in low.iter_mut().zip(high) {
                    (*x, *y) = merge(*x, *y, root, p);
                }
            } else if len > CACHED {
                for (part, child) in data.chunks_exact_mut(len / 4).zip(4 * node..) {
                    inverse(roots, part, child);
                }
                merge_level(roots, data, len / 4, node);
            } else if len > 1 {
                let (mut quarter, mut first) = (1, node * len / 4);
                merge_level(roots, data, 1, first);
                while 4 * quarter < len {
                    (quarter, first) = (quarter * 4, first / 4);
                    merge_level(roots, data, quarter, first);
                }
            }
        },
    )
}

#[inline(always)]
fn split<V: Vector>(x: V, y: V, root: Factor, p: V) -> (V, V) {
    let twice = p.add(p);
    let (x, y) = (x.shrink(twice), root.times(y, p));
    (x.add(y), x.add(twice).sub(y))
}

#[inline(always)]
fn merge<V: Vector>(x: V, y: V, root: Factor, p: V) -> (V, V) {
    let twice = p.add(p);
    (x.add(y).shrink(twice), root.times(y.add(twice).sub(x), p))
}

/// Splits each of the nodes `first..`, of `4 * quarter` vectors, into its four grandchildren.
#[inline(always)]
fn split_level<V: Vector>(roots: &Roots, data: &mut [V], quarter: usize, first: usize) {
    let p = V::splat(roots.modulus);
    for (part, node) in data.chunks_exact_mut(4 * quarter).zip(first..) {
        let [top, left, right] = [
            roots.table[node],
            roots.table[2 * node],
            roots.table[2 * node + 1],
        ];
        for (((a, b), c), d) in quarters(part, quarter) {
            let (w, y) = split(*a, *c, top, p);
            let (x, z) = split(*b, *d, top, p);
            (*a, *b) = split(w, x, left, p);
            (*c, *d) = split(y, z, right, p);
        }
    }
}

/// Undoes [`split_level`], but for a factor of 4.
#[inline(always)]
fn merge_level<V: Vector>(roots: &Roots, data: &mut [V], quarter: usize, first: usize) {
    let p = V::splat(roots.modulus);
    for (part, node) in data.chunks_exact_mut(4 * quarter).zip(first..) {
        let top = roots.negated_inverse(node);
        let left = roots.negated_inverse(2 * node);
        let right = roots.negated_inverse(2 * node + 1);
        for (((a, b), c), d) in quarters(part, quarter) {
            let (w, x) = merge(*a, *b, left, p);
            let (y, z) = merge(*c, *d, right, p);
            (*a, *c) = merge(w, y, top, p);
            (*b, *d) = merge(x, z, top, p);
        }
    }
}

#[inline(always)]
fn quarters<V>(
    part: &mut [V],
    quarter: usize,
) -> impl Iterator<Item = (((&mut V, &mut V), &mut V), &mut V)> {
    let (low, high) = part.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    a.iter_mut().zip(b).zip(c).zip(d)
}
