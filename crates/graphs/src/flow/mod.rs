//! Flows with bounds, supplies and costs, and the problems that reduce to them.

mod assignment;
#[cfg(not(lean_kernels))]
mod by_paths;
mod choices;
mod max_flow;
mod min_cost;
mod residual;
mod simplex;

pub use assignment::{Assignment, assignment};
pub use choices::MinCutModel;
pub use max_flow::{FlowEdge, MfGraph};
pub use min_cost::{MinCostFlowEdge, MinCostFlowGraph};

use crate::graph::EdgeTuple;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug)]
struct Pipe {
    from: usize,
    to: usize,
    lower: i64,
    upper: i64,
    cost: i64,
}

/// A flow in a [`FlowNetwork`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flow {
    /// What goes from the source to the sink, besides the supplies; 0 where there are none.
    pub value: i64,
    /// The sum of flow times cost.
    pub cost: i128,
    /// The flow on each edge, by id.
    pub flows: Vec<i64>,
    /// The dual solution, from the methods that minimize cost; else empty. An edge with `cost +
    /// potentials[from] - potentials[to]` above 0 is at its lower bound, and below 0 at its upper.
    pub potentials: Vec<i64>,
}

/// Minimum cost flow with negative costs, and flows with lower bounds, supplies and demands.
///
/// Loops, negative bounds and negative cycles are allowed. The absolute values of all bounds and
/// supplies must add up to less than 2^61, and so must n + 1 times the greatest absolute cost.
///
/// Complexity: O(n² m) without costs, by [`MfGraph`]. With costs it is the network simplex:
/// O(n + m) a pivot, and in practice a few pivots for each edge at most. Where those take longer
/// than [`MinCostFlowGraph`] would, and no cycle is negative, that takes over.
///
/// ```
/// let mut network = graphs::FlowNetwork::new(3);
/// network.add_edge(0, 1, 0..=5, -2);
/// network.add_edge(1, 2, 0..=3, 1);
/// network.add_edge(0, 2, 1..=1, 10);
/// let flow = network.min_cost_max_flow(0, 2).unwrap();
/// assert_eq!((flow.value, flow.cost, flow.flows), (4, 7, vec![3, 3, 1]));
/// assert_eq!(network.min_flow(0, 2).unwrap().value, 1);
/// ```
#[doc(alias(
    "min cost flow",
    "min cost max flow",
    "mcmf",
    "mcf",
    "b-flow",
    "flow with lower bounds",
    "flow with demands",
    "circulation",
    "min cost circulation"
))]
#[derive(Clone, Debug)]
pub struct FlowNetwork {
    pipes: Vec<Pipe>,
    supplies: Vec<i64>,
}

/// Sums of amounts, and of costs, stay below this.
const LIMIT: i128 = 1 << 61;

