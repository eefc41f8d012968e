//! The levels outside the first-level cache: two to a pass, to halve the traffic, and depth first.

use super::butterflies::{forward, inverse, merge, split};
use super::roots::Roots;
use simd::Vector;

/// A subtree of this many bytes is done level by level.
pub(super) const CACHED: usize = 32 << 10;

/// Writes the leaves under `node` of `source`, which fits `data`, of at least four vectors.
#[inline(always)]
pub(super) fn forward_from<V: Vector>(roots: &Roots, source: &[u32], data: &mut [V], node: usize) {
    // A polynomial that fits a node's half is its own remainder in both children.
    let len = source.len().div_ceil(V::LANES).next_power_of_two().max(4);
    let first = node * data.len() / len;
    for (part, node) in data.chunks_exact_mut(len).zip(first..) {
        split_twice(
            roots,
            part,
            node,
            #[inline(always)]
            |i, _| match source.get(i * V::LANES..) {
                Some(rest) => V::load_padded(rest),
                None => V::splat(0),
            },
        );
    }
}

/// [`forward`] on at least four vectors. `read` gives the vector at an index, from the index and
/// what `data` holds there.
#[inline(always)]
pub(super) fn split_twice<V: Vector>(
    roots: &Roots,
    data: &mut [V],
    node: usize,
    read: impl Fn(usize, &V) -> V,
) {
    let (p, quarter, leftmost) = (V::splat(roots.modulus), data.len() / 4, node == 0);
    let [top, left, right] = [node, 2 * node, 2 * node + 1].map(|k| roots.table[k]);
    for (i, (((a, b), c), d)) in quarters(data).enumerate() {
        let (w, y) = split(read(i, a), read(i + 2 * quarter, c), top, leftmost, p);
        let (x, z) = (read(i + quarter, b), read(i + 3 * quarter, d));
        let (x, z) = split(x, z, top, leftmost, p);
        (*a, *b) = split(w, x, left, leftmost, p);
        (*c, *d) = split(y, z, right, false, p);
    }
    for (part, child) in data.chunks_exact_mut(quarter).zip(4 * node..) {
        forward(roots, part, child);
    }
}

/// [`inverse`] on at least four vectors.
#[inline(always)]
pub(super) fn merge_twice<V: Vector>(roots: &Roots, data: &mut [V], node: usize) {
    for (part, child) in data.chunks_exact_mut(data.len() / 4).zip(4 * node..) {
        inverse(roots, part, child);
    }
    let (p, leftmost) = (V::splat(roots.modulus), node == 0);
    let [top, left, right] = [node, 2 * node, 2 * node + 1].map(|k| roots.negated_inverse(k));
    for (((a, b), c), d) in quarters(data) {
        let (w, x) = merge(*a, *b, left, leftmost, p);
        let (y, z) = merge(*c, *d, right, false, p);
        (*a, *c) = merge(w, y, top, leftmost, p);
        (*b, *d) = merge(x, z, top, leftmost, p);
    }
}

#[inline(always)]
fn quarters<V>(data: &mut [V]) -> impl Iterator<Item = (((&mut V, &mut V), &mut V), &mut V)> {
    let quarter = data.len() / 4;
    let (low, high) = data.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    a.iter_mut().zip(b).zip(c).zip(d)
}
