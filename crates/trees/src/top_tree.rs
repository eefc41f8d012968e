use crate::contours::balanced_cut;
use crate::tree::{NONE, Tree, table};
use huge_pages::{prefetch, with_huge_capacity};

/// A tree DP in the pieces that [`StaticTopTree`] recombines.
///
/// Complexity: the tree counts each call as O(1).
pub trait TreeDp {
    /// The value on a vertex, or `()`.
    type Vertex: Clone;
    /// The value on an edge, or `()`.
    type Edge: Clone;
    /// Some branches of one vertex, merged.
    type Branches: Clone;
    /// A path with all that hangs from it, seen from its near end. More may be joined to its far
    /// end, so this is typically a function of that, such as a matrix.
    type Path: Clone;

    /// No branches.
    fn identity() -> Self::Branches;
    /// Both sets of branches. It must be associative and commutative.
    fn merge(a: &Self::Branches, b: &Self::Branches) -> Self::Branches;
    /// The path of `vertex` alone, with `branches`.
    fn add_vertex(branches: &Self::Branches, vertex: &Self::Vertex) -> Self::Path;
    /// The branch that is `edge` and then `path`, with nothing more at its far end.
    fn add_edge(path: &Self::Path, edge: &Self::Edge) -> Self::Branches;
    /// The path that is `near`, then `edge`, then `far`.
    fn compress(near: &Self::Path, edge: &Self::Edge, far: &Self::Path) -> Self::Path;
}

/// One step of [`StaticTopTree::batch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeChange<V, E> {
    /// Give this vertex this value.
    Vertex(usize, V),
    /// Give the edge with this id this value.
    Edge(usize, E),
}

/// A step of the DP with its inputs, so that redoing it reads one place. Its result goes to a
/// *slot*: twice the index of a later step, plus the side of the input.
enum Step<D: TreeDp, const ENDS: usize> {
    Vertex(D::Vertex, D::Branches),
    Edge(D::Edge, D::Path),
    Merge([D::Branches; 2]),
    /// The upper and the lower path, each from its upper end, and from its lower if that is kept.
    Compress(D::Edge, [[D::Path; ENDS]; 2]),
}

/// The result of a step, which is a path or some branches.
enum Output<D: TreeDp, const ENDS: usize> {
    Path([D::Path; ENDS]),
    Branches(D::Branches),
}

impl<D: TreeDp, const ENDS: usize> Output<D, ENDS> {
    #[inline]
    fn lone(branches: &D::Branches, vertex: &D::Vertex) -> Self {
        let path = D::add_vertex(branches, vertex);
        Self::Path(std::array::from_fn(|_| path.clone()))
    }

    #[inline]
    fn path(self) -> [D::Path; ENDS] {
        let Self::Path(path) = self else {
            unreachable!()
        };
        path
    }

    #[inline]
    fn downward(self) -> D::Path {
        self.path().into_iter().next().unwrap()
    }

    #[inline]
    fn branches(self) -> D::Branches {
        let Self::Branches(branches) = self else {
            unreachable!()
        };
        branches
    }
}

/// What building needs of a position. Gathered first, these reads overlap.
struct Place {
    vertex: u32,
    /// The edge to its parent, and where its subtree ends.
    edge: u32,
    end: u32,
}

/// Dynamic tree DP: the result for the whole tree, from any root, as vertices and edges change.
///
/// `ENDS` is from how many ends it sees a path, which the constructor decides.
///
/// Complexity: O(n log n) to build, with O(n) steps of the DP, and O(log n) steps a change or
/// query.
///
/// ```
/// use trees::{StaticTopTree, Tree, TreeDp};
/// // The farthest vertex. A path is its length, and the farthest from its near end.
/// struct Farthest;
/// impl TreeDp for Farthest {
///     type Vertex = ();
///     type Edge = u64;
///     type Branches = u64;
///     type Path = (u64, u64);
///     fn identity() -> u64 { 0 }
///     fn merge(a: &u64, b: &u64) -> u64 { *a.max(b) }
///     fn add_vertex(farthest: &u64, _: &()) -> (u64, u64) { (0, *farthest) }
///     fn add_edge(path: &(u64, u64), length: &u64) -> u64 { length + path.1 }
///     fn compress(near: &(u64, u64), length: &u64, far: &(u64, u64)) -> (u64, u64) {
///         let gap = near.0 + length;
///         (gap + far.0, near.1.max(gap + far.1))
///     }
/// }
/// let tree = Tree::from_parents(&[0, 0]);
/// let mut top = StaticTopTree::<Farthest>::rerootable(&tree, &[(); 3], &[3, 4]);
/// top.set_edge(0, 5);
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
pub struct StaticTopTree<D: TreeDp, const ENDS: usize = 1> {
    vertices: Vec<D::Vertex>,
    steps: Vec<Step<D, ENDS>>,
    /// The slot of each step, or `NONE`. It is small, so the way up is found before the steps arrive.
    slots: Vec<u32>,
    /// For each vertex its step, or without light children `NONE` and its slot.
    of_vertex: Vec<[u32; 2]>,
    of_edge: Vec<u32>,
    whole: D::Path,
}

