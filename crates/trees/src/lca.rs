//! The Schieber–Vishkin algorithm: linear space, and a query of a few loads without a branch.
//!
//! Number the positions from 1, and label a vertex by the number in its subtree with the most
//! trailing zeros. Equal labels form paths, and read as nodes of a complete binary tree in in-order,
//! the labels of a vertex's ancestors are ancestors of its label.

use crate::tree::{Tree, table};
use huge_pages::zeroed_words;
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
struct Mark {
    label: u32,
    /// The lowest set bits of the labels of all ancestors, the vertex included.
    levels: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct LcaIndex {
    marks: Vec<Mark>,
    /// For each label, the position of the parent of its path.
    exits: Vec<u32>,
}

impl LcaIndex {
    #[inline]
    fn new(tree: &Tree) -> Self {
        let n = tree.vertex_count();
        let mark = |subtree: Range<usize>| {
            let level = (subtree.start ^ subtree.end).ilog2();
            Mark {
                label: (subtree.end >> level << level) as u32,
                levels: 1 << level,
            }
        };
        let mut marks = table((0..n).map(|v| mark(tree.subtree(v))));
        let mut exits = zeroed_words(n + 2);
        for (parent, child, _) in tree.edges() {
            marks[child].levels |= marks[parent].levels;
            // No path has the label 0.
            let label = marks[child].label * u32::from(marks[child].label != marks[parent].label);
            exits[label as usize] = tree.position(parent) as u32;
        }
        Self { marks, exits }
    }
}

impl Tree {
    /// The lowest common ancestor (LCA) of `u` and `v`.
    ///
    /// Complexity: O(1), after O(n) in the first call.
    ///
    /// # Panics
    ///
    /// If a vertex is not below n.
    #[doc(alias("lowest common ancestor", "least common ancestor"))]
    #[inline]
    #[track_caller]
    pub fn lca(&self, u: usize, v: usize) -> usize {
        self.vertex_at(self.lca_position(u, v))
    }

    #[inline]
    #[track_caller]
    pub(crate) fn lca_position(&self, u: usize, v: usize) -> usize {
        let index = self.lca_index.get_or_init(|| LcaIndex::new(self));
        let (a, b) = (index.marks[u], index.marks[v]);
        let shared = a.levels & b.levels & u32::MAX << ((a.label ^ b.label) | 1).ilog2();
        // Where each vertex joins the lowest path that both have above them.
        let entry = |vertex: usize, mark: Mark| {
            let lower = mark.levels & !shared & (shared - 1);
            let level = (lower | 1).ilog2();
            let exit = index.exits[((mark.label >> level | 1) << level) as usize];
            std::hint::select_unpredictable(lower == 0, self.position(vertex), exit as usize)
        };
        entry(u, a).min(entry(v, b))
    }
}
