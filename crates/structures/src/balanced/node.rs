//! A B+ tree with lazy updates and reversals.
//!
//! Between operations all leaves are equally deep, and each node but the root has a fair number of
//! parts. During one, the nodes on its paths may have any number until their parent mends them. Only
//! an only child cannot be mended, and waits until its parent is merged.

use crate::Element;
use ac_library::{MapMonoid, Monoid};
use std::mem::take;
use std::ops::Range;

/// The most parts of a leaf and of a branch. The fewest are a quarter of that.
const MOST_VALUES: usize = 32;
const MOST_NODES: usize = 12;

enum Parts<F: MapMonoid, const COMMUTATIVE: bool> {
    Values(Vec<Element<F>>),
    Nodes(Vec<Node<F, COMMUTATIVE>>),
}
use Parts::{Nodes, Values};

pub struct Node<F: MapMonoid, const COMMUTATIVE: bool> {
    parts: Parts<F, COMMUTATIVE>,
    /// The product of the subtree and, unless it is commutative, that from right to left.
    prods: [Element<F>; 2],
    /// What the parts still lack: an update, and being reversed.
    waiting: Option<F::F>,
    flipped: bool,
    len: u32,
}

/// Swaps `left[start..]` with `right[..end]`, and reverses both.
fn swap_reversed<T>(left: &mut Vec<T>, start: usize, right: &mut Vec<T>, end: usize) {
    let len = left.len();
    left.extend(right.drain(..end).rev());
    right.splice(..0, left.drain(start..len).rev());
}

/// `items` in runs of `size`.
fn runs<T>(items: impl IntoIterator<Item = T>, size: usize) -> impl Iterator<Item = Vec<T>> {
    let mut items = items.into_iter().fuse();
    std::iter::repeat_with(move || Vec::from_iter(items.by_ref().take(size)))
        .take_while(|run| !run.is_empty())
}

impl<F: MapMonoid, const C: bool> Default for Node<F, C> {
    fn default() -> Self {
        Self::new(Values(Vec::new()))
    }
}

impl<F: MapMonoid, const C: bool> Node<F, C> {
    fn new(parts: Parts<F, C>) -> Self {
        let prods = [F::M::identity(), F::M::identity()];
        let mut node = Self {
            parts,
            prods,
            waiting: None,
            flipped: false,
            len: 0,
        };
        node.pull();
        node
    }

