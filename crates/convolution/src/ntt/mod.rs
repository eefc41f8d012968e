//! The number-theoretic transform modulo one prime below 2^30, on aligned words.
//!
//! The transform is a tree of remainders (see [`Roots`]) that stops at blocks of one vector. Node 0
//! is the remainder modulo `x^len - 1`, and node 1 the one modulo `x^len + 1`.

mod blocks;
mod butterflies;
mod roots;

use roots::Roots;
use simd::{Backend, Kernel, Vector};

/// The fewest lanes of any backend, which make the most leaves.
const MIN_LANES: usize = 8;

/// Whether `modulus` has the roots for a transform of `len` words.
pub(crate) fn supports(modulus: u32, len: usize) -> bool {
    (3..1 << 30).contains(&modulus)
        && 1 << (modulus - 1).trailing_zeros() >= len / MIN_LANES
        && Roots::with(modulus, 0, |roots| roots.is_some())
}

/// What [`run`] does to its words.
pub(crate) enum Step<'a> {
    /// Overwrite them with the transform of this polynomial, whose values are below `4p`.
    Forward(&'a [u32]),
    /// Multiply them by this transform.
    Multiply(&'a [u32]),
    /// Turn a product back into coefficients below `2p`, to be multiplied by [`correction`].
    Inverse,
}

/// Applies `step` to `words` at `node`, which is 0 or 1. Their number is a power of two from 16
/// up, and they are aligned to 64 bytes.
pub(crate) fn run(prime: u32, words: &mut [u32], node: usize, step: Step) {
    Roots::with(prime, (node + 1) * words.len() / lanes(), |roots| {
        simd::dispatch(Job {
            roots: roots.unwrap(),
            words,
            node,
            step,
        })
    })
}

/// What a product of `len` words lacks after [`Step::Inverse`]: 2^32 over the number of leaves.
pub(crate) fn correction(prime: u32, len: usize) -> u32 {
    (((1 << 32) >> (len / lanes()).ilog2()) % prime as u64) as u32
}

fn lanes() -> usize {
    if Backend::active() == Backend::Avx512 {
        16
    } else {
        MIN_LANES
    }
}

struct Job<'a> {
    roots: &'a Roots,
    words: &'a mut [u32],
    node: usize,
    step: Step<'a>,
}

impl Kernel for Job<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self {
            roots,
            words,
            node,
            step,
        } = self;
        // SAFETY: a vector is nothing but words, and any words make one.
        let (unaligned, data, _) = unsafe { words.align_to_mut::<V>() };
        assert!(unaligned.is_empty());
        match step {
            Step::Forward(source) => {
                // A polynomial that fits a node's half is its own remainder in both children.
                let part_len = source
                    .len()
                    .div_ceil(V::LANES)
                    .next_power_of_two()
                    .max(4)
                    .min(data.len());
                let first = node * data.len() / part_len;
                for (part, child) in data.chunks_exact_mut(part_len).zip(first..) {
                    if part_len >= 4 && source.len() <= part_len * V::LANES {
                        butterflies::forward_from(roots, source, part, child);
                    } else {
                        fold(source, part, node == 1, V::splat(2 * roots.modulus));
                        butterflies::forward(roots, part, child);
                    }
                }
            }
            Step::Multiply(other) => {
                // SAFETY: as above.
                let (unaligned, other, _) = unsafe { other.align_to::<V>() };
                assert!(unaligned.is_empty());
                blocks::multiply(roots, data, other, node * other.len());
            }
            Step::Inverse => butterflies::inverse(roots, data, node),
        }
    }
}

/// Writes `source` modulo `x^len - 1`, or modulo `x^len + 1` if `negacyclic`.
#[inline(always)]
fn fold<V: Vector>(source: &[u32], data: &mut [V], negacyclic: bool, twice: V) {
    let mut laps = source.chunks(data.len() * V::LANES);
    let first = laps.next().unwrap_or_default();
    let (filled, empty) = data.split_at_mut(first.len().div_ceil(V::LANES));
    for (x, chunk) in filled.iter_mut().zip(first.chunks(V::LANES)) {
        *x = V::load_padded(chunk);
    }
    empty.fill(V::splat(0));
    for (index, lap) in laps.enumerate() {
        for (x, chunk) in data.iter_mut().zip(lap.chunks(V::LANES)) {
            let y = V::load_padded(chunk).shrink(twice);
            *x = x.shrink(twice).add(if negacyclic && index % 2 == 0 {
                twice.sub(y)
            } else {
                y
            });
        }
    }
}
