//! The spread of keys, and the tables against those of std.

use hashing::{Entry, FastMap, FastSet, Numbering, SeededHasher};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};
use std::mem::take;

/// 4096 random keys in 4096 buckets exceed a load of 20 with probability below 10^-16.
fn assert_spreads<K: Hash>(key: impl Fn(u64) -> K) {
    let state = SeededHasher::default();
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
    let hashes = FastSet::from_iter((0..100).map(|_| SeededHasher::default().hash_one(1)));
    assert_eq!(hashes.len(), 100);
}

#[test]
fn a_fast_map_is_used_as_a_hash_map() {
    let mut ids = FastMap::new();
    for key in ["b", "a", "c"] {
        ids.insert(key.to_owned(), ids.len());
    }
    *ids.entry(ids.len().to_string()).or_default() += 7;
    assert_eq!((ids.remove("c"), ids["a"], ids["3"]), (Some(2), 1, 7));
    for (_, id) in &mut ids {
        *id *= 2;
    }
    assert_eq!((&ids).into_iter().map(|(_, id)| id).sum::<usize>(), 16);
    assert_eq!(ids, ids.clone().into_iter().collect());
    assert_eq!(ids.clone().into_keys().min().as_deref(), Some("3"));
    assert_eq!(ids.into_values().max(), Some(14));
    assert_eq!(format!("{:?}", FastMap::from([(1, 2)])), "{1: 2}");
}

#[test]
fn a_fast_set_is_used_as_a_hash_set() {
    let (mut a, b) = (FastSet::with_capacity(9), FastSet::from_iter([1, 2]));
    a.insert(a.len());
    a.extend([1]);
    let expected = [&[1][..], &[0, 1, 2], &[0, 2], &[0]].map(|keys| keys.iter().copied().collect());
    assert_eq!([&a & &b, &a | &b, &a ^ &b, &a - &b], expected);
    assert!(a != b && a.intersection(&b).eq([&1]));
}

/// Eight of these share each hash, so that lists grow long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Colliding(u32);

impl Hash for Colliding {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(self.0 / 8);
    }
}

#[test]
fn a_fast_map_matches_a_tree_map() {
    let mut rng = generators::Rng::new(1);
    for keys in [1, 3, 20, 600] {
        let (mut map, mut twin) = (
            FastMap::<Colliding, u32>::new(),
            BTreeMap::<Colliding, u32>::new(),
        );
        for step in 0..6000 {
            let key = Colliding(rng.range(0..keys));
            match rng.range(0..1000) {
                0 => {
                    map.clear();
                    twin.clear();
                }
                1 => assert_eq!(BTreeMap::from_iter(map.drain()), take(&mut twin)),
                2 => map.shrink_to_fit(),
                3 => map.reserve(100),
                4..10 => {
                    map.retain(|key, value| (key.0 + *value) % 3 > 0);
                    twin.retain(|key, value| (key.0 + *value) % 3 > 0);
                }
                20..200 => assert_eq!(map.remove_entry(&key), twin.remove_entry(&key)),
                200..400 => assert_eq!(
                    map.entry(key).and_modify(|x| *x += 1).or_insert(step),
                    twin.entry(key).and_modify(|x| *x += 1).or_insert(step)
                ),
                400..500 => match map.entry(key) {
                    Entry::Occupied(entry) => assert_eq!(Some(entry.remove()), twin.remove(&key)),
                    Entry::Vacant(entry) => assert_eq!(twin.insert(key, *entry.insert(7)), None),
                },
                500..700 => assert_eq!(map.insert(key, step), twin.insert(key, step)),
                _ => assert_eq!(map.get_key_value(&key), twin.get_key_value(&key)),
            }
            assert!(map.len() == twin.len() && map.len() <= map.capacity());
        }
        assert_eq!(BTreeMap::from_iter(map), twin);
    }
}

#[test]
fn a_fast_map_keeps_the_order_of_arrival() {
    let mut map = FastMap::from_iter([5, 1, 4, 1, 2].map(|key| (key, ())));
    assert!(map.keys().eq(&[5, 1, 4, 2]));
    map.remove(&5);
    assert!(map.keys().eq(&[2, 1, 4]));
}

#[test]
fn keys_are_numbered_in_order_of_first_sight() {
    let (mut rng, mut numbering) = (generators::Rng::new(3), Numbering::default());
    for len in [1000, 0, 0, 5, 1000] {
        let mut seen = Vec::new();
        for key in rng.array(len, 0..700).into_iter().map(Colliding) {
            let known = seen.iter().position(|&other| other == key);
            assert_eq!(numbering.number_of(&key), known);
            assert_eq!(numbering.number(key), known.unwrap_or(seen.len()));
            seen.extend(known.is_none().then_some(key));
        }
        assert!(
            (0..numbering.key_count())
                .map(|i| numbering.key_of(i))
                .eq(&seen)
        );
        numbering.reset();
    }
}

#[test]
fn a_batch_runs_its_steps_in_order() {
    for len in [0, 1, 17, 512, 2000] {
        let steps = (0..len).map(|i| (i * i % 301, i));
        let (mut map, mut twin, mut runs) = (FastMap::new(), BTreeMap::new(), 0);
        map.batch(
            steps,
            |step| &step.0,
            |map, (key, i)| {
                assert_eq!((map.insert(key, i), i), (twin.insert(key, i), runs));
                runs += 1;
            },
        );
        assert_eq!(runs, len);
    }
}