impl<D: TreeDp> StaticTopTree<D> {
    /// Runs the DP on `tree` with these values, by vertex and by edge id, for its own root alone.
    ///
    /// Complexity: O(n log n).
    ///
    /// # Panics
    ///
    /// Unless each vertex and edge has one value, or if there are 2^30 vertices or more.
    #[track_caller]
    pub fn new(tree: &Tree, vertices: &[D::Vertex], edges: &[D::Edge]) -> Self {
        Self::build(tree, vertices, edges)
    }

    /// Like [`new`](Self::new), but for [`prod_from`](StaticTopTree::prod_from) too, which doubles the work.
    ///
    /// Complexity: O(n log n).
    ///
    /// # Panics
    ///
    /// Unless each vertex and edge has one value, or if there are 2^30 vertices or more.
    #[track_caller]
    pub fn rerootable(
        tree: &Tree,
        vertices: &[D::Vertex],
        edges: &[D::Edge],
    ) -> StaticTopTree<D, 2> {
        StaticTopTree::build(tree, vertices, edges)
    }
}

impl<D: TreeDp, const ENDS: usize> StaticTopTree<D, ENDS> {
    #[track_caller]
    fn build(tree: &Tree, vertices: &[D::Vertex], edges: &[D::Edge]) -> Self {
        let n = tree.vertex_count();
        assert!(n < 1 << 30, "{n} vertices are too many");
        assert_eq!(
            [vertices.len(), edges.len()],
            [n, n - 1],
            "every vertex and edge needs one value"
        );
        let mut top = Self {
            whole: D::add_vertex(&D::identity(), &vertices[0]),
            vertices: vertices.to_vec(),
            steps: with_huge_capacity(2 * n),
            slots: with_huge_capacity(2 * n),
            of_vertex: vec![[NONE; 2]; n],
            of_edge: vec![0; n - 1],
        };
        let places = table(tree.preorder().zip(0..).map(|(v, position)| Place {
            vertex: v as u32,
            edge: tree.parent_edges[v],
            end: position + tree.size(v) as u32,
        }));
        top.whole = top.chain(&places, edges, 0).0.downward();
        top
    }

    // Those that build call one another as deep as the steps nest, which is O(log n). Each gives
    // its result and where that comes from: a step, or `!v` for a vertex without one.

    fn add_step(&mut self, step: Step<D, ENDS>, sources: &[u32]) -> (Output<D, ENDS>, u32) {
        let index = self.steps.len() as u32;
        for (&source, slot) in sources.iter().zip(2 * index..) {
            match self.slots.get_mut(source as usize) {
                Some(own) => *own = slot,
                None => self.of_vertex[!source as usize][1] = slot,
            }
        }
        self.steps.push(step);
        self.slots.push(NONE);
        (self.run(index), index)
    }

    /// The heavy path from the position `head`.
    fn chain(
        &mut self,
        places: &[Place],
        edges: &[D::Edge],
        head: usize,
    ) -> (Output<D, ENDS>, u32) {
        let size = |position: usize| places[position].end as usize - position;
        if size(head) == 1 {
            return self.stretch(places, edges, head, &[0, 1]);
        }
        let above_leaf = (head..).map(size).take_while(|&size| size > 1);
        let bounds = Vec::from_iter(above_leaf.chain([1, 0]).map(|own| size(head) - own));
        self.stretch(places, edges, head, &bounds)
    }

