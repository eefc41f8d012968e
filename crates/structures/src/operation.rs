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

impl<Change> Operation<usize, Change> {
    /// The positions that it reaches. Loading one twice costs less than a mispredicted branch.
    #[inline(always)]
    pub(crate) fn ends(&self) -> (usize, usize) {
        let (start, end) = match self {
            Self::Update(position, _) => (position, position),
            Self::Query(range) => (&range.start, &range.end),
        };
        (*start, *end)
    }
}

/// Calls `run` on each step in order. Unless they are few, `prefetch` sees each some time before.
#[inline(always)]
pub fn run_ahead<Tree, Step>(
    tree: &mut Tree,
    steps: impl Iterator<Item = Step>,
    prefetch: impl Fn(&Tree, &Step),
    mut run: impl FnMut(&mut Tree, Step),
) {
    // Loads that are spread among the steps overlap their work.
    const LEAD: usize = 24;
    if steps.size_hint().1.is_some_and(|most| most <= LEAD) {
        return steps.for_each(|step| run(tree, step));
    }
    let (mut steps, mut ready) = (steps.fuse(), Vec::new());
    loop {
        ready.reserve(steps.size_hint().0.min(256));
        for step in steps.by_ref().take(256) {
            ready.push(step);
        }
        if ready.is_empty() {
            return;
        }
        simd::accelerated(
            #[inline(always)]
            || {
                for step in ready.iter().take(LEAD) {
                    prefetch(tree, step);
                }
                let mut rest = ready.drain(..);
                while let Some(step) = rest.next() {
                    if let Some(later) = rest.as_slice().get(LEAD - 1) {
                        prefetch(tree, later);
                    }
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
