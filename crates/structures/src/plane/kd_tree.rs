use crate::position::check_position;
use crate::segtree::Overlap;
use crate::{Element, LazySegtree};
use ac_library::{MapMonoid, Monoid};
use sequences::prefetch;
use sequences::{Compression, compress};
use std::ops::RangeBounds;

/// A box of ranks as its least x and y and its greatest x and y negated, so that one box holds
/// another if it is less or equal in all four.
type Bounds = [i32; 4];

fn holds(outer: &Bounds, inner: &Bounds) -> bool {
    (0..4).fold(true, |all, i| all & (outer[i] <= inner[i]))
}

fn meets(a: &Bounds, b: &Bounds) -> bool {
    holds(a, &[-b[2], -b[3], -b[0], -b[1]])
}

/// Orders points so that each node of a tree `width` wide splits its own along an axis in turn.
fn arrange(points: &mut [([i32; 2], usize)], width: usize, axis: usize) {
    if points.len() > 1 {
        let half = width / 2;
        if half < points.len() {
            points.select_nth_unstable_by_key(half, |(ranks, _)| ranks[axis]);
        }
        points
            .chunks_mut(half)
            .for_each(|part| arrange(part, half, 1 - axis));
    }
}

/// A k-d tree with lazy updates: `apply_range` and `prod` on the points in a rectangle.
///
/// `F` is as for a [`LazySegtree`], with a commutative monoid. The points are given in advance and
/// go by their index; one that is to come later can hold an element of no effect until then, such
/// as `Span::with_len(0, 0)`.
///
/// Complexity: O(n log n) time and O(n) memory; O(√n) a rectangle, and O(log n) a point.
///
/// ```
/// use structures::{KdTree, RangeAdd};
/// let mut tree = KdTree::<RangeAdd<ac_library::Max<i64>>>::new([(1, 9, 4), (5, -2, 0)]);
/// tree.apply_range(3.., .., 10);
/// assert_eq!((tree.prod(.., ..), tree.get(0)), (10, 4));
/// ```
#[doc(alias(
    "kd tree",
    "k-d tree",
    "2d lazy segment tree",
    "rectangle update rectangle query"
))]
pub struct KdTree<F: MapMonoid> {
    axes: [Compression<i64>; 2],
    /// The position in `tree` of each point.
    positions: Vec<usize>,
    tree: LazySegtree<F>,
    /// For each node of `tree`.
    bounds: Vec<Bounds>,
}

impl<F: MapMonoid> KdTree<F> {
    /// The tree of points `(x, y, element)`, which may share a place.
    ///
    /// Complexity: O(n log n).
    pub fn new(points: impl IntoIterator<Item = (i64, i64, Element<F>)>) -> Self {
        let points = Vec::from_iter(points);
        let coordinates: [Vec<i64>; 2] = [
            points.iter().map(|point| point.0).collect(),
            points.iter().map(|point| point.1).collect(),
        ];
        let [xs, ys] = coordinates.each_ref().map(|values| compress(values));
        let mut order =
            Vec::from_iter((0..points.len()).map(|i| ([xs[i] as i32, ys[i] as i32], i)));
        let size = points.len().next_power_of_two();
        arrange(&mut order, size, 0);
        let (mut positions, mut bounds) = (vec![0; points.len()], vec![[i32::MAX; 4]; 2 * size]);
        for (position, &([x, y], index)) in order.iter().enumerate() {
            (positions[index], bounds[size + position]) = (position, [x, y, -x, -y]);
        }
        for k in (1..size).rev() {
            bounds[k] = std::array::from_fn(|i| bounds[2 * k][i].min(bounds[2 * k + 1][i]));
        }
        let tree = LazySegtree::new(order.iter().map(|&(_, index)| points[index].2.clone()));
        Self {
            axes: coordinates.map(Compression::new),
            positions,
            tree,
            bounds,
        }
    }

    /// The element of point `index`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If there is no such point.
    #[track_caller]
    pub fn get(&self, index: usize) -> Element<F> {
        check_position(index, self.positions.len());
        self.tree.get(self.positions[index])
    }

    /// Replaces the element of point `index`.
    ///
    /// Complexity: O(log n).
    ///
    /// # Panics
    ///
    /// If there is no such point.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: Element<F>) {
        check_position(index, self.positions.len());
        self.tree.set(self.positions[index], value);
    }

    fn rectangle(&self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>) -> Bounds {
        let (xs, ys) = (self.axes[0].indices(xs), self.axes[1].indices(ys));
        [
            xs.start as i32,
            ys.start as i32,
            1 - xs.end as i32,
            1 - ys.end as i32,
        ]
    }

    /// The product of the elements in the rectangle `xs` × `ys`; the identity if there are none.
    ///
    /// Complexity: O(√n).
    pub fn prod(&self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>) -> Element<F> {
        let rectangle = self.rectangle(xs, ys);
        let overlap = |k: usize| overlap(&rectangle, &self.bounds, k);
        self.tree
            .prod_where(1, &overlap)
            .unwrap_or_else(F::M::identity)
    }

    /// Applies `f` to each element in the rectangle `xs` × `ys`.
    ///
    /// Complexity: O(√n).
    pub fn apply_range(&mut self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>, f: F::F) {
        let rectangle = self.rectangle(xs, ys);
        let overlap = |k: usize| overlap(&rectangle, &self.bounds, k);
        self.tree.apply_where(1, &F::identity_map(), &overlap, &f);
    }
}

#[inline(always)]
fn overlap(rectangle: &Bounds, bounds: &[Bounds], k: usize) -> Overlap {
    let node = &bounds[k];
    match (meets(rectangle, node), holds(rectangle, node)) {
        (false, _) => Overlap::None,
        (true, false) => {
            for grandchild in [4 * k, 4 * k + 3] {
                prefetch(bounds.as_ptr().wrapping_add(grandchild));
            }
            Overlap::Part
        }
        (true, true) => Overlap::All,
    }
}
