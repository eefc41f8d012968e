/// A union-find whose merges can be undone, newest first.
///
/// It serves offline dynamic connectivity, and with `walk_versions` a persistent union-find.
///
/// Complexity: O(log n) an operation.
///
/// ```
/// let mut dsu = structures::RollbackDsu::new(3);
/// let before = dsu.snapshot();
/// dsu.merge(0, 2);
/// dsu.rollback(before);
/// assert!(!dsu.same(0, 2));
/// ```
#[doc(alias(
    "dsu with rollback",
    "undo dsu",
    "union-find with undo",
    "undoable union find",
    "persistent dsu"
))]
#[derive(Clone, Debug)]
pub struct RollbackDsu {
    /// The parent, or for a leader its size negated.
    links: Vec<i32>,
    /// For each merge in force: the leader that lost, its link before, and the merge's serial number.
    history: Vec<(u32, i32, u64)>,
    merges_ever: u64,
}

/// A state of a [`RollbackDsu`] to return to.
#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    merges: usize,
    newest: Option<u64>,
}

impl RollbackDsu {
    /// `n` vertices, each on its own.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If `n` is 2^31 or more.
    #[inline]
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n <= i32::MAX as usize, "{n} vertices are too many");
        let mut links = huge_pages::with_huge_capacity(n);
        links.resize(n, -1);
        Self {
            links,
            history: huge_pages::with_huge_capacity(n),
            merges_ever: 0,
        }
    }

    /// The representative of the component of `a`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    pub fn leader(&self, mut a: usize) -> usize {
        // Most paths are short, and steps in vain cost less than a mispredicted branch.
        for _ in 0..2 {
            a = std::hint::select_unpredictable(self.links[a] < 0, a, self.links[a] as usize);
        }
        while let Ok(parent) = usize::try_from(self.links[a]) {
            a = parent;
        }
        a
    }

    /// Joins the components of `a` and `b`, and returns the leader of the result.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    pub fn merge(&mut self, a: usize, b: usize) -> usize {
        let (mut large, mut small) = (self.leader(a), self.leader(b));
        if large != small {
            if self.links[large] > self.links[small] {
                (large, small) = (small, large);
            }
            let link = std::mem::replace(&mut self.links[small], large as i32);
            self.links[large] += link;
            self.history.push((small as u32, link, self.merges_ever));
            self.merges_ever += 1;
        }
        large
    }

    /// Whether `a` and `b` are in one component.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The size of the component of `a`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    pub fn size(&self, a: usize) -> usize {
        -self.links[self.leader(a)] as usize
    }

    /// The number of components.
    ///
    /// Complexity: O(1).
    pub fn component_count(&self) -> usize {
        self.links.len() - self.history.len()
    }

    /// The present state, for [`rollback`](Self::rollback).
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_after(self.history.len())
    }

    #[inline]
    fn snapshot_after(&self, merges: usize) -> Snapshot {
        let newest = self
            .history
            .get(merges.wrapping_sub(1))
            .map(|merge| merge.2);
        Snapshot { merges, newest }
    }

    /// Undoes the merges made since `snapshot`.
    ///
    /// Complexity: O(1) for each merge undone.
    ///
    /// # Panics
    ///
    /// If a merge made before the snapshot has been undone.
    #[inline]
    #[track_caller]
    pub fn rollback(&mut self, snapshot: Snapshot) {
        assert!(
            self.snapshot_after(snapshot.merges).newest == snapshot.newest,
            "the snapshot after {} merges was itself rolled back",
            snapshot.merges
        );
        self.undo_to(snapshot.merges);
    }

    #[inline]
    fn undo_to(&mut self, merges: usize) {
        for (small, link, _) in self.history.drain(merges..).rev() {
            let large = std::mem::replace(&mut self.links[small as usize], link);
            self.links[large as usize] -= link;
        }
    }

    /// A persistent union-find, offline: calls `step(self, i)` on the version that step `i` builds on.
    ///
    /// Version 0 is the present state, which is restored in the end, and step `i` makes version
    /// `i + 1` of version `bases[i]`. A step may merge and ask. Steps come in depth-first order, not
    /// in that of their indices.
    ///
    /// Complexity: O(1) a step, and O(1) a merge that it makes.
    ///
    /// # Panics
    ///
    /// If a step builds on a later version, or there are 2^32 steps or more.
    ///
    /// ```
    /// let (edges, mut sizes) = ([(0, 1), (0, 2), (1, 2)], [0; 3]);
    /// structures::RollbackDsu::new(3).walk_versions([0, 0, 1], |dsu, i| {
    ///     dsu.merge(edges[i].0, edges[i].1);
    ///     sizes[i] = dsu.size(0);
    /// });
    /// assert_eq!(sizes, [2, 2, 3]);
    /// ```
    #[track_caller]
    pub fn walk_versions(
        &mut self,
        bases: impl IntoIterator<Item = usize>,
        mut step: impl FnMut(&mut Self, usize),
    ) {
        // For each version, the last one made of it and the one before it of the same base, or 0.
        let bases = bases.into_iter();
        let mut links = huge_pages::with_huge_capacity(bases.size_hint().0 + 1);
        links.push([0_u32; 2]);
        for (index, base) in bases.enumerate() {
            assert!(
                base <= index,
                "step {index} builds on the later version {base}"
            );
            let version = u32::try_from(index + 1).expect("there are fewer than 2^32 steps");
            let sibling = std::mem::replace(&mut links[base][0], version);
            links.push([0, sibling]);
        }
        let (mut version, mut stack) = (links[0][0], huge_pages::with_huge_capacity(links.len()));
        loop {
            while version > 0 {
                let [child, sibling] = links[version as usize];
                stack.push((sibling, self.history.len() as u32));
                step(self, version as usize - 1);
                version = child;
            }
            let Some((sibling, merges)) = stack.pop() else {
                return;
            };
            self.undo_to(merges as usize);
            version = sibling;
        }
    }
}
