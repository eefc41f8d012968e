use super::{Element, InitialValues};
use crate::position::check_position;
use ac_library::{MapMonoid, Monoid};
use sequences::half_open;
use std::ops::{Range, RangeBounds};

/// One state of a [`PersistentSegtree`], good only for the tree that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(u32);

struct Node<F: MapMonoid> {
    prod: Element<F>,
    /// The update that the children still lack.
    waiting: Option<F::F>,
    children: [u32; 2],
}

/// A node, and the update that it lacks from those above it.
type Cursor<F> = (u32, Option<<F as MapMonoid>::F>);

pub(super) enum Change<'a, F: MapMonoid> {
    Set(&'a Element<F>),
    Apply(&'a F::F),
    Copy(Cursor<F>),
}

/// The left part has a power of two of positions, so that equal elements can share their nodes.
#[inline]
fn halves(span: &Range<usize>) -> [Range<usize>; 2] {
    let middle = span.start + (1 << (span.len() - 1).ilog2());
    [span.start..middle, middle..span.end]
}

fn covers(range: &Range<usize>, span: &Range<usize>) -> bool {
    range.start <= span.start && span.end <= range.end
}

fn meets(range: &Range<usize>, span: &Range<usize>) -> bool {
    range.start < span.end && span.start < range.end
}

#[inline(always)]
fn compose<F: MapMonoid>(later: Option<&F::F>, earlier: Option<&F::F>) -> Option<F::F> {
    match (later, earlier) {
        (Some(later), Some(earlier)) => Some(F::composition(later, earlier)),
        _ => later.or(earlier).cloned(),
    }
}

#[inline(always)]
fn map<F: MapMonoid>(f: &Option<F::F>, value: &Element<F>) -> Element<F> {
    f.as_ref()
        .map_or_else(|| value.clone(), |f| F::mapping(f, value))
}

/// A persistent segment tree: each point or range update makes a new version, and all stay usable.
///
/// `F` is as for a [`LazySegtree`](crate::LazySegtree), or [`NoUpdate`](crate::NoUpdate). A `set`
/// adds about log n nodes and a range update up to 4 log n, each an element, an update and 8 bytes.
///
/// Complexity: O(log n) time and memory an operation.
///
/// # Panics
///
/// If a position or a range is out of bounds, or a range is reversed.
///
/// ```
/// use structures::{NoUpdate, PersistentSegtree, Sum};
/// // Version i counts the first i values, so two versions give the k-th smallest of a range.
/// let (mut tree, empty) = PersistentSegtree::<NoUpdate<Sum<u32>>>::filled(1 << 30, 0);
/// let mut versions = vec![empty];
/// for (i, value) in [50, 7, 900, 8].into_iter().enumerate() {
///     versions.push(tree.set(versions[i], value, tree.get(versions[i], value) + 1));
/// }
/// assert_eq!(tree.prod(versions[3], ..100), 2);
/// assert_eq!(tree.max_right([versions[1], versions[4]], 0, |[a, b]| b - a <= 1), 8);
/// ```
#[doc(alias(
    "persistent segment tree",
    "persistent lazy segment tree",
    "persistent array",
    "chairman tree",
    "pst"
))]
pub struct PersistentSegtree<F: MapMonoid> {
    len: usize,
    nodes: Vec<Node<F>>,
    /// The nodes before this one may be shared, so they are copied rather than changed.
    shared: usize,
}

impl<F: MapMonoid> PersistentSegtree<F> {
    /// The tree of `values`, and its first version.
    ///
    /// Complexity: O(n).
    pub fn new(values: impl InitialValues<Element<F>>) -> (Self, Version) {
        let mut tree = Self::without_nodes(0);
        let mut level = Vec::from_iter(values.into_iter().map(|value| tree.leaf(value)));
        tree.len = level.len();
        while level.len() > 1 {
            let parents = level.chunks(2).map(|pair| match *pair {
                [left, right] => tree.branch(0, [left, right]),
                _ => pair[0],
            });
            level = parents.collect();
        }
        let root = level.pop().unwrap_or_else(|| tree.leaf(F::M::identity()));
        tree.with_first(root)
    }