    fn stretch(
        &mut self,
        places: &[Place],
        edges: &[D::Edge],
        position: usize,
        bounds: &[usize],
    ) -> (Output<D, ENDS>, u32) {
        if bounds.len() > 2 {
            let cut = balanced_cut(bounds);
            let (upper, a) = self.stretch(places, edges, position, &bounds[..=cut]);
            let (lower, b) = self.stretch(places, edges, position + cut, &bounds[cut..]);
            let edge = places[position + cut].edge as usize;
            self.of_edge[edge] = self.steps.len() as u32;
            return self.add_step(
                Step::Compress(edges[edge].clone(), [upper.path(), lower.path()]),
                &[a, b],
            );
        }
        if let Some(later) = places.get(position + 16) {
            prefetch(&self.vertices[later.vertex as usize]);
            prefetch(&edges[later.edge as usize]);
        }
        let v = places[position].vertex as usize;
        if bounds[1] - bounds[0] == 1 {
            return (Output::lone(&D::identity(), &self.vertices[v]), !(v as u32));
        }
        let end = |position: usize| places[position].end as usize;
        let next = |&light: &usize| (light < end(position)).then(|| end(light));
        let lights = Vec::from_iter(std::iter::successors(Some(end(position + 1)), next));
        let (branches, source) = self.bundle(places, edges, &lights);
        self.of_vertex[v][0] = self.steps.len() as u32;
        self.add_step(
            Step::Vertex(self.vertices[v].clone(), branches.branches()),
            &[source],
        )
    }

    fn bundle(
        &mut self,
        places: &[Place],
        edges: &[D::Edge],
        bounds: &[usize],
    ) -> (Output<D, ENDS>, u32) {
        if bounds.len() > 2 {
            let cut = balanced_cut(bounds);
            let [(first, a), (second, b)] =
                [&bounds[..=cut], &bounds[cut..]].map(|half| self.bundle(places, edges, half));
            return self.add_step(Step::Merge([first.branches(), second.branches()]), &[a, b]);
        }
        let (output, source) = self.chain(places, edges, bounds[0]);
        let path = output.downward();
        let edge = places[bounds[0]].edge as usize;
        self.of_edge[edge] = self.steps.len() as u32;
        self.add_step(Step::Edge(edges[edge].clone(), path), &[source])
    }

    #[inline(always)]
    fn run(&self, step: u32) -> Output<D, ENDS> {
        match &self.steps[step as usize] {
            Step::Vertex(vertex, branches) => Output::lone(branches, vertex),
            Step::Edge(edge, path) => Output::Branches(D::add_edge(path, edge)),
            Step::Merge([a, b]) => Output::Branches(D::merge(a, b)),
            Step::Compress(edge, sides) => Output::Path(std::array::from_fn(|end| {
                D::compress(&sides[end][end], edge, &sides[end ^ 1][end])
            })),
        }
    }

    #[inline]
    fn prefetch_step(&self, step: u32) {
        let step = self.steps.as_ptr().wrapping_add(step as usize);
        prefetch(step);
        prefetch(step.wrapping_add(1).wrapping_byte_sub(1));
    }

    /// The slots from `slot` to the last step, whose steps it starts to load.
    #[inline]
    fn way(&self, mut slot: u32) -> Vec<u32> {
        let mut way = Vec::with_capacity(64);
        while slot != NONE {
            self.prefetch_step(slot / 2);
            way.push(slot);
            slot = self.slots[slot as usize / 2];
        }
        way
    }

    /// Stores `output` along `way`, and redoes each step there.
    fn refresh(&mut self, way: Vec<u32>, mut output: Output<D, ENDS>) {
        for slot in way {
            match &mut self.steps[slot as usize / 2] {
                Step::Vertex(_, branches) => *branches = output.branches(),
                Step::Edge(_, path) => *path = output.downward(),
                Step::Merge(sides) => sides[slot as usize % 2] = output.branches(),
                Step::Compress(_, sides) => sides[slot as usize % 2] = output.path(),
            }
            output = self.run(slot / 2);
        }
        self.whole = output.downward();
    }

    /// The way up from `v`, and the branches of its light children.
    #[inline]
    #[track_caller]
    fn locate(&self, v: usize) -> (Vec<u32>, D::Branches) {
        let [step, slot] = self.of_vertex[v];
        let way = self.way(*self.slots.get(step as usize).unwrap_or(&slot));
        match self.steps.get(step as usize) {
            Some(Step::Vertex(_, branches)) => (way, branches.clone()),
            _ => (way, D::identity()),
        }
    }

    /// The value of `v`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `v` is not below n.
    #[track_caller]
    pub fn get_vertex(&self, v: usize) -> &D::Vertex {
        &self.vertices[v]
    }

