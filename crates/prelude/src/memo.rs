use crate::array::{offset, volume};
use std::cell::{Cell, RefCell};
use std::hash::Hash;

#[cfg(not(lean_kernels))]
type Known<A, R> = hashing::FastMap<A, R>;
#[cfg(lean_kernels)]
type Known<A, R> = std::collections::HashMap<A, R, hashing::SeededHasher>;

/// Memoised recursion over any hashable argument. The closure's first parameter is itself.
///
/// Several arguments go in a tuple. No value may depend on itself. The result is a function that
/// remembers its values from call to call. For small indices, [`memoize_table`] is faster.
///
/// Complexity: O(1) expected a call, and one run of `body` for each different argument.
///
/// ```
/// let f = prelude::memoize(|f, n: u64| if n == 0 { 1_u64 } else { f(n / 2) + f(n / 3) });
/// assert_eq!(f(100), 55);
/// ```
#[doc(alias("memoise", "memoization", "lru_cache", "cache", "top-down dp"))]
pub fn memoize<A: Clone + Eq + Hash, R: Clone>(
    body: impl Fn(&dyn Fn(A) -> R, A) -> R,
) -> impl Fn(A) -> R {
    let memo = HashedMemo {
        known: RefCell::default(),
        body,
    };
    move |argument| memo.get(argument)
}

struct HashedMemo<A, R, F> {
    known: RefCell<Known<A, R>>,
    body: F,
}

impl<A: Clone + Eq + Hash, R: Clone, F: Fn(&dyn Fn(A) -> R, A) -> R> HashedMemo<A, R, F> {
    /// Inlined, so that a known value costs no call.
    #[inline(always)]
    fn get(&self, argument: A) -> R {
        let known = self.known.borrow().get(&argument).cloned();
        known.unwrap_or_else(|| self.solve(argument))
    }

    #[inline(never)]
    fn solve(&self, argument: A) -> R {
        let value = (self.body)(&move |argument| self.get(argument), argument.clone());
        self.known.borrow_mut().insert(argument, value.clone());
        value
    }
}

/// Memoised recursion over a table of any dimension. The closure's first parameter is itself.
///
/// Each index is below its length in `shape`. No value may depend on itself. The result is a
/// function that remembers its values from call to call.
///
/// Complexity: O(1) a call, and one run of `body` for each different index. A cell takes the size
/// of a value and one bit.
///
/// # Panics
///
/// If an index is out of bounds.
///
/// ```
/// let mut paths = prelude::memoize_table([11, 11], |paths, [i, j]| {
///     if i == 0 || j == 0 { 1_u64 } else { paths([i - 1, j]) + paths([i, j - 1]) }
/// });
/// assert_eq!(paths([10, 10]), 184_756);
/// ```
#[doc(alias("memoise table", "memo array", "Memoization2d", "interval dp"))]
#[track_caller]
pub fn memoize_table<const D: usize, R: Copy + Default>(
    shape: [usize; D],
    body: impl Fn(&dyn Fn([usize; D]) -> R, [usize; D]) -> R,
) -> impl FnMut([usize; D]) -> R {
    // Unlike cells, plain zeros take no memory until they are touched.
    let mut values = vec![R::default(); volume(shape)];
    let mut known = vec![0; values.len().div_ceil(64)];
    move |index| {
        let memo = TableMemo {
            shape,
            values: Cell::from_mut(&mut values[..]).as_slice_of_cells(),
            known: Cell::from_mut(&mut known[..]).as_slice_of_cells(),
            body: &body,
        };
        memo.get(index)
    }
}

struct TableMemo<'a, const D: usize, R, F> {
    shape: [usize; D],
    values: &'a [Cell<R>],
    known: &'a [Cell<u64>],
    body: &'a F,
}

impl<const D: usize, R: Copy, F> TableMemo<'_, D, R, F>
where
    F: Fn(&dyn Fn([usize; D]) -> R, [usize; D]) -> R,
{
    /// Inlined, so that a known value costs no call.
    #[inline(always)]
    fn get(&self, index: [usize; D]) -> R {
        let at = offset(self.shape, index);
        if self.known[at / 64].get() >> (at % 64) & 1 == 1 {
            self.values[at].get()
        } else {
            self.solve(index, at)
        }
    }

    #[inline(never)]
    fn solve(&self, index: [usize; D], at: usize) -> R {
        let value = (self.body)(&move |index| self.get(index), index);
        self.values[at].set(value);
        self.known[at / 64].update(|bits| bits | 1 << (at % 64));
        value
    }
}
