//! Edmonds's primal-dual method on a matrix. Node 0 is none, vertex `v` is node `v + 1`, and
//! blossoms follow.

use crate::graph::Graph;
use crate::weight::Weight;
use std::collections::VecDeque;

/// An edge between two vertices; there is none if its weight is 0.
#[derive(Clone, Copy, Default)]
struct Link {
    from: u32,
    to: u32,
    weight: i64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Parity {
    #[default]
    Unseen,
    Even,
    Odd,
}

#[derive(Clone, Default)]
struct Node {
    /// Twice its dual variable.
    dual: i64,
    /// The vertex at the other end of its matched edge.
    mate: usize,
    /// The outermost blossom around it, or 0 for a blossom that is not in use.
    top: usize,
    parity: Parity,
    /// For an odd node, the even vertex that it was reached from.
    source: usize,
    /// The even vertex with the least slack to it.
    nearest: usize,
    stamp: usize,
}

struct Matching {
    n: usize,
    nodes: Vec<Node>,
    /// The edge of least slack between each two nodes.
    links: Vec<Vec<Link>>,
    /// The cycle of each blossom from its base, and the member that holds each vertex, or 0.
    cycles: Vec<Vec<usize>>,
    holders: Vec<Vec<u32>>,
    queue: VecDeque<usize>,
    time: usize,
}

impl Matching {
    #[inline]
    fn slack(&self, link: Link) -> i64 {
        self.nodes[link.from as usize].dual + self.nodes[link.to as usize].dual - 2 * link.weight
    }

    #[inline]
    fn top(&self, x: usize) -> usize {
        self.nodes[x].top
    }

    #[inline]
    fn offer(&mut self, even: usize, x: usize) {
        let nearest = self.nodes[x].nearest;
        if nearest == 0 || self.slack(self.links[x][even]) < self.slack(self.links[x][nearest]) {
            self.nodes[x].nearest = even;
        }
    }

    #[inline]
    fn find_nearest(&mut self, x: usize) {
        self.nodes[x].nearest = 0;
        for v in 1..=self.n {
            if self.links[x][v].weight > 0
                && self.top(v) != x
                && self.nodes[self.top(v)].parity == Parity::Even
            {
                self.offer(v, x);
            }
        }
    }

    /// Makes `top` the outermost blossom of all in `x`, whose vertices then get a turn if
    /// `enqueues`.
    #[inline]
    fn enclose(&mut self, x: usize, top: usize, enqueues: bool) {
        let (mut next, mut waiting) = (Some(x), Vec::new());
        while let Some(x) = next {
            self.nodes[x].top = top;
            self.queue.extend((enqueues && x <= self.n).then_some(x));
            waiting.extend(&self.cycles[x]);
            next = waiting.pop();
        }
    }

    #[inline]
    fn make_even(&mut self, x: usize) {
        (self.nodes[x].parity, self.nodes[x].nearest) = (Parity::Even, 0);
        self.enclose(x, x, true);
    }

    /// The index of the member that holds `vertex`, with the cycle so directed that it is even.
    #[inline]
    fn even_place(&mut self, blossom: usize, vertex: u32) -> usize {
        let (cycle, member) = (
            &mut self.cycles[blossom],
            self.holders[blossom][vertex as usize] as usize,
        );
        let place = cycle.iter().take_while(|&&x| x != member).count();
        if place % 2 == 0 {
            return place;
        }
        cycle[1..].reverse();
        cycle.len() - place
    }

    /// Matches `x` to `y`, and moves the base of `x` to that edge.
    #[inline]
    fn rematch(&mut self, x: usize, y: usize) {
        let (mut next, mut waiting) = (Some((x, y)), Vec::new());
        while let Some((x, y)) = next {
            let link = self.links[x][y];
            self.nodes[x].mate = link.to as usize;
            if x > self.n {
                let place = self.even_place(x, link.from);
                let cycle = &mut self.cycles[x];
                waiting.extend((0..place).map(|i| (cycle[i], cycle[i ^ 1])));
                waiting.push((cycle[place], y));
                cycle.rotate_left(place);
            }
            next = waiting.pop();
        }
    }

    /// The odd node above the even `x` and the even one above that, or zeros at a root.
    #[inline]
    fn above(&self, x: usize) -> (usize, usize) {
        let odd = self.top(self.nodes[x].mate);
        (odd, self.top(self.nodes[odd].source))
    }

