//! A product with a much shorter factor.

use crate::basis::by_primes;
use crate::buffer::aligned;
use crate::ntt::{Step, correction, multiply_into, run_step};
use huge_pages::zeroed_words;
use simd::combine;

/// Overlap-save: `short` is transformed once, and each block of `long` gives the results that its
/// wrapped terms do not reach.
pub(crate) fn by_blocks(long: &[u32], short: &[u32], len: usize, modulus: u32) -> Vec<u32> {
    let (reach, (mut memory, start)) = (short.len() - 1, aligned(2 * len));
    let (filter, work) = memory[start..].split_at_mut(len);
    by_primes(modulus, len, len, |&prime| {
        let (mut result, mut done) = (zeroed_words(long.len() + reach), 0);
        run_step(prime, filter, 0, Step::Forward(short));
        for out in result.chunks_mut(len - reach) {
            let from = done.max(reach) - reach;
            multiply_into(
                prime,
                work,
                0,
                &long[from..long.len().min(done + out.len())],
                filter,
            );
            combine(out, 0, &work[done - from..], correction(prime, len), prime);
            done += out.len();
        }
        result
    })
}
