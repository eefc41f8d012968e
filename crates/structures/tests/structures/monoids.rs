use ac_library::{Max, ModInt998244353 as Mint, Segtree};
use structures::{Affine, Both, Composition, MinCount, Product, Reversed, Sum};

#[test]
fn sums_and_products_take_modints_and_floats() {
    let tree: Segtree<Both<Sum<Mint>, Product<f64>>> = [(-1, 0.5), (3, 3.0), (4, 4.0)]
        .map(|(a, b)| (Mint::new(a), b))
        .into_iter()
        .collect();
    assert_eq!(tree.prod(..2), (Mint::new(2), 1.5));
    assert_eq!(tree.prod(1..1), (Mint::new(0), 1.0));
}

#[test]
fn composition_applies_the_leftmost_function_first() {
    type Ways = Both<Composition<i64>, Reversed<Composition<i64>>>;
    let functions = [Affine::new(2, 1), Affine::new(3, 0), Affine::new(1, -4)];
    let tree: Segtree<Ways> = functions.into_iter().map(|f| (f, f)).collect();
    let (forward, backward) = tree.prod(0..3);
    assert_eq!((forward.eval(5), backward.eval(5)), (29, 7));
}

#[test]
fn min_count_counts_ties() {
    let tree: Segtree<Both<MinCount<u8>, Max<u8>>> =
        [2, 1, 9, 1, 255].into_iter().map(|x| ((x, 1), x)).collect();
    assert_eq!(tree.prod(0..4), ((1, 2), 9));
    assert_eq!(tree.prod(4..5), ((255, 1), 255));
}
