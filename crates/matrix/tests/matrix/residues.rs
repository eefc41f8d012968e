use crate::{Mod, low_rank, naive_product};
use ac_library::ModInt998244353 as Mint;
use generators::Rng;
use matrix::Matrix;
use modint::Number;
use simd::Backend;

fn check_products<T: Number>() {
    let mut rng = Rng::new(1);
    let edges = [
        [0, 3, 4],
        [3, 0, 4],
        [3, 4, 0],
        [1, 90, 1],
        [8, 8, 16],
        [9, 130, 17],
    ];
    let random: Vec<_> = (0..6)
        .map(|_| [0; 3].map(|_| rng.range(1..36_usize)))
        .collect();
    for [rows, depth, cols] in edges.into_iter().chain(random) {
        // Entries just below the modulus fill the 64-bit sums fastest.
        for lowest in [-1, i32::MIN] {
            let mut entry = |_, _| T::from_int(rng.range(lowest..0));
            let a = Matrix::from_fn(rows, depth, &mut entry);
            let b = Matrix::from_fn(depth, cols, &mut entry);
            let expected = naive_product(&a, &b);
            for backend in Backend::available() {
                assert_eq!(backend.force(|| &a * &b), expected, "{backend:?}");
                for (vector, sums) in b
                    .transpose()
                    .iter_rows()
                    .zip(expected.transpose().iter_rows())
                    .take(2)
                {
                    assert_eq!(backend.force(|| a.mul_vec(vector)), sums);
                }
            }
        }
    }
}

#[test]
fn products_for_any_modulus_on_every_backend() {
    check_products::<Mint>();
    check_products::<Mod<1>>();
    check_products::<Mod<6>>();
    check_products::<Mod<1_073_741_823>>();
    check_products::<Mod<1_073_741_824>>();
    check_products::<Mod<1_073_741_825>>();
    check_products::<Mod<2_147_483_647>>();
    check_products::<Mod<2_147_483_648>>();
    check_products::<f64>();
}

/// Freivalds's test, since the triple loop would take too long.
fn check_large_product<T: Number>([rows, depth, cols]: [usize; 3], backend: Backend) {
    let mut rng = Rng::new(4);
    let mut entry = |_, _| T::from_int(rng.range(i32::MIN..0) >> (rng.index(2) * 31));
    let a = Matrix::from_fn(rows, depth, &mut entry);
    let b = Matrix::from_fn(depth, cols, &mut entry);
    let probes = Matrix::from_fn(cols, 3, &mut entry);
    assert_eq!(
        naive_product(&backend.force(|| &a * &b), &probes),
        naive_product(&a, &naive_product(&b, &probes))
    );
}

#[test]
fn products_that_are_split_in_quarters() {
    for &backend in Backend::available() {
        check_large_product::<Mint>([225, 227, 261], backend);
    }
    let backend = Backend::active();
    check_large_product::<Mod<2_147_483_647>>([259, 224, 224], backend);
    check_large_product::<Mod<2_147_483_648>>([224, 290, 225], backend);
}

/// The rank, and the determinant if the matrix is square.
fn schoolbook<T: Number>(a: &Matrix<T>) -> (usize, T) {
    let mut rows: Vec<Vec<T>> = a.iter_rows().map(<[T]>::to_vec).collect();
    let (mut rank, mut determinant) = (0, T::one());
    for col in 0..a.cols() {
        let Some(i) = rows.iter().position(|row| !row[col].is_zero()) else {
            determinant = T::zero();
            continue;
        };
        let pivot = rows.remove(i);
        determinant *= if i % 2 == 0 { pivot[col] } else { -pivot[col] };
        rank += 1;
        for row in &mut rows {
            let factor = row[col] / pivot[col];
            row.iter_mut()
                .zip(&pivot)
                .for_each(|(x, &y)| *x -= factor * y);
        }
    }
    (rank, determinant)
}

