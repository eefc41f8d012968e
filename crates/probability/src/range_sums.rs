use crate::block_sums::{BlockSums, total};
use std::mem::take;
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
    /// For floats: the sum of each whole block.
    blocks: BlockSums<V>,
    /// For floats: the whole blocks of the last range, and their sum. A window that slides
    /// keeps them, and `tails`, for many steps.
    middle: (usize, usize, V),
    /// The sums from each place in `tails_from..` to the start of those blocks.
    tails: [V; BLOCK],
    tails_from: usize,
}

impl<V: Copy + Default + Add<Output = V> + Sub<Output = V>> RangeSums<V> {
    /// The sum of the entries `start..end` of the list, whose entries `base..` are `values`.
    #[inline(always)]
    pub(crate) fn between(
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
        if base > self.origin + self.len.min(8 * values.len()) {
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
                self.blocks.close(take(&mut self.head));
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
        if (self.middle.0, self.middle.1) != (first, last) || left < self.tails_from {
            self.cache_window(left, part(start, origin + first * BLOCK), last);
        }
        let head = if right == self.len {
            self.head
        } else {
            total(part(origin + last * BLOCK, end))
        };
        self.tails[left % BLOCK] + self.middle.2 + head
    }

    /// Lets go of what the list has forgotten.
    #[cold]
    fn restart(&mut self, origin: usize) {
        *self = Self {
            origin,
            ..Self::default()
        };
    }

    /// Caches the range that starts at `left` with `tail`, and whose whole blocks end at `last`.
    #[cold]
    #[inline(never)]
    fn cache_window(&mut self, left: usize, tail: &[V], last: usize) {
        let first = left / BLOCK + 1;
        if self.middle.0 != first || left < self.tails_from {
            self.tails_from = left;
            let mut sum = V::default();
            for (cached, &value) in self.tails[left % BLOCK..].iter_mut().zip(tail).rev() {
                sum = sum + value;
                *cached = sum;
            }
        }
        self.middle = (first, last, self.blocks.between(first, last));
    }
}
