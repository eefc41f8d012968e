//! Times 10,000 tests of at most 20 values and as many queries, where setting up is most of the work.
//!
//! `cargo run --release -p bench --bin tiny_structures`. The rival is what a contestant would
//! write with std or ac-library-rs, in the same complexity. `segtrees` has the segment trees.

use ac_library::Min;
use bench::{Table, millis, race, speedup, time};
use generators::Rng;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::ops::Range;
use structures::Operation::{Query, Update};

struct Test {
    values: Vec<u32>,
    /// One for each value, and never empty.
    ranges: Vec<Range<usize>>,
}

/// Gives a checksum of the answers.
type Job = fn(&Test) -> usize;

/// The same job on a type of either library.
macro_rules! on_both {
    ($name:expr, $ours:ty, $theirs:ty, |$test:ident, $kind:ident| $body:expr) => {
        (
            $name,
            |$test| {
                type $kind = $ours;
                $body
            },
            |$test| {
                type $kind = $theirs;
                $body
            },
        )
    };
}

fn plain_ranks(values: &[u32]) -> Vec<usize> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    Vec::from_iter(values.iter().map(|x| sorted.partition_point(|y| y < x)))
}

fn plain_minima(test: &Test) -> usize {
    let mut rows = vec![test.values.clone()];
    for k in 0..test.values.len().ilog2() as usize {
        let pairs = rows[k].iter().zip(&rows[k][1 << k..]);
        rows.push(pairs.map(|(a, b)| *a.min(b)).collect());
    }
    let least = |range: &Range<usize>| {
        let k = range.len().ilog2() as usize;
        rows[k][range.start].min(rows[k][range.end - (1 << k)]) as usize
    };
    test.ranges.iter().map(least).sum()
}

fn plain_inversions(test: &Test) -> usize {
    let mut seen = ac_library::FenwickTree::new(test.values.len(), 0);
    let greater = |rank| {
        seen.add(rank, 1);
        seen.sum(rank + 1..)
    };
    plain_ranks(&test.values).into_iter().map(greater).sum()
}

fn plain_lis(test: &Test) -> usize {
    let (mut tails, mut earlier) = (Vec::<usize>::new(), Vec::with_capacity(test.values.len()));
    for (i, x) in test.values.iter().enumerate() {
        let len = tails.partition_point(|&j| test.values[j] < *x);
        earlier.push(tails[..len].last().copied());
        match tails.get_mut(len) {
            Some(tail) => *tail = i,
            None => tails.push(i),
        }
    }
    let backwards = std::iter::successors(tails.last().copied(), |&i| earlier[i]);
    Vec::from_iter(backwards).len()
}

fn plain_halvings(memo: &mut FxHashMap<u32, usize>, n: u32) -> usize {
    if let Some(&count) = memo.get(&n) {
        return count;
    }
    let count = match n {
        0 => 1,
        _ => plain_halvings(memo, n / 2) + plain_halvings(memo, n / 3),
    };
    memo.insert(n, count);
    count
}

