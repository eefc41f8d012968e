//! A weight-balanced tree in which every change of shape is a `join`.

use crate::Element;
use ac_library::MapMonoid;
use sequences::prefetch;
use std::ops::Range;

pub type Tree<F, const COMMUTATIVE: bool> = Option<Box<Node<F, COMMUTATIVE>>>;

pub struct Node<F: MapMonoid, const COMMUTATIVE: bool> {
    pub children: [Tree<F, COMMUTATIVE>; 2],
    pub value: Element<F>,
    /// The product of the subtree and, unless it is commutative, that from right to left.
    prods: [Element<F>; 2],
    /// What the children still lack: an update, and being reversed.
    waiting: Option<F::F>,
    flipped: bool,
    /// The children's lengths, kept here so that choosing a side loads neither child.
    lens: [u32; 2],
}

pub fn len<F: MapMonoid, const C: bool>(tree: &Tree<F, C>) -> usize {
    tree.as_ref().map_or(0, |node| node.len())
}

/// Whether a subtree of `a` elements is too heavy a sibling for one of `b`.
fn outweighs(a: usize, b: usize) -> bool {
    a + 1 > 3 * (b + 1)
}

impl<F: MapMonoid, const C: bool> Node<F, C> {
    pub fn new(value: Element<F>) -> Box<Self> {
        Box::new(Self {
            children: [None, None],
            prods: [value.clone(), value.clone()],
            value,
            waiting: None,
            flipped: false,
            lens: [0; 2],
        })
    }

    /// A perfectly balanced tree of the next `count` values.
    pub fn build(values: &mut impl Iterator<Item = Element<F>>, count: usize) -> Tree<F, C> {
        let rest = count.checked_sub(1)?;
        let left = Self::build(values, rest / 2);
        let node = Self::new(values.next()?);
        Some(node.join([left, Self::build(values, rest - rest / 2)]))
    }

    pub fn len(&self) -> usize {
        self.left_len() + self.lens[1] as usize + 1
    }

    pub fn left_len(&self) -> usize {
        self.lens[0] as usize
    }

    pub fn prod(&self) -> &Element<F> {
        &self.prods[0]
    }

    #[inline]
    pub fn update(&mut self, f: &F::F) {
        self.value = F::mapping(f, &self.value);
        self.prods[0] = F::mapping(f, &self.prods[0]);
        if !C {
            self.prods[1] = F::mapping(f, &self.prods[1]);
        }
        self.waiting = Some(
            self.waiting
                .as_ref()
                .map_or_else(|| f.clone(), |earlier| F::composition(f, earlier)),
        );
    }

    #[inline]
    pub fn reverse(&mut self) {
        self.children.swap(0, 1);
        self.lens.swap(0, 1);
        if !C {
            self.prods.swap(0, 1);
        }
        self.flipped ^= true;
    }

    /// Gives the children what they lack.
    #[inline(always)]
    pub fn push(&mut self) {
        // Both children are read next or on the way back, and each spans two cache lines.
        for child in &self.children {
            let start = child
                .as_deref()
                .map_or(std::ptr::null(), std::ptr::from_ref);
            prefetch(start);
            prefetch(start.wrapping_add(1).wrapping_byte_sub(1));
        }
        if let Some(f) = self.waiting.take() {
            self.children
                .iter_mut()
                .flatten()
                .for_each(|child| child.update(&f));
        }
        if std::mem::take(&mut self.flipped) {
            self.children
                .iter_mut()
                .flatten()
                .for_each(|child| child.reverse());
        }
    }

    /// Recomputes what it knows from its value and its children, which lack nothing.
    #[inline]
    pub fn pull(&mut self) {
        for direction in 0..if C { 1 } else { 2 } {
            let mut prod = self.value.clone();
            if let Some(before) = &self.children[direction] {
                prod = F::binary_operation(&before.prods[direction], &prod);
            }
            if let Some(after) = &self.children[1 - direction] {
                prod = F::binary_operation(&prod, &after.prods[direction]);
            }
            self.prods[direction] = prod;
        }
        self.lens = [len(&self.children[0]) as u32, len(&self.children[1]) as u32];
    }

    #[inline]
    fn detach(&mut self) -> [Tree<F, C>; 2] {
        self.push();
        [self.children[0].take(), self.children[1].take()]
    }

    /// Makes the child on `side` the root. This node must have been pushed.
    fn rotate(mut self: Box<Self>, side: usize) -> Box<Self> {
        let mut root = self.children[side]
            .take()
            .expect("the heavy side has a node");
        root.push();
        self.children[side] = root.children[1 - side].take();
        self.pull();
        root.children[1 - side] = Some(self);
        root.pull();
        root
    }

