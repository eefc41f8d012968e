use crate::strong::strong_labels_of;

/// 2-SAT: values for boolean variables that satisfy clauses of two.
///
/// It has the methods of ac-library-rs's `TwoSat`, whose search recurses as deep as its input.
///
/// Complexity: O(n + m).
///
/// ```
/// let mut sat = graphs::TwoSat::new(3);
/// sat.add_clause(0, true, 0, true);
/// sat.at_most_one([(0, true), (1, true), (2, false)]);
/// assert!(sat.satisfiable());
/// assert_eq!(sat.answer(), [true, false, true]);
/// ```
#[doc(alias("2-sat", "2sat", "two sat", "satisfiability", "implication graph"))]
#[derive(Clone, Debug)]
pub struct TwoSat {
    variables: usize,
    /// Literal `2 * i + 1` says that variable `i` is true. Those of `at_most_one` follow the user's.
    literals: usize,
    /// Each stands for its contrapositive too.
    implications: Vec<(u32, u32)>,
    answer: Vec<bool>,
}

impl TwoSat {
    /// The variables `0..n`, without clauses.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn new(n: usize) -> Self {
        Self {
            variables: n,
            literals: 2 * n,
            implications: Vec::new(),
            answer: vec![false; n],
        }
    }

    #[inline]
    #[track_caller]
    fn literal(&self, i: usize, value: bool) -> usize {
        assert!(
            i < self.variables,
            "variable {i} is outside 0..{}",
            self.variables
        );
        2 * i + usize::from(value)
    }

    #[inline]
    fn imply(&mut self, a: usize, b: usize) {
        self.implications.push((a as u32, b as u32));
    }

    /// Demands that variable `i` is `f` or variable `j` is `g`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a variable is not below n.
    #[inline]
    #[track_caller]
    pub fn add_clause(&mut self, i: usize, f: bool, j: usize, g: bool) {
        self.imply(self.literal(i, !f), self.literal(j, g));
    }

    /// Demands that at most one `(variable, value)` holds.
    ///
    /// Complexity: O(k) clauses for k of them.
    ///
    /// # Panics
    ///
    /// If a variable is not below n.
    #[track_caller]
    pub fn at_most_one(&mut self, choices: impl IntoIterator<Item = (usize, bool)>) {
        let mut earlier = None;
        for (i, value) in choices {
            let (this, so_far) = (self.literal(i, value), self.literals);
            self.literals += 2;
            self.imply(this, so_far);
            if let Some(earlier) = earlier.replace(so_far) {
                self.imply(earlier, so_far);
                self.imply(earlier, this ^ 1);
            }
        }
    }

    /// Tells whether all the demands can be met, and if so sets the [`answer`](Self::answer).
    ///
    /// Complexity: O(n + m).
    #[inline]
    pub fn satisfiable(&mut self) -> bool {
        let given = self
            .implications
            .iter()
            .map(|&(a, b)| (a as usize, b as usize));
        let labels = strong_labels_of(
            self.literals,
            given.flat_map(|(a, b)| [(a, b), (b ^ 1, a ^ 1)]),
        )
        .1;
        for (value, pair) in self.answer.iter_mut().zip(labels.chunks(2)) {
            *value = pair[0] < pair[1];
        }
        labels.chunks(2).all(|pair| pair[0] != pair[1])
    }

    /// The values that the last [`satisfiable`](Self::satisfiable) found, if it gave `true`.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn answer(&self) -> &[bool] {
        &self.answer
    }
}
