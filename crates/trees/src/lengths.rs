use crate::tree::{Tree, table};
use graphs::Weight;
use std::hint::select_unpredictable;
use std::iter::repeat_n;

/// A longest path of a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diameter<W> {
    /// The sum of the weights of its edges.
    pub length: W,
    /// Its vertices in order; at least one.
    pub path: Vec<usize>,
}

impl Tree {
    /// The weighted distance from the root to every vertex, where edge `id` weighs `weight(id)`.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If a sum of weights overflows.
    #[doc(alias("weighted distances from the root", "root distance"))]
    pub fn weighted_depths<W: Weight>(&self, mut weight: impl FnMut(usize) -> W) -> Vec<W> {
        let mut depths = vec![W::ZERO; self.vertex_count()];
        for (parent, child, id) in self.edges() {
            depths[child] = depths[parent].plus(weight(id));
        }
        depths
    }

    /// The diameter: a longest path, where edge `id` weighs `weight(id)`. Weights may be negative.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If a sum of weights overflows.
    ///
    /// ```
    /// let edges = [(0, 1, 3u64), (0, 2, 1), (0, 3, 4)];
    /// let tree = trees::Tree::new(4, &edges, 0);
    /// assert_eq!(tree.diameter(|id| edges[id].2).length, 7);
    /// assert_eq!(tree.diameter(|_| 1usize).length, 2);
    /// ```
    #[doc(alias("tree diameter", "longest path in a tree", "farthest vertices"))]
    pub fn diameter<W: Weight>(&self, mut weight: impl FnMut(usize) -> W) -> Diameter<W> {
        // By depth, for the ancestors of `v`: the longest path down so far, and where that ends.
        let height = (0..self.vertex_count())
            .map(|v| self.depth(v))
            .max()
            .unwrap_or(0);
        let mut deepest = table(repeat_n((W::ZERO, usize::MAX), height + 1));
        let (mut length, mut ends) = (W::ZERO, (0, 0));
        let mut edges = self.edges().rev();
        // Reading a batch first lets the cache misses overlap.
        let mut batch = Vec::with_capacity(256.min(self.vertex_count()));
        loop {
            let read = |(parent, child, id)| (parent, child, self.depth(child), weight(id));
            batch.extend(edges.by_ref().take(256).map(read));
            if batch.is_empty() {
                break;
            }
            for (parent, child, depth, weight) in batch.drain(..) {
                let or_own = |end, own| select_unpredictable(end == usize::MAX, own, end);
                let (below, end) = std::mem::replace(&mut deepest[depth], (W::ZERO, usize::MAX));
                let (down, other) = ((below.plus(weight), or_own(end, child)), deepest[depth - 1]);
                let through = other.0.plus(down.0);
                if through > length {
                    (length, ends) = (through, (or_own(other.1, parent), down.1));
                }
                deepest[depth - 1] = select_unpredictable(down.0 > other.0, down, other);
            }
        }
        let path = self.path(ends.0, ends.1);
        Diameter { length, path }
    }
}
