use std::hint::select_unpredictable;

/// Union-find (disjoint set union): `merge`, `same`, `leader`, `size` and `groups`.
///
/// It has the methods of ac-library-rs's `Dsu`, and picks the same leaders.
///
/// Complexity: O(α(n)) amortized.
///
/// # Panics
///
/// If a vertex is not below n.
///
/// ```
/// let mut dsu = structures::Dsu::new(3);
/// dsu.merge(0, 2);
/// assert_eq!((dsu.same(0, 1), dsu.size(2)), (false, 2));
/// assert_eq!(dsu.groups(), [vec![0, 2], vec![1]]);
/// ```
#[doc(alias(
    "union find",
    "disjoint set union",
    "ufds",
    "uf",
    "connected components",
    "ac_library::Dsu"
))]
#[derive(Clone, Debug)]
pub struct Dsu {
    /// The parent, or for a leader its size negated.
    links: Vec<i32>,
}

impl Dsu {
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
        Self { links }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, a: usize) {
        sequences::prefetch(self.links.as_ptr().wrapping_add(a));
    }

    /// The representative of the component of `a`.
    #[inline(always)]
    pub fn leader(&mut self, mut a: usize) -> usize {
        let links = &mut self.links[..];
        loop {
            // Nearly all paths are short, and steps in vain cost less than a mispredicted branch.
            let up = |a: usize| select_unpredictable(links[a] < 0, a, links[a] as usize);
            let above = up(up(a));
            let link = links[above];
            links[a] = select_unpredictable(a == above, link, above as i32);
            if link < 0 {
                return above;
            }
            (links[a], a) = (link, link as usize);
        }
    }

    /// Joins the components of `a` and `b`, and returns the leader of the result.
    #[inline(always)]
    pub fn merge(&mut self, a: usize, b: usize) -> usize {
        let (a, b) = (self.leader(a), self.leader(b));
        self.link(a, b)
    }

    /// `merge` for two leaders.
    #[inline(always)]
    pub(crate) fn link(&mut self, a: usize, b: usize) -> usize {
        let (link_a, link_b) = (self.links[a], self.links[b]);
        let (large, small) = select_unpredictable(link_a > link_b, (b, a), (a, b));
        self.links[small] = large as i32;
        self.links[large] = link_a + select_unpredictable(a == b, 0, link_b);
        large
    }

    /// Whether `a` and `b` are in one component.
    #[inline(always)]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The size of the component of `a`.
    #[inline]
    pub fn size(&mut self, a: usize) -> usize {
        let leader = self.leader(a);
        -self.links[leader] as usize
    }

    /// The components in the order of their leaders, each in ascending order.
    ///
    /// Complexity: O(n α(n)).
    #[inline]
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let room = |&link: &i32| Vec::with_capacity(-link.min(0) as usize);
        let mut groups = Vec::from_iter(self.links.iter().map(room));
        (0..groups.len()).for_each(|a| groups[self.leader(a)].push(a));
        groups.retain(|group| !group.is_empty());
        groups
    }
}