fn check_elimination<T: Number>() {
    let mut rng = Rng::new(2);
    for round in 0..240 {
        let most: usize = if round < 220 { 7 } else { 40 };
        let rows = rng.range(0..=most);
        let cols = if round % 2 == 0 {
            rows
        } else {
            rng.range(0..=most)
        };
        let inner = rng.range(0..=2 * most);
        let mut a = low_rank::<T>(&mut rng, rows, cols, inner);
        if round % 3 == 0 {
            let kept: Vec<u8> = rng.array(cols, 0..6);
            a = Matrix::from_fn(rows, cols, |i, j| a[i][j] * T::from_int(kept[j]));
        }
        let (rank, determinant) = schoolbook(&a);
        assert_eq!((a.rank(), a.transpose().rank()), (rank, rank));
        if rows == cols {
            assert_eq!(a.determinant(), determinant);
            let product = a.inverse().map(|inverse| naive_product(&a, &inverse));
            assert_eq!(product, (rank == rows).then(|| Matrix::identity(rows)));
        }
        let mut random = |len| {
            (0..len)
                .map(|_| T::from_int(rng.range(0..9_u8)))
                .collect::<Vec<_>>()
        };
        for b in [random(rows), a.mul_vec(&random(cols))] {
            let both = Matrix::from_fn(rows, cols + 1, |i, j| *a[i].get(j).unwrap_or(&b[i]));
            let solutions = a.solve_all(&b);
            assert_eq!(solutions.is_some(), schoolbook(&both).0 == rank);
            let unique = solutions
                .clone()
                .filter(|_| rank == cols)
                .map(|all| all.particular);
            assert_eq!(a.solve(&b), unique);
            if let Some(all) = solutions {
                assert_eq!(a.mul_vec(&all.particular), b);
                assert!(all.basis.iter().flat_map(|x| a.mul_vec(x)).all(T::is_zero));
                assert_eq!(all.basis.len(), cols - rank);
                assert_eq!(
                    schoolbook(&Matrix::<T>::from_rows(all.basis)).0,
                    cols - rank
                );
            }
        }
    }
}

#[test]
fn elimination_with_tiny_and_large_primes() {
    check_elimination::<Mod<2>>();
    check_elimination::<Mod<3>>();
    check_elimination::<Mod<998_244_353>>();
}

#[test]
fn powers_sums_and_differences() {
    let a = low_rank::<Mint>(&mut Rng::new(3), 7, 7, 9);
    let mut expected = Matrix::identity(7);
    for exponent in 0..20 {
        assert_eq!(a.pow(exponent), expected);
        expected = naive_product(&expected, &a);
    }
    let shear = Matrix::<Mint>::from_rows([[1, 1], [0, 1]]);
    assert_eq!(shear.pow(u64::MAX)[0][1], Mint::new(u64::MAX));
    assert_eq!(&shear + &shear, Matrix::from_rows([[2, 2], [0, 2]]));
    assert_eq!(
        &shear - &shear.transpose(),
        Matrix::from_rows([[0, 1], [-1, 0]])
    );
}

#[test]
#[should_panic(expected = "2x3 times 2x3")]
fn a_product_of_unfit_shapes_panics() {
    let a = Matrix::<Mint>::zeros(2, 3);
    let _ = &a * &a;
}

#[test]
#[should_panic(expected = "a 2x3 matrix is not square")]
fn a_determinant_needs_a_square() {
    Matrix::<Mint>::zeros(2, 3).determinant();
}

#[test]
#[should_panic(expected = "row 1 has 1 entries, not 2")]
fn ragged_rows_panic() {
    Matrix::<Mint>::from_rows([vec![1, 2], vec![3]]);
}

#[test]
#[should_panic(expected = "the pivot 2 has no inverse: 6 is not prime")]
fn a_composite_modulus_panics_rather_than_errs() {
    Matrix::<Mod<6>>::from_rows([[2, 1], [3, 1]]).determinant();
}
