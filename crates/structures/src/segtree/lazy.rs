use super::{Element, InitialValues, prefetch_path, step_if, store, store_to_root, with_products};
use crate::operation::{Operation, run_batch};
use crate::position::check_position;
use ac_library::{MapMonoid, Monoid};
use sequences::half_open;
use std::fmt;
use std::mem::replace;
use std::ops::{Range, RangeBounds};

/// A lazy segment tree: `apply_range` and `prod`. `RangeAdd` and its kin are ready-made updates.
///
/// It has the methods of ac-library-rs's `LazySegtree` and takes its `MapMonoid`s, but `new` takes
/// the values, and queries need no `&mut`.
///
/// Complexity: O(n), and O(log n) an update or a query.
///
/// # Panics
///
/// If a position or a range is out of bounds, or a range is reversed.
///
/// ```
/// use structures::{LazySegtree, RangeAdd};
/// let mut tree = LazySegtree::<RangeAdd<ac_library::Min<i64>>>::new(vec![0; 4]);
/// tree.apply_range(..3, 7);
/// assert_eq!((tree.prod(1..3), tree.all_prod()), (7, 0));
/// ```
#[doc(alias(
    "lazy segment tree",
    "lazy propagation",
    "range update range query",
    "ac_library::LazySegtree"
))]
pub struct LazySegtree<F: MapMonoid> {
    len: usize,
    /// The product under each node, before the updates that wait above it.
    nodes: Vec<Element<F>>,
    /// For each inner node, the update that its children still lack. Higher ones are later.
    waiting: Vec<F::F>,
}

