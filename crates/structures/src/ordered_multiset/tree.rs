//! A B+ tree that counts its items. Empty nodes are dropped, but small ones are not merged.

use crate::arena;
use sequences::prefetch;
use std::array;
use std::ops::Range;

/// A leaf that reaches this many items splits in two.
const LEAF: usize = 64;
/// A branch that reaches this many children splits in two.
const BRANCH: usize = 32;

/// The branches over a leaf from the lowest up, each with the child taken. It takes over 10^13
/// insertions to outgrow it.
type Path = [(u32, u32); 10];

/// `partition_point` for the first `len` keys of `room`, which are fewer than `MOST`.
#[inline(always)]
fn count_low<T, const MOST: usize>(room: &[T], len: usize, low: impl Fn(&T) -> bool) -> usize {
    // Vector instructions compare all the narrow keys at once, and those past `len` are masked.
    #[cfg(not(lean_kernels))]
    if size_of::<T>() <= 4
        && let Some(keys) = room.first_chunk::<MOST>()
    {
        let mut count = 0;
        for (i, key) in keys.iter().enumerate() {
            count += u32::from(low(key) & ((i as i32) < len as i32));
        }
        return count as usize;
    }
    let keys = &room[..len];
    // Keys that are quick to compare take two rounds of probes that do not wait for one another.
    #[cfg(not(lean_kernels))]
    if size_of::<T>() <= 8
        && !std::mem::needs_drop::<T>()
        && let Some(last) = keys.len().checked_sub(1)
    {
        let (stride, probe) = (MOST / 8, |i: usize| usize::from(low(&keys[i.min(last)])));
        let start = stride * (1..8).map(|i| probe(i * stride - 1)).sum::<usize>();
        return keys
            .len()
            .min(start + (0..stride - 1).map(|i| probe(start + i)).sum::<usize>());
    }
    keys.partition_point(low)
}

/// A subtree: its index, its number of items, and a key from its greatest item to the next item.
type Child<T> = (u32, u32, T);

#[derive(Clone)]
struct Branch<T> {
    len: usize,
    /// The key of each child. The last child's means nothing.
    keys: [T; BRANCH],
    /// The number of items before each child, and then of all.
    starts: [u32; BRANCH + 1],
    children: [u32; BRANCH],
}

impl<T: Clone> Branch<T> {
    fn new(children: &[Child<T>]) -> Self {
        let child = |i: usize| &children[i.min(children.len() - 1)];
        let mut starts = [0; BRANCH + 1];
        (0..children.len()).for_each(|i| starts[i + 1] = starts[i] + children[i].1);
        Self {
            len: children.len(),
            keys: array::from_fn(|i| child(i).2.clone()),
            starts,
            children: array::from_fn(|i| child(i).0),
        }
    }

    fn child(&self, at: usize) -> Child<T> {
        (
            self.children[at],
            self.starts[at + 1] - self.starts[at],
            self.keys[at].clone(),
        )
    }

    /// Counts one item more, or one less, in child `at`. No branch depends on `at`.
    #[inline(always)]
    fn recount<const CHANGE: i32>(&mut self, at: usize) {
        let changes =
            &const { &[[0; BRANCH], [CHANGE; BRANCH]] }.as_flattened()[BRANCH - at..][..BRANCH];
        for (start, &change) in self.starts[1..].iter_mut().zip(changes) {
            *start = start.wrapping_add_signed(change);
        }
    }
}

/// A place between two items.
pub struct Cut {
    /// The number of items before it.
    pub rank: usize,
    /// Where its leaf and it lie among the `items`.
    leaf: Range<usize>,
    at: usize,
}

impl Cut {
    /// A cut that knows no leaf, and so is good only for finding its neighbours.
    #[inline]
    pub fn at_rank(rank: usize) -> Self {
        Self {
            rank,
            leaf: 0..0,
            at: 0,
        }
    }
}

#[derive(Clone)]
pub struct Tree<T> {
    /// Leaf k starts at `k * LEAF`, and copies fill the gaps. The last one takes no more room than
    /// it has needed, which keeps small sets small.
    items: Vec<T>,
    free_leaves: Vec<u32>,
    branches: Vec<Branch<T>>,
    root: u32,
    height: usize,
    len: u32,
}

