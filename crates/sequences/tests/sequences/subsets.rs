use sequences::{set_bits, subset_sums, subsets, subsets_of_size, supersets};

#[test]
fn enumerations_agree_with_filters() {
    for n in 0..8 {
        let all = || 0..1_usize << n;
        let sums = subset_sums(&Vec::from_iter((0..n).map(|i| 3 << i)));
        for mask in all() {
            assert!(subsets(mask).eq(all().filter(|s| s & mask == *s)));
            assert!(supersets(mask, n).eq(all().filter(|s| s & mask == mask)));
            assert!(set_bits(mask).eq((0..n).filter(|i| mask >> i & 1 == 1)));
            assert_eq!(sums[mask], 3 * mask);
        }
        for k in 0..10 {
            assert!(subsets_of_size(n, k).eq(all().filter(|s| s.count_ones() as usize == k)));
        }
    }
}

#[test]
fn masks_may_fill_the_word() {
    let bits = usize::BITS as usize;
    assert_eq!(subsets_of_size(bits, 2).count(), bits * (bits - 1) / 2);
    assert!(subsets_of_size(bits, bits).eq([usize::MAX]));
    assert!(supersets(usize::MAX - 1, bits).eq([usize::MAX - 1, usize::MAX]));
}

#[test]
#[should_panic(expected = "0b100 has more than 2 bits")]
fn a_mask_outside_its_universe_panics() {
    supersets(0b100, 2).count();
}
