use generators::Rng;
use std::collections::BTreeSet;
use structures::{DenseSet, RangeDsu, XorBasis};

#[test]
fn a_dense_set() {
    let mut rng = Rng::new(1);
    for limit in [0, 1, 2, 63, 64, 65, 4096, 4097, 300_000] {
        for (mut set, mut naive) in [
            (DenseSet::new(limit), BTreeSet::new()),
            (
                DenseSet::from_fn(limit, |x| x % 999 == 1),
                (1..limit).step_by(999).collect(),
            ),
        ] {
            for _ in 0..300 {
                let (x, y) = (rng.range(0..=limit + 1), rng.range(0..=limit + 70));
                assert_eq!(set.contains(x), naive.contains(&x));
                assert_eq!(set.min_in(x..y), naive.range(x..y.max(x)).next().copied());
                assert_eq!(
                    set.max_in(x..y),
                    naive.range(x..y.max(x)).next_back().copied()
                );
                assert_eq!(set.max_in(..), naive.last().copied());
                if x < limit && rng.range(0..2) == 0 {
                    assert_eq!(set.insert(x), naive.insert(x));
                } else {
                    let x = set.min_in(x..).unwrap_or(x);
                    assert_eq!(set.remove(x), naive.remove(&x));
                }
            }
        }
    }
}

#[test]
fn an_xor_basis() {
    let mut rng = Rng::new(2);
    for mask in [0, 7, 0xff, 0x8000_0000_0000_0107, u64::MAX].repeat(6) {
        let (mut basis, mut span) = (XorBasis::new(), BTreeSet::from([0]));
        for _ in 0..7 {
            let x = rng.bits() & mask;
            let shifted = BTreeSet::from_iter(span.iter().map(|y| x ^ y));
            assert_eq!(
                (Some(&basis.min_xor(x)), Some(&basis.max_xor(x))),
                (shifted.first(), shifted.last())
            );
            assert_eq!(
                (basis.contains(x), !basis.insert(x)),
                (span == shifted, span == shifted)
            );
            span.extend(shifted);
            assert!((0..).map_while(|k| basis.nth(k)).eq(span.iter().copied()));
        }
        assert_eq!(XorBasis::from_iter(span), basis);
    }
    assert_eq!(
        XorBasis::from_iter((0..64).map(|bit| u64::MAX << bit)).nth(u64::MAX),
        Some(u64::MAX)
    );
}

#[test]
fn merging_ranges() {
    let mut rng = Rng::new(3);
    for len in 0..60 {
        let (mut dsu, mut naive, mut is_leader) = (
            RangeDsu::new(len),
            ac_library::Dsu::new(len),
            vec![true; len],
        );
        for _ in 0..6 {
            let count = rng.range(0..=len.div_ceil(2));
            let (a, b) = (rng.range(0..=len - count), rng.range(0..=len - count));
            dsu.merge(a, b, count, |stays, goes| {
                assert!(is_leader[stays] && std::mem::take(&mut is_leader[goes]))
            });
            for i in 0..count {
                naive.merge(a + i, b + i);
            }
            for (i, &is_leader) in is_leader.iter().enumerate() {
                assert!(naive.same(i, dsu.leader(i)) && dsu.same(i, naive.leader(i)));
                assert_eq!(is_leader, dsu.leader(i) == i);
            }
        }
    }
}

#[test]
fn xor_bases_intersect_in_the_values_of_both() {
    let mut rng = generators::Rng::new(7);
    for round in 0..200 {
        let [x, y] = [round % 7, round % 5].map(|len| XorBasis::from_iter(rng.array(len, 0..64)));
        let common = (0..64).filter(|&value| x.contains(value) && y.contains(value));
        assert_eq!(x.intersection(&y), common.collect());
    }
}

#[test]
fn a_double_ended_heap_follows_a_sorted_vector() {
    let mut rng = Rng::new(9);
    for (len, limit) in (0..30).flat_map(|len| [(len, 3), (len, 999)]) {
        let mut sorted = rng.array(len, 0..limit);
        let mut heap = structures::DoubleEndedHeap::from_iter(sorted.clone());
        for _ in 0..100 {
            sorted.sort();
            assert_eq!(
                (heap.peek_min(), heap.peek_max()),
                (sorted.first(), sorted.last())
            );
            assert_eq!(
                (heap.len(), heap.is_empty()),
                (sorted.len(), sorted.is_empty())
            );
            match rng.index(4) {
                0 => assert_eq!(heap.pop_max(), sorted.pop()),
                1 => assert_eq!(
                    heap.pop_min(),
                    (!sorted.is_empty()).then(|| sorted.remove(0))
                ),
                _ => {
                    sorted.push(rng.range(0..limit));
                    heap.push(sorted[sorted.len() - 1]);
                }
            }
        }
    }
}
