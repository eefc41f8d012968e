use simd::{Kernel, Vector, dispatch};
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};
use std::ops::{Index, Shl, ShlAssign, Shr, ShrAssign};

/// A bitset whose length is fixed at run time, like C++'s `std::bitset`.
///
/// `<<` moves bit `i` up to `i + shift` and drops what passes the end. The assigning operators do
/// not allocate.
///
/// Complexity: O(n / 64) an operator.
///
/// # Panics
///
/// `&`, `|` and `^` panic if the lengths differ.
///
/// ```
/// // Subset sum: which totals can be made?
/// let mut sums = structures::BitSet::new(10);
/// sums.set(0, true);
/// for weight in [3, 5, 5] {
///     sums.or_shifted(weight);
/// }
/// assert!(sums[8] && sums.ones().eq([0, 3, 5, 8]));
/// assert!((&(&sums >> 5) & &sums).ones().eq([0, 3]));
/// ```
#[doc(alias(
    "std::bitset",
    "dynamic bitset",
    "bit vector",
    "subset sum by shifts",
    "bitset knapsack"
))]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitSet {
    len: usize,
    /// The bits past `len` are zeros.
    words: Vec<u64>,
}

/// Runs a plain loop, vectorized for the widest instructions that the processor has.
/// The closure must be `#[inline(always)]`.
fn widest<T>(body: impl FnOnce() -> T) -> T {
    struct Plain<F>(F);
    impl<F: FnOnce() -> T, T> Kernel for Plain<F> {
        type Output = T;
        #[inline(always)]
        fn run<V: Vector>(self) -> T {
            self.0()
        }
    }
    dispatch(Plain(body))
}

/// The word made of the top `64 - bits` bits of `low` and the bottom `bits` bits of `high`, for
/// `bits` in `1..=64`.
#[inline(always)]
fn straddle(low: u64, high: u64, bits: usize) -> u64 {
    low >> 1 >> (bits - 1) | high << (64 - bits)
}

impl BitSet {
    /// `len` zeros.
    ///
    /// Complexity: O(len / 64).
    #[inline]
    pub fn new(len: usize) -> Self {
        let words = vec![0; len.div_ceil(64)];
        Self { len, words }
    }

    /// The number of bits, ones and zeros alike.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the length is 0. For whether all bits are zeros, see [`any`](Self::any).
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Bit `i`, which `bitset[i]` also reads.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `i` is not below the length.
    #[inline]
    #[track_caller]
    pub fn get(&self, i: usize) -> bool {
        assert!(i < self.len, "bit {i} is not within 0..{}", self.len);
        self.words[i / 64] >> (i % 64) & 1 == 1
    }

    /// Sets bit `i` to `value`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `i` is not below the length.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, i: usize, value: bool) {
        let change = self.get(i) != value;
        self.words[i / 64] ^= u64::from(change) << (i % 64);
    }

    /// Whether some bit is a one.
    ///
    /// Complexity: O(n / 64).
    #[inline]
    pub fn any(&self) -> bool {
        self.next_one(0).is_some()
    }

    /// The number of ones (popcount).
    ///
    /// Complexity: O(n / 64).
    #[inline]
    pub fn count_ones(&self) -> usize {
        self.count_common(self)
    }

    /// The number of ones in `self & other`, which is not built.
    ///
    /// Complexity: O(n / 64).
    ///
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[track_caller]
    pub fn count_common(&self, other: &Self) -> usize {
        self.assert_same_len(other);
        widest(
            #[inline(always)]
            move || {
                let mut count = 0;
                for (a, b) in self.words.iter().zip(&other.words) {
                    count += (a & b).count_ones() as usize;
                }
                count
            },
        )
    }

    /// The position of the first one at or after `from`, which may be past the end.
    ///
    /// Complexity: O(1 + distance / 64).
    #[inline]
    pub fn next_one(&self, from: usize) -> Option<usize> {
        let mut at = from / 64;
        let mut word = self.words.get(at)? & u64::MAX << (from % 64);
        while word == 0 {
            at += 1;
            word = *self.words.get(at)?;
        }
        Some(at * 64 + word.trailing_zeros() as usize)
    }

    /// The positions of the ones, in ascending order.
    ///
    /// Complexity: O(n / 64 + ones).
    #[inline]
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(self.next_one(0), |&i| self.next_one(i + 1))
    }

    /// `self |= self << shift` in place: the step of a subset-sum or knapsack bitset.
    ///
    /// Complexity: O(n / 64).
    #[inline]
    pub fn or_shifted(&mut self, shift: usize) {
        self.shift_up(shift, u64::MAX);
    }

    /// Sets `self` to `self & keep | self << shift`.
    #[inline]
    fn shift_up(&mut self, shift: usize, keep: u64) {
        const CHUNK: usize = 128;
        let (skip, bits) = (self.words.len().min(shift / 64), 64 - shift % 64);
        let words = &mut self.words[..];
        widest(
            #[inline(always)]
            move || {
                // From the top down, and a chunk is read whole before it is written, so the loop
                // vectorizes even where source and target overlap.
                let (mut end, mut buffer) = (words.len(), [0; CHUNK]);
                while end > skip + 1 {
                    let len = CHUNK.min(end - skip - 1);
                    end -= len;
                    let (low, high) = (&words[end - skip - 1..], &words[end - skip..]);
                    for ((moved, &low), &high) in buffer[..len].iter_mut().zip(low).zip(high) {
                        *moved = straddle(low, high, bits);
                    }
                    for (word, &moved) in words[end..].iter_mut().zip(&buffer[..len]) {
                        *word = *word & keep | moved;
                    }
                }
                if skip < end {
                    words[skip] = words[skip] & keep | straddle(0, words[0], bits);
                }
            },
        );
        if keep == 0 {
            self.words[..skip].fill(0);
        }
        self.clear_padding();
    }

    fn clear_padding(&mut self) {
        if let Some(last) = self.words.last_mut() {
            *last &= u64::MAX >> (self.len.wrapping_neg() % 64);
        }
    }

    #[inline]
    #[track_caller]
    fn assert_same_len(&self, other: &Self) {
        let (a, b) = (self.len, other.len);
        assert!(a == b, "the bitsets have lengths {a} and {b}");
    }

    #[track_caller]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        self.assert_same_len(other);
        widest(
            #[inline(always)]
            move || {
                for (a, &b) in self.words.iter_mut().zip(&other.words) {
                    *a = operation(*a, b);
                }
            },
        );
    }
}

