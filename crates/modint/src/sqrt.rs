use crate::ModIntBase;
use crate::inverse::inverse_mod;
use std::hint::{black_box, select_unpredictable};

/// The sequences that are followed together.
const LANES: usize = 3;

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
        // Kept ahead of the symbol, whose loop hides the wait for its divisions.
        let ring = black_box(Ring::new(p));
        if is_jacobi_negative(x.val(), p) {
            return None;
        }
        // Müller's method: for half of all t, a term of a Lucas sequence is a root of x t². A chain
        // of products leaves the processor idle, so several t go in step.
        let (mut square, mut step, mut squares) = (M::raw(0), x, [x; LANES]);
        for first in (1..p.min(1000)).step_by(LANES) {
            let mut cs = [0; LANES];
            for i in 0..LANES {
                (square, step) = (square + step, step + x + x);
                (squares[i], cs[i]) = (square, (square - M::raw(2)).val());
            }
            let terms = ring.lucas(cs, (p + 1) / 4);
            for ((t, square), term) in (first..).zip(squares).zip(terms.map(M::raw)) {
                if term * term == square
                    && let Some(inverse) = inverse_mod(t, p)
                {
                    let root = (term * M::raw(inverse.unsigned_abs() as u32)).val();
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

/// Montgomery's arithmetic with the radix -2^64, which needs no correction for numbers below 2^64.
struct Ring {
    p: u64,
    /// `1 / p` modulo 2^64.
    inverse: u64,
    radix_squared: u64,
}

impl Ring {
    #[inline]
    fn new(odd: u32) -> Self {
        let (inverse, p) = (u64::from(simd::wrapping_inverse(odd)), u64::from(odd));
        Self {
            p,
            inverse: inverse.wrapping_mul(2_u64.wrapping_sub(p.wrapping_mul(inverse))),
            radix_squared: (p.wrapping_neg() % p).pow(2) % p,
        }
    }

    #[inline]
    fn reduce(&self, x: u64) -> u64 {
        ((u128::from(x.wrapping_mul(self.inverse)) * u128::from(self.p)) >> 64) as u64
    }

    /// For each `c`, term `index` of `v[0] = 2`, `v[1] = c`, `v[k + 1] = c v[k] - v[k - 1]`. The
    /// index is not 0.
    #[inline]
    fn lucas(&self, cs: [u32; LANES], index: u32) -> [u32; LANES] {
        let encode = |c: u64| self.reduce(c * self.radix_squared);
        let minus = |c: u64| (self.p - c) * self.radix_squared;
        // These are v[k] and v[k + 1], by the parity of their indices.
        let (mut even, mut odd) = ([encode(2); LANES], cs.map(|c| encode(c.into())));
        let (changes, zeros) = (index ^ (index >> 1), index.trailing_zeros());
        for bit in (zeros..index.ilog2() + 1).rev() {
            for i in 0..LANES {
                let half = select_unpredictable(changes >> bit & 1 == 1, odd[i], even[i]);
                odd[i] = self.reduce(even[i] * odd[i] + minus(cs[i].into()));
                even[i] = self.reduce(half * half + minus(2));
            }
        }
        for _ in 0..zeros {
            odd = odd.map(|term| self.reduce(term * term + minus(2)));
        }
        odd.map(|term| self.reduce(term) as u32)
    }
}
