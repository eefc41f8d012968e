use crate::position::check_position;
use crate::segtree::Selection;
use crate::{Element, LazySegtree};
use ac_library::MapMonoid;
use sequences::Compression;
use std::ops::RangeBounds;

/// A box of ranks as its least x and y and its greatest x and y negated, so that one box holds
/// another if it is less or equal in all four.
type Bounds = [i32; 4];

#[inline(always)]
fn holds(outer: &Bounds, inner: &Bounds) -> bool {
    (0..4).fold(true, |all, i| all & (outer[i] <= inner[i]))
}

#[inline(always)]
fn meets(a: &Bounds, b: &Bounds) -> bool {
    holds(a, &[-b[2], -b[3], -b[0], -b[1]])
}

/// Orders points so that each node of a tree `width` wide splits its own along an axis in turn.
#[inline]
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
    /// For each node of `tree`. Node 0 is like padding.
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
        let [(x_axis, xs), (y_axis, ys)] =
            coordinates.map(|values| Compression::with_ranks(&values));
        let mut order =
            Vec::from_iter((0..points.len()).map(|i| ([xs[i] as i32, ys[i] as i32], i)));
        let size = points.len().next_power_of_two();
        arrange(&mut order, size, 0);
        // The padding lies beyond every rectangle, so that no update covers it.
        let (mut positions, beyond) = (vec![0; points.len()], points.len() as i32);
        let mut bounds = huge_pages::with_huge_capacity(2 * size);
        bounds.resize(2 * size, [beyond, beyond, -beyond, -beyond]);
        for (position, &([x, y], index)) in order.iter().enumerate() {
            (positions[index], bounds[size + position]) = (position, [x, y, -x, -y]);
        }
        for k in (1..size).rev() {
            bounds[k] = std::array::from_fn(|i| bounds[2 * k][i].min(bounds[2 * k + 1][i]));
        }
        let tree = LazySegtree::new(order.iter().map(|&(_, index)| points[index].2.clone()));
        Self {
            axes: [x_axis, y_axis],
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

    fn select(&self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>) -> Selection {
        let (xs, ys) = (self.axes[0].indices(xs), self.axes[1].indices(ys));
        let rectangle = [
            xs.start as i32,
            ys.start as i32,
            1 - xs.end as i32,
            1 - ys.end as i32,
        ];
        // Going by levels, no branch depends on a box, and the loads of many nodes overlap.
        let (mut partly, mut wholly) = (vec![(0, 0)], Vec::new());
        let (mut done, mut found, mut inside) = (0, 1, 0);
        while done < found {
            let level = done..found;
            partly.resize(found + 2 * level.len(), (0, 0));
            wholly.resize(inside + 2 * level.len(), (0, 0));
            done = found;
            for index in level {
                let k = partly[index].0 as usize;
                self.tree.prefetch_children(k);
                for grandchild in [4 * k, 4 * k + 3] {
                    sequences::prefetch(self.bounds.as_ptr().wrapping_add(grandchild));
                }
                for (side, bounds) in self.bounds[2 * k..][..2].iter().enumerate() {
                    let (child, is_inside) = (
                        ((2 * k + side) as u32, index as u32),
                        holds(&rectangle, bounds),
                    );
                    (partly[found], wholly[inside]) = (child, child);
                    found += usize::from(meets(&rectangle, bounds) & !is_inside);
                    inside += usize::from(is_inside);
                }
            }
        }
        partly.truncate(found);
        wholly.truncate(inside);
        Selection { partly, wholly }
    }

    /// The product of the elements in the rectangle `xs` × `ys`; the identity if there are none.
    ///
    /// Complexity: O(√n).
    pub fn prod(&self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>) -> Element<F> {
        self.tree.prod_selection(&self.select(xs, ys))
    }

    /// Applies `f` to each element in the rectangle `xs` × `ys`.
    ///
    /// Complexity: O(√n).
    pub fn apply_range(&mut self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>, f: F::F) {
        self.tree.apply_selection(&self.select(xs, ys), &f);
    }
}
