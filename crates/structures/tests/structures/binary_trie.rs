use generators::Rng;
use structures::BinaryTrie;

#[test]
fn agrees_with_a_list_of_keys() {
    let mut rng = Rng::new(1);
    for mask in [0, 1, 0b1111, 0xff, 0xc000_0100_0700_0003, u64::MAX] {
        let (mut trie, mut keys) = (BinaryTrie::new(), Vec::<u64>::new());
        for step in 0..1500 {
            // Keys grow longer, so that they also part above the existing branches.
            let length = u64::MAX >> 58_u32.saturating_sub(step.max(100) / 4 - 25);
            let (x, key) = (rng.bits() & (mask | 0x104), rng.bits() & mask & length);
            let mut xors = Vec::from_iter(keys.iter().map(|key| key ^ x));
            xors.sort();
            let k = rng.range(0..=keys.len());
            assert_eq!(trie.nth_xor(x, k), xors.get(k).copied());
            assert_eq!(trie.min_xor(x), xors.first().copied());
            assert_eq!(trie.max_xor(x), xors.last().copied());
            for bound in [key, rng.bits(), *xors.get(k).unwrap_or(&0)] {
                let less = xors.partition_point(|&xor| xor < bound);
                assert_eq!(trie.count_xor_less(x, bound), less);
            }
            let copies = keys.iter().filter(|&&other| other == key).count();
            assert_eq!((trie.count(key), trie.len()), (copies, keys.len()));
            assert!(copies > 0 || !trie.remove(key));
            if k < keys.len() && rng.range(200..1000) < step {
                assert!(trie.remove(keys.swap_remove(k)));
            } else {
                trie.insert(key);
                keys.push(key);
            }
        }
    }
}
