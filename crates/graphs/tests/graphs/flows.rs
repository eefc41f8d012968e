//! Flows and cuts, against trying every one.

use generators::Rng;
use graphs::{Flow, FlowNetwork, MinCutModel, assignment};

/// Every list with an entry below each of `sizes`.
fn lists(sizes: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    (0..sizes.iter().product()).map(|code: usize| {
        let digit =
            |rest: &mut usize, &size: &usize| Some(std::mem::replace(rest, *rest / size) % size);
        sizes.iter().scan(code, digit).collect()
    })
}

#[test]
fn flows_meet_bounds_and_are_best() {
    let mut rng = Rng::new(1);
    for (n, round) in (2..5).cycle().zip(0..2000) {
        // Networks without lower bounds and negative costs take a way of their own.
        let (lowers, least_cost) = if round % 4 == 0 {
            (0..=0, 0)
        } else {
            (-2..=1, -4)
        };
        let edge = |_| {
            (
                rng.index(n),
                rng.index(n),
                rng.range(lowers.clone()),
                rng.range(1..=4),
                rng.range(least_cost..=4),
            )
        };
        let edges: Vec<(usize, usize, i64, usize, i64)> = (0..n + 1).map(edge).collect();
        let (mut network, mut supplies) = (FlowNetwork::new(n), vec![0; n]);
        edges
            .iter()
            .for_each(|e| _ = network.add_edge(e.0, e.1, e.2..=e.2 + e.3 as i64 - 1, e.4));
        for amount in [1, -1, 2].into_iter().take([0, 2, 2, 3][rng.index(4)]) {
            let v = rng.index(n);
            supplies[v] += amount;
            network.add_supply(v, amount);
        }
        let mut all = Vec::new();
        for extra in lists(&Vec::from_iter(edges.iter().map(|e| e.3))) {
            let flows =
                Vec::from_iter(edges.iter().zip(extra).map(|(e, extra)| e.2 + extra as i64));
            let (mut left, mut cost) = (supplies.clone(), 0);
            for (e, flow) in edges.iter().zip(&flows) {
                left[e.0] -= flow;
                left[e.1] += flow;
                cost += i128::from(e.4 * flow);
            }
            if left[0] == -left[1] && left[2..].iter().all(|&rest| rest == 0) {
                all.push((left[1], cost, flows));
            }
        }
        let checked = |flow: Option<Flow>| {
            let flow = flow?;
            assert!(all.contains(&(flow.value, flow.cost, flow.flows.clone())));
            for (e, &amount) in edges
                .iter()
                .zip(&flow.flows)
                .filter(|_| !flow.potentials.is_empty())
            {
                let reduced = e.4 + flow.potentials[e.0] - flow.potentials[e.1];
                assert!(reduced == 0 || amount == e.2 + i64::from(reduced < 0) * (e.3 as i64 - 1));
            }
            Some((flow.value, flow.cost))
        };
        let results = || all.iter().map(|flow| (flow.0, flow.1));
        let (cheapest, greatest) = (
            results().filter(|r| r.0 == 0).min(),
            results().min_by_key(|r| (-r.0, r.1)),
        );
        assert_eq!(checked(network.min_cost_flow()), cheapest);
        assert_eq!(checked(network.min_cost_max_flow(0, 1)), greatest);
        assert_eq!(
            checked(network.feasible_flow()).map(|r| r.0),
            cheapest.map(|r| r.0)
        );
        assert_eq!(
            checked(network.max_flow(0, 1)).map(|r| r.0),
            greatest.map(|r| r.0)
        );
        assert_eq!(
            checked(network.min_flow(0, 1)).map(|r| r.0),
            results().min().map(|r| r.0)
        );
    }
    assert_eq!(
        FlowNetwork::new(0).min_cost_flow().map(|flow| flow.cost),
        Some(0)
    );
}

#[test]
fn assignments_match_a_min_cost_flow() {
    let mut rng = Rng::new(2);
    for round in 0..400 {
        let (rows, most) = (round % 13, [2, 50, 1 << 50][round % 3]);
        let columns = rows + rng.index(3);
        let costs: Vec<i64> = rng.array(rows * columns, -most..=most);
        let mut network = FlowNetwork::new(rows + columns + 1);
        for (k, &cost) in costs.iter().enumerate() {
            network.add_edge(k / columns, rows + k % columns, 0..=1, cost);
        }
        (0..rows).for_each(|row| _ = network.add_edge(rows + columns, row, 1..=1, 0));
        (rows..rows + columns)
            .for_each(|column| _ = network.add_edge(column, rows + columns, 0..=1, 0));
        let best = assignment(rows, columns, |row, column| costs[row * columns + column]);
        assert_eq!(i128::from(best.cost), network.min_cost_flow().unwrap().cost);
        assert_eq!(
            best.cost,
            (0..rows)
                .map(|row| costs[row * columns + best.columns[row]])
                .sum()
        );
        assert!((0..rows).all(|row| !best.columns[..row].contains(&best.columns[row])));
    }
}

