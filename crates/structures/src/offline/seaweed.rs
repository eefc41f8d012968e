//! Tiskin's seaweeds: strands that run down and right through the grid of a permutation against
//! the sorted order. They turn at its points, and no two cross twice.

/// The indices of the items below `half` and of the others, each with the items counted from 0.
#[inline]
fn partition(items: &[u32], half: u32) -> [(Vec<u32>, Vec<u32>); 2] {
    let (mut indices, mut parts) = (vec![0; items.len()], vec![0; items.len()]);
    let mut next = [0, half as usize];
    for (&item, index) in items.iter().zip(0..) {
        let side = usize::from(item >= half);
        (indices[next[side]], parts[next[side]]) = (index, item - half * side as u32);
        next[side] += 1;
    }
    let high = (
        indices.split_off(half as usize),
        parts.split_off(half as usize),
    );
    [(indices, parts), high]
}

#[inline]
fn inverse(permutation: &[u32]) -> Vec<u32> {
    let mut inverse = vec![0; permutation.len()];
    permutation
        .iter()
        .zip(0..)
        .for_each(|(&to, from)| inverse[to as usize] = from);
    inverse
}

/// Where each strand ends when two braids are joined. Strand i of the first ends at `upper[i]`,
/// and the strand of the second that ends at k starts at `lower[k]`.
#[inline]
fn join(upper: &[u32], lower: &[u32]) -> Vec<u32> {
    let len = upper.len();
    if len <= 16 {
        // Sorting the lower braid lists its crossings; each happens unless it has already.
        let (mut strands, mut ends) = (inverse(upper), inverse(lower));
        for i in 1..len {
            let mut j = i;
            while j > 0 && ends[j - 1] > ends[j] {
                ends.swap(j - 1, j);
                (strands[j - 1], strands[j]) = (
                    strands[j - 1].max(strands[j]),
                    strands[j - 1].min(strands[j]),
                );
                j -= 1;
            }
        }
        return inverse(&strands);
    }
    let half = len as u32 / 2;
    // For each start its end, and for each end its start, with whether it is of the high half.
    let (mut by_start, mut by_end) = (vec![(0, false); len], vec![(0, false); len]);
    let halves = partition(upper, half)
        .into_iter()
        .zip(partition(lower, half));
    for (((starts, upper), (ends, lower)), high) in halves.zip([false, true]) {
        for (start, end) in starts.into_iter().zip(join(&upper, &lower)) {
            let end = ends[end as usize];
            (by_start[start as usize], by_end[end as usize]) = ((end, high), (start, high));
        }
    }
    // The "steady ant" walks the border between the regions in which each half is right.
    let (mut border, mut slack) = (len as u32, 0);
    Vec::from_iter(by_start.into_iter().zip(0..).map(|((end, high), start)| {
        while border > 0 {
            let (other, high) = by_end[border as usize - 1];
            let cost = u32::from(high == (other < start));
            if cost > slack {
                break;
            }
            (border, slack) = (border - 1, slack - cost);
        }
        let moves = high != (end >= border);
        slack += u32::from(moves);
        if moves { border - 1 } else { end }
    }))
}

/// For each column, the column at whose top the strand that leaves its bottom started, if any.
#[inline]
pub fn starts(ranks: &[u32]) -> Vec<Option<u32>> {
    let len = ranks.len();
    if len <= 1 {
        return vec![None; len];
    }
    // A strand runs straight through the rows of a half that has no point in its column.
    let [above, below] = partition(ranks, len as u32 / 2).map(|(columns, ranks)| {
        let mut whole = Vec::from_iter((0..len as u32).map(Some));
        for (&column, start) in columns.iter().zip(starts(&ranks)) {
            whole[column as usize] = start.map(|start| columns[start as usize]);
        }
        whole
    });
    let ends_of = |starts: &[Option<u32>]| {
        let mut ends = vec![None; len];
        for (start, end) in starts.iter().zip(0..) {
            start.inspect(|&start| ends[start as usize] = Some(end));
        }
        ends
    };
    // Each strand through the middle, as its outer column and its middle one. Those from the left
    // side come first above, and those to the right side come last below.
    let sideways = |outer: Vec<Option<u32>>| {
        (0..len as u32)
            .filter(move |&middle| outer[middle as usize].is_none())
            .map(|middle| (None, middle))
    };
    let through = |middles: Vec<Option<u32>>| {
        middles
            .into_iter()
            .zip(0..)
            .filter_map(|(middle, outer)| Some((Some(outer), middle?)))
    };
    let (above_ends, below_ends) = (ends_of(&above), ends_of(&below));
    let (tops, upper): (Vec<Option<u32>>, Vec<u32>) =
        sideways(above).chain(through(above_ends)).unzip();
    let (bottoms, lower): (Vec<Option<u32>>, Vec<u32>) =
        through(below).chain(sideways(below_ends)).unzip();
    let mut starts = vec![None; len];
    for (top, end) in tops.into_iter().zip(join(&upper, &lower)) {
        bottoms[end as usize].inspect(|&bottom| starts[bottom as usize] = top);
    }
    starts
}
