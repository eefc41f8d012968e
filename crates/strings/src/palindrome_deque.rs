use crate::palindrome_nodes::{EVEN, PalindromeNodes};
use std::collections::VecDeque;

const FRONT: usize = 0;
const BACK: usize = 1;

/// The distinct palindromes of a string that grows and shrinks at both ends, such as a sliding window.
///
/// It takes any bytes, at most 10^8 pushes in all, and keeps a node for each palindrome that it has met.
///
/// Complexity: O(σ + log n) a push for σ distinct bytes, and O(1) otherwise.
///
/// ```
/// let mut window = strings::PalindromeDeque::new();
/// b"baa".iter().for_each(|&byte| window.push_back(byte));
/// window.push_front(b'a');
/// assert_eq!(window.distinct_count(), 4); // a, b, aba, aa
/// assert_eq!((window.longest_prefix(), window.longest_suffix()), (3, 2));
/// assert_eq!((window.pop_back(), window.distinct_count()), (Some(b'a'), 3));
/// ```
#[doc(alias(
    "double-ended palindromic tree",
    "double-ended eertree",
    "palindromes in deque"
))]
#[derive(Clone, Debug)]
pub struct PalindromeDeque {
    letters: VecDeque<Letter>,
    tree: PalindromeNodes,
    /// For each node, the letters at which it is the longest palindrome, and the present palindromes that link to it.
    uses: Vec<u32>,
    distinct_count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Letter {
    byte: u8,
    /// For each side, the *surface* whose end on that side is here, or `EVEN`. A surface is an
    /// occurrence of a palindrome that is no prefix or suffix of a longer one.
    surfaces: [u32; 2],
}

impl Default for PalindromeDeque {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl PalindromeDeque {
    /// The empty string.
    #[inline]
    pub fn new() -> Self {
        Self {
            letters: VecDeque::new(),
            tree: PalindromeNodes::roots(),
            uses: Vec::new(),
            distinct_count: 0,
        }
    }

    /// The length of the string.
    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// Whether the string is empty.
    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    /// The number of distinct non-empty palindromic substrings.
    pub fn distinct_count(&self) -> usize {
        self.distinct_count
    }

    /// The length of the longest palindromic prefix.
    #[inline]
    pub fn longest_prefix(&self) -> usize {
        self.length(self.longest::<FRONT>())
    }

    /// The length of the longest palindromic suffix.
    #[inline]
    pub fn longest_suffix(&self) -> usize {
        self.length(self.longest::<BACK>())
    }

    /// Adds a first byte.
    #[inline]
    pub fn push_front(&mut self, byte: u8) {
        self.push::<FRONT>(byte);
    }

    /// Adds a last byte.
    #[inline]
    pub fn push_back(&mut self, byte: u8) {
        self.push::<BACK>(byte);
    }

    /// Removes the first byte.
    #[inline]
    pub fn pop_front(&mut self) -> Option<u8> {
        self.forget_end::<FRONT>();
        Some(self.letters.pop_front()?.byte)
    }

    /// Removes the last byte.
    #[inline]
    pub fn pop_back(&mut self) -> Option<u8> {
        self.forget_end::<BACK>();
        Some(self.letters.pop_back()?.byte)
    }

    fn length(&self, node: usize) -> usize {
        self.tree.nodes[node].length as usize
    }

    fn longest<const SIDE: usize>(&self) -> usize {
        inside::<SIDE>(&self.letters, 0).map_or(EVEN, |letter| letter.surfaces[SIDE] as usize)
    }

    fn surfaces<const SIDE: usize>(&mut self, depth: usize) -> &mut [u32; 2] {
        let index = index::<SIDE>(self.len(), depth);
        &mut self.letters[index].surfaces
    }

    fn push<const SIDE: usize>(&mut self, byte: u8) {
        let fits =
            |len| inside::<SIDE>(&self.letters, len).is_some_and(|letter| letter.byte == byte);
        let node = self.tree.extend(self.longest::<SIDE>(), byte, fits);
        let (length, link) = (self.length(node), self.tree.nodes[node].link as usize);
        let letter = Letter {
            byte,
            surfaces: [EVEN as u32; 2],
        };
        match SIDE {
            FRONT => self.letters.push_front(letter),
            _ => self.letters.push_back(letter),
        }
        self.surfaces::<SIDE>(0)[SIDE] = node as u32;
        // The new surface covers its link at its far end.
        if link != EVEN {
            let covered = &mut self.surfaces::<SIDE>(length - self.length(link))[SIDE];
            if *covered == link as u32 {
                *covered = EVEN as u32;
            }
        }
        self.surfaces::<SIDE>(length - 1)[1 - SIDE] = node as u32;
        self.uses.resize(self.tree.nodes.len(), 0);
        if self.uses[node] == 0 {
            self.distinct_count += 1;
            self.uses[link] += 1;
        }
        self.uses[node] += 1;
    }

    /// Takes back what the letter at an end added, if there is one.
    fn forget_end<const SIDE: usize>(&mut self) {
        let node = self.longest::<SIDE>();
        if node == EVEN {
            return;
        }
        let (length, link) = (self.length(node), self.tree.nodes[node].link as usize);
        let mut uncovered = EVEN as u32;
        if link != EVEN {
            let depth = length - self.length(link);
            let rival = self.surfaces::<SIDE>(depth)[SIDE] as usize;
            if self.length(rival) < self.length(link) {
                uncovered = link as u32;
                self.surfaces::<SIDE>(depth)[SIDE] = uncovered;
            }
        }
        self.surfaces::<SIDE>(length - 1)[1 - SIDE] = uncovered;
        self.uses[node] -= 1;
        if self.uses[node] == 0 {
            self.distinct_count -= 1;
            self.uses[link] -= 1;
        }
    }
}

/// The place of the letter that has `depth` others between it and an end. Past the other end, it is
/// out of bounds.
fn index<const SIDE: usize>(len: usize, depth: usize) -> usize {
    if SIDE == FRONT {
        depth
    } else {
        len.wrapping_sub(depth + 1)
    }
}

fn inside<const SIDE: usize>(letters: &VecDeque<Letter>, depth: usize) -> Option<&Letter> {
    letters.get(index::<SIDE>(letters.len(), depth))
}
