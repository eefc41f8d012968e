//! Suffix sorting by induction (SA-IS).

// A suffix rises if it is less than the next, and is a valley if the one before it does not rise too.
// The high bits of an entry say what comes before its suffix, which spares a table of the kinds.
const AFTER_RISE: u32 = 1 << 31;
const VALLEY: u32 = 1 << 30;

/// Writes the suffix array, for letters below `alphabet`, to the first half of `room`, which has two
/// words a letter. It recurses log n deep.
pub(crate) fn sort_suffixes<T: Copy + Ord + Into<u32>>(s: &[T], alphabet: usize, room: &mut [u32]) {
    let n = s.len();
    assert!(
        n < VALLEY as usize,
        "{n} letters are too many for a suffix array"
    );
    let (sorted, spare) = room.split_at_mut(n);
    if n < 32 {
        (0..).zip(&mut *sorted).for_each(|(i, entry)| *entry = i);
        return sorted.sort_unstable_by_key(|&suffix| &s[suffix as usize..]);
    }
    let mut bounds = vec![0; alphabet + 1];
    for &letter in s {
        bounds[letter.into() as usize + 1] += 1;
    }
    for letter in 0..alphabet {
        bounds[letter + 1] += bounds[letter];
    }
    let (mut count, mut rises) = (0, false);
    for (i, pair) in s.windows(2).enumerate().rev() {
        let before_rises = pair[0].into() < pair[1].into() + u32::from(rises);
        spare[count] = i as u32 + 1;
        count += usize::from(rises & !before_rises);
        rises = before_rises;
    }
    let (valleys, spare) = spare.split_at_mut(count);
    valleys.reverse();

    induce(s, &bounds, valleys, sorted);
    if count > 1 {
        let order = &mut spare[..count];
        sort_valleys(s, valleys, sorted, order);
        induce(s, &bounds, order, sorted);
    }
    sorted.iter_mut().for_each(|entry| *entry &= !VALLEY);
}

/// Writes the valleys to `result` in the order of their suffixes. `sorted` has them in the order of
/// their pieces, each up to the next valley, and is used up as scratch space.
fn sort_valleys<T: Eq>(s: &[T], valleys: &[u32], sorted: &mut [u32], result: &mut [u32]) {
    let mut count = 0;
    for i in 0..sorted.len() {
        let entry = sorted[i];
        sorted[count] = entry & !VALLEY;
        count += usize::from(entry & VALLEY != 0);
    }
    // Valleys are no neighbours, so half a position is a key: to the piece's length, then its rank.
    let (order, table) = sorted.split_at_mut(count);
    for pair in valleys.windows(2) {
        table[pair[0] as usize / 2] = pair[1] - pair[0] + 1;
    }
    // The last piece reaches the end, so it is like no other.
    table[valleys[count - 1] as usize / 2] = 0;
    let (mut ranks, mut last) = (0, &s[..1]);
    for &valley in &*order {
        let entry = &mut table[valley as usize / 2];
        let piece = &s[valley as usize..][..*entry as usize];
        ranks +=
            u32::from(piece.len() != last.len() || piece.iter().zip(last).any(|(a, b)| a != b));
        (*entry, last) = (ranks - 1, piece);
    }
    if ranks as usize == count {
        return result.copy_from_slice(order);
    }
    for (letter, &valley) in result.iter_mut().zip(valleys) {
        *letter = table[valley as usize / 2];
    }
    sort_suffixes(result, ranks as usize, sorted);
    for (valley, &index) in result.iter_mut().zip(&*sorted) {
        *valley = valleys[index as usize];
    }
}

/// Fills `sorted` with the order that follows from that of the valleys.
fn induce<T: Copy + Ord + Into<u32>>(s: &[T], bounds: &[u32], valleys: &[u32], sorted: &mut [u32]) {
    sorted.fill(0);
    let mut cursors = bounds[1..].to_vec();
    for &valley in valleys.iter().rev() {
        let tail = &mut cursors[s[valley as usize].into() as usize];
        *tail -= 1;
        sorted[*tail as usize] = valley;
    }
    cursors.copy_from_slice(&bounds[..bounds.len() - 1]);
    let mut place_falling = |sorted: &mut [u32], suffix: usize| {
        let is_after_rise = s[suffix.saturating_sub(1)] < s[suffix];
        let head = &mut cursors[s[suffix].into() as usize];
        sorted[*head as usize] = suffix as u32 | if is_after_rise { AFTER_RISE } else { 0 };
        *head += 1;
    };
    place_falling(sorted, s.len() - 1);
    for i in 0..sorted.len() {
        if sorted[i] as i32 > 0 {
            place_falling(sorted, sorted[i] as usize - 1);
        }
    }
    cursors.copy_from_slice(&bounds[1..]);
    for i in (0..sorted.len()).rev() {
        if sorted[i] & AFTER_RISE != 0 {
            sorted[i] ^= AFTER_RISE;
            let suffix = sorted[i] as usize - 1;
            let tail = &mut cursors[s[suffix].into() as usize];
            *tail -= 1;
            sorted[*tail as usize] = match suffix {
                0 => 0,
                _ => suffix as u32 | AFTER_RISE >> u32::from(s[suffix - 1] > s[suffix]),
            };
        }
    }
}
