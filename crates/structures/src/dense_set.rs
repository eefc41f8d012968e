use crate::position::check_position;
use integers::below_max;
use std::ops::{Range, RangeBounds};

/// A set of integers below n with fast successor and predecessor.
///
/// It is a 64-ary tree of bits, and takes about n / 8 bytes.
///
/// Complexity: O(log n / log 64) an operation.
///
/// ```
/// let mut set = structures::DenseSet::new(1000);
/// set.insert(7);
/// set.insert(500);
/// assert_eq!((set.min_in(8..), set.max_in(..7)), (Some(500), None));
/// ```
#[doc(alias(
    "van emde boas",
    "veb",
    "64-ary tree",
    "word size tree",
    "predecessor problem",
    "next set bit"
))]
#[derive(Clone, Debug)]
pub struct DenseSet {
    limit: usize,
    /// The members' bits, then for each level which words of the one before are not zero.
    levels: Vec<Vec<u64>>,
}

fn words(len: usize, mut bit: impl FnMut(usize) -> bool) -> Vec<u64> {
    let mut word = |start: usize| {
        let mut bytes = [[0; 8]; 8];
        for (byte, i) in bytes.as_flattened_mut().iter_mut().zip(start..len) {
            *byte = u8::from(bit(i));
        }
        // The product gathers the lowest bits of eight bytes in its highest byte.
        let gather =
            |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        u64::from_le_bytes(bytes.map(gather))
    };
    Vec::from_iter((0..len.div_ceil(64)).map(|index| word(index * 64)))
}

impl DenseSet {
    /// An empty set for the integers below `limit`.
    ///
    /// Complexity: O(n / 64).
    #[inline]
    pub fn new(limit: usize) -> Self {
        Self::above(limit, vec![0; limit.div_ceil(64)])
    }

    /// The set of the integers below `limit` for which `contains` holds.
    ///
    /// Complexity: O(n).
    pub fn from_fn(limit: usize, contains: impl FnMut(usize) -> bool) -> Self {
        Self::above(limit, words(limit, contains))
    }

    #[inline]
    fn above(limit: usize, members: Vec<u64>) -> Self {
        let summary =
            |below: &Vec<u64>| (below.len() > 1).then(|| words(below.len(), |i| below[i] != 0));
        Self {
            limit,
            levels: std::iter::successors(Some(members), summary).collect(),
        }
    }

    /// Whether `x` is a member.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn contains(&self, x: usize) -> bool {
        x < self.limit && self.levels[0][x / 64] >> (x % 64) & 1 == 1
    }

    /// Adds `x`, and tells whether it is new.
    ///
    /// Complexity: O(log n / log 64).
    ///
    /// # Panics
    ///
    /// If `x` is not below the limit.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, mut x: usize) -> bool {
        check_position(x, self.limit);
        let is_new = !self.contains(x);
        for level in &mut self.levels {
            level[x / 64] |= 1 << (x % 64);
            x /= 64;
        }
        is_new
    }

    /// Removes `x`, and tells whether it was a member.
    ///
    /// Complexity: O(log n / log 64).
    #[inline]
    pub fn remove(&mut self, mut x: usize) -> bool {
        if !self.contains(x) {
            return false;
        }
        for level in &mut self.levels {
            level[x / 64] &= !(1 << (x % 64));
            if level[x / 64] != 0 {
                break;
            }
            x /= 64;
        }
        true
    }

    /// The least member in `range`: `min_in(x..)` is the successor of `x`.
    ///
    /// Complexity: O(log n / log 64).
    #[inline]
    pub fn min_in(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let Range { start: mut x, end } = below_max(range);
        for (height, level) in self.levels.iter().enumerate() {
            let later = level.get(x / 64)? >> (x % 64);
            if later != 0 {
                let first =
                    |x: usize, level: &Vec<u64>| x * 64 + level[x].trailing_zeros() as usize;
                let found = self.levels[..height]
                    .iter()
                    .rfold(x + later.trailing_zeros() as usize, first);
                return (found < end).then_some(found);
            }
            x = x / 64 + 1;
        }
        None
    }

    /// The greatest member in `range`: `max_in(..x)` is the predecessor of `x`.
    ///
    /// Complexity: O(log n / log 64).
    #[inline]
    pub fn max_in(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let range = below_max(range);
        let mut end = range.end.min(self.limit);
        for (height, level) in self.levels.iter().enumerate() {
            let x = end.checked_sub(1)?;
            let earlier = level[x / 64] << (63 - x % 64);
            if earlier != 0 {
                let last = |x: usize, level: &Vec<u64>| x * 64 + level[x].ilog2() as usize;
                let found = self.levels[..height]
                    .iter()
                    .rfold(x - earlier.leading_zeros() as usize, last);
                return (found >= range.start).then_some(found);
            }
            end = x / 64;
        }
        None
    }

    /// The positions around `x` when the members cut `0..limit` into runs.
    #[inline]
    pub(crate) fn run_at(&self, x: usize) -> Range<usize> {
        self.max_in(..=x).unwrap_or(0)..self.min_in(x + 1..).unwrap_or(self.limit)
    }
}
