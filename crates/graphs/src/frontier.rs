//! The priority queue of Dijkstra's algorithm.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// A distance and its vertex, ordered by the distance alone, the least on top of a heap.
#[derive(Clone, Copy)]
pub(crate) struct Nearest<W>(pub(crate) W, pub(crate) usize);

impl<W: PartialOrd> Ord for Nearest<W> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.partial_cmp(&self.0).unwrap_or(Ordering::Equal)
    }
}

impl<W: PartialOrd> PartialOrd for Nearest<W> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    // The heap compares with this, and a single comparison keeps its loop free of branches.
    fn le(&self, other: &Self) -> bool {
        other.0 <= self.0
    }
}

impl<W: PartialOrd> PartialEq for Nearest<W> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<W: PartialOrd> Eq for Nearest<W> {}

/// How many entries the heap holds before it is split.
const FEW: usize = 96;

/// A small heap of the nearest entries, and the rest in unsorted layers, as quicksort would leave them.
///
/// So the heap stays in the cache, and what its vertices need can be loaded together.
#[cfg_attr(lean_kernels, allow(dead_code))]
pub(crate) struct Frontier<W> {
    pub heap: BinaryHeap<Nearest<W>>,
    /// No entry of a layer is below its bound, and none of a later one or of the heap is above.
    layers: Vec<(W, Vec<Nearest<W>>)>,
    limit: usize,
}

impl<W: Copy + PartialOrd> Frontier<W> {
    pub fn new() -> Self {
        Self {
            heap: BinaryHeap::new(),
            layers: Vec::new(),
            limit: FEW,
        }
    }

    #[inline]
    pub fn push(&mut self, entry: Nearest<W>) {
        #[cfg(not(lean_kernels))]
        if self.layers.last().is_some_and(|layer| layer.0 < entry.0) {
            let index = self.layers.partition_point(|layer| layer.0 >= entry.0);
            return self.layers[index].1.push(entry);
        }
        self.heap.push(entry);
    }

    /// The nearest entry. It calls `expect` on vertices whose turn is soon.
    #[inline]
    #[cfg_attr(lean_kernels, allow(unused_variables))]
    pub fn pop(&mut self, expect: impl Fn(usize)) -> Option<Nearest<W>> {
        #[cfg(not(lean_kernels))]
        if self.heap.is_empty() {
            let layer = self.layers.pop()?.1;
            self.refill(layer);
            self.heap.iter().take(FEW).for_each(|entry| expect(entry.1));
        } else if self.heap.len() > 2 * self.limit {
            let entries = std::mem::take(&mut self.heap).into_vec();
            self.refill(entries);
        }
        self.heap.pop()
    }

    /// Makes layers of the farther `entries`, and the heap of the rest.
    #[cfg(not(lean_kernels))]
    #[inline(never)]
    fn refill(&mut self, mut entries: Vec<Nearest<W>>) {
        while entries.len() > FEW {
            let len = entries.len();
            let [a, b, c] = [1, 2, 3].map(|quarter| entries[len * quarter / 4].0);
            let bound = if (a < b) == (b < c) {
                b
            } else if (b < a) == (a < c) {
                a
            } else {
                c
            };
            let mut near = 0;
            for i in 0..len {
                // Ties go to either side in turn.
                let goes = (entries[i].0 < bound) | ((entries[i].0 == bound) & (i % 2 == 0));
                entries.swap(near, i);
                near += usize::from(goes);
            }
            // Lopsided splits could take quadratic time, which a large heap cannot.
            if near.min(len - near) < len / 32 {
                break;
            }
            self.layers.push((bound, entries.split_off(near)));
        }
        self.limit = FEW.max(entries.len());
        self.heap = BinaryHeap::from(entries);
    }
}
