//! Large powers mod a prime, in a basis where the matrix is a few companion blocks.
//!
//! A block's basis is v, Av, A²v, …, on which A acts as x does modulo a polynomial. A power of A
//! is then one of x.

use crate::Matrix;
use crate::product::dot;
use modint::Number;
use std::hash::{BuildHasher, RandomState};
use std::iter::{once, repeat_n, zip};

/// `a` to a power. `None` if the modulus is not prime, or if a random vector was unlucky,
/// which has a chance of about 1 / p for each block.
pub(crate) fn power<T: Number>(a: &Matrix<T>, exponent: u64) -> Option<Matrix<T>> {
    let (n, p) = (a.rows, T::characteristic());
    if p < 2 || (2..=p.isqrt()).any(|divisor| p.is_multiple_of(divisor)) {
        return None;
    }
    let (basis, blocks) = decompose(a)?;
    let (mut powers, mut start) = (Matrix::zeros(n, n), 0);
    for equal in blocks.chunk_by(|a, b| a == b) {
        let (modulus, len) = (&equal[0], equal[0].len());
        let first = power_of_x(exponent, modulus);
        for _ in equal {
            let mut row = first.clone();
            for i in start..start + len {
                powers[i][start..start + len].copy_from_slice(&row);
                times_x(&mut row, modulus);
            }
            start += len;
        }
    }
    // The basis is in rows, so its images are basis × (the power)ᵀ.
    Some(basis.solve_for(&(&powers * &basis), 0.0)?.transpose())
}

/// The basis, in rows, and each block's polynomial. Here a monic one is kept without its leading 1.
fn decompose<T: Number>(a: &Matrix<T>) -> Option<(Matrix<T>, Vec<Vec<T>>)> {
    let (n, random) = (a.rows, RandomState::new());
    // `span` has the chains as they were drawn. In columns: the basis, which is those chains made
    // independent of the blocks before, and the drawn chains in terms of it.
    let (mut span, mut blocks) = (Span::new(n), Vec::<Vec<T>>::new());
    let (mut basis, mut drawn) = (Matrix::zeros(n, n), Matrix::identity(n));
    let times = |columns: &Matrix<T>, rows, vector: &[T]| {
        Vec::from_iter((0..rows).map(|i| dot(&columns[i], vector)))
    };
    while span.pivots.len() < n {
        let start = span.pivots.len();
        let entry = |i| T::from_int(random.hash_one(start * n + i) >> 1);
        let mut chain = vec![Vec::from_iter((0..n).map(entry))];
        let relation = loop {
            let last = &chain[chain.len() - 1];
            match span.insert(last) {
                Some(relation) => break relation,
                None => chain.push(a.mul_vec(last)),
            }
        };
        let modulus = Vec::from_iter(relation[start..].iter().map(|&x| -x));
        if modulus.is_empty() {
            return None;
        }
        // modulus(A) v lies in the earlier blocks. Taking its quotient from v leaves nothing there.
        let (earlier, mut quotient) = (times(&drawn, start, &relation[..start]), Vec::new());
        for block in &blocks {
            let part = divide(&earlier[quotient.len()..][..block.len()], &modulus);
            let (remainder, rest) = part.split_at(modulus.len().min(part.len()));
            if remainder.iter().any(|x| !x.is_zero()) {
                return None;
            }
            quotient.extend(rest.iter().chain(remainder));
        }
        let mut excess = times(&basis, n, &quotient);
        for (step, vector) in chain[..modulus.len()].iter().enumerate() {
            if step > 0 && start > 0 {
                excess = a.mul_vec(&excess);
                quotient.rotate_right(1);
            }
            (0..n).for_each(|i| basis[i][start + step] = vector[i] - excess[i]);
            (0..start).for_each(|i| drawn[i][start + step] = quotient[i]);
        }
        blocks.push(modulus);
    }
    Some((basis.transpose(), blocks))
}

