use crate::tree::Tree;
use std::ops::{Range, RangeBounds};

/// Where to cut parts into two nonempty runs of nearly equal size; part `i` is `bounds[i]..bounds[i
/// + 1]`.
#[inline]
pub(crate) fn balanced_cut(bounds: &[usize]) -> usize {
    let (last, twice_middle) = (bounds.len() - 1, bounds[0] + bounds[bounds.len() - 1]);
    let after = bounds.partition_point(|&bound| 2 * bound < twice_middle);
    (after - usize::from(bounds[after - 1] + bounds[after] > twice_middle)).clamp(1, last - 1)
}

impl Tree {
    /// All pairs of vertices, as O(n log n) members of pairs of sets whose distances add up.
    ///
    /// It calls `visit(left, right)` with lists of `(vertex, distance to a centroid)`. Any two
    /// vertices are on opposite sides exactly once, and then the path between them passes that
    /// centroid. So nothing is counted twice and subtracted. A distance is at most the length of
    /// its list.
    ///
    /// Complexity: O(n log n).
    ///
    /// ```
    /// let mut pairs = 0;
    /// trees::Tree::from_parents(&[0, 1, 1, 3]).split_pairs(|left, right| pairs += left.len() * right.len());
    /// assert_eq!(pairs, 10);
    /// ```
    #[doc(alias(
        "count paths by length",
        "binary centroid decomposition",
        "frequency table of distances"
    ))]
    pub fn split_pairs(&self, mut visit: impl FnMut(&[(usize, usize)], &[(usize, usize)])) {
        let (mut members, mut bounds, mut pending) = (Vec::new(), Vec::new(), Vec::new());
        self.centroid_decomposition(|component| {
            members.clear();
            members.push((component.centroid(), 0));
            bounds.clear();
            bounds.extend([0, 1]);
            for branch in component.branches() {
                members.extend(branch.iter().map(|member| (member.vertex, member.depth)));
                bounds.push(members.len());
            }
            pending.push((0, bounds.len() - 1));
            while let Some((start, end)) = pending.pop() {
                if end - start > 1 {
                    let cut = start + balanced_cut(&bounds[start..=end]);
                    visit(
                        &members[bounds[start]..bounds[cut]],
                        &members[bounds[cut]..bounds[end]],
                    );
                    pending.extend([(start, cut), (cut, end)]);
                }
            }
        });
    }
}

/// A vertex on one side of a split, where each distance from the centroid has a slot.
#[derive(Clone, Debug)]
struct Entry {
    slot: u32,
    depth: u32,
    opposite: Range<u32>,
}

/// The vertices within a range of distances from a vertex, as O(log n) ranges of an array.
///
/// Each vertex has O(log n) [`slots`](Self::slots), which it shares with others. Exactly one of
/// them lies in the [`ranges`](Self::ranges) of a query if the vertex is at such a distance, and
/// else none. So add to the slots and fold the ranges, or add to the ranges and fold the slots.
///
/// Complexity: O(n log n) to build, and O(log n) a query.
///
/// ```
/// let contours = trees::Contours::new(&trees::Tree::from_parents(&[0, 1, 2]));
/// let mut sums = vec![0; contours.slot_count()];
/// for (v, value) in [1, 10, 100, 1000].into_iter().enumerate() {
///     contours.slots(v).for_each(|slot| sums[slot] += value);
/// }
/// assert_eq!(contours.ranges(1, 1..=1).flat_map(|range| &sums[range]).sum::<i32>(), 101);
/// ```
#[doc(alias(
    "range contour query",
    "vertices within distance k",
    "ball query on a tree",
    "centroid tree with fenwick"
))]
#[derive(Clone, Debug)]
pub struct Contours {
    entries: Vec<Vec<Entry>>,
    slot_count: usize,
}

impl Contours {
    /// Lays out the slots of `tree`.
    ///
    /// Complexity: O(n log n).
    ///
    /// # Panics
    ///
    /// If that takes 2^32 slots or more.
    #[inline]
    pub fn new(tree: &Tree) -> Self {
        let mut count = tree.vertex_count() as u32;
        let alone = |v| {
            vec![Entry {
                slot: v,
                depth: 0,
                opposite: v..v + 1,
            }]
        };
        let mut entries = Vec::from_iter((0..count).map(alone));
        tree.split_pairs(|left, right| {
            let [a, b] = [left, right].map(|side| {
                let (start, deepest) = (
                    count,
                    side.iter().fold(0, |most, member| member.1.max(most)),
                );
                count = count
                    .checked_add(deepest as u32 + 1)
                    .expect("the tree is too large");
                start..count
            });
            for (side, own, opposite) in [(left, &a, &b), (right, &b, &a)] {
                for &(v, depth) in side {
                    let depth = depth as u32;
                    entries[v].push(Entry {
                        slot: own.start + depth,
                        depth,
                        opposite: opposite.clone(),
                    });
                }
            }
        });
        Self {
            entries,
            slot_count: count as usize,
        }
    }

    /// The length of the array, which is O(n log n).
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn slot_count(&self) -> usize {
        self.slot_count
    }

    /// The slots of `v`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn slots(&self, v: usize) -> impl Iterator<Item = usize> {
        self.entries[v].iter().map(|entry| entry.slot as usize)
    }

    /// Nonempty ranges of slots for the vertices whose distance from `v` is in `distances`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn ranges(
        &self,
        v: usize,
        distances: impl RangeBounds<usize>,
    ) -> impl Iterator<Item = Range<usize>> {
        let Range { start, end } = integers::below_max(distances);
        self.entries[v].iter().filter_map(
            move |Entry {
                      depth, opposite, ..
                  }| {
                let slot = |distance: usize| {
                    opposite.start as usize
                        + distance.saturating_sub(*depth as usize).min(opposite.len())
                };
                Some(slot(start)..slot(end)).filter(|range| !range.is_empty())
            },
        )
    }
}
