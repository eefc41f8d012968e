/// An XOR basis: which values are the XOR of a subset, and the greatest, least or k-th of them.
///
/// The *span* is the set of those values, 0 included. Each is the XOR of 2^(inserted − `len`) subsets.
///
/// Complexity: O(`len`) an operation, and `len` is at most 64.
///
/// ```
/// let basis = structures::XorBasis::from_iter([0b110, 0b011, 0b101]);
/// assert_eq!((basis.len(), basis.max_xor(0), basis.nth(1)), (2, 0b110, Some(0b011)));
/// assert!(basis.contains(0b101) && !basis.contains(0b111));
/// ```
#[doc(alias(
    "linear basis",
    "xor basis",
    "maximum xor subset",
    "gf(2) span",
    "noshi basis",
    "k-th xor"
))]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct XorBasis {
    /// Ascending, and the top bit of each is in no other, so equal spans have equal bases.
    vectors: Vec<u64>,
}

impl XorBasis {
    /// The basis whose span is 0 alone.
    ///
    /// Complexity: O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of vectors (the rank). The span has 2^`len` values.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.vectors.len()
    }

    /// Whether the span is 0 alone.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.vectors.is_empty()
    }

    /// The vectors, ascending and reduced: the top bit of each is in no other.
    ///
    /// Complexity: O(1).
    pub fn vectors(&self) -> &[u64] {
        &self.vectors
    }

    /// Adds `x`, and tells whether the span grew. To merge two bases, `extend` one by the other's vectors.
    ///
    /// Complexity: O(`len`).
    #[inline]
    pub fn insert(&mut self, x: u64) -> bool {
        let x = self.min_xor(x);
        if x != 0 {
            self.vectors
                .iter_mut()
                .for_each(|vector| *vector = (*vector ^ x).min(*vector));
            self.vectors
                .insert(self.vectors.partition_point(|&vector| vector < x), x);
        }
        x != 0
    }

    /// Whether `x` is in the span.
    ///
    /// Complexity: O(`len`).
    #[inline]
    pub fn contains(&self, x: u64) -> bool {
        self.min_xor(x) == 0
    }

    /// The least XOR of `x` and a value of the span.
    ///
    /// Complexity: O(`len`).
    #[inline]
    pub fn min_xor(&self, x: u64) -> u64 {
        // As the vectors are reduced, `x` alone says which to take, and no step waits for another.
        self.vectors.iter().fold(x, |least, &vector| {
            least ^ if x ^ vector < x { vector } else { 0 }
        })
    }

    /// The greatest XOR of `x` and a value of the span.
    ///
    /// Complexity: O(`len`).
    #[inline]
    pub fn max_xor(&self, x: u64) -> u64 {
        !self.min_xor(!x)
    }

    /// The basis of the values that are in both spans.
    ///
    /// Complexity: O(`len`²).
    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        // Each row is a vector of the joint span, and the part of it that comes from `self`.
        let mut rows = Vec::from_iter(self.vectors.iter().map(|&vector| (vector, vector)));
        let mut both = Self::new();
        for &vector in &other.vectors {
            let (rest, part) = rows.iter().fold((vector, 0), |(rest, part), row| {
                let mask = u64::from(rest ^ row.0 < rest).wrapping_neg();
                (rest ^ (row.0 & mask), part ^ (row.1 & mask))
            });
            if rest == 0 {
                both.insert(part);
            } else {
                rows.push((rest, part));
            }
        }
        both
    }

    /// The `k`-th smallest value of the span, counting from 0.
    ///
    /// Complexity: O(`len`).
    #[inline]
    pub fn nth(&self, k: u64) -> Option<u64> {
        let chosen = self
            .vectors
            .iter()
            .enumerate()
            .filter(|(bit, _)| k >> bit & 1 == 1);
        (u128::from(k) >> self.len() == 0).then(|| chosen.fold(0, |x, (_, vector)| x ^ vector))
    }
}

impl Extend<u64> for XorBasis {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, values: I) {
        for x in values {
            self.insert(x);
        }
    }
}

impl FromIterator<u64> for XorBasis {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut basis = Self::new();
        basis.extend(values);
        basis
    }
}
