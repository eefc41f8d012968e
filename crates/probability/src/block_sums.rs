use std::ops::Add;

/// Entries this many at a time share a place in the table, which keeps it small.
const GROUP: usize = 8;

/// Sums of ranges of a growing list in O(1), by additions alone.
#[derive(Default)]
pub(crate) struct BlockSums<V> {
    entries: Vec<V>,
    /// A disjoint sparse table of the groups. Level k cuts them into runs of 2^k, and sums each
    /// group with those after it in an even run, with those before it in an odd one.
    levels: Vec<Vec<V>>,
}

impl<V: Copy + Default + Add<Output = V>> BlockSums<V> {
    /// Adds the sum of a block that has just become whole.
    #[cold]
    #[inline(never)]
    pub(crate) fn close(&mut self, entry: V) {
        self.entries.push(entry);
        if !self.entries.len().is_multiple_of(GROUP) {
            return;
        }
        let group = self.entries.len() / GROUP - 1;
        let sum = total(&self.entries[group * GROUP..]);
        if group == 0 || group >> self.levels.len() != 0 {
            let sums = self.levels.first().cloned().unwrap_or_default();
            self.levels.push(sums);
        }
        for (k, level) in self.levels.iter_mut().enumerate() {
            if group >> k & 1 == 0 {
                level.push(sum);
            } else if group.is_multiple_of(1 << k) {
                for i in (group - (1 << k)..group - 1).rev() {
                    level[i] = level[i] + level[i + 1];
                }
                level.push(sum);
            } else {
                level.push(level[group - 1] + sum);
            }
        }
    }

    pub(crate) fn between(&self, start: usize, end: usize) -> V {
        let (first, past) = (start.div_ceil(GROUP), end / GROUP);
        if first + 2 > past {
            return total(&self.entries[start..end]);
        }
        let level = &self.levels[(first ^ (past - 1)).ilog2() as usize];
        let (before, after) = (start..first * GROUP, past * GROUP..end);
        total(&self.entries[before]) + level[first] + level[past - 1] + total(&self.entries[after])
    }
}

#[inline(always)]
pub(crate) fn total<V: Copy + Default + Add<Output = V>>(values: &[V]) -> V {
    values.iter().fold(V::default(), |sum, &value| sum + value)
}
