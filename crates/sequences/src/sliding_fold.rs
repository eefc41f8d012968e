use ac_library::Monoid;
use std::collections::VecDeque;

/// A queue or deque that knows the fold of its items (sliding window aggregation), for two pointers.
///
/// The fold is the minimum of a window, its gcd, or the product under any other monoid, commutative
/// or not.
///
/// Complexity: O(1) amortized.
///
/// ```
/// let mut window = sequences::SlidingFold::<ac_library::Min<u32>>::new();
/// window.push(1);
/// window.push(5);
/// assert_eq!(window.pop(), Some(1));
/// assert_eq!(window.all_prod(), 5);
/// ```
#[doc(alias(
    "swag",
    "foldable queue",
    "foldable deque",
    "two-stack queue",
    "min queue",
    "monotonic queue",
    "two pointers"
))]
pub struct SlidingFold<M: Monoid> {
    items: VecDeque<M::S>,
    /// The items are cut in two. For each before the cut, oldest last, the fold from it to the cut.
    front: Vec<M::S>,
    /// The fold from the cut to the end.
    back: M::S,
    /// For each item after the cut, the fold from the cut up to it. A queue has no need of them, so
    /// they are kept from the first `pop_back` on.
    earlier_backs: Option<Vec<M::S>>,
}

impl<M: Monoid> Default for SlidingFold<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Monoid> SlidingFold<M> {
    /// An empty queue.
    ///
    /// Complexity: O(1).
    pub fn new() -> Self {
        Self {
            items: VecDeque::new(),
            front: Vec::new(),
            back: M::identity(),
            earlier_backs: None,
        }
    }

    /// The number of items.
    ///
    /// Complexity: O(1).
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    ///
    /// Complexity: O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds `item` at the back, as the newest.
    ///
    /// Complexity: O(1) amortized.
    #[inline(always)]
    pub fn push(&mut self, item: M::S) {
        Self::extend_back(&mut self.back, &mut self.earlier_backs, &item);
        self.make_room().push_back(item);
    }

    #[inline(always)]
    fn make_room(&mut self) -> &mut VecDeque<M::S> {
        #[cold]
        fn grow<T>(items: &mut VecDeque<T>) {
            let mut larger = VecDeque::from(huge_pages::with_huge_capacity(4 * items.len() + 8));
            larger.append(items);
            *items = larger;
        }
        if self.items.len() == self.items.capacity() {
            grow(&mut self.items);
        }
        &mut self.items
    }

    #[inline(always)]
    fn extend_back(back: &mut M::S, earlier_backs: &mut Option<Vec<M::S>>, item: &M::S) {
        let earlier = std::mem::replace(back, M::binary_operation(back, item));
        if let Some(backs) = earlier_backs {
            backs.push(earlier);
        }
    }

    /// Adds `item` at the front, as the oldest.
    ///
    /// Complexity: O(1) amortized.
    #[inline]
    pub fn push_front(&mut self, item: M::S) {
        let fold = self
            .front
            .last()
            .map_or_else(|| item.clone(), |fold| M::binary_operation(&item, fold));
        self.front.push(fold);
        self.make_room().push_front(item);
    }

    /// Removes the oldest item and returns it, or `None` if there is none.
    ///
    /// Complexity: O(1) amortized.
    #[inline]
    pub fn pop(&mut self) -> Option<M::S> {
        let item = self.items.pop_front();
        if self.front.pop().is_none() {
            let kept = self
                .earlier_backs
                .as_ref()
                .map_or(0, |backs| backs.len() / 2);
            self.cut_after(self.len() - kept);
        }
        item
    }

    /// Removes the newest item and returns it, or `None` if there is none.
    ///
    /// Complexity: O(1) amortized.
    #[inline]
    pub fn pop_back(&mut self) -> Option<M::S> {
        if self.earlier_backs.get_or_insert_default().is_empty() {
            self.cut_after(self.len() / 2);
        }
        self.back = self.earlier_backs.as_mut()?.pop()?;
        self.items.pop_back()
    }

    /// Moves the cut, so that `count` items lie before it.
    #[inline]
    fn cut_after(&mut self, count: usize) {
        self.front.clear();
        if self.front.capacity() < count {
            self.front = huge_pages::with_huge_capacity(2 * count);
        }
        let mut fold = M::identity();
        for i in (0..count).rev() {
            fold = M::binary_operation(&self.items[i], &fold);
            self.front.push(fold.clone());
        }
        self.back = M::identity();
        self.earlier_backs.iter_mut().for_each(Vec::clear);
        for item in self.items.range(count..) {
            Self::extend_back(&mut self.back, &mut self.earlier_backs, item);
        }
    }

    /// The fold of the items from oldest to newest; the identity if there are none.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn all_prod(&self) -> M::S {
        let with_back = |front| M::binary_operation(front, &self.back);
        self.front
            .last()
            .map_or_else(|| self.back.clone(), with_back)
    }
}

/// The fold of each window of `width` consecutive values, such as the sliding window minimum.
///
/// There is no window if `width` exceeds the length.
///
/// Complexity: O(n).
///
/// # Panics
///
/// If `width` is 0.
///
/// ```
/// assert_eq!(sequences::window_folds::<ac_library::Max<i32>>(&[3, 1, 2, 5], 2), [3, 2, 5]);
/// ```
#[doc(alias(
    "sliding window minimum",
    "sliding window maximum",
    "monotonic deque",
    "slide min"
))]
#[track_caller]
pub fn window_folds<M: Monoid>(values: &[M::S], width: usize) -> Vec<M::S> {
    assert!(width > 0, "the width of a window is 0");
    let mut window = SlidingFold::<M>::new();
    let mut folds = Vec::with_capacity(values.len().saturating_sub(width - 1));
    for value in values {
        window.push(value.clone());
        if window.len() == width {
            folds.push(window.all_prod());
            window.pop();
        }
    }
    folds
}
