use crate::point::Point;
use std::ops::Range;

const NONE: u32 = u32::MAX;

/// The upper hull of sorted distinct points under removal, after Hershberger and Suri.
///
/// Each range of a halving tree joins the hulls of its halves by a bridge, and keeps the links that
/// this cuts. A point stays on the hull of a range until it is removed, so a bridge only moves inwards
/// from the points that remain, and passes each point once. Methods recurse log n deep.
pub(crate) struct UpperHull {
    cells: Vec<Cell>,
    first: u32,
}

/// A point, and the bridge of the range whose second half starts with it. Pairs are left, then right.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Cell {
    point: Point,
    is_removed: bool,
    /// The point's neighbours on the hull.
    links: [u32; 2],
    /// The outermost remaining points of each half.
    halves: [[u32; 2]; 2],
    /// The ends of the bridge, unless a half is empty, and their inward links on the hulls of the halves.
    ends: [u32; 2],
    cut: [u32; 2],
}

impl UpperHull {
    /// Coordinates are at most 10^12 in absolute value.
    pub(crate) fn new(points: impl ExactSizeIterator<Item = Point>) -> Self {
        let mut cells = huge_pages::with_huge_capacity(points.len());
        cells.extend(points.map(|point| Cell {
            point,
            is_removed: false,
            links: [NONE; 2],
            halves: [[NONE; 2]; 2],
            ends: [NONE; 2],
            cut: [NONE; 2],
        }));
        let mut hull = Self { cells, first: NONE };
        if !hull.cells.is_empty() {
            hull.first = hull.build(0..hull.cells.len())[0];
        }
        hull
    }

    /// The points on the hull from left to right, those inside a side too.
    pub(crate) fn chain(&self) -> impl Iterator<Item = usize> {
        let exists = |index: u32| (index != NONE).then_some(index as usize);
        std::iter::successors(exists(self.first), move |&at| {
            exists(self.cells[at].links[1])
        })
    }

    /// Removes some remaining points, at least one, given in ascending order.
    #[inline]
    pub(crate) fn remove(&mut self, points: &[usize]) {
        points
            .iter()
            .for_each(|&at| self.cells[at].is_removed = true);
        self.first = self.mend(0..self.cells.len(), points)[0];
    }

    /// Like `mend`, returns the outermost points.
    #[inline]
    fn build(&mut self, range: Range<usize>) -> [u32; 2] {
        if range.len() == 1 {
            return [range.start as u32; 2];
        }
        let middle = range.start.midpoint(range.end);
        self.cells[middle].halves = [
            self.build(range.start..middle),
            self.build(middle..range.end),
        ];
        self.join(middle, [NONE; 2])
    }

    #[inline]
    fn mend(&mut self, range: Range<usize>, removed: &[usize]) -> [u32; 2] {
        if range.len() == 1 {
            return [NONE; 2];
        }
        let middle = range.start.midpoint(range.end);
        let Cell { mut ends, cut, .. } = self.cells[middle];
        for (side, end) in ends.iter_mut().enumerate() {
            if let Some(cell) = self.cells.get_mut(*end as usize) {
                cell.links[1 - side] = cut[side];
            }
            while let Some(cell) = self.cells.get(*end as usize).filter(|cell| cell.is_removed) {
                *end = cell.links[side];
            }
        }
        let (left, right) = removed.split_at(removed.partition_point(|&at| at < middle));
        if !left.is_empty() {
            self.cells[middle].halves[0] = self.mend(range.start..middle, left);
        }
        if !right.is_empty() {
            self.cells[middle].halves[1] = self.mend(middle..range.end, right);
        }
        self.join(middle, ends)
    }

    /// Bridges two halves. `known` has a point of each that is on the joint hull, or `NONE`.
    #[inline(always)]
    fn join(&mut self, middle: usize, known: [u32; 2]) -> [u32; 2] {
        let Cell {
            halves: [left, right],
            mut ends,
            ..
        } = self.cells[middle];
        if left[0] == NONE || right[0] == NONE {
            self.cells[middle].ends = [NONE; 2];
            return if left[0] == NONE { right } else { left };
        }
        if known != ends || known[0] == NONE {
            let or = |point: u32, other: u32| if point == NONE { other } else { point };
            ends = self.tangent([or(known[0], left[0]), or(known[1], right[1])], middle);
        }
        self.cells[middle].ends = ends;
        for side in 0..2 {
            let link = &mut self.cells[ends[side] as usize].links[1 - side];
            self.cells[middle].cut[side] = std::mem::replace(link, ends[1 - side]);
        }
        [left[0], right[1]]
    }

    /// Moves `ends` inwards to the innermost points on the common tangent.
    #[inline]
    fn tangent(&self, mut ends: [u32; 2], middle: usize) -> [u32; 2] {
        let way = |from: Point, to: Point| Point::new(to.x - from.x, to.y - from.y);
        loop {
            let [left, right] = ends.map(|end| &self.cells[end as usize]);
            let inner = [left.links[1], right.links[0]];
            let point =
                |index: u32, end: &Cell| self.cells.get(index as usize).unwrap_or(end).point;
            let [a, b, c, d] = [
                left.point,
                point(inner[0], left),
                point(inner[1], right),
                right.point,
            ];
            let (ab, cd) = (way(a, b), way(c, d));
            let part = cd.cross(way(c, a));
            // A side is not on the joint hull if a point of the other half is above its line.
            let may_keep_ab = inner[0] != NONE && ab.cross(way(a, c)).max(ab.cross(way(a, d))) <= 0;
            let may_keep_cd = inner[1] != NONE && part.max(cd.cross(way(c, b))) <= 0;
            // Whether the two lines meet before the second half, in the order of points.
            let meet_before = || {
                let scaled =
                    |point: Point, factor: i128| [point.x, point.y].map(|v| i128::from(v) * factor);
                scaled(ab, -part) < scaled(way(a, self.cells[middle].point), cd.cross(ab))
            };
            if may_keep_ab && (!may_keep_cd || meet_before()) {
                ends[0] = inner[0];
            } else if may_keep_cd {
                ends[1] = inner[1];
            } else {
                return ends;
            }
        }
    }
}
