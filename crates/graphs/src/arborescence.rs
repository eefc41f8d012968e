use crate::graph::{EdgeTuple, NONE};
use crate::sets::Sets;
use crate::spanning::SpanningForest;
use crate::weight::Weight;
use huge_pages::{prefetch, with_huge_capacity};

/// An edge in a skew heap. A key is relative to its parent's, so a whole heap is lowered at its top.
#[derive(Clone, Copy)]
struct Entry {
    key: i64,
    children: [u32; 2],
    from: u32,
    to: u32,
}

struct Heaps(Vec<Entry>);

/// A vertex or, from `n` on, a shrunk cycle of groups.
#[derive(Clone, Copy)]
struct Group {
    /// The heap of the edges that enter it, whose top is the one that it takes.
    entering: u32,
    cycle: u32,
    reached_from: u32,
}

impl Heaps {
    /// Melds two heaps whose top keys are absolute.
    #[inline]
    fn meld(&mut self, mut a: u32, mut b: u32) -> u32 {
        let (mut top, mut last) = (NONE, NONE);
        loop {
            if a == NONE || b != NONE && self.0[b as usize].key < self.0[a as usize].key {
                (a, b) = (b, a);
            }
            match last {
                NONE => top = a,
                _ => self.0[last as usize].children[0] = a,
            }
            if b == NONE {
                return top;
            }
            let [left, right] = self.0[a as usize].children;
            self.0[a as usize].children[1] = left;
            self.0[b as usize].key -= self.0[a as usize].key;
            (last, a) = (a, right);
        }
    }

    /// The heap without its top, with keys that are relative to that one's.
    #[inline]
    fn rest(&mut self, top: u32) -> u32 {
        let [left, right] = self.0[top as usize].children;
        self.meld(left, right)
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
#[inline]
#[track_caller]
pub fn minimum_arborescence(
    n: usize,
    edges: &[(usize, usize, i64)],
    root: usize,
) -> Option<SpanningForest<i64>> {
    assert!(root < n, "the root {root} is outside 0..{n}");
    let mut heaps = Heaps(with_huge_capacity(edges.len()));
    let mut groups = with_huge_capacity(2 * n);
    let blank = Group {
        entering: NONE,
        cycle: NONE,
        reached_from: NONE,
    };
    groups.resize(n, blank);
    for (id, edge) in edges.iter().enumerate() {
        if let Some(later) = edges.get(id + 16) {
            prefetch(groups.as_ptr().wrapping_add(later.1));
        }
        let ((from, to), key) = (edge.ends_below(n), edge.2);
        assert!(
            key.unsigned_abs() < 1 << 61,
            "the weight {key} is too large"
        );
        heaps.0.push(Entry {
            key,
            children: [NONE; 2],
            from: from as u32,
            to: to as u32,
        });
        groups[to].entering = heaps.meld(groups[to].entering, id as u32);
    }
    (groups[root].entering, groups[root].reached_from) = (NONE, root as u32);
    let (mut shrunk, mut group_of) = (Sets::new(n), Vec::from_iter(0..n as u32));
    let mut path = Vec::new();
    for start in 0..n as u32 {
        if let Some(later) = groups.get(start as usize + 16) {
            prefetch(heaps.0.as_ptr().wrapping_add(later.entering as usize));
        }
        let mut group = start as usize;
        path.clear();
        while groups[group].reached_from == NONE {
            groups[group].reached_from = start;
            path.push(group);
            let from = loop {
                let top = groups[group].entering;
                let Entry { key, from, .. } = *heaps.0.get(top as usize)?;
                let from = match groups[from as usize].cycle {
                    NONE => from,
                    _ => group_of[shrunk.leader(from as usize)],
                } as usize;
                if from != group {
                    break from;
                }
                groups[group].entering = heaps.rest(top);
                heaps.0.get_mut(groups[group].entering as usize)?.key += key;
            };
            group = from;
            if groups[from].reached_from == start {
                group = groups.len();
                groups.push(blank);
                let vertex = heaps.0[groups[from].entering as usize].to as usize;
                while let Some(member) = path.pop() {
                    let taken = groups[member].entering;
                    let rest = heaps.rest(taken);
                    groups[member].cycle = group as u32;
                    groups[group].entering = heaps.meld(groups[group].entering, rest);
                    group_of[shrunk.merge(vertex, heaps.0[taken as usize].to as usize).0] =
                        group as u32;
                    if member == from {
                        break;
                    }
                }
            }
        }
    }
    // The edge into a cycle displaces those into the smaller groups around its end.
    let mut into = Vec::from_iter(groups[..n].iter().map(|group| group.entering as usize));
    for group in (n..groups.len()).rev() {
        let id = groups[group].entering as usize;
        let Some(&(_, mut inner, _)) = edges.get(id) else {
            continue;
        };
        into[inner] = id;
        while inner != group {
            groups[inner].entering = NONE;
            inner = groups[inner].cycle as usize;
        }
    }
    into.remove(root);
    let weight = into.iter().fold(0, |sum, &id| edges[id].2.plus(sum));
    Some(SpanningForest {
        weight,
        edges: into,
    })
}
