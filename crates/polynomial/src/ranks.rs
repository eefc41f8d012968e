//! The product or quotient of set power series, by ranked sums over subsets.
//!
//! The bits of a set are of three kinds. The lowest number the lanes of two vectors. The top few
//! are fixed in turn, and their sums are gathered directly, so that only a fraction of the ranks is
//! in memory. Those between are summed depth first, each time for just the ranks that can matter:
//! a sum has none above its set's size, and a result needs none below it.

use crate::Residue;
use crate::terms::zeros;
use simd::{Factor, Kernel, Montgomery, Vector, Wide, as_words, as_words_mut};
use std::iter::successors;

/// `a b`, or `a / b` if `DIVIDE`, where `b[0]` is 1. They have 5 bits or more, and the modulus is odd.
pub(crate) fn by_ranks<M: Residue, const DIVIDE: bool>(a: &[M], b: &[M]) -> Vec<M> {
    let mut result = zeros(a.len());
    simd::dispatch(Job::<DIVIDE>(
        [as_words(a), as_words(b)],
        as_words_mut(&mut result),
        M::modulus(),
    ));
    result
}

pub(crate) fn subsets(set: usize) -> impl Iterator<Item = usize> {
    successors(Some(set), move |part| Some(part.checked_sub(1)? & set))
}

/// One rank of the sets that differ only in the lanes' bits.
type Row<V> = [V; 2];

struct Job<'a, const DIVIDE: bool>([&'a [u32]; 2], &'a mut [u32], u32);

impl<const DIVIDE: bool> Kernel for Job<'_, DIVIDE> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(factors, result, modulus) = self;
        let (bits, width, zero) = (
            result.len().ilog2() as usize,
            2 * V::LANES,
            [V::splat(0); 2],
        );
        let ranks = Ranks::<V, DIVIDE> {
            field: Montgomery::new(modulus),
            modulus,
            // Odd, so that rows of one rank use all sets of the cache.
            stride: (bits + 1) | 1,
        };
        let (field, lane_bits) = (ranks.field, width.ilog2() as usize);
        let top_bits = bits.saturating_sub(13).min(5);
        let (part, radix) = (
            result.len() >> top_bits,
            Factor::new(modulus.wrapping_neg() % modulus, modulus),
        );
        let mut memory = huge_pages::with_huge_capacity(2 * part / width * ranks.stride);
        memory.resize(2 * part / width * ranks.stride, zero);
        let (a, b) = memory.split_at_mut(part / width * ranks.stride);
        for top in 0..1_usize << top_bits {
            let ones = top.count_ones() as usize;
            for (side, sums) in [&mut *a, &mut *b].into_iter().enumerate() {
                for (index, rows) in sums.chunks_exact_mut(ranks.stride).enumerate() {
                    rows[..=ones + lane_bits].fill(zero);
                    for subset in subsets(top) {
                        let words = &factors[side][subset * part + index * width..];
                        for (i, sum) in rows[subset.count_ones() as usize].iter_mut().enumerate() {
                            *sum = field.add(*sum, V::load(&words[i * V::LANES..]));
                        }
                    }
                    // This cancels the division in Montgomery's products.
                    for sum in rows[..side * (ones + 1)].as_flattened_mut() {
                        *sum = field.mul_factor(*sum, radix).shrink(field.modulus);
                    }
                    // Each round takes the lanes' top bit and rotates it to the bottom.
                    for round in 0..lane_bits {
                        let mut below = zero[0];
                        for row in &mut rows[..ones + round + 2] {
                            (*row, below) = (row[0].interleave(field.add(row[0], below)), row[1]);
                        }
                    }
                }
            }
            ranks.solve(a, b, ones, bits - (part / width).ilog2() as usize);
            for (index, rows) in a.chunks_exact_mut(ranks.stride).enumerate() {
                for highest in (top_bits..top_bits + lane_bits).rev() {
                    for k in ones..highest + 1 {
                        rows[k] = rows[k][0].interleave(field.sub(rows[k + 1][1], rows[k + 1][0]));
                    }
                }
                for extra in subsets(top ^ ((1 << top_bits) - 1)) {
                    let (words, count) = (
                        &mut result[(top | extra) * part + index * width..],
                        extra.count_ones() as usize,
                    );
                    for (words, &term) in words.chunks_exact_mut(V::LANES).zip(&rows[ones + count])
                    {
                        let sum = V::load(words);
                        if count % 2 == 0 {
                            field.add(sum, term)
                        } else {
                            field.sub(sum, term)
                        }
                        .store(words);
                    }
                }
            }
        }
    }
}

