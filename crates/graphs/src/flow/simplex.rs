//! The network simplex on a strongly feasible tree, which cannot cycle.

use super::{LIMIT, Pipe};
use std::hint::select_unpredictable;

const NONE: usize = usize::MAX;

/// Arc `2 * id` follows an edge and `2 * id + 1` goes against it.
#[derive(Clone, Copy)]
struct Arc {
    to: usize,
    room: i64,
    cost: i64,
}

/// A vertex in the spanning tree, where the children of a vertex form a doubly linked list.
#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    /// The arc to the parent.
    up: usize,
    depth: usize,
    child: usize,
    previous: usize,
    next: usize,
}

struct Simplex {
    arcs: Vec<Arc>,
    nodes: Vec<Node>,
    potentials: Vec<i64>,
    stack: Vec<usize>,
    /// How many arcs were priced, and how many vertices the pivots have passed.
    steps: u64,
}

/// The flow of each edge above its lower bound, and the potentials.
pub(super) type Solution = (Vec<i64>, Vec<i64>);

/// The cheapest flow, or `None` if there is none.
#[inline]
#[track_caller]
pub(super) fn solve(pipes: &[Pipe], excesses: &[i64]) -> Option<Solution> {
    let (n, m) = (excesses.len(), pipes.len());
    let greatest = pipes.iter().map(|pipe| i128::from(pipe.cost).abs()).max();
    let penalty = greatest.unwrap_or(0) * (n as i128 + 1) + 1;
    assert!(
        penalty <= LIMIT,
        "costs on {n} vertices may add up to {penalty}, past 2^61"
    );
    let penalty = penalty as i64 / 2 + 1;
    let lone = Node {
        parent: NONE,
        up: NONE,
        depth: 0,
        child: NONE,
        previous: NONE,
        next: NONE,
    };
    let mut simplex = Simplex {
        arcs: Vec::with_capacity(2 * (m + n)),
        nodes: vec![lone; n + 1],
        potentials: vec![0; n + 1],
        stack: vec![0; n + 2],
        steps: 0,
    };
    for pipe in pipes {
        simplex.add(pipe.from, pipe.to, [pipe.upper - pipe.lower, 0], pipe.cost);
    }
    // At first every excess goes through the extra root `n`, for more than any path costs.
    for (v, &excess) in excesses.iter().enumerate() {
        let (from, to) = if excess < 0 { (n, v) } else { (v, n) };
        simplex.add(from, to, [i64::MAX - excess.abs(), excess.abs()], penalty);
        simplex.attach(v, 2 * (m + v) + usize::from(excess < 0));
        simplex.refresh(v);
    }
    // On a long, thin network a pivot passes most vertices or arcs, and a small flow is better
    // sent by paths.
    #[cfg(not(lean_kernels))]
    let mut patience = super::by_paths::steps(pipes, excesses, penalty).saturating_add(n as u64);
    // The best arc of a block enters. It is done once a whole round of blocks has none.
    let block = (m + n).isqrt().max(10);
    let (mut start, mut idle) = (0, 0);
    while idle < m + n {
        let (end, mut best) = ((m + n).min(start + block), (0, 0));
        for (pair, id) in simplex.arcs[2 * start..2 * end]
            .chunks_exact(2)
            .zip(start..)
        {
            let reduced =
                pair[0].cost + simplex.potentials[pair[1].to] - simplex.potentials[pair[0].to];
            let side = usize::from(reduced > 0);
            let gain = reduced.abs() * i64::from(pair[side].room > 0);
            best = select_unpredictable(gain > best.0, (gain, 2 * id + side), best);
        }
        simplex.steps += (end - start) as u64;
        (idle, start) = (idle + end - start, end % (m + n));
        if best.0 > 0 {
            simplex.pivot(best.1);
            idle = 0;
        }
        #[cfg(not(lean_kernels))]
        if simplex.steps > patience {
            patience = u64::MAX;
            if let Some(solution) = super::by_paths::solve(pipes, excesses) {
                return Some(solution);
            }
        }
    }
    let mut flows: Vec<_> = simplex.arcs.chunks(2).map(|pair| pair[1].room).collect();
    simplex.potentials.pop();
    let is_feasible = flows.drain(m..).all(|flow| flow == 0);
    is_feasible.then_some((flows, simplex.potentials))
}