impl<T: Ord + Clone> Tree<T> {
    #[track_caller]
    pub fn of_sorted(sorted: &[T]) -> Self {
        let mut tree = Self {
            items: huge_pages::with_huge_capacity(sorted.len() * 2),
            free_leaves: Vec::new(),
            branches: Vec::new(),
            root: 0,
            height: 0,
            len: u32::try_from(sorted.len()).expect("there are fewer than 2^32 items"),
        };
        let mut level = Vec::from_iter(
            sorted
                .chunks(LEAF * 3 / 4)
                .map(|items| tree.new_leaf(items)),
        );
        while level.len() > 1 {
            level = Vec::from_iter(
                level
                    .chunks(BRANCH * 3 / 4)
                    .map(|children| tree.new_branch(children)),
            );
            (tree.root, tree.height) = (level[0].0, tree.height + 1);
        }
        tree
    }

    fn new_leaf(&mut self, items: &[T]) -> Child<T> {
        let leaf = self
            .free_leaves
            .pop()
            .unwrap_or(self.items.len().div_ceil(LEAF) as u32);
        let (start, last) = (leaf as usize * LEAF, &items[items.len() - 1]);
        if let Some(missing) = (start + items.len()).checked_sub(self.items.len()) {
            arena::reserve(&mut self.items, missing);
            self.items.resize(start + items.len(), last.clone());
        }
        self.items[start..][..items.len()].clone_from_slice(items);
        (leaf, items.len() as u32, last.clone())
    }

