use crate::path_sums::PathOperation;
use crate::tree::{Tree, table};
use ac_library::Monoid;
use huge_pages::prefetch;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::OnceLock;

/// A heavy path is cut into pieces of this many positions, whose prefixes are kept folded. An update
/// pays for that once, and a query gains on every heavy path.
const PIECE: usize = 16;

/// The folds downwards and upwards of `upper` and then `lower`, from those of each.
#[inline]
fn both_ways<M: Monoid>(upper: &[M::S; 2], lower: &[M::S; 2]) -> [M::S; 2] {
    [
        M::binary_operation(&upper[0], &lower[0]),
        M::binary_operation(&lower[1], &upper[1]),
    ]
}

/// Extends the path `folded` over the stretch just above it: at its end if `UP`, else at its start.
#[inline(always)]
fn extend<M: Monoid, const UP: bool>(folded: &mut M::S, stretch: &[M::S; 2]) {
    *folded = match UP {
        true => M::binary_operation(folded, &stretch[1]),
        false => M::binary_operation(&stretch[0], folded),
    };
}

/// A segment tree for each of some runs of positions, aligned to the start of its run.
///
/// They share one array: blocks of one length are disjoint, so the block of 2^k positions from `i`
/// can be node `(size + i) >> k` wherever it starts. A node holds the folds downwards and upwards.
struct Blocks<M: Monoid> {
    nodes: Vec<[M::S; 2]>,
}

impl<M: Monoid> Blocks<M> {
    fn new(
        n: usize,
        values: impl Iterator<Item = M::S>,
        runs: impl Iterator<Item = Range<usize>>,
    ) -> Self {
        let size = n.next_power_of_two();
        let blanks = repeat_n(M::identity(), size);
        let nodes = table(blanks.chain(values).map(|value| [value.clone(), value]));
        let mut blocks = Self { nodes };
        for run in runs {
            for level in 1..=run.len().ilog2() {
                let starts = (0..run.len() >> level).map(|i| run.start + (i << level));
                starts.for_each(|start| blocks.join(size + start, level));
            }
        }
        blocks
    }

    /// The node of position 0.
    #[inline]
    fn size(&self) -> usize {
        1 << (self.nodes.len() - 1).ilog2()
    }

    #[inline]
    fn join(&mut self, leaf: usize, level: u32) {
        let half = leaf >> (level - 1);
        self.nodes[leaf >> level] = both_ways::<M>(&self.nodes[half], &self.nodes[half + 1]);
    }

    fn set(&mut self, run: Range<usize>, position: usize, value: M::S) {
        let (size, offset) = (self.size(), position - run.start);
        self.nodes[size + position] = [value.clone(), value];
        for level in 1..=(offset ^ run.len()).ilog2() {
            self.join(size + run.start + (offset >> level << level), level);
        }
    }

    /// Like [`extend`], over `range` of the run from `top`.
    #[inline(always)]
    fn climb<const UP: bool>(&self, folded: &mut M::S, top: usize, range: Range<usize>) {
        let (base, start, mut end) = (self.size() + top, range.start - top, range.end - top);
        while end > start {
            let level = match start {
                0 => end.trailing_zeros(),
                _ => end.trailing_zeros().min((end - start).ilog2()),
            };
            end -= 1 << level;
            extend::<M, UP>(folded, &self.nodes[(base + end) >> level]);
        }
    }
}

/// Path queries with point updates on a tree: the fold of the values on a path.
///
/// Folds go in the order of travel, so the monoid need not be commutative. For values on edges, put
/// each on its lower vertex. For sums, [`PathSums`](crate::PathSums) is faster.
///
/// Complexity: O(log² n) a query, and O(log n) an update.
///
/// ```
/// use trees::{PathFold, Tree};
/// let tree = Tree::from_parents(&[0, 1, 0]);
/// let mut maxima = PathFold::<ac_library::Max<i32>>::new(&tree, &[7, 1, 2, 3]);
/// maxima.set(1, 5);
/// assert_eq!((maxima.prod(2, 3), maxima.edge_prod(2, 3)), (7, 5));
/// ```
#[doc(alias(
    "path query",
    "path maximum",
    "hld segment tree",
    "non-commutative path folds"
))]
pub struct PathFold<'a, M: Monoid> {
    tree: &'a Tree,
    /// The runs are the heavy paths, so most of a path is prefixes, of few blocks each.
    chains: Blocks<M>,
    /// The folds from the start of its piece to each position.
    prefixes: Vec<[M::S; 2]>,
    /// By the top of a heavy path, where it ends.
    ends: Vec<u32>,
    /// One run of everything, made when a subtree is first asked for.
    whole: OnceLock<Blocks<M>>,
}

impl<'a, M: Monoid> PathFold<'a, M> {
    /// Puts `values[v]` on each vertex `v`.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If there is not one value for each vertex.
    #[track_caller]
    pub fn new(tree: &'a Tree, values: &[M::S]) -> Self {
        let n = tree.vertex_count();
        assert_eq!(values.len(), n, "every vertex needs one value");
        let mut ends = huge_pages::zeroed_words(n);
        (tree.chains.iter().zip(1..)).for_each(|(chain, end)| ends[chain.top as usize] = end);
        let runs = (0..n)
            .map(|top| top..ends[top] as usize)
            .filter(|run| run.len() > 1);
        let chains = Blocks::new(n, tree.preorder().map(|v| values[v].clone()), runs);
        let prefixes = table(chains.nodes[chains.size()..].iter().cloned());
        let mut folds = Self {
            tree,
            chains,
            prefixes,
            ends,
            whole: OnceLock::new(),
        };
        (0..n).for_each(|position| folds.refresh(position));
        folds
    }

