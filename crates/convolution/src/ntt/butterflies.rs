//! The forward and inverse transforms, down to blocks of one vector.
//!
//! Values stay below `4p` on the way down and below `2p` on the way up.

use super::roots::Roots;
use simd::{Factor, Vector};

/// A subtree of this many vectors fits the first-level cache, and is done level by level.
const CACHED: usize = 512;

/// Writes the leaves under `node` of `source`, which fits `data`, of at least four vectors.
#[inline(always)]
pub(super) fn forward_from<V: Vector>(roots: &Roots, source: &[u32], data: &mut [V], node: usize) {
    let (p, quarter) = (V::splat(roots.modulus), data.len() / 4);
    let twiddles = twiddles(roots, node);
    for (i, (((a, b), c), d)) in quarters(data, quarter).enumerate() {
        let mut values = [p; 4];
        for (j, value) in values.iter_mut().enumerate() {
            *value = match source.get((i + j * quarter) * V::LANES..) {
                Some(rest) => V::load_padded(rest),
                None => V::splat(0),
            };
        }
        [*a, *b, *c, *d] = split_twice(values, twiddles, p);
    }
    for (part, child) in data.chunks_exact_mut(quarter).zip(4 * node..) {
        forward(roots, part, child);
    }
}

/// Replaces the remainder at `node` by those at the leaves under it.
pub(super) fn forward<V: Vector>(roots: &Roots, data: &mut [V], node: usize) {
    V::outlined(
        #[inline(always)]
        || {
            let (p, len) = (V::splat(roots.modulus), data.len());
            if len <= CACHED && len.trailing_zeros() % 2 == 1 {
                let (low, high) = data.split_at_mut(len / 2);
                let root = roots.table[node];
                for (x, y) in low.iter_mut().zip(&mut *high) {
                    (*x, *y) = split(x.shrink(p.add(p)), *y, root, p);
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
            if len <= CACHED && len.trailing_zeros() % 2 == 1 {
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

/// `x ± root y`, for `x` below `2p`.
#[inline(always)]
fn split<V: Vector>(x: V, y: V, root: Factor, p: V) -> (V, V) {
    let y = root.times(y, p);
    (x.add(y), x.add(p.add(p)).sub(y))
}

#[inline(always)]
fn merge<V: Vector>(x: V, y: V, root: Factor, p: V) -> (V, V) {
    let twice = p.add(p);
    (x.add(y).shrink(twice), root.times(y.add(twice).sub(x), p))
}

#[inline(always)]
fn twiddles(roots: &Roots, node: usize) -> [Factor; 3] {
    [
        roots.table[node],
        roots.table[2 * node],
        roots.table[2 * node + 1],
    ]
}

#[inline(always)]
fn split_twice<V: Vector>([a, b, c, d]: [V; 4], [top, left, right]: [Factor; 3], p: V) -> [V; 4] {
    let twice = p.add(p);
    let (a, c) = (a.shrink(twice), top.times(c, p));
    let (b, d) = split(b.shrink(twice), d, top, p);
    let (w, x) = split(a.add(c).shrink(twice), b, left, p);
    let (y, z) = split(a.sub_mod(c, twice), d, right, p);
    [w, x, y, z]
}

/// Splits each of the nodes `first..`, of `4 * quarter` vectors, into its four grandchildren.
#[inline(always)]
fn split_level<V: Vector>(roots: &Roots, data: &mut [V], quarter: usize, first: usize) {
    let p = V::splat(roots.modulus);
    for (part, node) in data.chunks_exact_mut(4 * quarter).zip(first..) {
        let twiddles = twiddles(roots, node);
        for (((a, b), c), d) in quarters(part, quarter) {
            [*a, *b, *c, *d] = split_twice([*a, *b, *c, *d], twiddles, p);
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
