use std::hint::select_unpredictable;

/// The node that stands for none. It holds the empty fold, and has no children, whatever else is
/// written to it.
pub(super) const NIL: usize = 0;

/// What a node knows of its subtree.
pub(super) trait Summary: Sized {
    /// A node is aligned like this type.
    type Alignment;

    /// Hands down to the children of `v` what is pending for them.
    fn push(_forest: &mut Forest<Self>, _v: usize) {}

    fn update(_forest: &mut Forest<Self>, _v: usize) {}

    /// Follows a rotation that has put `low` above `high`, and given `high` its child `middle`.
    /// `low` may wait for an update.
    #[inline]
    fn rotated(forest: &mut Forest<Self>, _low: usize, high: usize, _middle: usize) {
        Self::update(forest, high);
    }
}

pub(super) struct Node<S: Summary> {
    /// A parent need not have this node as a child: then this is the top of its splay tree.
    pub parent: u32,
    pub children: [u32; 2],
    /// Bit 0 tells whether its sides are the reverse of its parent's, or at a top of the true ones,
    /// so a reversal is never handed down. The other bits are the summary's.
    pub bits: u32,
    pub summary: S,
    _alignment: [S::Alignment; 0],
}

pub(super) struct Forest<S: Summary> {
    pub nodes: Vec<Node<S>>,
}

impl<S: Summary> Forest<S> {
    pub fn new(summaries: impl Iterator<Item = S>) -> Self {
        let nodes = crate::tree::table(summaries.map(|summary| Node {
            parent: 0,
            children: [0; 2],
            bits: 0,
            _alignment: [],
            summary,
        }));
        assert!(nodes.len() < 1 << 31, "{} nodes are too many", nodes.len());
        Self { nodes }
    }

    #[inline]
    pub fn parent(&self, v: usize) -> usize {
        self.nodes[v].parent as usize
    }

    #[inline]
    pub fn child(&self, v: usize, side: usize) -> usize {
        self.nodes[v].children[side] as usize
    }

    #[inline]
    pub fn flip(&self, v: usize) -> usize {
        self.nodes[v].bits as usize & 1
    }

    #[inline]
    pub fn attach(&mut self, parent: usize, side: usize, child: usize) {
        self.nodes[parent].children[side] = child as u32;
        self.nodes[child].parent = parent as u32;
    }

    /// Makes that child a tree of its own, and gives it.
    pub fn detach(&mut self, parent: usize, side: usize) -> usize {
        let child = std::mem::take(&mut self.nodes[parent].children[side]) as usize;
        self.nodes[child].parent = 0;
        child
    }

    /// Whether `v` is a child of its parent.
    #[inline]
    pub fn hangs(&self, v: usize) -> bool {
        let [left, right] = self.nodes[self.parent(v)].children;
        (left == v as u32) | (right == v as u32)
    }

    #[inline]
    pub fn side(&self, v: usize) -> usize {
        usize::from(self.child(self.parent(v), 1) == v)
    }

    /// Puts `low` above its parent.
    #[inline(always)]
    fn rotate(&mut self, low: usize) {
        let (high, side, flip) = (self.parent(low), self.side(low), self.flip(low));
        let (above, inner) = (self.parent(high), side ^ 1 ^ flip);
        let middle = self.child(low, inner);
        self.attach(high, side, middle);
        self.attach(low, inner, high);
        self.nodes[low].parent = above as u32;
        for child in &mut self.nodes[above].children {
            *child = select_unpredictable(*child == high as u32, low as u32, *child);
        }
        let upper_flip = self.flip(high);
        self.nodes[middle].bits ^= flip as u32;
        self.nodes[low].bits ^= upper_flip as u32;
        self.nodes[high].bits ^= (upper_flip ^ flip) as u32;
        S::rotated(self, low, high, middle);
    }

    /// Brings `v` to the top of its splay tree, or to right below `stop`, with nothing pending in it.
    #[inline]
    pub fn splay(&mut self, v: usize, stop: usize) {
        self.lift(v, stop);
        S::update(self, v);
    }

    /// [`splay`](Self::splay), but for the update of `v`.
    #[inline]
    pub fn lift(&mut self, v: usize, stop: usize) {
        // What is pending higher up holds for all that a step moves, so it can wait.
        S::push(self, v);
        while self.hangs(v) && self.parent(v) != stop {
            let parent = self.parent(v);
            let is_double = self.hangs(parent) && self.parent(parent) != stop;
            if is_double {
                S::push(self, self.parent(parent));
            }
            S::push(self, parent);
            S::push(self, v);
            if is_double {
                let is_straight = self.side(v) ^ self.flip(parent) == self.side(parent);
                self.rotate(select_unpredictable(is_straight, parent, v));
            }
            self.rotate(v);
        }
    }

    /// Splays the first (side 0) or last node at or below `v`, as its parent sees them, and gives it.
    pub fn splay_end(&mut self, mut v: usize, mut side: usize) -> usize {
        loop {
            S::push(self, v);
            side ^= self.flip(v);
            match self.child(v, side) {
                NIL => break,
                child => v = child,
            }
        }
        self.splay(v, NIL);
        v
    }

    /// Loads what splaying these two will touch. Here the cache misses overlap, as no branch waits
    /// for them.
    #[inline]
    #[cfg_attr(lean_kernels, allow(unused))]
    pub fn warm(&self, mut ends: [usize; 2]) {
        #[cfg(not(lean_kernels))]
        while ends != [NIL; 2] {
            for end in &mut ends {
                let node = &self.nodes[*end];
                for child in node.children {
                    huge_pages::prefetch(self.nodes.as_ptr().wrapping_add(child as usize));
                }
                *end = select_unpredictable(*end == NIL, NIL, node.parent as usize);
            }
        }
    }
}
