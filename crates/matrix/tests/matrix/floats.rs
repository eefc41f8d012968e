use crate::{low_rank, naive_product};
use ac_library::ModInt998244353 as Mint;
use generators::Rng;
use matrix::Matrix;

#[test]
fn the_rank_of_integer_matrices_is_the_exact_one_at_any_row_scale() {
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let most: usize = if seed < 280 { 10 } else { 50 };
        let [rows, cols, rank] = [0; 3].map(|_| rng.range(1..=most));
        let exact = low_rank::<Mint>(&mut Rng::new(seed), rows, cols, rank);
        let a = low_rank::<f64>(&mut Rng::new(seed), rows, cols, rank);
        let scales: Vec<i32> = rng.array(rows, -100..100);
        let scaled = Matrix::from_fn(rows, cols, |i, j| a[i][j] * 10_f64.powi(scales[i]));
        assert_eq!(
            (a.rank(), scaled.rank()),
            (exact.rank(), exact.rank()),
            "seed {seed}"
        );
        let b = a.mul_vec(
            &vec![0.3; cols]
                .iter()
                .map(|x| x * rng.unit())
                .collect::<Vec<_>>(),
        );
        let x = a.solve_all(&b).expect("b is in the image").particular;
        assert!(
            a.mul_vec(&x)
                .iter()
                .zip(b)
                .all(|(x, y)| (x - y).abs() < 1e-9),
            "seed {seed}"
        );
    }
}

#[test]
fn an_inverse_is_accurate() {
    let mut rng = Rng::new(1);
    for n in [1, 2, 7, 33, 70] {
        let a = Matrix::from_fn(n, n, |_, _| rng.unit() - 0.5);
        let error = &naive_product(&a, &a.inverse().unwrap()) - &Matrix::identity(n);
        assert!(error.iter_rows().flatten().all(|x| x.abs() < 1e-10));
    }
}

#[test]
fn a_tiny_pivot_is_passed_over() {
    let a = Matrix::<f64>::from_rows([[1e-20, 1.0], [1.0, 1.0]]);
    assert_eq!(a.solve(&[1.0, 2.0]), Some(vec![1.0, 1.0]));
    assert_eq!(a.determinant(), -1.0);
}

#[test]
fn rounding_noise_is_no_pivot_unless_asked() {
    let a = Matrix::from_fn(3, 3, |i, j| (3 * i + j + 1) as f64 / 10.0);
    assert_eq!(
        (a.rank(), a.inverse(), a.solve_all(&[1.0, 0.0, 0.0])),
        (2, None, None)
    );
    let close = Matrix::<f64>::from_rows([[1.0, 1.0], [1.0, 1.0 + f64::EPSILON]]);
    assert_eq!(close.solve(&[1.0, 1.0]), None);
    assert_eq!(
        close.solve_with_tolerance(&[1.0, 1.0], 0.0),
        Some(vec![1.0, 0.0])
    );
}
