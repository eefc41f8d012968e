//! Factorials of numbers as large as the modulus.

use crate::calculus::invertible_below;
use crate::{Residue, shift_samples};

/// The table holds the factorials of the multiples of this.
const STEP: u32 = 512;

/// Factorials of huge numbers modulo a prime `p`, where a full table would not fit.
///
/// Complexity: O(p / 512 log p) to build, and up to 256 products a query.
///
/// ```
/// use ac_library::ModInt998244353 as Mint;
///
/// let table = polynomial::LargeFactorials::<Mint>::new();
/// assert_eq!(table.get(400_000_000), table.get(399_999_999) * 400_000_000);
/// ```
#[doc(alias("many factorials", "factorial of 1e9", "fast factorial mod p"))]
pub struct LargeFactorials<M>(Vec<M>);

impl<M: Residue> LargeFactorials<M> {
    /// The table for the present modulus.
    ///
    /// # Panics
    ///
    /// Unless the modulus is prime.
    pub fn new() -> Self {
        let p = M::modulus();
        assert!(
            p > 1 && invertible_below(p as usize, p),
            "the modulus {p} is not prime"
        );
        // The product of a block is a polynomial in its number, of degree `STEP`.
        let blocks = p / 2 / STEP + 1;
        let mut table =
            Vec::from_iter((0..blocks.min(STEP + 1)).map(|i| product_after(i * STEP, STEP)));
        if blocks > STEP + 1 {
            table = shift_samples(&table, M::raw(0), blocks as usize);
        }
        let mut factorial = M::raw(1);
        for entry in &mut table {
            (*entry, factorial) = (factorial, factorial * *entry);
        }
        Self(table)
    }

    /// `n!`.
    pub fn get(&self, n: u64) -> M {
        let p = u64::from(M::modulus());
        if n >= p {
            M::raw(0)
        } else if n > p / 2 {
            // By Wilson's theorem, n! (p - 1 - n)! is 1 or -1.
            let inverse = self.get(p - 1 - n).inv();
            if n % 2 == 1 { inverse } else { -inverse }
        } else {
            let (block, rest) = (n as u32 / STEP, n as u32 % STEP);
            self.0[block as usize] * product_after(block * STEP, rest)
        }
    }
}

impl<M: Residue> Default for LargeFactorials<M> {
    fn default() -> Self {
        Self::new()
    }
}

/// The product of the `count` numbers after `start`. They pair up from both ends, so that
/// a pair's product is a sum away from the last.
fn product_after<M: Residue>(start: u32, count: u32) -> M {
    let middle = if count % 2 == 1 {
        start + count / 2 + 1
    } else {
        1
    };
    let (mut pair, two) = (M::new(start + 1) * M::new(start + count), M::new(2));
    let mut step = M::new(count) - two;
    // Four chains, which do not wait for each other.
    let mut chains = [M::new(middle), M::new(1), M::new(1), M::new(1)];
    for _ in 0..count / 2 {
        chains = [chains[1], chains[2], chains[3], chains[0] * pair];
        (pair, step) = (pair + step, step - two);
    }
    chains[0] * chains[1] * chains[2] * chains[3]
}
