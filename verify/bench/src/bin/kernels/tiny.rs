//! Ten thousand tests of size 1 to 20, where set-up counts, against the plain loops that suffice there.

use crate::figures::Figures;
use crate::plain;
use ac_library::ModInt998244353 as Mint;
use bench::{race, time};
use generators::Rng;
use matrix::Matrix;
use std::hint::black_box;

/// Tests that `make` builds from their size.
fn tests<T>(mut make: impl FnMut(&mut Rng, usize) -> T) -> Vec<T> {
    let mut rng = Rng::new(1);
    Vec::from_iter((0..10_000).map(|_| {
        let n = rng.range(1..=20);
        make(&mut rng, n)
    }))
}

fn residues(rng: &mut Rng, len: usize) -> Vec<Mint> {
    Vec::from_iter((0..len).map(|_| Mint::new(rng.bits())))
}

fn compare<T, R: PartialEq>(
    figures: &mut Figures,
    work: &str,
    tests: &[T],
    plain: impl Fn(&T) -> R,
    ours: impl Fn(&T) -> R,
) {
    assert!(tests.iter().all(|test| plain(test) == ours(test)), "{work}");
    let run = |solve: &dyn Fn(&T) -> R| {
        time(|| tests.iter().for_each(|test| drop(black_box(solve(test)))))
    };
    let [plain, ours] = race(9, [&mut || run(&plain), &mut || run(&ours)]);
    figures.speedup(&format!("10^4 tests of n ≤ 20: {work}"), plain, ours);
}

pub fn all(figures: &mut Figures) {
    products(figures);
    series(figures);
    matrices(figures);
    numbers(figures);
    words(figures);
}

fn products(figures: &mut Figures) {
    let pairs = tests(|rng, n| [(); 2].map(|()| residues(rng, n)));
    compare(
        figures,
        "convolution",
        &pairs,
        |[a, b]| plain::combined(a, b, 2 * a.len() - 1, |i, j| i + j),
        |[a, b]| convolution::convolution(a, b),
    );
    let sets = tests(|rng, n| [(); 2].map(|()| residues(rng, 1 << n.ilog2())));
    compare(
        figures,
        "XOR convolution",
        &sets,
        |[a, b]| plain::combined(a, b, a.len(), |i, j| i ^ j),
        |[a, b]| convolution::xor_convolution(a, b),
    );
    compare(
        figures,
        "AND convolution",
        &sets,
        |[a, b]| plain::combined(a, b, a.len(), |i, j| i & j),
        |[a, b]| convolution::and_convolution(a, b),
    );
    compare(
        figures,
        "subset convolution",
        &sets,
        |[a, b]| {
            let subsets = |set: usize| (0..=set).filter(move |part| part & set == *part);
            let term = |set| subsets(set).map(|part| a[part] * b[set ^ part]).sum();
            Vec::from_iter((0..a.len()).map(term))
        },
        |[a, b]| polynomial::subset_convolution(a, b),
    );
    compare(
        figures,
        "sums over multiples",
        &pairs,
        |[a, _]| {
            let mut sums = a.clone();
            for i in 1..a.len() {
                sums[i] = a[i..].iter().step_by(i).sum();
            }
            sums
        },
        |[a, _]| {
            let mut sums = a.clone();
            convolution::multiple_zeta(&mut sums);
            sums
        },
    );
}

fn series(figures: &mut Figures) {
    let pairs = tests(|rng, n| [(); 2].map(|()| residues(rng, n)));
    compare(
        figures,
        "inverse of a series",
        &pairs,
        |[f, _]| {
            let mut g = vec![f[0].inv(); f.len()];
            for i in 1..f.len() {
                g[i] = -g[0] * (0..i).map(|j| g[j] * f[i - j]).sum::<Mint>();
            }
            g
        },
        |[f, _]| polynomial::inv(f, f.len()),
    );
    compare(
        figures,
        "Taylor shift",
        &pairs,
        |[f, c]| {
            let mut g = f.clone();
            for done in 0..g.len() {
                for i in (done + 1..g.len()).rev() {
                    g[i - 1] = g[i] * c[0] + g[i - 1];
                }
            }
            g
        },
        |[f, c]| polynomial::taylor_shift(f, c[0]),
    );
    compare(
        figures,
        "values at n points",
        &pairs,
        |[f, points]| {
            let value = |x| f.iter().rfold(Mint::new(0), |sum, c| sum * x + c);
            Vec::from_iter(points.iter().map(value))
        },
        |[f, points]| polynomial::multipoint_evaluate(f, points),
    );
}

