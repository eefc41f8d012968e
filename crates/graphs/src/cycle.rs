use crate::dfs::Step;
use crate::graph::{Graph, Walk};
use huge_pages::with_huge_capacity;

impl<W: Copy> Graph<W> {
    /// Cycle detection, directed or undirected: a cycle, or `None` if the graph is acyclic.
    ///
    /// The cycle is a closed walk that repeats no edge and no other vertex. A loop is one, and so
    /// are two parallel undirected edges.
    ///
    /// Complexity: O(n + m).
    #[doc(alias("cycle detection", "has cycle", "is acyclic"))]
    pub fn find_cycle(&self) -> Option<Walk> {
        let n = self.vertex_count();
        let mut on_path = vec![false; n];
        // Each vertex of the path with the edge by which it goes on.
        let mut path: Vec<(u32, u32)> = with_huge_capacity(n);
        for step in self.dfs(0..n) {
            match step {
                Step::Descend(edge) => {
                    on_path[edge.from] = true;
                    path.push((edge.from as u32, edge.id as u32));
                }
                Step::Ascend(edge) => {
                    on_path[edge.from] = false;
                    path.pop();
                }
                Step::Skip(edge) if on_path[edge.to] || edge.to == edge.from => {
                    path.push((edge.from as u32, edge.id as u32));
                    let first = path.iter().position(|step| step.0 as usize == edge.to)?;
                    return Some(Walk::new(&path[first..], edge.to));
                }
                _ => {}
            }
        }
        None
    }
}