    #[inline]
    fn augment(&mut self, mut x: usize, mut y: usize) {
        while x != 0 {
            let (odd, even) = self.above(x);
            self.rematch(x, y);
            if odd != 0 {
                self.rematch(odd, even);
            }
            (x, y) = (even, odd);
        }
    }

    #[inline]
    fn shrink(&mut self, x: usize, base: usize, y: usize) {
        let blossom = (self.n + 1..)
            .find(|&b| self.top(b) == 0)
            .expect("there are at most n / 2 blossoms");
        let mut cycle = vec![base];
        for (mut even, is_first) in [(x, true), (y, false)] {
            while even != base {
                let (odd, next) = self.above(even);
                cycle.extend([even, odd]);
                self.enclose(odd, odd, true);
                even = next;
            }
            if is_first {
                cycle[1..].reverse();
            }
        }
        self.nodes[blossom] = Node {
            mate: self.nodes[base].mate,
            parity: Parity::Even,
            ..Node::default()
        };
        self.cycles[blossom].clone_from(&cycle);
        self.enclose(blossom, blossom, false);
        for other in 1..self.nodes.len() {
            let links = cycle
                .iter()
                .map(|&member| self.links[member][other])
                .filter(|link| link.weight > 0);
            let best = links
                .min_by_key(|&link| self.slack(link))
                .unwrap_or_default();
            self.links[blossom][other] = best;
            self.links[other][blossom] = Link {
                from: best.to,
                to: best.from,
                ..best
            };
        }
        let mut holders = vec![0; self.n + 1];
        for member in cycle {
            if member <= self.n {
                holders[member] = member as u32;
            }
            for (holder, &inner) in holders.iter_mut().zip(&self.holders[member]) {
                *holder = if inner == 0 { *holder } else { member as u32 };
            }
        }
        self.holders[blossom] = holders;
        self.find_nearest(blossom);
    }

    /// Dissolves an odd blossom: the even way through it stays in the tree.
    #[inline]
    fn expand(&mut self, blossom: usize) {
        let place = self.even_place(
            blossom,
            self.links[blossom][self.nodes[blossom].source].from,
        );
        let cycle = std::mem::take(&mut self.cycles[blossom]);
        for &member in &cycle {
            self.enclose(member, member, false);
            (self.nodes[member].parity, self.nodes[member].nearest) = (Parity::Unseen, 0);
        }
        for pair in cycle[..=place].chunks(2) {
            let mut source = self.nodes[blossom].source;
            if let [odd, even] = *pair {
                source = self.links[even][odd].from as usize;
                self.make_even(even);
            }
            (self.nodes[pair[0]].parity, self.nodes[pair[0]].source) = (Parity::Odd, source);
        }
        for member in cycle {
            if self.nodes[member].parity != Parity::Odd {
                self.find_nearest(member);
            }
        }
        self.nodes[blossom].top = 0;
    }

    /// Follows a tight edge from an even vertex, and tells whether that augments the matching.
    #[inline]
    fn follow(&mut self, link: Link) -> bool {
        let (x, y) = (self.top(link.from as usize), self.top(link.to as usize));
        if self.nodes[y].parity == Parity::Unseen {
            (self.nodes[y].parity, self.nodes[y].source) = (Parity::Odd, link.from as usize);
            self.make_even(self.top(self.nodes[y].mate));
        } else if self.nodes[y].parity == Parity::Even {
            self.time += 1;
            let (mut a, mut b) = (x, y);
            while a != 0 || b != 0 {
                if a != 0 && std::mem::replace(&mut self.nodes[a].stamp, self.time) == self.time {
                    self.shrink(x, a, y);
                    return false;
                }
                (a, b) = (b, self.above(a).1);
            }
            self.augment(x, y);
            self.augment(y, x);
            return true;
        }
        false
    }

