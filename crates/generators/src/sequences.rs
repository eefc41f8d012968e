use crate::Rng;
use std::{collections::HashMap, ops::Range};

impl Rng {
    /// A uniform element of `items`, which must not be empty.
    ///
    /// Complexity: O(1).
    #[track_caller]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.range(0..items.len())]
    }

    /// A uniform non-empty range within `0..n`, for `n >= 1`.
    ///
    /// Complexity: O(1).
    #[track_caller]
    pub fn interval(&mut self, n: usize) -> Range<usize> {
        let (a, b) = (self.range(0..=n), self.range(0..n));
        if b < a { b..a } else { a..b + 1 }
    }

    /// A uniform permutation of `0..n`.
    ///
    /// Complexity: O(n).
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut items: Vec<_> = (0..n).collect();
        self.shuffle(&mut items);
        items
    }

    /// `len` different values of `range` in random order. Panics if it has fewer.
    ///
    /// Complexity: O(len).
    #[track_caller]
    pub fn distinct(&mut self, len: usize, range: Range<usize>) -> Vec<usize> {
        assert!(
            len <= range.len(),
            "{range:?} does not have {len} different values"
        );
        // The first steps of a shuffle, storing only the places that were swapped.
        let mut moved = HashMap::new();
        (range.start..range.start + len)
            .map(|front| {
                let chosen = self.range(front..range.end);
                let displaced = moved.get(&front).copied().unwrap_or(front);
                moved.insert(chosen, displaced).unwrap_or(chosen)
            })
            .collect()
    }

    /// `parts` positive integers that add up to `sum`, uniformly, for `1 <= parts <= sum`.
    /// It shares a total size among the tests of one input, for instance.
    ///
    /// Complexity: O(parts log parts).
    #[track_caller]
    pub fn composition(&mut self, sum: usize, parts: usize) -> Vec<usize> {
        assert!(
            (1..=sum).contains(&parts),
            "{sum} is not a sum of {parts} positive integers"
        );
        let mut cuts = self.distinct(parts - 1, 1..sum);
        cuts.extend([0, sum]);
        cuts.sort_unstable();
        cuts.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    /// `len` independent uniform characters of `alphabet`, which must not be empty.
    ///
    /// ```
    /// let mut rng = generators::Rng::new(1);
    /// assert_eq!(rng.string(5, 'a'..='c').len(), 5);
    /// assert!(rng.string(5, "()".chars()).is_ascii());
    /// ```
    ///
    /// Complexity: O(len + size of the alphabet).
    #[track_caller]
    pub fn string(&mut self, len: usize, alphabet: impl IntoIterator<Item = char>) -> String {
        let alphabet: Vec<_> = alphabet.into_iter().collect();
        (0..len).map(|_| self.pick(&alphabet)).collect()
    }
}
