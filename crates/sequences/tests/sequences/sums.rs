use crate::{arrays, ranges};
use ac_library::ModInt998244353 as Mint;
use generators::Rng;
use sequences::{DifferenceArray, DifferenceArray2d, PrefixSums, PrefixSums2d};

#[test]
fn prefix_sums() {
    for values in arrays() {
        let sums = PrefixSums::new(values.iter().copied());
        for range in ranges(values.len()) {
            assert_eq!(sums.sum(range.clone()), values[range].iter().sum());
        }
    }
    let sums = PrefixSums::new([-1, 3].map(Mint::new));
    assert_eq!(sums.as_slice(), [0, -1, 2].map(Mint::new));
}

#[test]
fn unsigned_difference_arrays() {
    let mut rng = Rng::new(1);
    for len in 0..9 {
        let (mut array, mut values) = (DifferenceArray::new(len), vec![0; len]);
        for range in ranges(len) {
            let delta = rng.range(0..10_u64.pow(17));
            array.add(range.clone(), delta);
            values[range].iter_mut().for_each(|x| *x += delta);
            assert_eq!(array.values(), values);
        }
    }
}

#[test]
fn unsigned_grids() {
    let mut rng = Rng::new(1);
    for (height, width) in [(0, 0), (2, 0), (1, 1), (1, 4), (4, 1), (3, 5)] {
        let rectangles = || ranges(height).flat_map(|r| ranges(width).map(move |c| (r.clone(), c)));
        let mut array = DifferenceArray2d::new(height, width);
        let mut grid = vec![vec![0_u64; width]; height];
        for (rows, columns) in rectangles() {
            let delta = rng.range(0..100);
            array.add(rows.clone(), columns.clone(), delta);
            for row in &mut grid[rows] {
                row[columns.clone()].iter_mut().for_each(|x| *x += delta);
            }
            assert_eq!(array.values(), grid);
        }
        let sums = PrefixSums2d::new(&grid);
        for (rows, columns) in rectangles() {
            let cells = grid[rows.clone()].iter().flat_map(|r| &r[columns.clone()]);
            assert_eq!(cells.sum::<u64>(), sums.sum(rows, columns));
        }
    }
}

#[test]
#[should_panic(expected = "row 1 has 1 cells, not 2")]
fn a_ragged_grid_panics() {
    PrefixSums2d::new(&[vec![1, 2], vec![3]]);
}

#[test]
#[should_panic(expected = "the range 2..1 is not within 0..3")]
fn a_reversed_range_panics() {
    let (start, end) = (2, 1);
    PrefixSums::new([1, 2, 3]).sum(start..end);
}

#[test]
fn many_ranges_at_once() {
    let sums = sequences::PrefixSums::new(0..200_usize);
    for count in [0, 1, 63, 64, 65, 200] {
        let naive = (0..count).map(|i| (i / 2..i).sum::<usize>());
        assert!(sums.sum_each((0..count).map(|i| i / 2..i)).eq(naive));
    }
}
