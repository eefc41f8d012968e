//! Successive shortest paths for a [`FlowNetwork`](super::FlowNetwork) on which the simplex is slow.

use super::simplex::Solution;
use super::{LIMIT, MinCostFlowGraph, Pipe};
use crate::buckets::Lists;
use crate::strong::strong_labels_of;

/// About the most steps that [`solve`] takes, or `u64::MAX` if it could overflow. No path costs
/// more than twice `penalty`.
#[inline]
pub(super) fn steps(pipes: &[Pipe], excesses: &[i64], penalty: i64) -> u64 {
    let amount: i64 = excesses.iter().map(|&excess| excess.max(0)).sum();
    match i128::from(amount.max(4)) * i128::from(penalty) < LIMIT / 2 {
        true => (amount as u64 + 8).saturating_mul((pipes.len() + excesses.len()) as u64),
        false => u64::MAX,
    }
}

/// Potentials under which no edge with room costs less than 0, if a few sweeps find them. One
/// sweep does without cycles.
#[inline]
fn level_costs(pipes: &[Pipe], n: usize) -> Option<Vec<i64>> {
    if pipes.iter().all(|pipe| pipe.cost >= 0) {
        return Some(vec![0; n]);
    }
    let open = pipes
        .iter()
        .enumerate()
        .filter(|(_, pipe)| pipe.lower < pipe.upper);
    let (count, labels) = strong_labels_of(n, open.clone().map(|(_, pipe)| (pipe.from, pipe.to)));
    let order = Lists::new(
        count,
        open.map(|(id, pipe)| (labels[pipe.from] as usize, id)),
    )
    .items;
    let (mut potentials, mut steps) = (vec![0; n], vec![0; n]);
    for _ in 0..16 {
        let mut is_settled = true;
        for &id in &order {
            let Pipe { from, to, cost, .. } = pipes[id as usize];
            if potentials[from] + cost < potentials[to] {
                (potentials[to], steps[to]) = (potentials[from] + cost, steps[from] + 1);
                // So long a walk has gone round a negative cycle.
                if steps[to] >= n {
                    return None;
                }
                is_settled = false;
            }
        }
        if is_settled {
            return Some(potentials);
        }
    }
    None
}

/// The cheapest flow, or `None` if there is none or the costs cannot be levelled.
#[inline]
pub(super) fn solve(pipes: &[Pipe], excesses: &[i64]) -> Option<Solution> {
    let n = excesses.len();
    let mut potentials = level_costs(pipes, n)?;
    let mut graph = MinCostFlowGraph::new(n + 2);
    for pipe in pipes {
        let cost = pipe.cost + potentials[pipe.from] - potentials[pipe.to];
        graph.add_edge(pipe.from, pipe.to, pipe.upper - pipe.lower, cost.max(0));
    }
    for (v, &excess) in excesses.iter().enumerate().filter(|pair| *pair.1 != 0) {
        let (from, to) = if excess > 0 { (n, v) } else { (v, n + 1) };
        graph.add_edge(from, to, excess.abs(), 0);
    }
    let sent = graph.flow(n, n + 1, i64::MAX).0;
    (potentials.iter_mut().zip(&graph.potentials)).for_each(|(own, more)| *own += more);
    let flows = (0..pipes.len()).map(|id| graph.get_edge(id).flow);
    (2 * sent == excesses.iter().map(|excess| excess.abs()).sum())
        .then(|| (flows.collect(), potentials))
}

/// The value of a maximum flow and the cheapest one, if the network is plain and its ends let only
/// a few units through. That spares finding the value first.
#[inline]
pub(super) fn small_max_flow(
    pipes: &[Pipe],
    supplies: &[i64],
    (source, sink): (usize, usize),
) -> Option<(i64, Solution)> {
    let (n, mut leaving, mut entering) = (supplies.len(), 0, 0);
    let dearest = (LIMIT as i64 >> 8) / (n as i64 + 1);
    let mut is_plain = supplies.iter().all(|&supply| supply == 0);
    for pipe in pipes {
        is_plain &= (pipe.lower == 0) & (0..dearest).contains(&pipe.cost);
        leaving += pipe.upper * i64::from(pipe.from == source);
        entering += pipe.upper * i64::from(pipe.to == sink);
    }
    if !is_plain || leaving.min(entering) > 16 {
        return None;
    }
    let mut graph = MinCostFlowGraph::new(n);
    (pipes.iter()).for_each(|pipe| _ = graph.add_edge(pipe.from, pipe.to, pipe.upper, pipe.cost));
    let value = graph.flow(source, sink, leaving.min(entering)).0;
    let flows = (0..pipes.len()).map(|id| graph.get_edge(id).flow).collect();
    Some((value, (flows, graph.potentials)))
}
