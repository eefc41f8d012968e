//! The loops that a contestant writes without a library.

use ac_library::ModInt998244353 as Mint;
use modint::Number;

pub fn tables(n: usize) -> [Vec<Mint>; 2] {
    let (mut fact, mut inv) = (vec![Mint::new(1); n + 1], vec![Mint::new(1); n + 1]);
    for i in 1..=n {
        fact[i] = fact[i - 1] * Mint::raw(i as u32);
    }
    inv[n] = fact[n].inv();
    for i in (1..=n).rev() {
        inv[i - 1] = inv[i] * Mint::raw(i as u32);
    }
    [fact, inv]
}

/// The i-k-j loop.
pub fn product<T: Number>(a: &[Vec<T>], b: &[Vec<T>]) -> Vec<Vec<T>> {
    let mut c = vec![vec![T::zero(); b[0].len()]; a.len()];
    for (c, a) in c.iter_mut().zip(a) {
        for (&a, b) in a.iter().zip(b) {
            c.iter_mut().zip(b).for_each(|(c, &b)| *c += a * b);
        }
    }
    c
}

pub fn dot(a: &[Mint], b: &[Mint]) -> Mint {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

pub fn batch_inverse(values: &[Mint]) -> Vec<Mint> {
    let mut result = vec![Mint::new(1); values.len() + 1];
    for (i, value) in values.iter().enumerate() {
        result[i + 1] = result[i] * value;
    }
    let mut inverse = result.pop().expect("it is not empty").inv();
    for (before, value) in result.iter_mut().zip(values).rev() {
        (*before, inverse) = (*before * inverse, inverse * value);
    }
    result
}

pub fn determinant(mut rows: Vec<Vec<Mint>>) -> Mint {
    let mut determinant = Mint::new(1);
    for col in 0..rows.len() {
        let Some(i) = rows.iter().position(|row| row[col].val() > 0) else {
            return Mint::new(0);
        };
        let pivot = rows.remove(i);
        determinant *= if i % 2 == 0 { pivot[col] } else { -pivot[col] };
        let inverse = pivot[col].inv();
        for row in &mut rows {
            let factor = row[col] * inverse;
            row[col..]
                .iter_mut()
                .zip(&pivot[col..])
                .for_each(|(x, y)| *x -= factor * y);
        }
    }
    determinant
}

pub fn bit_rank(mut rows: Vec<Vec<u64>>, cols: usize) -> usize {
    let count = rows.len();
    for col in 0..cols {
        let has = |row: &Vec<u64>| row[col / 64] >> (col % 64) & 1 == 1;
        let Some(i) = rows.iter().position(has) else {
            continue;
        };
        let pivot = rows.swap_remove(i);
        for row in rows.iter_mut().filter(|row| has(row)) {
            row[col / 64..]
                .iter_mut()
                .zip(&pivot[col / 64..])
                .for_each(|(x, y)| *x ^= y);
        }
    }
    count - rows.len()
}

/// The `len` sums of `a[i] * b[j]`, each product going to `place(i, j)`.
pub fn combined(
    a: &[Mint],
    b: &[Mint],
    len: usize,
    place: impl Fn(usize, usize) -> usize,
) -> Vec<Mint> {
    let mut sums = vec![Mint::new(0); len];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            sums[place(i, j)] += x * y;
        }
    }
    sums
}

pub fn is_prime(n: u64) -> bool {
    n > 1
        && (2..)
            .take_while(|d| d * d <= n)
            .all(|d| !n.is_multiple_of(d))
}

pub fn prime_factors(mut n: u64) -> Vec<u64> {
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= n {
        while n.is_multiple_of(divisor) {
            factors.push(divisor);
            n /= divisor;
        }
        divisor += 1;
    }
    factors.extend((n > 1).then_some(n));
    factors
}

pub fn sieve(max: usize) -> Vec<bool> {
    let mut is_prime = Vec::from_iter((0..=max).map(|i| i > 1));
    for i in 2..=max {
        if is_prime[i] {
            (i * i..=max)
                .step_by(i)
                .for_each(|multiple| is_prime[multiple] = false);
        }
    }
    is_prime
}

pub const HASH_MODULUS: u64 = (1 << 61) - 1;

/// The hashes of the prefixes, and the powers of their base.
pub fn prefix_hashes(s: &[u8]) -> [Vec<u64>; 2] {
    let times_base = |x: u64| {
        let product = u128::from(x) * 0x0123_4567_89ab_cdef;
        (product >> 61) as u64 + (product as u64 & HASH_MODULUS)
    };
    let (mut hashes, mut powers) = (vec![0; s.len() + 1], vec![1; s.len() + 1]);
    for (i, &letter) in s.iter().enumerate() {
        hashes[i + 1] = (times_base(hashes[i]) + u64::from(letter)) % HASH_MODULUS;
        powers[i + 1] = times_base(powers[i]) % HASH_MODULUS;
    }
    [hashes, powers]
}
