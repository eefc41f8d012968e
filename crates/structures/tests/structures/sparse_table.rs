use ac_library::{Min, ModInt998244353 as Mint};
use generators::Rng;
use structures::{Affine, Composition, SparseTable};

#[test]
fn every_range_of_a_non_commutative_monoid() {
    let mut rng = Rng::new(1);
    for len in (0..70).chain([127, 128, 129, 300]) {
        let mut draw = || Mint::new(rng.bits());
        let functions: Vec<_> = (0..len).map(|_| Affine::new(draw(), draw())).collect();
        let table = SparseTable::<Composition<Mint>>::new(functions.clone());
        for start in 0..=len {
            let ranges = || (start..=len).map(|end| start..end);
            assert!(
                table
                    .prod_each(ranges())
                    .eq(ranges().map(|range| table.prod(range)))
            );
            let mut fold = Affine::identity();
            assert_eq!(table.prod(start..start), fold);
            for (last, &f) in functions.iter().enumerate().skip(start) {
                fold = fold.then(f);
                assert_eq!(table.prod(start..=last), fold);
            }
        }
    }
}

#[test]
#[should_panic(expected = "the range 1..4 is not within 0..3")]
fn a_range_past_the_end_panics() {
    SparseTable::<Min<u8>>::new(vec![1, 2, 3]).prod(1..4);
}
