use std::ops::Range;

/// An update or a query, for the `batch` method of a tree.
///
/// A batch gives the answers that single calls would. On a tree that outgrows the cache it is
/// faster, as it loads the nodes of many operations at once. It reads ahead, so an operation cannot
/// depend on an earlier answer.
///
/// ```
/// use structures::Operation::{Query, Update};
/// let mut tree = structures::FenwickTree::from(vec![3, 1, 4]);
/// assert_eq!(tree.batch([Query(0..2), Update(1, 10), Query(1..3)]), [4, 15]);
/// ```
#[derive(Clone, Debug)]
pub enum Operation<Place, Change, Asked = Range<usize>> {
    /// Where to update, and by what.
    Update(Place, Change),
    /// Where to ask.
    Query(Asked),
}

/// The answers that `run` gives, each some time after `prefetch` has seen its operation.
#[inline(always)]
pub fn run_batch<Tree, Step, Answer>(
    tree: &mut Tree,
    steps: impl IntoIterator<Item = Step>,
    prefetch: impl Fn(&Tree, &Step),
    mut run: impl FnMut(&mut Tree, Step) -> Option<Answer>,
) -> Vec<Answer> {
    let (mut steps, mut ready) = (steps.into_iter().fuse(), Vec::with_capacity(32));
    let mut answers = huge_pages::with_huge_capacity(steps.size_hint().0);
    loop {
        for step in steps.by_ref().take(32) {
            prefetch(tree, &step);
            ready.push(step);
        }
        if ready.is_empty() {
            return answers;
        }
        simd::accelerated(
            #[inline(always)]
            || {
                for step in ready.drain(..) {
                    if let Some(answer) = run(tree, step) {
                        answers.push(answer);
                    }
                }
            },
        );
    }
}
