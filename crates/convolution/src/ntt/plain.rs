//! The whole of a cyclic product in plain loops on reduced words, for the compiler to vectorise.

use super::roots::Roots;
use simd::{Factor, accelerated, combine, scale, shrink};

/// `a b` modulo `x^len - 1` and the prime `p`, which has the roots for it.
pub(crate) fn cyclic_product(a: &[u32], b: &[u32], len: usize, p: u32) -> Vec<u32> {
    Roots::with(p, len / 8, |roots| {
        let [mut a, b] = [a, b].map(|f| {
            let mut words = vec![0; len];
            for lap in f.chunks(len) {
                combine(&mut words[..lap.len()], 1, lap, 1, p);
            }
            for log in (3..len.ilog2()).rev() {
                level(
                    &mut words,
                    log,
                    |node| roots.table[node],
                    move |root, x, y| {
                        let y = root.times_word(y, p);
                        (shrink(x + y, p), shrink(x + p - y, p))
                    },
                );
            }
            words
        });
        let inverse = simd::wrapping_inverse(p).wrapping_neg();
        accelerated(
            #[inline(always)]
            || {
                for (leaf, a) in a.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    // The leaf is modulo x^8 - w. Each `a x^i` is a window on `w a` and `a`.
                    let (w, b) = (roots.table[leaf / 2], &b[8 * leaf..][..8]);
                    let rows = [a.map(|x| w.times_word([x, p - x][leaf % 2], p)), *a];
                    for (k, product) in a.iter_mut().enumerate() {
                        let terms =
                            (0..8).map(|i| rows.as_flattened()[8 + k - i] as u64 * b[i] as u64);
                        let sum: u64 = terms.sum();
                        let multiple = (sum as u32).wrapping_mul(inverse) as u64 * p as u64;
                        *product = shrink(shrink(((sum + multiple) >> 32) as u32, p), p);
                    }
                }
            },
        );
        for log in 3..len.ilog2() {
            level(
                &mut a,
                log,
                |node| roots.negated_inverse(node),
                move |root, x, y| (shrink(x + y, p), root.times_word(y + p - x, p)),
            );
        }
        // This undoes the leaves' 2^-32, and the levels' factors of 2.
        scale(&mut a, ((1_u64 << 35) / len as u64) as u32, p);
        a
    })
}

/// Applies `butterfly`, with the root of their node, to the words that are `1 << log` apart.
fn level(
    words: &mut [u32],
    log: u32,
    root: impl Fn(usize) -> Factor,
    butterfly: impl Fn(Factor, u32, u32) -> (u32, u32),
) {
    accelerated(
        #[inline(always)]
        move || {
            for (node, part) in words.chunks_mut(2 << log).enumerate() {
                let (root, (low, high)) = (root(node), part.split_at_mut(1 << log));
                for (x, y) in low.iter_mut().zip(high) {
                    (*x, *y) = butterfly(root, *x, *y);
                }
            }
        },
    )
}
