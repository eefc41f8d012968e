//! The residual graph that maximum and minimum cost flows share, and Dinic's algorithm on it.

use crate::graph::{EdgeTuple, NONE};
use integers::Integer;
use std::ops::Range;

/// Flags in an arc's head: its vertex can send more to the head, and can get more from it.
pub(super) const GIVES: u32 = 1;
const TAKES: u32 = 2;

#[inline]
fn flags<Cap: Integer>(inward: Cap, outward: Cap) -> u32 {
    (u32::from(inward > Cap::default()) * TAKES) | (u32::from(outward > Cap::default()) * GIVES)
}

/// The arcs of a vertex are `start..end`, and more fit up to `limit`.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    start: u32,
    end: u32,
    limit: u32,
    /// How many wait to be laid out.
    added: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Intake<Cap> {
    /// How much more can come from the other end, and the arc there.
    pub room: Cap,
    pub twin: u32,
    #[cfg_attr(lean_kernels, allow(dead_code))]
    edge: u32,
}

/// An edge is an arc at each of its ends. Searches read only `heads`, four bytes an arc.
#[derive(Clone, Debug, Default)]
pub(super) struct Residual<Cap> {
    spans: Vec<Span>,
    /// The other end, times four, with the flags.
    pub heads: Vec<u32>,
    pub intakes: Vec<Intake<Cap>>,
    /// For each edge that is laid out, the arc at its start.
    pub places: Vec<u32>,
    /// The later edges, as `(from, to, room, flow)`.
    added: Vec<(u32, u32, Cap, Cap)>,
}