    /// Restores the balance of a pushed node, one of whose children has changed a little.
    #[inline]
    fn balance(mut self: Box<Self>) -> Box<Self> {
        let lens = [len(&self.children[0]), len(&self.children[1])];
        if !outweighs(lens[0], lens[1]) && !outweighs(lens[1], lens[0]) {
            self.pull();
            return self;
        }
        let side = usize::from(lens[1] > lens[0]);
        self.children[side] = self.children[side].take().map(|mut heavy| {
            let (inner, outer) = (heavy.lens[1 - side] as usize, heavy.lens[side] as usize);
            if !outweighs(inner, lens[1 - side]) && !outweighs(inner + lens[1 - side] + 1, outer) {
                return heavy;
            }
            heavy.push();
            heavy.rotate(1 - side)
        });
        self.rotate(side)
    }

    /// The tree with this lone node between `sides`.
    pub fn join(mut self: Box<Self>, mut sides: [Tree<F, C>; 2]) -> Box<Self> {
        let lens = [len(&sides[0]), len(&sides[1])];
        if !outweighs(lens[0], lens[1]) && !outweighs(lens[1], lens[0]) {
            self.children = sides;
            self.pull();
            return self;
        }
        let side = usize::from(lens[1] > lens[0]);
        let mut root = sides[side].take().expect("the heavy side has a node");
        root.push();
        sides[side] = root.children[1 - side].take();
        root.children[1 - side] = Some(self.join(sides));
        root.balance()
    }

    /// The node at `position`, alone, and the trees on either side of it.
    pub fn split(mut self: Box<Self>, position: usize) -> (Box<Self>, [Tree<F, C>; 2]) {
        let (mut children, left_len) = (self.detach(), self.left_len());
        if position == left_len {
            return (self, children);
        }
        let (side, position) = self.side_of(position);
        let (found, mut sides) = children[side]
            .take()
            .expect("the position is inside")
            .split(position);
        children[side] = sides[1 - side].take();
        sides[1 - side] = Some(self.join(children));
        (found, sides)
    }

    /// The child in which `position` lies, and the position there; this node's own counts as left.
    #[inline]
    fn side_of(&self, position: usize) -> (usize, usize) {
        let side = usize::from(position > self.left_len());
        (side, position - side * (self.left_len() + 1))
    }

    pub fn concat([left, right]: [Tree<F, C>; 2]) -> Tree<F, C> {
        let Some(right) = right else { return left };
        let (first, [_, rest]) = right.split(0);
        Some(first.join([left, rest]))
    }

    pub fn insert(tree: Tree<F, C>, position: usize, value: Element<F>) -> Box<Self> {
        let Some(mut node) = tree else {
            return Self::new(value);
        };
        node.push();
        let (side, position) = node.side_of(position);
        node.children[side] = Some(Self::insert(node.children[side].take(), position, value));
        node.balance()
    }

    pub fn remove(tree: &mut Tree<F, C>, position: usize) -> Element<F> {
        let mut node = tree.take().expect("the position is inside");
        if position == node.left_len() {
            *tree = Self::concat(node.detach());
            return node.value;
        }
        node.push();
        let (side, position) = node.side_of(position);
        let value = Self::remove(&mut node.children[side], position);
        *tree = Some(node.balance());
        value
    }

    /// Visits the pieces of the nonempty `range` from left to right: whole subtrees (`true`) and
    /// single values. If they `change`, the products above them are renewed.
    pub fn visit(
        &mut self,
        range: Range<usize>,
        change: bool,
        piece: &mut impl FnMut(&mut Self, bool),
    ) {
        if range.len() == self.len() && self.len() > 1 {
            return piece(self, true);
        }
        self.push();
        let own = self.left_len();
        if range.start < own
            && let Some(left) = &mut self.children[0]
        {
            left.visit(range.start..range.end.min(own), change, piece);
        }
        if range.contains(&own) {
            piece(self, false);
        }
        if range.end > own + 1
            && let Some(right) = &mut self.children[1]
        {
            right.visit(
                range.start.saturating_sub(own + 1)..range.end - own - 1,
                change,
                piece,
            );
        }
        if change {
            self.pull();
        }
    }

    /// Reverses `range`, of two elements or more, within the least subtree that holds it.
    pub fn reverse_range(mut self: Box<Self>, range: Range<usize>) -> Box<Self> {
        if !range.contains(&self.left_len()) {
            self.push();
            let (side, start) = self.side_of(range.start);
            let child = self.children[side].take();
            self.children[side] =
                child.map(|child| child.reverse_range(start..start + range.len()));
            self.pull();
            return self;
        }
        let (first, [before, rest]) = self.split(range.start);
        let (last, [mut inside, after]) = rest.expect("the range is inside").split(range.len() - 2);
        inside.iter_mut().for_each(|inside| inside.reverse());
        last.join([before, Some(first.join([inside, after]))])
    }

    pub fn append_to(&mut self, values: &mut Vec<Element<F>>) {
        self.push();
        self.children[0]
            .iter_mut()
            .for_each(|left| left.append_to(values));
        values.push(self.value.clone());
        self.children[1]
            .iter_mut()
            .for_each(|right| right.append_to(values));
    }
}
