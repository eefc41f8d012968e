//! Transforms and convolutions over the subsets of a set, which are indexed by bit masks.

use crate::ring::{Ring, Terms, transformed_product};
use simd::{Residue, as_words_mut, scale, shrink};

/// Bitwise AND convolution: `c[k]` is the sum of `a[i] * b[j]` over `i & j = k`.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// Unless the lengths are equal, and a power of two.
///
/// ```
/// assert_eq!(convolution::and_convolution(&[1, 2], &[3, 4]), [13, 8]);
/// ```
#[doc(alias("bitwise and convolution", "FWT", "intersection product"))]
pub fn and_convolution<T: Ring>(a: impl Terms<T>, b: impl Terms<T>) -> Vec<T> {
    let mut product = transformed_product(a, b, superset_zeta);
    superset_mobius(&mut product);
    product
}

/// Bitwise OR convolution: `c[k]` is the sum of `a[i] * b[j]` over `i | j = k`.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// Unless the lengths are equal, and a power of two.
#[doc(alias("bitwise or convolution", "FWT", "covering product"))]
pub fn or_convolution<T: Ring>(a: impl Terms<T>, b: impl Terms<T>) -> Vec<T> {
    let mut product = transformed_product(a, b, subset_zeta);
    subset_mobius(&mut product);
    product
}

/// Bitwise XOR convolution of modints: `c[k]` is the sum of `a[i] * b[j]` over `i ^ j = k`.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// Unless the lengths are equal and a power of two, and the modulus is odd.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let c = convolution::xor_convolution(&[1, 2].map(Mint::new), &[3, 4].map(Mint::new));
/// assert_eq!(c, [11, 10].map(Mint::new));
/// ```
#[doc(alias("bitwise xor convolution", "FWHT", "FWT"))]
pub fn xor_convolution<M: Residue>(a: impl Terms<M>, b: impl Terms<M>) -> Vec<M> {
    let modulus = M::modulus();
    assert!(modulus % 2 == 1, "modulus {modulus} is even");
    // Words vectorise better than modints, and for a run-time modulus too.
    let butterfly = move |x: u32, y: u32| {
        let difference = x.wrapping_sub(y);
        (
            shrink(x + y, modulus),
            difference.min(difference.wrapping_add(modulus)),
        )
    };
    let transform = |f: &mut [M]| for_each_bit(as_words_mut(f), butterfly);
    let mut product = transformed_product(a, b, transform);
    transform(&mut product);
    let inverse_len = M::new(modulus.div_ceil(2)).pow(product.len().ilog2().into());
    scale(as_words_mut(&mut product), inverse_len.val(), modulus);
    product
}

/// Bitwise XOR convolution of integers, exactly.
///
/// The sum of each factor's magnitudes must fit `i64`.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// If a term of the result does not fit `i64`, or the lengths are not one power of two.
#[doc(alias("FWHT", "FWT"))]
pub fn xor_convolution_i64(a: &[i64], b: &[i64]) -> Vec<i64> {
    let [a, b] = [a, b].map(|f| Vec::from_iter(f.iter().map(|&x| x as i128)));
    let mut product = transformed_product(a, b, hadamard);
    hadamard(&mut product);
    let narrow =
        |term| i64::try_from(term).unwrap_or_else(|_| panic!("the term {term} overflows i64"));
    product
        .iter()
        .map(|x| narrow(x >> product.len().ilog2()))
        .collect()
}

/// Sums over subsets: replaces `f[s]` by the sum of `f[t]` over the subsets `t` of `s`.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// Unless the length is a power of two.
///
/// ```
/// let mut f = [1, 10, 100, 1000];
/// convolution::subset_zeta(&mut f);
/// assert_eq!(f, [1, 11, 101, 1111]);
/// ```
#[doc(alias(
    "SOS",
    "SOS DP",
    "sum over subsets",
    "fast zeta transform",
    "sum over submasks"
))]
pub fn subset_zeta<T: Ring>(f: &mut [T]) {
    for_each_bit(f, |x, y| (x, y + x));
}

