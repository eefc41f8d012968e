//! Partitions of the vertices: connected and strongly connected components.

use crate::graph::{Graph, NONE};
use crate::strong::strong_labels;
use huge_pages::{with_huge_capacity, zeroed_words};

/// The vertices of a graph, split into components that are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    labels: Vec<u32>,
    /// Component `i` is `members[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    members: Vec<usize>,
}

impl Components {
    /// `labels` gives each vertex its component, below `count`.
    #[inline]
    pub(crate) fn new(count: usize, labels: Vec<u32>) -> Self {
        let mut starts = zeroed_words(count + 1);
        labels.iter().for_each(|&label| starts[label as usize] += 1);
        (0..count).for_each(|i| starts[i + 1] += starts[i]);
        let mut members = with_huge_capacity(labels.len());
        members.resize(labels.len(), 0);
        for (v, &label) in labels.iter().enumerate().rev() {
            starts[label as usize] -= 1;
            members[starts[label as usize] as usize] = v;
        }
        Self {
            labels,
            starts,
            members,
        }
    }

    /// The number of components.
    ///
    /// Complexity: O(1).
    #[inline]
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of the component that holds `v`.
    ///
    /// Complexity: O(1).
    ///
    /// # Panics
    ///
    /// If `v` is not below n.
    #[inline]
    #[track_caller]
    pub fn component_of(&self, v: usize) -> usize {
        self.labels[v] as usize
    }

    /// The vertices of each component in turn, in ascending order.
    ///
    /// Complexity: O(1) a component.
    #[inline]
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &[usize]> + ExactSizeIterator {
        (self.starts.windows(2)).map(|pair| &self.members[pair[0] as usize..pair[1] as usize])
    }
}

impl<W: Copy> Graph<W> {
    /// Strongly connected components (SCC), in topological order and without recursion.
    ///
    /// No edge leads to an earlier component. An undirected graph gives its connected components.
    ///
    /// Complexity: O(n + m).
    ///
    /// ```
    /// let graph = graphs::Graph::directed(3, &[(2, 0), (0, 1), (1, 0)]);
    /// assert!(graph.strongly_connected_components().groups().eq([&[2][..], &[0, 1]]));
    /// ```
    #[doc(alias("scc", "tarjan", "kosaraju", "connected components"))]
    pub fn strongly_connected_components(&self) -> Components {
        let (count, labels) = strong_labels(&self.starts, |slot| self.end_in(slot));
        Components::new(count, labels)
    }

    /// The condensation: the directed graph between `components`, without loops or parallel edges.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If `components` has another number of vertices.
    #[doc(alias("scc dag", "component graph", "contract components"))]
    #[track_caller]
    pub fn condensation(&self, components: &Components) -> Graph {
        assert_eq!(
            components.labels.len(),
            self.vertex_count(),
            "the components are another graph's"
        );
        let mut last_source = vec![usize::MAX; components.count()];
        let mut edges = Vec::new();
        for (from, group) in components.groups().enumerate() {
            last_source[from] = from;
            for v in group.iter().flat_map(|&v| self.neighbors(v)) {
                let to = components.component_of(v);
                if std::mem::replace(&mut last_source[to], from) != from {
                    edges.push((from, to));
                }
            }
        }
        Graph::directed(components.count(), &edges)
    }

    /// The connected components of the complement graph, which joins the pairs that this one does not.
    ///
    /// Complexity: O(n + m).
    ///
    /// # Panics
    ///
    /// If the graph is directed.
    ///
    /// ```
    /// let star = graphs::Graph::undirected(3, &[(0, 1), (0, 2)]);
    /// assert_eq!(star.complement_components().count(), 2);
    /// ```
    #[doc(alias("complement graph bfs", "inverse graph", "missing edges"))]
    #[track_caller]
    pub fn complement_components(&self) -> Components {
        self.expect_undirected("complement_components");
        let n = self.vertex_count();
        let mut unseen: Vec<u32> = (0..n as u32).rev().collect();
        let (mut labels, mut neighbor_of) = (vec![0; n], vec![NONE; n]);
        let (mut count, mut stack) = (0, Vec::new());
        while let Some(start) = unseen.pop() {
            labels[start as usize] = count;
            stack.push(start);
            while let Some(v) = stack.pop().filter(|_| !unseen.is_empty()) {
                self.neighbors(v as usize)
                    .for_each(|to| neighbor_of[to] = v);
                unseen.retain(|&u| {
                    let stays = neighbor_of[u as usize] == v;
                    if !stays {
                        labels[u as usize] = count;
                        stack.push(u);
                    }
                    stays
                });
            }
            count += 1;
        }
        Components::new(count as usize, labels)
    }
}
