use crate::matching::BipartiteMatching;

/// `(left, right, id)`, with an id past the real ones for padding.
type Link = (u32, u32, u32);

/// Edge coloring of a bipartite graph: a color for each edge, different at every vertex.
///
/// The colors are `0..d` for the greatest degree d, which is the fewest. Edges are
/// `(left vertex, right vertex)` and may be parallel.
///
/// Complexity: O(n + m √m log m), and close to O(m log m) in practice.
///
/// # Panics
///
/// If an edge leaves its sides.
///
/// ```
/// let colors = graphs::bipartite_edge_coloring(2, 2, &[(0, 0), (0, 1), (1, 1)]);
/// assert!(colors == [0, 1, 0] || colors == [1, 0, 1]);
/// ```
#[doc(alias(
    "edge coloring",
    "chromatic index",
    "decompose into matchings",
    "timetable"
))]
#[inline]
#[track_caller]
pub fn bipartite_edge_coloring(left: usize, right: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let mut degrees = [vec![0; left], vec![0; right]];
    for &(l, r) in edges {
        assert!(
            l < left && r < right,
            "the edge ({l}, {r}) leaves (0..{left}, 0..{right})"
        );
        degrees[0][l] += 1;
        degrees[1][r] += 1;
    }
    let degree = *degrees.iter().flatten().max().unwrap_or(&0);
    // Merge vertices of low degree, then pad, which gives a regular graph of O(m) edges.
    let [(lefts, left_loads), (rights, right_loads)] = degrees.map(|degrees| {
        let mut loads = vec![0];
        let place = |own: usize| {
            if loads[loads.len() - 1] + own > degree {
                loads.push(0);
            }
            let group = loads.len() - 1;
            loads[group] += own;
            group as u32
        };
        (Vec::from_iter(degrees.into_iter().map(place)), loads)
    });
    let n = left_loads.len().max(right_loads.len());
    let gaps = |loads: Vec<usize>| {
        (0..n).flat_map(move |v| std::iter::repeat_n(v as u32, degree - loads.get(v).unwrap_or(&0)))
    };
    let mut links = Vec::from_iter(
        edges
            .iter()
            .zip(0..)
            .map(|(&(l, r), id)| (lefts[l], rights[r], id)),
    );
    links.extend(
        gaps(left_loads)
            .zip(gaps(right_loads))
            .map(|(l, r)| (l, r, u32::MAX)),
    );
    arrange(n, &mut links);
    let mut colors = vec![0; edges.len()];
    for (place, link) in links
        .iter()
        .enumerate()
        .filter(|(_, link)| link.2 != u32::MAX)
    {
        colors[link.2 as usize] = place / n;
    }
    colors
}

/// Orders the edges of a regular graph on n + n vertices so that each n form a perfect matching.
#[inline]
fn arrange(n: usize, links: &mut [Link]) {
    let degree = links.len() / n;
    if degree <= 1 {
        return;
    }
    if degree % 2 == 1 {
        let pairs = Vec::from_iter(links.iter().map(|link| (link.0 as usize, link.1 as usize)));
        let mut wanted = BipartiteMatching::new(n, n, &pairs).pairs();
        let mut taken = 0;
        for (place, &(l, r)) in pairs.iter().enumerate() {
            if wanted[l].1 == r {
                wanted[l].1 = n;
                links.swap(taken, place);
                taken += 1;
            }
        }
        return arrange(n, &mut links[n..]);
    }
    halve(n, links);
    let (first, second) = links.split_at_mut(links.len() / 2);
    arrange(n, first);
    // Lend the second half finished matchings up to a power of two, so that it needs no search.
    let start = first.len() + second.len() - n * (degree / 2).next_power_of_two();
    arrange(n, &mut links[start..]);
}

/// Moves half of the edges at every vertex to the front.
#[inline]
fn halve(n: usize, links: &mut [Link]) {
    // Pair up the edges at each vertex. The pairs form even cycles, whose edges alternate.
    let mut partners = vec![[0u32; 2]; links.len()];
    let mut waiting = vec![[None; 2]; n];
    for (place, link) in links.iter().enumerate() {
        for (side, v) in [link.0, link.1].into_iter().enumerate() {
            match waiting[v as usize][side].take() {
                Some(other) => {
                    (partners[place][side], partners[other as usize][side]) = (other, place as u32)
                }
                None => waiting[v as usize][side] = Some(place as u32),
            }
        }
    }
    let mut is_placed = vec![false; links.len()];
    let mut halves = [Vec::new(), Vec::new()];
    for mut place in 0..links.len() {
        let mut side = 0;
        while !std::mem::replace(&mut is_placed[place], true) {
            halves[side].push(links[place]);
            (place, side) = (partners[place][side] as usize, side ^ 1);
        }
    }
    links.copy_from_slice(&halves.concat());
}
