use crate::random_bounds;
use generators::Rng;
use std::ops::RangeBounds;
use structures::OrderedMultiset;

fn assert_agrees(set: &OrderedMultiset<i64>, sorted: &[i64], rng: &mut Rng, limit: i64) {
    assert!(set.iter().eq(sorted));
    assert_eq!((set.first(), set.last()), (sorted.first(), sorted.last()));
    for _ in 0..4 {
        let (x, k) = (rng.range(-limit..=limit), rng.range(0..=sorted.len()));
        assert_eq!((set.nth(k), set.len()), (sorted.get(k), sorted.len()));
        assert_eq!(set.rank(&x), sorted.partition_point(|&y| y < x));
        assert_eq!(set.count(&x), sorted.iter().filter(|&&y| y == x).count());
        assert_eq!(set.contains(&x), sorted.contains(&x));
        let bounds = random_bounds(rng, limit);
        let inside = || sorted.iter().filter(|&x| bounds.contains(x));
        assert_eq!(set.count_in(bounds), inside().count());
        assert_eq!(set.min_in(bounds), inside().next());
        assert_eq!(set.max_in(bounds), inside().next_back());
    }
}

/// 20,000 items make a tree with two levels of branches.
#[test]
fn grows_and_shrinks_like_a_sorted_vector() {
    let mut rng = Rng::new(1);
    for (start, size, limit) in [
        (0, 9, 3),
        (0, 20_000, 40),
        (0, 20_000, 99_999),
        (5000, 900, 999),
    ] {
        let mut sorted = rng.array(start, -limit..=limit);
        let mut set = OrderedMultiset::from_iter(sorted.clone());
        sorted.sort();
        for _ in 0..2 {
            for step in 0..size {
                let x = rng.range(-limit..=limit);
                let place = sorted.binary_search(&x);
                match (rng.range(0..8), place) {
                    (0, Ok(at)) => assert!(set.remove(&sorted.remove(at))),
                    (0, Err(_)) => assert!(!set.remove(&x)),
                    (1, Ok(_)) => assert!(!set.insert_unique(x)),
                    (1, Err(at)) => {
                        assert!(set.insert_unique(x));
                        sorted.insert(at, x);
                    }
                    (_, Ok(at) | Err(at)) => {
                        set.insert(x);
                        sorted.insert(at, x);
                    }
                }
                if step % (size / 20 + 1) == 0 {
                    assert_agrees(&set, &sorted, &mut rng, limit);
                }
            }
            while !sorted.is_empty() {
                match rng.range(0..4) {
                    0 => assert_eq!(set.pop_first(), Some(sorted.remove(0))),
                    1 => assert_eq!(set.pop_last(), sorted.pop()),
                    _ => assert!(set.remove(&sorted.remove(rng.range(0..sorted.len())))),
                }
                if sorted.len() < 100 || sorted.len().is_multiple_of(1000) {
                    assert_agrees(&set, &sorted, &mut rng, limit);
                }
            }
            assert_eq!(set.pop_last(), None);
        }
    }
}

#[test]
fn holds_items_that_are_not_numbers() {
    let set = OrderedMultiset::from_iter(["b", "a", "b"].map(String::from));
    assert_eq!(format!("{set:?}"), r#"{"a", "b", "b"}"#);
    assert!(OrderedMultiset::<String>::from_iter([]).is_empty());
}

#[test]
fn a_window_that_slides_reuses_its_leaves() {
    for step in [1, -1] {
        let (mut set, mut rng) = (OrderedMultiset::new(), Rng::new(2));
        for i in 0..9000 {
            set.insert(step * i);
            assert_eq!(set.remove(&(step * (i - 1500))), i >= 1500);
        }
        let mut sorted = Vec::from_iter((7500..9000).map(|i| step * i));
        sorted.sort();
        assert_agrees(&set, &sorted, &mut rng, 9000);
    }
}

#[test]
fn a_batch_runs_its_steps_in_order() {
    let values = Rng::new(3).array(300, 0..99_i64);
    let (mut set, mut ranks) = (OrderedMultiset::new(), Vec::new());
    set.batch(
        &values,
        |x| **x,
        |set, x| {
            ranks.push(set.rank(x));
            set.insert(*x);
        },
    );
    let naive = (0..300).map(|i| values[..i].iter().filter(|&&x| x < values[i]).count());
    assert_eq!(ranks, Vec::from_iter(naive));
}