/// Independent vectors, as the product L U. Both are kept by columns, for dot products.
struct Span<T> {
    /// Below its diagonal of ones.
    lower: Vec<Vec<T>>,
    upper: Vec<Vec<T>>,
    /// The column of each row's pivot, and the pivot's inverse.
    pivots: Vec<(usize, T)>,
    free: Vec<usize>,
}

impl<T: Number> Span<T> {
    fn new(n: usize) -> Self {
        Self {
            lower: Vec::new(),
            upper: vec![Vec::new(); n],
            pivots: Vec::new(),
            free: (0..n).collect(),
        }
    }

    /// Adds `vector`, or gives it as a combination of those before.
    fn insert(&mut self, vector: &[T]) -> Option<Vec<T>> {
        let mut factors = Vec::with_capacity(self.pivots.len());
        for &(column, inverse) in &self.pivots {
            factors.push((vector[column] - dot(&factors, &self.upper[column])) * inverse);
        }
        let left = |&column: &usize| vector[column] - dot(&factors, &self.upper[column]);
        let rest = Vec::from_iter(self.free.iter().map(left));
        let Some(at) = rest.iter().position(|x| !x.is_zero()) else {
            for (k, column) in self.lower.iter().enumerate().rev() {
                factors[k] = factors[k] - dot(&factors[k + 1..], column);
            }
            return Some(factors);
        };
        zip(&self.free, &rest).for_each(|(&column, &x)| self.upper[column].push(x));
        zip(&mut self.lower, factors).for_each(|(column, x)| column.push(x));
        self.lower.push(Vec::new());
        self.pivots
            .push((self.free.remove(at), T::one() / rest[at]));
        None
    }
}

/// The remainder of `dividend` by a monic polynomial, followed by the quotient.
fn divide<T: Number>(dividend: &[T], modulus: &[T]) -> Vec<T> {
    let (len, mut result) = (modulus.len(), dividend.to_vec());
    let reversed = Vec::from_iter(modulus.iter().rev().copied());
    for i in (0..result.len()).rev() {
        let first = len.max(i + 1).min(result.len());
        result[i] = result[i] - dot(&result[first..], &reversed[len.saturating_sub(i + 1)..]);
    }
    result
}

fn times_x<T: Number>(polynomial: &mut [T], modulus: &[T]) {
    let (top, mut below) = (polynomial[modulus.len() - 1], T::zero());
    for (x, &m) in zip(polynomial, modulus) {
        (*x, below) = (below - top * m, *x);
    }
}

fn power_of_x<T: Number>(exponent: u64, modulus: &[T]) -> Vec<T> {
    let len = modulus.len();
    let mut power = Vec::from_iter(once(T::one()).chain(repeat_n(T::zero(), len - 1)));
    for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
        let reversed = Vec::from_iter(power.iter().rev().copied());
        let term = |i: usize| {
            let (left, right) = ((i + 1).saturating_sub(len), len.saturating_sub(i + 1));
            dot(&power[left..], &reversed[right..])
        };
        power = divide(&Vec::from_iter((0..2 * len - 1).map(term)), modulus);
        power.truncate(len);
        if exponent >> bit & 1 == 1 {
            times_x(&mut power, modulus);
        }
    }
    power
}

#[cfg(test)]
mod tests {
    use crate::Matrix;
    use ac_library::ModInt998244353 as Mint;

    /// `Matrix::pow` would hide a failure by squaring.
    #[test]
    fn a_large_prime_needs_no_fallback() {
        // Jordan blocks of sizes 4, 3, 2 and 1, all with one eigenvalue.
        let linked = |i, j| j == i + 1 && ![4, 7, 9].contains(&j);
        let entry = |i, j| Mint::new(2 * u8::from(i == j) + u8::from(linked(i, j)));
        let a = Matrix::from_fn(10, 10, entry);
        for exponent in [0, 1, 9, 1000] {
            assert_eq!(super::power(&a, exponent), Some(a.pow(exponent)));
        }
    }
}
