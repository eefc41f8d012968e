//! Exponential searches on small graphs, with sets of vertices as bits.

use crate::graph::Graph;

#[inline]
fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let v = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(v)
    })
}

/// Raises `best` to the largest independent set that adds some of `open` to `taken`.
#[inline]
fn grow(neighbors: &[u128], mut taken: u128, mut open: u128, best: &mut u128) {
    while taken.count_ones() + open.count_ones() > best.count_ones() {
        let degree = |v: &usize| (neighbors[*v] & open).count_ones();
        let Some(busiest) = members(open).max_by_key(degree) else {
            return *best = taken;
        };
        // A leaf is always worth taking, and so is any vertex once only cycles are left.
        let safe = members(open)
            .find(|v| degree(v) <= 1)
            .or((degree(&busiest) == 2).then_some(busiest));
        let v = safe.unwrap_or(busiest);
        open ^= 1 << v;
        if safe.is_some() {
            (taken, open) = (taken | 1 << v, open & !neighbors[v]);
        } else {
            grow(neighbors, taken | 1 << v, open & !neighbors[v], best);
        }
    }
}

#[inline]
fn largest_independent(neighbors: &[u128], open: u128) -> Vec<usize> {
    let mut best = 0;
    grow(neighbors, 0, open, &mut best);
    members(best).collect()
}

/// Lowers `best` to the fewest colors that extend `classes` to `open`, the most constrained vertex
/// first.
#[inline]
fn color(
    neighbors: &[u128],
    classes: &mut Vec<u128>,
    open: u128,
    least: usize,
    best: &mut Vec<u128>,
) {
    let blocked = |v: usize| {
        classes
            .iter()
            .filter(|&class| class & neighbors[v] != 0)
            .count()
    };
    let urgency = |&v: &usize| (blocked(v), (neighbors[v] & open).count_ones());
    let Some(v) = members(open).max_by_key(urgency) else {
        return best.clone_from(classes);
    };
    let used = classes.len();
    for class in 0..=used {
        if used.max(class + 1) >= best.len() || best.len() == least {
            break;
        }
        classes.resize(used.max(class + 1), 0);
        if classes[class] & neighbors[v] == 0 {
            classes[class] ^= 1 << v;
            color(neighbors, classes, open ^ 1 << v, least, best);
            classes[class] ^= 1 << v;
        }
    }
    classes.truncate(used);
}

impl<W: Copy> Graph<W> {
    /// The neighbours of each vertex, and the vertices without a loop.
    #[track_caller]
    fn neighbor_sets(&self, job: &str) -> (Vec<u128>, u128) {
        self.expect_undirected(job);
        let n = self.vertex_count();
        assert!(n <= 128, "{job} takes 128 vertices, not {n}");
        let sets =
            Vec::from_iter((0..n).map(|v| self.neighbors(v).fold(0, |set, to| set | 1 << to)));
        let loopless = (0..n).fold(0, |set, v| set | 1 << v & !sets[v]);
        (sets, loopless)
    }

    /// A maximum independent set of a small graph, ascending. The rest is a minimum vertex cover.
    ///
    /// Complexity: O(1.39ⁿ n); 60 vertices take milliseconds.
    ///
    /// # Panics
    ///
    /// If the graph is directed, or has more than 128 vertices.
    ///
    /// ```
    /// assert_eq!(graphs::Graph::undirected(3, &[(0, 1), (1, 2)]).maximum_independent_set(), [0, 2]);
    /// ```
    #[doc(alias("mis", "maximum stable set", "vertex cover of a general graph"))]
    #[track_caller]
    pub fn maximum_independent_set(&self) -> Vec<usize> {
        let (neighbors, loopless) = self.neighbor_sets("maximum_independent_set");
        largest_independent(&neighbors, loopless)
    }

    /// A maximum clique of a small graph, in ascending order.
    ///
    /// Complexity: O(1.39ⁿ n).
    ///
    /// # Panics
    ///
    /// If the graph is directed, or has more than 128 vertices.
    #[doc(alias("max clique", "largest complete subgraph", "bron kerbosch"))]
    #[track_caller]
    pub fn maximum_clique(&self) -> Vec<usize> {
        let neighbors = self.neighbor_sets("maximum_clique").0;
        let strangers = Vec::from_iter(neighbors.iter().zip(0..).map(|(set, v)| !(set | 1 << v)));
        largest_independent(
            &strangers,
            (0..neighbors.len()).fold(0, |set, v| set | 1 << v),
        )
    }

    /// The chromatic number of a small graph: the fewest independent sets (colors) that cover it.
    ///
    /// It is `None` if there is a loop.
    ///
    /// Complexity: exponential, by branch and bound (DSATUR); meant for up to about 50 vertices.
    ///
    /// # Panics
    ///
    /// If the graph is directed, or has more than 128 vertices.
    ///
    /// ```
    /// let triangle = graphs::Graph::undirected(4, &[(0, 1), (1, 2), (2, 0)]);
    /// assert_eq!(triangle.minimum_coloring().unwrap().len(), 3);
    /// ```
    #[doc(alias("chromatic number", "graph coloring", "vertex coloring", "dsatur"))]
    #[track_caller]
    pub fn minimum_coloring(&self) -> Option<Vec<Vec<usize>>> {
        let (neighbors, loopless) = self.neighbor_sets("minimum_coloring");
        if loopless.count_ones() as usize != neighbors.len() {
            return None;
        }
        let mut classes = Vec::from_iter(self.maximum_clique().into_iter().map(|v| 1 << v));
        let (open, least) = (loopless - classes.iter().sum::<u128>(), classes.len());
        let mut best = Vec::from_iter(members(loopless).map(|v| 1 << v));
        color(&neighbors, &mut classes, open, least, &mut best);
        Some(
            best.into_iter()
                .map(|class| members(class).collect())
                .collect(),
        )
    }
}
