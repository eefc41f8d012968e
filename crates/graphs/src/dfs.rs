use crate::graph::{Edge, Graph, NONE};

/// One step of [`Graph::dfs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<W = ()> {
    /// The search starts a new tree at this vertex.
    Root(usize),
    /// It follows the edge to a vertex that it has not visited.
    Descend(Edge<W>),
    /// It passes over an edge to a visited vertex. The undirected edge that it came by is not reported.
    Skip(Edge<W>),
    /// It is done with `edge.to` and goes back to `edge.from`; the edge is that of its `Descend`.
    Ascend(Edge<W>),
}

/// A vertex on the stack, with the slots that it has still to try and the id of the edge into it.
struct Frame {
    vertex: u32,
    next: u32,
    end: u32,
    entry: u32,
    /// Where slot `next` leads.
    to: u32,
}

impl<W: Copy> Graph<W> {
    /// Depth-first search (DFS) without recursion, from each of `roots` that is unvisited by its turn.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If a root is not below n.
    ///
    /// ```
    /// use graphs::{Graph, Step};
    /// let mut sizes = [1; 4];
    /// for step in Graph::undirected(4, &[(0, 1), (1, 2), (0, 3)]).dfs([0]) {
    ///     if let Step::Ascend(edge) = step {
    ///         sizes[edge.from] += sizes[edge.to];
    ///     }
    /// }
    /// assert_eq!(sizes, [4, 2, 1, 1]);
    /// ```
    #[doc(alias("depth-first search", "iterative dfs", "dfs tree", "back edges"))]
    pub fn dfs(&self, roots: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Step<W>> {
        let mut roots = roots.into_iter();
        let mut visited = vec![false; self.vertex_count()];
        let mut stack: Vec<Frame> = huge_pages::with_huge_capacity(visited.len());
        let frame = |vertex: usize, entry: u32| Frame {
            vertex: vertex as u32,
            next: self.starts[vertex],
            end: self.starts[vertex + 1],
            entry,
            to: self.firsts[vertex],
        };
        std::iter::from_fn(move || {
            while let Some(top) = stack.last_mut() {
                if top.next == top.end {
                    stack.pop();
                    let Some(parent) = stack.last() else { break };
                    let edge = self.edge_in(parent.next as usize - 1, parent.vertex as usize);
                    return Some(Step::Ascend(edge));
                }
                let mut edge = self.edge_in(top.next as usize, top.vertex as usize);
                top.next += 1;
                edge.to = std::mem::replace(&mut top.to, self.end_in(top.next)) as usize;
                self.prefetch_vertex(top.to as usize);
                if !std::mem::replace(&mut visited[edge.to], true) {
                    stack.push(frame(edge.to, edge.id as u32));
                    return Some(Step::Descend(edge));
                }
                if edge.id != top.entry as usize {
                    return Some(Step::Skip(edge));
                }
            }
            let root = roots.find(|&root| !std::mem::replace(&mut visited[root], true))?;
            stack.push(frame(root, NONE));
            Some(Step::Root(root))
        })
    }
}
