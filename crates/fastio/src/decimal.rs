//! Writing integers, four digits at a time.

const GROUP: u64 = 10_000;

/// The four characters of each number below `GROUP`, the first in the lowest byte.
/// Its length is a power of two, which makes checking an index one instruction.
pub(crate) type Groups = [u32; 1 << 14];

pub(crate) fn groups() -> Box<Groups> {
    let mut groups = Box::new([0x3030_3030; 1 << 14]);
    for i in 1..GROUP as usize {
        groups[i] = groups[i / 10] >> 8 | (48 + i as u32 % 10) << 24;
    }
    groups
}

/// Writes `value` from `room[at]` on, and returns where it ends. The cases part where values seldom
/// straddle, so the branches are well predicted.
#[inline(always)]
pub(crate) fn write(room: &mut [u8], at: usize, table: &Groups, value: u64) -> usize {
    if value < 1 << 21 {
        digits::<0>(room, at, table, value)
    } else if value < GROUP.pow(3) {
        digits::<1>(room, at, table, value)
    } else {
        digits::<3>(room, at, table, value)
    }
}

/// Writes up to eight digits without their leading zeros, then `GROUPS` whole groups.
#[inline(always)]
fn digits<const GROUPS: usize>(room: &mut [u8], at: usize, table: &Groups, value: u64) -> usize {
    // Dividing the value itself each time lets the divisions overlap.
    let above = |groups: usize| value / GROUP.pow(groups as u32);
    let text = |number: u64| table[number as usize % table.len()];
    let group = |i: usize| text(above(i) - GROUP * above(i + 1));
    let head = text(above(GROUPS + 1)) as u64 | (group(GROUPS) as u64) << 32;
    // The last digit stays even if it is zero.
    let zeros = (head ^ 0x0030_3030_3030_3030 | 1 << 56).trailing_zeros() as usize / 8;
    room[at..][..8].copy_from_slice(&(head >> (8 * zeros)).to_le_bytes());
    let at = at + 8 - zeros;
    for i in 0..GROUPS {
        room[at + 4 * i..][..4].copy_from_slice(&group(GROUPS - 1 - i).to_le_bytes());
    }
    at + 4 * GROUPS
}

/// Writes a `value` below 10^19 as 19 digits, with leading zeros.
#[cfg(not(lean_reader))]
#[inline(always)]
pub(crate) fn write_nineteen(room: &mut [u8], table: &Groups, value: u64) {
    let group = |i: u32| table[(value / GROUP.pow(i) % GROUP) as usize];
    room[..4].copy_from_slice(&(group(4) >> 8).to_le_bytes());
    for i in 0..4 {
        room[15 - 4 * i..][..4].copy_from_slice(&group(i as u32).to_le_bytes());
    }
}
