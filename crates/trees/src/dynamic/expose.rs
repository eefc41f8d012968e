//! What link-cut trees do whatever they sum up. Each splay tree is a path, whose upper end is on side
//! 0, and its top points to the vertex that the path hangs from. Vertex `v` is node `v + 1`.

use super::splay::{Forest, NIL, Summary};
use crate::tree::Tree;

impl<S: Summary> Forest<S> {
    #[inline]
    #[track_caller]
    pub fn node(&self, v: usize) -> usize {
        let n = self.nodes.len() - 1;
        assert!(v < n, "vertex {v} is outside 0..{n}");
        v + 1
    }

    /// Hangs lone nodes from their parents in `tree`.
    #[track_caller]
    pub fn shape_like(&mut self, tree: &Tree) {
        let n = tree.vertex_count();
        assert_eq!(self.nodes.len() - 1, n, "every vertex needs one value");
        (0..n).for_each(|v| {
            self.nodes[v + 1].parent = tree.parent(v).map_or(0, |above| above as u32 + 1)
        });
    }

    /// Makes the way from the root to `node` one splay tree with `node` on top, and gives the node
    /// where it met the way exposed before.
    pub fn expose(&mut self, node: usize) -> usize {
        let (mut below, mut at) = (NIL, node);
        while at != NIL {
            self.lift(at, NIL);
            let flip = self.flip(at);
            let old = std::mem::replace(&mut self.nodes[at].children[flip ^ 1], below as u32);
            self.nodes[old as usize].bits ^= flip as u32;
            self.nodes[below].bits ^= flip as u32;
            (below, at) = (at, self.parent(at));
        }
        // This updates every node whose child was replaced.
        self.splay(node, NIL);
        below
    }

    /// Roots the tree of `from` there, exposes `to`, and tells whether that is the path between them.
    #[track_caller]
    pub fn expose_path(&mut self, from: usize, to: usize) -> bool {
        let (from, to) = (self.node(from), self.node(to));
        self.warm([from, to]);
        self.expose(from);
        self.nodes[from].bits ^= 1;
        self.expose(to);
        from == to || self.parent(from) != NIL
    }

    /// Hangs the tree of `u` from `v`, which is then on top of everything.
    #[track_caller]
    pub fn link(&mut self, u: usize, v: usize) {
        assert!(
            !self.expose_path(u, v),
            "{u} and {v} are in one tree already"
        );
        self.nodes[u + 1].parent = v as u32 + 1;
    }

    /// Puts `v` on top of everything and its neighbour `other` right below, with all on its side of
    /// their edge under it.
    #[track_caller]
    pub fn expose_edge(&mut self, v: usize, other: usize) {
        let (top, below) = (self.node(v), self.node(other));
        self.warm([top, below]);
        self.expose(top);
        self.splay(below, top);
        // The neighbour ends the path above, or starts one that hangs from `v`.
        let inner = self.flip(below) ^ usize::from(self.hangs(below)) & (self.flip(top) ^ 1);
        let is_edge = self.parent(below) == top && self.child(below, inner) == NIL;
        assert!(is_edge, "there is no edge ({v}, {other})");
    }

    /// Leaves each of the two on top of its own tree.
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) {
        self.expose_edge(u, v);
        if self.hangs(v + 1) {
            self.nodes[u + 1].children = [0; 2];
            self.nodes[v + 1].bits ^= self.flip(u + 1) as u32;
        }
        self.nodes[v + 1].parent = 0;
        S::update(self, u + 1);
    }
}
