use generators::Rng;
use structures::{RollbackDsu, WeightedDsu};

fn relabel(labels: &mut [usize], a: usize, b: usize) {
    let (old, new) = (labels[a], labels[b]);
    let members = labels.iter_mut().filter(|label| **label == old);
    members.for_each(|label| *label = new);
}

fn size(labels: &[usize], a: usize) -> usize {
    labels.iter().filter(|&&label| label == labels[a]).count()
}

#[test]
fn weighted_dsu_knows_the_differences() {
    let mut rng = Rng::new(1);
    for n in 1..60 {
        let hidden = rng.array(n, -10_i64.pow(18)..=10_i64.pow(18));
        let (mut dsu, mut labels) = (WeightedDsu::new(n), Vec::from_iter(0..n));
        for _ in 0..3 * n {
            let (a, b) = (rng.range(0..n), rng.range(0..n));
            let (same, diff) = (labels[a] == labels[b], hidden[a] - hidden[b]);
            assert_eq!((dsu.same(a, b), dsu.size(a)), (same, size(&labels, a)));
            assert_eq!(dsu.diff(a, b), same.then_some(diff));
            assert!(!same || !dsu.merge(a, b, diff + 1));
            assert!(dsu.merge(a, b, diff));
            relabel(&mut labels, a, b);
        }
    }
}

#[test]
fn rollback_restores_the_components() {
    let mut rng = Rng::new(1);
    for n in 1..30 {
        let (mut dsu, mut labels) = (RollbackDsu::new(n), Vec::from_iter(0..n));
        let mut saved = Vec::new();
        for _ in 0..200 {
            let (a, b) = (rng.range(0..n), rng.range(0..n));
            saved.push((dsu.snapshot(), labels.clone()));
            assert_eq!(dsu.merge(a, b), dsu.leader(a));
            relabel(&mut labels, a, b);
            if rng.range(0..8) == 0 {
                saved.truncate(rng.range(1..=saved.len()));
                let (snapshot, old) = saved.last().unwrap().clone();
                dsu.rollback(snapshot);
                labels = old;
            }
            for c in 0..n {
                assert_eq!(dsu.same(a, c), labels[a] == labels[c]);
                assert_eq!(dsu.size(c), size(&labels, c));
            }
            let count = (0..n).filter(|label| labels.contains(label)).count();
            assert_eq!(dsu.component_count(), count);
        }
    }
}

#[test]
#[should_panic(expected = "the snapshot after 1 merges was itself rolled back")]
fn a_snapshot_of_an_abandoned_branch_panics() {
    let mut dsu = RollbackDsu::new(3);
    let start = dsu.snapshot();
    dsu.merge(0, 1);
    let abandoned = dsu.snapshot();
    dsu.rollback(start);
    dsu.merge(1, 2);
    dsu.rollback(abandoned);
}

/// A permutation of three, under composition.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Shuffle([usize; 3]);

impl Default for Shuffle {
    fn default() -> Self {
        Self([0, 1, 2])
    }
}

impl std::ops::Add for Shuffle {
    type Output = Self;
    fn add(self, next: Self) -> Self {
        Self(self.0.map(|i| next.0[i]))
    }
}

impl std::ops::Sub for Shuffle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(
            self.0
                .map(|i| other.0.iter().position(|&j| j == i).unwrap()),
        )
    }
}

#[test]
fn potentials_need_not_commute() {
    let mut rng = Rng::new(9);
    let hidden = Vec::from_iter((0..40).map(|_| Shuffle(rng.permutation(3).try_into().unwrap())));
    let mut dsu = WeightedDsu::new(40);
    for _ in 0..200 {
        let (a, b) = (rng.index(40), rng.index(40));
        assert!(dsu.merge(a, b, hidden[a] - hidden[b]));
        assert_eq!(dsu.diff(b, a), Some(hidden[b] - hidden[a]));
    }
}

#[test]
fn the_plain_one_agrees_with_ac_library() {
    let mut rng = Rng::new(2);
    for n in (1..40).chain([256]) {
        let (mut dsu, mut twin) = (structures::Dsu::new(n), ac_library::Dsu::new(n));
        // Merging equal sizes makes the deepest trees.
        let pairs = (1..n)
            .map(|b| (b & (b - 1), b))
            .rev()
            .filter(|_| n % 4 == 0);
        for (a, b) in pairs {
            assert_eq!(dsu.merge(a, b), twin.merge(a, b));
        }
        for _ in 0..n {
            let (a, b) = (rng.index(n), rng.index(n));
            assert_eq!(
                (dsu.same(a, b), dsu.size(a)),
                (twin.same(a, b), twin.size(a))
            );
            assert_eq!(dsu.merge(a, b), twin.merge(a, b));
            assert_eq!(dsu.clone().groups(), twin.groups());
        }
    }
}

#[test]
fn potentials_on_deep_trees() {
    let mut dsu = WeightedDsu::new(256);
    for b in (1..256_usize).rev() {
        let a = b & (b - 1);
        assert!(dsu.merge(a, b, a as i64 - b as i64));
    }
    assert!((0..256).rev().all(|a| dsu.diff(a, 0) == Some(a as i64)));
}

#[test]
fn each_step_sees_its_own_version() {
    let mut rng = Rng::new(3);
    for count in 0..60 {
        let draw = |i| (rng.range(i / 2..=i), rng.index(9), rng.index(9));
        let steps = Vec::from_iter((0..count).map(draw));
        let mut versions = vec![Vec::from_iter(0..9)];
        for (i, &(base, a, b)) in steps.iter().enumerate() {
            versions.push(versions[base].clone());
            relabel(&mut versions[i + 1], a, b);
        }
        let (mut dsu, mut seen) = (RollbackDsu::new(9), vec![0; count]);
        dsu.walk_versions(steps.iter().map(|step| step.0), |dsu, i| {
            let (base, a, b) = steps[i];
            assert!((0..9).all(|c| dsu.size(c) == size(&versions[base], c)));
            dsu.merge(a, b);
            seen[i] += 1;
        });
        assert_eq!((seen, dsu.component_count()), (vec![1; count], 9));
    }
}

#[test]
#[should_panic(expected = "step 1 builds on the later version 2")]
fn a_version_from_the_future_panics() {
    RollbackDsu::new(1).walk_versions([0, 2], |_, _| {});
}