impl<Cap: Integer> Residual<Cap> {
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n < 1 << 30, "{n} vertices are too many");
        Self {
            spans: vec![Span::default(); n],
            added: Vec::with_capacity(4 * n.min(256)),
            ..Self::default()
        }
    }

    pub fn vertex_count(&self) -> usize {
        self.spans.len()
    }

    #[inline]
    pub fn arcs(&self, v: usize) -> Range<usize> {
        self.spans[v].start as usize..self.spans[v].end as usize
    }

    pub fn edge_count(&self) -> usize {
        self.places.len() + self.added.len()
    }

    #[inline]
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, cap: Cap) -> usize {
        (from, to).ends_below(self.vertex_count());
        let (id, zero) = (self.edge_count(), Cap::default());
        assert!(cap >= zero, "the capacity {cap} is negative");
        assert!(id < 1 << 28, "{id} edges are too many");
        self.spans[from].added += 1;
        self.spans[to].added += 1;
        #[cfg(not(lean_kernels))]
        if self.added.len() == self.added.capacity() {
            self.make_room();
        }
        self.added.push((from as u32, to as u32, cap, zero));
        id
    }

    /// On a dense graph, the page faults of a plain vector would cost as much as the flow.
    #[cfg(not(lean_kernels))]
    #[cold]
    fn make_room(&mut self) {
        let mut added = huge_pages::with_huge_capacity(4 * self.added.len());
        added.extend_from_slice(&self.added);
        self.added = added;
    }

    /// `(from, to, room, flow)`.
    #[track_caller]
    pub fn edge(&self, id: usize) -> (u32, u32, Cap, Cap) {
        let m = self.edge_count();
        assert!(id < m, "edge {id} is outside 0..{m}");
        let Some(&arc) = self.places.get(id) else {
            return self.added[id - self.places.len()];
        };
        let Intake {
            twin, room: flow, ..
        } = self.intakes[arc as usize];
        let [to, from] = [arc, twin].map(|arc| self.heads[arc as usize] >> 2);
        (from, to, self.intakes[twin as usize].room, flow)
    }

    #[track_caller]
    pub fn change_edge(&mut self, id: usize, room: Cap, flow: Cap) {
        let (from, to, ..) = self.edge(id);
        match self.places.get(id) {
            Some(&arc) => self.set(arc as usize, flow, room),
            None => self.added[id - self.places.len()] = (from, to, room, flow),
        }
    }

    /// Sets what can come in by `arc`, and what can go out.
    #[inline]
    fn set(&mut self, arc: usize, inward: Cap, outward: Cap) {
        let twin = self.intakes[arc].twin as usize;
        (self.intakes[arc].room, self.intakes[twin].room) = (inward, outward);
        self.heads[arc] = self.heads[arc] & !3 | flags(inward, outward);
        self.heads[twin] = self.heads[twin] & !3 | flags(outward, inward);
    }

    /// Lets `amount` come in by `arc`.
    #[inline]
    pub fn take(&mut self, arc: usize, amount: Cap) {
        let Intake { twin, room, .. } = self.intakes[arc];
        self.set(
            arc,
            room - amount,
            self.intakes[twin as usize].room + amount,
        );
    }

    pub fn is_laid_out(&self) -> bool {
        self.added.is_empty()
    }

    /// Gives the added edges their arcs, after those that each vertex has.
    pub fn lay_out(&mut self) {
        // A lean build lays all edges out anew, rather than move the arcs of some vertices.
        #[cfg(lean_kernels)]
        if !self.is_laid_out() && !self.heads.is_empty() {
            self.added = Vec::from_iter((0..self.edge_count()).map(|id| self.edge(id)));
            (self.spans.iter_mut()).for_each(|span| span.added += span.end - span.start);
            (self.heads, self.places) = Default::default();
        }
        if self.heads.is_empty() {
            self.heads = huge_pages::with_huge_capacity(2 * self.added.len());
            self.intakes = huge_pages::with_huge_capacity(2 * self.added.len());
            self.places.reserve(self.added.len());
            self.heads.resize(2 * self.added.len(), 0);
            self.intakes.resize(self.heads.len(), Intake::default());
            let mut limit = 0;
            for span in &mut self.spans {
                (span.start, span.end) = (limit, limit);
                limit += span.added;
                span.limit = limit;
            }
        }
        for index in 0..self.added.len() {
            let (from, to, room, flow) = self.added[index];
            let ends = [from as usize, to as usize];
            #[cfg(not(lean_kernels))]
            for v in ends {
                if self.spans[v].end + self.spans[v].added > self.spans[v].limit {
                    self.enlarge(v);
                }
            }
            let [arc, twin] = ends.map(|v| {
                self.spans[v].added -= 1;
                self.spans[v].end += 1;
                self.spans[v].end - 1
            });
            let edge = self.places.len() as u32;
            for (own, twin, head, room, outward) in
                [(arc, twin, to, flow, room), (twin, arc, from, room, flow)]
            {
                self.heads[own as usize] = head << 2 | flags(room, outward);
                self.intakes[own as usize] = Intake { room, twin, edge };
            }
            self.places.push(arc);
        }
        self.added.clear();
    }

    /// Moves the arcs of `v` to the end, with room for as many again and for those that wait.
    #[cfg(not(lean_kernels))]
    #[cold]
    fn enlarge(&mut self, v: usize) {
        let (arcs, start) = (self.arcs(v), self.heads.len());
        let (end, limit) = (
            start + arcs.len(),
            start + 2 * (arcs.len() + self.spans[v].added as usize),
        );
        self.heads.resize(limit, 0);
        self.intakes.resize(limit, Intake::default());
        for (old, new) in arcs.zip(start..) {
            let intake = self.intakes[old];
            (self.heads[new], self.intakes[new]) = (self.heads[old], intake);
            self.intakes[intake.twin as usize].twin = new as u32;
            if self.places[intake.edge as usize] == old as u32 {
                self.places[intake.edge as usize] = new as u32;
            }
        }
        let span = &mut self.spans[v];
        (span.start, span.end, span.limit) = (start as u32, end as u32, limit as u32);
    }

    /// Sets `levels` to the distances from `source` by arcs with room, or `NONE`, up to the turn of
    /// `stop`. `queue` has n + 1 places.
    #[inline]
    pub fn assign_levels(
        &self,
        (source, stop): (usize, usize),
        levels: &mut [u32],
        queue: &mut [u32],
        allows: impl Fn(usize, usize, usize) -> bool,
    ) {
        levels.fill(NONE);
        (levels[source], queue[0]) = (0, source as u32);
        let (mut done, mut len) = (0, 1);
        while done < len && levels.get(stop).is_none_or(|&level| level == NONE) {
            let v = queue[done] as usize;
            done += 1;
            let level = levels[v] + 1;
            for (&head, arc) in self.heads[self.arcs(v)].iter().zip(self.arcs(v)) {
                let to = head as usize >> 2;
                // A search that ends early is often a repeated one, whose branches are predicted.
                #[cfg(not(lean_kernels))]
                if stop < levels.len() && (head & GIVES == 0 || levels[to] != NONE) {
                    continue;
                }
                let is_new = (head & GIVES != 0) & (levels[to] == NONE) & allows(v, arc, to);
                levels[to] = std::hint::select_unpredictable(is_new, level, levels[to]);
                queue[len] = to as u32;
                len += usize::from(is_new);
            }
        }
    }

    #[track_caller]
    pub fn check_request(&self, source: usize, sink: usize, limit: Cap) {
        (source, sink).ends_below(self.vertex_count());
        assert!(source != sink, "{source} is both the source and the sink");
        assert!(limit >= Cap::default(), "the limit {limit} is negative");
    }

    /// Sends up to `limit` along the edges for which `allows(vertex, arc, head)`, and gives how much.
    ///
    /// A phase finds a blocking flow, so Dinic's bounds hold. It also raises dead ends to their new
    /// level, for O(m) steps, and so does the work of many phases that would each find little.
    pub fn saturate(
        &mut self,
        source: usize,
        sink: usize,
        limit: Cap,
        allows: impl Fn(usize, usize, usize) -> bool,
    ) -> Cap {
        let (n, zero) = (self.vertex_count(), Cap::default());
        let (mut levels, mut next) = (vec![0; n], vec![0; n + 1]);
        let (mut v, mut wanted, mut got, mut stack) = (sink, limit, zero, Vec::new());
        for phase in 0_usize.. {
            if got == limit {
                break;
            }
            // Many calls need one phase and a search that fails, and so look no further than the sink.
            let (stop, mut patience) = if phase < 2 {
                (sink, 0)
            } else {
                (n, 2 * self.places.len() as isize)
            };
            self.assign_levels((source, stop), &mut levels, &mut next, &allows);
            if levels[sink] == NONE {
                break;
            }
            (next.iter_mut().zip(&self.spans)).for_each(|(next, span)| *next = span.start);
            // Backwards from the sink, each vertex gets what it can of what the one before wants.
            loop {
                if v == source {
                    got = wanted;
                } else if got < wanted {
                    let Range { start: first, end } = self.arcs(v);
                    let level_behind = |arc: usize| {
                        let head = self.heads[arc];
                        let is_open = (head & TAKES != 0) & allows(v, arc, head as usize >> 2);
                        levels[head as usize >> 2] | u32::from(is_open).wrapping_sub(1)
                    };
                    let level = levels[v];
                    if let Some(arc) =
                        (next[v] as usize..end).find(|&arc| level_behind(arc) < level)
                    {
                        next[v] = arc as u32;
                        stack.push((v, wanted, got));
                        wanted = self.intakes[arc].room.min(wanted - got);
                        (v, got) = (self.heads[arc] as usize >> 2, zero);
                        continue;
                    }
                    let mut lowest = NONE - 1;
                    if patience > 0 {
                        patience -= (end - first + 4) as isize;
                        lowest = (first..end).map(level_behind).fold(lowest, u32::min);
                        // What it has got opens the way back from the vertex that wanted it.
                        if got > zero && v != sink {
                            lowest = lowest.min(level + 1);
                        }
                    }
                    (levels[v], next[v]) = (lowest + 1, first as u32);
                    if v == sink && (lowest as usize) < n {
                        continue;
                    }
                }
                let Some((after, its_wanted, its_got)) = stack.pop() else {
                    break;
                };
                if got > zero {
                    self.take(next[after] as usize, got);
                }
                (v, wanted, got) = (after, its_wanted, its_got + got);
            }
        }
        got
    }
}
