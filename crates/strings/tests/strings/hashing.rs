use crate::{ranges, words};
use generators::Rng;
use std::collections::HashMap;
use strings::{RollingHash, StringHash};

#[test]
fn hashes_are_equal_exactly_for_equal_strings() {
    let (words, mut seen) = (words(), HashMap::new());
    for s in words.iter().filter(|s| s.len() < 30) {
        let hashes = RollingHash::new(s);
        for range in ranges(s.len()) {
            let (hash, part) = (hashes.get(range.clone()), &s[range.clone()]);
            assert_eq!(hash, StringHash::new(part));
            assert_eq!(*seen.entry(hash).or_insert(part), part);
            assert_eq!(
                hashes.get(..range.start).concat(hash),
                hashes.get(..range.end)
            );
        }
    }
}

#[test]
fn common_prefixes() {
    let (words, mut rng) = (words(), Rng::new(1));
    for _ in 0..4000 {
        let [s, t] = [(); 2].map(|_| &words[rng.range(240..words.len())]);
        let (i, j) = (rng.range(0..=s.len()), rng.range(0..=t.len()));
        let end = rng.range(j..=t.len());
        let pairs = s[i..].iter().zip(&t[j..end]);
        let lcp = RollingHash::new(s).lcp(i.., &RollingHash::new(t), j..end);
        assert_eq!(lcp, pairs.take_while(|(a, b)| a == b).count());
    }
}

#[test]
fn the_classic_collisions_do_not_collide() {
    let thue_morse = |flip| Vec::from_iter((0..4096_u32).map(|i| i.count_ones() % 2 == flip));
    assert_ne!(
        StringHash::new(&thue_morse(0)),
        StringHash::new(&thue_morse(1))
    );
    assert_ne!(StringHash::new(&[0, 1]), StringHash::new(&[1]));
    for congruent in [-1_i64, 7 + (1 << 61) - 1] {
        assert_ne!(StringHash::new(&[7_i64]), StringHash::new(&[congruent]));
    }
}
