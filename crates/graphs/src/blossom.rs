use crate::graph::{Graph, NONE};

#[derive(Clone, Copy, PartialEq)]
enum Parity {
    Unseen,
    Even,
    Odd,
}

/// Edmonds's search for an augmenting path, which shrinks odd cycles in a union-find.
struct Search {
    mates: Vec<u32>,
    parities: Vec<Parity>,
    /// Where a path goes on from a vertex that it has entered by its matched edge.
    links: Vec<u32>,
    bases: Vec<u32>,
    stamps: Vec<usize>,
    time: usize,
    /// The even vertices in the order of their turn.
    queue: Vec<u32>,
}

impl Search {
    #[inline]
    fn base(&mut self, mut v: usize) -> usize {
        while self.bases[v] as usize != v {
            self.bases[v] = self.bases[self.bases[v] as usize];
            v = self.bases[v] as usize;
        }
        v
    }

    #[inline]
    fn make_even(&mut self, v: usize) {
        self.parities[v] = Parity::Even;
        self.queue.push(v as u32);
    }

    /// The base of the blossom where the ways from `a` and `b` to the root meet.
    #[inline]
    fn meeting(&mut self, mut a: u32, mut b: u32) -> usize {
        self.time += 1;
        loop {
            if a != NONE {
                let base = self.base(a as usize);
                if std::mem::replace(&mut self.stamps[base], self.time) == self.time {
                    return base;
                }
                a = *self.links.get(self.mates[base] as usize).unwrap_or(&NONE);
            }
            (a, b) = (b, a);
        }
    }

    /// Shrinks the way from `v` up to `top`, and lets paths go round it by the edge to `across`.
    #[inline]
    fn shrink(&mut self, mut v: usize, mut across: usize, top: usize) {
        while self.base(v) != top {
            self.links[v] = across as u32;
            across = self.mates[v] as usize;
            if self.parities[across] == Parity::Odd {
                self.make_even(across);
            }
            for member in [v, across] {
                if self.bases[member] as usize == member {
                    self.bases[member] = top as u32;
                }
            }
            v = self.links[across] as usize;
        }
    }

    fn augment<W: Copy>(&mut self, graph: &Graph<W>, root: usize) {
        self.queue.clear();
        self.make_even(root);
        let mut head = 0;
        // A search that fails leaves its tree marked: no later path can use those vertices.
        while let Some(&v) = self.queue.get(head) {
            head += 1;
            for to in graph.neighbors(v as usize) {
                if self.parities[to] == Parity::Unseen {
                    self.links[to] = v;
                    if self.mates[to] == NONE {
                        return self.flip(to as u32);
                    }
                    self.parities[to] = Parity::Odd;
                    self.make_even(self.mates[to] as usize);
                } else if self.parities[to] == Parity::Even
                    && self.base(v as usize) != self.base(to)
                {
                    let top = self.meeting(v, to as u32);
                    self.shrink(v as usize, to, top);
                    self.shrink(to, v as usize, top);
                }
            }
        }
    }

    /// Clears the tree, and flips the path from the free vertex `end` to its root.
    #[inline]
    fn flip(&mut self, mut end: u32) {
        for &even in &self.queue {
            for v in [even, self.mates[even as usize]]
                .into_iter()
                .filter(|&v| v != NONE)
            {
                (self.parities[v as usize], self.bases[v as usize]) = (Parity::Unseen, v);
            }
        }
        while end != NONE {
            let next = self.links[end as usize];
            self.mates[end as usize] = next;
            end = std::mem::replace(&mut self.mates[next as usize], end);
        }
    }
}

impl<W: Copy> Graph<W> {
    /// A maximum matching in a general graph, by Edmonds's blossom algorithm.
    ///
    /// It gives the pairs `(u, v)` with `u < v`, in ascending order. Weights are ignored.
    ///
    /// Complexity: O(n m log n), and far less on most graphs.
    ///
    /// # Panics
    ///
    /// If the graph is directed.
    ///
    /// ```
    /// let graph = graphs::Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (0, 3)]);
    /// assert_eq!(graph.maximum_matching(), [(0, 3), (1, 2)]);
    /// ```
    #[doc(alias("general matching", "blossom", "edmonds", "non-bipartite matching"))]
    #[track_caller]
    pub fn maximum_matching(&self) -> Vec<(usize, usize)> {
        self.expect_undirected("maximum_matching");
        let n = self.vertex_count();
        let mut search = Search {
            mates: vec![NONE; n],
            parities: vec![Parity::Unseen; n],
            links: vec![NONE; n],
            bases: (0..n as u32).collect(),
            stamps: vec![0; n],
            time: 0,
            queue: Vec::new(),
        };
        for root in 0..n {
            if search.mates[root] == NONE {
                search.augment(self, root);
            }
        }
        let pairs = search.mates.iter().map(|&mate| mate as usize).enumerate();
        pairs.filter(|&(v, mate)| v < mate && mate < n).collect()
    }
}
