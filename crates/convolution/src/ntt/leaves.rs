//! Products at the leaves: polynomials of one vector, modulo `x^LANES - w`.
//!
//! The schoolbook product with 64-bit sums is cheaper than the last levels of three transforms,
//! and needs no shuffles.

use super::roots::Roots;
use simd::{MAX_LANES, Montgomery, Vector, Wide};

/// `w a`, `a` and `b`, all reduced, so that `a x^i` is the window `i` words before `a`.
type Row = [u32; 3 * MAX_LANES];

#[inline(always)]
fn stage<V: Vector>(roots: &Roots, leaf: usize, a: V, b: &[u32], row: &mut Row) {
    let (p, twice) = (V::splat(roots.modulus), V::splat(2 * roots.modulus));
    let mut wrapped = roots.table[leaf / 2].times(a, p).shrink(p);
    if leaf % 2 == 1 {
        wrapped = p.sub(wrapped);
    }
    wrapped.store(row);
    a.shrink(twice).shrink(p).store(&mut row[V::LANES..]);
    let b = V::load(b).shrink(twice).shrink(p);
    b.store(&mut row[2 * V::LANES..]);
}

/// Multiplies the leaves `first..` in `left` by those in `right`, and by 2^-32.
#[inline(always)]
pub(super) fn multiply_leaves<V: Vector>(
    roots: &Roots,
    left: &mut [V],
    right: &[u32],
    first: usize,
) {
    /// Rows staged ahead, so that their stores have landed when they are loaded at other offsets.
    const BATCH: usize = 8;
    #[repr(align(64))]
    struct Staged([Row; BATCH]);

    let (field, lanes) = (Montgomery::<V>::new(roots.modulus), V::LANES);
    let mut staged = Staged([[0; _]; _]);
    let mut sums = [Wide::zero(); BATCH];
    let batches = left.chunks_mut(BATCH).zip(right.chunks(BATCH * lanes));
    for ((left, right), first) in batches.zip((first..).step_by(BATCH)) {
        let pairs = left.iter().zip(right.chunks_exact(lanes));
        for (((&a, b), row), leaf) in pairs.zip(&mut staged.0).zip(first..) {
            stage(roots, leaf, a, b, row);
        }
        for (total, row) in sums[..left.len()].iter_mut().zip(&staged.0) {
            // Sixteen products of values below 2^30 fit 64 bits.
            let mut sum = Wide::<V>::zero();
            let mut odd_window = V::load(&row[lanes + 1..]);
            // Two loops, because the compiler unrolls eight steps but not sixteen.
            for group in 0..lanes / 8 {
                for i in 8 * group..8 * group + 8 {
                    let (window, b) = (V::load(&row[lanes - i..]), V::splat(row[2 * lanes + i]));
                    sum.even = sum.even.add_pairs(window.mul_even(b));
                    sum.odd = sum.odd.add_pairs(odd_window.mul_even(b));
                    odd_window = window;
                }
            }
            *total = sum;
        }
        // Reducing in a loop of its own keeps the chains of dependent instructions short.
        for (product, &sum) in left.iter_mut().zip(&sums) {
            *product = field.reduce(if lanes > 8 {
                sum.shrink(2 * roots.modulus)
            } else {
                sum
            });
        }
    }
}
