use crate::{random_bounds, random_range};
use generators::Rng;
use std::ops::RangeBounds;
use structures::WaveletMatrix;

#[test]
fn agrees_with_sorting_the_range() {
    let mut rng = Rng::new(1);
    for len in (0..70).chain([128, 500]) {
        for limit in [0, 1, 4, 1000] {
            let values = rng.array(len, -limit..=limit);
            let matrix = WaveletMatrix::new(&values);
            let (mut queries, mut answers) = (Vec::new(), Vec::new());
            for _ in 0..30 {
                let range = random_range(&mut rng, len);
                let mut sorted = values[range.clone()].to_vec();
                sorted.sort();
                let k = rng.range(0..=sorted.len());
                assert_eq!(matrix.nth(range.clone(), k), sorted.get(k));
                queries.push((range.clone(), k));
                answers.push(sorted.get(k).copied());
                let bounds = random_bounds(&mut rng, limit);
                sorted.retain(|x| bounds.contains(x));
                assert_eq!(matrix.count_in(range.clone(), bounds), sorted.len());
                assert_eq!(matrix.min_in(range.clone(), bounds), sorted.first());
                assert_eq!(matrix.max_in(range, bounds), sorted.last());
            }
            let count = if len == 500 { 2049 } else { 30 };
            let found = matrix.nth_each(queries.into_iter().cycle().take(count));
            assert!(found.eq(answers.iter().map(Option::as_ref).cycle().take(count)));
        }
    }
}

#[test]
#[should_panic(expected = "the range 0..3 is not within 0..2")]
fn a_range_past_the_end_panics() {
    WaveletMatrix::new(&[1, 2]).nth(..3, 0);
}
