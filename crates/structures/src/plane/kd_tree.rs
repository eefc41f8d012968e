use crate::Element;
use crate::position::check_position;
use ac_library::{MapMonoid, Monoid};
use sequences::{Compression, prefetch};
use std::hint::select_unpredictable;
use std::mem::replace;
use std::ops::RangeBounds;

/// The points of a leaf, which are tried one by one.
const BUCKET: usize = 8;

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

#[inline(always)]
fn contains(bounds: &Bounds, [x, y]: [i32; 2]) -> bool {
    holds(bounds, &[x, y, -x, -y])
}

/// Nodes, each with the index of its parent among those that a rectangle cuts.
type Nodes = Vec<(u32, u32)>;

/// Orders points so that each node of a tree `width` wide splits its own along an axis in turn.
#[inline]
fn arrange(points: &mut [([i32; 2], usize)], width: usize, axis: usize) {
    if width > BUCKET {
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
/// `F` is as for a [`LazySegtree`](crate::LazySegtree), with a commutative monoid. The points are given in advance and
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
    /// The place of each point in `points`.
    positions: Vec<usize>,
    /// The ranks and the element of each point, by buckets.
    points: Vec<([i32; 2], Element<F>)>,
    /// A product, and the update that the children or the points under it still lack. Node 1 is the
    /// root and the second half are the buckets. Node 0 holds nothing, and is the root's parent.
    nodes: Vec<(Element<F>, F::F)>,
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
        let size = points.len().div_ceil(BUCKET).next_power_of_two();
        arrange(&mut order, size * BUCKET, 0);
        // Empty buckets lie beyond every rectangle, so that no update covers them.
        let (mut positions, beyond) = (vec![0; points.len()], points.len() as i32);
        let mut bounds = vec![[beyond, beyond, -beyond, -beyond]; 2 * size];
        let join = |a: Bounds, b: Bounds| std::array::from_fn(|i| a[i].min(b[i]));
        for (position, &([x, y], index)) in order.iter().enumerate() {
            let (bucket, point) = (&mut bounds[size + position / BUCKET], [x, y, -x, -y]);
            *bucket = if position % BUCKET == 0 {
                point
            } else {
                join(*bucket, point)
            };
            positions[index] = position;
        }
        (1..size)
            .rev()
            .for_each(|k| bounds[k] = join(bounds[2 * k], bounds[2 * k + 1]));
        let mut tree = Self {
            axes: [x_axis, y_axis],
            positions,
            points: Vec::from_iter(
                order
                    .iter()
                    .map(|&(ranks, index)| (ranks, points[index].2.clone())),
            ),
            nodes: vec![(F::M::identity(), F::identity_map()); 2 * size],
            bounds,
        };
        (1..2 * size).rev().for_each(|k| tree.pull(k));
        tree
    }

    /// The places of the points of node `k`, if it is a bucket.
    #[inline(always)]
    fn bucket(&self, k: usize) -> Option<std::ops::Range<usize>> {
        let start = self
            .points
            .len()
            .min(k.checked_sub(self.nodes.len() / 2)? * BUCKET);
        Some(start..self.points.len().min(start + BUCKET))
    }

    #[inline(always)]
    fn update(&mut self, k: usize, f: &F::F) {
        let (prod, waiting) = &mut self.nodes[k];
        (*prod, *waiting) = (F::mapping(f, prod), F::composition(f, waiting));
    }

    /// Hands down what waits at `k`. Points get `f` after that if they lie in `rectangle`.
    #[inline(always)]
    fn push(&mut self, k: usize, rectangle: &Bounds, f: &F::F) {
        let lacking = replace(&mut self.nodes[k].1, F::identity_map());
        if let Some(bucket) = self.bucket(k) {
            let updates = [&lacking, &F::composition(f, &lacking)];
            for (ranks, value) in &mut self.points[bucket] {
                *value = F::mapping(updates[usize::from(contains(rectangle, *ranks))], value);
            }
        } else {
            self.update(2 * k, &lacking);
            self.update(2 * k + 1, &lacking);
        }
    }

    #[inline(always)]
    fn pull(&mut self, k: usize) {
        self.nodes[k].0 = match self.bucket(k) {
            Some(bucket) => self.points[bucket]
                .iter()
                .fold(F::M::identity(), |prod, point| {
                    F::binary_operation(&prod, &point.1)
                }),
            None => F::binary_operation(&self.nodes[2 * k].0, &self.nodes[2 * k + 1].0),
        };
    }

    /// The nodes over the place of point `index` from its bucket up, and that place.
    #[track_caller]
    fn path(
        &self,
        index: usize,
    ) -> (
        impl DoubleEndedIterator<Item = usize> + Clone + use<F>,
        usize,
    ) {
        check_position(index, self.positions.len());
        let leaf = self.nodes.len() / 2 + self.positions[index] / BUCKET;
        (
            (0..=leaf.ilog2()).map(move |level| leaf >> level),
            self.positions[index],
        )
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
        let (path, position) = self.path(index);
        path.fold(self.points[position].1.clone(), |value, k| {
            F::mapping(&self.nodes[k].1, &value)
        })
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
        let (path, position) = self.path(index);
        path.clone()
            .rev()
            .for_each(|k| self.push(k, &[0; 4], &F::identity_map()));
        self.points[position].1 = value;
        path.for_each(|k| self.pull(k));
    }

    /// A rectangle in ranks, the nodes that it cuts from node 0 down, and their children that it holds.
    fn select(
        &self,
        xs: impl RangeBounds<i64>,
        ys: impl RangeBounds<i64>,
    ) -> (Bounds, Nodes, Nodes) {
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
                if let Some(bucket) = self.bucket(k) {
                    self.points[bucket]
                        .iter()
                        .step_by(3)
                        .for_each(|point| prefetch(point));
                    continue;
                }
                prefetch(&self.nodes[2 * k + 1]);
                prefetch(self.bounds.as_ptr().wrapping_add(4 * k + 2));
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
        (rectangle, partly, wholly)
    }

    /// The product of the elements in the rectangle `xs` × `ys`; the identity if there are none.
    ///
    /// Complexity: O(√n).
    pub fn prod(&self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>) -> Element<F> {
        let (rectangle, partly, wholly) = self.select(xs, ys);
        let (mut lacking, mut prod) = (vec![F::identity_map(); partly.len()], F::M::identity());
        let mut take =
            |f: &F::F, part: &Element<F>| prod = F::binary_operation(&prod, &F::mapping(f, part));
        for (index, &(k, parent)) in partly.iter().enumerate() {
            lacking[index] = F::composition(&lacking[parent as usize], &self.nodes[k as usize].1);
            if let Some(bucket) = self.bucket(k as usize) {
                let (mut part, mut any, nothing) = (F::M::identity(), false, F::M::identity());
                for (ranks, value) in &self.points[bucket] {
                    let inside = contains(&rectangle, *ranks);
                    part =
                        F::binary_operation(&part, select_unpredictable(inside, value, &nothing));
                    any |= inside;
                }
                // An identity need not bear an update.
                if any {
                    take(&lacking[index], &part);
                }
            }
        }
        for (k, parent) in wholly {
            take(&lacking[parent as usize], &self.nodes[k as usize].0);
        }
        prod
    }

    /// Applies `f` to each element in the rectangle `xs` × `ys`.
    ///
    /// Complexity: O(√n).
    pub fn apply_range(&mut self, xs: impl RangeBounds<i64>, ys: impl RangeBounds<i64>, f: F::F) {
        let (rectangle, partly, wholly) = self.select(xs, ys);
        for &(k, _) in &partly[1..] {
            self.push(k as usize, &rectangle, &f);
        }
        for (k, _) in wholly {
            self.update(k as usize, &f);
        }
        for &(k, _) in partly[1..].iter().rev() {
            self.pull(k as usize);
        }
    }
}