    /// Replaces the value of `v`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `v` is not below n.
    #[track_caller]
    pub fn set_vertex(&mut self, v: usize, value: D::Vertex) {
        let (way, branches) = self.locate(v);
        if let Some(Step::Vertex(own, _)) = self.steps.get_mut(self.of_vertex[v][0] as usize) {
            own.clone_from(&value);
        }
        self.refresh(way, Output::lone(&branches, &value));
        self.vertices[v] = value;
    }

    /// Replaces the value of edge `id`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn set_edge(&mut self, id: usize, value: D::Edge) {
        let step = self.of_edge[id];
        prefetch(&self.steps[step as usize]);
        let way = self.way(self.slots[step as usize]);
        if let Step::Edge(own, _) | Step::Compress(own, _) = &mut self.steps[step as usize] {
            *own = value;
        }
        self.refresh(way, self.run(step));
    }

    /// Makes `changes` in order, and gives [`all_prod`](Self::all_prod) after each. On a large tree it
    /// is faster than single calls, as their cache misses overlap.
    ///
    /// Complexity: O(log n) a change.
    ///
    /// # Panics
    ///
    /// If there is no such vertex or edge.
    pub fn batch(
        &mut self,
        changes: impl IntoIterator<Item = TreeChange<D::Vertex, D::Edge>>,
    ) -> Vec<D::Path> {
        let mut changes = changes.into_iter();
        let mut results = with_huge_capacity(changes.size_hint().0);
        loop {
            let some = Vec::from_iter(changes.by_ref().take(32));
            if some.is_empty() {
                return results;
            }
            let mut steps = Vec::from_iter(some.iter().map(|change| match *change {
                TreeChange::Vertex(v, _) => self.of_vertex[v][0].min(self.of_vertex[v][1] / 2),
                TreeChange::Edge(id, _) => self.of_edge[id],
            }));
            // All climb side by side, and stop at the last step. Higher ones stay in the cache.
            for _ in 0..10 {
                for step in &mut steps {
                    *step = (*step).min(self.steps.len().saturating_sub(1) as u32);
                    self.prefetch_step(*step);
                    *step = self.slots.get(*step as usize).unwrap_or(&0) / 2;
                }
            }
            for change in some {
                match change {
                    TreeChange::Vertex(v, value) => self.set_vertex(v, value),
                    TreeChange::Edge(id, value) => self.set_edge(id, value),
                }
                results.push(self.whole.clone());
            }
        }
    }

    /// The whole tree, as a path from its root.
    ///
    /// Complexity: O(1).
    pub fn all_prod(&self) -> &D::Path {
        &self.whole
    }
}

impl<D: TreeDp> StaticTopTree<D, 2> {
    /// The whole tree, as the path of `root` alone. It needs [`rerootable`](StaticTopTree::rerootable).
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `root` is not below n.
    #[track_caller]
    pub fn prod_from(&self, root: usize) -> D::Path {
        let (vertex, (way, own)) = (&self.vertices[root], self.locate(root));
        // What lies outside a step: for a path, beyond its two ends; for branches, around their vertex.
        let mut ends: [Option<(D::Path, &D::Edge)>; 2] = [None, None];
        let gather = |branches, ends: &mut [Option<(D::Path, &D::Edge)>; 2]| {
            let beyond = ends.iter_mut().filter_map(Option::take);
            beyond.fold(branches, |all, (path, edge)| {
                D::merge(&all, &D::add_edge(&path, edge))
            })
        };
        let (mut around, mut hub) = (D::identity(), vertex);
        for slot in way.into_iter().rev() {
            let side = slot as usize % 2;
            match &self.steps[slot as usize / 2] {
                Step::Vertex(v, _) => (around, hub) = (gather(D::identity(), &mut ends), v),
                Step::Edge(edge, _) => ends[0] = Some((D::add_vertex(&around, hub), edge)),
                Step::Merge(sides) => around = D::merge(&around, &sides[side ^ 1]),
                Step::Compress(edge, sides) => {
                    let passed = &sides[side ^ 1][side];
                    let joined = match &ends[side ^ 1] {
                        Some((far, edge)) => D::compress(passed, edge, far),
                        None => passed.clone(),
                    };
                    ends[side ^ 1] = Some((joined, edge));
                }
            }
        }
        D::add_vertex(&gather(own, &mut ends), vertex)
    }
}
