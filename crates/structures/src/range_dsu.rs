use crate::Dsu;
use sequences::half_open;

/// A union-find that merges two ranges element by element, as when two substrings must be equal.
///
/// Complexity: O(n log n) memory, and O((n log n + q) α(n)) for q merges.
///
/// ```
/// let mut dsu = structures::RangeDsu::new(5);
/// let mut components = 5;
/// dsu.merge(0, 2, 3, |_, _| components -= 1);
/// assert!(components == 2 && dsu.same(0, 4));
/// ```
#[doc(alias(
    "range parallel union find",
    "parallel dsu",
    "sparse table dsu",
    "equal substrings constraints"
))]
pub struct RangeDsu {
    len: usize,
    /// Level k joins the starts of ranges of length 4^k that are known to be merged.
    levels: Vec<Dsu>,
}

impl RangeDsu {
    /// `len` elements, each alone.
    ///
    /// Complexity: O(n log n).
    #[inline]
    pub fn new(len: usize) -> Self {
        let levels =
            (0..=len.max(1).ilog2() / 2).map(|level| Dsu::new(len + 1 - (1 << (2 * level))));
        Self {
            len,
            levels: levels.collect(),
        }
    }

    /// Merges `a + i` with `b + i` for each `i` below `count`. Each time that two components become
    /// one, `merged` gets the leader that stays and the one that goes.
    ///
    /// Complexity: O(α(n)), and O(n log n α(n)) more over all merges.
    ///
    /// # Panics
    ///
    /// If a range goes past the end.
    #[track_caller]
    pub fn merge(
        &mut self,
        a: usize,
        b: usize,
        count: usize,
        mut merged: impl FnMut(usize, usize),
    ) {
        half_open(a.max(b)..a.max(b) + count, self.len);
        self.merge_parts(count, a, b, count, &mut merged);
    }

    /// Merges two ranges of length `count`, by the longest parts of a level within `most`.
    fn merge_parts(
        &mut self,
        most: usize,
        a: usize,
        b: usize,
        count: usize,
        merged: &mut impl FnMut(usize, usize),
    ) {
        let Some(bits) = most.checked_ilog2() else {
            return;
        };
        let (level, width) = (bits as usize / 2, 1 << (bits & !1));
        let offsets = [0, 1, 2, 3].map(|part| (part * width).min(count - width));
        for offset in offsets {
            self.levels[level].prefetch(a + offset);
            self.levels[level].prefetch(b + offset);
        }
        for offset in offsets {
            let (dsu, a, b) = (&mut self.levels[level], a + offset, b + offset);
            let (x, y) = (dsu.leader(a), dsu.leader(b));
            if x != y {
                let leader = dsu.link(x, y);
                match level {
                    0 => merged(leader, x ^ y ^ leader),
                    _ => self.merge_parts(width - 1, a, b, width, merged),
                }
            }
        }
    }

    /// The representative of the component of `a`.
    ///
    /// Complexity: O(α(n)) amortized.
    ///
    /// # Panics
    ///
    /// If an element is not below n.
    #[inline]
    pub fn leader(&mut self, a: usize) -> usize {
        self.levels[0].leader(a)
    }

    /// Whether `a` and `b` are in one component.
    ///
    /// Complexity: O(α(n)) amortized.
    ///
    /// # Panics
    ///
    /// If an element is not below n.
    #[inline]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.levels[0].same(a, b)
    }
}
