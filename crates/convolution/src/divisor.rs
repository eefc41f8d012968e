//! Transforms and convolutions over divisibility. `f[i]` belongs to the number `i`.

use crate::ring::{Ring, Terms, transformed_product};
use number_theory::primes;

/// GCD convolution: `c[k]` is the sum of `a[i] * b[j]` over `gcd(i, j) = k`.
///
/// Here `gcd(0, j) = j`.
///
/// Complexity: O(n log log n).
///
/// # Panics
///
/// If the lengths differ.
///
/// ```
/// assert_eq!(convolution::gcd_convolution(&[0, 1, 2], &[0, 3, 4]), [0, 13, 8]);
/// ```
#[doc(alias("count pairs by gcd"))]
pub fn gcd_convolution<T: Ring>(a: impl Terms<T>, b: impl Terms<T>) -> Vec<T> {
    // 0 is a multiple of every number.
    let mut product = transformed_product(a, b, |f| {
        multiple_zeta(f);
        with_first(f, T::add);
    });
    with_first(&mut product, T::sub);
    multiple_mobius(&mut product);
    product
}

/// Combines each later value with the first.
fn with_first<T: Ring>(f: &mut [T], combine: impl Fn(T, T) -> T) {
    if let &mut [first, ref mut rest @ ..] = f {
        rest.iter_mut().for_each(|x| *x = combine(*x, first));
    }
}

/// LCM convolution: `c[k]` is the sum of `a[i] * b[j]` over `lcm(i, j) = k`.
///
/// Here `lcm(0, j) = 0`. The result is as long as the factors: larger multiples are left out.
///
/// Complexity: O(n log log n).
///
/// # Panics
///
/// If the lengths differ.
#[doc(alias("count pairs by lcm"))]
pub fn lcm_convolution<T: Ring>(a: impl Terms<T>, b: impl Terms<T>) -> Vec<T> {
    let (a, b) = (a.into_terms(), b.into_terms());
    let sum = |f: &[T]| f.iter().fold(T::default(), |sum, &x| sum + x);
    let zero = match (&a[..], &b[..]) {
        ([x, a @ ..], [y, ..]) => *x * sum(&b) + sum(a) * *y,
        _ => T::default(),
    };
    let mut product = transformed_product(a, b, divisor_zeta);
    divisor_mobius(&mut product);
    if let Some(first) = product.first_mut() {
        *first = zero;
    }
    product
}

/// Sums over divisors: replaces `f[n]` by the sum of `f[d]` over the divisors `d` of `n`.
///
/// `f[0]` takes no part.
///
/// Complexity: O(n log log n).
#[doc(alias("Dirichlet prefix sum", "divisor sum transform"))]
pub fn divisor_zeta<T: Ring>(f: &mut [T]) {
    for (p, last) in prime_steps(f.len()) {
        (1..=last).for_each(|i| f[i * p] = f[i * p] + f[i]);
    }
}

/// The inverse of sums over divisors: undoes [`divisor_zeta`].
///
/// Complexity: O(n log log n).
#[doc(alias("Möbius inversion", "mobius inversion", "moebius"))]
pub fn divisor_mobius<T: Ring>(f: &mut [T]) {
    for (p, last) in prime_steps(f.len()) {
        (1..=last).rev().for_each(|i| f[i * p] = f[i * p] - f[i]);
    }
}

/// Sums over multiples: replaces `f[d]` by the sum of `f[n]` over the multiples `n` of `d`.
///
/// `f[0]` takes no part.
///
/// Complexity: O(n log log n).
#[doc(alias("Dirichlet suffix sum"))]
pub fn multiple_zeta<T: Ring>(f: &mut [T]) {
    if f.len() <= SHORT {
        return (1..f.len().div_ceil(2)).for_each(|i| with_every_multiple(f, i, T::add));
    }
    simd::accelerated(
        #[inline(always)]
        || {
            for (p, last) in prime_steps(f.len()) {
                // A run must not hold its own multiples, which are added first.
                let mut end = last + 1;
                while end >= 2 * RUN {
                    end -= RUN;
                    with_multiples(f, end, p, T::add);
                }
                (1..end).rev().for_each(|i| f[i] = f[i] + f[i * p]);
            }
        },
    )
}

/// The inverse of sums over multiples: undoes [`multiple_zeta`].
///
/// Complexity: O(n log log n).
#[doc(alias("Möbius inversion", "mobius inversion", "moebius", "exact gcd counts"))]
pub fn multiple_mobius<T: Ring>(f: &mut [T]) {
    if f.len() <= SHORT {
        let downwards = (1..f.len().div_ceil(2)).rev();
        return downwards.for_each(|i| with_every_multiple(f, i, T::sub));
    }
    simd::accelerated(
        #[inline(always)]
        || {
            for (p, last) in prime_steps(f.len()) {
                let mut start = 1;
                while start + RUN <= last {
                    with_multiples(f, start, p, T::sub);
                    start += RUN;
                }
                (start..last + 1).for_each(|i| f[i] = f[i] - f[i * p]);
            }
        },
    )
}

/// How many values are combined at once, as a vector.
const RUN: usize = 8;

/// Up to this length, going prime by prime saves less than it costs.
const SHORT: usize = 32;

#[inline(always)]
fn with_every_multiple<T: Ring>(f: &mut [T], i: usize, combine: impl Fn(T, T) -> T) {
    let (mut total, mut multiple) = (f[i], 2 * i);
    while let Some(&term) = f.get(multiple) {
        (total, multiple) = (combine(total, term), multiple + i);
    }
    f[i] = total;
}

/// Combines `f[i]` with the old `f[i p]` for a run of `i` from `start`.
#[inline(always)]
fn with_multiples<T: Ring>(f: &mut [T], start: usize, p: usize, combine: impl Fn(T, T) -> T) {
    let span = &f[start * p..][..(RUN - 1) * p + 1];
    // SAFETY: the span ends with the last of them, whose index the callers keep below the length.
    let multiples: [T; RUN] = std::array::from_fn(|k| unsafe { *span.get_unchecked(k * p) });
    for (x, y) in f[start..start + RUN].iter_mut().zip(multiples) {
        *x = combine(*x, y);
    }
}

/// Each prime `p` below `len`, with the largest `i` for which `i p` is below `len`.
fn prime_steps(len: usize) -> impl Iterator<Item = (usize, usize)> {
    primes(..len as u64).map(move |p| (p as usize, (len - 1) / p as usize))
}
