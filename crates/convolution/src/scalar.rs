//! Schoolbook products without vectors, with one reduction for each result.

use simd::Residue;

/// `long * short`. Neither is empty.
#[inline]
pub(crate) fn product<M: Residue>(long: &[M], short: &[M]) -> Vec<M> {
    let term = |k| {
        let sum: u128 = pairs(long, short, k)
            .map(|(x, y)| (wide(x) * wide(y)) as u128)
            .sum();
        M::new(wide(&M::new((sum >> 32) as u64)) << 32 | sum as u32 as u64)
    };
    match short.len() {
        1 => long.iter().map(|&x| x * short[0]).collect(),
        2 => sliding::<M, 2>(long, short),
        3..=4 => sliding::<M, 4>(long, short),
        5..=8 if M::modulus() <= 1 << 30 => sliding::<M, 8>(long, short),
        9..=12 if M::modulus() <= 1 << 30 => sliding::<M, 12>(long, short),
        _ => (0..long.len() + short.len() - 1).map(term).collect(),
    }
}

/// Keeps the open sums in registers. `TAPS` products must fit 64 bits.
#[inline]
fn sliding<M: Residue, const TAPS: usize>(long: &[M], short: &[M]) -> Vec<M> {
    let taps: [u64; TAPS] = std::array::from_fn(|i| short.get(i).map_or(0, wide));
    let mut sums = [0; TAPS];
    let term = move |k| {
        let x = long.get(k).map_or(0, wide);
        sums = std::array::from_fn(|i| sums.get(i + 1).unwrap_or(&0) + x * taps[i]);
        M::new(sums[0])
    };
    (0..long.len() + short.len() - 1).map(term).collect()
}

#[inline]
fn wide<M: Residue>(x: &M) -> u64 {
    x.val().into()
}

/// The `(a[i], b[j])` with `i + j = k`, where `k` is an index of the product.
#[inline]
pub(crate) fn pairs<'a, T>(
    a: &'a [T],
    b: &'a [T],
    k: usize,
) -> impl Iterator<Item = (&'a T, &'a T)> {
    let end = a.len().min(k + 1);
    a[..end].iter().rev().zip(&b[k + 1 - end..])
}
