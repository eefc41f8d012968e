use super::residual::{GIVES, Residual};
use crate::frontier::Nearest;
use integers::Integer;
use std::collections::BinaryHeap;
use std::ops::Neg;

/// An edge of a [`MinCostFlowGraph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinCostFlowEdge<T> {
    /// The vertex that it leaves.
    pub from: usize,
    /// The vertex that it enters.
    pub to: usize,
    /// Its capacity.
    pub cap: T,
    /// What it carries.
    pub flow: T,
    /// The cost of a unit.
    pub cost: T,
}

/// The least cost of every amount of flow (`slope`), for costs that are not negative.
///
/// It has the methods of ac-library-rs's `MinCostFlowGraph`, for any signed integer type. For one
/// amount, [`FlowNetwork`](crate::FlowNetwork) takes any costs, and is mostly faster where the
/// flow takes hundreds of paths.
///
/// Complexity: O(F (n + m) log(n + m)) for a flow of F.
///
/// ```
/// let mut graph = graphs::MinCostFlowGraph::new(2);
/// graph.add_edge(0, 1, 2, 10);
/// graph.add_edge(0, 1, 3, 1);
/// assert_eq!(graph.slope(0, 1, 4), [(0, 0), (3, 3), (4, 13)]);
/// ```
#[doc(alias(
    "min cost flow slope",
    "successive shortest paths",
    "primal dual",
    "ac_library::MinCostFlowGraph"
))]
#[derive(Clone, Debug)]
pub struct MinCostFlowGraph<T> {
    residual: Residual<T>,
    edge_costs: Vec<T>,
    /// The cost of sending a unit out by each arc.
    arc_costs: Vec<T>,
    /// With the difference of these added, no arc with room costs less than 0.
    pub(super) potentials: Vec<T>,
    /// No cost with that difference added is greater.
    steepest: T,
}

struct Search<T> {
    lengths: Vec<T>,
    /// The arc by which each vertex was reached.
    entries: Vec<u32>,
    /// Most vertices come by arcs that cost 0, and need no heap. The others wait until it is needed.
    level: Vec<usize>,
    later: Vec<Nearest<T>>,
    heap: BinaryHeap<Nearest<T>>,
}

