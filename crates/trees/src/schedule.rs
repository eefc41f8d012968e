use crate::tree::Tree;
use ac_library::Dsu;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// A run of jobs that are done in a row, ordered by weight for each unit of time.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Run {
    weight: u64,
    time: u64,
    first: u32,
    last: u32,
}

impl Ord for Run {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // What takes no time is most urgent, even without weight.
        let cross = |a: &Self, b: &Self| {
            u128::from(a.weight.max(u64::from(a.time == 0))) * u128::from(b.time)
        };
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Run {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Tree {
    /// Scheduling on a tree: the order, parents first, with the least sum of weight times waiting time.
    ///
    /// Vertex `v` takes `times[v]`, and waits for all before it. It gives that sum and the order.
    /// With the zeros of a vertex as its weight and its ones as its time, the sum counts
    /// inversions.
    ///
    /// Complexity: O(n log n).
    ///
    /// # Panics
    ///
    /// Unless each vertex has a weight and a time, and the sum of either fits in `u64`.
    ///
    /// ```
    /// let tree = trees::Tree::from_parents(&[0, 0, 2]);
    /// assert_eq!(tree.schedule(&[0, 2, 0, 9], &[1; 4]), (24, vec![0, 2, 3, 1]));
    /// ```
    #[doc(alias(
        "01 on tree",
        "exchange argument on a tree",
        "color a tree",
        "minimum inversions topological order",
        "horn"
    ))]
    #[inline]
    #[track_caller]
    pub fn schedule(&self, weights: &[u64], times: &[u64]) -> (u128, Vec<usize>) {
        let (n, root) = (self.vertex_count(), self.root());
        assert_eq!(
            [weights.len(), times.len()],
            [n; 2],
            "every vertex needs a weight and a time"
        );
        let add = |a: u64, b: u64| {
            a.checked_add(b)
                .expect("the sum of the weights or times overflows")
        };
        let alone = |v: usize| Run {
            weight: weights[v],
            time: times[v],
            first: v as u32,
            last: v as u32,
        };
        let (mut runs, mut joined) = (Vec::from_iter((0..n).map(alone)), Dsu::new(n));
        let mut heap = BinaryHeap::from(runs.clone());
        let (mut next, mut total) = (vec![root; n], 0);
        // The most urgent run is best done right after the run of its parent.
        while let Some(run) = heap.pop() {
            let first = run.first as usize;
            let Some(parent) = self
                .parent(first)
                .filter(|_| runs[joined.leader(first)] == run)
            else {
                continue;
            };
            let before = runs[joined.leader(parent)];
            next[before.last as usize] = first;
            total += u128::from(before.time) * u128::from(run.weight);
            let both = Run {
                weight: add(before.weight, run.weight),
                time: add(before.time, run.time),
                last: run.last,
                ..before
            };
            runs[joined.merge(parent, first)] = both;
            heap.extend((both.first as usize != root).then_some(both));
        }
        (
            total,
            std::iter::successors(Some(root), |&v| Some(next[v]))
                .take(n)
                .collect(),
        )
    }
}
