use sequences::Group;
use std::hint::select_unpredictable;

#[derive(Clone, Copy, Debug)]
struct Node<T> {
    /// The parent, or for a leader its size negated.
    link: i32,
    /// The potential less the parent's, and zero for a leader.
    offset: T,
}

/// A weighted union-find (with potentials): it keeps constraints `x[a] - x[b] = d` on unknowns `x`.
///
/// `T` is a signed integer or a modint; for parity or two-colouring, take a modint mod 2. A group of
/// your own need not be commutative, if its `a - b` is `a + (-b)`.
///
/// Complexity: O(α(n)) amortized.
///
/// ```
/// let mut dsu = structures::WeightedDsu::<i64>::new(4);
/// assert!(dsu.merge(0, 1, 5) && dsu.merge(1, 2, -2));
/// assert_eq!((dsu.diff(0, 2), dsu.diff(0, 3)), (Some(3), None));
/// assert!(!dsu.merge(2, 0, 1));
/// ```
#[doc(alias(
    "weighted union find",
    "potential dsu",
    "union-find with differences",
    "dsu with parity",
    "bipartite dsu"
))]
#[derive(Clone, Debug)]
pub struct WeightedDsu<T> {
    nodes: Vec<Node<T>>,
}

impl<T> WeightedDsu<T> {
    /// `n` unknowns without constraints.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If `n` is 2^31 or more.
    #[track_caller]
    pub fn new(n: usize) -> Self
    where
        T: Group + PartialEq,
    {
        assert!(n <= i32::MAX as usize, "{n} unknowns are too many");
        let (mut nodes, offset) = (huge_pages::with_huge_capacity(n), T::default());
        nodes.resize(n, Node { link: -1, offset });
        Self { nodes }
    }
}

impl<T: Group + PartialEq> WeightedDsu<T> {
    /// The leader of `a`, and `x[a] - x[leader]`. Shortens the path on its way.
    #[inline(always)]
    fn find(&mut self, a: usize) -> (usize, T) {
        // Nearly all paths are short, and steps in vain cost less than a mispredicted branch.
        let mut skip_parent = |a: usize| {
            let up = |a: usize, node: Node<T>| {
                select_unpredictable(node.link < 0, a, node.link as usize)
            };
            let node = self.nodes[a];
            let parent = self.nodes[up(a, node)];
            let (above, offset) = (up(up(a, node), parent), node.offset + parent.offset);
            let link = select_unpredictable(node.link < 0, node.link, above as i32);
            self.nodes[a] = Node { link, offset };
            (above, offset, self.nodes[above].link < 0)
        };
        let (mut above, mut offset, mut leads) = skip_parent(a);
        while !leads {
            let further = skip_parent(above);
            (above, offset, leads) = (further.0, offset + further.1, further.2);
        }
        (above, offset)
    }

    /// Adds the constraint `x[a] - x[b] = diff` and returns `true`, or returns `false` and changes
    /// nothing if it contradicts the earlier ones.
    ///
    /// Complexity: O(α(n)) amortized.
    ///
    /// # Panics
    ///
    /// If an unknown is not below n.
    #[inline]
    pub fn merge(&mut self, a: usize, b: usize, diff: T) -> bool {
        let ((a, above_a), (b, above_b)) = (self.find(a), self.find(b));
        if a == b {
            return above_a - above_b == diff;
        }
        let a_less_b = T::default() - above_a + diff + above_b;
        let (link_a, link_b) = (self.nodes[a].link, self.nodes[b].link);
        let (under_b, under_a) = ((a, b, a_less_b), (b, a, T::default() - a_less_b));
        let (small, large, offset) = select_unpredictable(link_a > link_b, under_b, under_a);
        let link = large as i32;
        self.nodes[small] = Node { link, offset };
        self.nodes[large].link = link_a + link_b;
        true
    }

    /// `x[a] - x[b]`, if the constraints determine it.
    ///
    /// Complexity: O(α(n)) amortized.
    ///
    /// # Panics
    ///
    /// If an unknown is not below n.
    #[inline]
    pub fn diff(&mut self, a: usize, b: usize) -> Option<T> {
        let ((a, above_a), (b, above_b)) = (self.find(a), self.find(b));
        (a == b).then(|| above_a - above_b)
    }

    /// The representative of the component of `a`.
    ///
    /// Complexity: O(α(n)) amortized.
    ///
    /// # Panics
    ///
    /// If an unknown is not below n.
    pub fn leader(&mut self, a: usize) -> usize {
        self.find(a).0
    }

    /// Whether `a` and `b` are in one component.
    ///
    /// Complexity: O(α(n)) amortized.
    ///
    /// # Panics
    ///
    /// If an unknown is not below n.
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The size of the component of `a`.
    ///
    /// Complexity: O(α(n)) amortized.
    ///
    /// # Panics
    ///
    /// If an unknown is not below n.
    pub fn size(&mut self, a: usize) -> usize {
        let leader = self.leader(a);
        -self.nodes[leader].link as usize
    }
}
