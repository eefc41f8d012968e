//! `memoize` against a recursion over `FxHashMap`.
//!
//! Each run has a process of its own, as a solution has: one process gets only so many huge pages.

use bench::{Table, millis, race, succeed, time};
use prelude::{Rng, memoize};
use rustc_hash::FxHashMap;
use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

/// The argument that makes this program run [`child`].
pub const CHILD: &str = "--once";

struct Job {
    work: String,
    size: u64,
    /// By hand, and ours.
    rivals: [fn(u64) -> u64; 2],
}

/// A map's cost depends on how lately it has grown, so several sizes are tried.
fn jobs() -> Vec<Job> {
    let quotients = (9..=14).map(|digits| Job {
        work: format!("quotients of 10^{digits}"),
        size: 10_u64.pow(digits),
        rivals: [divide_by_hand, divide],
    });
    let knapsacks = [2000, 4000, 8000].map(|room| Job {
        work: format!("knapsack, 100 × {room}"),
        size: room,
        rivals: [pack_by_hand, pack],
    });
    quotients.chain(knapsacks).collect()
}

pub fn print() {
    let mut table = Table::new(["Work", "`FxHashMap`", "`memoize`", "Time over hand-written"]);
    for (index, job) in jobs().iter().enumerate() {
        let [expected, answer] = job.rivals.map(|rival| rival(job.size));
        assert_eq!(answer, expected, "{}", job.work);
        let once = |side: &str| {
            let mut command = Command::new(std::env::current_exe().unwrap());
            let nanos = succeed(command.args([CHILD, &index.to_string(), side]));
            Duration::from_nanos(nanos.trim().parse().unwrap())
        };
        let [by_hand, ours] = race(25, [&mut || once("0"), &mut || once("1")]);
        let ratio = format!("{:.2}×", ours.div_duration_f64(by_hand));
        table.row([&job.work, &millis(by_hand), &millis(ours), &ratio]);
    }
    println!("{table}");
}

/// Given the indexes of a job and of a rival, prints the nanoseconds of one run.
pub fn child(indexes: &[String]) {
    let [job, side]: [usize; 2] = [0, 1].map(|i| indexes[i].parse().unwrap());
    let Job { size, rivals, .. } = jobs()[job];
    println!("{}", time(|| rivals[side](black_box(size))).as_nanos());
}

fn divide(n: u64) -> u64 {
    memoize(|divide, n: u64| {
        let parts = if n == 0 { 2..2 } else { 2..20 };
        parts.fold(1, |sum: u64, d| sum.wrapping_add(divide(n / d)))
    })(n)
}

fn divide_by_hand(n: u64) -> u64 {
    fn divide(memo: &mut FxHashMap<u64, u64>, n: u64) -> u64 {
        if let Some(&value) = memo.get(&n) {
            return value;
        }
        let parts = if n == 0 { 2..2 } else { 2..20 };
        let value = parts.fold(1, |sum: u64, d| sum.wrapping_add(divide(memo, n / d)));
        memo.insert(n, value);
        value
    }
    divide(&mut FxHashMap::default(), n)
}

fn items() -> Vec<u64> {
    Rng::new(3).array(100, 1..200)
}

fn pack(room: u64) -> u64 {
    let items = items();
    memoize(|pack, (i, room): (usize, u64)| -> u64 {
        match items.get(i) {
            None => 0,
            Some(&size) if size > room => pack((i + 1, room)),
            Some(&size) => pack((i + 1, room)).max(pack((i + 1, room - size)) + i as u64),
        }
    })((0, room))
}

fn pack_by_hand(room: u64) -> u64 {
    fn pack(items: &[u64], memo: &mut FxHashMap<(usize, u64), u64>, i: usize, room: u64) -> u64 {
        if let Some(&value) = memo.get(&(i, room)) {
            return value;
        }
        let mut rest = |room| pack(items, memo, i + 1, room);
        let value = match items.get(i) {
            None => 0,
            Some(&size) if size > room => rest(room),
            Some(&size) => rest(room).max(rest(room - size) + i as u64),
        };
        memo.insert((i, room), value);
        value
    }
    pack(&items(), &mut FxHashMap::default(), 0, room)
}
