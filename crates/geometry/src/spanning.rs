use crate::delaunay::delaunay_edges;
use crate::point::Point;
use ac_library::Dsu;

/// The minimum spanning tree of points under the Manhattan distance, as edges `(u, v, distance)`.
///
/// The edges come by ascending distance. There must be fewer than 2^32 points.
///
/// Complexity: O(n log n).
///
/// ```
/// use geometry::{Point, manhattan_mst};
/// let tree = manhattan_mst(&[(0, 0), (5, 5), (1, 2)].map(Point::from));
/// assert_eq!(tree, [(0, 2, 3), (1, 2, 7)]);
/// ```
#[doc(alias("manhattan minimum spanning tree", "rectilinear mst", "l1 mst"))]
#[inline]
pub fn manhattan_mst(points: &[Point]) -> Vec<(usize, usize, i64)> {
    const NONE: (i64, u32) = (i64::MAX, 0);
    let n = points.len();
    // Of the points in one octant around a point, only the nearest can be its neighbour in the tree.
    let mut edges = Vec::with_capacity(4 * n);
    for mirror in [1, -1] {
        let mut sorted = Vec::from_iter(
            points
                .iter()
                .zip(0u32..)
                .map(|(p, i)| (p.x * mirror, p.y, i)),
        );
        // Along a diagonal this order is that of both x and y, so it serves two octants.
        sorted.sort_unstable_by_key(|&(x, y, _)| (i128::from(y - x) << 64) + i128::from(x));
        for is_steep in [true, false] {
            let mut sweep = Vec::from_iter(sorted.iter().zip(0u32..).map(|(&(x, y, _), rank)| {
                if is_steep { (x, rank) } else { (y, !rank) }
            }));
            sweep.sort_unstable_by_key(|&(along, rank)| {
                (i128::from(along) << 32) + i128::from(rank)
            });
            // A Fenwick tree over the diagonals, of the least x + y among the points passed.
            let mut least = vec![NONE; n + 1];
            for &(_, rank) in sweep.iter().rev() {
                let rank = if is_steep { rank } else { !rank } as usize;
                let (x, y, u) = sorted[rank];
                let slot = if is_steep { n - rank } else { rank + 1 };
                let (mut nearest, mut i) = (NONE, slot);
                while i > 0 {
                    nearest = if least[i].0 < nearest.0 {
                        least[i]
                    } else {
                        nearest
                    };
                    i &= i - 1;
                }
                if nearest != NONE {
                    edges.push((nearest.0 - x - y, u.min(nearest.1), u.max(nearest.1)));
                }
                i = slot;
                while i <= n && x + y < least[i].0 {
                    least[i] = (x + y, u);
                    i += i & i.wrapping_neg();
                }
            }
        }
    }
    kruskal(n, edges)
}

/// The minimum spanning tree of points under the Euclidean distance, as edges `(u, v, squared distance)`.
///
/// The edges come by ascending distance. Coordinates are at most 10^9 in absolute value; larger
/// ones may panic.
///
/// Complexity: O(n log n).
///
/// ```
/// use geometry::{Point, euclidean_mst};
/// let tree = euclidean_mst(&[(0, 0), (5, 5), (1, 2)].map(Point::from));
/// assert_eq!(tree, [(0, 2, 5), (1, 2, 25)]);
/// ```
#[doc(alias("euclidean minimum spanning tree", "emst"))]
#[inline]
pub fn euclidean_mst(points: &[Point]) -> Vec<(usize, usize, i64)> {
    let edges = delaunay_edges(points).into_iter().map(|(u, v)| {
        let squared = i64::try_from((points[u] - points[v]).squared_length());
        (
            squared.expect("coordinates are at most 10^9"),
            u as u32,
            v as u32,
        )
    });
    kruskal(points.len(), edges.collect())
}

#[inline]
fn kruskal(n: usize, mut edges: Vec<(i64, u32, u32)>) -> Vec<(usize, usize, i64)> {
    edges.sort_unstable_by_key(|edge| edge.0);
    let mut components = Dsu::new(n);
    let mut tree = Vec::with_capacity(n);
    for (distance, u, v) in edges {
        let (u, v) = (u as usize, v as usize);
        if !components.same(u, v) {
            components.merge(u, v);
            tree.push((u, v, distance));
        }
    }
    tree
}
