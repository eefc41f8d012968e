use crate::{Substitute, random_bounds, random_range, substitute, words};
use generators::Rng;
use std::ops::RangeBounds;
use structures::{BalancedSequence, NoUpdate, Sum, SumMultiset};

#[test]
fn a_sequence_follows_a_vector() {
    let mut rng = Rng::new(1);
    for len in (0..12).chain([22, 33, 90, 170, 700, 3000]) {
        let mut letters: Vec<u8> = rng.array(len, ..);
        let mut row = BalancedSequence::<Substitute>::new(words(&letters));
        for _ in 0..300 {
            let (range, letter) = (random_range(&mut rng, letters.len()), rng.range(..));
            let at = range.start;
            match rng.range(0..7) {
                0 => row.apply_range(range.clone(), substitute(&mut rng, &mut letters[range])),
                1 => {
                    row.reverse(range.clone());
                    letters[range].reverse();
                }
                2 => {
                    let mut tail = row.split_off(at);
                    tail.append(&mut row);
                    row = tail;
                    letters.rotate_left(at);
                }
                3 if at < letters.len() => assert_eq!(row.remove(at), [letters.remove(at)]),
                4 if at < letters.len() => {
                    assert_eq!(row.get(at), [letters[at]]);
                    row.set(at, vec![letter]);
                    letters[at] = letter;
                }
                5 => assert_eq!(row.max_prefix(|word| letters[..at].starts_with(word)), at),
                _ => {
                    row.insert(at, vec![letter]);
                    letters.insert(at, letter);
                }
            }
            let range = random_range(&mut rng, letters.len());
            assert_eq!(row.prod(range.clone()), letters[range]);
            assert_eq!((row.len(), &row.all_prod()), (letters.len(), &letters));
        }
        assert_eq!(row.to_vec().concat(), letters);
    }
}

#[test]
fn a_sequence_stays_shallow() {
    let mut row = BalancedSequence::<NoUpdate<Sum<u32>>, true>::default();
    for i in 0..2000 {
        row.insert([0, i / 2, i][i / 700], 1);
        row.append(&mut BalancedSequence::new([1]));
        row.reverse(i / 3..);
    }
    for count in 0..=4000 {
        let mut depth = 0;
        let found = row.max_prefix(|&sum| {
            depth += 1;
            sum as usize <= count
        });
        // There are at most 500 leaves, under five levels of branches.
        assert!(
            found == count && depth <= 5 * 11 + 32,
            "{count} takes {depth} steps"
        );
    }
}

#[test]
fn a_multiset_with_sums() {
    let mut rng = Rng::new(2);
    let (mut set, mut naive) = (SumMultiset::from_iter([4, 0, 4]), vec![0_i64, 4, 4]);
    for _ in 0..1500 {
        let (x, k, bounds) = (
            rng.range(0..=12),
            rng.range(0..=naive.len() + 1),
            random_bounds(&mut rng, 12),
        );
        let rank = naive.partition_point(|&y| y < x);
        assert_eq!((set.rank(&x), set.nth(k)), (rank, naive.get(k).copied()));
        if rng.range(0..5) < 2 {
            set.insert(x);
            naive.insert(rank, x);
        } else {
            assert_eq!(
                set.remove(&x),
                naive.contains(&x).then(|| naive.remove(rank)).is_some()
            );
        }
        let inside = naive.iter().filter(|x| bounds.contains(x));
        assert_eq!(
            (set.count_in(bounds), set.sum_in(bounds)),
            (inside.clone().count(), inside.sum())
        );
        assert_eq!(set.sum_smallest(k), naive.iter().take(k).sum());
        assert_eq!(set.sum_largest(k), naive.iter().rev().take(k).sum());
        let affordable = (1..=naive.len()).filter(|&end| naive[..end].iter().sum::<i64>() <= 3 * x);
        assert_eq!(set.max_prefix(|&sum| sum <= 3 * x), affordable.count());
    }
}

#[test]
fn pieces_of_any_height_join_and_shrink_to_nothing() {
    // Updating an empty node would panic, as it holds an infinity.
    type Row = BalancedSequence<structures::RangeAdd<ac_library::Min<i64>>, true>;
    let mut rng = Rng::new(3);
    let (mut row, mut naive) = (Row::default(), Vec::new());
    for step in 0..400 {
        let len = [0, 1, 9, 40, 300, 2000][rng.index(6)];
        let mut values = rng.array(len, 0..999_i64);
        let mut piece = Row::new(values.clone());
        if step % 2 == 0 {
            (row, piece, naive, values) = (piece, row, values, naive);
        }
        row.append(&mut piece);
        naive.append(&mut values);
        let range = random_range(&mut rng, naive.len());
        row.apply_range(range.clone(), 1);
        row.reverse(range.start / 2..range.end);
        naive[range.clone()].iter_mut().for_each(|x| *x += 1);
        naive[range.start / 2..range.end].reverse();
        let at = [0, naive.len(), naive.len().min(3), range.end][rng.index(4)];
        assert_eq!(row.split_off(at).to_vec(), naive.split_off(at));
        assert_eq!(row.all_prod(), *naive.iter().min().unwrap_or(&i64::MAX));
    }
    let mut row = Row::new(0..2000);
    for left in (0..2000).rev() {
        row.apply_range(.., 1);
        assert_eq!(
            row.partition_point(|&x| x < 2000 - left + left / 2),
            left as usize / 2
        );
        assert_eq!(row.remove(left as usize), 2000);
    }
    assert!(row.is_empty());
}
