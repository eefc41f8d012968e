//! Updates and queries in turn, answered offline by divide and conquer on time.

use super::Rectangle;
use super::order::sides_and_points;
use crate::{FenwickTree, Operation};
use sequences::Group;
use std::ops::{AddAssign, Range};

/// A point, or a side of a rectangle.
#[derive(Clone, Copy, Default)]
struct Event {
    /// Twice the index of its operation, plus one for a right side.
    slot: u32,
    is_query: bool,
    rows: [u32; 2],
}

/// The operations, and for each `slot` the weight of an update or the sum so far of a query.
#[derive(Default)]
struct Timeline<T> {
    points: Vec<(i64, i64, u32)>,
    rectangles: Vec<Rectangle>,
    rectangle_slots: Vec<u32>,
    values: Vec<T>,
    /// The slots of the queries, and of those that come right after an update.
    queries: Vec<u32>,
    turns: Vec<u32>,
}

impl<T: Group + AddAssign> Timeline<T> {
    /// Notes an update with the weights of its two sides, or a query, and gives its slot.
    fn push(&mut self, weights: Option<[T; 2]>) -> u32 {
        let slot = u32::try_from(self.values.len()).expect("there are fewer than 2^31 operations");
        self.values.extend(weights.unwrap_or([T::default(); 2]));
        if weights.is_none() {
            if self.queries.last().map_or(0, |last| last + 2) < slot {
                self.turns.push(slot);
            }
            self.queries.push(slot);
        }
        slot
    }

    fn push_point(&mut self, (x, y): (i64, i64), weights: Option<[T; 2]>) {
        let slot = self.push(weights);
        self.points.push((x, y, slot));
    }

    fn push_rectangle(&mut self, rectangle: Rectangle, weights: Option<[T; 2]>) {
        let slot = self.push(weights);
        self.rectangles.push(rectangle);
        self.rectangle_slots.push(slot);
    }

    /// Sweeps each update and each later query together once. `meet` does an event on the rows
    /// that the sweep has passed. Returns what the two slots of each query hold then.
    fn run(
        mut self,
        points_ask: bool,
        meet: impl Fn(&mut FenwickTree<T>, &mut T, bool, Range<usize>),
    ) -> impl Iterator<Item = [T; 2]> {
        let events = sides_and_points(&self.rectangles, &self.points).map(|(index, rows)| {
            let point = index.checked_sub(2 * self.rectangles.len());
            let of_side = || self.rectangle_slots[index / 2] + index as u32 % 2;
            Event {
                slot: point.map_or_else(of_side, |point| self.points[point].2),
                is_query: point.is_some() == points_ask,
                rows: [rows.start as u32, rows.end as u32],
            }
        });
        let mut events = Vec::from_iter(events);
        let (mut passed, slots) = (
            FenwickTree::new(self.points.len() + 1, T::default()),
            0..self.values.len() as u32,
        );
        let mut sweep = |events: &[Event]| {
            simd::accelerated(
                #[inline(always)]
                || {
                    for &Event {
                        slot,
                        is_query,
                        rows,
                    } in events
                    {
                        meet(
                            &mut passed,
                            &mut self.values[slot as usize],
                            is_query,
                            rows[0] as usize..rows[1] as usize,
                        );
                    }
                    for event in events.iter().filter(|event| !event.is_query) {
                        event.rows[..=usize::from(points_ask)]
                            .iter()
                            .for_each(|&row| passed.clear_over(row as usize));
                    }
                },
            )
        };
        let mut spare = [0, 1].map(|_| vec![Event::default(); events.len()]);
        divide(&mut events, slots, &self.turns, &mut spare, &mut sweep);
        self.queries
            .into_iter()
            .map(move |slot| [0, 1].map(|side| self.values[slot as usize + side]))
    }
}