    /// Looks for an augmenting path that gains weight, and tells whether there was one.
    #[inline]
    fn improve(&mut self) -> bool {
        let (n, all) = (self.n, 1..self.nodes.len());
        self.nodes
            .iter_mut()
            .for_each(|node| (node.parity, node.nearest) = (Parity::Unseen, 0));
        self.queue.clear();
        for x in all.clone() {
            if self.top(x) == x && self.nodes[x].mate == 0 {
                self.make_even(x);
            }
        }
        loop {
            while let Some(u) = self.queue.pop_front() {
                for v in 1..=n {
                    let link = self.links[u][v];
                    if link.weight == 0 || self.top(u) == self.top(v) {
                        continue;
                    }
                    if self.slack(link) > 0 {
                        self.offer(u, self.top(v));
                    } else if self.follow(link) {
                        return true;
                    }
                }
            }
            // The duals move until an edge gets tight, an odd blossom's is 0, or the free vertices'
            // are.
            let evens = (1..=n).filter(|&v| self.nodes[self.top(v)].parity == Parity::Even);
            let Some(floor) = evens.map(|v| self.nodes[v].dual).min() else {
                return false;
            };
            let limits = all.clone().filter(|&x| self.top(x) == x).filter_map(|x| {
                let Node {
                    parity,
                    nearest,
                    dual,
                    ..
                } = self.nodes[x];
                match parity {
                    Parity::Odd => (x > n).then_some(dual / 2),
                    _ => (nearest != 0).then(|| {
                        self.slack(self.links[x][nearest]) >> u8::from(parity == Parity::Even)
                    }),
                }
            });
            let Some(step) = limits.min().filter(|&step| step < floor) else {
                return false;
            };
            for x in all.clone() {
                let factor = if x <= n {
                    -1
                } else {
                    2 * i64::from(self.top(x) == x)
                };
                match self.nodes[self.top(x)].parity {
                    Parity::Even => self.nodes[x].dual += factor * step,
                    Parity::Odd => self.nodes[x].dual -= factor * step,
                    Parity::Unseen => {}
                }
            }
            for x in all.clone() {
                let nearest = self.nodes[x].nearest;
                let link = self.links[nearest][x];
                if self.top(x) == x
                    && nearest != 0
                    && self.top(nearest) != x
                    && self.slack(link) == 0
                    && self.follow(link)
                {
                    return true;
                }
            }
            for x in n + 1..all.end {
                if self.top(x) == x
                    && self.nodes[x].parity == Parity::Odd
                    && self.nodes[x].dual == 0
                {
                    self.expand(x);
                }
            }
        }
    }
}

impl Graph<i64> {
    /// A maximum weight matching in a general graph: its weight, and its edges' ids, ascending.
    ///
    /// It need not be a largest one. For the heaviest of those, add to every weight more than all
    /// of them differ by together.
    ///
    /// Complexity: O(n³) time and O(n²) memory.
    ///
    /// # Panics
    ///
    /// If the graph is directed or has more than 4,000 vertices, a weight reaches 2^60, or the sum
    /// overflows.
    ///
    /// ```
    /// let graph = graphs::Graph::undirected(4, &[(0, 1, 2_i64), (1, 2, 5), (2, 3, 2), (0, 2, 4)]);
    /// assert_eq!(graph.maximum_weight_matching(), (5, vec![1]));
    /// ```
    #[doc(alias(
        "general weighted matching",
        "weighted blossom",
        "min cost perfect matching in a general graph"
    ))]
    #[inline]
    #[track_caller]
    pub fn maximum_weight_matching(&self) -> (i64, Vec<usize>) {
        self.expect_undirected("maximum_weight_matching");
        let n = self.vertex_count();
        assert!(n <= 4000, "{n} vertices are too many");
        let size = n + n / 2 + 2;
        let (mut links, mut dual) = (vec![vec![Link::default(); size]; size], 0);
        for edge in self.all_edges().filter(|edge| edge.from != edge.to) {
            let (from, to) = (edge.from + 1, edge.to + 1);
            let weight = edge.weight.max(links[from][to].weight);
            links[from][to] = Link {
                from: from as u32,
                to: to as u32,
                weight,
            };
            dual = dual.max(weight);
        }
        assert!(dual < 1 << 60, "the weight {dual} is too large");
        let nodes = (0..size)
            .map(|x| Node {
                dual,
                top: if x <= n { x } else { 0 },
                ..Node::default()
            })
            .collect();
        let (cycles, holders) = (vec![Vec::new(); size], vec![Vec::new(); size]);
        let mut matching = Matching {
            n,
            nodes,
            links,
            cycles,
            holders,
            queue: VecDeque::new(),
            time: 0,
        };
        while matching.improve() {}
        let (mut weight, mut ids) = (0, Vec::new());
        for v in 0..n {
            let to_mate = self
                .edges(v)
                .filter(|edge| v < edge.to && edge.to + 1 == matching.nodes[v + 1].mate);
            if let Some(edge) = to_mate.max_by_key(|edge| edge.weight) {
                weight = edge.weight.plus(weight);
                ids.push(edge.id);
            }
        }
        ids.sort_unstable();
        (weight, ids)
    }
}
