use crate::tree::Tree;
// The same methods in fewer bytes.
#[cfg(lean_kernels)]
use std::collections::HashMap as FastMap;
#[cfg(not(lean_kernels))]
use structures::FastMap;

/// Tree isomorphism: numbers shapes from 0, exactly and across all the trees that it is shown.
///
/// Complexity: O(n log n) expected for each tree.
///
/// ```
/// use trees::{Tree, TreeShapes};
/// let mut shapes = TreeShapes::new();
/// let (fork, path) = (Tree::from_parents(&[0, 0]), Tree::from_parents(&[0, 1]));
/// assert_eq!(shapes.rooted(&fork), [1, 0, 0]);
/// assert_eq!(shapes.unrooted(&fork), shapes.unrooted(&path));
/// ```
#[doc(alias(
    "tree isomorphism",
    "tree hash",
    "rooted tree hashing",
    "ahu",
    "canonical form of a tree"
))]
#[derive(Clone, Debug, Default)]
pub struct TreeShapes {
    /// The shape of a root by the sorted shapes of its children, if it has two or more.
    forks: FastMap<Box<[u32]>, u32>,
    /// For each shape, the one with a new root above it, or 0 (a leaf) if that is yet to come.
    extended: Vec<u32>,
}

impl TreeShapes {
    /// A numbering that knows no shape yet.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// How many shapes have a number.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn count(&self) -> usize {
        self.extended.len()
    }

    /// The shape of the subtree of each vertex: equal exactly for isomorphic rooted subtrees.
    ///
    /// Complexity: O(n log n) expected.
    #[inline]
    pub fn rooted(&mut self, tree: &Tree) -> Vec<usize> {
        let mut shapes = vec![0; tree.vertex_count()];
        // The finished subtrees whose parent is still to come, and their depths.
        let (mut waiting, mut depths) = (Vec::new(), Vec::new());
        for v in tree.preorder().rev() {
            let (depth, new) = (tree.depth(v), self.count() as u32);
            while depths.pop_if(|below| *below > depth).is_some() {}
            let children = &mut waiting[depths.len()..];
            children.sort_unstable();
            let shape = match *children {
                [] => 0,
                [only] => {
                    let known = &mut self.extended[only as usize];
                    *known = if *known == 0 { new } else { *known };
                    *known
                }
                _ => match self.forks.get(children) {
                    Some(&known) => known,
                    None => *self.forks.entry(Box::from(&*children)).or_insert(new),
                },
            };
            self.extended.extend((shape == new).then_some(0));
            waiting.truncate(depths.len());
            waiting.push(shape);
            depths.push(depth);
            shapes[v] = shape as usize;
        }
        shapes
    }

    /// A number that is equal exactly for trees that are isomorphic whatever their roots.
    ///
    /// Complexity: O(n log n) expected.
    #[inline]
    pub fn unrooted(&mut self, tree: &Tree) -> usize {
        let (n, centroid) = (tree.vertex_count(), tree.centroid());
        let edges = Vec::from_iter(tree.edges().map(|(parent, child, _)| (parent, child)));
        let twin = tree
            .children(centroid)
            .find(|&child| 2 * tree.size(child) == n);
        let [first, second] = [Some(centroid), twin]
            .map(|root| root.map(|root| self.rooted(&Tree::new(n, &edges, root))[root]));
        first.into_iter().chain(second).fold(usize::MAX, usize::min)
    }
}
