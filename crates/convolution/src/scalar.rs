//! Schoolbook products of a few hundred terms in all, where setting up vectors costs too much.

use simd::Residue;

/// `long * short`, if they are so short.
#[cfg(not(lean_kernels))]
#[inline]
pub(crate) fn by_scalars<M: Residue>(long: &[M], short: &[M]) -> Option<Vec<M>> {
    Some(match (long.len(), short.len(), M::modulus() <= 1 << 30) {
        (..=40, 1, _) => long.iter().map(|&x| x * short[0]).collect(),
        (..=40, 2, _) => sliding::<M, 2>(long, short),
        (..=40, 3..=4, _) => sliding::<M, 4>(long, short),
        (..=40, 5..=8, true) => sliding::<M, 8>(long, short),
        (..=40, 9..=12, true) => sliding::<M, 12>(long, short),
        _ => return None,
    })
}

/// `long * short`, if they are so short.
#[cfg(lean_kernels)]
#[inline]
pub(crate) fn by_scalars<M: Residue>(long: &[M], short: &[M]) -> Option<Vec<M>> {
    (1..=400)
        .contains(&long.len().saturating_mul(short.len()))
        .then(|| {
            let mut result = Vec::with_capacity(long.len() + short.len() - 1);
            result.extend(long.iter().map(|&x| x * short[0]));
            for (i, &y) in short.iter().enumerate().skip(1) {
                for (sum, &x) in result[i..].iter_mut().zip(long) {
                    *sum += x * y;
                }
                result.push(long[long.len() - 1] * y);
            }
            result
        })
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
