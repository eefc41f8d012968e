//! Times our max flow, min cost flow and SCC against ac-library-rs's, from the first `add_edge` on.
//!
//! `cargo run --release -p bench --bin flows [part of a job's name]`. A small size is run on many
//! graphs.

use bench::{Table, millis, race, speedup, time};
use generators::Rng;

/// `(from, to, capacity, cost)` on `n` vertices, and then the source `n` and the sink `n + 1`.
type Edges = Vec<(usize, usize, i64, i64)>;
type Shape = fn(&mut Rng, usize) -> Edges;
type Job = fn(usize, &Edges) -> i64;

fn random(rng: &mut Rng, n: usize, m: usize) -> Edges {
    let mut edge = |from, to| (from, to, rng.range(1..=100), rng.range(0..10_000));
    let mut edges = Vec::from_iter((0..n / 10).flat_map(|v| [edge(n, v), edge(n - 1 - v, n + 1)]));
    edges.iter_mut().for_each(|edge| edge.2 *= 10);
    for _ in 0..m {
        let from = rng.index(n);
        let to = (from + rng.range(1..n)) % n;
        edges.push((from, to, rng.range(1..=100), rng.range(0..10_000)));
    }
    edges
}

fn bipartite(rng: &mut Rng, n: usize, degree: usize, costs: i64) -> Edges {
    let (half, mut edges) = (n / 2, Vec::new());
    for v in 0..half {
        edges.extend([(n, v, 1, 0), (half + v, n + 1, 1, 0)]);
        edges.extend((0..degree).map(|_| (v, half + rng.index(half), 1, rng.range(0..costs))));
    }
    edges
}

/// Each cell gains or loses, and pays for differing from a neighbour.
fn grid(rng: &mut Rng, n: usize) -> Edges {
    let (width, mut edges) = (n.isqrt(), Vec::new());
    for v in 0..n {
        let (from, to) = [(n, v), (v, n + 1)][rng.index(2)];
        edges.push((from, to, rng.range(1..=100), 0));
        for (exists, back) in [(v % width > 0, 1), (v >= width, width)] {
            let (cap, cost) = (rng.range(1..=60), rng.range(1..=100));
            if exists {
                edges.extend([(v, v - back, cap, cost), (v - back, v, cap, cost)]);
            }
        }
    }
    edges
}

fn layers(rng: &mut Rng, n: usize) -> Edges {
    let (width, mut edges) = (n.isqrt(), Vec::new());
    edges.extend((0..width).flat_map(|v| [(n, v, 10_000, 0), (n - 1 - v, n + 1, 10_000, 0)]));
    for v in (0..n - width).flat_map(|v| [v; 3]) {
        let to = (n - 1).min((v / width + 1) * width + rng.index(width));
        edges.push((v, to, rng.range(1..=1000), rng.range(0..100)));
    }
    edges
}

/// Ten units run along a line, and may each skip stretches of it.
fn line(rng: &mut Rng, n: usize) -> Edges {
    let mut edges = vec![(n, 0, 10, 0), (n - 1, n + 1, 10, 0)];
    for v in 1..n {
        let skipped = rng.range(1..=v.min(50));
        let cost = 1000 * skipped as i64 - rng.range(0..1000);
        edges.extend([(v - 1, v, 10, 1000), (v - skipped, v, 1, cost)]);
    }
    edges
}

/// The same jobs on the graphs of either library.
macro_rules! jobs {
    ($library:ident) => {{
        let jobs: [Job; 4] = [
            |n, edges| {
                let mut graph = $library::MfGraph::new(n + 2);
                (edges.iter()).for_each(|e| _ = graph.add_edge(e.0, e.1, e.2));
                graph.flow(n, n + 1)
            },
            |n, edges| {
                let mut graph = $library::MfGraph::new(n + 2);
                let more = |some: &[(usize, usize, i64, i64)]| {
                    (some.iter()).for_each(|e| _ = graph.add_edge(e.0, e.1, e.2));
                    graph.flow(n, n + 1)
                };
                edges.chunks(5).map(more).sum()
            },
            |n, edges| {
                let mut graph = $library::MinCostFlowGraph::new(n + 2);
                (edges.iter()).for_each(|e| _ = graph.add_edge(e.0, e.1, e.2, e.3));
                graph.flow(n, n + 1, i64::MAX).1
            },
            |n, edges| {
                let mut graph = $library::SccGraph::new(n + 2);
                edges.iter().for_each(|e| graph.add_edge(e.0, e.1));
                graph.scc().len() as i64
            },
        ];
        jobs
    }};
}

fn simplex(n: usize, edges: &Edges) -> i64 {
    let mut network = graphs::FlowNetwork::new(n + 2);
    (edges.iter()).for_each(|e| _ = network.add_edge(e.0, e.1, 0..=e.2, e.3));
    network.min_cost_max_flow(n, n + 1).unwrap().cost as i64
}

fn run(filter: &str) {
    // The large size of each shape for max flow, max flow as edges come, min cost flow and SCC.
    let shapes: [(&str, Shape, [usize; 4]); 7] = [
        (
            "sparse",
            |rng, n| random(rng, n, 5 * n),
            [50_000, 1000, 2000, 200_000],
        ),
        (
            "dense",
            |rng, n| random(rng, n, n * n / 2),
            [700, 0, 200, 1000],
        ),
        (
            "matching",
            |rng, n| bipartite(rng, n, 3, 3),
            [50_000, 2000, 4000, 200_000],
        ),
        (
            "assignment",
            |rng, n| bipartite(rng, n, n / 2, 1 << 30),
            [1000, 0, 400, 0],
        ),
        ("grid", grid, [40_000, 1000, 2000, 0]),
        ("layers", layers, [10_000, 0, 1000, 0]),
        ("line", line, [100_000, 0, 20_000, 200_000]),
    ];
    let ([flow, growing, cheapest, scc], peers) = (jobs!(graphs), jobs!(ac_library));
    let jobs = [
        ("max flow", flow, 0),
        ("max flow after every 5 edges", growing, 1),
        ("min cost flow", cheapest, 2),
        ("min cost flow, FlowNetwork", simplex, 2),
        ("SCC", scc, 3),
    ];
    let mut table = Table::new(["Job", "Shape", "n", "Ours", "ac-library-rs", "Speed-up"]);
    for (job, ours, kind) in jobs.into_iter().filter(|job| job.0.contains(filter)) {
        for (name, shape, sizes) in shapes.into_iter().filter(|shape| shape.2[kind] > 0) {
            for (n, count) in [(16, 1000), (sizes[kind], 1)] {
                let mut rng = Rng::new(1);
                let graphs = Vec::from_iter((0..count).map(|_| shape(&mut rng, n)));
                let all = |job: Job| graphs.iter().map(|edges| job(n, edges)).sum::<i64>();
                let (mut answer, mut expected) = (0, 0);
                let [ours, peer] = race(
                    3,
                    [&mut || time(|| answer = all(ours)), &mut || {
                        time(|| expected = all(peers[kind]))
                    }],
                );
                assert_eq!(answer, expected, "{job}, {name}: the answers differ");
                table.row([
                    job.into(),
                    name.into(),
                    format!("{count} × {n}"),
                    millis(ours),
                    millis(peer),
                    speedup(peer, ours),
                ]);
            }
        }
    }
    print!("{table}");
}

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    // ac-library-rs recurses along paths.
    let thread = std::thread::Builder::new().stack_size(1 << 28);
    thread.spawn(move || run(&filter)).unwrap().join().unwrap();
}
