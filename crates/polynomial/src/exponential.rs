//! The logarithm, the exponential and powers of a series.

use crate::Residue;
use crate::calculus::{
    invertible_below, over_index, require_inverses_below, subtract_slope, times_index,
};
use crate::division::{BASE, divide, divide_by_halves, extend_inverse, schoolbook};
use crate::terms::{add_multiple, head, next_term, resized, scale, term, trimmed, zeros};
use convolution::Spectrum;
use modint::invert_in_place;

/// The logarithm of a power series: the first `len` terms of `log f`.
///
/// Complexity: O(len log len).
///
/// # Panics
///
/// If the constant term of `f` is not 1, or one of `1..len` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// // The logarithm of 1 / (1 - x) is the sum of x^k / k.
/// assert_eq!(polynomial::log(&[Mint::new(1); 100], 100)[99], Mint::new(99).inv());
/// ```
#[doc(alias("FPS log", "ln", "formal power series"))]
pub fn log<M: Residue>(f: &[M], len: usize) -> Vec<M> {
    require_inverses_below(len, M::modulus());
    let mut result = log_slope(f, len);
    over_index(result.get_mut(1..).unwrap_or_default(), 1);
    result
}

/// `x (log f)'`, which is `x f' / f`.
fn log_slope<M: Residue>(f: &[M], len: usize) -> Vec<M> {
    assert!(
        term(f, 0) == M::new(1),
        "log needs the constant term 1, not {}",
        term(f, 0)
    );
    let mut slope = resized(f, len);
    times_index(&mut slope, 0);
    divide(slope.get_mut(1..).unwrap_or_default(), f);
    slope
}

/// The exponential of a power series: the first `len` terms of `exp f`.
///
/// Complexity: O(len log len).
///
/// # Panics
///
/// If the constant term of `f` is not 0, or one of `1..len` has no inverse.
///
/// ```
/// # use ac_library::ModInt998244353 as Mint;
/// let series = polynomial::exp(&[0, 1].map(Mint::new), 100);
/// assert_eq!(series[98] / series[99], Mint::new(99));
/// ```
#[doc(alias("FPS exp", "formal power series", "EGF"))]
pub fn exp<M: Residue>(f: &[M], len: usize) -> Vec<M> {
    assert!(
        term(f, 0).val() == 0,
        "exp needs the constant term 0, not {}",
        term(f, 0)
    );
    require_inverses_below(len, M::modulus());
    let mut slope = resized(f, len);
    times_index(&mut slope, 0);
    let mut g = zeros(len);
    exp_of_slope(&slope, &mut g, M::new(1));
    g
}

/// Fills `g` with `first exp f`, from as many terms of `slope = x f'`. `first` has an inverse.
fn exp_of_slope<M: Residue>(slope: &[M], g: &mut [M], first: M) {
    let (len, base) = (g.len(), g.len().min(2 * BASE));
    g[..base].fill(M::new(1));
    if let [constant, inverses @ ..] = &mut g[..base] {
        *constant = first;
        over_index(inverses, 1);
    }
    for i in 1..base {
        let sum = next_term(&g[..i], slope);
        g[i] = sum * g[i];
    }
    if len == base {
        return;
    }
    let size = len.next_power_of_two();
    let [mut series, mut inverse, mut work] = [size, size / 2, size].map(Spectrum::new);
    let mut h = zeros(size / 4);
    h[..BASE].copy_from_slice(&schoolbook(&[M::new(1)], g, BASE));
    let mut known = 2 * BASE;
    inverse.load(&h[..BASE], known);
    while known < len {
        // `g` has `known` terms. `inverse` is the transform of half as many of `h = 1 / g`.
        let (low, high) = g[..len.min(2 * known)].split_at_mut(known);
        // The known terms of the slope times g are x g' + x^known r, which wraps to x g' + r.
        work.load(&slope[..known], known)
            .multiply(series.load(low, known))
            .unload(0, high);
        subtract_slope(high, low);
        // The slope of log g is then those terms less x^known r / g.
        if 2 * known < len {
            extend_inverse(&mut series, &inverse, known / 2, &mut h[known / 2..known]);
            inverse.load(&h[..known], 2 * known);
            work.load(high, 2 * known)
                .multiply(&inverse)
                .unload(0, high);
        } else {
            divide_by_halves(high, &series, &inverse, &mut work, &mut h);
        }
        // With f - log g as x^known e, the next terms of g are those of g e.
        add_multiple(high, &slope[known..], M::new(1));
        over_index(high, known);
        let size = 2 * high.len().next_power_of_two().max(BASE);
        series.load(&low[..high.len()], size);
        work.load(high, size).multiply(&series).unload(0, high);
        known *= 2;
    }
}

