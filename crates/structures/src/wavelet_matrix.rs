use sequences::{Compression, half_open};
use simd::accelerated;
use std::hint::select_unpredictable;
use std::ops::{Range, RangeBounds};

/// One bit of every rank, in the order that the higher bits have sorted them into.
#[derive(Clone, Debug)]
pub struct Level {
    /// 32 bits, and the number of ones before them.
    words: Vec<(u32, u32)>,
    pub zeros: usize,
}

impl Level {
    /// The distinct `values`, and the levels of their ranks from the highest bit down.
    #[track_caller]
    pub fn all<T: Ord + Clone>(values: &[T]) -> (Compression<T>, Vec<Self>) {
        let (len, (values, mut ranks)) = (values.len(), Compression::with_ranks(values));
        // The number of values must fit too: it is the rank of a bound above them all.
        let bits = (0..usize::BITS - values.len().leading_zeros()).rev();
        let mut spare = vec![0; len];
        let levels = bits.map(|bit| Self::new(&mut ranks, bit, &mut spare));
        (values, levels.collect())
    }

    /// Takes `bit` from `ranks`, then moves those with a zero to the front, stably.
    #[inline]
    fn new(ranks: &mut [u32], bit: u32, spare: &mut [u32]) -> Self {
        let mut words = Vec::with_capacity(ranks.len() / 32 + 1);
        let (mut zeros, mut ones) = (0, 0);
        for start in (0..=ranks.len()).step_by(32) {
            // Arrays of a fixed size need no bounds checks, and are copied without a loop.
            let (mut sides, mut bits, mut count) = ([[0; 32]; 2], 0, 0);
            let chunk = &ranks[start..ranks.len().min(start + 32)];
            for (i, &rank) in chunk.iter().enumerate() {
                let one = rank >> bit & 1;
                (sides[0][(i - count) % 32], sides[1][count % 32]) = (rank, rank);
                (bits, count) = (bits | one << i, count + one as usize);
            }
            let len = chunk.len();
            words.push((bits, ones as u32));
            if len == 32 {
                ranks[zeros..][..32].copy_from_slice(&sides[0]);
                spare[ones..][..32].copy_from_slice(&sides[1]);
            } else {
                ranks[zeros..][..len].copy_from_slice(&sides[0][..len]);
                spare[ones..][..len].copy_from_slice(&sides[1][..len]);
            }
            (zeros, ones) = (zeros + len - count, ones + count);
        }
        ranks[zeros..].copy_from_slice(&spare[..ones]);
        Self { words, zeros }
    }

    #[inline(always)]
    fn ones_before(&self, i: usize) -> usize {
        let (bits, before) = self.words[i / 32];
        (before + (bits & !(u32::MAX << (i % 32))).count_ones()) as usize
    }

    /// Where position `i` is on the next level.
    #[inline(always)]
    pub fn follow(&self, i: usize) -> usize {
        let (ones, is_one) = (
            self.ones_before(i),
            self.words[i / 32].0 >> (i % 32) & 1 == 1,
        );
        select_unpredictable(is_one, self.zeros + ones, i - ones)
    }

    /// Where the zeros of `range` are on the next level, and where its ones are.
    #[inline(always)]
    pub fn split(&self, range: Range<usize>) -> (Range<usize>, Range<usize>) {
        let (start, end) = (self.ones_before(range.start), self.ones_before(range.end));
        let zeros = range.start - start..range.end - end;
        (zeros, self.zeros + start..self.zeros + end)
    }

    /// Takes a search for the `k`-th smallest of `range` one level down, and a bit into its `rank`.
    #[inline(always)]
    fn narrow(&self, (range, k, rank): &mut (Range<usize>, usize, usize)) {
        let (zeros, ones) = self.split(range.clone());
        let (rest, zero) = k.overflowing_sub(zeros.end - zeros.start);
        range.start = select_unpredictable(zero, zeros.start, ones.start);
        range.end = select_unpredictable(zero, zeros.end, ones.end);
        (*k, *rank) = (
            select_unpredictable(zero, *k, rest),
            *rank * 2 + usize::from(!zero),
        );
    }
}