    pub fn build(values: impl IntoIterator<Item = Element<F>>) -> Self {
        let mut level =
            Vec::from_iter(runs(values, MOST_VALUES * 2 / 3).map(|run| Self::new(Values(run))));
        while level.len() > 1 {
            Self::mend(&mut level, usize::MAX);
            level =
                Vec::from_iter(runs(level, MOST_NODES * 2 / 3).map(|run| Self::new(Nodes(run))));
        }
        let mut root = level.pop().unwrap_or_default();
        root.mend_root();
        root
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn prod(&self) -> &Element<F> {
        &self.prods[0]
    }

    /// The number of parts, and the most that it should have.
    fn fill(&self) -> (usize, usize) {
        match &self.parts {
            Values(values) => (values.len(), MOST_VALUES),
            Nodes(nodes) => (nodes.len(), MOST_NODES),
        }
    }

    fn height(&self) -> usize {
        match &self.parts {
            Values(_) => 0,
            Nodes(nodes) => nodes[0].height() + 1,
        }
    }

    #[inline(always)]
    fn update(&mut self, f: &F::F) {
        for prod in &mut self.prods[..2 - usize::from(C)] {
            *prod = F::mapping(f, prod);
        }
        let earlier = self.waiting.as_ref();
        self.waiting =
            Some(earlier.map_or_else(|| f.clone(), |earlier| F::composition(f, earlier)));
    }

    fn flip_each(nodes: &mut [Self]) {
        for node in nodes {
            node.prods.swap(0, usize::from(!C));
            node.flipped ^= true;
        }
    }

    /// Gives the parts what they lack.
    fn push(&mut self) -> &mut Parts<F, C> {
        let (waiting, flipped) = (self.waiting.take(), take(&mut self.flipped));
        match &mut self.parts {
            Values(values) => {
                if let Some(f) = waiting {
                    values
                        .iter_mut()
                        .for_each(|value| *value = F::mapping(&f, value));
                }
                if flipped {
                    values.reverse();
                }
            }
            Nodes(nodes) => {
                if let Some(f) = waiting {
                    nodes.iter_mut().for_each(|node| node.update(&f));
                }
                if flipped {
                    nodes.reverse();
                    Self::flip_each(nodes);
                }
            }
        }
        &mut self.parts
    }

    /// The product of `a` and then `b`, read from the right if `backwards`.
    #[inline(always)]
    fn join(backwards: bool, a: &Element<F>, b: &Element<F>) -> Element<F> {
        if backwards && !C {
            F::binary_operation(b, a)
        } else {
            F::binary_operation(a, b)
        }
    }

    #[inline(always)]
    fn fold_values(backwards: bool, values: &[Element<F>]) -> Element<F> {
        values.iter().fold(F::M::identity(), |prod, value| {
            Self::join(backwards, &prod, value)
        })
    }

    /// Recomputes what it knows from its parts, which lack nothing.
    fn pull(&mut self) {
        for side in 0..2 - usize::from(C) {
            let (mut prod, mut len) = (F::M::identity(), 0);
            match &self.parts {
                Values(values) => {
                    (prod, len) = (Self::fold_values(side == 1, values), values.len())
                }
                Nodes(nodes) => {
                    for node in nodes {
                        (prod, len) = (
                            Self::join(side == 1, &prod, &node.prods[side]),
                            len + node.len(),
                        );
                    }
                }
            }
            self.prods[side] = prod;
            self.len = u32::try_from(len).expect("there are fewer than 2^32 elements");
        }
    }

    /// The node in which `position` lies, or the last for the end, and the position there.
    #[inline(always)]
    fn locate(nodes: &[Self], mut position: usize) -> (usize, usize) {
        let mut at = 0;
        while at + 1 < nodes.len() && position >= nodes[at].len() {
            (at, position) = (at + 1, position - nodes[at].len());
        }
        nodes[at].prefetch();
        (at, position)
    }

    /// Starts to load the parts.
    #[inline(always)]
    fn prefetch(&self) {
        fn load<T>(start: *const T, count: usize) {
            for line in 0..(count * size_of::<T>()).min(512).div_ceil(64) {
                sequences::prefetch(start.wrapping_byte_add(64 * line));
            }
        }
        match &self.parts {
            Values(values) => load(values.as_ptr(), MOST_VALUES),
            Nodes(nodes) => load(nodes.as_ptr(), MOST_NODES),
        }
    }

    /// Merges and splits node `at`, or the last if there is none, until it has a fair number of parts.
    fn mend(nodes: &mut Vec<Self>, mut at: usize) {
        at = at.min(nodes.len() - 1);
        let most = nodes[at].fill().1;
        while nodes[at].fill().0 < most / 4 && nodes.len() > 1 {
            at = at.min(nodes.len() - 2);
            let next = nodes.remove(at + 1);
            nodes[at].absorb(next);
        }
        while nodes[at].fill().0 > most {
            let count = nodes[at].fill().0;
            let kept = count - most.min(count / 2);
            let upper = match nodes[at].push() {
                Values(values) => Values(values.split_off(kept)),
                Nodes(nodes) => Nodes(nodes.split_off(kept)),
            };
            nodes[at].pull();
            nodes.insert(at + 1, Self::new(upper));
        }
    }

    /// Appends the parts of a node of the same height.
    fn absorb(&mut self, mut next: Self) {
        match (self.push(), next.push()) {
            (Values(values), Values(more)) => values.append(more),
            (Nodes(nodes), Nodes(more)) => {
                let seam = nodes.len();
                nodes.append(more);
                Self::mend(nodes, seam);
                Self::mend(nodes, seam - 1);
            }
            _ => unreachable!(),
        }
        self.pull();
    }

    /// Puts a node on top.
    fn raise(&mut self) {
        let mut nodes = vec![take(self)];
        Self::mend(&mut nodes, 0);
        *self = Self::new(Nodes(nodes));
    }

    /// Every change of shape ends with this.
    pub fn mend_root(&mut self) {
        if self.fill().0 > self.fill().1 {
            self.raise();
        }
        while self.fill().0 == 1
            && let Nodes(nodes) = self.push()
        {
            *self = nodes.remove(0);
        }
    }

    pub fn append(&mut self, mut other: Self) {
        (self.height()..other.height()).for_each(|_| self.raise());
        (other.height()..self.height()).for_each(|_| other.raise());
        self.absorb(other);
    }

    pub fn split_off(&mut self, position: usize) -> Self {
        let upper = match self.push() {
            Values(values) => Values(values.split_off(position)),
            Nodes(nodes) => {
                let (at, position) = Self::locate(nodes, position);
                let mut upper = vec![nodes[at].split_off(position)];
                upper.extend(nodes.drain(at + 1..));
                Self::mend(nodes, at);
                Self::mend(&mut upper, 0);
                Nodes(upper)
            }
        };
        self.pull();
        Self::new(upper)
    }

    /// Calls `change` with the values of the leaf at `position`, and the position there.
    pub fn edit<R>(
        &mut self,
        position: usize,
        change: impl FnOnce(&mut Vec<Element<F>>, usize) -> R,
    ) -> R {
        let result = match self.push() {
            Values(values) => change(values, position),
            Nodes(nodes) => {
                let (at, position) = Self::locate(nodes, position);
                let result = nodes[at].edit(position, change);
                Self::mend(nodes, at);
                result
            }
        };
        self.pull();
        result
    }

    /// The product of the nonempty `range`, read from the right if `backwards`.
    pub fn fold(&self, mut range: Range<usize>, mut backwards: bool) -> Element<F> {
        if self.flipped {
            (range, backwards) = (self.len() - range.end..self.len() - range.start, !backwards);
        }
        let prod = match &self.parts {
            Values(values) => Self::fold_values(backwards, &values[range]),
            Nodes(nodes) => {
                let (i, start) = Self::locate(nodes, range.start);
                let end = nodes[i].len().min(start + range.len());
                let (mut j, mut rest, mut later) =
                    (i + 1, start + range.len() - end, F::M::identity());
                while rest > 0 && rest >= nodes[j].len() {
                    later = Self::join(
                        backwards,
                        &later,
                        &nodes[j].prods[usize::from(backwards && !C)],
                    );
                    (j, rest) = (j + 1, rest - nodes[j].len());
                }
                if rest > 0 {
                    nodes[j].prefetch();
                    later = Self::join(backwards, &later, &nodes[j].fold(0..rest, backwards));
                }
                Self::join(backwards, &nodes[i].fold(start..end, backwards), &later)
            }
        };
        self.waiting
            .iter()
            .fold(prod, |prod, f| F::mapping(f, &prod))
    }

    /// Applies `f` to the nonempty `range`.
    pub fn apply(&mut self, range: Range<usize>, f: &F::F) {
        if range.len() == self.len() {
            return self.update(f);
        }
        match self.push() {
            Values(values) => values[range]
                .iter_mut()
                .for_each(|value| *value = F::mapping(f, value)),
            Nodes(nodes) => match (
                Self::locate(nodes, range.start),
                Self::locate(nodes, range.end - 1),
            ) {
                ((i, start), (j, last)) if i == j => nodes[i].apply(start..last + 1, f),
                ((i, start), (j, last)) => {
                    nodes[i + 1..j].iter_mut().for_each(|node| node.update(f));
                    let len = nodes[i].len();
                    nodes[i].apply(start..len, f);
                    nodes[j].apply(0..last + 1, f);
                }
            },
        }
        self.pull();
    }

    /// Reverses the nonempty `range`.
    pub fn reverse(&mut self, range: Range<usize>) {
        match self.push() {
            Values(values) => values[range].reverse(),
            Nodes(nodes) => {
                let ((i, start), (j, last)) = (
                    Self::locate(nodes, range.start),
                    Self::locate(nodes, range.end - 1),
                );
                if let [left, between @ .., right] = &mut nodes[i..=j] {
                    between.reverse();
                    Self::flip_each(between);
                    left.exchange(start, right, last + 1);
                    Self::mend(nodes, j);
                } else {
                    nodes[i].reverse(start..last + 1);
                }
                Self::mend(nodes, i);
            }
        }
        self.pull();
    }

    /// Swaps the elements from `start` on with those before `end` in a node of the same height, and
    /// reverses both.
    fn exchange(&mut self, start: usize, right: &mut Self, end: usize) {
        match (self.push(), right.push()) {
            (Values(left), Values(right)) => swap_reversed(left, start, right, end),
            (Nodes(left), Nodes(right)) => {
                let ((i, start), (j, end)) = (Self::locate(left, start), Self::locate(right, end));
                Self::flip_each(&mut left[i + 1..]);
                Self::flip_each(&mut right[..j]);
                let moved = left.len() - i - 1;
                swap_reversed(left, i + 1, right, j);
                left[i].exchange(start, &mut right[moved], end);
                Self::mend(left, i);
                Self::mend(right, moved);
            }
            _ => unreachable!(),
        }
        self.pull();
        right.pull();
    }

    /// How many elements at the start satisfy `holds`.
    pub fn partition_point(&mut self, mut holds: impl FnMut(&Element<F>) -> bool) -> usize {
        match self.push() {
            Values(values) => values.partition_point(holds),
            Nodes(nodes) => {
                let at = nodes[1..].partition_point(|node| holds(&node.fold(0..1, false)));
                nodes[..at].iter().map(Self::len).sum::<usize>() + nodes[at].partition_point(holds)
            }
        }
    }

    /// How many elements at the start `takes` accepts. It is offered whole nodes first.
    pub fn count_taken(&mut self, mut takes: impl FnMut(&Element<F>) -> bool) -> usize {
        match self.push() {
            Values(values) => values.iter().take_while(|value| takes(value)).count(),
            Nodes(nodes) => {
                let at = nodes[..nodes.len() - 1]
                    .iter()
                    .take_while(|node| takes(node.prod()))
                    .count();
                nodes[..at].iter().map(Self::len).sum::<usize>() + nodes[at].count_taken(takes)
            }
        }
    }

    pub fn append_to(&mut self, all: &mut Vec<Element<F>>) {
        match self.push() {
            Values(values) => all.extend_from_slice(values),
            Nodes(nodes) => nodes.iter_mut().for_each(|node| node.append_to(all)),
        }
    }
}
