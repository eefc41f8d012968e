//! Schoolbook products in vectors, for a short factor.

use huge_pages::zeroed_words;
use simd::{Factor, Kernel, MAX_LANES, Vector, dispatch};

/// The most terms that the short factor of [`by_taps`] may have.
pub(crate) const MAX_TAPS: usize = 48;

/// `long * short` modulo `modulus`, a vector of results at a time.
pub(crate) fn by_taps(long: &[u32], short: &[u32], modulus: u32) -> Vec<u32> {
    let reach = short.len() - 1;
    let mut words = zeroed_words(long.len() + 2 * reach + MAX_LANES);
    words[reach..][..long.len()].copy_from_slice(long);
    dispatch(Filter(&mut words, short, modulus));
    words.truncate(long.len() + reach);
    words
}

/// Replaces the padded long factor by the product. A result needs only the words from its own on.
struct Filter<'a>(&'a mut [u32], &'a [u32], u32);

impl Kernel for Filter<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(words, short, modulus) = self;
        let (m, mut taps) = (V::splat(modulus), [Factor::new(0, 1); MAX_TAPS]);
        for (tap, &value) in taps.iter_mut().zip(short.iter().rev()) {
            *tap = Factor::new(value, modulus);
        }
        for start in (0..=words.len() - short.len() - MAX_LANES).step_by(V::LANES) {
            let mut sum = V::splat(0);
            for (tap, window) in taps[..short.len()]
                .iter()
                .zip(words[start..].windows(V::LANES))
            {
                sum = sum.add(tap.times(V::load(window), m).shrink(m)).shrink(m);
            }
            sum.store(&mut words[start..]);
        }
    }
}
