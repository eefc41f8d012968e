use huge_pages::{prefetch, with_huge_capacity};
use std::hint::select_unpredictable;

/// The union-find of this crate, which spares a solution building `structures`.
pub(crate) struct Sets {
    parents: Vec<u32>,
    ranks: Vec<u8>,
}

impl Sets {
    #[inline]
    pub fn new(n: usize) -> Self {
        let mut parents = with_huge_capacity(n);
        parents.extend(0..n as u32);
        let ranks = vec![0; n];
        Self { parents, ranks }
    }

    #[inline]
    pub fn prefetch(&self, v: usize) {
        prefetch(self.parents.as_ptr().wrapping_add(v));
    }

    #[inline]
    pub fn leader(&mut self, mut v: usize) -> usize {
        // Most ways are two steps at most, and those take no branch.
        loop {
            let above = self.parents[self.parents[v] as usize];
            self.parents[v] = above;
            v = above as usize;
            if self.parents[v] == above {
                return v;
            }
        }
    }

    /// The leader of both, and whether they were apart.
    #[inline]
    pub fn merge(&mut self, u: usize, v: usize) -> (usize, bool) {
        let (u, v) = (self.leader(u), self.leader(v));
        let (a, b) = (self.ranks[u], self.ranks[v]);
        let leader = select_unpredictable(a < b, v, u);
        self.parents[u ^ v ^ leader] = leader as u32;
        self.ranks[leader] += u8::from((a == b) & (u != v));
        (leader, u != v)
    }
}
