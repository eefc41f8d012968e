use ac_library::Monoid;
use sequences::{half_open, prefetch, read_ahead};
use std::ops::{Range, RangeBounds};

/// Only whole blocks enter the table, which keeps it within the cache.
const BLOCK: usize = 16;
/// Up to this length each value is a block of its own, and there are no `ends`.
const SHORT: usize = 64;

/// Range minimum (RMQ), maximum, gcd or any other fold of a fixed array, in constant time.
///
/// The table is disjoint, so the monoid need not be idempotent or commutative.
///
/// Complexity: O(n log n), and O(1) a query.
///
/// ```
/// let table = structures::SparseTable::<ac_library::Min<u32>>::new(vec![3, 1, 4, 2]);
/// assert_eq!(table.prod(2..), 2);
/// ```
#[doc(alias(
    "rmq",
    "static rmq",
    "range minimum query",
    "disjoint sparse table",
    "range gcd"
))]
pub struct SparseTable<M: Monoid> {
    values: Vec<M::S>,
    /// For each position, the folds from the start of its block through it, and from it to the end.
    ends: Vec<[M::S; 2]>,
    /// Level k cuts the blocks into runs of 2^k, and folds even runs towards their end and odd runs
    /// from their start. The levels follow one another, and then comes the identity.
    levels: Vec<M::S>,
    /// The number of blocks.
    width: usize,
}

/// The `levels` over `blocks`.
fn levels_over<M: Monoid>(blocks: &[M::S]) -> Vec<M::S> {
    let len = blocks.len();
    let height = (len.max(2) - 1).ilog2() as usize + 1;
    let mut levels = huge_pages::with_huge_capacity(height * len + 1);
    (0..height).for_each(|_| levels.extend_from_slice(blocks));
    for k in 1..height {
        let (level, run) = (&mut levels[k * len..][..len], 1 << k);
        for middle in (run..len).step_by(2 * run) {
            for i in 1..run {
                let (low, high) = (middle - i, middle + i);
                level[low - 1] = M::binary_operation(&level[low - 1], &level[low]);
                if high < len {
                    level[high] = M::binary_operation(&level[high - 1], &level[high]);
                }
            }
        }
    }
    levels.push(M::identity());
    levels
}

impl<M: Monoid> SparseTable<M> {
    /// The table of `values`.
    ///
    /// Complexity: O(n log n), with a constant of 1/16 past 64 values.
    pub fn new(values: Vec<M::S>) -> Self {
        if values.len() <= SHORT {
            return Self {
                levels: levels_over::<M>(&values),
                width: values.len(),
                values,
                ends: Vec::new(),
            };
        }
        let mut ends = huge_pages::with_huge_capacity(values.len());
        let mut blocks = Vec::with_capacity(values.len() / BLOCK);
        for block in values.chunks(BLOCK) {
            let start = ends.len();
            ends.extend(block.iter().map(|value| [value.clone(), value.clone()]));
            let ends = &mut ends[start..];
            for (i, j) in (1..ends.len()).zip((1..ends.len()).rev()) {
                ends[i][0] = M::binary_operation(&ends[i - 1][0], &ends[i][0]);
                ends[j - 1][1] = M::binary_operation(&ends[j - 1][1], &ends[j][1]);
            }
            blocks.push(ends[0][1].clone());
        }
        Self {
            levels: levels_over::<M>(&blocks),
            width: blocks.len(),
            values,
            ends,
        }
    }

    /// The two places in `levels` whose product is that of the blocks `first..after`.
    #[inline(always)]
    fn places(&self, first: usize, after: usize) -> [usize; 2] {
        let last = after.wrapping_sub(1);
        let level = ((first ^ last) | 1).ilog2() as usize * self.width;
        let place = |wanted, block: usize| {
            std::hint::select_unpredictable(
                wanted,
                level.wrapping_add(block),
                self.levels.len() - 1,
            )
        };
        [place(first < after, first), place(first + 1 < after, last)]
    }

    /// The fold of `range` from left to right; the identity if it is empty.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[inline]
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> M::S {
        let Range { start, end } = half_open(range, self.values.len());
        if self.ends.is_empty() {
            let [first, last] = self.places(start, end);
            return M::binary_operation(&self.levels[first], &self.levels[last]);
        }
        if start == end || start / BLOCK == (end - 1) / BLOCK {
            let values = self.values[start..end].iter();
            return values.fold(M::identity(), |fold, x| M::binary_operation(&fold, x));
        }
        let [first, last] = self.places(start / BLOCK + 1, (end - 1) / BLOCK);
        M::binary_operation(
            &M::binary_operation(&self.ends[start][1], &self.levels[first]),
            &M::binary_operation(&self.levels[last], &self.ends[end - 1][0]),
        )
    }

    /// The `prod` of each of `ranges`: faster on a large array, as it reads ahead.
    ///
    /// Complexity: O(1) a range.
    ///
    /// # Panics
    ///
    /// If a range is reversed or goes past the end.
    pub fn prod_each(
        &self,
        ranges: impl IntoIterator<Item = Range<usize>>,
    ) -> impl Iterator<Item = M::S> {
        let ranges = ranges.into_iter().inspect(|range| {
            let (first, last) = (range.start, range.end.wrapping_sub(1));
            // Choosing without a branch spares a misprediction.
            let short = first / BLOCK == last / BLOCK;
            for end in [first, last] {
                let (value, folds) = (
                    self.values.as_ptr().wrapping_add(end),
                    self.ends.as_ptr().wrapping_add(end),
                );
                prefetch(std::hint::select_unpredictable(short, value, folds.cast()));
            }
            for place in self.places(first / BLOCK + 1, last / BLOCK) {
                prefetch(self.levels.as_ptr().wrapping_add(place));
            }
        });
        read_ahead(ranges).map(|range| self.prod(range))
    }
}
