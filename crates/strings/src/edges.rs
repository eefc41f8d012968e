/// The edges that leave one state of an automaton. Most states have one, which is stored in place.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edges {
    /// The target of the only edge, or else where the edges start in the pool.
    place: u32,
    count: u16,
    only_byte: u8,
}

/// The edges of the states that have several, each state's in a block whose size is a power of two.
#[derive(Clone, Debug, Default)]
pub(crate) struct EdgePool(Vec<(u8, u32)>);

impl EdgePool {
    #[inline]
    fn block(edges: Edges) -> std::ops::Range<usize> {
        edges.place as usize..edges.place as usize + usize::from(edges.count)
    }

    #[inline]
    pub(crate) fn target(&self, edges: Edges, byte: u8) -> Option<u32> {
        if edges.count < 2 {
            return (edges.count == 1 && edges.only_byte == byte).then_some(edges.place);
        }
        let edge = self.0[Self::block(edges)].iter().find(|e| e.0 == byte)?;
        Some(edge.1)
    }

    /// Points the edge for `byte`, which exists, at `to` if it leads to `from`. Tells whether it did.
    #[inline]
    pub(crate) fn redirect(&mut self, edges: &mut Edges, byte: u8, from: u32, to: u32) -> bool {
        let target = if edges.count == 1 {
            &mut edges.place
        } else {
            let edge = self.0[Self::block(*edges)].iter_mut().find(|e| e.0 == byte);
            &mut edge.expect("the edge exists").1
        };
        let is_hit = *target == from;
        if is_hit {
            *target = to;
        }
        is_hit
    }

    /// Adds an edge for `byte`, which has none yet.
    #[inline]
    pub(crate) fn add(&mut self, edges: &mut Edges, byte: u8, target: u32) {
        match edges.count {
            0 => (edges.only_byte, edges.place) = (byte, target),
            1 => {
                self.0
                    .extend([(edges.only_byte, edges.place), (byte, target)]);
                edges.place = self.0.len() as u32 - 2;
            }
            count => {
                if count.is_power_of_two() {
                    edges.place = self.copy_block(*edges, count + 1);
                }
                self.0[Self::block(*edges).end] = (byte, target);
            }
        }
        edges.count += 1;
    }

    #[inline]
    pub(crate) fn duplicate(&mut self, mut edges: Edges) -> Edges {
        if edges.count > 1 {
            edges.place = self.copy_block(edges, edges.count);
        }
        edges
    }

    #[inline]
    fn copy_block(&mut self, edges: Edges, room: u16) -> u32 {
        let start = self.0.len();
        self.0.extend_from_within(Self::block(edges));
        self.0
            .resize(start + usize::from(room.next_power_of_two()), (0, 0));
        start as u32
    }

    /// The bytes and targets, in the order of addition.
    #[inline]
    pub(crate) fn iter(&self, edges: Edges) -> impl Iterator<Item = (u8, usize)> {
        let only = (edges.count == 1).then_some((edges.only_byte, edges.place));
        let block = if edges.count > 1 {
            Self::block(edges)
        } else {
            0..0
        };
        let all = only.into_iter().chain(self.0[block].iter().copied());
        all.map(|(byte, target)| (byte, target as usize))
    }
}