/// The inverse of sums over subsets: undoes [`subset_zeta`].
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// Unless the length is a power of two.
#[doc(alias(
    "inverse SOS",
    "fast Möbius transform",
    "moebius",
    "inclusion-exclusion"
))]
pub fn subset_mobius<T: Ring>(f: &mut [T]) {
    for_each_bit(f, |x, y| (x, y - x));
}

/// Sums over supersets: replaces `f[s]` by the sum of `f[t]` over the supersets `t` of `s`.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// Unless the length is a power of two.
#[doc(alias(
    "SOS",
    "SOS DP",
    "sum over supersets",
    "fast zeta transform",
    "sum over supermasks"
))]
pub fn superset_zeta<T: Ring>(f: &mut [T]) {
    for_each_bit(f, |x, y| (x + y, y));
}

/// The inverse of sums over supersets: undoes [`superset_zeta`].
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// Unless the length is a power of two.
#[doc(alias(
    "inverse SOS",
    "fast Möbius transform",
    "moebius",
    "inclusion-exclusion"
))]
pub fn superset_mobius<T: Ring>(f: &mut [T]) {
    for_each_bit(f, |x, y| (x - y, y));
}

/// The Walsh–Hadamard transform, in place.
///
/// It replaces `f[s]` by the sum of all `f[t]`, negated where `s & t` has an odd number of bits.
/// Doing it twice multiplies by the length.
///
/// Complexity: O(n log n).
///
/// # Panics
///
/// Unless the length is a power of two.
#[doc(alias("FWHT", "FWT", "WHT", "Walsh-Hadamard transform", "xor transform"))]
pub fn hadamard<T: Ring>(f: &mut [T]) {
    for_each_bit(f, |x, y| (x + y, x - y));
}

/// For each bit, applies `butterfly` to the values at every mask without and with that bit.
fn for_each_bit<T: Copy>(values: &mut [T], butterfly: impl Fn(T, T) -> (T, T) + Copy) {
    assert!(
        values.len().is_power_of_two(),
        "length {} is not a power of two",
        values.len()
    );
    #[cfg(not(lean_kernels))]
    if values.len() >= 64 {
        return in_blocks(values, butterfly);
    }
    simd::accelerated(
        #[inline(always)]
        move || {
            for bit in 0..values.len().ilog2() {
                level(values, 1 << bit, butterfly);
            }
        },
    )
}

#[inline(always)]
fn level<T: Copy>(values: &mut [T], stride: usize, butterfly: impl Fn(T, T) -> (T, T)) {
    for pair in values.chunks_exact_mut(2 * stride) {
        let (without, with) = pair.split_at_mut(stride);
        for (x, y) in without.iter_mut().zip(with) {
            (*x, *y) = butterfly(*x, *y);
        }
    }
}

/// [`for_each_bit`] on at least 64 values: depth first, and mostly two bits to a pass.
#[cfg(not(lean_kernels))]
fn in_blocks<T: Copy>(values: &mut [T], butterfly: impl Fn(T, T) -> (T, T) + Copy) {
    simd::accelerated(
        #[inline(always)]
        move || {
            let len = values.len();
            if len > 512 {
                values
                    .chunks_mut(len / 4)
                    .for_each(|part| in_blocks(part, butterfly));
                return top_two_levels(values, butterfly);
            }
            // Short runs vectorise only with constant lengths.
            for block in values.as_chunks_mut::<8>().0 {
                level(block, 1, butterfly);
                level(block, 2, butterfly);
                level(block, 4, butterfly);
            }
            level(values, 8, butterfly);
            for block in values.as_chunks_mut::<64>().0 {
                top_two_levels(block, butterfly);
            }
            for block in values.as_chunks_mut::<256>().0 {
                top_two_levels(block, butterfly);
            }
            if len.ilog2() % 2 == 1 {
                level(values, len / 2, butterfly);
            }
        },
    )
}

#[cfg(not(lean_kernels))]
#[inline(always)]
fn top_two_levels<T: Copy>(values: &mut [T], butterfly: impl Fn(T, T) -> (T, T)) {
    let quarter = values.len() / 4;
    let (low, high) = values.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
        let ((w, x), (y, z)) = (butterfly(*a, *b), butterfly(*c, *d));
        ((*a, *c), (*b, *d)) = (butterfly(w, y), butterfly(x, z));
    }
}
