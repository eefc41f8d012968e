use super::MfGraph;

/// Project selection: the cheapest values for boolean variables, from stated costs, by a minimum cut.
///
/// A gain is a negative cost. The absolute values of all costs must add up to less than 2^60.
/// If a pair should rather differ than agree, let one of the two variables stand for its opposite.
///
/// Complexity: one maximum flow by [`MfGraph`], with a vertex for each variable and group, and an
/// edge for each of those, each pair and each member of a group.
///
/// ```
/// // Project 0 earns 10 and needs machine 1, which costs 7.
/// let mut model = graphs::MinCutModel::new(2);
/// model.add_cost(0, true, -10);
/// model.add_cost(1, true, 7);
/// model.imply(0, 1);
/// assert_eq!(model.minimize(), Some((-3, vec![true, true])));
/// ```
#[doc(alias(
    "project selection",
    "burn or bury",
    "moyasu umeru",
    "maximum closure",
    "min cut modelling",
    "graph cut",
    "submodular"
))]
#[derive(Clone, Debug)]
pub struct MinCutModel {
    variables: usize,
    constant: i128,
    /// What each variable, and then each group, costs more when true.
    slopes: Vec<i128>,
    /// `(a, b, cost)` is paid when `a` is true and `b` false; `None` forbids that.
    links: Vec<(usize, usize, Option<i128>)>,
    fixed: Vec<(usize, bool)>,
}

impl MinCutModel {
    /// The variables `0..n`, without costs.
    ///
    /// Complexity: O(n).
    #[inline]
    pub fn new(n: usize) -> Self {
        Self {
            variables: n,
            constant: 0,
            slopes: vec![0; n],
            links: Vec::new(),
            fixed: Vec::new(),
        }
    }

    #[inline]
    #[track_caller]
    fn variable(&self, i: usize) -> usize {
        assert!(
            i < self.variables,
            "variable {i} is outside 0..{}",
            self.variables
        );
        i
    }

    #[inline]
    fn charge(&mut self, i: usize, value: bool, cost: i128) {
        self.constant += if value { 0 } else { cost };
        self.slopes[i] += if value { cost } else { -cost };
    }

    /// Pays `cost` if variable `i` is `value`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a variable is not below n.
    #[inline]
    #[track_caller]
    pub fn add_cost(&mut self, i: usize, value: bool, cost: i64) {
        self.charge(self.variable(i), value, cost.into());
    }

    /// Pays `costs[a][b]` if variable `i` is `a` and `j` is `b`, with 1 for true.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a variable is not below n, or the two ways to agree together cost more than the two to
    /// differ.
    #[inline]
    #[track_caller]
    pub fn add_pair_cost(&mut self, i: usize, j: usize, costs: [[i64; 2]; 2]) {
        let (i, j) = (self.variable(i), self.variable(j));
        let [[neither, second], [first, both]] = costs.map(|row| row.map(i128::from));
        let link = first + second - neither - both;
        assert!(
            link >= 0,
            "no cut models {costs:?}: agreeing costs more than differing"
        );
        self.constant += neither;
        self.slopes[i] += both - second;
        self.slopes[j] += second - neither;
        self.links.push((i, j, Some(link)));
    }

    /// Earns `gain` if all the variables of `group` are `value`.
    ///
    /// Complexity: O(size of the group).
    ///
    /// # Panics
    ///
    /// If a variable is not below n, or `gain` is negative.
    #[track_caller]
    pub fn add_gain_if_all(
        &mut self,
        group: impl IntoIterator<Item = usize>,
        value: bool,
        gain: i64,
    ) {
        assert!(gain >= 0, "no cut models a gain of {gain} for a group");
        let all = self.slopes.len();
        self.slopes.push(0);
        self.charge(all, value, (-gain).into());
        for i in group {
            let i = self.variable(i);
            self.links.push(if value {
                (all, i, None)
            } else {
                (i, all, None)
            });
        }
    }

    /// Demands that variable `j` is true if `i` is.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a variable is not below n.
    #[inline]
    #[track_caller]
    pub fn imply(&mut self, i: usize, j: usize) {
        self.links.push((self.variable(i), self.variable(j), None));
    }

    /// Demands that variable `i` is `value`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If a variable is not below n.
    #[inline]
    #[track_caller]
    pub fn fix(&mut self, i: usize, value: bool) {
        self.fixed.push((self.variable(i), value));
    }

    /// The least total cost with its values, as few true as can be, or `None` if the demands conflict.
    ///
    /// Complexity: one maximum flow.
    ///
    /// # Panics
    ///
    /// If the costs are so large that the flow could overflow.
    #[inline]
    #[track_caller]
    pub fn minimize(&self) -> Option<(i64, Vec<bool>)> {
        let links = self.links.iter().filter_map(|link| link.2);
        let total = links
            .chain(self.slopes.iter().map(|slope| slope.abs()))
            .sum::<i128>();
        assert!(
            total.max(self.constant.abs()) < 1 << 62,
            "the costs are too large"
        );
        let forbidden = total as i64 + 1;
        // The true variables stay with the source.
        let (source, sink) = (self.slopes.len(), self.slopes.len() + 1);
        let mut graph = MfGraph::new(sink + 1);
        let mut pay_if = |i, value, cost| match value {
            true => graph.add_edge(i, sink, cost),
            false => graph.add_edge(source, i, cost),
        };
        let mut base = self.constant as i64;
        for (i, &slope) in self.slopes.iter().enumerate() {
            base += slope.min(0) as i64;
            pay_if(i, slope > 0, slope.abs() as i64);
        }
        for &(i, value) in &self.fixed {
            pay_if(i, !value, forbidden);
        }
        for &(a, b, cost) in &self.links {
            graph.add_edge(a, b, cost.map_or(forbidden, |cost| cost as i64));
        }
        let cut = graph.flow_with_capacity(source, sink, forbidden);
        (cut < forbidden).then(|| (base + cut, graph.min_cut(source)[..self.variables].to_vec()))
    }
}