    fn new_branch(&mut self, children: &[Child<T>]) -> Child<T> {
        let branch = Branch::new(children);
        let (count, key) = (
            branch.starts[branch.len],
            branch.keys[branch.len - 1].clone(),
        );
        (arena::push(&mut self.branches, branch), count, key)
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// The start of the leaf that `choose` leads to. It gets each branch and its first rank; `note`
    /// gets the steps of the [`Path`].
    #[inline(always)]
    fn descend(
        &self,
        mut choose: impl FnMut(&Branch<T>, u32) -> usize,
        mut note: impl FnMut(usize, (u32, u32)),
    ) -> Cut {
        let (mut node, mut rank, mut len) = (self.root, 0, self.len);
        for level in (0..self.height).rev() {
            let branch = &self.branches[node as usize];
            let at = choose(branch, rank) % BRANCH;
            note(level, (node, at as u32));
            (node, rank) = (branch.children[at], rank + branch.starts[at]);
            len = branch.starts[at + 1] - branch.starts[at];
        }
        let at = node as usize * LEAF;
        Cut {
            rank: rank as usize,
            leaf: at..at + len as usize,
            at,
        }
    }

    /// The start of the leaf in which the items that are `low` end. It starts to load, as a search
    /// would wait for one cache line after another.
    #[inline(always)]
    pub fn load_leaf(&self, low: impl Fn(&T) -> bool, note: impl FnMut(usize, (u32, u32))) -> Cut {
        let start = self.descend(
            #[inline(always)]
            |branch, _| count_low::<_, BRANCH>(&branch.keys, branch.len - 1, &low),
            note,
        );
        for offset in (0..=size_of::<[T; LEAF]>().min(512)).step_by(64) {
            prefetch(
                self.items
                    .as_ptr()
                    .wrapping_add(start.at)
                    .wrapping_byte_add(offset),
            );
        }
        start
    }

    /// The cut after the items that are `low`.
    #[inline(always)]
    fn search(&self, low: impl Fn(&T) -> bool, note: impl FnMut(usize, (u32, u32))) -> Cut {
        simd::accelerated(
            #[inline(always)]
            || {
                let Cut { rank, leaf, at } = self.load_leaf(&low, note);
                let count = count_low::<_, LEAF>(&self.items[at..], leaf.len(), low);
                let (rank, at) = (rank + count, at + count);
                Cut { rank, leaf, at }
            },
        )
    }

    #[inline(always)]
    pub fn cut(&self, low: impl Fn(&T) -> bool) -> Cut {
        self.search(low, |_, _| {})
    }

    /// The cut before the item of `rank`, in its leaf.
    #[inline(always)]
    fn select(&self, rank: usize, note: impl FnMut(usize, (u32, u32))) -> Option<Cut> {
        let choose = |branch: &Branch<T>, first| {
            count_low::<_, BRANCH>(&branch.starts[1..], branch.len - 1, |&start| {
                start <= rank as u32 - first
            })
        };
        let start = (rank < self.len()).then(|| self.descend(choose, note))?;
        Some(Cut {
            rank,
            at: start.at + rank - start.rank,
            ..start
        })
    }

    /// The items from `rank` to the end of their leaf.
    pub fn leaf_from(&self, rank: usize) -> &[T] {
        self.select(rank, |_, _| {})
            .map_or(&[], |cut| &self.items[cut.at..cut.leaf.end])
    }

    #[inline(always)]
    pub fn after(&self, cut: &Cut) -> Option<&T> {
        self.items[cut.at..cut.leaf.end]
            .first()
            .or_else(|| self.leaf_from(cut.rank).first())
    }

    #[inline(always)]
    pub fn before(&self, cut: &Cut) -> Option<&T> {
        let in_leaf = self.items[cut.leaf.start..cut.at].last();
        in_leaf.or_else(|| self.leaf_from(cut.rank.checked_sub(1)?).first())
    }

    /// Whether `item` went in, which it does unless it is to be `unique` and is there already.
    #[inline]
    pub fn insert(&mut self, item: T, unique: bool) -> bool {
        let mut path = Path::default();
        let cut = self.search(|other| *other < item, |level, step| path[level] = step);
        if unique && self.after(&cut) == Some(&item) {
            return false;
        }
        self.len = self.len.checked_add(1).expect("the multiset is full");
        if let Some(gap) = self.items.get_mut(cut.leaf.end) {
            *gap = item;
            self.items[cut.at..=cut.leaf.end].rotate_right(1);
        } else {
            // A first block of a cache line spares a small set two moves.
            let first = 64 / size_of::<T>().max(1);
            self.items.reserve(first.saturating_sub(self.items.len()));
            self.items.insert(cut.at, item);
        }
        for &(node, at) in &path[..self.height] {
            self.branches[node as usize].recount::<1>(at as usize);
        }
        if cut.leaf.len() + 1 == LEAF {
            self.split(cut.leaf.start, &path);
        }
        true
    }

    /// Splits the full leaf at `start`, and the branches that this fills.
    #[cold]
    fn split(&mut self, start: usize, path: &Path) {
        let middle = start + LEAF / 2;
        let upper: [T; LEAF / 2] = array::from_fn(|i| self.items[middle + i].clone());
        let lower = (
            (start / LEAF) as u32,
            LEAF as u32 / 2,
            self.items[middle - 1].clone(),
        );
        let mut halves = [lower, self.new_leaf(&upper)];
        for &(node, at) in &path[..self.height] {
            let (branch, at) = (&mut self.branches[node as usize], at as usize);
            let [(_, count, key), (upper, ..)] = halves;
            branch.keys[at..=branch.len].rotate_right(1);
            branch.children.copy_within(at..branch.len, at + 1);
            branch.starts.copy_within(at..=branch.len, at + 1);
            (branch.keys[at], branch.children[at + 1]) = (key, upper);
            branch.starts[at + 1] += count;
            branch.len += 1;
            if branch.len < BRANCH {
                return;
            }
            branch.len /= 2;
            let upper: [_; BRANCH / 2] = array::from_fn(|i| branch.child(branch.len + i));
            let lower = (
                node,
                branch.starts[branch.len],
                branch.keys[branch.len - 1].clone(),
            );
            halves = [lower, self.new_branch(&upper)];
        }
        (self.root, self.height) = (self.new_branch(&halves).0, self.height + 1);
    }

    #[inline]
    pub fn remove(&mut self, item: &T) -> bool {
        let mut path = Path::default();
        let cut = self.search(|other| other < item, |level, step| path[level] = step);
        if self.after(&cut) != Some(item) {
            return false;
        }
        if cut.at < cut.leaf.end {
            self.remove_after(cut, &path);
        } else {
            self.remove_nth(cut.rank);
        }
        true
    }

    pub fn remove_nth(&mut self, rank: usize) -> Option<T> {
        let mut path = Path::default();
        let cut = self.select(rank, |level, step| path[level] = step)?;
        let item = self.items[cut.at].clone();
        self.remove_after(cut, &path);
        Some(item)
    }

    #[inline]
    fn remove_after(&mut self, cut: Cut, path: &Path) {
        self.items[cut.at..cut.leaf.end].rotate_left(1);
        self.len -= 1;
        for &(node, at) in &path[..self.height] {
            self.branches[node as usize].recount::<-1>(at as usize);
        }
        if cut.leaf.len() == 1 {
            self.unlink(cut.leaf.start, path);
        }
    }

    /// Drops the empty leaf at `start`, and the branches that this empties.
    #[cold]
    fn unlink(&mut self, start: usize, path: &Path) {
        for &(node, at) in &path[..self.height] {
            let (branch, at) = (&mut self.branches[node as usize], at as usize);
            branch.keys[at..branch.len].rotate_left(1);
            branch.children.copy_within(at + 1..branch.len, at);
            branch.starts.copy_within(at + 1..=branch.len, at);
            branch.len -= 1;
            if branch.len > 0 {
                return self.free_leaves.push((start / LEAF) as u32);
            }
        }
        self.items.clear();
        self.free_leaves.clear();
        self.branches.clear();
        (self.root, self.height) = (0, 0);
    }
}
