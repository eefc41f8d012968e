use crate::tally::Flags;
use std::ops::Range;

/// The lowest `N` flags of every state, as runs of state numbers. A flag is nearly always set on
/// almost no state or almost all, so this takes next to no time or memory.
pub(crate) struct Marks<const N: usize> {
    runs: [Vec<Range<usize>>; N],
    /// Just past the last marked state.
    end: usize,
}

impl<const N: usize> Marks<N> {
    pub(crate) fn new() -> Self {
        Self {
            runs: [const { Vec::new() }; N],
            end: 0,
        }
    }

    /// States must come in order.
    #[inline(always)]
    pub(crate) fn push(&mut self, index: usize, flags: Flags) {
        for (bit, runs) in self.runs.iter_mut().enumerate() {
            if flags >> bit & 1 == 1 {
                self.end = index + 1;
                match runs.last_mut() {
                    Some(run) if run.end == index => run.end += 1,
                    _ => runs.push(index..index + 1),
                }
            }
        }
    }

    /// The flags that any of the states `start..end` has; there must be one such state.
    #[inline(always)]
    pub(crate) fn any(&self, start: usize, end: usize) -> Flags {
        let mut flags = 0;
        if start < self.end {
            for (bit, runs) in self.runs.iter().enumerate() {
                if let Some(last) = runs.last()
                    && start < last.end
                    && (last.start < end || meets(runs, start, end))
                {
                    flags |= 1 << bit;
                }
            }
        }
        flags
    }
}

fn meets(runs: &[Range<usize>], start: usize, end: usize) -> bool {
    runs[runs.partition_point(|run| run.end <= start)].start < end
}
