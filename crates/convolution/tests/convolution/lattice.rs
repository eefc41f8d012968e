use crate::{on_every_backend, random};
use ac_library::ModInt998244353 as Mint;
use convolution::*;
use generators::Rng;
use number_theory::{gcd, lcm};

fn naive<T: Ring>(a: &[T], b: &[T], index: fn(usize, usize) -> usize) -> Vec<T> {
    let mut c = vec![T::default(); a.len()];
    for (i, &x) in a
        .iter()
        .enumerate()
        .filter(|&(i, _)| i < 64 || i % 509 == 0)
    {
        for (j, &y) in b.iter().enumerate() {
            if let Some(sum) = c.get_mut(index(i, j)) {
                *sum = *sum + x * y;
            }
        }
    }
    c
}

/// Zero wherever [`naive`] does not look, which keeps it quick on long sequences.
fn thinned<T: Ring>(mut a: Vec<T>) -> Vec<T> {
    (64..a.len())
        .filter(|i| i % 509 != 0)
        .for_each(|i| a[i] = T::default());
    a
}

#[test]
fn bitwise_products_match_the_definition() {
    let mut rng = Rng::new(1);
    for len in (0..=10).chain([13]).map(|log| 1 << log) {
        let (a, b) = (
            thinned(random::<Mint>(&mut rng, len)),
            random(&mut rng, len),
        );
        let expected = [
            naive(&a, &b, |i, j| i & j),
            naive(&a, &b, |i, j| i | j),
            naive(&a, &b, |i, j| i ^ j),
        ];
        on_every_backend(|_| {
            assert_eq!(
                [
                    and_convolution(&a, &b),
                    or_convolution(&a, &b),
                    xor_convolution(&a, &b)
                ],
                expected
            );
        });
        let (a, b) = (
            thinned(rng.array(len, -1i64 << 28..1 << 28)),
            rng.array(len, -1 << 28..1 << 28),
        );
        assert_eq!(xor_convolution_i64(&a, &b), naive(&a, &b, |i, j| i ^ j));
    }
}

#[test]
fn divisor_products_match_the_definition() {
    let mut rng = Rng::new(2);
    for len in (0..=64).chain([1100]) {
        let (a, b) = (thinned(rng.array(len, -99i64..99)), rng.array(len, -99..99));
        assert_eq!(gcd_convolution(&a, &b), naive(&a, &b, gcd));
        assert_eq!(
            lcm_convolution(&a, &b),
            naive(&a, &b, |i, j| lcm(i, j).unwrap())
        );
    }
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args)]
fn factors_may_be_owned_or_borrowed_in_any_way() {
    let (mut a, boxed) = (vec![1, 2], Box::<[i32]>::from([3, 4]));
    let borrowed = &a;
    assert_eq!(and_convolution(&borrowed, &boxed), [13, 8]);
    assert_eq!(and_convolution(&mut a, &boxed[..]), [13, 8]);
    assert_eq!(and_convolution(a, &[3, 4]), [13, 8]);
}

#[test]
fn transforms_sum_what_they_say() {
    let f = Rng::new(3).array(32, -99i64..99);
    let check = |transform: fn(&mut [i64]), weight: fn(usize, usize) -> i64| {
        let mut actual = f.clone();
        transform(&mut actual);
        let sum = |s| (0..32).map(|t| weight(s, t) * f[t]).sum::<i64>();
        assert_eq!(actual, Vec::from_iter((0..32).map(sum)));
    };
    check(subset_zeta, |s, t| (s & t == t).into());
    check(superset_zeta, |s, t| (s & t == s).into());
    check(hadamard, |s, t| (-1i64).pow((s & t).count_ones()));
    check(divisor_zeta, |s, t| {
        (s == t || s * t > 0 && s % t == 0).into()
    });
    check(multiple_zeta, |s, t| {
        (s == t || s * t > 0 && t % s == 0).into()
    });
}

#[test]
#[should_panic(expected = "length 3 is not a power of two")]
fn a_length_between_powers_panics() {
    or_convolution(&[1, 2, 3], &[1, 2, 3]);
}

#[test]
#[should_panic(expected = "lengths 2 and 1 differ")]
fn unequal_lengths_panic() {
    gcd_convolution(&[1, 2], &[1]);
}
