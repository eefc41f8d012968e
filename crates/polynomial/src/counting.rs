//! Rows of counting numbers.

use crate::shift::Factorials;
use crate::terms::{multiply, multiply_terms, zeros};
use crate::{Residue, exp, inv};
use number_theory::Sieve;

/// For each `k` in `0..=n`, the number of permutations of `n` items with `k` cycles: the unsigned
/// Stirling numbers of the first kind. The signed ones are these times `(-1)^(n - k)`. `1..=n / 2`
/// must have inverses.
///
/// Complexity: O(n log n).
pub fn stirling_first_row<M: Residue>(n: usize) -> Vec<M> {
    // The row is x (x + 1) … (x + n - 1), and its second half is the first half shifted.
    let factorials = Factorials::new(n / 2 + 1);
    let mut row = vec![M::new(1)];
    for bit in (0..usize::BITS - n.leading_zeros()).rev() {
        let degree = row.len() - 1;
        row = multiply(
            &row,
            &factorials.shift(&row, M::new(degree)),
            2 * degree + 1,
        );
        if n >> bit & 1 == 1 {
            row = multiply(&row, &[M::new(2 * degree), M::new(1)], 2 * degree + 2);
        }
    }
    row
}

/// For each `k` in `0..=n`, the number of partitions of `n` labelled items into `k` groups: the
/// Stirling numbers of the second kind. `1..=n` must have inverses.
///
/// Complexity: O(n log n).
pub fn stirling_second_row<M: Residue>(n: usize) -> Vec<M> {
    // By inclusion and exclusion, the sum of i^n / i! times (-1)^j / j! over i + j = k.
    let mut signs = Factorials::<M>::new(n + 1).inverse;
    let mut powers = Sieve::new(n).multiplicative(|p, e| M::new(p).pow(n as u64 * e as u64));
    powers[0] = M::raw(0).pow(n as u64);
    multiply_terms(&mut powers, &signs);
    signs.iter_mut().skip(1).step_by(2).for_each(|x| *x = -*x);
    multiply(&powers, &signs, n + 1)
}

/// For each `i` in `0..=n`, the number of partitions of `i` labelled items into groups. `1..=n`
/// must have inverses.
///
/// Complexity: O(n log n).
pub fn bell_numbers<M: Residue>(n: usize) -> Vec<M> {
    // Their exponential generating function is exp(e^x - 1).
    let mut factorials = Factorials::new(n + 1);
    factorials.inverse[0] = M::raw(0);
    let mut numbers = exp(&factorials.inverse, n + 1);
    multiply_terms(&mut numbers, &factorials.plain);
    numbers
}

/// For each `i` in `0..=n`, the number of ways to write `i` as an unordered sum of positive integers.
///
/// Complexity: O(n log n).
///
/// ```
/// use ac_library::ModInt998244353 as Mint;
///
/// assert_eq!(polynomial::partition_numbers::<Mint>(5), [1, 1, 2, 3, 5, 7].map(Mint::new));
/// ```
pub fn partition_numbers<M: Residue>(n: usize) -> Vec<M> {
    // The product of all 1 - x^i has terms only at the pentagonal numbers (Euler).
    let mut pentagonal = zeros(n + 1);
    for k in 0..=n.isqrt() {
        for index in [(3 * k * k - k) / 2, (3 * k * k + k) / 2] {
            if index <= n {
                pentagonal[index] = if k % 2 == 0 { M::new(1) } else { -M::new(1) };
            }
        }
    }
    inv(&pentagonal, n + 1)
}