impl Simplex {
    #[inline]
    fn add(&mut self, from: usize, to: usize, rooms: [i64; 2], cost: i64) {
        self.arcs.push(Arc {
            to,
            room: rooms[0],
            cost,
        });
        self.arcs.push(Arc {
            to: from,
            room: rooms[1],
            cost: -cost,
        });
    }

    #[inline]
    fn attach(&mut self, v: usize, up: usize) {
        let parent = self.arcs[up].to;
        let next = std::mem::replace(&mut self.nodes[parent].child, v);
        if next != NONE {
            self.nodes[next].previous = v;
        }
        self.nodes[v] = Node {
            parent,
            up,
            previous: NONE,
            next,
            ..self.nodes[v]
        };
    }

    #[inline]
    fn detach(&mut self, v: usize) {
        let Node {
            parent,
            previous,
            next,
            ..
        } = self.nodes[v];
        match previous {
            NONE => self.nodes[parent].child = next,
            _ => self.nodes[previous].next = next,
        }
        if next != NONE {
            self.nodes[next].previous = previous;
        }
    }

    /// Sets the depths and potentials in the subtree of `top`.
    #[inline]
    fn refresh(&mut self, top: usize) {
        let (mut v, mut len) = (top, 0);
        loop {
            let Node {
                parent, up, child, ..
            } = self.nodes[v];
            self.steps += 1;
            self.nodes[v].depth = self.nodes[parent].depth + 1;
            self.potentials[v] = self.potentials[parent] - self.arcs[up].cost;
            // Its child and its next sibling wait, if it has them.
            let next = select_unpredictable(v == top, NONE, self.nodes[v].next);
            for other in [next, child] {
                self.stack[len] = other;
                len += usize::from(other != NONE);
            }
            if len == 0 {
                return;
            }
            len -= 1;
            v = self.stack[len];
        }
    }

    #[inline]
    fn send(&mut self, arc: usize, amount: i64) {
        self.arcs[arc].room -= amount;
        self.arcs[arc ^ 1].room += amount;
    }

    /// Fills the cycle that `entering` closes. Of the arcs that block it, the last from its top
    /// leaves.
    #[inline]
    fn pivot(&mut self, entering: usize) {
        let ends = [self.arcs[entering ^ 1].to, self.arcs[entering].to];
        // The flow comes down to `ends[0]` and goes up from `ends[1]`.
        let mut tightest = [(i64::MAX, NONE); 2];
        let mut at = ends;
        while at[0] != at[1] {
            let side = usize::from(self.nodes[at[0]].depth < self.nodes[at[1]].depth);
            let node = self.nodes[at[side]];
            let room = self.arcs[node.up ^ side ^ 1].room;
            let is_tighter = room - (side as i64) < tightest[side].0;
            tightest[side] = select_unpredictable(is_tighter, (room, at[side]), tightest[side]);
            at[side] = node.parent;
            self.steps += 1;
        }
        let own = self.arcs[entering].room;
        let amount = own.min(tightest[0].0).min(tightest[1].0);
        if amount > 0 {
            self.send(entering, amount);
            for (side, mut v) in ends.into_iter().enumerate() {
                while v != at[0] {
                    self.send(self.nodes[v].up ^ side ^ 1, amount);
                    v = self.nodes[v].parent;
                }
            }
        }
        let side = usize::from(tightest[1].0 == amount && tightest[1].1 != NONE);
        if side == 0 && own == amount {
            return;
        }
        let (mut v, mut up) = (ends[side], entering ^ side);
        loop {
            let old = self.nodes[v];
            self.detach(v);
            self.attach(v, up);
            if v == tightest[side].1 {
                break;
            }
            (v, up) = (old.parent, old.up ^ 1);
        }
        self.refresh(ends[side]);
    }
}
