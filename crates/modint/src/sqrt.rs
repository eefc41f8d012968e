use crate::ModIntBase;
use crate::inverse::inverse_mod;
use std::hint::select_unpredictable;

/// The smaller square root of `x` modulo a prime, or `None` if it has none.
///
/// Complexity: O(log modulus) expected.
///
/// # Panics
///
/// If the modulus turns out not to be prime. A root is right for any modulus, and so is `None`.
///
/// ```
/// use modint::{ModInt998244353 as Mint, sqrt};
///
/// assert_eq!(sqrt(Mint::new(49)), Some(Mint::new(7)));
/// assert_eq!(sqrt(Mint::new(3)), None);
/// ```
#[doc(alias(
    "sqrt mod",
    "modular square root",
    "tonelli shanks",
    "cipolla",
    "quadratic residue"
))]
pub fn sqrt<M: ModIntBase>(x: M) -> Option<M> {
    if x.val() < 2 {
        return Some(x);
    }
    let p = M::modulus();
    if p % 2 == 1 {
        if is_jacobi_negative(x.val(), p) {
            return None;
        }
        // Müller's method: for half of all t, a term of a Lucas sequence is a root of x t². A chain
        // of products leaves the processor idle, so several t go in step.
        for first in (1..p.min(1000)).step_by(3) {
            let ts = [first, first + 1, first + 2];
            let squares = ts.map(|t| x * M::new(t * t));
            let terms = lucas(
                squares.map(|square| (square - M::new(2)).val()),
                (p + 1) / 4,
                p,
            );
            for ((t, square), term) in ts.into_iter().zip(squares).zip(terms.map(M::raw)) {
                if term * term == square
                    && let Some(inverse) = inverse_mod(t, p)
                {
                    let root = (term * M::new(inverse)).val();
                    return Some(M::raw(root.min(p - root)));
                }
            }
        }
    }
    panic!("the modulus {p} is not prime")
}

/// Whether the Jacobi symbol of `a` over the odd `n` is -1, which proves that `a` is no square.
#[inline]
fn is_jacobi_negative(mut a: u32, mut n: u32) -> bool {
    // Bit 1 holds the sign.
    let (mut sign, mut twos) = (0, a.trailing_zeros());
    while a != 0 {
        a >>= twos;
        sign ^= (twos << 1) & (n ^ (n >> 1)) ^ select_unpredictable(a < n, a & n, 0);
        (a, n, twos) = (a.abs_diff(n), a.min(n), a.wrapping_sub(n).trailing_zeros());
    }
    n == 1 && sign & 2 != 0
}

/// For each `c`, term `index` of `v[0] = 2`, `v[1] = c`, `v[k + 1] = c v[k] - v[k - 1]`, modulo the
/// odd `p`. The index is not 0.
#[inline]
fn lucas(cs: [u32; 3], index: u32, p: u32) -> [u32; 3] {
    // Montgomery's reduction by -2^64 needs no correction for a number below that.
    let (inverse, p) = (u64::from(simd::wrapping_inverse(p)), u64::from(p));
    let inverse = inverse.wrapping_mul(2_u64.wrapping_sub(p.wrapping_mul(inverse)));
    let reduce = |x: u64| ((u128::from(x.wrapping_mul(inverse)) * u128::from(p)) >> 64) as u64;
    let one = p - p.wrapping_neg() % p;
    let radix = one * one % p;
    let minus = |c: u64| (p - c) * radix;
    // A pair is v[k] and v[k + 1], the one of even index first.
    let mut pairs = cs.map(|c| [2, c.into()].map(|term| reduce(term * radix)));
    let (changes, zeros) = (index ^ (index >> 1), index.trailing_zeros());
    for bit in (zeros..=index.ilog2()).rev() {
        for ([even, odd], c) in pairs.iter_mut().zip(cs) {
            let halfway = select_unpredictable(changes >> bit & 1 == 1, *odd, *even);
            (*even, *odd) = (
                reduce(halfway * halfway + minus(2)),
                reduce(*even * *odd + minus(c.into())),
            );
        }
    }
    let double = |terms: [u64; 3], _| terms.map(|term| reduce(term * term + minus(2)));
    let terms = (0..zeros).fold(pairs.map(|pair| pair[1]), double);
    terms.map(|term| reduce(term) as u32)
}
