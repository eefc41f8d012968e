/// A subtree: the keys that agree with `key` in all but the lowest `width` bits.
#[derive(Clone, Copy, Debug)]
struct Node {
    key: u64,
    /// 0 for a leaf. Otherwise the children part at bit `width - 1`.
    width: u32,
    count: u32,
    /// The child for a 0 bit; the other follows it.
    children: u32,
}

impl Node {
    /// The child of a branch on the side of `key`.
    fn child(&self, key: u64) -> usize {
        self.children as usize + (key >> (self.width - 1) & 1) as usize
    }

    /// The number of low bits in which `key` may differ from this node's key.
    fn mismatch(&self, key: u64) -> u32 {
        u64::BITS - (self.key ^ key).leading_zeros()
    }
}

/// A multiset of `u64` for xor queries: minimum, maximum and k-th xor with a given number.
///
/// Paths are compressed, so there is no bit width to choose: each distinct key ever inserted takes
/// 48 bytes. In the complexities, w is the bit length of the keys; random keys take log n steps.
///
/// ```
/// let mut trie = structures::BinaryTrie::new();
/// trie.insert(0b101);
/// trie.insert(0b011);
/// assert_eq!((trie.min_xor(0b100), trie.max_xor(0b100)), (Some(0b001), Some(0b111)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct BinaryTrie {
    nodes: Vec<Node>,
}

impl BinaryTrie {
    /// An empty multiset. It can take 2^31 insertions.
    ///
    /// Complexity: O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of keys, copies included.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.nodes.first().map_or(0, |root| root.count as usize)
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
    pub fn insert(&mut self, key: u64) {
        let leaf = Node {
            key,
            width: 0,
            count: 1,
            children: 0,
        };
        let (mut at, children) = (0, self.nodes.len() as u32);
        while let Some(node) = self.nodes.get_mut(at) {
            let (old, width) = (*node, node.mismatch(key));
            node.count += 1;
            if width > old.width {
                (node.width, node.children) = (width, children);
                let pair = if key < old.key {
                    [leaf, old]
                } else {
                    [old, leaf]
                };
                return self.nodes.extend(pair);
            }
            if old.width == 0 {
                return;
            }
            at = old.child(key);
        }
        self.nodes.push(leaf);
    }

    /// Removes one copy of `key`, and tells whether there was one.
    ///
    /// Complexity: O(w).
    pub fn remove(&mut self, key: u64) -> bool {
        if !self.contains(key) {
            return false;
        }
        let mut at = 0;
        loop {
            let node = &mut self.nodes[at];
            node.count -= 1;
            if node.width == 0 {
                return true;
            }
            at = node.child(key);
        }
    }

    /// The number of copies of `key`.
    ///
    /// Complexity: O(w).
    pub fn count(&self, key: u64) -> usize {
        let mut at = 0;
        while let Some(node) = self.nodes.get(at) {
            if node.width == 0 {
                return if node.key == key {
                    node.count as usize
                } else {
                    0
                };
            }
            at = node.child(key);
        }
        0
    }

    /// Whether there is a copy of `key`.
    ///
    /// Complexity: O(w).
    pub fn contains(&self, key: u64) -> bool {
        self.count(key) > 0
    }

    /// The `k`-th smallest value of `key ^ x` over the keys, counting from 0 and with copies.
    ///
    /// Complexity: O(w).
    pub fn nth_xor(&self, x: u64, mut k: usize) -> Option<u64> {
        let mut node = self.nodes.first().filter(|_| k < self.len())?;
        while node.width > 0 {
            let near = &self.nodes[node.child(x)];
            if k < near.count as usize {
                node = near;
            } else {
                k -= near.count as usize;
                node = &self.nodes[node.child(!x)];
            }
        }
        Some(node.key ^ x)
    }

    /// The least value of `key ^ x` over the keys.
    ///
    /// Complexity: O(w).
    pub fn min_xor(&self, x: u64) -> Option<u64> {
        self.nth_xor(x, 0)
    }

    /// The greatest value of `key ^ x` over the keys.
    ///
    /// Complexity: O(w).
    pub fn max_xor(&self, x: u64) -> Option<u64> {
        self.min_xor(!x).map(|least| !least)
    }

    /// The number of keys with `key ^ x < bound`, copies included.
    ///
    /// Complexity: O(w).
    pub fn count_xor_less(&self, x: u64, bound: u64) -> usize {
        let (mut at, mut less) = (0, 0);
        while let Some(node) = self.nodes.get(at) {
            if node.width == 0 || node.mismatch(x ^ bound) > node.width {
                // All keys below fall on one side of the bound.
                less += if node.key ^ x < bound { node.count } else { 0 };
                break;
            }
            at = node.child(x ^ bound);
            if at != node.child(x) {
                less += self.nodes[node.child(x)].count;
            }
        }
        less as usize
    }
}
