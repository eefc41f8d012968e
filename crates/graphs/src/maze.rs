use crate::graph::NONE;
use crate::grid::Grid;

/// What [`Grid::distances`] finds, in four bytes a cell.
#[derive(Clone, Debug)]
pub struct GridDistances {
    grid: Grid,
    /// By the cells' indices; `NONE` for an unreachable one.
    steps: Vec<u32>,
}

impl GridDistances {
    /// The fewest steps to `cell`, or `None` if it is unreachable.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    #[inline]
    #[track_caller]
    pub fn get(&self, cell: (usize, usize)) -> Option<usize> {
        let steps = self.steps[self.grid.index(cell)];
        (steps != NONE).then_some(steps as usize)
    }

    /// Each reachable cell with its distance, row by row.
    ///
    /// Complexity: O(height · width).
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = ((usize, usize), usize)> {
        (self.grid.cells()).filter_map(|cell| Some((cell, self.get(cell)?)))
    }
}

impl Grid {
    /// BFS in a maze: the fewest steps in four directions from any of `sources`.
    ///
    /// `can_step(from, to)` tells whether a step is allowed.
    ///
    /// Complexity: O(height · width).
    ///
    /// # Panics
    ///
    /// If a source is outside the grid, or there are 2^32 cells or more.
    #[doc(alias(
        "grid bfs",
        "maze",
        "distances in a maze",
        "flood fill",
        "grid shortest path"
    ))]
    #[track_caller]
    pub fn distances(
        self,
        sources: impl IntoIterator<Item = (usize, usize)>,
        mut can_step: impl FnMut((usize, usize), (usize, usize)) -> bool,
    ) -> GridDistances {
        let Self { height, width } = self;
        let cells = height.saturating_mul(width);
        assert!(cells <= NONE as usize, "{self:?} has too many cells");
        let mut steps = huge_pages::with_huge_capacity(cells);
        steps.resize(cells, NONE);
        let (mut layer, mut next, mut distance) = (Vec::from_iter(sources), Vec::new(), 0);
        for &source in &layer {
            steps[self.index(source)] = 0;
        }
        while !layer.is_empty() {
            distance += 1;
            for &from @ (row, column) in &layer {
                let mut visit = |inside: bool, to: (usize, usize)| {
                    if inside && steps[to.0 * width + to.1] == NONE && can_step(from, to) {
                        steps[to.0 * width + to.1] = distance;
                        next.push(to);
                    }
                };
                visit(row > 0, (row.wrapping_sub(1), column));
                visit(column > 0, (row, column.wrapping_sub(1)));
                visit(column + 1 < width, (row, column + 1));
                visit(row + 1 < height, (row + 1, column));
            }
            std::mem::swap(&mut layer, &mut next);
            next.clear();
        }
        GridDistances { grid: self, steps }
    }
}
