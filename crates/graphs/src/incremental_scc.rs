use crate::graph::{EdgeTuple, NONE};
use crate::strong::strong_labels_of;

/// Offline incremental SCC: when each edge comes to lie on a cycle, as they are added in order.
///
/// For each edge it gives the least `t`, its own id or more, such that its ends are strongly
/// connected by `edges[..=t]`, or `None`. Merging the ends in a union-find at those times replays
/// the components.
///
/// Complexity: O(n + m log m).
///
/// # Panics
///
/// If an edge leaves `0..n`, or there are 2^31 vertices or edges or more.
///
/// ```
/// let times = graphs::strong_merge_times(3, &[(0, 1), (1, 2), (1, 0)]);
/// assert_eq!(times, [Some(2), None, Some(2)]);
/// ```
#[doc(alias(
    "incremental scc",
    "dynamic scc",
    "incremental strongly connected components"
))]
#[inline]
#[track_caller]
pub fn strong_merge_times(n: usize, edges: &[(usize, usize)]) -> Vec<Option<usize>> {
    let m = edges.len();
    let mut times = vec![None; m];
    // Each edge is `(from, to, id)`, its ends named anew within its task.
    let labels = strong_labels_of(n, edges.iter().map(|edge| edge.ends_below(n))).1;
    let numbered = edges
        .iter()
        .zip(0u32..)
        .map(|(edge, id)| (edge.parts(), id));
    let on_cycles = numbered.filter(|&((u, v, _), _)| labels[u] == labels[v]);
    let all: Vec<_> = on_cycles
        .map(|((u, v, _), id)| (u as u32, v as u32, id))
        .collect();
    let mut names = vec![NONE; n];
    // The edges of a task, by id, merge between its first and last time.
    let mut tasks = vec![(0, m.saturating_sub(1), all)];
    while let Some((first, last, mut task)) = tasks.pop() {
        task.retain(|&(u, v, id)| {
            let is_settled = u == v || first == last;
            if is_settled {
                times[id as usize] = Some(first.max(id as usize));
            }
            !is_settled
        });
        if task.is_empty() {
            continue;
        }
        let mut named = Vec::new();
        for edge in &mut task {
            for end in [&mut edge.0, &mut edge.1] {
                if names[*end as usize] == NONE {
                    names[*end as usize] = named.len() as u32;
                    named.push(*end);
                }
                *end = names[*end as usize];
            }
        }
        named.iter().for_each(|&v| names[v as usize] = NONE);
        let middle = (first + last) / 2;
        let early = &task[..task.partition_point(|edge| edge.2 as usize <= middle)];
        let present = early.iter().map(|&(u, v, _)| (u as usize, v as usize));
        let labels = strong_labels_of(named.len(), present).1;
        let mut later = Vec::new();
        task.retain(|&(u, v, id)| {
            let (u, v) = (labels[u as usize], labels[v as usize]);
            let is_early = u == v && id as usize <= middle;
            if !is_early {
                later.push((u, v, id));
            }
            is_early
        });
        tasks.extend([(middle + 1, last, later), (first, middle, task)]);
    }
    times
}
