use crate::components::Components;
use crate::graph::EdgeTuple;
use crate::sets::Sets;
use huge_pages::{prefetch, with_huge_capacity, zeroed_words};
use std::hash::{BuildHasher, RandomState};
use std::hint::select_unpredictable;

/// What is left at a vertex of a spanning forest as its leaves are peeled off.
#[derive(Clone, Copy, Default)]
struct End {
    degree: u32,
    /// The XOR of its neighbours, which at a leaf is the parent.
    neighbors: u32,
    /// The XOR of the random tags of the other edges at it and below it: 0 if none leaves the subtree.
    tags: u64,
}

/// The two-edge-connected components of a list of undirected edges: what stays connected without
/// the bridges.
///
/// An edge is a bridge if its ends lie in different components. It builds no graph, and so is
/// faster than [`LowLink`](crate::LowLink). It errs with a chance of about n / 2^64.
///
/// Complexity: O(n + m α(n)).
///
/// # Panics
///
/// If an edge leaves `0..n`, or `n` is 2^31 or more.
///
/// ```
/// let components = graphs::two_edge_connected_components(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]);
/// assert_eq!(components.count(), 2);
/// assert_eq!(components.component_of(0), components.component_of(2));
/// ```
#[doc(alias("2ecc", "bridge tree", "2-edge-connected components"))]
#[track_caller]
pub fn two_edge_connected_components(n: usize, edges: &[impl EdgeTuple]) -> Components {
    assert!(n < 1 << 31, "{n} vertices are too many");
    let (mut sets, mut ends) = (Sets::new(n), with_huge_capacity(n));
    ends.resize(n, End::default());
    let mut state = RandomState::new().hash_one(0);
    for (id, edge) in edges.iter().enumerate() {
        if let Some((u, v, _)) = edges.get(id + 16).map(|later| later.parts()) {
            for end in [u, v] {
                sets.prefetch(end);
                prefetch(ends.as_ptr().wrapping_add(end));
            }
        }
        let (u, v) = edge.ends_below(n);
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let product = u128::from(state) * u128::from(state ^ 0xd1b5_4a32_d192_ed03);
        let joins = sets.merge(u, v).1;
        let tag = select_unpredictable(joins, 0, (product ^ product >> 64) as u64);
        for (end, other) in [(u, v), (v, u)] {
            let end = &mut ends[end];
            end.degree += u32::from(joins);
            end.neighbors ^= u32::from(joins) * other as u32;
            end.tags ^= tag;
        }
    }
    let (mut peeled, mut len) = (zeroed_words(n + 1), 0);
    for (v, end) in ends.iter().enumerate() {
        peeled[len] = v as u32;
        len += usize::from(end.degree <= 1);
    }
    for index in 0..n {
        // The last vertex of a tree is all zeros by its turn, and so changes nothing.
        let leaf = ends[peeled[index] as usize];
        let parent = &mut ends[leaf.neighbors as usize];
        parent.degree -= leaf.degree;
        parent.neighbors ^= leaf.degree * peeled[index];
        parent.tags ^= leaf.tags;
        peeled[len] = leaf.neighbors;
        len += (leaf.degree & u32::from(parent.degree == 1)) as usize;
    }
    let (mut labels, mut count) = (zeroed_words(n), 0);
    for &v in peeled[..n].iter().rev() {
        let end = ends[v as usize];
        labels[v as usize] =
            select_unpredictable(end.tags == 0, count, labels[end.neighbors as usize]);
        count += u32::from(end.tags == 0);
    }
    Components::new(count as usize, labels)
}