#[test]
fn cut_models_match_all_values() {
    type Term = Box<dyn Fn(&[usize]) -> Option<i64>>;
    let mut rng = Rng::new(3);
    for n in (1..6).cycle().take(1000) {
        let (mut model, mut terms) = (MinCutModel::new(n), Vec::<Term>::new());
        for _ in 0..rng.index(10) {
            let (i, j, value) = (rng.index(n), rng.index(n), rng.index(2));
            let [a, b, c] = [(); 3].map(|()| rng.range(-9..=9i64));
            terms.push(match rng.index(7) {
                0 => {
                    model.fix(i, value == 1);
                    Box::new(move |x| (x[i] == value).then_some(0))
                }
                1 => {
                    model.imply(i, j);
                    Box::new(move |x| (x[i] <= x[j]).then_some(0))
                }
                2 => {
                    model.add_gain_if_all(i..j, value == 1, a.abs());
                    Box::new(move |x| Some(-a.abs() * i64::from((i..j).all(|k| x[k] == value))))
                }
                3 => {
                    model.add_cost(i, value == 1, a);
                    Box::new(move |x| Some(a * i64::from(x[i] == value)))
                }
                _ => {
                    let costs = [[a, b], [c, b + c - a - rng.range(0..9)]];
                    model.add_pair_cost(i, j, costs);
                    Box::new(move |x| Some(costs[x[i]][x[j]]))
                }
            });
        }
        let total = |x: Vec<usize>| {
            Some((
                terms.iter().map(|term| term(&x)).sum::<Option<i64>>()?,
                x.iter().map(|&bit| bit == 1).collect(),
            ))
        };
        assert_eq!(model.minimize(), lists(&vec![2; n]).filter_map(total).min());
    }
}

#[test]
#[should_panic(expected = "agreeing costs more than differing")]
fn a_pair_that_no_cut_models() {
    MinCutModel::new(2).add_pair_cost(0, 1, [[1, 0], [0, 1]]);
}

#[test]
#[should_panic(expected = "past 2^61")]
fn a_capacity_that_could_overflow() {
    let mut network = FlowNetwork::new(2);
    network.add_edge(0, 1, 0..=i64::MAX, 0);
    network.max_flow(0, 1);
}

/// The simplex gives these up for shortest paths, unless a cycle is negative or no flow fits.
#[test]
fn small_flows_along_long_lines_are_proved_by_their_potentials() {
    let mut rng = Rng::new(4);
    for (n, back_cost, amount) in [
        (30_000, None, 3),
        (900, Some(200), 3),
        (900, Some(0), 3),
        (900, None, 60),
    ] {
        let (mut network, mut edges) = (FlowNetwork::new(n), Vec::new());
        for v in 1..n {
            let start = v - rng.range(1..=v.min(9));
            edges.extend([
                (v - 1, v, 3, 0),
                (start, v, rng.range(0..=1), -rng.range(0..99)),
            ]);
            edges.extend(back_cost.map(|cost| (v, v - 1, 2, cost)));
        }
        edges
            .iter()
            .for_each(|e| _ = network.add_edge(e.0, e.1, 0..=e.2, e.3));
        let mut left = vec![0; n];
        (left[0], left[n - 1]) = (amount, -amount);
        (0..n).for_each(|v| network.add_supply(v, left[v]));
        let flow = network.min_cost_flow();
        assert_eq!(flow.is_some(), amount == 3);
        let Some(flow) = flow else { continue };
        for (&(from, to, cap, cost), &sent) in edges.iter().zip(&flow.flows) {
            let reduced = cost + flow.potentials[from] - flow.potentials[to];
            assert!((0..=cap).contains(&sent));
            assert!(reduced == 0 || sent == cap * i64::from(reduced < 0));
            left[from] -= sent;
            left[to] += sent;
        }
        assert_eq!(left, vec![0; n]);
    }
}