struct Ranks<V, const DIVIDE: bool> {
    field: Montgomery<V>,
    modulus: u32,
    /// The rows that each set of the middle bits has room for.
    stride: usize,
}

impl<V: Vector, const DIVIDE: bool> Ranks<V, DIVIDE> {
    /// Replaces `a` by the ranks `ones..=done` of the result. `done` bits have been summed over, of
    /// which `ones` are set, besides any of the lanes'. Ranks count only those bits.
    fn solve(&self, a: &mut [Row<V>], b: &mut [Row<V>], ones: usize, done: usize) {
        V::outlined(
            #[inline(always)]
            || {
                let (field, stride, zero) = (self.field, self.stride, [V::splat(0); 2]);
                let len = ones + V::LANES.ilog2() as usize + 2;
                if a.len() == stride {
                    return self.combine(&mut a[..=done], &b[..len], ones);
                }
                let ((a0, a1), (b0, b1)) =
                    (a.split_at_mut(a.len() / 2), b.split_at_mut(b.len() / 2));
                for (without, with) in [(&*a0, &mut *a1), (&*b0, &mut *b1)] {
                    for start in (0..with.len()).step_by(stride) {
                        let mut below = zero;
                        for (x, y) in without[start..][..len].iter().zip(&mut with[start..]) {
                            (*y, below) =
                                ([field.add(x[0], below[0]), field.add(x[1], below[1])], *y);
                        }
                        with[start + len] = below;
                    }
                }
                self.solve(a0, b0, ones, done + 1);
                self.solve(a1, b1, ones + 1, done + 1);
                for start in (0..a1.len()).step_by(stride) {
                    let (without, with) = (&a0[start..][..done + 2], &mut a1[start..][..done + 2]);
                    for k in ones..done + 1 {
                        let (x, y) = (without[k + 1], with[k + 1]);
                        with[k] = [field.sub(y[0], x[0]), field.sub(y[1], x[1])];
                    }
                }
            },
        )
    }

    /// Multiplies or divides the series `a` by `b` in place, for the terms from `first` on. Both
    /// have as many terms as `b`; the rest of `a` is only room.
    #[inline(always)]
    fn combine(&self, a: &mut [Row<V>], b: &[Row<V>], first: usize) {
        let (field, degree) = (self.field, b.len() - 1);
        if DIVIDE {
            a[b.len()..].fill([V::splat(0); 2]);
            for k in 1..a.len() {
                let reach = k.min(degree);
                let sum = self.sum(&a[k - reach..k], &b[1..=reach]);
                a[k] = [field.sub(a[k][0], sum[0]), field.sub(a[k][1], sum[1])];
            }
        } else {
            for k in (first..a.len()).rev() {
                let terms = k.saturating_sub(degree).min(b.len())..k.min(degree) + 1;
                a[k] = self.sum(&a[terms.clone()], &b[terms]);
            }
        }
    }

    /// The sum of the products of `a` with `b` reversed, over 2^32.
    #[inline(always)]
    fn sum(&self, a: &[Row<V>], b: &[Row<V>]) -> Row<V> {
        // Four products of 30 bits, or two of 31, stay below 2^32 times the modulus.
        let (mut sums, period) = (
            [Wide::<V>::zero(); 2],
            if self.modulus >> 30 == 0 { 3 } else { 1 },
        );
        for (i, (x, y)) in a.iter().zip(b.iter().rev()).enumerate() {
            sums = [sums[0].mul_add(x[0], y[0]), sums[1].mul_add(x[1], y[1])];
            if i & period == period {
                sums = [sums[0].shrink(self.modulus), sums[1].shrink(self.modulus)];
            }
        }
        [
            self.field.reduce(sums[0].shrink(self.modulus)),
            self.field.reduce(sums[1].shrink(self.modulus)),
        ]
    }
}
