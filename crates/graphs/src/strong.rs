//! The search for strongly connected components, in Pearce's variant of Tarjan's algorithm.

use crate::buckets::Lists;
use crate::graph::NONE;
use huge_pages::{prefetch, with_huge_capacity};

/// All that the search needs of a vertex, so that a step waits for memory once.
#[derive(Clone, Copy)]
struct Visit {
    /// 0 until it is visited. An open vertex holds the least height among the open ones that it
    /// reaches, from 1; a closed one holds a label that counts down from the top, so it lowers nobody's.
    mark: u32,
    /// The slots still to try, and where the first of them leads.
    next: u32,
    end: u32,
    to: u32,
}

/// The number of components, and the one of each vertex, in topological order. The edges of `v` are
/// in slots `starts[v]..starts[v + 1]`, and `end_in` gives any vertex for a slot past the last.
pub(crate) fn strong_labels(starts: &[u32], end_in: impl Fn(u32) -> u32) -> (usize, Vec<u32>) {
    let n = starts.len() - 1;
    let mut visits = with_huge_capacity(n);
    visits.extend(starts.windows(2).map(|span| Visit {
        mark: 0,
        next: span[0],
        end: span[1],
        to: end_in(span[0]),
    }));
    let (mut open, mut path): (Vec<u32>, Vec<(u32, u32)>) =
        (with_huge_capacity(n), with_huge_capacity(n));
    let mut label = NONE;
    for root in 0..n {
        if let Some(later) = visits.get(root + 8) {
            prefetch(&visits[later.to as usize]);
        }
        if visits[root].mark != 0 {
            continue;
        }
        open.push(root as u32);
        let (mut v, mut height, mut own) = (
            root,
            1,
            Visit {
                mark: 1,
                ..visits[root]
            },
        );
        visits[v].mark = 1;
        loop {
            if own.next < own.end {
                let to = own.to as usize;
                own.next += 1;
                own.to = end_in(own.next);
                let other = visits[to];
                if other.mark == 0 {
                    prefetch(&visits[other.to as usize]);
                    prefetch(&visits[own.to as usize]);
                    visits[v] = own;
                    path.push((v as u32, height));
                    open.push(to as u32);
                    (v, height) = (to, open.len() as u32);
                    own = Visit {
                        mark: height,
                        ..other
                    };
                    visits[v].mark = height;
                } else {
                    own.mark = own.mark.min(other.mark);
                }
                continue;
            }
            visits[v].mark = own.mark;
            if own.mark == height {
                (open.drain(height as usize - 1..)).for_each(|u| visits[u as usize].mark = label);
                (own.mark, label) = (label, label - 1);
            }
            let Some((parent, its_height)) = path.pop() else {
                break;
            };
            (v, height) = (parent as usize, its_height);
            own = Visit {
                mark: own.mark.min(visits[v].mark),
                ..visits[v]
            };
        }
    }
    let mut labels = with_huge_capacity(n);
    labels.extend(visits.iter().map(|visit| visit.mark - label - 1));
    ((NONE - label) as usize, labels)
}

/// [`strong_labels`] of the directed `edges` on `0..n`.
#[track_caller]
pub(crate) fn strong_labels_of(
    n: usize,
    edges: impl Iterator<Item = (usize, usize)> + Clone,
) -> (usize, Vec<u32>) {
    let Lists { starts, items } = Lists::new(n, edges);
    strong_labels(&starts, |slot| *items.get(slot as usize).unwrap_or(&0))
}
