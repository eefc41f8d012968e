use ac_library::Monoid;

/// The monoid of a [`Doubling`] whose steps carry no values.
#[derive(Clone, Copy, Debug)]
pub struct NoValue;

impl Monoid for NoValue {
    type S = ();
    #[inline]
    fn identity() {}
    #[inline]
    fn binary_operation(_: &(), _: &()) {}
}

/// Doubling (binary lifting): the k-th successor of a vertex, and the fold of the values on the
/// way.
///
/// It works on a functional graph, where every vertex has one successor.
///
/// Complexity: O(n log k), and O(log k) a query.
///
/// ```
/// use graphs::Doubling;
/// assert_eq!(Doubling::new(&[1, 2, 0], 1 << 60).jump(0, 1 << 60), 1);
/// let sums = Doubling::<ac_library::Additive<i64>>::with_values(&[1, 0], &[3, 4], 100);
/// assert_eq!(sums.fold(0, 5), (1, 17));
/// ```
#[doc(alias(
    "binary lifting",
    "k-th successor",
    "functional graph",
    "successor graph",
    "jump pointers",
    "permutation power"
))]
pub struct Doubling<M: Monoid = NoValue> {
    /// `levels[k][v]` is the end and the fold of the 2^k steps from `v`.
    levels: Vec<Vec<(u32, M::S)>>,
    max_steps: u64,
}

impl Doubling {
    /// Prepares up to `max_steps` steps, each from some `v` to `next[v]`.
    ///
    /// Complexity: O(n log max_steps).
    ///
    /// # Panics
    ///
    /// If a successor is no vertex, or there are 2^32 vertices or more.
    #[inline]
    #[track_caller]
    pub fn new(next: &[usize], max_steps: u64) -> Self {
        Self::with_values(next, &vec![(); next.len()], max_steps)
    }
}

impl<M: Monoid> Doubling<M> {
    /// Like [`Doubling::new`], where the step from `v` carries `values[v]`. The fold of `max_steps`
    /// steps from any vertex must fit its type. The monoid need not be commutative.
    ///
    /// Complexity: O(n log max_steps).
    ///
    /// # Panics
    ///
    /// As [`Doubling::new`] does, or if there is not one value for each vertex.
    #[track_caller]
    pub fn with_values(next: &[usize], values: &[M::S], max_steps: u64) -> Self {
        let n = next.len();
        assert!(n <= u32::MAX as usize, "{n} vertices are too many");
        assert_eq!(n, values.len(), "every vertex needs one value");
        if let Some(to) = next.iter().find(|&&to| to >= n) {
            panic!("the successor {to} is outside 0..{n}");
        }
        let steps = next.iter().map(|&to| to as u32).zip(values.iter().cloned());
        let mut levels: Vec<Vec<_>> = vec![steps.collect()];
        for level in 0..max_steps.max(1).ilog2() as usize {
            let halves = &levels[level];
            let doubled = halves.iter().map(|(middle, first)| {
                let (end, second) = &halves[*middle as usize];
                (*end, M::binary_operation(first, second))
            });
            levels.push(doubled.collect());
        }
        Self { levels, max_steps }
    }

    /// The vertex `steps ≤ max_steps` steps after `v`: its k-th successor.
    ///
    /// Complexity: O(log steps).
    ///
    /// # Panics
    ///
    /// If `v` is no vertex, or `steps` is above `max_steps`.
    #[track_caller]
    pub fn jump(&self, v: usize, steps: u64) -> usize {
        self.fold(v, steps).0
    }

    /// The product of the values of the `steps ≤ max_steps` steps from `v`, in order.
    ///
    /// Complexity: O(log steps).
    ///
    /// # Panics
    ///
    /// If `v` is no vertex, or `steps` is above `max_steps`.
    #[track_caller]
    pub fn prod(&self, v: usize, steps: u64) -> M::S {
        self.fold(v, steps).1
    }

    /// [`jump`](Self::jump) and [`prod`](Self::prod) in one pass.
    ///
    /// Complexity: O(log steps).
    ///
    /// # Panics
    ///
    /// If `v` is no vertex, or `steps` is above `max_steps`.
    #[track_caller]
    pub fn fold(&self, mut v: usize, mut steps: u64) -> (usize, M::S) {
        let (n, max_steps) = (self.levels[0].len(), self.max_steps);
        assert!(v < n, "vertex {v} is outside 0..{n}");
        assert!(
            steps <= max_steps,
            "{steps} steps are more than {max_steps}"
        );
        let mut folded = M::identity();
        while steps > 0 {
            let (end, value) = &self.levels[steps.trailing_zeros() as usize][v];
            (v, folded) = (*end as usize, M::binary_operation(&folded, value));
            steps &= steps - 1;
        }
        (v, folded)
    }

    /// The greatest number of steps from `v`, up to `max_steps`, after which `holds(vertex, fold)`.
    /// It must hold after 0 steps, and never again once it fails.
    ///
    /// Complexity: O(log max_steps).
    ///
    /// # Panics
    ///
    /// If `v` is no vertex, or `holds` fails after 0 steps.
    #[track_caller]
    pub fn steps_while(&self, mut v: usize, mut holds: impl FnMut(usize, &M::S) -> bool) -> u64 {
        let (mut steps, mut folded) = (0, M::identity());
        assert!(holds(v, &folded), "the predicate fails at the start, {v}");
        for (level, jumps) in self.levels.iter().enumerate().rev() {
            if steps + (1 << level) <= self.max_steps {
                let (end, value) = &jumps[v];
                let longer = M::binary_operation(&folded, value);
                if holds(*end as usize, &longer) {
                    (v, folded, steps) = (*end as usize, longer, steps + (1 << level));
                }
            }
        }
        steps
    }
}