/// A power of a power series: the first `len` terms of `f` to the `exponent`.
///
/// `f` may start with zeros, and `0^0 = 1`.
///
/// Complexity: O(len log len) for a prime modulus of at least `len`, else times log(exponent).
///
/// ```
/// use ac_library::ModInt998244353 as Mint;
///
/// let cube = polynomial::pow(&[0, 1, 1].map(Mint::new), 3, 6);
/// assert_eq!(cube, [0, 0, 0, 1, 3, 3].map(Mint::new));
/// ```
#[doc(alias("FPS pow", "formal power series", "polynomial power"))]
pub fn pow<M: Residue>(f: &[M], exponent: u64, len: usize) -> Vec<M> {
    if exponent == 0 {
        return resized(&[M::new(1)], len);
    }
    #[cfg(not(lean_kernels))]
    if len <= BASE && len * exponent.ilog2() as usize <= 40 {
        let (mut power, mut copy) = (resized(f, len), [M::raw(0); BASE]);
        for bit in (0..exponent.ilog2()).rev() {
            copy[..len].copy_from_slice(&power);
            crate::terms::multiply_short(&mut power, &copy);
            if exponent >> bit & 1 == 1 {
                crate::terms::multiply_short(&mut power, f);
            }
        }
        return power;
    }
    let (f, mut result) = (trimmed(head(f, len)), zeros(len));
    let Some(lowest) = f.iter().position(|x| x.val() != 0) else {
        return result;
    };
    let degree = |d: usize| (d as u64).saturating_mul(exponent).min(len as u64) as usize;
    let target = &mut result[degree(lowest)..len.min(degree(f.len() - 1) + 1)];
    let (f, lead) = (head(&f[lowest..], target.len()), f[lowest]);
    let (terms, mut inverse) = (target.len(), [lead]);
    target[..f.len()].copy_from_slice(f);
    // Squaring needs no inverses, and is faster for a small exponent of a long series.
    if exponent <= 16 && terms > 2 * BASE
        || terms == 0
        || !invert_in_place(&mut inverse)
        || !invertible_below(terms, M::modulus())
    {
        let (mut known, [mut power, mut factor]) = (f.len(), [0; 2].map(Spectrum::new));
        for bit in (0..exponent.ilog2()).rev() {
            for is_square in [true, false]
                .into_iter()
                .take(1 + (exponent >> bit & 1) as usize)
            {
                let full = (known + if is_square { known } else { f.len() }).max(1) - 1;
                let size = full.next_power_of_two().max(BASE);
                power.load(&target[..known], size);
                if is_square {
                    factor.copy_from(&power)
                } else {
                    factor.load(f, size)
                };
                known = terms.min(full);
                power.multiply(&factor).unload(0, &mut target[..known]);
            }
        }
    } else {
        let monic = &mut target[..f.len()];
        scale(monic, inverse[0]);
        let mut slope = log_slope(monic, terms);
        scale(&mut slope, M::new(exponent));
        exp_of_slope(&slope, target, lead.pow(exponent));
    }
    result
}
