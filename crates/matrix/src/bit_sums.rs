//! The method of the Four Russians: with a table of the sums of eight rows, one addition does the
//! work of eight.

use std::iter::zip;

/// Tables used together, so that a row is read and written once for them all.
const TABLES: usize = 4;

/// The sums of any of a window of rows.
pub(crate) struct RowSums {
    /// How many rows a table has the sums of: a power of two, so that no window spans two words.
    group: usize,
    /// The words of a sum.
    len: usize,
    words: Vec<u64>,
}

impl RowSums {
    /// Tables that cost less than adding to `rows` rows from them.
    pub(crate) fn for_rows(rows: usize) -> Self {
        Self {
            group: 1 << (rows / 4).clamp(2, 256).ilog2().ilog2(),
            len: 0,
            words: Vec::new(),
        }
    }

    /// How many rows are tabulated at once: at most 32.
    pub(crate) fn width(&self) -> usize {
        TABLES * self.group
    }

    /// The bits of `row` in the window from column `start`.
    #[inline(always)]
    pub(crate) fn window(&self, row: &[u64], start: usize) -> u64 {
        row[start / 64] >> (start % 64) & !(!0 << self.width())
    }

    /// Tabulates rows, as far as any has a one. An empty row stands for zeros.
    #[inline(always)]
    pub(crate) fn tabulate<'a>(&mut self, row: impl Fn(usize) -> &'a [u64]) {
        // Whole cache lines where the rows allow, so that the vector loops have no tail.
        let last = |i| {
            let words = row(i);
            Some((words.iter().rposition(|&word| word != 0)? | 7).min(words.len() - 1))
        };
        let len = (0..self.width()).filter_map(last).max().unwrap_or(0) + 1;
        self.len = len;
        self.words.resize((TABLES * len) << self.group, 0);
        for (t, table) in self.words.chunks_mut(len << self.group).enumerate() {
            table[..len].fill(0);
            for bit in 0..self.group {
                let (without, with) = table[..len << (bit + 1)].split_at_mut(len << bit);
                let row = row(t * self.group + bit);
                for (sum, rest) in zip(with.chunks_mut(len), without.chunks(len)) {
                    sum.copy_from_slice(rest);
                    xor(sum, row);
                }
            }
        }
    }

    /// Adds the rows that `selection` has a bit for.
    #[inline(always)]
    pub(crate) fn add_to(&self, target: &mut [u64], selection: u64) {
        let sum = |t: usize| {
            let subset = (selection >> (t * self.group)) as usize & !(!0 << self.group);
            &self.words[(t << self.group | subset) * self.len..][..self.len]
        };
        let (a, b, c, d) = (sum(0), sum(1), sum(2), sum(3));
        for (i, word) in target[..self.len].iter_mut().enumerate() {
            *word ^= a[i] ^ b[i] ^ c[i] ^ d[i];
        }
    }
}

#[inline(always)]
pub(crate) fn xor(target: &mut [u64], source: &[u64]) {
    zip(target, source).for_each(|(x, y)| *x ^= y);
}
