//! The steps of a transform at node 0 as plain loops on reduced words, for the compiler to vectorise.

use super::Step;
use super::roots::Roots;
use simd::{accelerated, combine, shrink};

pub(super) fn run_step(roots: &Roots, words: &mut [u32], step: Step) {
    let (p, logs) = (roots.modulus, 3..words.len().ilog2());
    match step {
        Step::Forward(source) => {
            words.fill(0);
            for lap in source.chunks(words.len()) {
                combine(&mut words[..lap.len()], 1, lap, 1, p);
            }
            for log in logs.rev() {
                level(
                    words,
                    log,
                    |node| roots.table[node],
                    |root, x, y| {
                        let y = root.times_word(y, p);
                        (shrink(x + y, p), shrink(x + p - y, p))
                    },
                );
            }
        }
        Step::Multiply(other) => accelerated(
            #[inline(always)]
            || {
                let inverse = simd::wrapping_inverse(p).wrapping_neg();
                for (leaf, a) in words.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    // The leaf is modulo x^8 - w. Each `a x^i` is a window on `w a` and `a`.
                    let (w, b) = (roots.table[leaf / 2], &other[8 * leaf..][..8]);
                    let rows = [a.map(|x| w.times_word([x, p - x][leaf % 2], p)), *a];
                    let mut sums = [0; 8];
                    for (window, &y) in rows.as_flattened().windows(8).rev().zip(b) {
                        for k in 0..8 {
                            sums[k] += window[k] as u64 * y as u64;
                        }
                    }
                    for (x, sum) in a.iter_mut().zip(sums) {
                        let multiple = (sum as u32).wrapping_mul(inverse) as u64 * p as u64;
                        *x = shrink(shrink(((sum + multiple) >> 32) as u32, p), p);
                    }
                }
            },
        ),
        Step::Inverse => {
            for log in logs {
                level(
                    words,
                    log,
                    |node| roots.negated_inverse(node),
                    |root, x, y| (shrink(x + y, p), root.times_word(y + p - x, p)),
                );
            }
        }
    }
}

/// Applies `butterfly`, with the root of their node, to the words that are `1 << log` apart.
fn level<R: Copy>(
    words: &mut [u32],
    log: u32,
    root: impl Fn(usize) -> R,
    butterfly: impl Fn(R, u32, u32) -> (u32, u32),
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
