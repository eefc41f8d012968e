use crate::contours::balanced_cut;
use crate::tree::{NONE, Tree};
use huge_pages::{prefetch, with_huge_capacity};

/// A tree DP in the pieces that [`StaticTopTree`] recombines. `self` holds all the values.
///
/// Complexity: the tree counts each call as O(1).
pub trait TreeDp {
    /// Some branches of one vertex, merged.
    type Branches: Clone;
    /// A path with all that hangs from it, seen from its near end. More may be joined to its far
    /// end, so this is typically a function of that, such as a matrix.
    type Path: Clone;

    /// No branches.
    fn identity(&self) -> Self::Branches;
    /// Both sets of branches. It must be associative and commutative.
    fn merge(&self, a: &Self::Branches, b: &Self::Branches) -> Self::Branches;
    /// The path of `v` alone, with `branches`.
    fn add_vertex(&self, branches: &Self::Branches, v: usize) -> Self::Path;
    /// The branch that is `edge` and then `path`, with nothing more at its far end.
    fn add_edge(&self, path: &Self::Path, edge: usize) -> Self::Branches;
    /// The path that is `near`, then `edge`, then `far`.
    fn compress(&self, near: &Self::Path, edge: usize, far: &Self::Path) -> Self::Path;
}

/// A step of the DP with its inputs, so that redoing it reads one place. Its result goes to a
/// *slot*: twice the index of a later step, plus the side of the input.
enum Step<D: TreeDp> {
    Vertex(u32, D::Branches),
    Edge(u32, D::Path),
    Merge([D::Branches; 2]),
    /// The upper and the lower path, each from its upper and its lower end.
    Compress(u32, [[D::Path; 2]; 2]),
}

/// The result of a step, which is a path from both ends or some branches.
enum Output<D: TreeDp> {
    Path([D::Path; 2]),
    Branches(D::Branches),
}

impl<D: TreeDp> Output<D> {
    #[inline]
    fn path(self) -> [D::Path; 2] {
        let Self::Path(path) = self else {
            unreachable!()
        };
        path
    }

    #[inline]
    fn branches(self) -> D::Branches {
        let Self::Branches(branches) = self else {
            unreachable!()
        };
        branches
    }
}

/// Dynamic tree DP: the result for the whole tree, from any root, as vertices and edges change.
///
/// Complexity: O(n log n) to build, with O(n) steps of the DP, and O(log n) steps a change or
/// query.
///
/// ```
/// use trees::{StaticTopTree, Tree, TreeDp};
/// // The farthest vertex. A path is its length, and the farthest from its near end.
/// struct Lengths(Vec<u64>);
/// impl TreeDp for Lengths {
///     type Branches = u64;
///     type Path = (u64, u64);
///     fn identity(&self) -> u64 { 0 }
///     fn merge(&self, a: &u64, b: &u64) -> u64 { *a.max(b) }
///     fn add_vertex(&self, farthest: &u64, _: usize) -> (u64, u64) { (0, *farthest) }
///     fn add_edge(&self, path: &(u64, u64), edge: usize) -> u64 { self.0[edge] + path.1 }
///     fn compress(&self, near: &(u64, u64), edge: usize, far: &(u64, u64)) -> (u64, u64) {
///         let gap = near.0 + self.0[edge];
///         (gap + far.0, near.1.max(gap + far.1))
///     }
/// }
/// let mut top = StaticTopTree::rerootable(&Tree::from_parents(&[0, 0]), Lengths(vec![3, 4]));
/// top.update_edge(0, |lengths| lengths.0[0] = 5);
/// assert_eq!((top.all_prod().1, top.prod_from(2).1), (5, 9));
/// ```
#[doc(alias(
    "top tree",
    "dynamic dp",
    "ddp",
    "dynamic rerooting",
    "tree dp with updates",
    "global balanced binary tree"
))]
pub struct StaticTopTree<D: TreeDp> {
    dp: D,
    is_rerootable: bool,
    steps: Vec<Step<D>>,
    /// The slot of each step, or `NONE`. It is small, so the way up is found before the steps arrive.
    slots: Vec<u32>,
    /// For each vertex its step, or without light children `NONE` and its slot.
    of_vertex: Vec<[u32; 2]>,
    of_edge: Vec<u32>,
    whole: D::Path,
}

impl<D: TreeDp> StaticTopTree<D> {
    /// Runs `dp` on `tree`, for its own root alone.
    ///
    /// Complexity: O(n log n).
    ///
    /// # Panics
    ///
    /// If there are 2^30 vertices or more.
    pub fn new(tree: &Tree, dp: D) -> Self {
        Self::build(tree, dp, false)
    }