    /// The tree of `len` copies of `value`, and its first version. `len` may be as large as 10^18.
    ///
    /// Complexity: O(log n).
    pub fn filled(len: usize, value: Element<F>) -> (Self, Version) {
        let mut tree = Self::without_nodes(len);
        let (mut power, mut root) = (tree.leaf(value), None);
        for level in 0..usize::BITS - len.leading_zeros() {
            if level > 0 {
                power = tree.branch(0, [power; 2]);
            }
            if len >> level & 1 == 1 {
                root = Some(root.map_or(power, |rest| tree.branch(0, [power, rest])));
            }
        }
        tree.with_first(root.unwrap_or(power))
    }

    fn without_nodes(len: usize) -> Self {
        Self {
            len,
            nodes: Vec::new(),
            shared: usize::MAX,
        }
    }

    fn with_first(mut self, root: u32) -> (Self, Version) {
        self.shared = self.nodes.len();
        (self, Version(root))
    }

    /// Puts `node` in place of node `old`, or in a new place if that is shared.
    #[inline(always)]
    fn write(&mut self, old: u32, node: Node<F>) -> u32 {
        if old as usize >= self.shared {
            self.nodes[old as usize] = node;
            return old;
        }
        crate::arena::push(&mut self.nodes, node)
    }

    fn leaf(&mut self, prod: Element<F>) -> u32 {
        self.write(
            0,
            Node {
                prod,
                waiting: None,
                children: [0; 2],
            },
        )
    }

    #[inline(always)]
    fn branch(&mut self, old: u32, children: [u32; 2]) -> u32 {
        let prod = F::binary_operation(
            &self.nodes[children[0] as usize].prod,
            &self.nodes[children[1] as usize].prod,
        );
        self.write(
            old,
            Node {
                prod,
                waiting: None,
                children,
            },
        )
    }

    #[inline(always)]
    fn child(&self, (k, lacking): &Cursor<F>, side: usize) -> Cursor<F> {
        let node = &self.nodes[*k as usize];
        (
            node.children[side],
            compose::<F>(lacking.as_ref(), node.waiting.as_ref()),
        )
    }

    /// A node that lacks nothing.
    #[inline(always)]
    fn settle(&mut self, (k, lacking): Cursor<F>) -> u32 {
        if lacking.is_none() {
            return k;
        }
        let old = &self.nodes[k as usize];
        let (prod, waiting) = (
            map::<F>(&lacking, &old.prod),
            compose::<F>(lacking.as_ref(), old.waiting.as_ref()),
        );
        self.write(
            k,
            Node {
                prod,
                waiting,
                children: old.children,
            },
        )
    }

    /// The node for `span`, which meets `range`, after the change.
    fn rewrite(
        &mut self,
        at: Cursor<F>,
        span: Range<usize>,
        range: &Range<usize>,
        change: Change<F>,
    ) -> u32 {
        if covers(range, &span) {
            return match change {
                Change::Set(value) => self.write(
                    at.0,
                    Node {
                        prod: value.clone(),
                        waiting: None,
                        children: [0; 2],
                    },
                ),
                Change::Apply(f) => self.settle((at.0, compose::<F>(Some(f), at.1.as_ref()))),
                Change::Copy(source) => self.settle(source),
            };
        }
        let (mut children, lacking) = (self.nodes[at.0 as usize].children, self.child(&at, 0).1);
        for (side, half) in halves(&span).into_iter().enumerate() {
            let child = (children[side], lacking.clone());
            children[side] = if meets(range, &half) {
                let change = match &change {
                    Change::Set(value) => Change::Set(*value),
                    Change::Apply(f) => Change::Apply(*f),
                    Change::Copy(source) => Change::Copy(self.child(source, side)),
                };
                self.rewrite(child, half, range, change)
            } else {
                self.settle(child)
            };
        }
        self.branch(at.0, children)
    }