    #[inline]
    fn refresh(&mut self, position: usize) {
        let own = &self.chains.nodes[self.chains.size() + position];
        self.prefixes[position] = match (position - self.tree.chains[position].top as usize) % PIECE
        {
            0 => own.clone(),
            _ => both_ways::<M>(&self.prefixes[position - 1], own),
        };
    }

    /// The value of `v`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn get(&self, v: usize) -> M::S {
        self.chains.nodes[self.chains.size() + self.tree.position(v)][0].clone()
    }

    /// Replaces the value of `v`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn set(&mut self, v: usize, value: M::S) {
        let (n, position) = (self.tree.vertex_count(), self.tree.position(v));
        if let Some(whole) = self.whole.get_mut() {
            whole.set(0..n, position, value.clone());
        }
        let top = self.tree.chains[position].top as usize;
        let end = self.ends[top] as usize;
        self.chains.set(top..end, position, value);
        let piece_end = position + PIECE - (position - top) % PIECE;
        (position..end.min(piece_end)).for_each(|position| self.refresh(position));
    }

    /// The fold of the values on the path from `from` to `to`, both included.
    ///
    /// Complexity: O(log² n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn prod(&self, from: usize, to: usize) -> M::S {
        self.fold(from, to, 0)
    }

    /// The fold over the edges from `from` to `to`: the path without its lowest common ancestor.
    ///
    /// Complexity: O(log² n).
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn edge_prod(&self, from: usize, to: usize) -> M::S {
        self.fold(from, to, 1)
    }

    /// The fold of the values in the subtree of `v`, in preorder.
    ///
    /// Complexity: O(log n), after O(n) in the first call.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn subtree_prod(&self, v: usize) -> M::S {
        let whole = self.whole.get_or_init(|| {
            let leaves = &self.chains.nodes[self.chains.size()..];
            let values = leaves.iter().map(|leaf| leaf[0].clone());
            Blocks::new(leaves.len(), values, std::iter::once(0..leaves.len()))
        });
        let mut folded = M::identity();
        whole.climb::<false>(&mut folded, 0, self.tree.subtree(v));
        folded
    }

    /// Runs `operations` in order, and gives the [`prod`](Self::prod) of each query. On a large tree
    /// it is faster than single calls, as their cache misses overlap.
    ///
    /// Complexity: O(log² n) an operation.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    pub fn batch(
        &mut self,
        operations: impl IntoIterator<Item = PathOperation<M::S>>,
    ) -> Vec<M::S> {
        let (mut operations, mut answers) = (operations.into_iter(), Vec::new());
        loop {
            let some = Vec::from_iter(operations.by_ref().take(32));
            if some.is_empty() {
                return answers;
            }
            let ends = some.iter().flat_map(|operation| match *operation {
                PathOperation::Update(v, _) => [v, v],
                PathOperation::Query(from, to) => [from, to],
            });
            self.warm(ends.map(|v| self.tree.position(v)).collect());
            for operation in some {
                match operation {
                    PathOperation::Update(v, value) => self.set(v, value),
                    PathOperation::Query(from, to) => answers.push(self.prod(from, to)),
                }
            }
        }
    }

    /// Starts to load the small blocks at `positions`, and the lowest heavy paths above them.
    fn warm(&self, mut positions: Vec<usize>) {
        let (nodes, size) = (self.chains.nodes.as_ptr(), self.chains.size());
        for round in 0..4 {
            for position in &mut positions {
                let chain = self.tree.chains[*position];
                prefetch(&self.prefixes[*position]);
                if round == 0 {
                    let height = (*position as u32 - chain.top + 1).ilog2();
                    prefetch(&self.ends[chain.top as usize]);
                    for level in 0..7 {
                        prefetch(nodes.wrapping_add((size + *position) >> level.min(height)));
                    }
                }
                // `NONE`, above the root's path, turns into the root.
                *position = (chain.above as i32).max(0) as usize;
            }
        }
    }

    /// Extends `folded` from `position` up the heavy paths that start after `other`, and gives where that ends.
    #[inline(always)]
    fn leave_chains<const UP: bool>(
        &self,
        folded: &mut M::S,
        mut position: usize,
        other: usize,
    ) -> usize {
        loop {
            let chain = self.tree.chains[position];
            let top = chain.top as usize;
            if top <= other {
                return position;
            }
            extend::<M, UP>(folded, &self.prefixes[position]);
            self.chains
                .climb::<UP>(folded, top, top..position - (position - top) % PIECE);
            position = chain.above as usize;
        }
    }

    /// The fold of the path without its `skipped` highest vertices.
    #[track_caller]
    fn fold(&self, from: usize, to: usize, skipped: usize) -> M::S {
        let (mut a, mut b) = (self.tree.position(from), self.tree.position(to));
        let (mut up, mut down) = (M::identity(), M::identity());
        // The later end climbs to the heavy path that both have above them, and then the other.
        a = self.leave_chains::<true>(&mut up, a, b);
        b = self.leave_chains::<false>(&mut down, b, a);
        a = self.leave_chains::<true>(&mut up, a, b);
        let top = self.tree.chains[a].top as usize;
        match a > b {
            true => self.chains.climb::<true>(&mut up, top, b + skipped..a + 1),
            false => self
                .chains
                .climb::<false>(&mut down, top, a + skipped..b + 1),
        }
        M::binary_operation(&up, &down)
    }
}
