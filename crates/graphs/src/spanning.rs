use crate::graph::{EdgeTuple, Graph};
use crate::sets::Sets;
use crate::weight::Weight;
use huge_pages::{prefetch, with_huge_capacity};

/// A tree or forest among the edges of a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpanningForest<W> {
    /// The sum of the weights of its edges.
    pub weight: W,
    /// The ids of its edges. There are `n - 1` exactly if it spans a connected graph.
    pub edges: Vec<usize>,
}

/// A minimum spanning tree (MST) of each component from a list of edges, by Kruskal's algorithm.
///
/// The edges `(u, v, weight)` are undirected, and weights may be negative. The lightest come first.
///
/// Complexity: O(n + m log m).
///
/// # Panics
///
/// If an edge leaves `0..n`, the weights hold a NaN or their sum overflows, or there are 2^31
/// vertices or edges or more.
///
/// ```
/// let forest = graphs::minimum_spanning_forest(3, &[(0, 1, 4u64), (1, 2, 1), (0, 2, 2)]);
/// assert_eq!((forest.weight, forest.edges), (3, vec![1, 2]));
/// ```
#[doc(alias("mst", "kruskal", "minimum spanning tree"))]
#[track_caller]
pub fn minimum_spanning_forest<W: Weight>(
    n: usize,
    edges: &[(usize, usize, W)],
) -> SpanningForest<W> {
    let m = edges.len();
    assert!(
        n.max(m) < 1 << 31,
        "{n} vertices and {m} edges are too many"
    );
    let mut order = with_huge_capacity(m);
    order.extend(0..m as u64);
    #[cfg(not(lean_kernels))]
    if m >= 1 << 9 {
        sort_roughly(&mut order, edges);
    }
    edges.iter().for_each(|edge| _ = edge.ends_below(n));
    let edge = |entry: u64| &edges[entry as u32 as usize];
    let (mut components, mut ids) = (Sets::new(n), with_huge_capacity(n.min(m) + 1));
    ids.resize(n.min(m) + 1, 0);
    let (mut weight, mut count, mut sorted) = (W::ZERO, 0, 0);
    for i in 0..m {
        if count + 1 == n {
            break;
        }
        if let Some(&far) = order.get(i + 32) {
            // An edge may lie across two cache lines.
            prefetch(&edge(far).0);
            prefetch(&edge(far).2);
            components.prefetch(edge(order[i + 16]).0);
            components.prefetch(edge(order[i + 16]).1);
        }
        if i == sorted {
            let is_alike = |entry: &&u64| *entry >> 32 == order[i] >> 32;
            sorted += order[i..].iter().take_while(is_alike).count();
            order[i..sorted].sort_unstable_by(|&a, &b| {
                edge(a).2.partial_cmp(&edge(b).2).expect("a weight is NaN")
            });
        }
        let &(u, v, own) = edge(order[i]);
        let joins = components.merge(u, v).1;
        weight = weight.plus(if joins { own } else { W::ZERO });
        ids[count] = order[i] as u32 as usize;
        count += usize::from(joins);
    }
    ids.truncate(count);
    SpanningForest { weight, edges: ids }
}

/// Puts above each id in `order` the step of its weight on an even scale, and radix sorts by those.
#[cfg(not(lean_kernels))]
fn sort_roughly<W: Weight>(order: &mut Vec<u64>, edges: &[(usize, usize, W)]) {
    let (mut least, mut greatest) = (f64::MAX, f64::MIN);
    for weight in edges.iter().map(|edge| edge.2.roughly()) {
        assert!(!weight.is_nan(), "a weight is NaN");
        (least, greatest) = (least.min(weight), greatest.max(weight));
    }
    let bits = (order.len().ilog2() / 2 + 3).min(12);
    let scale =
        (f64::from(1 << (2 * bits)) / (greatest - least)).clamp(f64::MIN_POSITIVE, f64::MAX);
    let mask = (1 << bits) - 1;
    let mut counts = vec![[0_u32; 2]; 1 << bits];
    for (entry, edge) in order.iter_mut().zip(edges) {
        let step =
            (((edge.2.roughly() - least) * scale) as u32).min((1 << (2 * bits)) - 1) as usize;
        *entry |= (step as u64) << 32;
        counts[step & mask][0] += 1;
        counts[step >> bits][1] += 1;
    }
    let mut spare = with_huge_capacity(order.len());
    spare.resize(order.len(), 0);
    for digit in 0..2 {
        let mut total = 0;
        for count in &mut counts {
            total += std::mem::replace(&mut count[digit], total);
        }
        for &entry in &*order {
            let place = &mut counts[(entry >> (32 + bits * digit as u32)) as usize & mask][digit];
            spare[*place as usize] = entry;
            *place += 1;
        }
        std::mem::swap(order, &mut spare);
    }
}

impl<W: Copy> Graph<W> {
    /// A minimum spanning tree (MST) of each component, by Kruskal's algorithm.
    ///
    /// Weights may be negative. With only a list of edges at hand, [`minimum_spanning_forest`]
    /// saves building the graph.
    ///
    /// Complexity: O(n + m log m).
    ///
    /// # Panics
    ///
    /// If the graph is directed, or the weights hold a NaN or their sum overflows.
    ///
    /// ```
    /// let graph = graphs::Graph::undirected(3, &[(0, 1, 4u64), (1, 2, 1), (0, 2, 2)]);
    /// assert_eq!(graph.minimum_spanning_forest().weight, 3);
    /// ```
    #[doc(alias("mst", "kruskal", "prim", "minimum spanning tree"))]
    #[track_caller]
    pub fn minimum_spanning_forest(&self) -> SpanningForest<W>
    where
        W: Weight,
    {
        self.expect_undirected("minimum_spanning_forest");
        minimum_spanning_forest(self.vertex_count(), &self.edge_list())
    }
}