impl BitAndAssign<&Self> for BitSet {
    #[inline]
    #[track_caller]
    fn bitand_assign(&mut self, other: &Self) {
        self.combine(other, u64::bitand);
    }
}

impl BitOrAssign<&Self> for BitSet {
    #[inline]
    #[track_caller]
    fn bitor_assign(&mut self, other: &Self) {
        self.combine(other, u64::bitor);
    }
}

impl BitXorAssign<&Self> for BitSet {
    #[inline]
    #[track_caller]
    fn bitxor_assign(&mut self, other: &Self) {
        self.combine(other, u64::bitxor);
    }
}

impl ShlAssign<usize> for BitSet {
    #[inline]
    fn shl_assign(&mut self, shift: usize) {
        self.shift_up(shift, 0);
    }
}

impl ShrAssign<usize> for BitSet {
    #[inline]
    fn shr_assign(&mut self, shift: usize) {
        let len = self.words.len();
        self.words.drain(..len.min(shift / 64));
        let (words, bits) = (&mut self.words[..], shift % 64);
        if bits > 0 && !words.is_empty() {
            widest(
                #[inline(always)]
                move || {
                    for i in 1..words.len() {
                        words[i - 1] = straddle(words[i - 1], words[i], bits);
                    }
                    words[words.len() - 1] >>= bits;
                },
            );
        }
        self.words.resize(len, 0);
    }
}

macro_rules! impl_by_assigning {
    ($($operator:ident::$method:ident($other:ty) by $assign:ident;)*) => {$(
        impl $operator<$other> for &BitSet {
            type Output = BitSet;
            #[track_caller]
            #[inline]
            fn $method(self, other: $other) -> BitSet {
                let mut result = self.clone();
                result.$assign(other);
                result
            }
        }
    )*};
}

impl_by_assigning! {
    BitAnd::bitand(&BitSet) by bitand_assign;
    BitOr::bitor(&BitSet) by bitor_assign;
    BitXor::bitxor(&BitSet) by bitxor_assign;
    Shl::shl(usize) by shl_assign;
    Shr::shr(usize) by shr_assign;
}

impl Not for &BitSet {
    type Output = BitSet;
    #[inline]
    fn not(self) -> BitSet {
        let mut result = self.clone();
        result.combine(self, |word, _| !word);
        result.clear_padding();
        result
    }
}

impl Index<usize> for BitSet {
    type Output = bool;
    #[inline]
    #[track_caller]
    fn index(&self, i: usize) -> &bool {
        if self.get(i) { &true } else { &false }
    }
}

impl FromIterator<bool> for BitSet {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let mut set = Self::new(0);
        for bit in bits {
            set.len += 1;
            set.words.resize(set.len.div_ceil(64), 0);
            set.set(set.len - 1, bit);
        }
        set
    }
}

impl fmt::Debug for BitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.ones()).finish()
    }
}
