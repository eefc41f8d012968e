use crate::buckets::Lists;
use crate::graph::NONE;

/// A maximum bipartite matching, by push–relabel within the bound of Hopcroft–Karp.
///
/// Complexity: O((n + m) √n).
///
/// ```
/// let matching = graphs::BipartiteMatching::new(2, 2, &[(0, 0), (0, 1), (1, 0)]);
/// assert_eq!(matching.pairs(), [(0, 1), (1, 0)]);
/// ```
#[doc(alias(
    "hopcroft karp",
    "kuhn",
    "maximum matching",
    "minimum vertex cover",
    "konig",
    "bipartite independent set"
))]
#[derive(Clone, Debug)]
pub struct BipartiteMatching {
    left_mates: Vec<u32>,
    right_mates: Vec<u32>,
    /// For each left vertex, how many matched edges lie on the shortest alternating path to it
    /// from a free left vertex, or `NONE`.
    levels: Vec<u32>,
}

impl BipartiteMatching {
    /// Matches the vertices `0..left` with `0..right` along `edges`, each `(left vertex, right vertex)`.
    ///
    /// Complexity: O((n + m) √n), for n vertices in all.
    ///
    /// # Panics
    ///
    /// If an edge leaves its sides, or there are 2^31 edges or vertices on a side or more.
    #[inline]
    #[track_caller]
    pub fn new(left: usize, right: usize, edges: &[(usize, usize)]) -> Self {
        if let Some(edge) = edges.iter().find(|&&(l, r)| l >= left || r >= right) {
            panic!("the edge {edge:?} leaves (0..{left}, 0..{right})");
        }
        let rights = Lists::new(left, edges.iter().copied());
        let mut matching = Self {
            left_mates: vec![NONE; left],
            right_mates: vec![NONE; right],
            levels: vec![0; left + 1],
        };
        let mut queue = vec![0; left + 2];
        // Bidding is far faster on hard graphs. It may take as many rounds as the phases below can.
        #[cfg(not(lean_kernels))]
        if edges.len() < 64 {
            matching.match_greedily(edges);
        } else {
            let lefts = Lists::new(right, edges.iter().map(|&(l, r)| (r, l)));
            let mut bidders = (0..right as u32).collect();
            for _ in 0..left.isqrt() {
                if matching.bid(&lefts, &mut bidders, edges.len() + right) {
                    break;
                }
                matching.assign_levels(&rights, &mut queue);
            }
        }
        let mut stack = Vec::new();
        while matching.assign_levels(&rights, &mut queue) {
            for start in 0..left {
                if matching.left_mates[start] == NONE {
                    matching.augment(&rights, start as u32, &mut stack);
                }
            }
        }
        matching.levels.pop();
        matching
    }

    #[cfg(not(lean_kernels))]
    #[inline]
    fn match_greedily(&mut self, edges: &[(usize, usize)]) {
        for &(l, r) in edges {
            let mates = (self.left_mates[l], self.right_mates[r]);
            let are_free = mates.0 & mates.1 == NONE;
            (self.left_mates[l], self.right_mates[r]) =
                std::hint::select_unpredictable(are_free, (r as u32, l as u32), mates);
        }
    }

    /// Lets each free right vertex take its neighbour of the least level, whose mate is then free,
    /// for about `steps` steps. It tells whether all that can be matched are.
    #[cfg(not(lean_kernels))]
    #[inline]
    fn bid(
        &mut self,
        lefts: &Lists,
        bidders: &mut std::collections::VecDeque<u32>,
        mut steps: usize,
    ) -> bool {
        while steps > 0 && !bidders.is_empty() {
            let right = bidders.pop_front().unwrap_or(NONE);
            let (mut best, mut second) = (u64::MAX, u64::MAX);
            let choices = lefts.of(right as usize);
            for &left in choices {
                let offer = u64::from(self.levels[left as usize]) << 32 | u64::from(left);
                (best, second) = (best.min(offer), second.min(best.max(offer)));
            }
            steps = steps.saturating_sub(choices.len() + 1);
            if ((best >> 32) as u32) < NONE {
                let left = best as u32 as usize;
                self.levels[left] = ((second >> 32) as u32).saturating_add(1);
                self.right_mates[right as usize] = left as u32;
                let loser = std::mem::replace(&mut self.left_mates[left], right);
                if loser != NONE {
                    self.right_mates[loser as usize] = NONE;
                    bidders.push_back(loser);
                }
            }
        }
        bidders.is_empty()
    }

    /// Searches breadth first from the free left vertices, and tells whether that meets a free right one.
    #[inline]
    fn assign_levels(&mut self, rights: &Lists, queue: &mut [u32]) -> bool {
        // One more vertex is the mate of all that have none.
        let nobody = self.left_mates.len();
        let (mut done, mut len) = (0, 0);
        for (left, &mate) in self.left_mates.iter().enumerate() {
            self.levels[left] = if mate == NONE { 0 } else { NONE };
            queue[len] = left as u32;
            len += usize::from(mate == NONE);
        }
        self.levels[nobody] = NONE;
        while done < len {
            let from = queue[done] as usize;
            done += 1;
            if from == nobody {
                continue;
            }
            let level = self.levels[from] + 1;
            for &right in rights.of(from) {
                let mate = nobody.min(self.right_mates[right as usize] as usize);
                queue[len] = mate as u32;
                len += usize::from(self.levels[mate] == NONE);
                self.levels[mate] = level.min(self.levels[mate]);
            }
        }
        self.levels[nobody] != NONE
    }

    /// Looks for an augmenting path from `start` along rising levels, and flips it. Paths longer
    /// than the shortest are taken too, which saves phases. A vertex loses its level once tried.
    #[inline]
    fn augment(&mut self, rights: &Lists, start: u32, stack: &mut Vec<(u32, u32)>) {
        stack.push((start, rights.starts[start as usize]));
        while let Some((from, next)) = stack.last_mut() {
            let from = *from as usize;
            if *next == rights.starts[from + 1] {
                stack.pop();
                continue;
            }
            let mut right = rights.items[*next as usize];
            *next += 1;
            let mate = self.right_mates[right as usize];
            if mate == NONE {
                for (left, _) in stack.drain(..).rev() {
                    self.right_mates[right as usize] = left;
                    right = std::mem::replace(&mut self.left_mates[left as usize], right);
                }
                return;
            }
            if self.levels[mate as usize] as usize == stack.len() {
                self.levels[mate as usize] = NONE;
                stack.push((mate, rights.starts[mate as usize]));
            }
        }
    }

    /// The matched `(left, right)` pairs in ascending order.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let (mut pairs, mut count) = (vec![(0, 0); self.left_mates.len()], 0);
        for (left, &mate) in self.left_mates.iter().enumerate() {
            pairs[count] = (left, mate as usize);
            count += usize::from(mate != NONE);
        }
        pairs.truncate(count);
        pairs
    }

    /// A minimum vertex cover (Kőnig's theorem), as its left and its right vertices in ascending order.
    /// The other vertices form a maximum independent set.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn vertex_cover(&self) -> (Vec<usize>, Vec<usize>) {
        let is_reached = |left: usize| self.levels.get(left).is_some_and(|&level| level != NONE);
        let left = (0..self.levels.len()).filter(|&left| !is_reached(left));
        let right = (0..self.right_mates.len()).filter(|&v| is_reached(self.right_mates[v] as _));
        (left.collect(), right.collect())
    }
}
