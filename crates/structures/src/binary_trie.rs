/// A bucket with more distinct keys than this becomes a branch. Scanning one is cheaper than the
/// cache misses of the levels that it replaces.
const MAX_BUCKET: usize = 32;

#[derive(Clone, Debug)]
struct Node {
    /// The number of keys below, copies included.
    count: usize,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    /// Distinct keys, each with its number of copies.
    Bucket(Vec<(u64, usize)>),
    Branch(Branch),
}

/// The keys below a branch agree with `sample` above `bit`, and part at `bit`.
#[derive(Clone, Copy, Debug)]
struct Branch {
    sample: u64,
    bit: u32,
    /// The child for a 0 bit; the other follows it.
    children: u32,
}

impl Branch {
    fn side(self, key: u64) -> usize {
        (key >> self.bit & 1) as usize
    }

    fn child(self, key: u64) -> usize {
        self.children as usize + self.side(key)
    }

    fn covers(self, key: u64) -> bool {
        (self.sample ^ key) >> self.bit <= 1
    }
}

impl Node {
    #[inline]
    fn bucket(entries: Vec<(u64, usize)>) -> Self {
        Self {
            count: entries.iter().map(|entry| entry.1).sum(),
            kind: Kind::Bucket(entries),
        }
    }
}

/// A multiset of `u64` for xor queries: minimum, maximum and k-th xor with a given number.
///
/// Paths are compressed, so there is no bit width to choose, and memory is linear in the number of
/// keys. In the complexities, w is the bit length of the keys; random keys take log n steps.
///
/// Complexity: O(w) an operation.
///
/// ```
/// let mut trie = structures::BinaryTrie::new();
/// trie.insert(0b101);
/// trie.insert(0b011);
/// assert_eq!((trie.min_xor(0b100), trie.max_xor(0b100)), (Some(0b001), Some(0b111)));
/// ```
#[doc(alias(
    "xor trie",
    "bit trie",
    "01 trie",
    "maximum xor",
    "minimum xor",
    "k-th xor",
    "maximum xor pair"
))]
#[derive(Clone, Debug)]
pub struct BinaryTrie {
    nodes: Vec<Node>,
}

impl Default for BinaryTrie {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl BinaryTrie {
    /// An empty multiset.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn new() -> Self {
        let nodes = vec![Node::bucket(Vec::new())];
        Self { nodes }
    }

