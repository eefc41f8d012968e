use crate::graph::{Graph, Walk};
use huge_pages::with_huge_capacity;

impl<W: Copy> Graph<W> {
    /// An Euler trail or circuit, directed or undirected, which uses every edge once.
    ///
    /// It is `None` if there is none, and closed if possible. Isolated vertices do not matter;
    /// without edges the trail is vertex 0 alone, or empty if there are no vertices either.
    ///
    /// Complexity: O(n + m).
    #[doc(alias(
        "eulerian path",
        "eulerian circuit",
        "euler path",
        "euler cycle",
        "hierholzer"
    ))]
    pub fn euler_trail(&self) -> Option<Walk> {
        if self.vertex_count() == 0 {
            return Some(Walk::default());
        }
        // Hierholzer: walk until stuck, and record the trail backwards while retreating.
        let (mut v, m) = (self.euler_start()?, self.edge_count());
        // For each vertex its next slot, the end of its slots, and where that slot leads.
        let mut cursors = with_huge_capacity(self.firsts.len());
        let spans = self.starts.windows(2).zip(&self.firsts);
        cursors.extend(spans.map(|(span, &to)| (span[0], span[1], to)));
        let mut used = vec![false; if self.is_directed { 0 } else { m }];
        // The steps before `open` are walked, and those from `done` on are final.
        let mut steps = with_huge_capacity(m);
        steps.resize(m, (0, 0));
        let (mut open, mut done, mut last) = (0, m, None);
        loop {
            let (slot, end, to) = cursors[v];
            if slot < end {
                cursors[v] = (slot + 1, end, self.end_in(slot + 1));
                let id = self.edge_in(slot as usize, v).id;
                if self.is_directed || !std::mem::replace(&mut used[id], true) {
                    steps[open] = (v as u32, id as u32);
                    (open, v) = (open + 1, to as usize);
                }
                continue;
            }
            let last = *last.get_or_insert(v);
            if open == done || open == 0 {
                return (open == done).then(|| Walk::new(&steps, last));
            }
            (open, done) = (open - 1, done - 1);
            steps[done] = steps[open];
            v = steps[done].0 as usize;
        }
    }

    /// Where a trail can start, unless the degrees rule one out.
    fn euler_start(&self) -> Option<usize> {
        let vertices = 0..self.vertex_count();
        let (surplus, allowed): (Vec<usize>, _) = if self.is_directed {
            let entering = self.in_degrees();
            let excess = |v: usize| self.degree(v).saturating_sub(entering[v] as usize);
            let starts = (vertices.clone()).flat_map(|v| std::iter::repeat_n(v, excess(v)));
            (starts.take(2).collect(), 1)
        } else {
            let ends = vertices.clone().filter(|&v| self.degree(v) % 2 == 1);
            (ends.take(3).collect(), 2)
        };
        let on_an_edge = || vertices.clone().find(|&v| self.degree(v) > 0).unwrap_or(0);
        (surplus.len() <= allowed).then(|| surplus.first().copied().unwrap_or_else(on_an_edge))
    }
}
