use std::ops::{Add, Sub};

const BLOCK: usize = 32;

/// Sums of ranges of a growing list. Nothing is built until the first sum is asked for.
///
/// Residues are summed as a difference of prefix sums. For floats that would lose a small range
/// after large values, so their sum is a block's tail, whole blocks and a block's head.
#[derive(Default)]
pub(crate) struct RangeSums<V> {
    /// Where in the list the sums start, and how many values they cover.
    origin: usize,
    len: usize,
    /// The sum of the covered values; for floats, of those after the last whole block.
    head: V,
    /// For residues: the sum before each covered value.
    prefixes: Vec<V>,
    /// For floats: a disjoint sparse table. Level k cuts the blocks into groups of 2^k, and sums
    /// each block with those after it in an even group, with those before it in an odd one.
    levels: Vec<Vec<V>>,
    /// For floats: the sums from each place in `tails_from..tails_end` to that end of a block.
    tails: [V; BLOCK],
    tails_from: usize,
    tails_end: usize,
}

impl<V: Copy + Default + Add<Output = V> + Sub<Output = V>> RangeSums<V> {
    /// The sum of the entries `start..end` of the list, whose entries `base..` are `values`.
    #[inline(always)]
    pub(crate) fn sum(
        &mut self,
        exact: bool,
        (base, values): (usize, &[V]),
        start: usize,
        end: usize,
    ) -> V {
        let part = |start: usize, end: usize| &values[start - base..end - base];
        if end - start <= 8 {
            return total(part(start, end));
        }
        if base > self.origin + self.len.min(values.len()) {
            self.restart(base);
        }
        let origin = self.origin;
        while origin + self.len < end {
            let value = values[origin + self.len - base];
            if exact {
                self.prefixes.push(self.head);
            }
            self.head = self.head + value;
            self.len += 1;
            if !exact && self.len.is_multiple_of(BLOCK) {
                self.close_block();
            }
        }
        let (left, right) = (start - origin, end - origin);
        if exact {
            return *self.prefixes.get(right).unwrap_or(&self.head) - self.prefixes[left];
        }
        let (first, last) = (left / BLOCK + 1, right / BLOCK);
        if first > last {
            return total(part(start, end));
        }
        if self.tails_end != first * BLOCK || left < self.tails_from {
            self.cache_tails(left, part(start, origin + first * BLOCK));
        }
        let head = if right == self.len {
            self.head
        } else {
            total(part(origin + last * BLOCK, end))
        };
        self.tails[left % BLOCK] + self.blocks(first, last) + head
    }

    /// Lets go of what the list has forgotten.
    #[cold]
    fn restart(&mut self, origin: usize) {
        (self.origin, self.len, self.tails_end) = (origin, 0, 0);
        self.head = V::default();
        self.prefixes.clear();
        self.levels.clear();
    }

    fn cache_tails(&mut self, from: usize, values: &[V]) {
        (self.tails_from, self.tails_end) = (from, from + values.len());
        let mut sum = V::default();
        for (tail, &value) in self.tails.iter_mut().rev().zip(values.iter().rev()) {
            sum = sum + value;
            *tail = sum;
        }
    }

    fn close_block(&mut self) {
        let (sum, block) = (std::mem::take(&mut self.head), self.len / BLOCK - 1);
        if block >> self.levels.len() != 0 || block == 0 {
            let sums = self.levels.first().cloned().unwrap_or_default();
            self.levels.push(sums);
        }
        for (k, level) in self.levels.iter_mut().enumerate() {
            let (odd, starts_group) = (block >> k & 1 == 1, block.is_multiple_of(1 << k));
            if odd && starts_group {
                for i in (block - (1 << k)..block - 1).rev() {
                    level[i] = level[i] + level[i + 1];
                }
            }
            let continues = odd && !starts_group;
            level.push(if continues {
                level[block - 1] + sum
            } else {
                sum
            });
        }
    }

    /// The sum of the blocks `first..end`.
    #[inline(always)]
    fn blocks(&self, first: usize, end: usize) -> V {
        match end - first {
            0 => V::default(),
            1 => self.levels[0][first],
            _ => {
                let level = &self.levels[(first ^ (end - 1)).ilog2() as usize];
                level[first] + level[end - 1]
            }
        }
    }
}

#[inline(always)]
fn total<V: Copy + Default + Add<Output = V>>(values: &[V]) -> V {
    values.iter().fold(V::default(), |sum, &value| sum + value)
}
