use crate::earlier::Earlier;
use crate::inverter::Inverter;
use crate::marks::Faults;
use crate::tally::{EXITS, FAULTS, Flags, LAST, NEXT, Tally, ZERO_PIVOT};
use crate::{Solution, Solver, Turn, Value};
use states::{Layout, Solved, Space, Table};

/// Like [`dense`](crate::dense), but with cycles within a row: besides any earlier state, a move
/// may go to the next state of its row, or to the row's last. That covers a walk left and right,
/// a ring, and a ladder that one climbs by single steps and falls down by any number.
///
/// Complexity: O(states + outcomes); a fall by several states of a row takes O(log row) amortised.
///
/// ```
/// // The expected steps of a random walk from 3 to 0 or 10.
/// let steps = probability::dense_rows::<f64, _>(0..=10, |x, turn| {
///     if 0 < x && x < 10 {
///         turn.cost(1);
///         turn.go(1, x - 1);
///         turn.go(1, x + 1);
///     }
/// });
/// assert!((steps[3] - 21.0).abs() < 1e-12);
/// ```
pub fn dense_rows<T: Value, S: Space>(
    space: S,
    rules: impl Fn(S::State, &mut Turn<Rows<T, S::Layout>>),
) -> Solution<T, S::Layout> {
    let (mut faults, mut inverter, mut links) = (Faults::default(), Inverter::new(), Vec::new());
    let table = Table::fill_rows(space, |states, row, kept, base| {
        let (len, state) = states.row(row);
        let (values, cells) = kept.split_at_mut(kept.len() - len);
        links.resize(len, Link::default());
        let mut previous = Link::default();
        for (at, from) in (0..len).map(state).enumerate() {
            let solved = Solved {
                states,
                values,
                base,
            };
            let earlier = Earlier {
                from,
                solved,
                faults: &faults,
            };
            let mut turn = Turn::new(Rows {
                earlier,
                links: &mut links[..at],
                previous,
                len,
                next: T::Sum::default(),
                last: T::Sum::default(),
            });
            rules(from, &mut turn);
            previous = turn.solver.link(&turn.tally, &mut inverter);
            links[at] = previous;
        }
        if substitute(&mut links, cells) {
            for (index, link) in (base + values.len()..).zip(&links) {
                faults.push(index, link.flags);
            }
        }
    });
    Solution { table, faults }
}

/// Play from a state until it exits the row, or first comes to the later state `until` or to the
/// row's last: what it pays, and the chance of each of the three.
#[derive(Clone, Copy, Default)]
struct Link<T> {
    paid: T,
    exit: T,
    next: T,
    last: T,
    until: u32,
    flags: Flags,
}

impl<T: Value> Link<T> {
    /// Carries on from `self.until`, whose link is `later`.
    fn then(self, later: Self) -> Self {
        Self {
            paid: self.paid + self.next * later.paid,
            exit: self.exit + self.next * later.exit,
            next: self.next * later.next,
            last: self.last + self.next * later.last,
            until: later.until,
            flags: self.flags & !NEXT | later.flags,
        }
    }
}

/// The link from `at` to the present state, which follows `links`. It halves the path on the way.
#[cold]
#[inline(never)]
fn follow<T: Value>(links: &mut [Link<T>], at: usize) -> Link<T> {
    let onward = |link: Link<T>, links: &[Link<T>]| {
        (links.get(link.until as usize).copied()).filter(|_| link.flags & NEXT != 0)
    };
    let (mut whole, mut at) = (None::<Link<T>>, at);
    loop {
        if let Some(later) = onward(links[at], links) {
            links[at] = links[at].then(later);
        }
        let link = whole.map_or(links[at], |whole| whole.then(links[at]));
        if onward(link, links).is_none() {
            return link;
        }
        (whole, at) = (Some(link), link.until as usize);
    }
}

/// Turns links into values, from the last back, and tells whether any has a fault.
#[inline(never)]
fn substitute<T: Value>(links: &mut [Link<T>], values: &mut [T]) -> bool {
    let last = links.len() - 1;
    let (mut following, mut all) = ((T::zero(), 0), 0);
    for at in (0..=last).rev() {
        let link = links[at];
        let (mut value, mut flags) = (link.paid, link.flags & FAULTS);
        if link.flags & LAST != 0 {
            value += link.last * values[last];
            flags |= links[last].flags;
        }
        if link.flags & NEXT != 0 {
            let until = link.until as usize;
            if until != at + 1 {
                following = (values[until], links[until].flags);
            }
            value += link.next * following.0;
            flags |= following.1;
        }
        following = (value, flags);
        (values[at], links[at].flags) = following;
        all |= flags;
    }
    all != 0
}

/// The [`Solver`] of [`dense_rows`].
pub struct Rows<'a, T: Value, L: Layout> {
    /// The finished rows.
    earlier: Earlier<'a, T, L>,
    /// This row, up to the present state.
    links: &'a mut [Link<T>],
    /// The last of `links`, which spares the commonest move a trip through memory.
    previous: Link<T>,
    len: usize,
    next: T::Sum,
    last: T::Sum,
}

impl<T: Value, L: Layout> Rows<'_, T, L> {
    #[inline(always)]
    fn link(&self, tally: &Tally<T>, inverter: &mut Inverter<T>) -> Link<T> {
        let mut link = Link {
            until: self.links.len() as u32 + 1,
            flags: tally.flags,
            ..Link::default()
        };
        if tally.flags & (EXITS | NEXT | LAST) == 0 {
            (link.paid, link.flags) = tally.closed();
            link.flags |= EXITS;
            link.exit = T::one();
        } else if let Some(inverse) =
            inverter.invert_repeated(T::reduce(self.next + self.last + tally.exit))
        {
            link.paid = inverse.scale(tally.paid());
            link.exit = inverse.scale(tally.exit);
            link.next = inverse.scale(self.next);
            link.last = inverse.scale(self.last);
        } else {
            link.flags |= ZERO_PIVOT;
        }
        link
    }
}

impl<T: Value, L: Layout> Solver for Rows<'_, T, L> {
    type State = L::State;
    type Value = T;

    #[inline(always)]
    fn go(&mut self, tally: &mut Tally<T>, weight: T, to: L::State) {
        let index = self.earlier.index(to);
        let (at, present) = (
            index.wrapping_sub(self.earlier.solved.end()),
            self.links.len(),
        );
        if let Some((value, flags)) = self.earlier.at(index) {
            tally.reach(weight, T::one(), value, flags);
        } else if at >= self.len {
            self.earlier.refuse(to);
        } else if at < present {
            let link = if at + 1 == present {
                self.previous
            } else {
                follow(self.links, at)
            };
            // Coming back to the present state is staying, which adds nothing.
            tally.sum += weight.times(link.paid);
            tally.exit += weight.times(link.exit);
            tally.flags |= link.flags & !(NEXT | LAST);
            if link.flags & LAST != 0 && present + 1 != self.len {
                self.last += weight.times(link.last);
                tally.flags |= LAST;
            }
        } else if at == present + 1 {
            self.next += weight.term();
            tally.flags |= NEXT;
        } else if at != present {
            if at + 1 != self.len {
                self.earlier.refuse(to);
            }
            self.last += weight.term();
            tally.flags |= LAST;
        }
    }
}
