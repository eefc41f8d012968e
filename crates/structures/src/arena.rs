//! Growing arrays of nodes.

/// `Vec::reserve`, on huge pages.
#[inline(always)]
pub fn reserve<T>(nodes: &mut Vec<T>, count: usize) {
    #[cold]
    fn grow<T>(nodes: &mut Vec<T>, count: usize) {
        let mut larger = huge_pages::with_huge_capacity(2 * nodes.len() + count);
        larger.append(nodes);
        *nodes = larger;
    }
    if nodes.capacity() - nodes.len() < count {
        grow(nodes, count);
    }
}

/// Appends `node`, and returns its index.
#[inline(always)]
pub fn push<T>(nodes: &mut Vec<T>, node: T) -> u32 {
    reserve(nodes, 1);
    nodes.push(node);
    u32::try_from(nodes.len() - 1).expect("there are fewer than 2^32 nodes")
}
