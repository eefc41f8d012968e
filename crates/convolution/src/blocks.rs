//! A product with a much shorter factor.

use crate::transform::Transform;

/// Overlap-save: `short` is transformed once, and each block of `long` gives the results that its
/// wrapped terms do not reach. Nothing wraps in a block that holds the whole product.
pub(crate) fn by_blocks(long: &[u32], short: &[u32], len: usize, modulus: u32) -> Vec<u32> {
    let mut result = huge_pages::zeroed_words(long.len() + short.len() - 1);
    let reach = usize::from(result.len() > len) * (short.len() - 1);
    let [mut filter, mut work] = <[Transform; 2]>::default();
    filter.load(short, len, modulus);
    for (index, out) in result.chunks_mut(len - reach).enumerate() {
        let start = index * (len - reach);
        let from = start.saturating_sub(reach);
        work.load(&long[from..long.len().min(start + out.len())], len, modulus);
        work.multiply(&filter);
        work.unload(start - from, out);
    }
    result
}
