use game::{Grundy, Period, period};

#[test]
fn every_short_sequence_gets_its_shortest_description() {
    for n in 0..=11 {
        for bits in 0..1_u32 << n {
            let terms = Vec::from_iter((0..n).map(|i| bits >> i & 1));
            let expected = (1..=n / 2)
                .flat_map(|end| {
                    (1..=end).map(move |len| Period {
                        start: end - len,
                        len,
                    })
                })
                .find(|period| (0..n).all(|i| terms[i] == terms[period.reduce(i as u64)]));
            assert_eq!(period(&terms), expected, "{terms:?}");
        }
    }
}

#[test]
fn kayles_repeats_every_twelve_from_seventy_one() {
    let mut kayles = Grundy::dense(0..400, |pins, moves| {
        for standing in [pins - 1, pins - 2] {
            (0..=standing).for_each(|left| moves.split([left, standing - left]));
        }
    });
    let numbers = Vec::from_iter((0..400).map(|pins| kayles.number(pins)));
    assert_eq!(period(&numbers), Some(Period { start: 71, len: 12 }));
}
