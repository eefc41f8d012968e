//! Recursion, memoisation and arrays. The rivals are nested functions and nested `Vec`s.

// The loops are those of a contest.
#![allow(clippy::needless_range_loop)]

use bench::{Table, keep_memory_fresh, millis, race, time};
use prelude::*;
use std::hint::black_box;

pub fn print() {
    keep_memory_fresh();
    let mut table = Table::new(["Work", "By hand", "`prelude`", "Time over hand-written"]);
    recursion(&mut table);
    tables(&mut table);
    arrays(&mut table);
    println!("{table}");
}

fn compare(table: &mut Table, work: &str, by_hand: &dyn Fn() -> u64, ours: &dyn Fn() -> u64) {
    assert_eq!(by_hand(), ours(), "{work}");
    let [by_hand, ours] = race(9, [&mut || time(by_hand), &mut || time(ours)]);
    let ratio = format!("{:.2}×", ours.div_duration_f64(by_hand));
    table.row([work, &millis(by_hand), &millis(ours), &ratio]);
}

fn recursion(table: &mut Table) {
    let (n, mut rng) = (black_box(200_000), Rng::new(1));
    let mut graph = vec![vec![]; n];
    for v in 1..n {
        let parent = rng.range(0..v);
        graph[parent].push(v);
        graph[v].push(parent);
    }
    fn sizes(
        graph: &[Vec<usize>],
        size: &mut [u64],
        order: &mut Vec<usize>,
        v: usize,
        parent: usize,
    ) {
        order.push(v);
        for &u in &graph[v] {
            if u != parent {
                sizes(graph, size, order, u, v);
                size[v] += size[u];
            }
        }
    }
    let by_hand = || {
        let (mut size, mut order) = (vec![1; n], vec![]);
        sizes(&graph, &mut size, &mut order, 0, n);
        size[order[n / 2]] + size[1]
    };
    let ours = || {
        let (mut size, mut order) = (vec![1; n], vec![]);
        recurse_mut(
            (&mut size, &mut order),
            (0, n),
            |dfs, (size, order), (v, parent)| {
                order.push(v);
                for &u in &graph[v] {
                    if u != parent {
                        dfs((size, order), (u, v));
                        size[v] += size[u];
                    }
                }
            },
        );
        size[order[n / 2]] + size[1]
    };
    compare(
        table,
        "`recurse_mut`: subtree sizes, 200,000 vertices",
        &by_hand,
        &ours,
    );

    fn queens(all: u32, columns: u32, left: u32, right: u32) -> u64 {
        let (mut free, mut count) = (all & !(columns | left | right), u64::from(columns == all));
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            count += queens(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        count
    }
    let all = black_box((1_u32 << 12) - 1);
    let ours = || {
        recurse((0_u32, 0_u32, 0_u32), |queens, (columns, left, right)| {
            let (mut free, mut count) =
                (all & !(columns | left | right), u64::from(columns == all));
            while free != 0 {
                let bit = free & free.wrapping_neg();
                free ^= bit;
                count += queens((columns | bit, (left | bit) << 1, (right | bit) >> 1));
            }
            count
        })
    };
    compare(
        table,
        "`recurse`: 12 queens",
        &|| queens(all, 0, 0, 0),
        &ours,
    );
}

fn tables(table: &mut Table) {
    const UNKNOWN: u64 = u64::MAX;
    let mut rng = Rng::new(2);
    let n = black_box(400);
    let mut sums = rng.array(n + 1, 0..1_000_000_000_u64);
    sums.sort();
    fn merge(sums: &[u64], memo: &mut [Vec<u64>], l: usize, r: usize) -> u64 {
        if memo[l][r] == UNKNOWN {
            let splits = (l + 1..r).map(|m| merge(sums, memo, l, m) + merge(sums, memo, m, r));
            memo[l][r] = splits.min().map_or(0, |cost| cost + sums[r] - sums[l]);
        }
        memo[l][r]
    }
    let by_hand = || merge(&sums, &mut vec![vec![UNKNOWN; n + 1]; n + 1], 0, n);
    let ours = || {
        memoize_table([n + 1, n + 1], |merge, [l, r]| -> u64 {
            let splits = (l + 1..r).map(|m| merge([l, m]) + merge([m, r]));
            splits.min().map_or(0, |cost| cost + sums[r] - sums[l])
        })([0, n])
    };
    compare(table, "`memoize_table`: merging 400 piles", &by_hand, &ours);

    let n = black_box(2000);
    let [s, t] = [0; 2].map(|_| rng.array(n, b'a'..=b'z'));
    fn common(s: &[u8], t: &[u8], memo: &mut [Vec<u64>], i: usize, j: usize) -> u64 {
        if memo[i][j] == UNKNOWN {
            memo[i][j] = if i == 0 || j == 0 {
                0
            } else if s[i - 1] == t[j - 1] {
                common(s, t, memo, i - 1, j - 1) + 1
            } else {
                common(s, t, memo, i - 1, j).max(common(s, t, memo, i, j - 1))
            };
        }
        memo[i][j]
    }
    let by_hand = || common(&s, &t, &mut vec![vec![UNKNOWN; n + 1]; n + 1], n, n);
    let ours = || {
        memoize_table([n + 1, n + 1], |common, [i, j]| -> u64 {
            if i == 0 || j == 0 {
                0
            } else if s[i - 1] == t[j - 1] {
                common([i - 1, j - 1]) + 1
            } else {
                common([i - 1, j]).max(common([i, j - 1]))
            }
        })([n, n])
    };
    compare(
        table,
        "`memoize_table`: common subsequence, 2,000 letters",
        &by_hand,
        &ours,
    );
}

fn arrays(table: &mut Table) {
    let (n, mut rng) = (black_box(300), Rng::new(4));
    let lengths = rng.array(n * n, 1..1_000_000_u64);
    let by_hand = || {
        let mut d: Vec<_> = lengths.chunks(n).map(<[u64]>::to_vec).collect();
        for k in 0..n {
            for i in 0..n {
                for j in 0..n {
                    d[i][j] = d[i][j].min(d[i][k] + d[k][j]);
                }
            }
        }
        d.iter().flatten().sum()
    };
    let ours = || {
        let mut d = Array::from_fn([n, n], |[i, j]| lengths[i * n + j]);
        for k in 0..n {
            for i in 0..n {
                for j in 0..n {
                    chmin!(d[i][j], d[i][k] + d[k][j]);
                }
            }
        }
        d.iter().sum()
    };
    compare(
        table,
        "`Array`, `chmin!`: Floyd–Warshall, 300 vertices",
        &by_hand,
        &ours,
    );

    let (n, room) = black_box((100, 50_000));
    let items = [rng.array(n, 1..2000_usize), rng.array(n, 1..1_000_000)];
    let by_hand = || {
        let mut best = vec![vec![0_u64; room + 1]; n + 1];
        for i in 0..n {
            let (size, value) = (items[0][i], items[1][i] as u64);
            for w in 0..room + 1 {
                best[i + 1][w] = best[i][w];
            }
            for w in size..room + 1 {
                best[i + 1][w] = best[i + 1][w].max(best[i][w - size] + value);
            }
        }
        best[n][room]
    };
    let ours = || {
        let mut best = Array::new([n + 1, room + 1], 0_u64);
        for i in 0..n {
            let (size, value) = (items[0][i], items[1][i] as u64);
            for w in 0..room + 1 {
                best[i + 1][w] = best[i][w];
            }
            for w in size..room + 1 {
                chmax!(best[i + 1][w], best[i][w - size] + value);
            }
        }
        best[n][room]
    };
    compare(
        table,
        "`Array`, `chmax!`: knapsack, 100 × 50,000",
        &by_hand,
        &ours,
    );

    let n = black_box(150);
    let by_hand = || {
        let mut ways = vec![vec![vec![1_u64; n]; n]; n];
        for i in 1..n {
            for j in 1..n {
                for k in 1..n {
                    ways[i][j][k] =
                        (ways[i - 1][j][k] + ways[i][j - 1][k] + ways[i][j][k - 1]) % 998_244_353;
                }
            }
        }
        ways[n - 1][n - 1][n - 1]
    };
    let ours = || {
        let mut ways = Array::new([n, n, n], 1_u64);
        for i in 1..n {
            for j in 1..n {
                for k in 1..n {
                    ways[[i, j, k]] =
                        (ways[[i - 1, j, k]] + ways[[i, j - 1, k]] + ways[[i, j, k - 1]])
                            % 998_244_353;
                }
            }
        }
        ways[[n - 1; 3]]
    };
    compare(table, "`Array`: paths in a cube of 150", &by_hand, &ours);
}
