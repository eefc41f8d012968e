use crate::edges::{EdgePool, Edges};

/// The suffix automaton of a text: a state for each set of substrings that end at the same places.
///
/// The text holds any bytes, at most 10^8, and can grow. Its at most 2n + 1 states are numbered from
/// [`SuffixAutomaton::START`], and the paths from there spell exactly the substrings. The links
/// form the suffix tree of the reversed text. Memory is O(n) whatever the alphabet. Methods that
/// take a state panic if it is not below the number of states.
///
/// Complexity: O(σ n) for σ distinct bytes, and O(1) a question about a state.
///
/// ```
/// let automaton = strings::SuffixAutomaton::new(b"banana");
/// let state = automaton.find(b"ana").unwrap();
/// assert_eq!(automaton.occurrence_counts()[state], 2);
/// assert_eq!((automaton.first_end(state), automaton.find(b"nab")), (4, None));
/// ```
#[doc(alias(
    "sam",
    "dawg",
    "substring automaton",
    "endpos",
    "count occurrences of substrings"
))]
#[derive(Clone, Debug)]
pub struct SuffixAutomaton {
    states: Vec<State>,
    pool: EdgePool,
    last: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    edges: Edges,
    link: u32,
    max_len: u32,
    first_end: u32,
}

impl SuffixAutomaton {
    /// The state of the empty string.
    pub const START: usize = 0;

    /// The automaton of `text`, which may be empty.
    #[inline]
    pub fn new(text: &[u8]) -> Self {
        let mut states = Vec::with_capacity(2 * text.len() + 1);
        states.push(State::default());
        let mut automaton = Self {
            states,
            pool: EdgePool::default(),
            last: 0,
        };
        for &byte in text {
            automaton.push(byte);
        }
        automaton
    }

    /// Appends `byte` to the text, and returns the state of the whole text.
    ///
    /// Complexity: O(σ) amortised.
    #[inline]
    pub fn push(&mut self, byte: u8) -> usize {
        let Self { states, pool, last } = self;
        let new = states.len();
        let mut suffix = std::mem::replace(last, new as u32) as usize;
        let len = states[suffix].max_len + 1;
        states.push(State {
            max_len: len,
            first_end: len,
            ..State::default()
        });
        let old = loop {
            let state = &mut states[suffix];
            if let Some(target) = pool.target(state.edges, byte) {
                break target;
            }
            pool.add(&mut state.edges, byte, new as u32);
            if suffix == Self::START {
                return new;
            }
            suffix = state.link as usize;
        };
        let (mut shorter, max_len) = (states[old as usize], states[suffix].max_len + 1);
        if shorter.max_len == max_len {
            states[new].link = old;
            return new;
        }
        // Only the shorter strings of the old state end here too, so they get a state of their own.
        let split = new as u32 + 1;
        (shorter.edges, shorter.max_len) = (pool.duplicate(shorter.edges), max_len);
        states.push(shorter);
        (states[new].link, states[old as usize].link) = (split, split);
        while pool.redirect(&mut states[suffix].edges, byte, old, split) {
            suffix = states[suffix].link as usize;
        }
        new
    }

    /// The number of states.
    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    /// The state after reading `byte` in `state`, if that still spells a substring.
    ///
    /// Complexity: O(σ).
    #[inline]
    pub fn next(&self, state: usize, byte: u8) -> Option<usize> {
        Some(self.pool.target(self.states[state].edges, byte)? as usize)
    }

    /// The bytes that can follow `state` and where they lead, in no particular order.
    ///
    /// Complexity: O(1) an edge.
    #[inline]
    pub fn edges(&self, state: usize) -> impl Iterator<Item = (u8, usize)> {
        self.pool.iter(self.states[state].edges)
    }

    /// The suffix link: the state of the longest suffix that is not in `state`, unless that is the start.
    #[inline]
    pub fn link(&self, state: usize) -> Option<usize> {
        (state != Self::START).then(|| self.states[state].link as usize)
    }

    /// The length of the longest string of `state`. The others are its suffixes longer than the link's.
    #[inline]
    pub fn max_len(&self, state: usize) -> usize {
        self.states[state].max_len as usize
    }

    /// The end, exclusive, of the first occurrence of the strings of `state`.
    #[inline]
    pub fn first_end(&self, state: usize) -> usize {
        self.states[state].first_end as usize
    }

    /// The state of `pattern`, if it is a substring.
    ///
    /// Complexity: O(σ |pattern|).
    #[inline]
    pub fn find(&self, pattern: &[u8]) -> Option<usize> {
        (pattern.iter()).try_fold(Self::START, |state, &byte| self.next(state, byte))
    }

    /// The states by ascending `max_len`: every edge leads forward in it, and every link back.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn order(&self) -> Vec<usize> {
        let mut starts = vec![0; self.max_len(self.last as usize) + 2];
        for state in &self.states {
            starts[state.max_len as usize + 1] += 1;
        }
        for len in 1..starts.len() {
            starts[len] += starts[len - 1];
        }
        let mut order = vec![0; self.states.len()];
        for state in 0..order.len() {
            let start = &mut starts[self.max_len(state)];
            order[*start] = state;
            *start += 1;
        }
        order
    }

    /// For each state, how often each of its strings occurs. The empty string occurs n + 1 times.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn occurrence_counts(&self) -> Vec<usize> {
        let is_prefix = |state: &State| usize::from(state.max_len == state.first_end);
        let mut counts = Vec::from_iter(self.states.iter().map(is_prefix));
        for &state in self.order()[1..].iter().rev() {
            counts[self.states[state].link as usize] += counts[state];
        }
        counts
    }

    /// For each non-empty prefix of `other`, the state and length of its longest suffix in the text.
    ///
    /// Complexity: O(σ |other|).
    pub fn longest_matches(&self, other: &[u8]) -> impl Iterator<Item = (usize, usize)> {
        let (mut state, mut len) = (Self::START, 0);
        other.iter().map(move |&byte| {
            loop {
                if let Some(next) = self.next(state, byte) {
                    (state, len) = (next, len + 1);
                    break;
                }
                let Some(link) = self.link(state) else { break };
                (state, len) = (link, self.max_len(link));
            }
            (state, len)
        })
    }
}
