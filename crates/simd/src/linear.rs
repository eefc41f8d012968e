//! Multiples and sums of whole slices, for any modulus up to 2^31.

use crate::{Factor, Kernel, Vector, dispatch};

/// Multiplies the words, which may be anything, by `factor` modulo `modulus`.
///
/// Complexity: O(n).
pub fn scale(target: &mut [u32], factor: u32, modulus: u32) {
    combine(target, factor, &[], 0, modulus)
}

/// Sets each word of `target` to `keep * target + add * source` modulo `modulus`. The words may be
/// anything. `source` is at least as long as `target`, or empty and ignored.
///
/// Complexity: O(n).
pub fn combine(target: &mut [u32], keep: u32, source: &[u32], add: u32, modulus: u32) {
    let (len, given) = (target.len(), source.len());
    assert!(given == 0 || given >= len, "{given} words to add to {len}");
    let [keep, add] = [keep, add].map(|factor| Factor::new(factor % modulus, modulus));
    dispatch(Combine {
        target,
        keep,
        source,
        add,
        modulus,
    })
}

struct Combine<'a> {
    target: &'a mut [u32],
    keep: Factor,
    source: &'a [u32],
    add: Factor,
    modulus: u32,
}

impl Kernel for Combine<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let m = V::splat(self.modulus);
        for (i, target) in self.target.chunks_mut(V::LANES).enumerate() {
            let mut sum = V::splat(0);
            if self.keep.value() != 0 {
                sum = self.keep.times(V::load_padded(target), m).shrink(m);
            }
            if !self.source.is_empty() {
                let source = V::load_padded(&self.source[i * V::LANES..]);
                sum = sum.add(self.add.times(source, m).shrink(m)).shrink(m);
            }
            sum.store_truncated(target);
        }
    }
}
