use crate::enclosing::Circumcircle;
use crate::point::Point;
use crate::polygon::Location;

/// The edges of a Delaunay triangulation, as pairs of indices: no point is inside a triangle's circumcircle.
///
/// There are at most 3n. Collinear points give a path, and each repeat of a point gets one edge, to
/// an equal point. Coordinates are at most 10^9 in absolute value; larger ones may panic.
///
/// Complexity: O(n log n).
///
/// ```
/// use geometry::{Point, delaunay_edges};
/// let edges = delaunay_edges(&[(0, 0), (9, 0), (4, 1), (4, -1)].map(Point::from));
/// assert!(edges.len() == 5 && edges.contains(&(2, 3)));
/// ```
#[doc(alias("delaunay triangulation", "voronoi neighbours", "guibas stolfi"))]
#[inline]
pub fn delaunay_edges(points: &[Point]) -> Vec<(usize, usize)> {
    let mut sorted = Vec::from_iter(points.iter().copied().zip(0..));
    sorted.sort_unstable();
    let mut edges = Vec::with_capacity(3 * points.len());
    sorted.dedup_by(|repeat, first| {
        if repeat.0 == first.0 {
            edges.push((first.1, repeat.1));
        }
        repeat.0 == first.0
    });
    let (points, indices): (Vec<Point>, Vec<usize>) = sorted.into_iter().unzip();
    let mut mesh = Mesh {
        points,
        halves: Vec::new(),
        free: Vec::new(),
    };
    if indices.len() > 1 {
        mesh.triangulate(0, indices.len());
    }
    // A triangulation has as many edges as any plane graph on its points, so none is left free.
    for pair in mesh.halves.chunks(2) {
        let (u, v) = (
            indices[pair[0].origin as usize],
            indices[pair[1].origin as usize],
        );
        edges.push((u.min(v), u.max(v)));
    }
    edges
}

/// A plane graph. The two directions of an edge are `e` and `e ^ 1`.
struct Mesh {
    points: Vec<Point>,
    halves: Vec<Half>,
    free: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Half {
    origin: u32,
    /// The neighbours around the origin, by `CCW` and `CW`.
    around: [u32; 2],
}

const CCW: usize = 0;
const CW: usize = 1;

impl Mesh {
    fn origin(&self, edge: usize) -> usize {
        self.halves[edge].origin as usize
    }

    fn end(&self, edge: usize) -> Point {
        self.points[self.origin(edge ^ 1)]
    }

    fn turn(&self, edge: usize, way: usize) -> usize {
        self.halves[edge].around[way] as usize
    }

    /// Positive if `point` is left of `edge`.
    #[inline]
    fn side(&self, edge: usize, point: Point) -> i128 {
        let start = self.end(edge ^ 1);
        (self.end(edge) - start).cross(point - start)
    }

    /// Joins the rings of two edges just after them, or splits their common ring there.
    #[inline]
    fn splice(&mut self, a: usize, b: usize) {
        for (from, to) in [(a, self.turn(b, CCW)), (b, self.turn(a, CCW))] {
            self.halves[from].around[CCW] = to as u32;
            self.halves[to].around[CW] = from as u32;
        }
    }

    #[inline]
    fn add(&mut self, from: usize, to: usize) -> usize {
        let edge = self.free.pop().unwrap_or_else(|| {
            self.halves.extend([Half::default(); 2]);
            self.halves.len() - 2
        });
        for (half, origin) in [(edge, from), (edge ^ 1, to)] {
            self.halves[half] = Half {
                origin: origin as u32,
                around: [half as u32; 2],
            };
        }
        edge
    }

    /// A new edge from the end of `a` to the origin of `b`, with one face left of all three.
    #[inline]
    fn connect(&mut self, a: usize, b: usize) -> usize {
        let edge = self.add(self.origin(a ^ 1), self.origin(b));
        self.splice(edge, self.turn(a ^ 1, CW));
        self.splice(edge ^ 1, b);
        edge
    }

    /// Returns the hull's edges counterclockwise from the first point and clockwise from the last.
    /// It recurses log n deep.
    #[inline]
    fn triangulate(&mut self, low: usize, high: usize) -> (usize, usize) {
        if high - low > 3 {
            let middle = (low + high) / 2;
            let (left, right) = (
                self.triangulate(low, middle),
                self.triangulate(middle, high),
            );
            return self.merge(left, right);
        }
        let a = self.add(low, low + 1);
        if high - low == 2 {
            return (a, a ^ 1);
        }
        let b = self.add(low + 1, low + 2);
        self.splice(a ^ 1, b);
        let side = self.side(a, self.end(b));
        if side != 0 {
            let c = self.connect(b, a);
            if side < 0 {
                return (c ^ 1, c);
            }
        }
        (a, b ^ 1)
    }

    #[inline]
    fn merge(
        &mut self,
        (mut first, mut left): (usize, usize),
        (mut right, mut last): (usize, usize),
    ) -> (usize, usize) {
        // Walk down to the lower common tangent, then stitch the halves together upwards.
        loop {
            if self.side(left, self.end(right ^ 1)) > 0 {
                left = self.turn(left ^ 1, CW);
            } else if self.side(right, self.end(left ^ 1)) < 0 {
                right = self.turn(right ^ 1, CCW);
            } else {
                break;
            }
        }
        let mut base = self.connect(right ^ 1, left);
        if self.origin(left) == self.origin(first) {
            first = base ^ 1;
        }
        if self.origin(right) == self.origin(last) {
            last = base;
        }
        loop {
            base = match (
                self.candidate(base, base ^ 1, CCW),
                self.candidate(base, base, CW),
            ) {
                (None, None) => return (first, last),
                (Some((_, circle)), Some((right, _)))
                    if circle.locate(self.end(right)) == Location::Inside =>
                {
                    self.connect(right, base ^ 1)
                }
                (Some((left, _)), _) => self.connect(base ^ 1, left ^ 1),
                (None, Some((right, _))) => self.connect(right, base ^ 1),
            };
        }
    }

    /// The edge after `from` that may bound a triangle above `base`, and that triangle's circle.
    /// The edges before it, which can bound none, are removed.
    #[inline]
    fn candidate(&mut self, base: usize, from: usize, way: usize) -> Option<(usize, Circumcircle)> {
        loop {
            let edge = self.turn(from, way);
            if self.side(base, self.end(edge)) >= 0 {
                return None;
            }
            let circle = Circumcircle::new(self.end(base), self.end(base ^ 1), self.end(edge))?;
            if circle.locate(self.end(self.turn(edge, way))) != Location::Inside {
                return Some((edge, circle));
            }
            for half in [edge, edge ^ 1] {
                self.splice(half, self.turn(half, CW));
            }
            self.free.push(edge & !1);
        }
    }
}
