use crate::tree::Tree;

/// A functional graph, where each vertex has one successor: its cycles, tails and jumps of any length.
///
/// For folds along the way, see `graphs::Doubling`.
///
/// Complexity: O(n) to build, and O(log n) a query.
///
/// ```
/// let graph = trees::FunctionalGraph::new(&[1, 2, 3, 2]);
/// assert_eq!((graph.tail_len(0), graph.cycle(0)), (2, &[2, 3][..]));
/// assert_eq!(graph.jump(0, 1_000_000_000_001), 3);
/// assert_eq!((graph.distance(0, 3), graph.distance(3, 0)), (Some(3), None));
/// ```
#[doc(alias(
    "successor graph",
    "permutation cycles",
    "rho",
    "kth successor",
    "planet queries",
    "namori"
))]
#[derive(Clone, Debug)]
pub struct FunctionalGraph {
    tree: Tree,
    /// The cycles one after another; cycle `i` starts at `starts[i]`.
    on_cycles: Vec<usize>,
    starts: Vec<usize>,
    /// The cycle that each vertex reaches, and the index in it where it does.
    entries: Vec<(u32, u32)>,
}

impl FunctionalGraph {
    /// The graph in which `v` leads to `next[v]`.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If a successor is not below n.
    #[inline]
    #[track_caller]
    pub fn new(next: &[usize]) -> Self {
        let n = next.len();
        if let Some(to) = next.iter().find(|&&to| to >= n) {
            panic!("the successor {to} is outside 0..{n}");
        }
        let mut edges = Vec::from_iter(next.iter().copied().enumerate());
        let (mut on_cycles, mut starts, mut entries) = (Vec::new(), vec![0], vec![(0, 0); n]);
        let mut reached_from = vec![n; n];
        for start in 0..n {
            let mut v = start;
            while reached_from[v] == n {
                (reached_from[v], v) = (start, next[v]);
            }
            let first = on_cycles.len();
            while reached_from[v] == start && edges[v].1 != n {
                entries[v] = (starts.len() as u32 - 1, (on_cycles.len() - first) as u32);
                on_cycles.push(v);
                (edges[v].1, v) = (n, next[v]);
            }
            starts.extend((on_cycles.len() > first).then_some(on_cycles.len()));
        }
        let tree = Tree::new(n + 1, &edges, n);
        for (parent, child, _) in tree.edges().filter(|edge| edge.0 != n) {
            entries[child] = entries[parent];
        }
        Self {
            tree,
            on_cycles,
            starts,
            entries,
        }
    }

    /// The tails as one tree: the extra root n is the parent of the vertices on cycles, and any
    /// other vertex has its successor as its parent.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Every cycle, in the order of travel.
    ///
    /// Complexity: O(1) a cycle.
    #[inline]
    pub fn cycles(&self) -> impl ExactSizeIterator<Item = &[usize]> {
        self.starts
            .windows(2)
            .map(|pair| &self.on_cycles[pair[0]..pair[1]])
    }

    /// The index in [`cycles`](Self::cycles) of the one that `v` reaches.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn component_of(&self, v: usize) -> usize {
        self.entries[v].0 as usize
    }

    /// The cycle that `v` reaches, as [`cycles`](Self::cycles) lists it.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn cycle(&self, v: usize) -> &[usize] {
        let index = self.component_of(v);
        &self.on_cycles[self.starts[index]..self.starts[index + 1]]
    }

    /// The number of steps from `v` to its cycle.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn tail_len(&self, v: usize) -> usize {
        let n = self.entries.len();
        assert!(v < n, "vertex {v} is outside 0..{n}");
        self.tree.depth(v) - 1
    }

    /// Where `steps` steps lead from `v`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn jump(&self, v: usize, steps: u64) -> usize {
        let Some(around) = steps.checked_sub(self.tail_len(v) as u64) else {
            return self
                .tree
                .ancestor(v, steps as usize)
                .expect("the tail is longer");
        };
        let cycle = self.cycle(v);
        cycle[((around % cycle.len() as u64) as usize + self.entries[v].1 as usize) % cycle.len()]
    }

    /// The fewest steps that lead from `from` to `to`, or `None` if none do.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[inline]
    #[track_caller]
    pub fn distance(&self, from: usize, to: usize) -> Option<usize> {
        let (tail, len) = (self.tail_len(from), self.cycle(from).len());
        if self.tail_len(to) > 0 {
            return self
                .tree
                .is_ancestor(to, from)
                .then(|| tail - self.tail_len(to));
        }
        let (start, end) = (self.entries[from], self.entries[to]);
        (start.0 == end.0).then(|| tail + (len + end.1 as usize - start.1 as usize) % len)
    }
}
