//! A product of factors of like lengths, in little memory.

use crate::basis::by_primes;
use crate::buffer::aligned;
use crate::ntt::{Step, correction, multiply_into, run_step};
use huge_pages::zeroed_words;
use simd::{Factor, Kernel, MAX_LANES, Vector, dispatch};

/// `long * short` modulo `x^len - 1`, in a vector as long as the whole product. `len` is a power of
/// two from 32 up, and neither factor is longer than `2 len`.
///
/// The products modulo `x^half - 1` and `x^half + 1` are made one after the other, so that the
/// result's own memory holds three of the four transforms.
pub(crate) fn by_halves(long: &[u32], short: &[u32], len: usize, modulus: u32) -> Vec<u32> {
    let (total, (mut memory, start)) = (long.len() + short.len() - 1, aligned(len / 2));
    let negacyclic = &mut memory[start..];
    by_primes(modulus, len, 2 * short.len(), |&prime| {
        let mut words = zeroed_words(total.max(len) + MAX_LANES);
        let padding = words.as_ptr().align_offset(64);
        let (low, high) = words[padding..][..len].split_at_mut(len / 2);
        for (node, work) in [high, negacyclic].into_iter().enumerate() {
            run_step(prime, low, node, Step::Forward(long));
            multiply_into(prime, work, node, short, low);
        }
        dispatch(Join(&mut words, negacyclic, prime));
        words[len..][..MAX_LANES].fill(0);
        words.truncate(total);
        words
    })
}

/// The last level of the inverse transform, which also scales and moves the result to the front.
struct Join<'a>(&'a mut [u32], &'a [u32], u32);

impl Kernel for Join<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(words, negacyclic, prime) = self;
        let (p, half) = (V::splat(prime), negacyclic.len());
        let factor = Factor::new(correction(prime, 2 * half), prime);
        let padding = words.as_ptr().align_offset(64);
        let (low, high) = words.split_at_mut(half);
        for i in (0..half).step_by(V::LANES) {
            let (x, y) = (V::load(&high[padding + i..]), V::load(&negacyclic[i..]));
            let (sum, difference) = (x.add(y), x.add(p.add(p)).sub(y));
            factor.times(sum, p).shrink(p).store(&mut low[i..]);
            factor.times(difference, p).shrink(p).store(&mut high[i..]);
        }
    }
}