    /// Runs `dp` on `tree` for [`prod_from`](Self::prod_from) too, which doubles the work.
    ///
    /// Complexity: O(n log n).
    ///
    /// # Panics
    ///
    /// If there are 2^30 vertices or more.
    pub fn rerootable(tree: &Tree, dp: D) -> Self {
        Self::build(tree, dp, true)
    }

    fn build(tree: &Tree, dp: D, is_rerootable: bool) -> Self {
        let n = tree.vertex_count();
        assert!(n < 1 << 30, "{n} vertices are too many");
        let mut top = Self {
            whole: dp.add_vertex(&dp.identity(), 0),
            dp,
            is_rerootable,
            steps: with_huge_capacity(2 * n),
            slots: with_huge_capacity(2 * n),
            of_vertex: vec![[NONE; 2]; n],
            of_edge: vec![0; n - 1],
        };
        [top.whole, _] = top.chain(tree, tree.root()).0.path();
        top
    }

    // Those that build call one another as deep as the steps nest, which is O(log n). Each gives
    // its result and where that comes from: a step, or `!v` for a vertex without one.

    fn add_step(&mut self, step: Step<D>, sources: &[u32]) -> (Output<D>, u32) {
        let index = self.steps.len() as u32;
        for (&source, slot) in sources.iter().zip(2 * index..) {
            match self.slots.get_mut(source as usize) {
                Some(own) => *own = slot,
                None => self.of_vertex[!source as usize][1] = slot,
            }
        }
        match step {
            Step::Vertex(v, _) => self.of_vertex[v as usize][0] = index,
            Step::Edge(edge, _) | Step::Compress(edge, _) => self.of_edge[edge as usize] = index,
            Step::Merge(_) => {}
        }
        self.steps.push(step);
        self.slots.push(NONE);
        (self.run(index), index)
    }

    /// The heavy path from `head`.
    fn chain(&mut self, tree: &Tree, head: usize) -> (Output<D>, u32) {
        let vertices = std::iter::successors(Some(head), |&v| tree.children(v).next());
        let sizes = vertices.map(|v| tree.size(v)).chain([0]);
        let bounds = Vec::from_iter(sizes.map(|size| tree.size(head) - size));
        self.stretch(tree, tree.position(head), &bounds)
    }

    fn stretch(&mut self, tree: &Tree, position: usize, bounds: &[usize]) -> (Output<D>, u32) {
        if bounds.len() > 2 {
            let cut = balanced_cut(bounds);
            let (upper, a) = self.stretch(tree, position, &bounds[..=cut]);
            let (lower, b) = self.stretch(tree, position + cut, &bounds[cut..]);
            let edge = tree.parent_edges[tree.vertex_at(position + cut)];
            return self.add_step(Step::Compress(edge, [upper.path(), lower.path()]), &[a, b]);
        }
        let v = tree.vertex_at(position);
        if bounds[1] - bounds[0] == 1 {
            return (self.lone(&self.dp.identity(), v), !(v as u32));
        }
        let lights = tree.children(v).skip(1).map(|child| tree.position(child));
        let (branches, source) =
            self.bundle(tree, &Vec::from_iter(lights.chain([tree.subtree(v).end])));
        self.add_step(Step::Vertex(v as u32, branches.branches()), &[source])
    }

    fn bundle(&mut self, tree: &Tree, bounds: &[usize]) -> (Output<D>, u32) {
        if bounds.len() > 2 {
            let cut = balanced_cut(bounds);
            let [(first, a), (second, b)] =
                [&bounds[..=cut], &bounds[cut..]].map(|half| self.bundle(tree, half));
            return self.add_step(Step::Merge([first.branches(), second.branches()]), &[a, b]);
        }
        let child = tree.vertex_at(bounds[0]);
        let (output, source) = self.chain(tree, child);
        let [path, _] = output.path();
        self.add_step(Step::Edge(tree.parent_edges[child], path), &[source])
    }

    #[inline]
    fn lone(&self, branches: &D::Branches, v: usize) -> Output<D> {
        let path = self.dp.add_vertex(branches, v);
        Output::Path([path.clone(), path])
    }

    #[inline(always)]
    fn run(&self, step: u32) -> Output<D> {
        match &self.steps[step as usize] {
            Step::Vertex(v, branches) => self.lone(branches, *v as usize),
            Step::Edge(edge, path) => Output::Branches(self.dp.add_edge(path, *edge as usize)),
            Step::Merge([a, b]) => Output::Branches(self.dp.merge(a, b)),
            Step::Compress(edge, [upper, lower]) => {
                let downward = self.dp.compress(&upper[0], *edge as usize, &lower[0]);
                let upward = match self.is_rerootable {
                    true => self.dp.compress(&lower[1], *edge as usize, &upper[1]),
                    false => downward.clone(),
                };
                Output::Path([downward, upward])
            }
        }
    }

