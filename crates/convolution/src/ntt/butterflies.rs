//! The forward and inverse transforms, down to blocks of one vector.
//!
//! Values stay below `4p` on the way down and below `2p` on the way up. Outside the first-level
//! cache a pass does two levels, to halve the traffic. Inside it a pass does one, because short
//! chains of dependent instructions keep more of the processor busy.

use super::roots::Roots;
use simd::{Factor, Vector};

/// A subtree of this many bytes is done level by level.
const CACHED: usize = 32 << 10;

/// Writes the leaves under `node` of `source`, which fits `data`, of at least four vectors.
#[inline(always)]
pub(super) fn forward_from<V: Vector>(roots: &Roots, source: &[u32], data: &mut [V], node: usize) {
    let (p, quarter) = (V::splat(roots.modulus), data.len() / 4);
    let twiddles = [node, 2 * node, 2 * node + 1].map(|k| roots.table[k]);
    for (i, (((a, b), c), d)) in quarters(data).enumerate() {
        let mut values = [V::splat(0); 4];
        for (j, value) in values.iter_mut().enumerate() {
            if let Some(rest) = source.get((i + j * quarter) * V::LANES..) {
                *value = V::load_padded(rest);
            }
        }
        [*a, *b, *c, *d] = split_twice(values, twiddles, node == 0, p);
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
            if size_of_val(data) > CACHED {
                let twiddles = [node, 2 * node, 2 * node + 1].map(|k| roots.table[k]);
                for (((a, b), c), d) in quarters(data) {
                    [*a, *b, *c, *d] = split_twice([*a, *b, *c, *d], twiddles, node == 0, p);
                }
                for (part, child) in data.chunks_exact_mut(len / 4).zip(4 * node..) {
                    forward(roots, part, child);
                }
                return;
            }
            for log in (2..len.ilog2()).rev() {
                split_level(roots, data, 1 << log, node);
            }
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
            let (p, len) = (V::splat(roots.modulus), data.len());
            if size_of_val(data) > CACHED {
                for (part, child) in data.chunks_exact_mut(len / 4).zip(4 * node..) {
                    inverse(roots, part, child);
                }
                let [top, left, right] =
                    [node, 2 * node, 2 * node + 1].map(|k| roots.negated_inverse(k));
                for (((a, b), c), d) in quarters(data) {
                    let (w, x) = merge(*a, *b, left, node == 0, p);
                    let (y, z) = merge(*c, *d, right, false, p);
                    (*a, *c) = merge(w, y, top, node == 0, p);
                    (*b, *d) = merge(x, z, top, node == 0, p);
                }
                return;
            }
            merge_level(roots, data, 1, node);
            merge_level(roots, data, 2, node);
            for log in 2..len.ilog2() {
                merge_level(roots, data, 1 << log, node);
            }
        },
    )
}

/// `x ± root y`. The `leftmost` node's root is 1.
#[inline(always)]
fn split<V: Vector>(x: V, y: V, root: Factor, leftmost: bool, p: V) -> (V, V) {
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
fn merge<V: Vector>(x: V, y: V, root: Factor, leftmost: bool, p: V) -> (V, V) {
    let twice = p.add(p);
    let difference = if leftmost {
        x.sub_mod(y, twice)
    } else {
        root.times(y.add(twice).sub(x), p)
    };
    (x.add(y).shrink(twice), difference)
}

#[inline(always)]
fn split_twice<V: Vector>(
    [a, b, c, d]: [V; 4],
    [top, left, right]: [Factor; 3],
    leftmost: bool,
    p: V,
) -> [V; 4] {
    let ((a, c), (b, d)) = (split(a, c, top, leftmost, p), split(b, d, top, leftmost, p));
    let ((a, b), (c, d)) = (split(a, b, left, leftmost, p), split(c, d, right, false, p));
    [a, b, c, d]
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

#[inline(always)]
fn quarters<V>(data: &mut [V]) -> impl Iterator<Item = (((&mut V, &mut V), &mut V), &mut V)> {
    let quarter = data.len() / 4;
    let (low, high) = data.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    a.iter_mut().zip(b).zip(c).zip(d)
}
