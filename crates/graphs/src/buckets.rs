use huge_pages::{with_huge_capacity, zeroed_words};

/// Lists of numbers in one array: adjacency lists without ids.
#[derive(Clone, Debug)]
pub(crate) struct Lists {
    /// List `i` is `items[starts[i]..starts[i + 1]]`.
    pub starts: Vec<u32>,
    pub items: Vec<u32>,
}

impl Lists {
    /// The lists `0..count` of the `(list, item)` pairs, in their order.
    #[track_caller]
    pub fn new(count: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        assert!(count < 1 << 31, "{count} vertices are too many");
        let (mut starts, mut len) = (zeroed_words(count + 2), 0_usize);
        pairs.clone().for_each(|(list, _)| {
            starts[list + 2] += 1;
            len += 1;
        });
        assert!(len < 1 << 31, "{len} edges are too many");
        (1..=count).for_each(|i| starts[i + 1] += starts[i]);
        let mut items = zeroed_words(len);
        pairs.for_each(|(list, item)| {
            items[starts[list + 1] as usize] = item as u32;
            starts[list + 1] += 1;
        });
        starts.pop();
        Self { starts, items }
    }

    #[inline]
    pub fn of(&self, list: usize) -> &[u32] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

/// The groups `0..count` of these `(group, vertex)`.
pub(crate) fn gather(
    count: usize,
    members: impl Iterator<Item = (u32, u32)> + Clone,
) -> Vec<Vec<usize>> {
    let mut sizes = zeroed_words(count);
    members
        .clone()
        .for_each(|(group, _)| sizes[group as usize] += 1);
    let mut groups = with_huge_capacity(count);
    groups.extend(sizes.iter().map(|&size| Vec::with_capacity(size as usize)));
    members.for_each(|(group, v)| groups[group as usize].push(v as usize));
    groups
}