    /// The slots from `slot` to the last step, whose steps it starts to load.
    #[inline]
    fn way(&self, mut slot: u32) -> Vec<u32> {
        let mut way = Vec::with_capacity(64);
        while slot != NONE {
            let step = self.steps.as_ptr().wrapping_add(slot as usize / 2);
            prefetch(step);
            prefetch(step.wrapping_add(1).wrapping_byte_sub(1));
            way.push(slot);
            slot = self.slots[slot as usize / 2];
        }
        way
    }

    /// Stores `output` along `way`, and redoes each step there.
    fn refresh(&mut self, way: Vec<u32>, mut output: Output<D>) {
        for slot in way {
            match &mut self.steps[slot as usize / 2] {
                Step::Vertex(_, branches) => *branches = output.branches(),
                Step::Edge(_, path) => [*path, _] = output.path(),
                Step::Merge(sides) => sides[slot as usize % 2] = output.branches(),
                Step::Compress(_, sides) => sides[slot as usize % 2] = output.path(),
            }
            output = self.run(slot / 2);
        }
        [self.whole, _] = output.path();
    }

    /// The way up from `v`, and the branches of its light children.
    #[inline]
    #[track_caller]
    fn locate(&self, v: usize) -> (Vec<u32>, D::Branches) {
        let [step, slot] = self.of_vertex[v];
        let way = self.way(*self.slots.get(step as usize).unwrap_or(&slot));
        match self.steps.get(step as usize) {
            Some(Step::Vertex(_, branches)) => (way, branches.clone()),
            _ => (way, self.dp.identity()),
        }
    }

    /// The DP with its present values.
    ///
    /// Complexity: O(1).
    pub fn dp(&self) -> &D {
        &self.dp
    }

    /// Lets `change` alter the value of `v`, and nothing else.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `v` is not below n.
    #[track_caller]
    pub fn update_vertex(&mut self, v: usize, change: impl FnOnce(&mut D)) {
        let (way, branches) = self.locate(v);
        change(&mut self.dp);
        self.refresh(way, self.lone(&branches, v));
    }

    /// Lets `change` alter the value of the edge with the id `edge`, and nothing else.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn update_edge(&mut self, edge: usize, change: impl FnOnce(&mut D)) {
        let step = self.of_edge[edge];
        let way = self.way(self.slots[step as usize]);
        change(&mut self.dp);
        self.refresh(way, self.run(step));
    }

    /// The whole tree, as a path from its root.
    ///
    /// Complexity: O(1).
    pub fn all_prod(&self) -> &D::Path {
        &self.whole
    }

    /// The whole tree, as the path of `root` alone.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// Unless it was made by [`rerootable`](Self::rerootable) and `root` is below n.
    #[track_caller]
    pub fn prod_from(&self, root: usize) -> D::Path {
        assert!(
            self.is_rerootable,
            "prod_from needs StaticTopTree::rerootable"
        );
        let (dp, (way, own)) = (&self.dp, self.locate(root));
        // What lies outside a step: for a path, beyond its two ends; for branches, around their vertex.
        let mut ends: [Option<(D::Path, u32)>; 2] = [None, None];
        let gather = |branches, ends: &mut [Option<(D::Path, u32)>; 2]| {
            let beyond = ends.iter_mut().filter_map(Option::take);
            beyond.fold(branches, |all, (path, edge)| {
                dp.merge(&all, &dp.add_edge(&path, edge as usize))
            })
        };
        let (mut around, mut hub) = (dp.identity(), 0);
        for slot in way.into_iter().rev() {
            let side = slot as usize % 2;
            match &self.steps[slot as usize / 2] {
                Step::Vertex(v, _) => {
                    (around, hub) = (gather(dp.identity(), &mut ends), *v as usize)
                }
                Step::Edge(edge, _) => ends[0] = Some((dp.add_vertex(&around, hub), *edge)),
                Step::Merge(sides) => around = dp.merge(&around, &sides[side ^ 1]),
                Step::Compress(edge, sides) => {
                    let passed = &sides[side ^ 1][side];
                    let joined = match &ends[side ^ 1] {
                        Some((far, edge)) => dp.compress(passed, *edge as usize, far),
                        None => passed.clone(),
                    };
                    ends[side ^ 1] = Some((joined, *edge));
                }
            }
        }
        dp.add_vertex(&gather(own, &mut ends), root)
    }
}