fn jobs() -> Vec<(&'static str, Job, Job)> {
    vec![
        on_both!("`Dsu`", structures::Dsu, ac_library::Dsu, |test, Dsu| {
            let mut dsu = Dsu::new(test.values.len());
            let merge = |range: &Range<usize>| dsu.merge(range.start, range.end - 1);
            test.ranges.iter().map(merge).sum()
        }),
        on_both!("`FastMap`", structures::FastMap<u32, usize>, HashMap<u32, usize>, |test, Map| {
            let mut counts = Map::new();
            for &value in &test.values {
                *counts.entry(value).or_default() += 1;
            }
            test.values.iter().map(|value| counts[value]).sum()
        }),
        (
            "`FenwickTree::batch`",
            |test| {
                let steps = test.ranges.iter().map(|range| match range.len() % 2 {
                    0 => Update(range.start, range.end),
                    _ => Query(range.clone()),
                });
                let mut tree = structures::FenwickTree::new(test.values.len(), 0);
                tree.batch(steps).into_iter().sum()
            },
            |test| {
                let mut tree = ac_library::FenwickTree::new(test.values.len(), 0);
                let mut total = 0;
                for range in &test.ranges {
                    match range.len() % 2 {
                        0 => tree.add(range.start, range.end),
                        _ => total += tree.sum(range.clone()),
                    }
                }
                total
            },
        ),
        (
            "`SparseTable`",
            |test| {
                let table = structures::SparseTable::<Min<u32>>::new(test.values.clone());
                let least = |range: &Range<usize>| table.prod(range.clone()) as usize;
                test.ranges.iter().map(least).sum()
            },
            plain_minima,
        ),
        (
            "`OrderedMultiset`",
            |test| {
                let mut set = structures::OrderedMultiset::new();
                let next = |&x: &u32| {
                    set.insert(x);
                    set.min_in(x + 1..).map_or(0, |&next| next as usize)
                };
                test.values.iter().map(next).sum()
            },
            |test| {
                let mut counts = BTreeMap::new();
                let next = |&x: &u32| {
                    *counts.entry(x).or_insert(0) += 1;
                    let next = counts.range(x + 1..).next();
                    next.map_or(0, |(&next, _)| next as usize)
                };
                test.values.iter().map(next).sum()
            },
        ),
        (
            "`DoubleEndedHeap`",
            |test| {
                let mut heap = structures::DoubleEndedHeap::new();
                test.values.iter().for_each(|&x| heap.push(x as usize));
                std::iter::from_fn(|| heap.pop_max()).step_by(2).sum()
            },
            |test| {
                // The usual stand-in is a heap for each end.
                let (mut high, mut low) = (BinaryHeap::new(), BinaryHeap::new());
                for &x in &test.values {
                    high.push(x as usize);
                    low.push(!x as usize);
                }
                std::hint::black_box(low);
                std::iter::from_fn(|| high.pop()).step_by(2).sum()
            },
        ),
        (
            "`compress`",
            |test| sequences::compress(&test.values).into_iter().sum(),
            |test| plain_ranks(&test.values).into_iter().sum(),
        ),
        (
            "`inversions`",
            |test| sequences::inversions(&test.values) as usize,
            plain_inversions,
        ),
        (
            "`longest_increasing_subsequence`",
            |test| sequences::longest_increasing_subsequence(&test.values).len(),
            plain_lis,
        ),
        (
            "`memoize`",
            |test| {
                let count = prelude::memoize(|count, n: u32| match n {
                    0 => 1,
                    _ => count(n / 2) + count(n / 3),
                });
                count(test.values[0])
            },
            |test| plain_halvings(&mut FxHashMap::default(), test.values[0]),
        ),
    ]
}

fn main() {
    let mut rng = Rng::new(1);
    let test = |_| {
        let len = rng.range(1..=20);
        let ends = |_| [rng.index(len), rng.index(len)];
        let ranges = (0..len).map(ends).map(|[a, b]| a.min(b)..a.max(b) + 1);
        Test {
            ranges: ranges.collect(),
            values: rng.array(len, 0..100),
        }
    };
    let tests = Vec::from_iter((0..10_000).map(test));
    let all = |job: Job| tests.iter().map(job).sum::<usize>();
    let mut table = Table::new(["Item", "Ours", "Plain", "Speed-up"]);
    for (name, ours, plain) in jobs() {
        assert_eq!(all(ours), all(plain), "{name}: the answers differ");
        let [ours, plain] = race(
            25,
            [&mut || time(|| all(ours)), &mut || time(|| all(plain))],
        );
        let cells = [millis(ours), millis(plain), speedup(plain, ours)];
        table.row([name, &cells[0], &cells[1], &cells[2]]);
    }
    print!("{table}");
}
