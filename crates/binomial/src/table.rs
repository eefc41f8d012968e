//! The factorial table. Every user's bundle holds this code, so it is kept short.

use modint::ModIntBase;

#[derive(Default)]
pub(crate) struct Table<M> {
    /// The modulus that the other fields belong to.
    pub modulus: u32,
    /// Never longer than the modulus: later factorials are zero.
    pub fact: Vec<M>,
    /// Never longer than the modulus's least prime factor, nor than `fact`.
    pub inv: Vec<M>,
    /// Every positive integer below this has an inverse.
    units: usize,
    /// Products spent on coefficients past the end of the table.
    spent: usize,
}

impl<M: ModIntBase> Table<M> {
    /// Starts afresh if the modulus has changed.
    pub fn sync(&mut self) {
        let modulus = M::modulus();
        if self.modulus != modulus {
            let one = vec![M::new(1)];
            *self = Self {
                modulus,
                fact: one.clone(),
                inv: one,
                units: 2,
                spent: 0,
            };
        }
    }

    /// The lesser of `len` and the modulus's least prime factor. Trial division goes only as far
    /// as asked, so a small table is cheap to make.
    pub fn clip(&mut self, len: usize) -> usize {
        let m = self.modulus as usize;
        while self.units < len.min(m) && !m.is_multiple_of(self.units) {
            self.units = if self.units > m / self.units {
                m
            } else {
                self.units + 1
            };
        }
        len.min(self.units).min(m)
    }

    /// Reaches index `n`, as far as the modulus allows, and grows by at least `quarters` / 4.
    pub fn grow(&mut self, n: usize, quarters: usize) {
        let old = self.fact.len();
        if n >= old {
            let len = (n + 1).max(old + old / 4 * quarters).min(self.modulus as _);
            push_products(&mut self.fact, old..len);
            let (old, len) = (self.inv.len(), self.clip(len));
            if len > old {
                self.inv.push(self.fact[len - 1].inv());
                push_products(&mut self.inv, (old + 1..len).rev());
                self.inv[old..].reverse();
            }
        }
    }

    /// C(n, k), wherever the table ends.
    #[cold]
    pub fn binom(&mut self, n: u64, k: u64) -> M {
        self.sync();
        let m = self.modulus as u64;
        if k > n || m == 1 {
            return M::raw(0);
        }
        if n >= m && self.clip(m as _) == m as _ {
            // Lucas's theorem.
            return self.binom(n % m, k % m) * self.binom(n / m, k / m);
        }
        let k = k.min(n - k);
        let (top, low) = (n.min(m) as usize, k.min(m) as usize);
        assert!(
            self.clip(low + 1) > low,
            "C({n}, {k}) mod {m} needs AnyModBinomial"
        );
        // Multiply k terms until that has cost as much as a table up to n: n may be huge.
        self.spent = self.spent.saturating_add(low);
        let pays = self.spent >= top && self.clip(top + 1) > top;
        self.grow(if pays { top } else { low }, 1);
        self.inv[low]
            * if top < self.inv.len() {
                self.fact[top] * self.inv[top - low]
            } else {
                (n - k..n).fold(M::raw(1), |x, i| x * M::new(i + 1))
            }
    }
}

/// Extends `table` by the running products of its last entry and `factors`.
/// Runs of four do not wait for each other, so the processor overlaps them.
fn push_products<M: ModIntBase>(table: &mut Vec<M>, factors: impl Iterator<Item = usize>) {
    let (mut base, mut run) = (table[table.len() - 1], M::new(1));
    table.extend(factors.map(|i| {
        let x = M::raw(i as _);
        if i % 4 == 0 {
            base *= run;
            run = x;
        } else {
            run *= x;
        }
        base * run
    }));
}
