use simd::{Residue, as_words};

/// The dot product, for any modulus: the sum of `a[i] * b[i]`.
///
/// Complexity: O(n).
///
/// # Panics
///
/// If the lengths differ.
///
/// ```
/// use modint::{ModInt998244353 as Mint, dot};
///
/// assert_eq!(dot(&[1, 2].map(Mint::new), &[3, 4].map(Mint::new)).val(), 11);
/// ```
#[doc(alias("dot product mod p", "inner_product"))]
#[inline]
pub fn dot<M: Residue>(a: &[M], b: &[M]) -> M {
    assert_eq!(a.len(), b.len(), "the lengths differ");
    let (a, b) = (as_words(a), as_words(b));
    let products = a.iter().zip(b).map(|(&x, &y)| x as u64 * y as u64);
    let sum: u128 = match a.len() {
        #[cfg(not(lean_kernels))]
        24.. => simd::dispatch(lanes::Dot(a, b)),
        _ => products.map(u128::from).sum(),
    };
    // The sum is below 2^96, and two short divisions cost less than a long one.
    let high = M::new((sum >> 32) as u64).val();
    M::new((high as u64) << 32 | sum as u32 as u64)
}

#[cfg(not(lean_kernels))]
mod lanes {
    use simd::{Kernel, MAX_LANES, Vector, Wide};

    /// The dot product of words below 2^31, four of whose products fit 64 bits.
    pub struct Dot<'a>(pub &'a [u32], pub &'a [u32]);

    impl Kernel for Dot<'_> {
        type Output = u128;

        #[inline(always)]
        fn run<V: Vector>(self) -> u128 {
            let (a, b) = (
                self.0.chunks_exact(2 * V::LANES),
                self.1.chunks_exact(2 * V::LANES),
            );
            let (a_rest, b_rest) = (a.remainder(), b.remainder());
            // The sums as they wrap, and the sums of the terms' high halves times 2^32 + 1.
            let (mut wrapped, mut high) = (V::splat(0), V::splat(0));
            for (a, b) in a.zip(b) {
                let second = products(V::load(&a[V::LANES..]), V::load(&b[V::LANES..]));
                let term = products(V::load(a), V::load(b)).add_pairs(second);
                (wrapped, high) = (wrapped.add_pairs(term), high.add_pairs(term.odd_lanes()));
            }
            for (a, b) in a_rest.chunks(V::LANES).zip(b_rest.chunks(V::LANES)) {
                let term = products(V::load_padded(a), V::load_padded(b));
                (wrapped, high) = (wrapped.add_pairs(term), high.add_pairs(term.odd_lanes()));
            }
            let (mut lanes, even, odd) = ([0; MAX_LANES], wrapped, high);
            Wide { even, odd }.store_numbers(&mut lanes);
            let (mut wrapped, mut high) = (0_u64, 0_u64);
            for pair in lanes.chunks_exact(2) {
                (wrapped, high) = (wrapped.wrapping_add(pair[0]), high.wrapping_add(pair[1]));
            }
            let high = high.wrapping_sub(high << 32);
            (u128::from(high) << 32) + u128::from(wrapped.wrapping_sub(high << 32))
        }
    }

    /// For each pair of lanes, the sum of its two products.
    #[inline(always)]
    fn products<V: Vector>(a: V, b: V) -> V {
        a.mul_even(b)
            .add_pairs(a.odd_lanes().mul_even(b.odd_lanes()))
    }
}
