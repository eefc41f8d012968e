use crate::random_range;
use ac_library::{LazySegtree, MapMonoid, Max, Min, Monoid};
use generators::Rng;
use std::fmt::Debug;
use structures::{Affine, MinCount, RangeAdd, RangeAffine, RangeAssign, Span, Sum};

type Element<F> = <<F as MapMonoid>::M as Monoid>::S;
/// Draws an update, and the same update as a function of one value.
type Draw<F> = fn(&mut Rng) -> (F, Affine<i64>);

fn check<F: MapMonoid, Answer: PartialEq + Debug>(
    draw: Draw<F::F>,
    element: fn(i64) -> Element<F>,
    read: fn(Element<F>) -> Answer,
    naive: fn(&[i64]) -> Answer,
) {
    let mut rng = Rng::new(1);
    for len in 0..40 {
        let mut values = rng.array(len, -9..=9);
        let mut tree = structures::LazySegtree::<F>::new(values.iter().map(|&x| element(x)));
        for _ in 0..40 {
            let (range, (update, f)) = (random_range(&mut rng, len), draw(&mut rng));
            tree.apply_range(range.clone(), update);
            values[range].iter_mut().for_each(|x| *x = f.eval(*x));
            let range = random_range(&mut rng, len);
            assert_eq!(read(tree.prod(range.clone())), naive(&values[range]));
            assert_eq!(read(tree.all_prod()), naive(&values));
        }
    }
}

fn check_queries<Minima, Maxima, Sums, F>(draw: Draw<F>)
where
    Minima: MapMonoid<M = Min<i64>, F = F>,
    Maxima: MapMonoid<M = Max<i64>, F = F>,
    Sums: MapMonoid<M = structures::SpanSum<i64>, F = F>,
{
    check::<Minima, _>(draw, |x| x, |x| x, min);
    check::<Maxima, _>(draw, |x| x, |x| x, |a| *a.iter().max().unwrap_or(&i64::MIN));
    check::<Sums, i64>(draw, Span::from, |x| x.sum, |a| a.iter().sum());
}

fn min(values: &[i64]) -> i64 {
    *values.iter().min().unwrap_or(&i64::MAX)
}

#[test]
fn range_add() {
    let draw: Draw<i64> = |rng| {
        let delta = rng.range(-2..=2);
        (delta, Affine::new(1, delta))
    };
    check_queries::<RangeAdd<Min<_>>, RangeAdd<Max<_>>, RangeAdd<Sum<_>>, _>(draw);
    let count = |a: &[i64]| (min(a), a.iter().filter(|&&x| x == min(a)).count());
    check::<RangeAdd<MinCount<i64>>, _>(draw, |x| (x, 1), |x| x, count);
}

#[test]
fn range_assign() {
    check_queries::<RangeAssign<Min<_>>, RangeAssign<Max<_>>, RangeAssign<Sum<_>>, _>(|rng| {
        let value = rng.range(-9..=9);
        (Some(value), Affine::new(0, value))
    });
}

#[test]
fn range_affine() {
    check_queries::<RangeAffine<Min<_>>, RangeAffine<Max<_>>, RangeAffine<Sum<_>>, _>(|rng| {
        let f = Affine::new(rng.range(0..=2), rng.range(-9..=9));
        (f, f)
    });
}

#[test]
fn a_new_tree_of_sums_holds_zeros() {
    for len in 0..20 {
        let mut tree = LazySegtree::<RangeAdd<Sum<usize>>>::new(len);
        tree.apply_range(.., 3);
        assert_eq!(tree.all_prod().sum, 3 * len);
        assert_eq!(tree.prod(len / 2..).sum, 3 * (len - len / 2));
    }
}

#[test]
fn a_span_stands_for_many_values() {
    let spans = vec![Span::with_len(0, 1_000_000_000), Span::with_len(7, 0)];
    let mut tree = LazySegtree::<RangeAdd<Sum<i64>>>::from(spans);
    tree.apply_range(.., 1_000_000_000);
    assert_eq!(tree.all_prod().sum, 10i64.pow(18) + 7);
}

#[test]
#[should_panic(expected = "start from `vec![0; n].into()`")]
fn adding_to_a_new_tree_of_minima_is_refused() {
    LazySegtree::<RangeAdd<Min<i64>>>::new(3).apply_range(1.., 5);
}

#[test]
#[should_panic(expected = "met an infinity")]
fn adding_to_a_new_tree_of_counted_minima_is_refused() {
    LazySegtree::<RangeAdd<MinCount<u32>>>::new(4).apply_range(.., 5);
}

#[test]
#[should_panic(expected = "met an infinity")]
fn an_affine_update_of_a_new_tree_of_maxima_is_refused() {
    LazySegtree::<RangeAffine<Max<i64>>>::new(3).apply(0, Affine::new(1, 5));
}

#[test]
fn assigning_replaces_an_infinity() {
    let mut maxima = LazySegtree::<RangeAffine<Max<i64>>>::new(5);
    maxima.apply_range(2.., Affine::new(0, -5));
    maxima.apply_range(3.., Affine::new(2, 1));
    let values = [1, 2, 4].map(|i| maxima.get(i));
    assert_eq!(values, [i64::MIN, -5, -9]);
}

#[test]
fn unsigned_zero_is_not_an_infinity() {
    let mut maxima = LazySegtree::<RangeAdd<Max<u32>>>::new(3);
    maxima.apply_range(1.., 5);
    assert_eq!((maxima.get(0), maxima.all_prod()), (0, 5));
}

#[test]
#[should_panic(expected = "Affine { a: -1, b: 0 } swaps minima and maxima")]
fn a_negative_slope_is_refused_for_minima() {
    LazySegtree::<RangeAffine<Min<i64>>>::from(vec![1, 2]).apply_range(.., Affine::new(-1, 0));
}

#[test]
fn the_identity_of_spans_takes_no_update() {
    type Add = RangeAdd<Sum<i64>>;
    let nothing = structures::SpanSum::<i64>::identity();
    let folded = Add::binary_operation(&nothing, &Span::from(5));
    assert_eq!(Add::mapping(&10, &nothing).sum, 0);
    assert_eq!(Add::mapping(&10, &folded).sum, 15);
}

#[test]
fn a_product_of_spans_is_an_element() {
    let three = structures::LazySegtree::<RangeAdd<Sum<i64>>>::new([1, 2, 3].map(Span::from));
    let products = [three.all_prod(), three.prod(1..), three.prod(1..1)];
    let mut tree = structures::LazySegtree::<RangeAdd<Sum<i64>>>::new(products);
    tree.apply_range(.., 10);
    assert_eq!([0, 1, 2].map(|i| tree.get(i).sum), [36, 25, 0]);
}

#[test]
fn a_new_tree_of_sums_holds_zeros_for_every_update() {
    let mut assigned = LazySegtree::<RangeAssign<Sum<i64>>>::new(5);
    assigned.apply_range(1.., Some(2));
    let mut mapped = LazySegtree::<RangeAffine<Sum<i64>>>::new(5);
    mapped.apply_range(1.., Affine::new(7, 2));
    assert_eq!((assigned.prod(..).sum, mapped.prod(..).sum), (8, 8));
}
