use crate::{Concat, Substitute, random_range, substitute, words};
use generators::Rng;
use std::fmt::Debug;
use std::ops::{AddAssign, Sub};
use structures::{DualSegtree, FenwickTree, LazySegtree, Segtree};

#[test]
fn plain() {
    let mut rng = Rng::new(1);
    for len in 0..35 {
        let mut letters: Vec<u8> = rng.array(len, ..);
        // A filter hides the length.
        let mut tree = Segtree::<Concat>::new(words(&letters).filter(|_| true));
        for _ in 0..60 {
            let (range, most) = (random_range(&mut rng, len), rng.range(0..=len));
            let (l, r) = (range.start, range.end);
            assert_eq!(tree.prod(l..r), letters[l..r]);
            assert_eq!(tree.all_prod(), letters);
            let from_l = |word: &Vec<u8>| word.len() <= most && letters[l..].starts_with(word);
            assert_eq!(tree.max_right(l, from_l), len.min(l + most));
            let to_r = |word: &Vec<u8>| word.len() <= most && letters[..r].ends_with(word);
            assert_eq!(tree.min_left(r, to_r), r.saturating_sub(most));
            if l < len {
                assert_eq!(tree.get(l), [letters[l]]);
                letters[l] = rng.range(..);
                tree.set(l, vec![letters[l]]);
            }
        }
        assert_eq!(tree.clone().get_slice().concat(), letters);
    }
}

#[test]
fn lazy() {
    let mut rng = Rng::new(2);
    for len in 0..35 {
        let mut letters: Vec<u8> = rng.array(len, ..);
        let mut tree = LazySegtree::<Substitute>::new(words(&letters));
        for _ in 0..80 {
            let range = random_range(&mut rng, len);
            tree.apply_range(range.clone(), substitute(&mut rng, &mut letters[range]));
            let (range, most) = (random_range(&mut rng, len), rng.range(0..=len));
            let (l, r) = (range.start, range.end);
            assert_eq!(tree.prod(l..r), letters[l..r]);
            assert_eq!(tree.all_prod(), letters);
            let from_l = |word: Vec<u8>| word.len() <= most && letters[l..].starts_with(&word);
            assert_eq!(tree.max_right(l, from_l), len.min(l + most));
            let to_r = |word: Vec<u8>| word.len() <= most && letters[..r].ends_with(&word);
            assert_eq!(tree.min_left(r, to_r), r.saturating_sub(most));
            if r < len {
                assert_eq!(tree.get(r), [letters[r]]);
                letters[r] = rng.range(..);
                tree.set(r, vec![letters[r]]);
                tree.apply(l, substitute(&mut rng, &mut letters[l..=l]));
            }
        }
    }
}

#[test]
fn dual() {
    let mut rng = Rng::new(3);
    for len in 0..35 {
        let mut naive = vec![vec![0]; len];
        let mut tree = DualSegtree::<Concat>::new(naive.clone());
        for letter in 0..40 {
            let range = random_range(&mut rng, len);
            tree.apply_range(range.clone(), vec![letter]);
            naive[range].iter_mut().for_each(|word| word.push(letter));
            let i = rng.range(0..=3 * len);
            if i < len {
                naive[i].clear();
                tree.set(i, Vec::new());
            }
            assert_eq!(Vec::from_iter((0..len).map(|i| tree.get(i))), naive);
        }
    }
}

fn check_fenwick<T: Copy + Default + AddAssign + Sub<Output = T> + Ord + Debug + From<u32>>() {
    let mut rng = Rng::new(4);
    for len in (0..20).chain([63, 64, 65, 71, 72, 511, 512, 513, 4096, 4200]) {
        let mut values: Vec<u32> = rng.array(len, 0..3);
        let mut built = FenwickTree::from_iter(values.iter().map(|&x| T::from(x)));
        let mut added = FenwickTree::new(len, T::default());
        (0..len).for_each(|i| added.add(i, T::from(values[i])));
        for _ in 0..60 {
            let range = random_range(&mut rng, len);
            let sum = T::from(values[range.clone()].iter().sum());
            let most = rng.range(0..=values.iter().sum::<u32>() + 1);
            let sums = values.iter().scan(0, |sum, x| {
                *sum += x;
                Some(*sum)
            });
            let count = sums.take_while(|&sum| sum <= most).count();
            for tree in [&mut built, &mut added] {
                assert_eq!(tree.sum(range.clone()), sum);
                assert_eq!(tree.max_prefix(|&sum| sum <= most.into()), count);
                if range.start < len {
                    tree.add(range.start, T::from(2));
                }
            }
            values
                .iter_mut()
                .skip(range.start)
                .take(1)
                .for_each(|x| *x += 2);
        }
    }
}

#[test]
fn fenwick() {
    check_fenwick::<u32>();
    check_fenwick::<i128>();
}

#[test]
#[should_panic(expected = "the position 3 is not within 0..3")]
fn setting_the_padding() {
    Segtree::<Concat>::new(words(b"abc")).set(3, Vec::new());
}

#[test]
#[should_panic(expected = "the position 3 is not within 0..3")]
fn adding_past_the_end() {
    FenwickTree::new(3, 0).add(3, 1);
}

#[test]
fn batches_answer_as_single_calls_do() {
    use structures::Operation::{Query, Update};
    let mut rng = Rng::new(5);
    for (len, count) in [(1, 0), (1, 31), (9, 32), (9, 33), (70, 200)] {
        let letters: Vec<u8> = rng.array(len, ..);
        let steps = Vec::from_iter((0..count).map(|_| {
            let update = (rng.index(2) == 0).then(|| rng.range::<u8>(..));
            (rng.index(len), random_range(&mut rng, len), update)
        }));
        macro_rules! check {
            ($new:expr, $update:ident($place:tt, $change:expr), $query:ident($asked:tt)) => {
                let (mut tree, mut answers) = ($new, Vec::new());
                for step in steps.iter().cloned() {
                    match step.2 {
                        Some(x) => tree.$update(step.$place, $change(x)),
                        None => answers.push(tree.$query(step.$asked)),
                    }
                }
                let operations = steps.iter().cloned().map(|step| match step.2 {
                    Some(x) => Update(step.$place, $change(x)),
                    None => Query(step.$asked),
                });
                assert_eq!($new.batch(operations), answers);
            };
        }
        let (word, shift) = (|x| vec![x], |x| (3, x));
        check!(FenwickTree::new(len, 0_u32), add(0, u32::from), sum(1));
        check!(
            Segtree::<Concat>::new(words(&letters)),
            set(0, word),
            prod(1)
        );
        check!(
            DualSegtree::<Concat>::new(words(&letters)),
            apply_range(1, word),
            get(0)
        );
        check!(
            LazySegtree::<Substitute>::new(words(&letters)),
            apply_range(1, shift),
            prod(1)
        );
    }
}

#[test]
#[should_panic(expected = "the range 1..18446744073709551615 is not within 0..3")]
fn a_batch_checks_its_ranges() {
    Segtree::<Concat>::new(words(b"abc")).batch([structures::Operation::Query(1..usize::MAX)]);
}