impl<T: Integer + Neg<Output = T>> MinCostFlowGraph<T> {
    /// The vertices `0..n`, without edges.
    ///
    /// Complexity: O(n).
    ///
    /// # Panics
    ///
    /// If `n` is 2^30 or more.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        Self {
            residual: Residual::new(n),
            edge_costs: Vec::with_capacity(4 * n.min(256)),
            arc_costs: Vec::new(),
            potentials: vec![T::default(); n],
            steepest: T::default(),
        }
    }

    /// Adds an edge that carries up to `cap` at `cost` a unit, and gives its id.
    ///
    /// Complexity: O(1) amortized.
    ///
    /// # Panics
    ///
    /// If the edge leaves `0..n`, `cap` or `cost` is negative, or a flow was sent before.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, cap: T, cost: T) -> usize {
        assert!(
            cost >= T::default(),
            "the cost {cost} is negative, which needs FlowNetwork"
        );
        assert!(self.arc_costs.is_empty(), "an edge comes after a flow");
        self.edge_costs.push(cost);
        self.steepest = self.steepest.max(cost);
        self.residual.add_edge(from, to, cap)
    }

    /// Edge `id`, with what it now carries.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[track_caller]
    pub fn get_edge(&self, id: usize) -> MinCostFlowEdge<T> {
        let (from, to, room, flow) = self.residual.edge(id);
        MinCostFlowEdge {
            from: from as usize,
            to: to as usize,
            cap: room + flow,
            flow,
            cost: self.edge_costs[id],
        }
    }

    /// All edges, by id.
    ///
    /// Complexity: O(m).
    pub fn edges(&self) -> Vec<MinCostFlowEdge<T>> {
        let ids = 0..self.edge_costs.len();
        ids.map(|id| self.get_edge(id)).collect()
    }

    /// Sends as much more as it can, up to `limit`, at the least cost, and gives `(amount, cost)`.
    ///
    /// Complexity: O(F (n + m) log(n + m)).
    ///
    /// # Panics
    ///
    /// As [`slope`](Self::slope) does.
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize, limit: T) -> (T, T) {
        self.slope(source, sink, limit).pop().unwrap_or_default()
    }

    /// Like [`flow`](Self::flow), but it gives the corners `(amount, cost)` of the least cost as a
    /// function of the amount, from `(0, 0)` on.
    ///
    /// Complexity: O(F (n + m) log(n + m)).
    ///
    /// # Panics
    ///
    /// Unless the two are different vertices, if `limit` is negative, or if the total cost, or that
    /// of a path and one more edge, overflows.
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize, limit: T) -> Vec<(T, T)> {
        self.residual.check_request(source, sink, limit);
        let zero = T::default();
        if !self.residual.is_laid_out() {
            self.residual.lay_out();
            self.arc_costs.resize(self.residual.heads.len(), zero);
            for (&arc, &cost) in self.residual.places.iter().zip(&self.edge_costs) {
                self.arc_costs[arc as usize] = cost;
                self.arc_costs[self.residual.intakes[arc as usize].twin as usize] = -cost;
            }
        }
        let n = self.residual.vertex_count();
        let mut search = Search {
            lengths: vec![zero; n],
            entries: vec![0; n],
            level: Vec::with_capacity(n),
            later: Vec::with_capacity(n),
            heap: BinaryHeap::with_capacity(n),
        };
        let (mut corners, mut last_price) = (vec![(zero, zero)], None);
        let (mut sent, mut total) = corners[0];
        while sent < limit && self.tighten(source, sink, &mut search) {
            let price = self.potentials[sink] - self.potentials[source];
            let Self {
                residual,
                arc_costs,
                potentials,
                ..
            } = self;
            let mut amount = limit - sent;
            if last_price.replace(price) == Some(price) {
                // Two paths of one cost are seldom the only ones, so all are filled at once.
                corners.pop();
                amount = residual.saturate(source, sink, amount, |v, arc, head| {
                    arc_costs[arc] == potentials[head] - potentials[v]
                });
            } else {
                for sends in [false, true] {
                    let mut v = sink;
                    while v != source {
                        let arc = residual.intakes[search.entries[v] as usize].twin as usize;
                        match sends {
                            true => residual.take(arc, amount),
                            false => amount = amount.min(residual.intakes[arc].room),
                        }
                        v = residual.heads[arc] as usize >> 2;
                    }
                }
            }
            let cost = price.as_i128().checked_mul(amount.as_i128());
            let sum = cost.and_then(|cost| cost.checked_add(total.as_i128()));
            let Some(sum) = sum.filter(|&sum| T::wrapping_from(sum).as_i128() == sum) else {
                panic!("the cost {total} + {price} * {amount} overflows");
            };
            (sent, total) = (sent + amount, T::wrapping_from(sum));
            corners.push((sent, total));
        }
        corners
    }

    /// Dijkstra's search, which tells whether there is a path. It leaves the cheapest at a cost of 0
    /// under the potentials.
    #[track_caller]
    fn tighten(&mut self, source: usize, sink: usize, search: &mut Search<T>) -> bool {
        let heads = &self.residual.heads;
        let Search {
            lengths,
            entries,
            level,
            later,
            heap,
        } = search;
        lengths.fill(T::MAX);
        let mut length = T::default();
        lengths[source] = length;
        level.clear();
        later.clear();
        heap.clear();
        level.push(source);
        while lengths[sink] > length {
            let Some(v) = level.pop() else {
                heap.extend(later.drain(..));
                let Some(Nearest(next, v)) = heap.pop() else {
                    return false;
                };
                if lengths[v] == next {
                    length = next;
                    level.push(v);
                }
                continue;
            };
            assert!(
                length < T::MAX - self.steepest,
                "the cost of a path may overflow"
            );
            let arcs = self.residual.arcs(v);
            let (costs, base) = (&self.arc_costs[arcs.clone()], length + self.potentials[v]);
            for ((&head, &cost), arc) in heads[arcs.clone()].iter().zip(costs).zip(arcs) {
                let to = head as usize >> 2;
                let longer = base - self.potentials[to] + cost;
                if std::hint::select_unpredictable(head & GIVES != 0, longer, T::MAX) < lengths[to]
                {
                    (lengths[to], entries[to]) = (longer, arc as u32);
                    match longer == length {
                        true => level.push(to),
                        false => later.push(Nearest(longer, to)),
                    }
                }
            }
        }
        for (potential, &own) in self.potentials.iter_mut().zip(&*lengths) {
            *potential = *potential + own.min(length);
        }
        self.steepest = self.steepest.min(T::MAX - length) + length;
        true
    }
}
