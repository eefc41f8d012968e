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

/// Calls `run` on each step in order, some time after `prefetch` has seen it.
#[inline(always)]
pub fn run_ahead<Tree, Step>(
    tree: &mut Tree,
    steps: impl Iterator<Item = Step>,
    prefetch: impl Fn(&Tree, &Step),
    mut run: impl FnMut(&mut Tree, Step),
) {
    let (mut steps, mut ready) = (steps.fuse(), Vec::with_capacity(32));
    loop {
        for step in steps.by_ref().take(32) {
            prefetch(tree, &step);
            ready.push(step);
        }
        if ready.is_empty() {
            return;
        }
        simd::accelerated(
            #[inline(always)]
            || {
                for step in ready.drain(..) {
                    run(tree, step);
                }
            },
        );
    }
}

/// The answers of `query`, between the calls of `update`.
#[inline(always)]
pub fn run_batch<Tree, Place, Change, Asked, Answer>(
    tree: &mut Tree,
    operations: impl IntoIterator<Item = Operation<Place, Change, Asked>>,
    prefetch: impl Fn(&Tree, &Operation<Place, Change, Asked>),
    update: impl Fn(&mut Tree, Place, Change),
    query: impl Fn(&Tree, Asked) -> Answer,
) -> Vec<Answer> {
    let operations = operations.into_iter();
    let mut answers = huge_pages::with_huge_capacity(operations.size_hint().0);
    run_ahead(
        tree,
        operations,
        prefetch,
        #[inline(always)]
        |tree, operation| match operation {
            Operation::Update(place, change) => update(tree, place, change),
            Operation::Query(asked) => answers.push(query(tree, asked)),
        },
    );
    answers
}