    /// The version after a change, which may overwrite the nodes made since the last `keep`.
    #[track_caller]
    pub(super) fn change(
        &mut self,
        version: Version,
        range: impl RangeBounds<usize>,
        change: Change<F>,
    ) -> Version {
        let range = half_open(range, self.len);
        if range.is_empty() {
            return version;
        }
        Version(self.rewrite((version.0, None), 0..self.len, &range, change))
    }

    fn keep(&mut self) -> &mut Self {
        self.shared = self.nodes.len();
        self
    }

    /// The element at `position` in `version`.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn get(&self, version: Version, position: usize) -> Element<F> {
        check_position(position, self.len);
        self.prod(version, position..=position)
    }

    /// A version like `version`, with `value` at `position`.
    ///
    /// Complexity: O(log n).
    #[must_use]
    #[track_caller]
    pub fn set(&mut self, version: Version, position: usize, value: Element<F>) -> Version {
        self.keep()
            .change(version, position..=position, Change::Set(&value))
    }

    /// A version like `version`, with `f` applied to each element in `range`.
    ///
    /// Complexity: O(log n).
    #[must_use]
    #[track_caller]
    pub fn apply_range(
        &mut self,
        version: Version,
        range: impl RangeBounds<usize>,
        f: F::F,
    ) -> Version {
        self.keep().change(version, range, Change::Apply(&f))
    }

    /// A version like `version`, with the elements that `source` has in `range`.
    ///
    /// Complexity: O(log n).
    #[must_use]
    #[track_caller]
    pub fn copy_range(
        &mut self,
        version: Version,
        range: impl RangeBounds<usize>,
        source: Version,
    ) -> Version {
        self.keep()
            .change(version, range, Change::Copy((source.0, None)))
    }

    /// The product of the elements in `range` in `version`; the identity if there are none.
    ///
    /// Complexity: O(log n).
    #[track_caller]
    pub fn prod(&self, version: Version, range: impl RangeBounds<usize>) -> Element<F> {
        let range = half_open(range, self.len);
        if range.is_empty() {
            return F::M::identity();
        }
        self.fold(version.0, 0..self.len, &range)
    }

    fn fold(&self, k: u32, span: Range<usize>, range: &Range<usize>) -> Element<F> {
        let node = &self.nodes[k as usize];
        if covers(range, &span) {
            return node.prod.clone();
        }
        let ([low, high], [left, right]) = (halves(&span), node.children);
        let prod = if range.end <= high.start {
            self.fold(left, low, range)
        } else if range.start >= high.start {
            self.fold(right, high, range)
        } else {
            F::binary_operation(&self.fold(left, low, range), &self.fold(right, high, range))
        };
        map::<F>(&node.waiting, &prod)
    }

    /// The greatest `end` for which the products of `start..end` in `versions` satisfy `holds`, if
    /// they fail for all greater ones; `start` if none does.
    ///
    /// Complexity: O(log n) for each version.
    #[track_caller]
    pub fn max_right<const N: usize>(
        &self,
        versions: [Version; N],
        start: usize,
        mut holds: impl FnMut(&[Element<F>; N]) -> bool,
    ) -> usize {
        let range = half_open(start.., self.len);
        let mut prods: Option<[Element<F>; N]> = None;
        let mut stack = vec![(versions.map(|version| (version.0, None)), 0..self.len)];
        while let Some((cursors, span)) = stack.pop() {
            if !meets(&range, &span) {
                continue;
            }
            if covers(&range, &span) {
                let longer = std::array::from_fn(|i| {
                    let next = map::<F>(&cursors[i].1, &self.nodes[cursors[i].0 as usize].prod);
                    prods.as_ref().map_or_else(
                        || next.clone(),
                        |prods| F::binary_operation(&prods[i], &next),
                    )
                });
                if holds(&longer) {
                    prods = Some(longer);
                    continue;
                } else if span.len() == 1 {
                    return span.start;
                }
            }
            for (side, half) in halves(&span).into_iter().enumerate().rev() {
                stack.push((cursors.each_ref().map(|at| self.child(at, side)), half));
            }
        }
        self.len
    }
}
