use super::splay::{Forest, NIL, Summary};
use crate::tree::Tree;
use ac_library::{MapMonoid, Monoid};
use std::collections::HashMap;
use std::hint::select_unpredictable;
use structures::Element;

struct Stretch<F: MapMonoid> {
    /// The identity for the two nodes of an edge.
    value: Element<F>,
    product: Element<F>,
    /// What the children are yet to get.
    pending: F::F,
    is_pending: bool,
    is_vertex: bool,
    has_vertex: bool,
}

impl<F: MapMonoid> Stretch<F> {
    fn new(value: Element<F>, is_vertex: bool) -> Self {
        Self {
            product: value.clone(),
            value,
            pending: F::identity_map(),
            is_pending: false,
            is_vertex,
            has_vertex: is_vertex,
        }
    }

    /// The identity never stays in a product, as that of `SpanSum` would add to its length.
    #[inline]
    fn fold_into(&self, product: &mut Element<F>, has_vertex: &mut bool) {
        let both = F::M::binary_operation(product, &self.product);
        let with_own = select_unpredictable(*has_vertex, both, self.product.clone());
        *product = select_unpredictable(self.has_vertex, with_own, product.clone());
        *has_vertex |= self.has_vertex;
    }

    #[inline]
    fn apply(forest: &mut Forest<Self>, node: usize, f: &F::F) {
        if node == NIL {
            return;
        }
        let own = &mut forest.nodes[node].summary;
        if own.is_vertex {
            own.value = F::mapping(f, &own.value);
        }
        if own.has_vertex {
            own.product = F::mapping(f, &own.product);
        }
        (own.pending, own.is_pending) = (F::composition(f, &own.pending), true);
    }
}

/// A node with sums fills one cache line, and should not lie across two.
#[repr(align(64))]
struct CacheLine;

impl<F: MapMonoid> Summary for Stretch<F> {
    type Alignment = CacheLine;

    #[inline]
    fn push(forest: &mut Forest<Self>, v: usize) {
        let own = &mut forest.nodes[v].summary;
        if std::mem::take(&mut own.is_pending) {
            let f = std::mem::replace(&mut own.pending, F::identity_map());
            for child in forest.nodes[v].children {
                Stretch::apply(forest, child as usize, &f);
            }
        }
    }

    #[inline]
    fn update(forest: &mut Forest<Self>, v: usize) {
        let [left, own, right] =
            [forest.child(v, 0), v, forest.child(v, 1)].map(|node| &forest.nodes[node].summary);
        let (mut product, mut has_vertex) = (own.value.clone(), own.is_vertex);
        left.fold_into(&mut product, &mut has_vertex);
        right.fold_into(&mut product, &mut has_vertex);
        let own = &mut forest.nodes[v].summary;
        (own.product, own.has_vertex) = (product, has_vertex);
    }
}

/// An Euler tour tree: a forest whose edges come and go, with folds and updates of subtrees.
///
/// `F` is a lazy segment tree's `MapMonoid`, whose monoid must be commutative. No root is kept: a
/// subtree is named by its top and the neighbour above that. For sums,
/// [`SubtreeSums`](crate::SubtreeSums) is faster.
///
/// Complexity: O(log n) amortized for each call.
///
/// ```
/// use structures::{RangeAdd, Span, Sum};
/// let mut forest = trees::EulerTourTree::<RangeAdd<Sum<i64>>>::new([1, 10, 100].map(Span::from));
/// forest.link(0, 1);
/// forest.link(1, 2);
/// forest.apply_subtree(1, 0, 5);
/// assert_eq!(forest.subtree_prod(1, 2).sum, 16);
/// forest.cut(0, 1);
/// assert_eq!(forest.component_prod(2).sum, 120);
/// ```
#[doc(alias("ett", "dynamic tree subtree minimum", "dynamic forest connectivity"))]
pub struct EulerTourTree<F: MapMonoid> {
    /// Each splay tree is a cyclic tour. Vertex `v` is node `v + 1`; pairs for edges follow.
    forest: Forest<Stretch<F>>,
    n: usize,
    /// The node that leads from the lesser end of an edge to the greater; the next leads back.
    edges: HashMap<(u32, u32), u32>,
    spare: Vec<u32>,
}

