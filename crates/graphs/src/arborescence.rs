use crate::graph::{EdgeTuple, NONE};
use crate::sets::Sets;
use crate::spanning::SpanningForest;
use crate::weight::Weight;

/// Skew heaps of the edges. A key is relative to its parent's, so a whole heap is lowered at its
/// top.
struct Heaps {
    keys: Vec<i64>,
    children: Vec<[u32; 2]>,
}

impl Heaps {
    /// Melds two heaps whose top keys are absolute.
    fn meld(&mut self, mut a: u32, mut b: u32) -> u32 {
        let (mut top, mut last) = (NONE, NONE);
        loop {
            if a == NONE || b != NONE && self.keys[b as usize] < self.keys[a as usize] {
                (a, b) = (b, a);
            }
            match last {
                NONE => top = a,
                _ => self.children[last as usize][0] = a,
            }
            if b == NONE {
                return top;
            }
            let [left, right] = self.children[a as usize];
            self.children[a as usize][1] = left;
            self.keys[b as usize] -= self.keys[a as usize];
            (last, a) = (a, right);
        }
    }
}

/// A directed minimum spanning tree: the lightest edges by which `root` reaches all, or `None`.
///
/// Weights may be negative. The edges come in the order of the vertices that they enter.
///
/// Complexity: O(n + m log m), by Tarjan's form of the Chu–Liu/Edmonds algorithm.
///
/// # Panics
///
/// If an edge or the root leaves `0..n`, a weight reaches ±2^61, or the sum overflows.
///
/// ```
/// let tree = graphs::minimum_arborescence(3, &[(0, 1, 9), (0, 2, 5), (2, 1, 1), (1, 2, 1)], 0);
/// assert_eq!(tree.map(|tree| (tree.weight, tree.edges)), Some((6, vec![2, 1])));
/// ```
#[doc(alias("directed mst", "chu liu edmonds", "optimum branching", "dmst"))]
#[track_caller]
pub fn minimum_arborescence(
    n: usize,
    edges: &[(usize, usize, i64)],
    root: usize,
) -> Option<SpanningForest<i64>> {
    assert!(root < n, "the root {root} is outside 0..{n}");
    let mut heaps = Heaps {
        keys: edges.iter().map(|edge| edge.2).collect(),
        children: vec![[NONE; 2]; edges.len()],
    };
    // A group is a vertex or, from `n` on, a shrunk cycle of groups.
    let mut entering = vec![NONE; 2 * n];
    for (id, edge) in edges.iter().enumerate() {
        let (_, to) = edge.ends_below(n);
        assert!(
            edge.2.unsigned_abs() < 1 << 61,
            "the weight {} is too large",
            edge.2
        );
        entering[to] = heaps.meld(entering[to], id as u32);
    }
    let (mut chosen, mut cycle_of) = (vec![NONE; 2 * n], vec![NONE; 2 * n]);
    let (mut shrunk, mut group_of) = (Sets::new(n), Vec::from_iter(0..n));
    let mut reached_from = vec![NONE; 2 * n];
    reached_from[root] = root as u32;
    let (mut groups, mut path) = (n, Vec::new());
    for start in 0..n {
        let mut group = group_of[shrunk.leader(start)];
        path.clear();
        while reached_from[group] == NONE {
            reached_from[group] = start as u32;
            path.push(group);
            let from = loop {
                let id = entering[group] as usize;
                let [left, right] = *heaps.children.get(id)?;
                // The rest is now relative to the edge taken, as the algorithm wants.
                entering[group] = heaps.meld(left, right);
                let from = group_of[shrunk.leader(edges[id].0)];
                if from != group {
                    chosen[group] = id as u32;
                    break from;
                }
                if entering[group] != NONE {
                    heaps.keys[entering[group] as usize] += heaps.keys[id];
                }
            };
            group = from;
            if reached_from[from] == start as u32 {
                let vertex = edges[chosen[from] as usize].1;
                while let Some(member) = path.pop() {
                    cycle_of[member] = groups as u32;
                    entering[groups] = heaps.meld(entering[groups], entering[member]);
                    group_of[shrunk.merge(vertex, edges[chosen[member] as usize].1).0] = groups;
                    if member == from {
                        break;
                    }
                }
                group = groups;
                groups += 1;
            }
        }
    }
    // The edge into a cycle displaces those into the smaller groups around its end.
    let mut into = vec![0; n];
    for group in (0..groups).rev() {
        let id = chosen[group] as usize;
        let Some(&(_, mut inner, _)) = edges.get(id) else {
            continue;
        };
        into[inner] = id;
        while inner != group {
            chosen[inner] = NONE;
            inner = cycle_of[inner] as usize;
        }
    }
    into.remove(root);
    let weight = into.iter().fold(0, |sum, &id| edges[id].2.plus(sum));
    Some(SpanningForest {
        weight,
        edges: into,
    })
}