/// The k-th smallest value, or the frequency of values, in a range of a fixed array.
///
/// It also finds predecessors and successors there. In the complexities, σ is the number of
/// distinct values.
///
/// Complexity: O(n log n), and O(log σ) a query.
///
/// ```
/// let matrix = structures::WaveletMatrix::new(&[3, -1, 4, 1, 5]);
/// assert_eq!(matrix.nth(1..4, 1), Some(&1));
/// assert_eq!(matrix.count_in(..4, 0..=3), 2);
/// assert_eq!(matrix.max_in(2.., ..5), Some(&4));
/// ```
#[doc(alias(
    "wavelet tree",
    "range k-th smallest",
    "range median",
    "range quantile",
    "range frequency",
    "count less than in range",
    "merge sort tree"
))]
#[derive(Clone, Debug)]
pub struct WaveletMatrix<T> {
    len: usize,
    values: Compression<T>,
    /// From the highest bit down.
    levels: Vec<Level>,
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// The matrix of `values`.
    ///
    /// Complexity: O(n log n).
    ///
    /// # Panics
    ///
    /// If there are 2^32 values or more.
    #[track_caller]
    pub fn new(values: &[T]) -> Self {
        let len = values.len();
        let (values, levels) = Level::all(values);
        Self {
            len,
            values,
            levels,
        }
    }

    /// The `k`-th smallest value at the positions of `range`, counting from 0.
    ///
    /// Complexity: O(log σ).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[track_caller]
    pub fn nth(&self, range: impl RangeBounds<usize>, k: usize) -> Option<&T> {
        let range = Some(half_open(range, self.len)).filter(|range| k < range.len())?;
        let rank = accelerated(
            #[inline(always)]
            || {
                let mut search = (range, k, 0);
                for level in &self.levels {
                    level.narrow(&mut search);
                }
                search.2
            },
        );
        Some(&self.values.values()[rank])
    }

    /// The `nth` for each `(range, k)`: faster, as it reads ahead and runs the searches side by side.
    ///
    /// Complexity: O(log σ) a query.
    ///
    /// # Panics
    ///
    /// If a range is reversed or goes past the end.
    pub fn nth_each(
        &self,
        queries: impl IntoIterator<Item = (Range<usize>, usize)>,
    ) -> impl Iterator<Item = Option<&T>> {
        let mut queries = queries.into_iter().fuse();
        let chunks = std::iter::from_fn(move || {
            let start = |(range, k)| (half_open(range, self.len), k, 0);
            let mut searches = Vec::from_iter(queries.by_ref().take(2048).map(start));
            accelerated(
                #[inline(always)]
                || {
                    for level in &self.levels {
                        for search in &mut searches {
                            level.narrow(search);
                        }
                    }
                },
            );
            let found = |(range, k, rank): &(Range<usize>, usize, usize)| {
                (*k < range.len())
                    .then(|| &self.values.values()[*rank])
                    .inspect(|&value| sequences::prefetch(value))
            };
            (!searches.is_empty()).then(|| Vec::from_iter(searches.iter().map(found)))
        });
        chunks.flatten()
    }

    fn count_below(&self, mut range: Range<usize>, rank: usize) -> usize {
        accelerated(
            #[inline(always)]
            || {
                let mut below = 0;
                for (bit, level) in (0..self.levels.len()).rev().zip(&self.levels) {
                    let (zeros, ones) = level.split(range);
                    let above = (below + zeros.end - zeros.start, ones);
                    (below, range) =
                        select_unpredictable(rank >> bit & 1 == 1, above, (below, zeros));
                }
                below
            },
        )
    }

    /// The values of `k` for which [`nth`](Self::nth) lies in `values`.
    fn orders(&self, range: &Range<usize>, values: impl RangeBounds<T>) -> Range<usize> {
        let ranks = self.values.indices(values);
        self.count_below(range.clone(), ranks.start)..self.count_below(range.clone(), ranks.end)
    }

    /// How many positions of `range` hold one of `values`.
    ///
    /// Complexity: O(log σ).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[track_caller]
    pub fn count_in(&self, range: impl RangeBounds<usize>, values: impl RangeBounds<T>) -> usize {
        self.orders(&half_open(range, self.len), values).len()
    }

    /// The least of `values` that occurs at the positions of `range`.
    ///
    /// Complexity: O(log σ).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[track_caller]
    pub fn min_in(
        &self,
        range: impl RangeBounds<usize>,
        values: impl RangeBounds<T>,
    ) -> Option<&T> {
        let range = half_open(range, self.len);
        let k = self.orders(&range, values).next()?;
        self.nth(range, k)
    }

    /// The greatest of `values` that occurs at the positions of `range`.
    ///
    /// Complexity: O(log σ).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[track_caller]
    pub fn max_in(
        &self,
        range: impl RangeBounds<usize>,
        values: impl RangeBounds<T>,
    ) -> Option<&T> {
        let range = half_open(range, self.len);
        let k = self.orders(&range, values).next_back()?;
        self.nth(range, k)
    }
}
