use crate::Trie;
use std::iter::successors;
use std::ops::Range;

/// The Aho–Corasick automaton: finds many patterns in a text at once, overlapping matches included.
///
/// A state is the longest suffix of the text so far that is a prefix of a pattern. States are
/// numbered from [`AhoCorasick::START`], for DP over strings that avoid or collect patterns.
/// Patterns may repeat or be empty, and a text may hold any bytes.
///
/// Complexity: O(σ m) for σ letters and patterns of total length m, and O(n) a text.
///
/// ```
/// let automaton = strings::AhoCorasick::new(&["he", "she", "x"]);
/// assert_eq!(automaton.count_each(b"shehe"), [2, 1, 0]);
/// assert!(automaton.matches(b"she").eq([(1, 0..3), (0, 1..3)]));
/// ```
#[doc(alias(
    "aho corasick",
    "ac automaton",
    "many patterns at once",
    "multi-pattern matching",
    "dictionary matching"
))]
#[derive(Clone, Debug)]
pub struct AhoCorasick {
    /// Its missing children are filled in with those of the suffix links.
    trie: Trie,
    links: Vec<u32>,
    /// The states by length.
    order: Vec<u32>,
    match_counts: Vec<u32>,
    /// For each state, the first pattern of the list of those that end there.
    first_matches: Vec<Option<u32>>,
    patterns: Vec<Pattern>,
}

#[derive(Clone, Debug)]
struct Pattern {
    len: usize,
    state: usize,
    /// The next pattern that ends wherever this one does.
    next_match: Option<u32>,
}

impl AhoCorasick {
    /// The state before any text.
    pub const START: usize = Trie::ROOT;

    /// The automaton of `patterns`, whose total length is below 2^32. A state takes about 4σ + 28
    /// bytes.
    ///
    /// Complexity: O(σ m), for σ distinct bytes and a total length of m.
    pub fn new(patterns: &[impl AsRef<[u8]>]) -> Self {
        let mut trie = Trie::new(patterns.iter().flat_map(AsRef::as_ref).copied());
        let insert = |pattern: &[u8]| Pattern {
            len: pattern.len(),
            state: trie.insert(pattern),
            next_match: None,
        };
        let mut patterns = Vec::from_iter(patterns.iter().map(AsRef::as_ref).map(insert));
        let (links, order) = link_suffixes(&mut trie);

        let mut first_matches = vec![None; links.len()];
        let mut last_own = first_matches.clone();
        for (index, pattern) in patterns.iter_mut().enumerate().rev() {
            pattern.next_match = first_matches[pattern.state].replace(index as u32);
            last_own[pattern.state].get_or_insert(index as u32);
        }
        let mut match_counts = Vec::from_iter((0..links.len()).map(|s| trie.word_count(s) as u32));
        for &state in &order[1..] {
            let (state, link) = (state as usize, links[state as usize] as usize);
            match_counts[state] += match_counts[link];
            match last_own[state] {
                Some(last) => patterns[last as usize].next_match = first_matches[link],
                None => first_matches[state] = first_matches[link],
            }
        }
        Self {
            trie,
            links,
            order,
            match_counts,
            first_matches,
            patterns,
        }
    }

    /// The number of states, at most m + 1.
    ///
    /// Complexity: O(1).
    pub fn state_count(&self) -> usize {
        self.links.len()
    }

    /// The state after reading `byte` in `state`, which must be one of the states.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn next(&self, state: usize, byte: u8) -> usize {
        self.trie.child(state, byte).unwrap_or(Self::START)
    }

    /// The suffix (failure) link: the state of the longest proper suffix, unless `state` is the start.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `state` is not below the number of states.
    pub fn link(&self, state: usize) -> Option<usize> {
        (state != Self::START).then(|| self.links[state] as usize)
    }

    /// The number of patterns that end on reaching `state`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `state` is not below the number of states.
    #[inline]
    pub fn match_count(&self, state: usize) -> usize {
        self.match_counts[state] as usize
    }

    /// The indices of the patterns that end on reaching `state`, longest first, then by index.
    ///
    /// Complexity: O(1) a pattern.
    ///
    /// # Panics
    ///
    /// If `state` is not below the number of states.
    pub fn matched(&self, state: usize) -> impl Iterator<Item = usize> {
        let next = |&index: &u32| self.patterns[index as usize].next_match;
        successors(self.first_matches[state], next).map(|index| index as usize)
    }

    /// The state after each prefix of `text`, the empty one first.
    fn states(&self, text: &[u8]) -> impl Iterator<Item = usize> {
        let mut bytes = text.iter();
        successors(Some(Self::START), move |&state| {
            Some(self.next(state, *bytes.next()?))
        })
    }

    /// Every occurrence in `text`, as the pattern's index and its range, ordered by end.
    ///
    /// Complexity: O(n + occurrences).
    pub fn matches(&self, text: &[u8]) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.states(text).enumerate().flat_map(move |(end, state)| {
            let occurrence = move |index: usize| (index, end - self.patterns[index].len..end);
            self.matched(state).map(occurrence)
        })
    }

    /// The number of occurrences of each pattern in `text`.
    ///
    /// Complexity: O(n + m).
    #[inline]
    pub fn count_each(&self, text: &[u8]) -> Vec<usize> {
        let mut visits = vec![0; self.state_count()];
        self.states(text).for_each(|state| visits[state] += 1);
        for &state in self.order[1..].iter().rev() {
            visits[self.links[state as usize] as usize] += visits[state as usize];
        }
        self.patterns.iter().map(|p| visits[p.state]).collect()
    }
}

/// Fills in the missing children. Returns the suffix links, and the nodes in breadth-first order.
#[inline]
fn link_suffixes(trie: &mut Trie) -> (Vec<u32>, Vec<u32>) {
    let mut links = vec![0; trie.node_count()];
    let mut order = vec![0];
    for visited in 0..links.len() {
        let node = order[visited] as usize;
        let (row, link_row) = (node * trie.letters, links[node] as usize * trie.letters);
        for column in 0..trie.letters {
            let fallback = trie.children[link_row + column];
            match trie.children[row + column] {
                0 => trie.children[row + column] = fallback,
                child => {
                    links[child as usize] = if node == Trie::ROOT { 0 } else { fallback };
                    order.push(child);
                }
            }
        }
    }
    (links, order)
}