impl FlowNetwork {
    /// The vertices `0..n`, without edges or supplies.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn new(n: usize) -> Self {
        Self {
            pipes: Vec::with_capacity(4 * n.min(256)),
            supplies: vec![0; n],
        }
    }

    /// Adds an edge whose flow lies in `bounds` and costs `cost` a unit, and gives its id.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If the edge leaves `0..n`, or `bounds` is empty.
    #[inline]
    #[track_caller]
    pub fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        bounds: RangeInclusive<i64>,
        cost: i64,
    ) -> usize {
        (from, to).ends_below(self.supplies.len());
        let (lower, upper) = bounds.into_inner();
        assert!(lower <= upper, "no flow lies in {lower}..={upper}");
        self.pipes.push(Pipe {
            from,
            to,
            lower,
            upper,
            cost,
        });
        self.pipes.len() - 1
    }

    /// Makes `amount` more leave `v` than enters it. A demand is a negative supply.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `v` is not below n.
    #[inline]
    #[track_caller]
    pub fn add_supply(&mut self, v: usize, amount: i64) {
        self.supplies[v] += amount;
    }

    /// A bound on what any edge or vertex can carry.
    #[inline]
    #[track_caller]
    fn total_amount(&self) -> i64 {
        let bounds = self.pipes.iter().flat_map(|pipe| [pipe.lower, pipe.upper]);
        let amounts = bounds.chain(self.supplies.iter().copied());
        let total: i128 = amounts.map(|amount| i128::from(amount).abs()).sum();
        assert!(
            total < LIMIT,
            "the bounds and supplies add up to {total}, past 2^61"
        );
        total as i64
    }

    /// The supplies that are left when each edge carries its lower bound.
    #[inline]
    fn excesses(&self) -> Vec<i64> {
        let mut excesses = self.supplies.clone();
        for pipe in &self.pipes {
            excesses[pipe.from] -= pipe.lower;
            excesses[pipe.to] += pipe.lower;
        }
        excesses
    }

    /// `extra` is what each edge carries above its lower bound.
    fn flow(&self, value: i64, extra: impl Fn(usize) -> i64, potentials: Vec<i64>) -> Flow {
        let pipes = self.pipes.iter().enumerate();
        let flows: Vec<_> = pipes.map(|(id, pipe)| pipe.lower + extra(id)).collect();
        let costs = self.pipes.iter().zip(&flows);
        let cost = costs
            .map(|(pipe, &flow)| i128::from(pipe.cost) * i128::from(flow))
            .sum();
        Flow {
            value,
            cost,
            flows,
            potentials,
        }
    }

    /// Some flow that meets the bounds and supplies, at any cost, or `None`.
    ///
    /// Complexity: O(n² m).
    ///
    /// # Panics
    ///
    /// Past the limits of [`FlowNetwork`].
    #[inline]
    #[track_caller]
    pub fn feasible_flow(&self) -> Option<Flow> {
        self.extreme_flow(None)
    }

    /// The greatest flow from `source` to `sink` within the bounds, at any cost, or `None`.
    ///
    /// Complexity: O(n² m).
    ///
    /// # Panics
    ///
    /// Unless the two are different vertices, or past the limits of [`FlowNetwork`].
    #[inline]
    #[track_caller]
    pub fn max_flow(&self, source: usize, sink: usize) -> Option<Flow> {
        self.extreme_flow(Some(self.terminals(source, sink)))
    }

    /// The least such flow, or `None`. Its value is negative if the sink can send to the source.
    ///
    /// Complexity: O(n² m).
    ///
    /// # Panics
    ///
    /// Unless the two are different vertices, or past the limits of [`FlowNetwork`].
    #[inline]
    #[track_caller]
    pub fn min_flow(&self, source: usize, sink: usize) -> Option<Flow> {
        let flow = self.max_flow(sink, source)?;
        Some(Flow {
            value: -flow.value,
            ..flow
        })
    }

    #[inline]
    #[track_caller]
    fn terminals(&self, source: usize, sink: usize) -> (usize, usize) {
        assert!(source != sink, "{source} is both the source and the sink");
        (source, sink).ends_below(self.supplies.len())
    }

    #[inline]
    #[track_caller]
    fn extreme_flow(&self, terminals: Option<(usize, usize)>) -> Option<Flow> {
        let (n, total) = (self.supplies.len(), self.total_amount());
        let mut graph = MfGraph::new(n + 2);
        for pipe in &self.pipes {
            graph.add_edge(pipe.from, pipe.to, pipe.upper - pipe.lower);
        }
        let (mut offered, mut wanted) = (0, 0);
        for (v, excess) in self.excesses().into_iter().enumerate() {
            if excess > 0 {
                offered += excess;
                graph.add_edge(n, v, excess);
            } else if excess < 0 {
                wanted -= excess;
                graph.add_edge(v, n + 1, -excess);
            }
        }
        // While the bounds are met, the terminals may trade any amount by these two.
        let returns =
            terminals.map(|(s, t)| [graph.add_edge(t, s, total), graph.add_edge(s, t, total)]);
        if offered != wanted || graph.flow(n, n + 1) != wanted {
            return None;
        }
        let mut value = 0;
        if let Some(((source, sink), returns)) = terminals.zip(returns) {
            value = graph.get_edge(returns[0]).flow - graph.get_edge(returns[1]).flow;
            returns
                .into_iter()
                .for_each(|id| graph.change_edge(id, 0, 0));
            value += graph.flow(source, sink);
        }
        Some(self.flow(value, |id| graph.get_edge(id).flow, Vec::new()))
    }

    /// The cheapest flow that meets the bounds and supplies, or `None`.
    ///
    /// To send a given amount, make it a supply and a demand. To send whatever amount is cheapest,
    /// add a free edge from the sink to the source.
    ///
    /// Complexity: that of the network simplex.
    ///
    /// # Panics
    ///
    /// Past the limits of [`FlowNetwork`].
    #[inline]
    #[track_caller]
    pub fn min_cost_flow(&self) -> Option<Flow> {
        self.total_amount();
        let (extra, potentials) = simplex::solve(&self.pipes, &self.excesses())?;
        Some(self.flow(0, |id| extra[id], potentials))
    }

    /// The cheapest of the greatest flows from `source` to `sink`, or `None` if there is none.
    ///
    /// Complexity: that of [`max_flow`](Self::max_flow) and of the network simplex.
    ///
    /// # Panics
    ///
    /// Unless the two are different vertices, or past the limits of [`FlowNetwork`].
    #[inline]
    #[track_caller]
    pub fn min_cost_max_flow(&self, source: usize, sink: usize) -> Option<Flow> {
        #[cfg(not(lean_kernels))]
        {
            self.total_amount();
            let ends = self.terminals(source, sink);
            let small = by_paths::small_max_flow(&self.pipes, &self.supplies, ends);
            if let Some((value, (extra, potentials))) = small {
                return Some(self.flow(value, |id| extra[id], potentials));
            }
        }
        let value = self.max_flow(source, sink)?.value;
        let mut excesses = self.excesses();
        excesses[source] += value;
        excesses[sink] -= value;
        let (extra, potentials) = simplex::solve(&self.pipes, &excesses)?;
        Some(self.flow(value, |id| extra[id], potentials))
    }
}
