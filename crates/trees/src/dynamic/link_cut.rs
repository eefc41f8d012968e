use super::splay::{Forest, NIL, Summary};
use crate::tree::Tree;
use ac_library::Monoid;

struct Folds<M: Monoid> {
    value: M::S,
    /// The product of the stretch from its end on each side.
    products: [M::S; 2],
}

impl<M: Monoid> Summary for Folds<M> {
    type Alignment = ();

    #[inline]
    fn update(forest: &mut Forest<Self>, v: usize) {
        let node = &forest.nodes[v];
        let children = node.children.map(|child| &forest.nodes[child as usize]);
        let product = |from: usize| {
            let part = |side: usize| {
                &children[side].summary.products[from ^ children[side].bits as usize & 1]
            };
            M::binary_operation(
                &M::binary_operation(part(from), &node.summary.value),
                part(from ^ 1),
            )
        };
        forest.nodes[v].summary.products = [product(0), product(1)];
    }
}

/// A link-cut tree: a forest whose edges come and go, with folds of the values on paths.
///
/// Folds go in the order of travel. For a value on an edge, give the edge a vertex of its own. No
/// root is kept: the calls that need one take it.
///
/// Complexity: O(log n) amortized for each call.
///
/// ```
/// let mut forest = trees::LinkCutTree::<ac_library::Additive<i64>>::new([1, 10, 100]);
/// forest.link(0, 1);
/// forest.link(1, 2);
/// assert_eq!(forest.prod(0, 2), Some(111));
/// forest.cut(0, 1);
/// assert_eq!(forest.prod(0, 2), None);
/// ```
#[doc(alias(
    "lct",
    "link cut",
    "dynamic tree",
    "dynamic forest path query",
    "sleator tarjan"
))]
pub struct LinkCutTree<M: Monoid> {
    /// Vertex `v` is node `v + 1`.
    forest: Forest<Folds<M>>,
}

impl<M: Monoid> LinkCutTree<M> {
    /// A vertex for each of `values`, without edges.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl IntoIterator<Item = M::S>) -> Self {
        let folds = |value: M::S| Folds {
            products: [value.clone(), value.clone()],
            value,
        };
        Self {
            forest: Forest::new([M::identity()].into_iter().chain(values).map(folds)),
        }
    }

    /// The vertices and edges of `tree`, with `values`. It is faster than linking one by one.
    ///
    /// Complexity: O(n), and O(n log n) spread over later calls.
    ///
    /// # Panics
    ///
    /// If there is not one value for each vertex.
    #[track_caller]
    pub fn from_tree(tree: &Tree, values: impl IntoIterator<Item = M::S>) -> Self {
        let mut whole = Self::new(values);
        whole.forest.shape_like(tree);
        whole
    }

    /// Whether `u` and `v` are in one tree.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn same(&mut self, u: usize, v: usize) -> bool {
        self.forest.expose_path(u, v)
    }

    /// Adds the edge between `u` and `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If they are in one tree already, or a vertex is not below n.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) {
        self.forest.link(u, v);
    }

    /// Removes the edge between `u` and `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) {
        self.forest.cut(u, v);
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
        self.forest.nodes[self.forest.node(v)].summary.value.clone()
    }

    /// Replaces the value of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn set(&mut self, v: usize, value: M::S) {
        let node = self.forest.node(v);
        self.forest.nodes[node].summary.value = value;
        self.forest.splay(node, NIL);
    }

    /// The fold of the values on the path from `from` to `to`, both included, if there is one.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn prod(&mut self, from: usize, to: usize) -> Option<M::S> {
        self.forest
            .expose_path(from, to)
            .then(|| self.forest.nodes[to + 1].summary.products[self.forest.flip(to + 1)].clone())
    }

    /// The neighbour of `v` on the way to `root`, or `None` if it is the root or in another tree.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn parent(&mut self, v: usize, root: usize) -> Option<usize> {
        (self.forest.expose_path(root, v) && v != root).then(|| {
            let upper = self.forest.flip(v + 1);
            self.forest
                .splay_end(self.forest.child(v + 1, upper), upper ^ 1)
                - 1
        })
    }

    /// The lowest common ancestor of `u` and `v` under `root`, if all three are in one tree.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn lca(&mut self, u: usize, v: usize, root: usize) -> Option<usize> {
        (self.forest.expose_path(root, v) & self.forest.expose_path(root, u))
            .then(|| self.forest.expose(v + 1) - 1)
    }
}
