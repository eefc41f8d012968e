//! Tables, bulk arithmetic and matrices, against plain loops on ac-library-rs's modints.

use crate::convolution::{duel, name};
use crate::figures::Figures;
use crate::inputs::random;
use crate::plain;
use ac_library::ModInt998244353 as Mint;
use bench::{Table, millis, race, speedup, time};
use binomial::Binomial;
use generators::Rng;
use matrix::{BitMatrix, Matrix};
use modint::{Number, batch_inverse, dot};
use simd::Backend;
use std::hint::black_box;
use std::time::Duration;

pub fn tables(figures: &mut Figures) {
    const N: usize = 10_000_000;
    let expected = plain::tables(N);
    let mut compare = |how: &str, build: &dyn Fn() -> Binomial<Mint>| {
        let ours = build();
        assert!((0..=N).all(
            |i| ours.factorial(i) == expected[0][i] && ours.inv_factorial(i) == expected[1][i]
        ));
        let [peer, ours] = race(7, [&mut || time(|| plain::tables(N)), &mut || time(build)]);
        figures.speedup(&format!("factorial tables to 10^7, {how}"), peer, ours);
    };
    for backend in vector_backends() {
        compare(name(backend), &|| {
            backend.force(|| Binomial::precomputed(N))
        });
    }
    compare("grown on demand", &|| {
        let binomial = Binomial::new();
        black_box(binomial.factorial(N));
        binomial
    });
}

fn vector_backends() -> impl Iterator<Item = Backend> {
    (Backend::available().iter().copied()).filter(|&backend| backend != Backend::Portable)
}

fn random_matrix(seed: u64, n: usize) -> Vec<Vec<Mint>> {
    random(seed, n * n).chunks(n).map(<[_]>::to_vec).collect()
}

/// The times of the i-k-j loop and of our product, `repeats` times over.
fn product_duel<T: Number>(a: Vec<Vec<T>>, b: Vec<Vec<T>>, repeats: usize) -> [Duration; 2] {
    let [x, y] = [&a, &b].map(|rows| Matrix::<T>::from_rows(rows.clone()));
    assert!(&x * &y == Matrix::from_rows(plain::product(&a, &b)));
    let peer = || (0..repeats).for_each(|_| drop(black_box(plain::product(black_box(&a), &b))));
    let ours = || (0..repeats).for_each(|_| drop(black_box(black_box(&x) * &y)));
    race(3, [&mut || time(peer), &mut || time(ours)])
}

pub fn matrix_product(figures: &mut Figures) {
    for backend in vector_backends() {
        let [peer, ours] =
            backend.force(|| product_duel(random_matrix(1, 1024), random_matrix(2, 1024), 1));
        let work = format!("matrix product 1024³ mod p, {}", name(backend));
        figures.speedup(&work, peer, ours);
    }
}

pub fn bulk(_: &mut Figures) {
    let mut table = Table::new(["Work", "Plain loop", "Ours", "Speed-up"]);
    let mut row = |work: &str, [peer, ours]: [Duration; 2]| {
        table.row([work, &millis(peer), &millis(ours), &speedup(peer, ours)]);
    };
    for (work, len) in [("16", 16), ("1,000", 1000), ("10^6", 1_000_000)] {
        let (a, b) = (random::<Mint>(1, len), random::<Mint>(2, len));
        let repeats = || (0..10_000_000 / len).map(|_| black_box(&a[..]));
        let times = duel(
            || repeats().map(|a| plain::dot(a, &b)).sum::<Mint>(),
            || repeats().map(|a| dot(a, &b)).sum(),
        );
        row(
            &format!("dot products of length {work}, 10^7 terms in all"),
            times,
        );
    }
    let values = random(1, 1_000_000);
    row(
        "batch inversion of 10^6",
        duel(|| plain::batch_inverse(&values), || batch_inverse(&values)),
    );
    for n in [2, 3, 4, 8, 20, 100] {
        let repeats = 1_000_000 / (n * n);
        let times = product_duel(random_matrix(1, n), random_matrix(2, n), repeats);
        row(
            &format!("{n} × {n} products mod p, 10^6 entries in all"),
            times,
        );
    }
    let mut rng = Rng::new(1);
    let mut floats = || Vec::from_iter((0..512).map(|_| rng.unit()));
    let [a, b] = [0; 2].map(|_| (0..512).map(|_| floats()).collect());
    row("512 × 512 product of `f64`", product_duel::<f64>(a, b, 1));
    let rows = random_matrix(1, 500);
    let ours = Matrix::<Mint>::from_rows(rows.clone());
    row(
        "500 × 500 determinant mod p",
        duel(|| plain::determinant(rows.clone()), || ours.determinant()),
    );
    let by_rows = |x: &[Mint]| Vec::from_iter(rows.iter().map(|row| plain::dot(row, x)));
    row(
        "500 × 500 matrix times a vector mod p",
        duel(|| by_rows(&rows[0]), || ours.mul_vec(&rows[0])),
    );
    let bits = BitMatrix::from_fn(4096, 4096, |_, _| rng.unit() < 0.5);
    let rows: Vec<_> = (0..4096).map(|i| bits.row(i).to_vec()).collect();
    row(
        "4096 × 4096 rank over GF(2)",
        duel(|| plain::bit_rank(rows.clone(), 4096), || bits.rank()),
    );
    println!("{table}");
}
