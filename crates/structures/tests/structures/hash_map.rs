use std::hash::{BuildHasher, Hash};
use structures::{FastSet, SeededState};

/// 4096 random keys in 4096 buckets exceed a load of 20 with probability below 10^-16.
fn assert_spreads<K: Hash>(key: impl Fn(u64) -> K) {
    let state = SeededState::default();
    for shift in [0, 52] {
        let mut loads = [0; 4096];
        for i in 0..4096 {
            loads[(state.hash_one(key(i)) >> shift) as usize % 4096] += 1;
        }
        assert!(loads.iter().all(|&load| load <= 20));
    }
}

#[test]
fn patterned_keys_spread_over_the_buckets() {
    for shift in 0..=52 {
        assert_spreads(|i| i << shift);
    }
    assert_spreads(|i| i as u32 * 107_897);
    assert_spreads(|i| (i, i.wrapping_neg()));
    assert_spreads(|i| (i as u8, (i >> 8) as u8));
    assert_spreads(|i| u128::from(i) << 64);
    assert_spreads(|i| format!("{i:012b}"));
    assert_spreads(|i| "\0".repeat(i as usize));
}

#[test]
fn each_map_has_its_own_function() {
    let hashes = FastSet::from_iter((0..100).map(|_| SeededState::default().hash_one(1)));
    assert_eq!(hashes.len(), 100);
}
