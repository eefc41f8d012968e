use crate::rarely;
use crate::tally::{FAULTS, Flags, INFINITE, ZERO_PIVOT};

/// A set of state numbers, added in order. It takes no memory while it is empty.
#[derive(Default)]
pub(crate) struct Marks {
    /// The bits of 64 states, and what `end` was before them.
    words: Vec<(u64, usize)>,
    /// Just past the last member.
    end: usize,
}

impl Marks {
    #[inline(always)]
    pub(crate) fn push(&mut self, index: usize) {
        if index / 64 >= self.words.len() {
            rarely();
            self.words.resize(index / 64 + 1, (0, self.end));
        }
        self.words[index / 64].0 |= 1 << (index % 64);
        self.end = index + 1;
    }

    // A call, however rare, would keep a state's float sums out of registers.
    #[inline(always)]
    fn contains(&self, index: usize) -> bool {
        index < self.end && self.words[index / 64].0 >> (index % 64) & 1 == 1
    }

    /// Whether the set holds any of `start..end`, which must not be empty.
    #[inline(always)]
    pub(crate) fn meets(&self, start: usize, end: usize) -> bool {
        if start >= self.end || self.end <= end {
            return start < self.end;
        }
        let (bits, before) = self.words[(end - 1) / 64];
        match bits << (63 - (end - 1) % 64) {
            0 => start < before,
            bits => start < end - bits.leading_zeros() as usize,
        }
    }
}

/// The states that have no value, and why.
#[derive(Default)]
pub(crate) struct Faults {
    /// The states with any fault, and those among them that are infinite.
    all: Marks,
    infinite: Marks,
}

impl Faults {
    /// States must come in order.
    #[inline]
    pub(crate) fn push(&mut self, index: usize, flags: Flags) {
        if flags & FAULTS != 0 {
            self.record(index, flags);
        }
    }

    #[cold]
    fn record(&mut self, index: usize, flags: Flags) {
        self.all.push(index);
        if flags & INFINITE != 0 {
            self.infinite.push(index);
        }
    }

    /// The fault of one state. It calls nothing, like [`Self::any`].
    #[inline(always)]
    pub(crate) fn at(&self, index: usize) -> Flags {
        if index >= self.all.end {
            return 0;
        }
        rarely();
        if self.infinite.contains(index) {
            INFINITE
        } else {
            ZERO_PIVOT * Flags::from(self.all.contains(index))
        }
    }

    /// The worst fault among the states `start..end`, which must not be empty.
    /// It calls nothing: a call would drive the floats of a sweep out of the registers.
    #[inline(always)]
    pub(crate) fn any(&self, start: usize, end: usize) -> Flags {
        if start >= self.all.end {
            return 0;
        }
        rarely();
        if self.infinite.meets(start, end) {
            INFINITE
        } else if self.all.meets(start, end) {
            ZERO_PIVOT
        } else {
            0
        }
    }
}