impl<F: MapMonoid> LazySegtree<F> {
    /// The tree of `values`, such as `vec![0; n]`.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl InitialValues<Element<F>>) -> Self {
        let (len, nodes) = with_products::<F::M>(values);
        let mut waiting = huge_pages::with_huge_capacity(nodes.len() / 2);
        waiting.resize(nodes.len() / 2, F::identity_map());
        Self {
            len,
            nodes,
            waiting,
        }
    }

    #[inline(always)]
    fn update_node(&mut self, k: usize, f: &F::F) {
        self.nodes[k] = F::mapping(f, &self.nodes[k]);
        if let Some(waiting) = self.waiting.get_mut(k) {
            *waiting = F::composition(f, waiting);
        }
    }

    /// Takes what waits at `k`, to be followed by `later`. Carrying it down a path spares updating
    /// the nodes on the path, which are renewed on the way back.
    #[inline(always)]
    fn take(&mut self, k: usize, later: &F::F) -> F::F {
        F::composition(later, &replace(&mut self.waiting[k], F::identity_map()))
    }

    /// Moves what waits above `k` to the siblings of its path, and returns what `k` itself lacks.
    #[inline]
    fn open(&mut self, k: usize) -> F::F {
        let mut lacking = F::identity_map();
        for level in (0..k.ilog2()).rev() {
            lacking = self.take(k >> level >> 1, &lacking);
            self.update_node((k >> level) ^ 1, &lacking);
        }
        lacking
    }

    /// `value` after the updates that wait above node `k`.
    #[inline]
    fn lift(&self, mut k: usize, mut value: Element<F>) -> Element<F> {
        while k > 1 {
            k /= 2;
            value = F::mapping(&self.waiting[k], &value);
        }
        value
    }

    /// Starts to load the paths to both ends of `range`.
    #[inline(always)]
    fn prefetch(&self, range: &Range<usize>) {
        for position in [range.start, range.end.wrapping_sub(1)] {
            let leaf = position.wrapping_add(self.waiting.len());
            prefetch_path(&self.nodes, leaf);
            prefetch_path(&self.waiting, leaf / 2);
        }
    }

    /// The first and the last leaf of `range`.
    #[inline]
    #[track_caller]
    fn ends(&self, range: impl RangeBounds<usize>) -> Option<(usize, usize)> {
        let Range { start, end } = half_open(range, self.len);
        let (first, last) = (self.waiting.len() + start, self.waiting.len() + end - 1);
        (start < end).then_some((first, last))
    }

    /// Replaces the element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn set(&mut self, position: usize, value: Element<F>) {
        check_position(position, self.len);
        let leaf = self.waiting.len() + position;
        self.open(leaf);
        store_to_root::<F::M>(&mut self.nodes, leaf, value);
    }

    /// The element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn get(&self, position: usize) -> Element<F> {
        check_position(position, self.len);
        let leaf = self.waiting.len() + position;
        self.lift(leaf, self.nodes[leaf].clone())
    }

    /// The product of the elements in `range`, left to right; the identity if there are none.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn prod(&self, range: impl RangeBounds<usize>) -> Element<F> {
        let range = half_open(range, self.len);
        self.prefetch(&range);
        self.prod_loaded(range)
    }

    #[inline(always)]
    #[track_caller]
    fn prod_loaded(&self, range: Range<usize>) -> Element<F> {
        let Some((mut l, mut r)) = self.ends(range) else {
            return F::M::identity();
        };
        let (mut left, mut right) = (self.nodes[l].clone(), self.nodes[r].clone());
        if l == r {
            return self.lift(l, left);
        }
        while l ^ r > 1 {
            // A step in vain takes node 0, the identity, so it cannot overflow.
            let (next, previous) = (
                &self.nodes[(l ^ 1) * (!l & 1)],
                &self.nodes[(r ^ 1) * (r & 1)],
            );
            left = step_if(l & 1 == 0, left, |left| F::binary_operation(left, next));
            right = step_if(r & 1 == 1, right, |right| {
                F::binary_operation(previous, right)
            });
            (l, r) = (l / 2, r / 2);
            left = F::mapping(&self.waiting[l], &left);
            right = F::mapping(&self.waiting[r], &right);
        }
        self.lift(l, F::binary_operation(&left, &right))
    }

    /// The product of all the elements.
    ///
    /// Complexity: O(1).
    pub fn all_prod(&self) -> Element<F> {
        self.nodes[1].clone()
    }

    /// Applies `f` to the element at `position`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn apply(&mut self, position: usize, f: F::F) {
        check_position(position, self.len);
        let leaf = self.waiting.len() + position;
        let lacking = self.open(leaf);
        let value = F::mapping(&F::composition(&f, &lacking), &self.nodes[leaf]);
        store_to_root::<F::M>(&mut self.nodes, leaf, value);
    }

    /// Applies `f` to each element in `range`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn apply_range(&mut self, range: impl RangeBounds<usize>, f: F::F) {
        let range = half_open(range, self.len);
        self.prefetch(&range);
        self.apply_loaded(range, f);
    }

    #[inline(always)]
    #[track_caller]
    fn apply_loaded(&mut self, range: Range<usize>, f: F::F) {
        let Some((mut l, mut r)) = self.ends(range) else {
            return;
        };
        if l == r {
            return self.apply(l - self.waiting.len(), f);
        }
        let then_f = |earlier: &F::F| F::composition(&f, earlier);
        let height = (l ^ r).ilog2();
        let fork = l >> height >> 1;
        let above_fork = self.open(fork);
        let mut left = self.take(fork, &above_fork);
        let mut right = left.clone();
        for level in (0..height).rev() {
            let (l, r) = (l >> level, r >> level);
            (left, right) = (self.take(l / 2, &left), self.take(r / 2, &right));
            self.update_node(l ^ 1, &step_if(l & 1 == 0, left.clone(), then_f));
            self.update_node(r ^ 1, &step_if(r & 1 == 1, right.clone(), then_f));
        }
        let nodes = &mut self.nodes[..];
        let mut left = F::mapping(&then_f(&left), &nodes[l]);
        let mut right = F::mapping(&then_f(&right), &nodes[r]);
        for _ in 0..height {
            (left, right) = (
                store::<F::M>(nodes, l, left),
                store::<F::M>(nodes, r, right),
            );
            (l, r) = (l / 2, r / 2);
        }
        nodes[l] = left;
        store_to_root::<F::M>(nodes, r, right);
    }

    /// The answers of many [`Operation`]s, each an `apply_range` or a `prod`: faster on a large tree.
    ///
    /// Complexity: O(log n) an operation.
    pub fn batch(
        &mut self,
        operations: impl IntoIterator<Item = Operation<Range<usize>, F::F>>,
    ) -> Vec<Element<F>> {
        let prefetch = |tree: &Self, operation: &Operation<_, _>| {
            let (Operation::Update(range, _) | Operation::Query(range)) = operation;
            tree.prefetch(range);
        };
        run_batch(
            self,
            operations,
            prefetch,
            Self::apply_loaded,
            Self::prod_loaded,
        )
    }

    /// The first leaf of `range` under node `k`, counted from the side `from`, that `take` refuses.
    fn first_refused(
        &self,
        (k, width): (usize, usize),
        lacking: &F::F,
        (range, from): (&Range<usize>, usize),
        take: &mut impl FnMut(Element<F>) -> bool,
    ) -> Option<usize> {
        let start = k * width - self.waiting.len();
        let end = start + width;
        let outside = end <= range.start || range.end <= start;
        let inside = range.start <= start && end <= range.end;
        if outside || inside && take(F::mapping(lacking, &self.nodes[k])) {
            return None;
        }
        if width == 1 {
            return Some(start);
        }
        let lacking = F::composition(lacking, &self.waiting[k]);
        let mut under =
            |child| self.first_refused((child, width / 2), &lacking, (range, from), take);
        under(2 * k + from).or_else(|| under(2 * k + 1 - from))
    }

    #[track_caller]
    fn search(
        &self,
        range: impl RangeBounds<usize>,
        from: usize,
        mut holds: impl FnMut(Element<F>) -> bool,
    ) -> Option<usize> {
        let (range, mut prod) = (half_open(range, self.len), F::M::identity());
        assert!(
            holds(prod.clone()),
            "the condition fails for an empty range"
        );
        let mut take = |next| {
            let longer = match from {
                0 => F::binary_operation(&prod, &next),
                _ => F::binary_operation(&next, &prod),
            };
            holds(longer.clone()).then(|| prod = longer).is_some()
        };
        self.first_refused(
            (1, self.waiting.len()),
            &F::identity_map(),
            (&range, from),
            &mut take,
        )
    }

    /// The greatest `end` for which `holds(prod(start..end))`, if it fails for all greater ones.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `start` is past the end, or `holds` fails for the identity.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(Element<F>) -> bool) -> usize {
        self.search(start.., 0, holds).unwrap_or(self.len)
    }

    /// The least `start` for which `holds(prod(start..end))`, if it fails for all lesser ones.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If `end` is past the end, or `holds` fails for the identity.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(Element<F>) -> bool) -> usize {
        self.search(..end, 1, holds)
            .map_or(0, |refused| refused + 1)
    }
}

impl<F: MapMonoid> From<Vec<Element<F>>> for LazySegtree<F> {
    fn from(values: Vec<Element<F>>) -> Self {
        Self::new(values)
    }
}

impl<F: MapMonoid> FromIterator<Element<F>> for LazySegtree<F> {
    fn from_iter<I: IntoIterator<Item = Element<F>>>(values: I) -> Self {
        Self::new(values)
    }
}

impl<F: MapMonoid> Default for LazySegtree<F> {
    fn default() -> Self {
        Self::new([])
    }
}

impl<F: MapMonoid> Clone for LazySegtree<F> {
    fn clone(&self) -> Self {
        let (nodes, waiting) = (self.nodes.clone(), self.waiting.clone());
        Self {
            nodes,
            waiting,
            ..*self
        }
    }
}

impl<F: MapMonoid> fmt::Debug for LazySegtree<F>
where
    Element<F>: fmt::Debug,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list()
            .entries((0..self.len).map(|i| self.get(i)))
            .finish()
    }
}
