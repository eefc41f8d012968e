use crate::palindrome_nodes::{EVEN, ODD, PalindromeNodes};

/// The eertree (palindromic tree): a node for each distinct palindrome in a text.
///
/// The text holds any bytes, at most 10^8, and can grow. After the roots [`Eertree::ODD`] and
/// [`Eertree::EVEN`], nodes are numbered as their palindromes first end. Methods that take a node
/// panic if it is not below the number of nodes.
///
/// Complexity: O(σ n) for σ distinct bytes, and O(1) a question about a node.
///
/// ```
/// let tree = strings::Eertree::new(b"abaa");
/// assert_eq!(tree.node_count() - 2, 4); // a, b, aba, aa
/// let node = tree.longest_suffix(3);
/// assert_eq!((tree.length(node), tree.occurrence_counts()[tree.link(node)]), (3, 3));
/// ```
#[doc(alias(
    "palindromic tree",
    "palindrome automaton",
    "pam",
    "distinct palindromes"
))]
#[derive(Clone, Debug)]
pub struct Eertree {
    text: Vec<u8>,
    tree: PalindromeNodes,
    longest_suffixes: Vec<u32>,
}

impl Eertree {
    /// The parent of the single letters, and the link of both roots.
    pub const ODD: usize = ODD;
    /// The node of the empty string.
    pub const EVEN: usize = EVEN;

    /// The tree of `text`, which may be empty.
    #[inline]
    pub fn new(text: &[u8]) -> Self {
        let mut tree = Self {
            text: Vec::with_capacity(text.len()),
            tree: PalindromeNodes::roots(),
            longest_suffixes: vec![Self::EVEN as u32],
        };
        for &byte in text {
            tree.push(byte);
        }
        tree
    }

    /// Appends `byte` to the text, and returns the node of the longest palindromic suffix.
    ///
    /// Complexity: O(σ) amortised.
    #[inline]
    pub fn push(&mut self, byte: u8) -> usize {
        let fits = |len| self.text.iter().nth_back(len) == Some(&byte);
        let node = self
            .tree
            .extend(self.longest_suffix(self.text.len()), byte, fits);
        self.text.push(byte);
        self.longest_suffixes.push(node as u32);
        node
    }

    /// The number of nodes: the distinct non-empty palindromes, and the two roots.
    pub fn node_count(&self) -> usize {
        self.tree.nodes.len()
    }

    /// The length of the palindrome of `node`, and 0 for both roots.
    #[inline]
    pub fn length(&self, node: usize) -> usize {
        self.tree.nodes[node].length as usize
    }

    /// The node of the palindrome with `byte` added at both ends, if the text has it.
    ///
    /// Complexity: O(σ).
    #[inline]
    pub fn child(&self, node: usize, byte: u8) -> Option<usize> {
        self.tree.child(node, byte)
    }

    /// The node of the palindrome without its two ends, and `ODD` for a letter or a root.
    #[inline]
    pub fn parent(&self, node: usize) -> usize {
        self.tree.nodes[node].parent as usize
    }

    /// The suffix link: the node of the longest proper palindromic suffix.
    #[inline]
    pub fn link(&self, node: usize) -> usize {
        self.tree.nodes[node].link as usize
    }

    /// The series link: the first node down the links whose own link shortens it by a different amount.
    ///
    /// O(log n) of these lead to `EVEN`, which serves DP over splits into palindromes.
    #[inline]
    pub fn series_link(&self, node: usize) -> usize {
        self.tree.nodes[node].series_link as usize
    }

    /// The node of the longest palindromic suffix of `text[..end]`.
    ///
    /// # Panics
    ///
    /// If `end` is past the text.
    #[inline]
    pub fn longest_suffix(&self, end: usize) -> usize {
        self.longest_suffixes[end] as usize
    }

    /// For each node, how often its palindrome occurs, and n + 1 for both roots.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn occurrence_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.tree.nodes.len()];
        for &node in &self.longest_suffixes {
            counts[node as usize] += 1;
        }
        for node in (1..counts.len()).rev() {
            counts[self.link(node)] += counts[node];
        }
        counts
    }
}
