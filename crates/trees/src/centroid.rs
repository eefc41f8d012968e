use crate::tree::Tree;

/// A vertex of a [`Component`], seen from its centroid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// The vertex.
    pub vertex: usize,
    /// Its neighbour on the way to the centroid.
    pub parent: usize,
    /// The id of the edge between the two.
    pub edge: usize,
    /// The number of edges between it and the centroid.
    pub depth: usize,
}

/// A piece of the tree in [`Tree::centroid_decomposition`].
#[derive(Clone, Debug, Default)]
pub struct Component {
    centroid: usize,
    parent: Option<usize>,
    members: Vec<Member>,
    /// Branch `i` is `members[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
}

impl Component {
    /// The vertex whose removal leaves no branch with more than half of the component.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn centroid(&self) -> usize {
        self.centroid
    }

    /// The centroid's parent in the centroid tree: the centroid whose removal cut this component off.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn parent(&self) -> Option<usize> {
        self.parent
    }

    /// Every vertex but the centroid, each after its parent.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The members, split by the neighbour of the centroid that they lie behind, each branch by depth.
    ///
    /// Complexity: O(1) a branch.
    #[inline]
    pub fn branches(&self) -> impl Iterator<Item = &[Member]> {
        (self.bounds.windows(2)).map(|pair| &self.members[pair[0]..pair[1]])
    }
}

impl Tree {
    /// A centroid: a vertex whose removal leaves no piece with more than half of the vertices.
    ///
    /// Complexity: O(n).
    #[doc(alias("tree centroid", "center of gravity"))]
    #[inline]
    pub fn centroid(&self) -> usize {
        // The subtrees with more than half of the vertices are nested along the first heavy path.
        let is_large = |&v: &usize| 2 * self.size(v) > self.vertex_count();
        (self.preorder().take_while(is_large).last()).unwrap_or(self.root())
    }

    /// Centroid decomposition: divide and conquer on the paths of a tree.
    ///
    /// It calls `visit` on the whole tree, then likewise on each branch left by removing its
    /// centroid. Every vertex is the centroid once and lies in at most log₂ n + 1 components. Every
    /// path passes through the centroid of exactly one component that contains it.
    ///
    /// Complexity: O(n log n).
    ///
    /// ```
    /// // Count the paths of at least one edge, each at the centroid that it passes.
    /// let mut paths = 0;
    /// trees::Tree::from_parents(&[0, 1, 1, 3]).centroid_decomposition(|component| {
    ///     let mut earlier = 1;
    ///     for branch in component.branches() {
    ///         paths += earlier * branch.len();
    ///         earlier += branch.len();
    ///     }
    /// });
    /// assert_eq!(paths, 10);
    /// ```
    #[doc(alias("centroid tree", "divide and conquer on tree"))]
    pub fn centroid_decomposition(&self, mut visit: impl FnMut(&Component)) {
        // The search runs on positions, where a component's vertices are close in memory.
        let n = self.vertex_count();
        let link = |v: usize| Link {
            parent: self.parent(v).map_or(0, |parent| self.position(parent)) as u32,
            edge: self.parent_edges[v],
            end: self.subtree(v).end as u32,
        };
        let links = Vec::from_iter(self.preorder().map(link));
        let mut removed = vec![false; n];
        let mut sizes = vec![1u32; n];
        let mut component = Component::default();
        let mut pending = vec![(self.position(self.centroid()), None)];
        while let Some((center, parent)) = pending.pop() {
            removed[center] = true;
            (component.centroid, component.parent) = (self.vertex_at(center), parent);
            let Component {
                members, bounds, ..
            } = &mut component;
            members.clear();
            bounds.clear();
            bounds.push(0);
            for_each_step(&links, &removed, center, 1, |first| {
                let start = members.len();
                list_branch(&links, first, &removed, members);
                bounds.push(members.len());
                let next = branch_centroid(&members[start..], &mut sizes);
                pending.push((next, Some(self.vertex_at(center))));
            });
            for member in members {
                member.vertex = self.vertex_at(member.vertex);
                member.parent = self.vertex_at(member.parent);
            }
            visit(&component);
        }
    }
}

/// The way up from a position, and where its subtree ends.
struct Link {
    parent: u32,
    edge: u32,
    end: u32,
}

/// Calls `visit` for each neighbour of the position `from` that is not removed.
fn for_each_step(
    links: &[Link],
    removed: &[bool],
    from: usize,
    depth: usize,
    mut visit: impl FnMut(Member),
) {
    let mut step = |vertex: usize, lower: usize| {
        if !removed[vertex] {
            visit(Member {
                vertex,
                parent: from,
                edge: links[lower].edge as usize,
                depth,
            });
        }
    };
    if from > 0 {
        step(links[from].parent as usize, from);
    }
    let mut child = from + 1;
    while child < links[from].end as usize {
        step(child, child);
        child = links[child].end as usize;
    }
}

/// Appends, breadth first, `first` and what lies behind it.
#[inline]
fn list_branch(links: &[Link], first: Member, removed: &[bool], members: &mut Vec<Member>) {
    let mut head = members.len();
    members.push(first);
    while let Some(&from) = members.get(head) {
        head += 1;
        for_each_step(links, removed, from.vertex, from.depth + 1, |next| {
            if next.vertex != from.parent {
                members.push(next);
            }
        });
    }
}

/// The deepest vertex that has more than half of the nonempty `branch` below it.
#[inline]
fn branch_centroid(branch: &[Member], sizes: &mut [u32]) -> usize {
    branch.iter().for_each(|member| sizes[member.vertex] = 1);
    for member in branch[1..].iter().rev() {
        if 2 * sizes[member.vertex] as usize > branch.len() {
            return member.vertex;
        }
        sizes[member.parent] += sizes[member.vertex];
    }
    branch[0].vertex
}
