use std::ops::Range;

/// A node of a [`permutation_tree`].
///
/// Complexity: O(1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PermutationNode {
    /// The positions, whose values are consecutive numbers in some order.
    pub range: Range<usize>,
    /// The index of the parent, or `None` for the root.
    pub parent: Option<usize>,
    /// Whether the children's values ascend or descend, so that any run of children is a common
    /// interval. A leaf is linear. In a *prime* node, no run of several children but not all is one.
    pub is_linear: bool,
}

/// The permutation tree of common intervals: the ranges of a permutation that hold consecutive values.
///
/// Its nodes are those that overlap no other common interval, in preorder from left to right. Every other
/// common interval is a run of children of a linear node.
///
/// Complexity: O(n).
///
/// # Panics
///
/// If the values are not a permutation of `0..n`.
///
/// ```
/// let tree = sequences::permutation_tree(&[1, 3, 0, 2, 4]);
/// assert_eq!((tree[1].range.clone(), tree[1].parent, tree[1].is_linear), (0..4, Some(0), false));
/// ```
#[doc(alias(
    "common interval decomposition tree",
    "divide combine tree",
    "contiguous segments of a permutation"
))]
#[track_caller]
#[inline]
pub fn permutation_tree(permutation: &[usize]) -> Vec<PermutationNode> {
    let (n, gaps) = (permutation.len(), gaps(permutation));
    // Nodes are `(end, is_linear, first child)`. The leaves come first.
    let mut nodes = Vec::from_iter((0..n).map(|i| (i + 1, true, None)));
    let mut outermost = Vec::from_iter(0..n);
    // The starts that may yet begin a node, each with the extreme values up to the next of them.
    let mut open: Vec<(usize, usize, usize)> = Vec::new();
    for (i, &value) in permutation.iter().enumerate() {
        let (mut least, mut greatest, mut last) = (value, value, (i, value, value));
        while let Some((start, low, high)) = open.pop() {
            (least, greatest) = (least.min(low), greatest.max(high));
            if greatest - least == i - start {
                let first = outermost[start];
                let (end, is_linear, _) = nodes[first];
                let rises_to = |position: usize| permutation[start] < permutation[position];
                let is_pair = end == last.0;
                if is_pair && is_linear && first >= n && rises_to(end - 1) == rises_to(i) {
                    nodes[first].0 = i + 1;
                } else {
                    outermost[start] = nodes.len();
                    nodes.push((i + 1, is_pair, Some(first)));
                }
                last = (start, least, greatest);
            } else if gaps[start].start <= least && greatest < gaps[start].end {
                // The missing values are still to come, so earlier starts lack them too.
                open.push((start, least, greatest));
                break;
            }
        }
        open.push(last);
    }
    let mut tree: Vec<PermutationNode> = huge_pages::with_huge_capacity(nodes.len());
    for (start, node) in outermost.into_iter().enumerate() {
        let mut parent = tree.len().checked_sub(1);
        while let Some(ended) = parent.filter(|&parent| tree[parent].range.end == start) {
            parent = tree[ended].parent;
        }
        for node in std::iter::successors(Some(node), |&node| nodes[node].2) {
            let (end, is_linear, _) = nodes[node];
            tree.push(PermutationNode {
                range: start..end,
                parent,
                is_linear,
            });
            parent = Some(tree.len() - 1);
        }
    }
    tree
}

/// For each position, the longest range of values that holds its own and no earlier one.
#[track_caller]
#[inline]
fn gaps(permutation: &[usize]) -> Vec<Range<usize>> {
    let n = permutation.len();
    // The gap around each value, as the values are taken away from the back.
    let mut around = Vec::from_iter((0..n).map(|value| value..value + 1));
    let mut gaps = vec![0..0; n];
    for (gap, &value) in gaps.iter_mut().zip(permutation).rev() {
        assert!(
            around.get(value).is_some_and(|gap| !gap.is_empty()),
            "{value} is repeated or out of range in a permutation of 0..{n}"
        );
        *gap = std::mem::take(&mut around[value]);
        if gap.start > 0 {
            around[gap.start - 1].end = gap.end;
        }
        if gap.end < n {
            around[gap.end].start = gap.start;
        }
    }
    gaps
}