fn matrices(figures: &mut Figures) {
    let squares = tests(|rng, n| {
        let rows = Vec::from_iter((0..n).map(|_| residues(rng, n)));
        (Matrix::<Mint>::from_rows(rows.clone()), rows)
    });
    compare(
        figures,
        "matrix product",
        &squares,
        |(_, rows)| plain::product(rows, rows)[0][0],
        |(matrix, _)| (matrix * matrix)[0][0],
    );
    compare(
        figures,
        "determinant",
        &squares,
        |(_, rows)| plain::determinant(rows.clone()),
        |(matrix, _)| matrix.determinant(),
    );
}

fn numbers(figures: &mut Figures) {
    let sizes = tests(|_, n| n);
    let primes_to = |n: usize| (2..=n).filter(|&i| plain::is_prime(i as u64));
    compare(
        figures,
        "a table of binomials",
        &sizes,
        |&n| {
            let [factorials, inverses] = plain::tables(n);
            factorials[n] * inverses[n / 2] * inverses[n - n / 2]
        },
        |&n| binomial::Binomial::<Mint>::new().choose(n, n / 2),
    );
    compare(
        figures,
        "`Sieve`",
        &sizes,
        |&n| plain::sieve(n).iter().filter(|&&is_prime| is_prime).count(),
        |&n| number_theory::Sieve::new(n).primes().count(),
    );
    compare(
        figures,
        "`primes`",
        &sizes,
        |&n| primes_to(n).sum(),
        |&n| number_theory::primes(..=n as u64).sum::<u64>() as usize,
    );
    compare(
        figures,
        "`prime_count`",
        &sizes,
        |&n| primes_to(n).count(),
        |&n| number_theory::prime_count(n as u64) as usize,
    );
    compare(
        figures,
        "`is_prime`",
        &sizes,
        |&n| plain::is_prime(n as u64),
        |&n| number_theory::is_prime(n as u64),
    );
    compare(
        figures,
        "`factorize`",
        &sizes,
        |&n| plain::prime_factors(n as u64).iter().product(),
        |&n| {
            let factors = number_theory::factorize(n as u64);
            factors.map(|(p, e)| p.pow(e)).product::<u64>()
        },
    );
    compare(
        figures,
        "`divisors`",
        &sizes,
        |&n| Vec::from_iter((1..=n as u64).filter(|&d| (n as u64).is_multiple_of(d))),
        |&n| number_theory::divisors(n as u64),
    );
}

fn words(figures: &mut Figures) {
    let words = tests(|rng, n| rng.array(n, b'a'..=b'c'));
    let shared = |a: &[u8], b: &[u8]| a.iter().zip(b).take_while(|(a, b)| a == b).count();
    compare(
        figures,
        "suffix array",
        &words,
        |s| {
            let mut order = Vec::from_iter(0..s.len());
            order.sort_unstable_by_key(|&i| &s[i..]);
            order
        },
        |s| strings::suffix_array(s),
    );
    compare(
        figures,
        "Z array",
        &words,
        |s| Vec::from_iter((0..s.len()).map(|i| shared(s, &s[i..]))),
        |s| strings::z_algorithm(s),
    );
    compare(
        figures,
        "palindromes",
        &words,
        |s| {
            let around = |(l, r): (usize, usize)| {
                let pairs = s[..l].iter().rev().zip(&s[r..]);
                r - l + 2 * pairs.take_while(|(a, b)| a == b).count()
            };
            let lengths = (1..2 * s.len()).map(|sum| around((sum / 2, sum.div_ceil(2))));
            black_box(Vec::from_iter(lengths))[s.len() - 1]
        },
        |s| black_box(strings::Palindromes::new(s)).lengths()[s.len() - 1],
    );
    compare(
        figures,
        "rolling hash",
        &words,
        |s| {
            let [hashes, powers] = plain::prefix_hashes(s);
            let (half, modulus) = (s.len() / 2, u128::from(plain::HASH_MODULUS));
            let shifted = u128::from(hashes[half]) * u128::from(powers[half] + 1);
            (shifted % modulus) as u64 == hashes[2 * half]
        },
        |s| {
            let (hashes, half) = (strings::RollingHash::new(s), s.len() / 2);
            hashes.get(..half) == hashes.get(half..2 * half)
        },
    );
}
