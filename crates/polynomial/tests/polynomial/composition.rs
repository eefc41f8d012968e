use crate::{random, resized, starting_with, times};
use generators::Rng;
use polynomial::*;

for_each_prime!(sums_of_powers, inverses, columns_and_sums);

fn sums_of_powers<M: Residue>() {
    let mut rng = Rng::new(1);
    for (n, m, len) in [
        (0, 0, 0),
        (0, 3, 2),
        (3, 0, 2),
        (4, 2, 1),
        (2, 2, 2),
        (3, 9, 5),
        (30, 3, 1),
        (30, 3, 2),
        (30, 3, 5),
        (24, 30, 24),
        (40, 7, 16),
        (20, 40, 35),
    ] {
        let [f, g, weights] = [n, m, len].map(|len| random::<M>(&mut rng, len));
        let (mut power, mut sum, mut projected) =
            (resized(&[M::new(1)], len), vec![M::raw(0); len], Vec::new());
        for &c in &f {
            sum.iter_mut().zip(&power).for_each(|(x, &y)| *x += c * y);
            projected.push(modint::dot(&power, &weights));
            power = times(&power, &g, len);
        }
        assert_eq!(compose(&f, &g, len), sum);
        assert_eq!(power_projection(&g, &weights, n), projected);
    }
}

fn inverses<M: Residue>() {
    let mut rng = Rng::new(2);
    for len in [0, 1, 2, 3, 16, 37] {
        let f = starting_with::<M>(&mut rng, 0, len + 2);
        let identity = resized(&[M::raw(0), M::new(1)], len);
        assert_eq!(compose(&f, &compositional_inverse(&f, len), len), identity);
    }
}

fn columns_and_sums<M: Residue>() {
    for (n, k) in [(0, 0), (0, 1), (5, 0), (5, 9), (12, 3), (25, 18)] {
        let column =
            |row: fn(usize) -> Vec<M>| Vec::from_iter((0..=n).map(|i| resized(&row(i), k + 1)[k]));
        assert_eq!(stirling_first_column::<M>(n, k), column(stirling_first_row));
        assert_eq!(
            stirling_second_column::<M>(n, k),
            column(stirling_second_row)
        );
        let (numbers, table) = (bernoulli_numbers::<M>(n), binomial::Binomial::new());
        for m in 0..=n {
            assert_eq!(
                modint::dot(&numbers[..=m], &table.row(m + 1)[..=m]),
                M::new(u32::from(m == 0))
            );
        }
        let items = Vec::from_iter((0..k).map(|i| i * i % 7));
        let mut counts = resized(&[M::new(1)], n + 1);
        for &item in &items {
            for sum in (item..=n).rev() {
                counts[sum] = counts[sum] + counts[sum - item];
            }
        }
        assert_eq!(subset_sum_counts::<M>(&items, n), counts);
    }
}
