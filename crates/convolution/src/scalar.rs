//! Schoolbook products of a few hundred terms in all, where setting up vectors costs too much.

use simd::Residue;

/// Whether [`by_scalars`] takes these factors. An `Option` of its result would cost a slow copy.
#[inline]
pub(crate) fn suits_scalars<M: Residue>(long: &[M], short: &[M]) -> bool {
    #[cfg(lean_kernels)]
    return (1..=400).contains(&long.len().saturating_mul(short.len()));
    #[cfg(not(lean_kernels))]
    {
        let most = if M::modulus() <= 1 << 30 { 12 } else { 4 };
        long.len() <= 40 && (1..=most).contains(&short.len())
    }
}

#[cfg(not(lean_kernels))]
#[inline]
pub(crate) fn by_scalars<M: Residue>(long: &[M], short: &[M]) -> Vec<M> {
    match short.len() {
        1 => long.iter().map(|&x| x * short[0]).collect(),
        2 => sliding::<M, 2>(long, short),
        3..=4 => sliding::<M, 4>(long, short),
        5..=8 => sliding::<M, 8>(long, short),
        _ => sliding::<M, 12>(long, short),
    }
}

#[cfg(lean_kernels)]
#[inline]
pub(crate) fn by_scalars<M: Residue>(long: &[M], short: &[M]) -> Vec<M> {
    let mut result = Vec::with_capacity(long.len() + short.len() - 1);
    result.extend(long.iter().map(|&x| x * short[0]));
    for (i, &y) in short.iter().enumerate().skip(1) {
        for (sum, &x) in result[i..].iter_mut().zip(long) {
            *sum += x * y;
        }
        result.push(long[long.len() - 1] * y);
    }
    result
}

/// Keeps the open sums in registers, and reduces each once. `TAPS` products must fit 64 bits.
#[cfg(not(lean_kernels))]
#[inline]
fn sliding<M: Residue, const TAPS: usize>(long: &[M], short: &[M]) -> Vec<M> {
    use std::array::from_fn;
    let term = |f: &[M], i| f.get(i).map_or(0, |x: &M| x.val() as u64);
    let taps: [u64; TAPS] = from_fn(|i| term(short, i));
    let mut sums = [0; TAPS];
    let next = move |k| {
        let x = term(long, k);
        sums = from_fn(|i| sums.get(i + 1).unwrap_or(&0) + x * taps[i]);
        M::new(sums[0])
    };
    (0..long.len() + short.len() - 1).map(next).collect()
}
