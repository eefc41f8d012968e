//! Stable sorting that is compiled once. Each call of std's sort adds its own copy of the
//! algorithm to the tool, and a contestant waits for the first build.

use std::cmp::Ordering;

pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

pub fn sort_by<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps_that_sort(items.len(), &|a, b| order(&items[a], &items[b]));
    for (place, source) in swaps.into_iter().enumerate() {
        items.swap(place, source);
    }
}

/// The entries of a hash map, by their keys. It costs a build far less than a `BTreeMap` does.
pub fn by_keys<K: Ord, V>(map: impl IntoIterator<Item = (K, V)>) -> Vec<(K, V)> {
    let mut entries = Vec::from_iter(map);
    sort_by(&mut entries, |a, b| a.0.cmp(&b.0));
    entries
}

/// For each place in turn, the place to swap it with.
fn swaps_that_sort(len: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|&a, &b| order(a, b));
    let (mut held_at, mut place_of) = (Vec::from_iter(0..len), Vec::from_iter(0..len));
    for (place, source) in sources.iter_mut().enumerate() {
        *source = place_of[*source];
        held_at[*source] = held_at[place];
        place_of[held_at[place]] = *source;
    }
    sources
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_stable_sort_of_std() {
        let mut rng = generators::Rng::new(1);
        for len in 0..60 {
            let mut ours = Vec::from_iter((0..len).map(|index| (rng.range(0..9), index)));
            let mut expected = ours.clone();
            expected.sort_by_key(|&(key, _): &(u8, _)| key);
            super::sort_by_key(&mut ours, |&(key, _)| key);
            assert_eq!(ours, expected);
        }
    }
}