    /// The number of keys, copies included.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.nodes[0].count
    }

    /// Whether there are no keys.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds one copy of `key`.
    ///
    /// Complexity: O(w).
    #[inline]
    pub fn insert(&mut self, key: u64) {
        let (mut at, children) = (0, self.nodes.len() as u32);
        let fork = |differences: u64| Branch {
            sample: key,
            bit: differences.ilog2(),
            children,
        };
        let (branch, halves) = loop {
            let Node { count, kind } = &mut self.nodes[at];
            *count += 1;
            match kind {
                Kind::Branch(branch) if branch.covers(key) => at = branch.child(key),
                Kind::Branch(old) => {
                    let branch = fork(old.sample ^ key);
                    let (count, kind) = (*count - 1, kind.clone());
                    let mut halves = [Node::bucket(vec![(key, 1)]), Node { count, kind }];
                    halves.swap(0, branch.side(key));
                    break (branch, halves);
                }
                Kind::Bucket(entries) => {
                    match entries.iter().position(|entry| entry.0 == key) {
                        Some(index) => return entries[index].1 += 1,
                        None if entries.len() < MAX_BUCKET => return entries.push((key, 1)),
                        None => {}
                    }
                    let branch = fork(entries.iter().fold(0, |all, entry| all | (entry.0 ^ key)));
                    let entries = entries.drain(..).chain([(key, 1)]);
                    let (zeros, ones) = entries.partition(|entry| branch.side(entry.0) == 0);
                    break (branch, [zeros, ones].map(Node::bucket));
                }
            }
        };
        self.nodes[at].kind = Kind::Branch(branch);
        self.nodes.extend(halves);
    }

    /// Removes one copy of `key`, and tells whether there was one.
    ///
    /// Complexity: O(w).
    #[inline]
    pub fn remove(&mut self, key: u64) -> bool {
        if !self.contains(key) {
            return false;
        }
        let mut at = 0;
        loop {
            self.nodes[at].count -= 1;
            match &mut self.nodes[at].kind {
                Kind::Branch(branch) => at = branch.child(key),
                Kind::Bucket(entries) => {
                    entries.retain_mut(|(other, copies)| {
                        *copies -= usize::from(*other == key);
                        *copies > 0
                    });
                    return true;
                }
            }
        }
    }

    /// The bucket reached by taking the child that `choose` names at each branch.
    fn descend(&self, mut choose: impl FnMut(Branch) -> usize) -> &[(u64, usize)] {
        let mut at = 0;
        loop {
            match &self.nodes[at].kind {
                Kind::Branch(branch) => at = choose(*branch),
                Kind::Bucket(entries) => return entries,
            }
        }
    }

    /// The number of copies of `key`.
    ///
    /// Complexity: O(w).
    #[inline]
    pub fn count(&self, key: u64) -> usize {
        let entries = self.descend(|branch| branch.child(key));
        let entry = entries.iter().find(|entry| entry.0 == key);
        entry.map_or(0, |entry| entry.1)
    }

    /// Whether there is a copy of `key`.
    ///
    /// Complexity: O(w).
    #[inline]
    pub fn contains(&self, key: u64) -> bool {
        self.count(key) > 0
    }

    /// The bucket with the `k`-th smallest xor, and that xor's rank within it.
    #[inline]
    fn bucket_of_nth(&self, x: u64, mut k: usize) -> (&[(u64, usize)], usize) {
        let entries =
            self.descend(
                |branch| match k.checked_sub(self.nodes[branch.child(x)].count) {
                    None => branch.child(x),
                    Some(rest) => {
                        k = rest;
                        branch.child(!x)
                    }
                },
            );
        (entries, k)
    }

    /// The `k`-th smallest value of `key ^ x` over the keys, counting from 0 and with copies.
    ///
    /// Complexity: O(w).
    #[inline]
    pub fn nth_xor(&self, x: u64, k: usize) -> Option<u64> {
        let (entries, k) = self.bucket_of_nth(x, k);
        let mut xors = Vec::from_iter(entries.iter().map(|&(key, copies)| (key ^ x, copies)));
        xors.sort_unstable_by_key(|entry| entry.0);
        let mut passed = 0;
        xors.into_iter().find_map(|(xor, copies)| {
            passed += copies;
            (passed > k).then_some(xor)
        })
    }

    /// The least value of `key ^ x` over the keys.
    ///
    /// Complexity: O(w).
    #[inline]
    pub fn min_xor(&self, x: u64) -> Option<u64> {
        let (entries, _) = self.bucket_of_nth(x, 0);
        entries.iter().map(|entry| entry.0 ^ x).min()
    }

    /// The greatest value of `key ^ x` over the keys.
    ///
    /// Complexity: O(w).
    #[inline]
    pub fn max_xor(&self, x: u64) -> Option<u64> {
        self.min_xor(!x).map(|least| !least)
    }

    /// The number of keys with `key ^ x < bound`, copies included.
    ///
    /// Complexity: O(w).
    #[inline]
    pub fn count_xor_less(&self, x: u64, bound: u64) -> usize {
        let (mut node, mut less) = (&self.nodes[0], 0);
        loop {
            match &node.kind {
                Kind::Branch(branch) if branch.covers(x ^ bound) => {
                    less += branch.side(bound) * self.nodes[branch.child(x)].count;
                    node = &self.nodes[branch.child(x ^ bound)];
                }
                // All keys below fall on one side of the bound.
                Kind::Branch(branch) if branch.sample ^ x < bound => return less + node.count,
                Kind::Branch(_) => return less,
                Kind::Bucket(entries) => {
                    let entries = entries.iter().filter(|entry| entry.0 ^ x < bound);
                    return less + entries.map(|entry| entry.1).sum::<usize>();
                }
            }
        }
    }
}