/// Cuts `slots` at the turn nearest its middle, and sweeps the updates before with the queries after.
fn divide(
    events: &mut [Event],
    slots: Range<u32>,
    turns: &[u32],
    spare: &mut [Vec<Event>; 2],
    sweep: &mut impl FnMut(&[Event]),
) {
    let middle = slots.start.midpoint(slots.end);
    let above = turns.partition_point(|&turn| turn < middle);
    let nearest = (above.saturating_sub(1)..turns.len().min(above + 1))
        .min_by_key(|&i| turns[i].abs_diff(middle));
    let Some(at) = nearest else { return };
    let (cut, [crossing, later]) = (turns[at], &mut *spare);
    let (mut crossings, mut earlier) = (0, 0);
    for i in 0..events.len() {
        let event = events[i];
        (crossing[crossings], events[earlier], later[i - earlier]) = (event, event, event);
        crossings += usize::from((event.slot >= cut) == event.is_query);
        earlier += usize::from(event.slot < cut);
    }
    let (before, after) = events.split_at_mut(earlier);
    after.copy_from_slice(&later[..after.len()]);
    sweep(&crossing[..crossings]);
    divide(before, slots.start..cut, &turns[..at], spare, sweep);
    divide(after, cut..slots.end, &turns[at + 1..], spare, sweep);
}

/// Point add and rectangle sum, offline: the answers of [`Operation`]s in their order.
///
/// `Update((x, y), weight)` adds to a point, and `Query` takes a [`Rectangle`]. Sums are taken in
/// `T`. It is several times as fast as a [`FenwickTree2d`](crate::FenwickTree2d), in O(n) memory.
///
/// Complexity: O(n log² n) for n operations.
///
/// ```
/// use structures::Operation::{Query, Update};
/// let steps = [Update((1, 1), 5), Query((0..9, 0..9)), Update((2, 7), 1), Query((2..9, 0..9))];
/// assert_eq!(structures::point_add_rectangle_sums(steps), [5, 1]);
/// ```
#[doc(alias(
    "cdq divide and conquer",
    "three-dimensional partial order",
    "offline dynamic rectangle sum"
))]
pub fn point_add_rectangle_sums<T: Group + AddAssign>(
    operations: impl IntoIterator<Item = Operation<(i64, i64), T, Rectangle>>,
) -> Vec<T> {
    let mut timeline = Timeline::default();
    for operation in operations {
        match operation {
            Operation::Update(point, weight) => timeline.push_point(point, Some([weight; 2])),
            Operation::Query(rectangle) => timeline.push_rectangle(rectangle, None),
        }
    }
    let sums = timeline.run(
        false,
        #[inline(always)]
        |passed, value, is_query, rows| match is_query {
            true => *value += passed.sum(rows),
            false => passed.add(rows.start, *value),
        },
    );
    Vec::from_iter(sums.map(|[left, right]| right - left))
}

/// Rectangle add and point get, offline: the answers of [`Operation`]s in their order.
///
/// `Update(rectangle, weight)` adds to each point of a [`Rectangle`], and `Query` takes `(x, y)`. `T`
/// is a signed integer or a modint. It is faster than a
/// [`DualFenwickTree2d`](crate::DualFenwickTree2d), in O(n) memory.
///
/// Complexity: O(n log² n) for n operations.
///
/// ```
/// use structures::Operation::{Query, Update};
/// let steps = [Query((1, 1)), Update((0..2, 0..9), 5), Query((1, 1)), Query((2, 1))];
/// assert_eq!(structures::rectangle_add_point_gets(steps), [0, 5, 0]);
/// ```
#[doc(alias("offline rectangle stabbing", "cdq with rectangle updates"))]
pub fn rectangle_add_point_gets<T: Group + AddAssign>(
    operations: impl IntoIterator<Item = Operation<Rectangle, T, (i64, i64)>>,
) -> Vec<T> {
    let (mut timeline, zero) = (Timeline::default(), T::default());
    for operation in operations {
        match operation {
            Operation::Update(rectangle, weight) => {
                timeline.push_rectangle(rectangle, Some([weight, zero - weight]))
            }
            Operation::Query(point) => timeline.push_point(point, None),
        }
    }
    let weights = timeline.run(
        true,
        #[inline(always)]
        |passed, value, is_query, rows| {
            if is_query {
                *value += passed.accum(rows.start + 1);
            } else {
                passed.add(rows.start, *value);
                passed.add(rows.end, zero - *value);
            }
        },
    );
    Vec::from_iter(weights.map(|[weight, _]| weight))
}
