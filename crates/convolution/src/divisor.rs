//! Transforms and convolutions over divisibility. `f[i]` belongs to the number `i`.

use crate::ring::{Ring, transformed_product};
use number_theory::primes;

/// `c[k]` is the sum of `a[i] * b[j]` over `gcd(i, j) = k`, where `gcd(0, j) = j`. The lengths are
/// equal.
///
/// Complexity: O(n log log n).
///
/// ```
/// assert_eq!(convolution::gcd_convolution(&[0, 1, 2], &[0, 3, 4]), [0, 13, 8]);
/// ```
pub fn gcd_convolution<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    let mut product = transformed_product(a, b, multiple_zeta);
    multiple_mobius(&mut product);
    for k in 1..product.len() {
        product[k] = product[k] + a[0] * b[k] + a[k] * b[0];
    }
    product
}

/// `c[k]` is the sum of `a[i] * b[j]` over `lcm(i, j) = k`, where `lcm(0, j) = 0`. The lengths are
/// equal, and so is the result's: larger multiples are left out.
///
/// Complexity: O(n log log n).
pub fn lcm_convolution<T: Ring>(a: &[T], b: &[T]) -> Vec<T> {
    let mut product = transformed_product(a, b, divisor_zeta);
    divisor_mobius(&mut product);
    for k in 1..product.len() {
        product[0] = product[0] + a[0] * b[k] + a[k] * b[0];
    }
    product
}

/// Replaces `f[n]` by the sum of `f[d]` over the divisors `d` of `n`. `f[0]` takes no part.
///
/// Complexity: O(n log log n).
pub fn divisor_zeta<T: Ring>(f: &mut [T]) {
    for (p, last) in prime_steps(f.len()) {
        (1..=last).for_each(|i| f[i * p] = f[i * p] + f[i]);
    }
}

/// Undoes [`divisor_zeta`].
///
/// Complexity: O(n log log n).
pub fn divisor_mobius<T: Ring>(f: &mut [T]) {
    for (p, last) in prime_steps(f.len()) {
        (1..=last).rev().for_each(|i| f[i * p] = f[i * p] - f[i]);
    }
}

/// Replaces `f[d]` by the sum of `f[n]` over the multiples `n` of `d`. `f[0]` takes no part.
///
/// Complexity: O(n log log n).
pub fn multiple_zeta<T: Ring>(f: &mut [T]) {
    for (p, last) in prime_steps(f.len()) {
        (1..=last).rev().for_each(|i| f[i] = f[i] + f[i * p]);
    }
}

/// Undoes [`multiple_zeta`].
///
/// Complexity: O(n log log n).
pub fn multiple_mobius<T: Ring>(f: &mut [T]) {
    for (p, last) in prime_steps(f.len()) {
        (1..=last).for_each(|i| f[i] = f[i] - f[i * p]);
    }
}

/// Each prime `p` below `len`, with the largest `i` for which `i p` is below `len`.
fn prime_steps(len: usize) -> impl Iterator<Item = (usize, usize)> {
    primes(..len as u64).map(move |p| (p as usize, (len - 1) / p as usize))
}
