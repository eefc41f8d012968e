use generators::Rng;
use structures::BitSet;

#[test]
fn agrees_with_a_vector_of_bools() {
    let mut rng = Rng::new(1);
    for len in [0, 1, 63, 64, 65, 128, 129, 8256, 8257, 20_000] {
        let mut draw = |odds| Vec::from_iter((0..len).map(|_| rng.range(0..odds) == 0));
        let (a, b) = (draw(2), draw(90));
        let (x, y) = (BitSet::from_iter(a.clone()), BitSet::from_iter(b.clone()));
        let expect = |bit: &dyn Fn(usize) -> bool| BitSet::from_iter((0..len).map(bit));
        assert!((0..len).all(|i| x[i] == a[i]));
        assert!(y.ones().eq((0..len).filter(|&i| b[i])));
        assert_eq!((y.any(), y.len()), (b.contains(&true), len));
        assert_eq!(&x & &y, expect(&|i| a[i] & b[i]));
        assert_eq!(&x | &y, expect(&|i| a[i] | b[i]));
        assert_eq!(&x ^ &y, expect(&|i| a[i] ^ b[i]));
        assert_eq!(!&x, expect(&|i| !a[i]));
        assert_eq!(x.count_ones(), x.ones().count());
        assert_eq!(x.count_common(&y), (&x & &y).ones().count());
        let shifts = [0, 1, 63, 64, 65, 128, len, usize::MAX];
        for shift in shifts.into_iter().chain(rng.array(9, 0..=len)) {
            let up = |i: usize| i >= shift && a[i - shift];
            assert_eq!(&x << shift, expect(&up));
            assert_eq!(&x >> shift, expect(&|i| shift < len - i && a[i + shift]));
            let mut sums = x.clone();
            sums.or_shifted(shift);
            assert_eq!(sums, expect(&|i| a[i] || up(i)));
        }
    }
}

#[test]
fn bits_can_be_cleared() {
    let mut bits = BitSet::from_iter([true; 3]);
    bits.set(1, false);
    bits.set(2, true);
    assert_eq!(format!("{bits:?}"), "{0, 2}");
}

#[test]
#[should_panic(expected = "bit 3 is not within 0..3")]
fn a_bit_in_the_padding_panics() {
    BitSet::new(3).set(3, true);
}

#[test]
#[should_panic(expected = "the bitsets have lengths 3 and 4")]
fn unequal_lengths_panic() {
    let _ = &BitSet::new(3) | &BitSet::new(4);
}
