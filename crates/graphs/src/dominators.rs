use crate::dfs::Step;
use crate::graph::{Graph, NONE};

impl<W: Copy> Graph<W> {
    /// The dominator tree: for each vertex, the nearest other that every path from `root` to it passes.
    ///
    /// The root and the vertices that it does not reach get `None`.
    ///
    /// Complexity: O((n + m) log n), by Lengauer and Tarjan's algorithm.
    ///
    /// # Panics
    ///
    /// If `root` is not below n.
    ///
    /// ```
    /// let graph = graphs::Graph::directed(4, &[(0, 1), (1, 2), (0, 2), (2, 3)]);
    /// assert_eq!(graph.immediate_dominators(0), [None, Some(0), Some(0), Some(2)]);
    /// ```
    #[doc(alias("dominator tree", "idom", "lengauer tarjan"))]
    #[track_caller]
    pub fn immediate_dominators(&self, root: usize) -> Vec<Option<usize>> {
        self.expect_vertex(root);
        // From here on a vertex is its index in preorder.
        let mut indices = vec![0; self.vertex_count()];
        let (mut vertices, mut parents, mut entering) = (vec![root], vec![0], Vec::new());
        for step in self.dfs([root]) {
            match step {
                Step::Descend(edge) => {
                    indices[edge.to] = vertices.len();
                    vertices.push(edge.to);
                    parents.push(indices[edge.from] as u32);
                }
                Step::Skip(edge) => entering.push((indices[edge.to], indices[edge.from])),
                Step::Ascend(edge) if !self.is_directed => {
                    entering.push((indices[edge.from], indices[edge.to]))
                }
                _ => {}
            }
        }
        let n = vertices.len();
        let entering = Graph::directed(n, &entering);
        let mut forest = Forest {
            above: parents.clone(),
            best: (0..n as u32).map(|v| (v, v)).collect(),
            path: Vec::new(),
        };
        let (mut semis, mut dominators) = (parents, vec![0; n]);
        // The vertices with one semidominator form a linked list.
        let (mut firsts, mut nexts) = (vec![NONE; n], vec![NONE; n]);
        for v in (0..n).rev() {
            let mut waiting = firsts[v];
            while waiting != NONE {
                dominators[waiting as usize] = forest.least(waiting as usize, v).1;
                waiting = nexts[waiting as usize];
            }
            for from in entering.neighbors(v) {
                semis[v] = semis[v].min(forest.least(from, v).0);
            }
            forest.best[v].0 = semis[v];
            nexts[v] = std::mem::replace(&mut firsts[semis[v] as usize], v as u32);
        }
        let mut result = vec![None; self.vertex_count()];
        for v in 1..n {
            let least = dominators[v] as usize;
            dominators[v] = if semis[least] == semis[v] {
                semis[v]
            } else {
                dominators[least]
            };
            result[vertices[v]] = Some(vertices[dominators[v] as usize]);
        }
        result
    }
}

/// The search tree with compressed paths; `best` is the least `(semidominator, vertex)` up to
/// `above`.
struct Forest {
    above: Vec<u32>,
    best: Vec<(u32, u32)>,
    path: Vec<usize>,
}

impl Forest {
    /// The least `best` among `v` and its ancestors that come after `current`.
    #[inline]
    fn least(&mut self, mut v: usize, current: usize) -> (u32, u32) {
        while self.above[v] as usize > current {
            self.path.push(v);
            v = self.above[v] as usize;
        }
        while let Some(below) = self.path.pop() {
            self.best[below] = self.best[below].min(self.best[v]);
            self.above[below] = self.above[v];
            v = below;
        }
        self.best[v]
    }
}
