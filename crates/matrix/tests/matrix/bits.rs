use crate::{Mod, low_rank};
use generators::Rng;
use matrix::{BitMatrix, Matrix};

fn bits(residues: &[Mod<2>]) -> Vec<bool> {
    residues.iter().map(|x| x.val() == 1).collect()
}

fn packed(a: &Matrix<Mod<2>>) -> BitMatrix {
    let mut result = BitMatrix::from_fn(a.rows(), a.cols(), |_, _| true);
    for (i, row) in a.iter_rows().enumerate() {
        result.set_row(
            i,
            &row.iter().map(|x| b'0' + x.val() as u8).collect::<Vec<_>>(),
        );
    }
    assert_eq!(
        result,
        BitMatrix::from_fn(a.rows(), a.cols(), |i, j| a[i][j].val() == 1)
    );
    result
}

#[test]
fn everything_agrees_with_the_matrix_mod_2() {
    let mut rng = Rng::new(1);
    let mut shapes = vec![
        [64, 64, 90],
        [65, 65, 90],
        [3, 200, 5],
        [1100, 11, 10],
        [70, 129, 40],
    ];
    shapes.extend((0..200).map(|_| [0; 3].map(|_| rng.range(0..7_usize))));
    shapes.extend((0..34).map(|n| [n, n, 2 * n]));
    for [rows, cols, rank] in shapes {
        let a = low_rank::<Mod<2>>(&mut rng, rows, cols, rank);
        let other = low_rank(&mut rng, cols, 9, 9);
        let ours = packed(&a);
        assert_eq!(&ours * &packed(&other), packed(&(&a * &other)));
        assert_eq!(ours.transpose(), packed(&a.transpose()));
        assert_eq!(ours.rank(), a.rank());
        if rows == cols {
            assert_eq!(ours.determinant(), a.determinant().val() == 1);
            assert_eq!(ours.inverse(), a.inverse().as_ref().map(packed));
            assert_eq!(ours.pow(rank as u64 % 4), packed(&a.pow(rank as u64 % 4)));
        }
        let mut random = |len| (0..len).map(|_| Mod::new(rng.bits())).collect::<Vec<_>>();
        for b in [random(rows), a.mul_vec(&random(cols))] {
            assert_eq!(ours.solve(&bits(&b)), a.solve(&b).as_deref().map(bits));
            assert_eq!(
                ours.solve_all(&bits(&b))
                    .map(|all| (all.particular, all.basis)),
                (a.solve_all(&b)).map(|all| (
                    bits(&all.particular),
                    all.basis.iter().map(|x| bits(x)).collect()
                ))
            );
        }
    }
}

#[test]
fn a_large_inverse_undoes_its_matrix() {
    let mut rng = Rng::new(2);
    let lower = BitMatrix::from_fn(131, 131, |i, j| i == j || (j < i && rng.bits() & 1 == 1));
    let a = &lower.transpose() * &lower;
    assert_eq!(&a * &a.inverse().unwrap(), BitMatrix::identity(131));
}

#[test]
fn the_widest_tables_skip_dependent_columns() {
    let (mut rng, rank, cols) = (Rng::new(3), 70, 150);
    let mut random = |rows, cols| BitMatrix::from_fn(rows, cols, |_, _| rng.bits() & 1 == 1);
    let (tall, mix) = (random(1030, rank), random(rank, cols));
    // Every other column is new, and the rest mix those before.
    let steps = BitMatrix::from_fn(rank, cols, |i, j| j == 2 * i || j > 2 * i && mix.get(i, j));
    let a = &tall * &steps;
    let entry = |i, j| (0..rank).fold(false, |sum, k| sum ^ (tall.get(i, k) & steps.get(k, j)));
    assert!((0..cols).all(|j| a.get(7 * j % 1030, j) == entry(7 * j % 1030, j)));
    assert_eq!(a.rank(), rank);
    let basis = a.solve_all(&[false; 1030]).unwrap().basis;
    let kernel = BitMatrix::from_fn(cols, cols - rank, |i, j| basis[j][i]);
    assert_eq!(&a * &kernel, BitMatrix::zeros(1030, cols - rank));
}

#[test]
#[should_panic(expected = "column 3 of 3")]
fn a_column_in_the_padding_panics() {
    BitMatrix::zeros(2, 3).set(0, 3, true);
}

#[test]
#[should_panic(expected = "other than 0 and 1")]
fn a_row_of_other_digits_panics() {
    BitMatrix::zeros(1, 3).set_row(0, b"012");
}

#[test]
fn a_row_prints_as_it_was_read() {
    let mut rng = generators::Rng::new(9);
    for cols in [0, 1, 8, 63, 64, 65, 200] {
        let text = String::from_iter((0..cols).map(|_| ['0', '1'][rng.index(2)]));
        let mut a = matrix::BitMatrix::zeros(1, cols);
        a.set_row(0, text.as_bytes());
        assert_eq!(a.row_text(0), text);
    }
}
