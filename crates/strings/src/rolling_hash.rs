use ac_library::Monoid;
use hashing::SeededHasher;
use sequences::{half_open, last_true};
use std::hash::{BuildHasher, Hash};
use std::ops::{Range, RangeBounds};
use std::sync::LazyLock;

const MODULUS: u64 = (1 << 61) - 1;

/// The base, and the function that turns items into digits. One draw serves the whole run, so that
/// the hashes of different strings can be compared.
static RANDOM: LazyLock<(u64, SeededHasher)> = LazyLock::new(|| {
    let base = SeededHasher::default().hash_one(0) % (MODULUS - 2) + 2;
    (base, SeededHasher::default())
});

/// `a·b + c` reduced, for `a` and `b` below the modulus and `c` at most the modulus.
#[inline]
fn mul_add(a: u64, b: u64, c: u64) -> u64 {
    let wide = u128::from(a) * u128::from(b) + u128::from(c);
    let folded = (wide >> 61) as u64 + (wide as u64 & MODULUS);
    folded.min(folded.wrapping_sub(MODULUS))
}

/// The polynomial hash of a string, mod 2^61 − 1 with a base drawn at random for each run.
///
/// Two different strings of at most n items have equal hashes with probability about n / 2^61.
/// Items may be of any hashable type, but only strings of one item type can be compared.
/// The order of hashes is arbitrary, and another on each run: never print one.
///
/// Complexity: O(n), and O(1) to concatenate.
///
/// ```
/// use strings::StringHash;
/// assert_eq!(StringHash::new(b"ab").concat(StringHash::new(b"c")), StringHash::new(b"abc"));
/// ```
#[doc(alias("polynomial hash", "hash of a whole string", "concatenate hashes"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StringHash {
    value: u64,
    /// The base to the power of the length.
    shift: u64,
}

impl StringHash {
    /// The hash of the empty string.
    pub const EMPTY: Self = Self { value: 0, shift: 1 };

    /// The hash of `s`.
    ///
    /// Complexity: O(n).
    pub fn new<T: Hash>(s: &[T]) -> Self {
        s.iter().fold(Self::EMPTY, Self::push)
    }

    fn push(self, item: &impl Hash) -> Self {
        let (shift, digits) = *RANDOM;
        let value = digits.hash_one(item) >> 3;
        self.concat(Self { value, shift })
    }

    /// The hash of this string followed by `next`.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn concat(self, next: Self) -> Self {
        Self {
            value: mul_add(self.value, next.shift, next.value),
            shift: mul_add(self.shift, next.shift, 0),
        }
    }
}

/// The monoid of [`StringHash`]es, for a `Segtree` over a string that changes.
///
/// Complexity: O(log n) in a `Segtree`.
///
/// ```
/// use strings::{HashConcat, StringHash};
/// let mut tree: ac_library::Segtree<HashConcat> = b"abc".chunks(1).map(StringHash::new).collect();
/// tree.set(2, StringHash::new(b"a"));
/// assert_eq!(tree.prod(1..), StringHash::new(b"ba"));
/// ```
#[doc(alias(
    "hash of a string that changes",
    "dynamic string hash",
    "hash segment tree"
))]
#[derive(Clone)]
pub struct HashConcat;

impl Monoid for HashConcat {
    type S = StringHash;
    fn identity() -> StringHash {
        StringHash::EMPTY
    }
    #[inline]
    fn binary_operation(a: &StringHash, b: &StringHash) -> StringHash {
        a.concat(*b)
    }
}

/// The rolling hash of a fixed string: the [`StringHash`] of any substring in constant time.
///
/// Complexity: O(n), and O(1) a hash.
///
/// ```
/// let (s, t) = (strings::RollingHash::new(b"banana"), strings::RollingHash::new(b"nap"));
/// assert_eq!(s.get(1..4), s.get(3..));
/// assert_eq!(s.lcp(2.., &t, ..), 2);
/// ```
#[doc(alias(
    "rolling hash",
    "string hashing",
    "rabin karp",
    "substring hash",
    "equality of substrings",
    "common prefix of substrings"
))]
#[derive(Clone, Debug)]
pub struct RollingHash {
    prefixes: Vec<StringHash>,
}

impl RollingHash {
    /// The hashes of `s`.
    ///
    /// Complexity: O(n).
    pub fn new<T: Hash>(s: &[T]) -> Self {
        let mut prefix = StringHash::EMPTY;
        let mut prefixes = huge_pages::with_huge_capacity(s.len() + 1);
        prefixes.push(prefix);
        prefixes.extend(s.iter().map(|item| {
            prefix = prefix.push(item);
            prefix
        }));
        Self { prefixes }
    }

    /// The hash of `s[range]`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `range` is reversed or goes past the end.
    #[inline]
    #[track_caller]
    pub fn get(&self, range: impl RangeBounds<usize>) -> StringHash {
        let Range { start, end } = half_open(range, self.prefixes.len() - 1);
        let shift = self.prefixes[end - start].shift;
        let (before, through) = (self.prefixes[start].value, self.prefixes[end].value);
        let value = mul_add(before, MODULUS - shift, through);
        StringHash { value, shift }
    }

    /// The length of the longest common prefix of `s[range]` and `other`'s `other_range`. The items
    /// that follow it decide the lexicographic order of the two.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a range is reversed or goes past the end of its string.
    #[track_caller]
    pub fn lcp(
        &self,
        range: impl RangeBounds<usize>,
        other: &Self,
        other_range: impl RangeBounds<usize>,
    ) -> usize {
        let a = half_open(range, self.prefixes.len() - 1);
        let b = half_open(other_range, other.prefixes.len() - 1);
        let agree = |len| self.get(a.start..a.start + len) == other.get(b.start..b.start + len);
        // Most common prefixes are short, and short ones are in the cache.
        let (most, mut limit) = (a.len().min(b.len()), 1);
        while limit <= most && agree(limit) {
            limit *= 4;
        }
        last_true(limit / 4 + 1..limit.min(most + 1), agree).unwrap_or(limit / 4)
    }
}

#[cfg(test)]
mod tests {
    use super::{MODULUS, mul_add};

    #[test]
    fn reduction_is_complete_at_the_extremes() {
        let edges = [0, 1, 2, 1 << 60, MODULUS - 2, MODULUS - 1];
        for (a, b) in edges.into_iter().flat_map(|a| edges.map(|b| (a, b))) {
            for c in edges.into_iter().chain([MODULUS]) {
                let exact = (u128::from(a) * u128::from(b) + u128::from(c)) % u128::from(MODULUS);
                assert_eq!(u128::from(mul_add(a, b, c)), exact);
            }
        }
    }
}
