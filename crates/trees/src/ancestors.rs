use crate::tree::{NONE, Tree};

impl Tree {
    /// Whether `ancestor` lies on the path from the root to `v`, which includes `v` itself.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[doc(alias("in subtree", "ancestor check"))]
    #[inline]
    #[track_caller]
    pub fn is_ancestor(&self, ancestor: usize, v: usize) -> bool {
        self.subtree(ancestor).contains(&self.position(v))
    }

    /// The number of edges on the path between `u` and `v`.
    ///
    /// Complexity: O(1), after O(n) in the first call.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[doc(alias("tree distance", "dist", "path length"))]
    #[inline]
    #[track_caller]
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.depth(self.lca(u, v))
    }

    /// The k-th ancestor of `v` (level ancestor), where the 0th is `v`, or `None` past the root.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[doc(alias("k-th ancestor", "kth ancestor", "level ancestor"))]
    #[inline]
    #[track_caller]
    pub fn ancestor(&self, v: usize, mut k: usize) -> Option<usize> {
        let mut position = self.position(v);
        loop {
            let chain = self.chains[position];
            let room = position - chain.top as usize;
            if k <= room {
                return Some(self.vertex_at(position - k));
            }
            if chain.above == NONE {
                return None;
            }
            k -= room + 1;
            position = chain.above as usize;
        }
    }

    /// The vertex `k` edges along the path from `from` to `to`, or `None` past `to`.
    ///
    /// Complexity: O(log n), after O(n) in the first call.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[doc(alias("k-th vertex of a path", "jump on tree", "next vertex on path"))]
    #[inline]
    #[track_caller]
    pub fn jump(&self, from: usize, to: usize, k: usize) -> Option<usize> {
        if k > self.depth(from) + self.depth(to) {
            return None;
        }
        let turn = self.depth(self.lca(from, to));
        let (up, down) = (self.depth(from) - turn, self.depth(to) - turn);
        if k <= up {
            self.ancestor(from, k)
        } else {
            self.ancestor(to, (up + down).checked_sub(k)?)
        }
    }

    /// Binary search on ancestors: the highest for which `holds`, or `None` if it fails for `v` itself.
    ///
    /// Once it fails on the way up, it must fail for all above.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    ///
    /// ```
    /// let tree = trees::Tree::from_parents(&[0, 1, 2]);
    /// assert_eq!(tree.highest_ancestor(3, |v| tree.size(v) <= 2), Some(2));
    /// ```
    #[doc(alias(
        "binary lifting search",
        "climb while",
        "binary search on a path to the root"
    ))]
    #[track_caller]
    pub fn highest_ancestor(
        &self,
        v: usize,
        mut holds: impl FnMut(usize) -> bool,
    ) -> Option<usize> {
        let (mut highest, mut next) = (None, Some(v));
        while let Some(v) = next {
            let (mut low, mut high) = (
                self.chains[self.position(v)].top as usize,
                self.position(v) + 1,
            );
            let top = self.vertex_at(low);
            if holds(top) {
                (highest, next) = (Some(top), self.parent(top));
                continue;
            }
            while high - low > 1 {
                let middle = (low + high) / 2;
                if holds(self.vertex_at(middle)) {
                    (highest, high) = (Some(self.vertex_at(middle)), middle);
                } else {
                    low = middle;
                }
            }
            break;
        }
        highest
    }
}