impl<F: MapMonoid> EulerTourTree<F> {
    /// A vertex for each of `values`, without edges.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl IntoIterator<Item = Element<F>>) -> Self {
        let vertices = Vec::from_iter(values.into_iter().map(|value| Stretch::new(value, true)));
        let n = vertices.len();
        let blanks = |count| (0..count).map(|_| Stretch::new(F::M::identity(), false));
        let forest = Forest::new(blanks(1).chain(vertices).chain(blanks(2 * n)));
        let spare = (0..n).rev().map(|edge| (n + 1 + 2 * edge) as u32).collect();
        Self {
            forest,
            n,
            edges: HashMap::new(),
            spare,
        }
    }

    /// The vertices and edges of `tree`, with `values`. It is faster than linking one by one.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If there is not one value for each vertex.
    #[track_caller]
    pub fn from_tree(tree: &Tree, values: impl IntoIterator<Item = Element<F>>) -> Self {
        let mut whole = Self::new(values);
        assert_eq!(whole.n, tree.vertex_count(), "every vertex needs one value");
        let (mut tour, mut returns) = (vec![tree.root() + 1], Vec::new());
        for (parent, child, _) in tree.edges() {
            let first = whole.new_edge(parent, child);
            tour.extend(returns.drain(tree.depth(parent)..).rev());
            tour.extend([first + usize::from(child < parent), child + 1]);
            returns.push(first + usize::from(parent < child));
        }
        tour.extend(returns.into_iter().rev());
        whole.balance(&tour);
        whole
    }

    /// Makes one tree of these lone nodes, and gives its top.
    fn balance(&mut self, tour: &[usize]) -> usize {
        let middle = tour.len() / 2;
        let Some(&top) = tour.get(middle) else {
            return NIL;
        };
        for (side, half) in [&tour[..middle], &tour[middle + 1..]]
            .into_iter()
            .enumerate()
        {
            let child = self.balance(half);
            self.forest.attach(top, side, child);
        }
        Stretch::update(&mut self.forest, top);
        top
    }

    /// The first of two lone nodes for the edge.
    fn new_edge(&mut self, u: usize, v: usize) -> usize {
        let first = self
            .spare
            .pop()
            .expect("a forest has fewer edges than vertices");
        self.edges.insert(Self::key(u, v), first);
        first as usize
    }

    /// Splays the node of `v`, and gives it.
    #[track_caller]
    fn raise(&mut self, v: usize) -> usize {
        assert!(v < self.n, "vertex {v} is outside 0..{}", self.n);
        self.forest.splay(v + 1, NIL);
        v + 1
    }

    fn key(u: usize, v: usize) -> (u32, u32) {
        let narrow = |v: usize| v.try_into().unwrap_or(u32::MAX);
        (narrow(u.min(v)), narrow(u.max(v)))
    }

    /// Puts the step from `parent` to `v` on top, and the step back right below. It gives those
    /// two, and the side of the second.
    #[track_caller]
    fn raise_edge(&mut self, v: usize, parent: usize) -> (usize, usize, usize) {
        let Some(&first) = self.edges.get(&Self::key(v, parent)) else {
            panic!("there is no edge ({v}, {parent})");
        };
        let (down, up) = (
            first as usize + usize::from(v < parent),
            first as usize + usize::from(parent < v),
        );
        self.forest.warm([down, up]);
        self.forest.splay(down, NIL);
        self.forest.splay(up, down);
        (down, up, self.forest.side(up))
    }

    /// The two stretches, of which one may be `NIL`, that the tour passes after `down` and before
    /// `up`.
    fn between(&self, down: usize, up: usize, side: usize) -> [usize; 2] {
        [
            self.forest.child(up, 0),
            if side == 0 {
                self.forest.child(down, 1)
            } else {
                NIL
            },
        ]
    }

    fn join(&mut self, left: usize, right: usize) -> usize {
        if left == NIL || right == NIL {
            return left.max(right);
        }
        let last = self.forest.splay_end(left, 1);
        self.forest.attach(last, 1, right);
        Stretch::update(&mut self.forest, last);
        last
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
        self.forest
            .warm([u, v].map(|end| if end < self.n { end + 1 } else { NIL }));
        let (u, v) = (self.raise(u), self.raise(v));
        u == v || self.forest.parent(u) != NIL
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
        assert!(!self.same(u, v), "{u} and {v} are in one tree already");
        let down = self.new_edge(u, v);
        let (u, v, up) = (u.min(v) + 1, u.max(v) + 1, down + 1);
        // The tour of `v`, turned to start there, goes in after `u`.
        let (before, after) = (self.forest.detach(v, 0), self.forest.detach(u, 1));
        Stretch::update(&mut self.forest, v);
        Stretch::update(&mut self.forest, u);
        let turned = self.join(v, before);
        for (node, children) in [(up, [turned, after]), (down, [u, up])] {
            (0..2).for_each(|side| self.forest.attach(node, side, children[side]));
            Stretch::update(&mut self.forest, node);
        }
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
        let (down, up, side) = self.raise_edge(u, v);
        self.spare.extend(self.edges.remove(&Self::key(u, v)));
        self.forest.detach(down, side);
        self.forest.detach(up, side ^ 1);
        let outer = [
            self.forest.detach(up, side),
            self.forest.detach(down, side ^ 1),
        ];
        self.join(outer[side], outer[side ^ 1]);
    }

    /// The value of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn get(&mut self, v: usize) -> Element<F> {
        let node = self.raise(v);
        self.forest.nodes[node].summary.value.clone()
    }

    /// Replaces the value of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn set(&mut self, v: usize, value: Element<F>) {
        let node = self.raise(v);
        self.forest.nodes[node].summary.value = value;
        Stretch::update(&mut self.forest, node);
    }

    /// The fold of the values in the tree of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn component_prod(&mut self, v: usize) -> Element<F> {
        let node = self.raise(v);
        self.forest.nodes[node].summary.product.clone()
    }

    /// Applies `f` to the values in the tree of `v`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[track_caller]
    pub fn apply_component(&mut self, v: usize, f: F::F) {
        let node = self.raise(v);
        Stretch::apply(&mut self.forest, node, &f);
    }

    /// The fold of the values on the side of `v` of its edge to `parent`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn subtree_prod(&mut self, v: usize, parent: usize) -> Element<F> {
        let (down, up, side) = self.raise_edge(v, parent);
        let (mut product, mut has_vertex) = (F::M::identity(), false);
        for node in self.between(down, up, side) {
            self.forest.nodes[node]
                .summary
                .fold_into(&mut product, &mut has_vertex);
        }
        product
    }

    /// Applies `f` to the values on the side of `v` of its edge to `parent`.
    ///
    /// Complexity: O(log n) amortized.
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn apply_subtree(&mut self, v: usize, parent: usize, f: F::F) {
        let (down, up, side) = self.raise_edge(v, parent);
        for node in self.between(down, up, side) {
            Stretch::apply(&mut self.forest, node, &f);
        }
        Stretch::update(&mut self.forest, up);
        Stretch::update(&mut self.forest, down);
    }
}
