use crate::tree::Tree;
use std::ops::Range;

/// A stretch of a path that lies on one heavy path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathSegment {
    /// The [positions](Tree::position) of its vertices; never empty.
    pub range: Range<usize>,
    /// Whether the path runs through it towards the root, from the last position to the first.
    pub upward: bool,
}

impl Tree {
    /// Heavy-light decomposition (HLD): a path as ranges of positions, in the order of travel.
    ///
    /// They cover the vertices from `from` to `to`, both included, and index a Fenwick or lazy
    /// segment tree.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    ///
    /// ```
    /// let tree = trees::Tree::from_parents(&[0, 1, 0]);
    /// let mut marks = ac_library::FenwickTree::new(4, 0);
    /// marks.add(tree.position(1), 5);
    /// let sum: i32 = tree.path_segments(2, 3).map(|segment| marks.sum(segment.range)).sum();
    /// assert_eq!(sum, 5);
    /// ```
    #[doc(alias("hld", "heavy light decomposition", "heavy path", "path update"))]
    #[inline]
    #[track_caller]
    pub fn path_segments(&self, from: usize, to: usize) -> impl Iterator<Item = PathSegment> {
        self.segments(from, to, true)
    }

    /// The edges of a path as heavy-light ranges, each edge at the position of its lower vertex.
    ///
    /// It is [`path_segments`](Self::path_segments) without the lowest common ancestor.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[doc(alias("hld on edges", "edge path update"))]
    #[inline]
    #[track_caller]
    pub fn edge_segments(&self, from: usize, to: usize) -> impl Iterator<Item = PathSegment> {
        self.segments(from, to, false)
    }

    /// The vertices of the path from `from` to `to`, both included.
    ///
    /// Complexity: O(length of the path).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn path(&self, from: usize, to: usize) -> Vec<usize> {
        let mut path = Vec::new();
        for PathSegment { range, upward } in self.path_segments(from, to) {
            let vertices = range.map(|position| self.vertex_at(position));
            if upward {
                path.extend(vertices.rev());
            } else {
                path.extend(vertices);
            }
        }
        path
    }

    #[inline]
    #[track_caller]
    fn segments(
        &self,
        from: usize,
        to: usize,
        with_lca: bool,
    ) -> impl Iterator<Item = PathSegment> {
        let (mut a, mut b) = (self.position(from), self.position(to));
        // The downward segments are found last to first. A light edge halves the size, so 32 is enough.
        let (mut descents, mut waiting) = ([0u32; 32], 0);
        let mut has_turned = false;
        let segment = |start: usize, last: usize, upward| PathSegment {
            range: start..last + 1,
            upward,
        };
        std::iter::from_fn(move || {
            while !has_turned {
                let (upward, low, high) = (a > b, a.min(b), a.max(b));
                let chain = self.chains[high];
                if chain.top as usize <= low {
                    has_turned = true;
                    if with_lca || low < high {
                        return Some(segment(low + usize::from(!with_lca), high, upward));
                    }
                } else if upward {
                    a = chain.above as usize;
                    return Some(segment(chain.top as usize, high, true));
                } else {
                    b = chain.above as usize;
                    descents[waiting] = high as u32;
                    waiting += 1;
                }
            }
            waiting = waiting.checked_sub(1)?;
            let last = descents[waiting] as usize;
            Some(segment(self.chains[last].top as usize, last, false))
        })
    }
}
