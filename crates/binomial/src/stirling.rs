//! Stirling numbers with huge arguments, modulo a small prime.

use crate::Binomial;
use huge_pages::with_huge_capacity;
use modint::{Integer, ModIntBase};
use std::cell::OnceCell;

/// Stirling numbers of both kinds for a huge `n`, modulo a small prime `p`.
///
/// `n` must fit `i64`, and the modulus must not change while the table is in use.
///
/// Complexity: O(p²) time and 2 p² bytes at the first query of each kind, then O(log n).
///
/// ```
/// ac_library::ModInt::set_modulus(7);
/// let stirling = binomial::SmallPrimeStirling::<ac_library::ModInt>::new();
/// assert_eq!(stirling.first(10, 3).val(), 1_172_700 % 7);
/// assert_eq!(stirling.second(10, 3).val(), 9330 % 7);
/// ```
#[doc(alias("Stirling numbers mod small p", "parity of Stirling numbers"))]
pub struct SmallPrimeStirling<M> {
    binomial: Binomial<M>,
    first: OnceCell<Vec<M>>,
    second: OnceCell<Vec<M>>,
}

impl<M: ModIntBase> SmallPrimeStirling<M> {
    /// An empty table.
    ///
    /// # Panics
    ///
    /// Unless the modulus is a prime below 2^14.
    pub fn new() -> Self {
        let p = M::modulus();
        assert!(
            (2..1 << 14).contains(&p) && (2..=p.isqrt()).all(|d| !p.is_multiple_of(d)),
            "the modulus {p} is no prime below 2^14"
        );
        Self {
            binomial: Binomial::new(),
            first: OnceCell::new(),
            second: OnceCell::new(),
        }
    }

    /// The permutations of `n` items with `k` cycles: the unsigned number of the first kind.
    pub fn first(&self, n: impl Integer, k: impl Integer) -> M {
        let (n, k, p) = (n.to_i64(), k.to_i64(), i64::from(M::modulus()));
        if n < 0 || k < n / p || k > n {
            return M::raw(0);
        }
        // Each p factors of x (x + 1) … (x + n - 1) multiply to x (x^(p-1) - 1).
        let (groups, row) = (n / p, n % p);
        let table = self.first.get_or_init(|| triangle(|n, _| n - 1));
        let columns = ((k - groups) % (p - 1)..=row).step_by(p as usize - 1);
        columns.fold(M::raw(0), |sum, column| {
            let taken = (k - groups - column) / (p - 1);
            let ways = self.binomial.choose(groups, taken) * entry(table, row, column);
            if (groups - taken) % 2 == 0 {
                sum + ways
            } else {
                sum - ways
            }
        })
    }

    /// The partitions of `n` labelled items into `k` groups: the number of the second kind.
    pub fn second(&self, n: impl Integer, k: impl Integer) -> M {
        let (n, k, p) = (n.to_i64(), k.to_i64(), i64::from(M::modulus()));
        if k < 0 || k >= n {
            return M::new(u32::from(k == n && k >= 0));
        }
        // Column k is x^k over (1 - x) … (1 - k x), and each p of those multiply to 1 - x^(p-1).
        let (groups, column) = (k / p, k % p);
        let rest = n - groups * p - 1;
        let (turns, row) = (rest / (p - 1), rest % (p - 1) + 1);
        if column == 0 && row == p - 1 {
            self.binomial.choose(turns + groups, groups - 1)
        } else if column <= row {
            let table = self.second.get_or_init(|| triangle(|_, k| k));
            self.binomial.choose(turns + groups, groups) * entry(table, row, column)
        } else {
            M::raw(0)
        }
    }
}

impl<M: ModIntBase> Default for SmallPrimeStirling<M> {
    fn default() -> Self {
        Self::new()
    }
}

/// The rows below the modulus of `t(n, k) = t(n - 1, k - 1) + factor(n, k) t(n - 1, k)`.
fn triangle<M: ModIntBase>(factor: impl Fn(usize, usize) -> usize) -> Vec<M> {
    let p = M::modulus() as usize;
    let mut table = with_huge_capacity(p * (p + 1) / 2);
    table.push(M::raw(1));
    for n in 1..p {
        let above = table.len() - n;
        table.push(M::raw(0));
        for k in 1..n {
            table.push(table[above + k - 1] + M::raw(factor(n, k) as u32) * table[above + k]);
        }
        table.push(M::raw(1));
    }
    table
}

fn entry<M: Copy>(triangle: &[M], n: i64, k: i64) -> M {
    triangle[(n * (n + 1) / 2 + k) as usize]
}
